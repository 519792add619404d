from contextlib import ExitStack, contextmanager

import pytest
import yaml
from hypothesis import settings

from demeanor.config import load_config
from demeanor.http.server import serving_in_thread
from harness.postgres import Postgres
from harness.proxy import Proxy, fresh
from harness.upstream import Upstream, like_openai

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=200
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_upstream():
    with Upstream() as server:
        yield server


@pytest.fixture
def upstream(shared_upstream):
    shared_upstream.script, shared_upstream.received = like_openai, []
    return shared_upstream


@pytest.fixture(scope="session")
def launch(shared_upstream, tmp_path_factory):
    """Start a proxy from config keys. `files` are written to a persona folder for it."""

    @contextmanager
    def running(files=None, ready=True, **config):
        folder = tmp_path_factory.mktemp("proxy")
        config.setdefault("upstreams", {"default": {"base_url": shared_upstream.url}})
        config.setdefault("store", str(folder / "store.db"))
        # A busy test machine is not what these tests are about.
        config["server"] = {"port": 0, "deadline_seconds": 30, **config.get("server", {})}
        if files is not None:
            (folder / "personas").mkdir()
            config["personas"] = {"paths": ["personas"], **config.get("personas", {})}
        for name, text in (files or {}).items():
            (path := folder / "personas" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        (file := folder / f"{fresh()}.yaml").write_text(yaml.safe_dump(config, sort_keys=False))
        with serving_in_thread(settings := load_config(file)) as url:
            url = url.replace("0.0.0.0", "127.0.0.1")
            with Proxy(url, shared_upstream, settings.store) as proxy:
                proxy.personas = folder / "personas"
                yield proxy.ready() if ready else proxy

    return running


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_stores") and "store" in metafunc.fixturenames:
        metafunc.parametrize("store", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def store(request, tmp_path):
    """Makes an empty store, of the kind under test, and gives its location."""
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path / f"{fresh()}.db")


@pytest.fixture
def start(launch, upstream, store):
    with ExitStack() as stack:
        yield lambda **config: stack.enter_context(
            launch(**{**config, "store": config.get("store") or store()})
        )


PERSONAS = {
    "storyteller.yaml": "style: ironic\nfiction: true\nweights: {anger: 1.5, annoyance: 1.5}",
    "traveller.yaml": "style: warm\nfallback_language: en",
    "spiralling.yaml": "style: ironic\ncool_down: false",
    "chaste.yaml": "style: warm\nrefuses_advances: true",
    "village.yaml": "style: warm\nmemory: {shared: true}",
    "guard.yaml": "style: formal\nevents: {theft: {disapproval: 0.9, anger: 0.5}}",
    "student.yaml": """
        style: warm
        feelings:
          exam: {aliases: [finals, экзамен, driving test], emotions: {nervousness: 0.8}}
    """,
    "captain.yaml": "style: formal\nsheet: captain.md",
    "captain.md": "---\nshort: A ferry captain.\n---\n# Ada\n\nYou are Ada, captain of a ferry.\n",
}


@pytest.fixture(scope="session")
def shared_proxy(launch):
    with launch(files=PERSONAS) as running:
        yield running


@pytest.fixture(scope="session")
def shared_postgres_proxy(launch, postgres):
    with launch(files=PERSONAS, store=postgres.new_database()) as running:
        yield running


@pytest.fixture
def proxy(request, upstream, store):
    """One server for all the tests that need no config of their own. Each uses its own ids."""
    on_postgres = isinstance(getattr(store, "__self__", None), Postgres)
    return request.getfixturevalue("shared_postgres_proxy" if on_postgres else "shared_proxy")
