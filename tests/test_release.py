"""What is shipped beside the code: the version, the notices, the locks and the image's recipe."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from harness.proxy import ROOT, command

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS_OF_LOCK = {
    "main": ["demo", "evaluate", "test", "lint"],
    "models": ["train", "export", "lint"],
}


def read(name):
    return (ROOT / name).read_text("utf-8")


def pins(lock):
    """Each package's versions. It has several if they differ by platform."""
    versions = {}
    for line in read(f"locks/{lock}.txt").splitlines():
        if not line.startswith("#"):
            exact = re.fullmatch(r"([a-z0-9-]+)==([\w.]+)( ; .+)?", line)
            assert exact, f"not an exact version: {line}"
            versions.setdefault(exact[1], []).append(exact[2])
    return versions


def with_extras(requirements):
    for requirement in map(Requirement, requirements):
        if requirement.name != PROJECT["name"]:
            yield requirement
            continue
        for extra in requirement.extras:
            yield from with_extras(PROJECT["optional-dependencies"][extra])


def not_locked(requirements, lock):
    locked = pins(lock)
    return [
        str(requirement)
        for requirement in with_extras(requirements)
        if not (versions := locked.get(canonicalize_name(requirement.name)))
        or not all(version in requirement.specifier for version in versions)
    ]


def test_version_is_the_packages():
    result = command("--version")
    assert (result.returncode, result.stdout) == (0, f"demeanor {PROJECT['version']}\n")


@pytest.mark.parametrize("lock", EXTRAS_OF_LOCK)
def test_the_lock_has_every_dependency_at_an_allowed_version(lock):
    wanted = [*PROJECT["dependencies"], f"demeanor[{','.join(EXTRAS_OF_LOCK[lock])}]"]
    assert not_locked(wanted, lock) == [], "run scripts/lock"


def test_a_missing_or_contradicted_dependency_is_noticed():
    assert not_locked(["PyYAML", "left-pad", "numpy<1"], "main") == ["left-pad", "numpy<1"]


def test_every_extra_is_in_a_lock():
    covered = {extra for extras in EXTRAS_OF_LOCK.values() for extra in extras}
    assert covered == set(PROJECT["optional-dependencies"])


@pytest.mark.parametrize("lock", [*EXTRAS_OF_LOCK, "gpu"])
def test_a_lock_holds_exact_versions_and_no_address(lock):
    assert pins(lock)
    assert not re.search(r"://|--\w", read(f"locks/{lock}.txt"))


def test_the_gpu_lock_fits_the_main_one_the_image_and_the_docs():
    gpu, main = pins("gpu"), pins("main")
    assert gpu["onnxruntime-gpu"] == main["onnxruntime"]
    assert all(gpu[name] == main[name] for name in gpu.keys() & main.keys())
    cuda = gpu["nvidia-cuda-runtime"][0].partition(".")[0]
    assert f"nvidia-cudnn-cu{cuda}" in gpu
    assert f'NVIDIA_REQUIRE_CUDA="cuda>={cuda}.0"' in read("Dockerfile")
    advice = re.search(rf"^\| {cuda} \|.*?(onnxruntime-gpu[^'`]+)", read("docs/deploying.md"), re.M)
    assert not_locked([advice[1]], "gpu") == []


def test_docker_is_sent_all_that_the_image_copies():
    copies = re.findall(r"^COPY (?!--from)(.+) \S+$", read("Dockerfile"), re.MULTILINE)
    copied = {source for sources in copies for source in sources.split()}
    assert copied == set(re.findall(r"^!(.+)$", read(".dockerignore"), re.MULTILINE))
    assert copied >= {*PROJECT["license-files"], PROJECT["readme"], "locks"}
    assert all((ROOT / source).exists() for source in copied)


def test_the_notice_credits_the_base_model_and_every_set_in_the_model_card():
    card = read("models/README.md")
    sets = card.partition("| On GitHub |")[2].partition("\n\n")[0]
    repositories = re.findall(r"[\w.-]+/[\w.-]+", sets)
    assert len(repositories) > 10
    base_model = re.search(r"sentence-transformers/[\w-]+", card)[0]
    assert [name for name in (base_model, *repositories) if name not in read("NOTICE")] == []
