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

_KEPT_TAGS = ("tag:yaml.org,2002:null", "tag:yaml.org,2002:merge")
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
    """Every scalar stays text for the schema to convert, so `off`, `no` and `007` are safe."""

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


def read_text(path: Path) -> str:
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise SetupError(f"{path}: cannot be read ({error.strerror}); check the path") from None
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


def parse_yaml(text: str, path: Path) -> Any:
    if found := re.search(r"^ *[\t\u00a0]\s*?[^\s#]", text, re.MULTILINE):
        indent = f"{path}, line {text.count(chr(10), 0, found.start()) + 1}"
        advice = f"{indent}: indented with a tab or a no-break space; use plain spaces"
        if "\u00a0" in found[0]:
            raise SetupError(advice)
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fix = "check the indentation, and put quotes around text that holds ':', '#', '*' or '{'"
        fix = "keep one" if "twice" in str(error.problem) else fix
        raise SetupError(
            advice if found else f"{path}, line {line}: {error.problem}; {fix}"
        ) from None
    except (yaml.YAMLError, ValueError) as error:
        raise SetupError(f"{path}: not valid YAML ({' '.join(str(error).split())})") from None


def problems(error: ValidationError) -> list[str]:
    """Each as `field: what to do`. The value is never repeated, since it may be a key."""
    lines: list[str] = []
    for found in error.errors()[:8]:
        if found["type"] == "too_short" and lines:
            continue  # only an echo of the faults in its items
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
