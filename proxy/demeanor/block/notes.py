"""The hidden pairs that quote what a persona remembers about the user."""

from demeanor.block.style import NOTES_FRAME, Pair, StyleTable
from demeanor.recall.facts import day_of, pair_id_of
from demeanor.recall.notes import Notes
from demeanor.text.quoting import quotation

# The hidden line has the user's role, so "the user" in it would be taken for somebody else.
_ABOUT_THE_USER = (
    "(Those are things that you know about me, the person you are talking with. Today is {today}. "
    "When one of them bears on my message, take it into account in your answer.)"
)


def _dated(at: float, text: str) -> str:
    return quotation(f"({day_of(at)}) {text}")


def note_pairs(notes: Notes, table: StyleTable | None) -> list[Pair]:
    """One pair for each journal entry, and then one for all the facts, oldest first."""
    frame = table.notes if table else NOTES_FRAME
    pairs = [
        Pair(entry.pair_id, f"{frame.user} {_dated(entry.at, entry.text)}", frame.assistant)
        for entry in notes.entries
    ]
    if facts := sorted([*notes.pinned, *notes.facts], key=lambda fact: (fact.at, fact.id)):
        lines = [frame.user, *(_dated(fact.at, fact.text) for fact in facts)]
        lines.append(_ABOUT_THE_USER.format(today=day_of(notes.at)))
        pair_id = pair_id_of(fact.id for fact in facts)
        pairs.append(Pair(pair_id, "\n".join(lines), frame.assistant))
    return pairs
