"""Find every fault in a config, and keep what is sound for the other checks.

Loading stops at the first fault of most kinds. So each faulty value is reported and taken out, and
the rest is validated again, until it passes.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from demeanor import yamlfile
from demeanor.config import DEFAULT, Config, expanded, load_config
from demeanor.errors import SetupError, quoted
from demeanor.tools.checkup.findings import Finding, errors_in

# The keys and list positions that lead to a value, such as ("tenants", "acme", "keys", 0).
Place = tuple[Any, ...]

_FLAG_PLACES = {"host": ("server", "host"), "store": ("store",), "upstream": ("upstreams", DEFAULT)}


def _folded(place: Place) -> Place:
    return tuple(str(part).strip().lower() for part in place)


def _is_within(place: Place, outer: Place) -> bool:
    return _folded(place[: len(outer)]) == _folded(outer)


def _take_out(data: dict[Any, Any], place: Place) -> Place:
    """Remove the value there, or the nearest one around it. Gives the place of what was removed."""
    parent, value, reached = data, data, []
    for part in place:
        keys = value if isinstance(value, dict) else ()
        same = [key for key in keys if key == part or _folded((key,)) == _folded((part,))]
        if not same:
            break
        reached.append(part if part in same else same[0])
        parent, value = value, value[reached[-1]]
    if reached:
        del parent[reached[-1]]
    else:
        data.clear()
    return tuple(reached)


def _leading_place(data: Any, dotted: str) -> Place:
    """The place that `tenants.acme.keys` names. A name may itself hold a dot."""
    for key in sorted(map(str, data), key=len, reverse=True) if isinstance(data, dict) else ():
        if f"{dotted}.".startswith(f"{key.lower()}."):
            return (key, *_leading_place(data.get(key), dotted[len(key) + 1 :]))
    return tuple(filter(None, dotted.split(".")))


def _unknown_field(found: ErrorDetails) -> Place:
    """The field's name, alone in a tuple, if this fault is an unknown field."""
    fields = found["input"] if isinstance(found["input"], dict) else ()
    return next(((key,) for key in fields if f"unknown field {quoted(key)};" in found["msg"]), ())


def _without_secret(line: str, field: object) -> str:
    """With a space missing or a comma too many, YAML reads a secret as a field's name."""
    name = re.split(r"[:=\s]", str(field))[0]
    if not (re.fullmatch(r"[A-Za-z_]{1,30}", name) or "did you mean" in line):
        return line.replace(quoted(field), "(its name is not shown, as it may be a key)")
    return line.replace(quoted(field), quoted(name if name == field else f"{name}…"))


class CheckedConfig:
    """`config` has everything that was sound. `is_sound` says whether a part is all there."""

    def __init__(self, file: Path | None, flags: Mapping[str, str | None]) -> None:
        self.findings: list[Finding] = []
        self._removed: list[Place] = []
        # The places that a flag has filled, whatever the file says of them.
        self._overridden: list[Place] = []
        good_flags = self._good_flags(flags)
        try:
            self.config = load_config(file, **good_flags, prepare=self._sound_part)
        except SetupError as fault:
            # The parser quotes a value that starts with `!` or `*`, and that may be a key.
            self.findings += errors_in(re.sub(r"\b(tag|alias) '.*?'", r"\1", str(fault)))
            self._removed.append(())
            self.config = load_config(None, **good_flags)

    def is_sound(self, *place: str) -> bool:
        if any(_is_within(place, filled) for filled in self._overridden):
            return True
        return not any(_is_within(gone, place) or _is_within(place, gone) for gone in self._removed)

    def _good_flags(self, flags: Mapping[str, str | None]) -> dict[str, Any]:
        good: dict[str, Any] = {}
        for name, value in flags.items():
            flag: dict[str, Any] = {name: value}
            try:
                load_config(None, **flag)
            except SetupError as fault:
                self.findings += errors_in(fault)
                self._removed.append(_FLAG_PLACES[name])
            else:
                good |= flag
                self._overridden += [] if value is None else [_FLAG_PLACES[name]]
        return good

    def _expand(self, value: Any, file: Path, place: Place) -> Any:
        """A value whose `${VARIABLE}` is not set becomes None, which means left out."""
        if isinstance(value, dict):
            return {key: self._expand(item, file, (*place, key)) for key, item in value.items()}
        if isinstance(value, list):
            return [self._expand(item, file, place) for item in value]
        try:
            return expanded(value, file, "".join(f".{part}" for part in place))
        except SetupError as fault:
            self.findings += errors_in(fault)
            self._removed.append(place)
            return None

    def _sound_part(self, raw: Any, file: Path) -> Any:
        data = self._expand(raw, file, ())
        while isinstance(data, dict):
            try:
                Config.model_validate(data)
                break
            except ValidationError as error:
                self._report_and_remove(error, data, file)
        return data

    def _report_and_remove(self, error: ValidationError, data: dict[Any, Any], file: Path) -> None:
        """Deals with the first fault, which is also the first that `problems` words."""
        found, line = error.errors()[0], yamlfile.problems(error)[0]
        place: Place = found["loc"]
        if field := _unknown_field(found):
            place, line = (*place, *field), _without_secret(line, *field)
        elif not place:
            # A rule across sections, whose message starts with the place at fault.
            place = _leading_place(data, line.partition(":")[0])
        if not self._follows_from_a_removal(place, line, across=not (found["loc"] or field)):
            self.findings.append(Finding("error", f"{file}: {line}"))
        self._removed.append(_take_out(data, place))

    def _follows_from_a_removal(self, place: Place, line: str, *, across: bool) -> bool:
        """Whether this fault arose only because one already reported was taken out."""
        for gone in self._removed:
            if _is_within(gone, place) or _is_within(place, gone):
                return True
            name = re.escape(str(gone[-1]))
            if across and len(gone) <= 2 and re.search(rf"['`]{name}['`:]", line, re.IGNORECASE):
                return True
        return False
