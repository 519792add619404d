"""The personas and styles in a list of folders, reloaded as their files change.

`NAME.yaml` is a persona and `styles/STYLE/LANGUAGE.yaml` a style table. A later folder wins.
"""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from demeanor import resources, yamlfile
from demeanor.core.persona import Persona
from demeanor.core.schema import Name, suggestion
from demeanor.core.style import Style, StyleTable
from demeanor.errors import SetupError

log = logging.getLogger(__name__)

OFF = "off"
_NAME = TypeAdapter[str](Name)

Stamp = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Character:
    """A persona with its style at hand."""

    name: str
    persona: Persona
    style: Style
    sheet: str = ""
    short_sheet: str = ""


class FrontMatter(BaseModel):
    """Other keys are allowed: the editors that write front matter add their own."""

    short: str | None = None


def _read_sheet(path: Path) -> tuple[str, str]:
    """The full text, and the short one: from the front matter, or else the first paragraph."""
    text, front = yamlfile.read_text(path).strip(), FrontMatter()
    if re.match(r"---[ \t]*\n", text):
        end = re.search(r"\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", text)
        if not end:
            raise SetupError(f"{path}: the front matter never ends; close it with a line of ---")
        front = yamlfile.validate(FrontMatter, yamlfile.parse_yaml(text[: end.start()], path), path)
        text = text[end.end() :].strip()
    if not text:
        raise SetupError(f"{path}: the sheet is empty; describe the character")
    prose = (part for part in re.split(r"^#.*$|\n\s*\n", text, flags=re.MULTILINE) if part.strip())
    return text, (front.short or next(prose, text)).strip()


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return (0, 0, 0)
    return status.st_mtime_ns, status.st_size, status.st_ino


def _yaml_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.#~]*")):
        if path.suffix.lower() in (".yaml", ".yml"):
            yield path


def _name_of(path: Path, name: str) -> str:
    try:
        return _NAME.validate_python(name)
    except ValidationError:
        raise SetupError(f"{path}: rename it, using only a-z, digits, '.', '-' and '_'") from None


@lru_cache(maxsize=256)  # tenants share the shipped tables
def _parsed(schema: type[Persona | StyleTable], path: Path, stamp: Stamp) -> Any:
    return yamlfile.load(schema, path)


class Library:
    def __init__(self, folders: Sequence[Path], field: str = "personas.paths") -> None:
        for folder in folders:
            if not folder.is_dir():
                raise SetupError(f"{field}: {folder} is not a folder; create it or fix the path")
        self._folders = [resources.PERSONAS, *folders]
        self._sheets: set[Path] = set()
        self._stamps: dict[Path, Stamp] = {}
        self._tables: dict[Path, StyleTable] = {}
        self._by_file: dict[Path, Character] = {}
        self.characters: Mapping[str, Character] = {}
        if faults := self._load():
            raise SetupError("\n".join(faults))

    def reload(self) -> None:
        for fault in self._load():
            log.error("Keeping the last good version. %s", fault)

    def _load(self) -> list[str]:
        personas = [path for folder in self._folders for path in _yaml_files(folder)]
        tables = [
            path
            for folder in self._folders
            for style in sorted(folder.glob("styles/[!.]*"))
            for path in _yaml_files(style)
        ]
        stamps = {path: _stamp(path) for path in (*personas, *tables, *self._sheets)}
        if stamps == self._stamps:
            return []
        self._stamps = stamps

        faults = []
        styles: dict[str, dict[str, StyleTable]] = {}
        for path in tables:
            try:
                _name_of(path.parent, path.parent.name), _name_of(path, path.stem)
                self._tables[path] = _parsed(StyleTable, path, stamps[path])
            except SetupError as fault:
                faults.append(str(fault))
            if path in self._tables:
                style = styles.setdefault(path.parent.name.lower(), {})
                style[path.stem.lower()] = self._tables[path]
        for path in personas:
            try:
                self._by_file[path] = self._character(path, styles)
            except SetupError as fault:
                faults.append(str(fault))
        loaded = (self._by_file[path] for path in personas if path in self._by_file)
        self.characters = {character.name: character for character in loaded}
        return faults

    def _character(self, path: Path, styles: Mapping[str, Style]) -> Character:
        name = _name_of(path, path.stem)
        if name == OFF:
            raise SetupError(f"{path}: the name 'off' means no persona; rename the file")
        persona: Persona = _parsed(Persona, path, self._stamps[path])
        if persona.style not in styles:
            advice = suggestion(persona.style, styles)
            raise SetupError(f"{path}: style: there is no style '{persona.style}'; {advice}")
        style = styles[persona.style]
        if persona.fallback_language not in (None, *style):
            raise SetupError(
                f"{path}: fallback_language: the style '{persona.style}' has no table for "
                f"'{persona.fallback_language}'; use one of: {', '.join(style)}"
            )
        if persona.sheet is None:
            return Character(name, persona, style)
        sheet = path.parent / persona.sheet
        self._sheets.add(sheet)
        self._stamps.setdefault(sheet, _stamp(sheet))
        try:
            return Character(name, persona, style, *_read_sheet(sheet))
        except SetupError as fault:
            raise SetupError(f"{path}: sheet: {fault}") from None
