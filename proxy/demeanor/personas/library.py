"""The personas and styles in a list of folders, reloaded as their files change.

`NAME.yaml` is a persona and `styles/STYLE/LANGUAGE.yaml` a style table. A later folder wins.
"""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from demeanor import resources, yamlfile
from demeanor.affect.persona import Persona
from demeanor.block.style import Style, StyleTable
from demeanor.errors import SetupError, quoted
from demeanor.personas.extending import merged
from demeanor.personas.sheets import read_sheet
from demeanor.schema import Name, suggestion

log = logging.getLogger(__name__)

# The name that asks for no persona.
OFF = "off"
_NAME = TypeAdapter[str](Name)

# A file's modification time, size and inode, which show whether it has changed.
Stamp = tuple[int, int, int]
# A function that returns a style table, so that a shipped one is parsed only when first used.
Table = Callable[[], StyleTable]


@dataclass(frozen=True, slots=True)
class Character:
    """A persona with its style and its sheet loaded."""

    name: str
    persona: Persona
    style: Style
    # The start of the file's SHA-256.
    digest: str = ""
    sheet: str = ""
    short_sheet: str = ""


class _LazyStyle(Style):
    def __init__(self, tables: Mapping[str, Table]) -> None:
        self._tables = tables

    def __getitem__(self, language: str) -> StyleTable:
        return self._tables[language]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return (0, 0, 0)
    return status.st_mtime_ns, status.st_size, status.st_ino


def _yaml_files(folder: Path) -> list[Path]:
    return [p for p in sorted(folder.glob("[!.#~]*")) if p.suffix.lower() in (".yaml", ".yml")]


def checked_name(name: str, where: object) -> str:
    try:
        name = _NAME.validate_python(name)
    except ValidationError:
        raise SetupError(f"{where}: rename it, using only a-z, digits, '.', '-' and '_'") from None
    if name == OFF:
        raise SetupError(f"{where}: the name 'off' means no persona; rename it")
    return name


@lru_cache(maxsize=256)  # tenants share folders
def _parsed_yaml(path: Path, stamp: Stamp) -> Any:
    return yamlfile.parse_yaml(yamlfile.read_text(path), path)


@lru_cache(maxsize=64)
def _shipped_table(path: Path, stamp: Stamp) -> StyleTable:
    return yamlfile.load(StyleTable, path)


def _base_name(raw: Any, path: Path, known: Mapping[str, Any], kind: str) -> str | None:
    """Return the name in a file's `extends`, if any. Raise SetupError if it is not `known`."""
    if not isinstance(raw, dict) or raw.get("extends") is None:
        return None
    if not isinstance(name := raw["extends"], str) or name.strip().lower() not in known:
        advice = suggestion(str(name), known)
        raise SetupError(f"{path}: extends: there is no {kind} {quoted(name)}; {advice}")
    return name.strip().lower()


def _base_file(path: Path, candidates: Sequence[Path], heirs: Sequence[Path]) -> Path:
    """Find the file that `path` extends: the last of the files that have the base's name.

    A file that extends its own name gets the file that it hides. `heirs` are the files that extend
    `path`, and are used to detect a circle.
    """
    found = candidates[: candidates.index(path)] if path in candidates else candidates
    if not found or found[-1] in heirs:
        circle = " → ".join(file.name for file in (*heirs, path, *candidates[-1:]))
        raise SetupError(f"{path}: extends: these go in a circle ({circle}); break it")
    return found[-1]


