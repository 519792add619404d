"""Read YAML however it was saved, and say plainly what is wrong with it."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from demeanor.errors import SetupError, quoted

Model = TypeVar("Model", bound=BaseModel)

# The only implicit YAML types that the loader keeps.
_KEPT_TAGS = ("tag:yaml.org,2002:null", "tag:yaml.org,2002:merge")
# Indentation and the gap after a key, where a copy from a web page has no-break spaces.
_LAYOUT = re.compile(r"^[- \u00a0]*(?:[\w.-]+:[ \u00a0]+)?", re.MULTILINE)
_MAPPING = "should be a mapping, written as `key: value` lines"
_LIST = "should be a list, such as [a, b]"
_ADVICE = {
    "missing": "is missing; add it",
    "string_pattern_mismatch": "should be a short name of letters, digits, '.', '-' and '_'",
    "float_parsing": "should be a number, such as 0.5",
    "model_type": _MAPPING,
    "dict_type": _MAPPING,
    "tuple_type": _LIST,
    "list_type": _LIST,
}


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """A loader that leaves scalars as text for the schema, so `off`, `no` and `007` survive."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag in _KEPT_TAGS]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"{quoted(key.value)} is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SetupError(f"{path}: cannot be read ({error.strerror}); check the path") from None


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)


def decoded(raw: bytes, path: Path) -> str:
    """Decode UTF-8, UTF-16 or UTF-32 text, and normalise its line ends."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise SetupError(
            f"{path}, line {line}: the text is not {encoding.upper()}; save the file as UTF-8"
        ) from None
    return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def _fix_for(line: str, problem: str) -> str:
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "it is indented with a tab; use spaces"
    if line.startswith("```"):
        return "this is a Markdown fence; delete the lines of ```"
    if "twice" in problem:
        return f"{problem}; keep one"
    return (
        f"{problem}; check the indentation, and put quotes around text with ':', '#', '*' or '{{'"
    )


def parse_yaml(text: str, path: Path) -> Any:
    text = _LAYOUT.sub(lambda found: found[0].replace("\u00a0", " "), text)
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        index = error.problem_mark.line if error.problem_mark else 0
        line = "".join(text.split("\n")[index : index + 1])
        raise SetupError(
            f"{path}, line {index + 1}: {_fix_for(line, str(error.problem))}"
        ) from None
    except RecursionError:
        raise SetupError(f"{path}: nests too deeply or refers to itself; flatten it") from None
    except (yaml.YAMLError, ValueError) as error:
        raise SetupError(f"{path}: not valid YAML ({' '.join(str(error).split())})") from None


def problems(error: ValidationError) -> list[str]:
    """Word validation errors as `field: what to do`. Values are left out: they may be API keys."""
    lines: list[str] = []
    for found in error.errors()[:8]:
        if found["type"] == "too_short" and lines:
            continue  # the list is short only because its items failed
        where = ".".join(str(part)[:40] for part in found["loc"] if part != "[key]")
        message = found["msg"].removeprefix("Value error, ").removeprefix("Input ")
        lines.append(": ".join(filter(None, (where, _ADVICE.get(found["type"], message)))))
    return list(dict.fromkeys(lines))


def validate(schema: type[Model], data: Any, source: object) -> Model:
    try:
        return schema.model_validate({} if data is None else data)
    except ValidationError as error:
        raise SetupError("\n".join(f"{source}: {line}" for line in problems(error))) from None


def load(schema: type[Model], path: Path, prepare: Callable[[Any], Any] = lambda x: x) -> Model:
    try:
        return validate(schema, prepare(parse_yaml(read_text(path), path)), path)
    except RecursionError:
        raise SetupError(f"{path}: nests too deeply or refers to itself; flatten it") from None
