"""Have an LLM write or translate a style table, one field at a time, keeping what is done."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from demeanor.authoring.check import line_faults, pair_tokens
from demeanor.classifier.language import detect_language
from demeanor.core.answers import first_object
from demeanor.core.emotions import LABELS, NEUTRAL
from demeanor.core.style import MOTIVATIONS, STRENGTHS, StyleTable
from demeanor.errors import SetupError
from demeanor.upstreams.base import Ask
from demeanor.yamlfile import problems

MOTIVATION = "motivation"
PARTS = (NEUTRAL, *(label for label in LABELS if label != NEUTRAL), MOTIVATION)
ATTEMPTS = 3
# So many parts refused in a row means that the rest would be too.
HOPELESS = 3
PAIR_TOKENS = 120

_RULES = """\
You are a screenwriter. You write example exchanges that show how a character speaks. Another \
model will take them for real parts of any conversation, so they hold no facts, names, numbers, \
dates, events or promises, in either role. The user's line is short and could come up anywhere. \
The character's line is one or two sentences that only this character would say. Never use a \
line twice. Write in the language with the ISO 639 code '{language}', as a native would, in its \
own idiom. Answer with one JSON object and nothing else."""
_FIELD = """\
The character's own feeling is: {part}{gloss}. Give two exchanges for each strength of it, and \
two closings: a few words in that feeling which can follow any sentence, and are not a \
question."""
_LEVELS = """\
Give two exchanges for each of these: `avoid` (the character would rather stop talking), \
`brief` (it answers in very few words) and `initiative` (it leads, and ends with a question)."""
_GLOSSES = {NEUTRAL: " (its everyday manner)", "caring": " (it calms a worried or angry user)"}


def _table(parts: Mapping[str, Any]) -> dict[str, Any]:
    fields = {label: parts[label] for label in LABELS if label in parts}
    return {"fields": fields, MOTIVATION: parts.get(MOTIVATION, {})}


def _cell_names(part: str) -> Sequence[str]:
    return list(MOTIVATIONS.values()) if part == MOTIVATION else STRENGTHS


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
        return _table(self.parts)

    @property
    def _job(self) -> list[Any]:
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
        shape: dict[str, Any] = {
            n: [{"user": "…", "assistant": "…"}] * 2 for n in _cell_names(part)
        }
        task = _LEVELS
        if part != MOTIVATION:
            shape["closing"], task = (
                ["…", "…"],
                _FIELD.format(part=part, gloss=_GLOSSES.get(part, "")),
            )
        lines = [f"The character: {json.dumps(self.description, ensure_ascii=False)}"] * bool(
            self.description
        )
        if NEUTRAL in self.parts:
            everyday = [pair["assistant"] for pair in self.parts[NEUTRAL]["mild"]]
            lines.append(f"Its everyday voice: {json.dumps(everyday, ensure_ascii=False)}")
        if source := self.source:
            given = source.motivation if part == MOTIVATION else source.fields[source.nearest(part)]
            lines.append(f"Recast these lines in the new language: {given.model_dump_json()}")
        lines += [task, f"The shape: {json.dumps(shape, ensure_ascii=False)}"]
        return [
            {"role": "system", "content": _RULES.format(language=self.language)},
            {"role": "user", "content": "\n\n".join(lines)},
        ]

    def _faults(self, part: str, table: StyleTable) -> Iterator[str]:
        written = table.motivation if part == MOTIVATION else table.fields[part]
        cells = {name: getattr(written, name) for name in _cell_names(part)}
        yield from (f"`{name}` is empty" for name, cell in cells.items() if not cell)
        if part != MOTIVATION and not table.fields[part].closing:
            yield "`closing` is empty"
        yield from (message for _, message in line_faults(table))
        pairs = [pair for cell in cells.values() for pair in cell]
        if any(pair_tokens(pair.user, pair.assistant) > PAIR_TOKENS for pair in pairs):
            yield "some exchanges are too long"
        if not all(any(map(str.isalpha, text)) for p in pairs for text in (p.user, p.assistant)):
            yield "some lines have no words"
        # The detector mixes up close languages, so only the usual slip is refused.
        slips = {"en"} - {self.language}
        seen = detect_language(" ".join(pair.assistant for pair in pairs), self.language)
        if seen in slips or (self.language == "en" != seen):
            yield f"the lines are not in the language '{self.language}'"

    def _accept(self, part: str, answer: str) -> list[str]:
        """Keeps the answer, or says what is wrong with it."""
        try:
            given = first_object(answer)
            wanted = (*_cell_names(part), *(["closing"] if part != MOTIVATION else []))
            written = {key: given[key] for key in wanted if key in given}
            table = StyleTable.model_validate(_table({**self.parts, part: written}))
        except ValidationError as error:
            return problems(error)
        except ValueError as error:
            return [str(error)]
        if faults := list(self._faults(part, table)):
            return faults
        tidy = table.motivation if part == MOTIVATION else table.fields[part]
        self.parts[part] = tidy.model_dump(mode="json", exclude_defaults=True)
        self._save()
        return []

    async def _write(self, part: str, ask: Ask) -> list[str]:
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
