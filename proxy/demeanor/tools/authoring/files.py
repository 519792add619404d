"""Write readable persona files, without ever overwriting an existing one."""

import json
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from demeanor.errors import SetupError
from demeanor.tools.authoring.schemas import SCHEMAS, json_schema


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def as_yaml(data: Mapping[str, Any]) -> str:
    """Dump YAML with a line for each top-level key, and each pair or row of scores on one line."""
    flat = not any(isinstance(value, dict | list | tuple) for value in data.values())
    return yaml.dump(
        data,
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        width=math.inf,
        default_flow_style=False if flat else None,
    )


def persona_file(text: str) -> str:
    return f"# yaml-language-server: $schema=persona.schema.json\n{text}"


def table_file(text: str) -> str:
    return f"# yaml-language-server: $schema=../../style.schema.json\n{text}"


def table_path(style: str, language: str) -> str:
    return f"styles/{style}/{language}.yaml"


def refuse_existing(folder: Path, *names: str) -> None:
    for name in names:
        for path in (folder / name, folder / name.replace(".yaml", ".yml")):
            if path.exists():
                raise SetupError(f"{path} already exists; move it away, or choose another name")


def write_new(folder: Path, files: Mapping[str, str]) -> list[Path]:
    """Write all the files or none, and the JSON Schemas that their first lines name."""
    refuse_existing(folder, *files)
    written: list[Path] = []
    try:
        for name, text in files.items():
            (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", errors="replace", newline="\n") as file:
                written.append(path)
                file.write(text)
        for kind in SCHEMAS:
            (folder / f"{kind}.schema.json").write_text(json.dumps(json_schema(kind), indent=1))
    except OSError as error:
        for path in written:
            path.unlink()
        raise SetupError(
            f"{error.filename or folder}: cannot be written ({error.strerror})"
        ) from None
    return written