class Library:
    def __init__(self, folders: Sequence[Path], field: str = "personas.paths") -> None:
        for folder in folders:
            if not folder.is_dir():
                raise SetupError(f"{field}: {folder} is not a folder; create it or fix the path")
        self._folders = [resources.PERSONAS, *folders]
        self._sheets: set[Path] = set()
        self._stamps: dict[Path, Stamp] = {}
        self._stamps_at_start: dict[Path, Stamp] = {}
        # The last good version of each file.
        self.tables: dict[Path, Table] = {}
        self.by_file: dict[Path, Character] = {}
        self.characters: Mapping[str, Character] = {}
        self.styles: Mapping[str, Style] = {}
        self.faults: dict[Path, str] = {}
        self._load()

    def raise_any_faults(self) -> "Library":
        if self.faults:
            raise SetupError("\n".join(dict.fromkeys(self.faults.values())))
        return self

    def reload(self) -> None:
        for fault in dict.fromkeys(self.faults.values()) if self._load() else ():
            log.error("Keeping the last good version. %s", fault)

    def _load(self) -> bool:
        """Read every file again if any has changed, and return whether one had."""
        personas = [path for folder in self._folders for path in _yaml_files(folder)]
        styles = [
            style for folder in self._folders for style in sorted(folder.glob("styles/[!.]*"))
        ]
        tables = [path for style in styles for path in _yaml_files(style)]
        stamps = {path: _stamp(path) for path in (*personas, *tables, *self._sheets)}
        if stamps == self._stamps:
            return False
        self._stamps_at_start, self._stamps, self.faults = (
            self._stamps_at_start or stamps,
            stamps,
            {},
        )

        self._style_files: dict[str, dict[str, list[Path]]] = {}
        for path in tables:
            style = self._style_files.setdefault(path.parent.name.lower(), {})
            style.setdefault(path.stem.lower(), []).append(path)
        self._persona_files: dict[str, list[Path]] = {}
        for path in personas:
            self._persona_files.setdefault(path.stem.lower(), []).append(path)

        self._read_each(tables, self._table, self.tables)
        found = {name: self._tables_of(name) for name in self._style_files}
        self.styles = {name: _LazyStyle(style) for name, style in found.items() if style}
        self._read_each(personas, self._character, self.by_file)
        loaded = (self.by_file[path] for path in personas if path in self.by_file)
        self.characters = {character.name: character for character in loaded}
        return True

    def _read_each(
        self, paths: Sequence[Path], read: Callable[[Path], Any], kept: dict[Path, Any]
    ) -> None:
        for path in paths:
            try:
                kept[path] = read(path)
            except SetupError as fault:
                self.faults[path] = str(fault)

    def _table(self, path: Path, heirs: Sequence[Path] = ()) -> Table:
        stamp = self._stamps[path]
        if path.parents[2] == resources.PERSONAS:
            # Parsing every shipped table would take most of the start-up time, so each is parsed on
            # first use. An edited one is parsed now, to report its faults.
            if self._stamps_at_start.get(path) != stamp:
                _shipped_table(path, stamp)
            return partial(_shipped_table, path, stamp)
        checked_name(path.parent.name, path.parent)
        language, raw = checked_name(path.stem, path), _parsed_yaml(path, stamp)
        if base := _base_name(raw, path, self._style_files, "style"):
            if language not in (base_files := self._style_files[base]):
                raise SetupError(
                    f"{path}: extends: the style '{base}' has no file for '{language}'; it has: "
                    f"{', '.join(base_files)}"
                )
            base_table = self._table(
                _base_file(path, base_files[language], heirs), (*heirs, path)
            )()
            raw = merged(base_table.as_base_of(raw), raw, depth=2)
        table = yamlfile.validate(StyleTable, raw, path)
        return lambda: table

    def _tables_of(self, style: str, heirs: Sequence[str] = ()) -> dict[str, Table]:
        """Return a style's tables by language. The styles that it extends fill in the rest."""
        tables: dict[str, Table] = {}
        for language, paths in self._style_files.get(style, {}).items():
            for path in filter(self.tables.__contains__, paths):
                base = path.parents[2] != resources.PERSONAS and self.tables[path]().extends
                if base and base not in (style, *heirs):
                    tables = self._tables_of(base, (*heirs, style)) | tables
                tables[language] = self.tables[path]
        return tables

    def _character(self, path: Path, heirs: Sequence[Path] = ()) -> Character:
        name = checked_name(path.stem, path)
        raw = own = _parsed_yaml(path, self._stamps[path])
        sheets = ("", "")
        if base := _base_name(own, path, self._persona_files, "persona"):
            file = _base_file(path, self._persona_files[base], heirs)
            parent = self._character(file, (*heirs, path))
            raw = merged(parent.persona.as_base_of(own), own, depth=1)
            sheets = parent.sheet, parent.short_sheet
        persona = yamlfile.validate(Persona, raw, path)
        if persona.style not in self.styles:
            advice = suggestion(persona.style, self.styles)
            raise SetupError(f"{path}: style: there is no style '{persona.style}'; {advice}")
        style = self.styles[persona.style]
        if persona.fallback_language not in (None, *style):
            raise SetupError(
                f"{path}: fallback_language: the style '{persona.style}' has no table for "
                f"'{persona.fallback_language}'; use one of: {', '.join(style)}"
            )
        if own.get("sheet") is not None:
            sheets = self._sheet(path, persona.sheet) if persona.sheet else ("", "")
        digest = sha256(yamlfile.read_bytes(path)).hexdigest()[:12]
        return Character(name, persona, style, digest, *sheets)

    def _sheet(self, persona: Path, name: str) -> tuple[str, str]:
        path = persona.parent / name
        self._sheets.add(path)
        self._stamps.setdefault(path, _stamp(path))
        try:
            return read_sheet(path)
        except SetupError as fault:
            raise SetupError(f"{persona}: sheet: {fault}") from None
