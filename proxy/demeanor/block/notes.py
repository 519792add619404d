"""The hidden pairs that quote what a persona remembers about the user."""

from demeanor.block.style import Exchange, Pair
from demeanor.recall.journal import Entry
from demeanor.text.quoting import quotation


def quoted_pair(entry: Entry, frame: Exchange) -> Pair:
    notes = quotation(" ".join(entry.notes.values()))
    return Pair(entry.pair_id, f"{frame.user} {notes}", frame.assistant)
