"""A session in a few values, and the names under which it and its messages are counted."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from demeanor.affect.emotions import Emotions
from demeanor.affect.upset import CALM, UNREAD, UPSET, main_emotion, temper


class Kind(NamedTuple):
    """All that a list of sessions can be filtered by, apart from time."""

    persona: str
    ends_upset: bool = False
    # Of every turn that is kept: an edit does not take back that somebody needed attention.
    flags: frozenset[str] = frozenset()
    alerts: frozenset[str] = frozenset()

    @property
    def needs_attention(self) -> bool:
        return bool(self.ends_upset or self.flags or self.alerts)

    def packed(self) -> str:
        lists = (",".join(sorted(names)) for names in (self.flags, self.alerts))
        return "|".join([self.persona, UPSET if self.ends_upset else "", *lists])

    @classmethod
    def unpacked(cls, text: str) -> Self:
        persona, upset, *lists = text.rsplit("|", 3)
        flags, alerts = (frozenset(names.split(",") if names else ()) for names in lists)
        return cls(persona, bool(upset), flags, alerts)

    def having(self, flags: Iterable[str], alerts: Iterable[str]) -> Self:
        return self._replace(flags=self.flags.union(flags), alerts=self.alerts.union(alerts))


@dataclass(frozen=True, slots=True)
class Course:
    """How the user's temper went, over the messages that could be read."""

    began: str = UNREAD
    ended: str = UNREAD
    was_upset: bool = False

    def after(self, emotions: Emotions, flags: Collection[str]) -> "Course":
        if (now := temper(emotions, flags)) == UNREAD:
            return self
        began = now if self.began == UNREAD else self.began
        return replace(self, began=began, ended=now, was_upset=self.was_upset or now == UPSET)


def session_counts(course: Course, persona: str, group: str | None) -> list[str]:
    """In an A/B test a session is counted twice: with all the others, and within its group."""
    facts = {
        "sessions": True,
        "read": course.began != UNREAD,
        "upset": course.was_upset,
        "began_upset": course.began == UPSET,
        "ended_upset": course.ended == UPSET,
        "calmed": course.began == UPSET and course.ended == CALM,
    }
    names = [name for name, holds in facts.items() if holds]
    return [*names, *(f"{group}/{persona}/{name}" for name in names if group)]


def message_counts(emotions: Emotions, flags: Collection[str]) -> list[str]:
    felt = [f"emotion/{main_emotion(emotions)}"] if emotions else []
    return [f"turns/{temper(emotions, flags)}", *felt, *(f"flag/{flag}" for flag in flags)]


def alert_counts(rules: Iterable[str]) -> list[str]:
    return [f"alert/{rule}" for rule in rules]


def reply_counts(shown: bool | None) -> list[str]:
    """`shown` is None for a reply that was not asked to show anything."""
    return [] if shown is None else ["replies/shown" if shown else "replies/missed"]
