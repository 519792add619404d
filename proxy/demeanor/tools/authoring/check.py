"""`demeanor persona check`: find errors and likely mistakes in persona and style files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from demeanor import resources, yamlfile
from demeanor.affect.emotions import LABELS, NEUTRAL
from demeanor.affect.memory import FONDNESS, GRUDGE
from demeanor.affect.persona import Persona
from demeanor.block.replies import LEAD_CHARACTERS, TAIL_TOKENS
from demeanor.block.style import MOTIVATIONS, STRENGTHS, StyleTable, pair_count
from demeanor.block.values import TOKENS_PER_MESSAGE
from demeanor.errors import SetupError, quoted
from demeanor.personas.library import Character, Library
from demeanor.tokens import count_tokens
from demeanor.tools.authoring.claims import claim_in

# A field with fewer sets of leads than this gets a warning.
LEAD_SETS = 3


@dataclass(frozen=True, slots=True)
class Finding:
    path: Path
    # `error` for a file that cannot load; any other kind only warns.
    kind: str
    message: str

    def __str__(self) -> str:
        if self.kind == "error":
            return f"error: {self.message}"
        return f"warning: {self.path}: {self.kind}: {self.message}"


def pair_tokens(user: str, assistant: str) -> int:
    return count_tokens(user) + count_tokens(assistant) + 2 * TOKENS_PER_MESSAGE


def _lines(table: StyleTable) -> Iterator[tuple[str, str, str]]:
    """Yield each line of a table as (where it is, its role, its text)."""
    cells = {
        f"{field}.{strength}": getattr(pairs, strength)
        for field, pairs in table.fields.items()
        for strength in STRENGTHS
    }
    cells |= {f"motivation.{n}": getattr(table.motivation, n) for n in MOTIVATIONS.values()}
    cells["warmups"] = table.warmups
    for where, cell in cells.items():
        for index, pair in enumerate(cell):
            yield f"{where}.{index}", "user", pair.user
            yield f"{where}.{index}", "assistant", pair.assistant
    for field, pairs in table.fields.items():
        yield f"{field}.cue", "cue", pairs.cue
        for strength in STRENGTHS:
            for index, lead in enumerate(getattr(pairs.leads, strength)):
                yield f"{field}.leads.{strength}.{index}", "lead", lead
        for part in ("opening", "closing"):
            for index, words in enumerate(getattr(pairs, part)):
                yield f"{field}.{part}.{index}", part, words


def line_faults(table: StyleTable) -> Iterator[tuple[str, str]]:
    """Yield (kind, message) for each fact, duplicate, overlong lead and closing question."""
    first_at: dict[tuple[str, str], str] = {}
    for where, role, text in _lines(table):
        if claim := claim_in(text):
            yield (
                "fact",
                f"{where}: the model will take {quoted(claim)} for a fact or a promise",
            )
        if role == "closing" and text.rstrip("\"'»”」 ").endswith(("?", "？")):
            yield "closing", f"{where}: the user's next words would answer it; make it a statement"
        if role == "lead" and (len(text) > LEAD_CHARACTERS or "\n" in text):
            yield "lead", f"{where}: keep it to one sentence, of up to {LEAD_CHARACTERS} characters"
        if role in ("assistant", "lead"):
            words = re.sub(r"\W+", " ", text.casefold()).strip() or text
            if (first := first_at.setdefault((role, words), where)) != where:
                yield "duplicate", f"{where}: the same reply as {first}; reword one"


def _over_budget(table: StyleTable, pairs: int, budget: int) -> Iterator[tuple[str, str]]:
    def longest(section: object, names: Sequence[str]) -> list[int]:
        cells = (getattr(section, name) for name in names)
        return [max((pair_tokens(p.user, p.assistant) for p in cell), default=0) for cell in cells]

    for name, field in table.fields.items():
        opening, closing = (
            max(map(count_tokens, v), default=0) for v in (field.opening, field.closing)
        )
        voicing = count_tokens(field.cue) + pairs * opening + closing
        if (most := sum(longest(field, STRENGTHS[:pairs])) + voicing + TAIL_TOKENS) > budget:
            yield (
                "budget",
                f"{name}: up to {most} tokens with the carried tail, over the budget of "
                f"{budget}; shorten its pairs, or some will be dropped",
            )
    levels = list(MOTIVATIONS.values())
    for name, most in zip(levels, longest(table.motivation, levels), strict=True):
        if most + TAIL_TOKENS > budget * 2 // 3:
            yield "budget", f"motivation.{name}: {most} tokens leave no room for style pairs"


def reachable(persona: Persona) -> set[str]:
    """Return the fields that the persona can show, unless an app sends emotions of its own."""
    causes = [*map(persona.effects, LABELS), *persona.event_table.values(), persona.resting]
    causes += [GRUDGE, FONDNESS, *(preset.emotions for preset in persona.feelings.values())]
    felt = {label for effects in causes for label, effect in effects.items() if effect > 0}
    strong = (label for label in felt if persona.weight(label) >= max(persona.threshold, 1e-9))
    return {NEUTRAL, *(persona.redirects.get(label, label) for label in strong)}


def _gaps(table: StyleTable, personas: Sequence[Persona]) -> Iterator[tuple[str, str]]:
    needed = set().union(*map(reachable, personas)) if personas else set(LABELS)
    if missing := [label for label in LABELS if label in needed and label not in table.fields]:
        instead = ", ".join(f"{label} → {table.nearest(label)}" for label in missing)
        yield "gap", f"fields that are missing, and what is shown for them: {instead}"
    if unused := [label for label in table.fields if label not in needed]:
        yield (
            "unreachable",
            f"no persona with this style can show {', '.join(unused)}; "
            "see its `weights`, `redirects` and `appraisal`",
        )
    wanted = max((pair_count(persona.intensity) for persona in personas), default=2)
    with_leads = {name: field.leads for name, field in table.fields.items() if field.leads}
    if few := ", ".join(
        name for name, leads in with_leads.items() if len(leads.mildest) < LEAD_SETS
    ):
        yield "gap", f"fewer than {LEAD_SETS} sets of leads, so replies will open alike: {few}"
    if with_leads and not table.warmups:
        yield "gap", "no `warmups`, so on a first turn the leads stand before a bare OK"
    if with_leads and not (
        table.voice or (personas and all(persona.voice for persona in personas))
    ):
        yield "gap", "no `voice`, so the model is told the feeling but not how to speak"
    pairs_only = {name: field for name, field in table.fields.items() if name not in with_leads}
    too_few_pairs = [f for f in pairs_only if len(table.style_pairs(f, 100, False, 0)) < wanted]
    if too_few_pairs:
        yield (
            "gap",
            f"fewer than the {wanted} pairs that are shown at once: {', '.join(too_few_pairs)}",
        )
    if bare := ", ".join(n for n, f in pairs_only.items() if not (f.opening or f.closing)):
        yield "gap", f"no `opening` or `closing`, so the carried tail drowns the voice: {bare}"
    for level in {persona.motivation for persona in personas} & set(MOTIVATIONS):
        if not table.motivation_pair(level, 0):
            yield (
                "gap",
                f"motivation.{MOTIVATIONS[level]} is empty, so motivation {level} does nothing",
            )


def table_warnings(
    table: StyleTable, personas: Sequence[Persona], budget: int
) -> list[tuple[str, str]]:
    pairs = max((pair_count(persona.intensity) for persona in personas), default=len(STRENGTHS))
    return [*_gaps(table, personas), *line_faults(table), *_over_budget(table, pairs, budget)]


def _ineffective_settings(character: Character, own: object) -> Iterator[tuple[str, str]]:
    persona, shown = character.persona, reachable(character.persona)
    if shown == {NEUTRAL}:
        yield "unreachable", "no reaction can pass `threshold`, so it is always neutral"
    given = own.get("weights") if isinstance(own, dict) else None
    for label in (str(key).strip().lower() for key in given or ()):
        if persona.weight(label) and persona.redirects.get(label, label) not in shown:
            yield "unreachable", f"weights.{label}: nothing stirs it enough to pass `threshold`"


def _root_of(path: Path) -> Path:
    """The persona folder that a file or folder belongs to."""
    folder = path if path.is_dir() else path.parent
    return next((p.parent for p in (folder, folder.parent) if p.name == "styles"), folder)


def check(path: Path, others: Sequence[Path], budget: int) -> list[Finding]:
    """Check a file or folder. `others` are the persona folders whose files it may build on."""
    if not path.exists():
        raise SetupError(f"{path}: there is no such file or folder; check the path")
    path = path.parent.resolve() / path.name if path.is_file() else path.resolve()
    root = _root_of(path)
    folders = [f for f in (*(other.resolve() for other in others), root) if f != resources.PERSONAS]
    library = Library(list(dict.fromkeys(folders)))

    if path.is_file() and path not in library.by_file and path not in library.tables:
        raw = yamlfile.parse_yaml(yamlfile.read_text(path), path)
        if path.parent == root and isinstance(raw, dict) and "fields" in raw:
            lone_table = yamlfile.validate(StyleTable, raw, path)
            return [Finding(path, *warning) for warning in table_warnings(lone_table, [], budget)]

    characters = {file: c for file, c in library.by_file.items() if file.is_relative_to(path)}
    styles = {character.persona.style for character in characters.values()}
    if path.is_file() and path in library.faults and path.parent == root:
        # A broken style may be why this persona failed to load.
        styles = {file.parent.name.lower() for file in library.faults}

    def concerned(file: Path) -> bool:
        is_used_table = file.parent.parent == root / "styles" and file.parent.name.lower() in styles
        return file.is_relative_to(path) or is_used_table

    faults = {fault: file for file, fault in library.faults.items() if concerned(file)}
    findings = [Finding(file, "error", fault) for fault, file in faults.items()]
    tables = {file: table for file, table in library.tables.items() if concerned(file)}
    if not (findings or characters or tables):
        raise SetupError(
            f"{path}: no persona (NAME.yaml) or table (styles/STYLE/LANGUAGE.yaml) here"
        )
    for file, character in characters.items():
        own = yamlfile.parse_yaml(yamlfile.read_text(file), file)
        findings += [Finding(file, *warning) for warning in _ineffective_settings(character, own)]
    for file, load in tables.items():
        style, table = file.parent.name.lower(), load()
        users = [c.persona for c in library.characters.values() if c.persona.style == style]
        for kind, message in table_warnings(table, users, budget):
            # A shipped table, or one that extends another, has fields for personas that are not
            # written yet. So its unreachable fields get no warning.
            if kind != "unreachable" or not (table.extends or root == resources.PERSONAS):
                findings.append(Finding(file, kind, message))
    return findings
