"""Have an LLM write or translate a style table, one field at a time, keeping what is done."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json, to_jsonable_python

from demeanor.affect.emotions import LABELS, NEUTRAL
from demeanor.affect.persona import MAX_VOICE
from demeanor.block.style import MOTIVATIONS, STRENGTHS, StyleTable
from demeanor.errors import SetupError
from demeanor.text.answers import first_object
from demeanor.text.language import detect_language
from demeanor.tools.authoring.check import line_faults, pair_tokens
from demeanor.upstreams.base import Ask
from demeanor.yamlfile import problems

MOTIVATION = "motivation"
# The parts of a table. Each is written by its own call to the model.
PARTS = (NEUTRAL, *(label for label in LABELS if label != NEUTRAL), MOTIVATION)
ATTEMPTS = 3
# Give up after this many parts in a row are refused, since the rest would be too.
HOPELESS = 3
# The most tokens that a drafted exchange may have.
PAIR_TOKENS = 120

_RULES = """\
You are a screenwriter. You write lines that show how a character speaks. Another model will take \
them for real parts of any conversation, so they hold no facts, names, numbers, dates, events or \
promises. Use no pet name and no catchphrase, and never use a line twice. Write in the language \
with the ISO 639 code '{language}', as a native would, in its own idiom. Answer with one JSON \
object and nothing else."""
_LEADS_TASK = """\
The character's own feeling is: {part}{gloss}. Write leads for it. A lead is one short sentence \
that clearly shows the feeling in the character's voice, and reads well before any answer. It is \
no question, no apology and no insult, and never says that the character cannot help. Give four \
for each strength. The leads at one position in the three lists start with the same word, best an \
interjection, and each position has a different word."""
_EXCHANGES_TASK = """\
Give two exchanges for each of these: `avoid` (the character would rather stop talking), \
`brief` (it answers in very few words), `initiative` (it leads, and ends with a question) and \
`warmups` (a small question plainly answered, with no mood). The user's line is short and could \
come up anywhere."""
_GLOSSES = {NEUTRAL: " (its everyday manner)", "caring": " (it calms a worried or angry user)"}
_EXCHANGES = (*MOTIVATIONS.values(), "warmups")


def _table(parts: Mapping[str, Any]) -> dict[str, Any]:
    exchanges = dict(parts.get(MOTIVATION, {}))
    warmups = exchanges.pop("warmups", [])
    fields = {label: parts[label] for label in LABELS if label in parts}
    return {"warmups": warmups, "fields": fields, MOTIVATION: exchanges}


def _cells(table: StyleTable, part: str) -> dict[str, Sequence[Any]]:
    """Return a part's lines: a field's leads by strength, or the motivation and warm-up pairs."""
    if part != MOTIVATION:
        return dict(table.fields[table.nearest(part)].leads)
    return {**dict(table.motivation), "warmups": table.warmups}


