"""All that a persona recalls in words for one turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from demeanor.recall.facts import FACTS_PAIR, Fact
from demeanor.recall.journal import JOURNAL_PAIR, Entry


def note_pair_ids(pair_ids: Iterable[str]) -> tuple[str, ...]:
    """Those of the hidden pairs that quote facts or journal entries."""
    return tuple(pair for pair in pair_ids if pair.partition(".")[0] in (FACTS_PAIR, JOURNAL_PAIR))


@dataclass(frozen=True, slots=True)
class Notes:
    pinned: Sequence[Fact] = ()
    # The best match comes first.
    facts: Sequence[Fact] = ()
    entries: Sequence[Entry] = ()
    # The time of the turn, which the dates are to be read against.
    at: float = 0.0

    @property
    def only_pinned(self) -> "Notes":
        return replace(self, facts=(), entries=())

    def fewer(self) -> "Notes | None":
        """Without the one that would be missed least, or None if only pinned facts are left."""
        if self.entries:
            return replace(self, entries=self.entries[:-1])
        return replace(self, facts=self.facts[:-1]) if self.facts else None