@dataclass
class Draft:
    description: str
    language: str
    # The table to translate, if it is a translation.
    source: StyleTable | None
    progress_file: Path
    parts: dict[str, Any] = field(default_factory=dict)

    @property
    def table(self) -> dict[str, Any]:
        described = " ".join(self.description.split())
        voice = (self.source.voice if self.source else "") or described[:MAX_VOICE]
        table = _table(self.parts)
        for label, own in self.source.fields.items() if self.source else ():
            table["fields"][label] |= {"manner": own.manner} if own.manner else {}
        return {"voice": voice, **table} if voice else table

    @property
    def _job(self) -> list[Any]:
        """What the draft is made from. Saved progress is resumed only if this is the same."""
        return [self.description, self.source.model_dump(mode="json") if self.source else None]

    def resume(self) -> None:
        if not self.progress_file.exists():
            return
        with suppress(ValueError, LookupError, TypeError):
            saved = json.loads(self.progress_file.read_bytes())
            if saved["job"] == self._job:
                StyleTable.model_validate(_table(saved["parts"]))
                self.parts = saved["parts"]
                return
        raise SetupError(
            f"{self.progress_file} is an unfinished draft from another description or source, "
            "or is damaged. Repeat that command, or delete the file to start anew"
        )

    def _save(self) -> None:
        partial = self.progress_file.with_suffix(".partial")
        try:
            partial.parent.mkdir(parents=True, exist_ok=True)
            partial.write_text(json.dumps({"job": self._job, "parts": self.parts}))
            partial.replace(self.progress_file)
        except OSError as error:
            raise SetupError(f"{error.filename}: cannot be written ({error.strerror})") from None

    def _prompt(self, part: str) -> list[Mapping[str, str]]:
        shape: dict[str, Any] = dict.fromkeys(_EXCHANGES, [{"user": "…", "assistant": "…"}] * 2)
        task = _EXCHANGES_TASK
        if part != MOTIVATION:
            shape = {"leads": dict.fromkeys(STRENGTHS, ["…"] * 4)}
            task = _LEADS_TASK.format(part=part, gloss=_GLOSSES.get(part, ""))
        lines = []
        if described := self.description or (self.source and self.source.voice):
            lines.append(f"The character: {json.dumps(described, ensure_ascii=False)}")
        if NEUTRAL in self.parts:
            everyday = _cells(StyleTable.model_validate(_table(self.parts)), NEUTRAL)["medium"]
            lines.append(f"Its everyday voice: {json.dumps(everyday, ensure_ascii=False)}")
        if source := self.source:
            given = _cells(source, part)
            if part != MOTIVATION and not any(given.values()):
                given = {"pairs": source.fields[source.nearest(part)].mild}
            lines.append(f"Recast these lines in the new language: {to_json(given).decode()}")
        lines += [task, f"The shape: {json.dumps(shape, ensure_ascii=False)}"]
        return [
            {"role": "system", "content": _RULES.format(language=self.language)},
            {"role": "user", "content": "\n\n".join(lines)},
        ]

    def _faults(self, part: str, table: StyleTable) -> Iterator[str]:
        cells = _cells(table, part)
        yield from (f"`{name}` is empty" for name, cell in cells.items() if not cell)
        yield from (message for _, message in line_faults(table))
        items = spoken = [item for cell in cells.values() for item in cell]
        if part == MOTIVATION:
            spoken = [text for pair in items for text in (pair.user, pair.assistant)]
            if any(pair_tokens(pair.user, pair.assistant) > PAIR_TOKENS for pair in items):
                yield "some exchanges are too long"
        if not all(any(map(str.isalpha, text)) for text in spoken):
            yield "some lines have no words"
        # The detector confuses close languages, so refuse only English in place of another
        # language, or the reverse.
        slips = {"en"} - {self.language}
        seen = detect_language(" ".join(spoken), self.language)
        if seen in slips or (self.language == "en" != seen):
            yield f"the lines are not in the language '{self.language}'"

    def _accept(self, part: str, answer: str) -> list[str]:
        """Save the model's answer if it is usable. Return its faults, if any."""
        try:
            given = first_object(answer)
            written = {"leads": given.get("leads", given)}
            if part == MOTIVATION:
                written = {key: given[key] for key in _EXCHANGES if key in given}
            table = StyleTable.model_validate(_table({**self.parts, part: written}))
        except ValidationError as error:
            return problems(error)
        except ValueError as error:
            return [str(error)]
        if faults := list(self._faults(part, table)):
            return faults
        tidy = to_jsonable_python(_cells(table, part))
        self.parts[part] = tidy if part == MOTIVATION else {"leads": tidy}
        self._save()
        return []

    async def _write(self, part: str, ask: Ask) -> list[str]:
        """Ask for one part, sending faults back to be fixed. Return those of the last attempt."""
        prompt = self._prompt(part)
        messages = prompt
        for _ in range(ATTEMPTS):
            try:
                answer = await ask(messages)
            except ValueError:
                raise SetupError("the upstream's answer is not a chat completion") from None
            if not (faults := self._accept(part, answer)):
                break
            correction = f"Write it all again, and fix this: {'; '.join(faults[:6])}"
            messages = [*prompt, {"role": "assistant", "content": answer[:4000] or "…"}]
            messages.append({"role": "user", "content": correction})
        return faults

    async def finish(self, ask: Ask, advance: Callable[[str], None]) -> None:
        refused, in_a_row = {}, 0
        for part in (part for part in PARTS if part not in self.parts):
            advance(part)
            if faults := await self._write(part, ask):
                refused[part] = faults[0]
            in_a_row = in_a_row + 1 if faults else 0
            if in_a_row == HOPELESS or NEUTRAL in refused:
                break
        if refused:
            reasons = "\n".join(f"  {part}: {fault}" for part, fault in refused.items())
            raise SetupError(
                f"after {ATTEMPTS} tries, the model's answers were not usable:\n{reasons}"
            )
