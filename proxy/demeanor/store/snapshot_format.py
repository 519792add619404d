"""A saved game: all that the personas hold about one user.

This is a stored format. A field may be added with a default; any other change needs a new version,
and the old one must still be read. Ids count from 1 within the snapshot.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Base64Bytes,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from demeanor.affect.flags import CARE_TURNS
from demeanor.affect.labels import Label, Scores
from demeanor.errors import quoted
from demeanor.recall.facts import MAX_PINNED, FactText
from demeanor.recall.journal import NOTE_CHARACTERS
from demeanor.recall.transcript import REPLY_CHARACTERS, WORDS_CHARACTERS
from demeanor.schema import Folded, Name, Section, Share
from demeanor.turns.episodes import AlertState

VERSION = 1


def _from_hex(value: Any) -> bytes:
    try:
        return bytes.fromhex(value)
    except (TypeError, ValueError):
        raise ValueError("should be hexadecimal digits") from None


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("should hold no NUL character")
    return text


def _sound_alerts(alerts: AlertState) -> AlertState:
    rules = (*alerts.fired, *alerts.episodes, *(firing.rule for firing in alerts.firings))
    if not all(re.fullmatch(r"[a-z0-9_.-]{1,64}", rule) for rule in rules):
        raise ValueError("`fired`, `episodes` and `firings` should hold the names of alert rules")
    if not all(-1 <= valence <= 1 for valence in alerts.valences):
        raise ValueError("`valences` should be numbers from -1 to 1")
    return alerts


Time = Annotated[float, Field(ge=0, le=32_503_680_000)]  # up to the year 3000
Count = Annotated[int, Field(ge=0, lt=2**31)]
Axis = Annotated[float, Field(ge=-1, le=1)]
Hash = Annotated[bytes, Field(max_length=64), BeforeValidator(_from_hex)]
# As an app may name a session: without the control characters that mark a room's.
Id = Annotated[str, Field(min_length=1, max_length=256, pattern=r"^[^\x00-\x1f\x7f]*$")]
Word = Annotated[str, Field(max_length=2000), AfterValidator(_storable)]
Note = Annotated[str, Field(max_length=NOTE_CHARACTERS), AfterValidator(_storable)]
Flag = Annotated[str, Field(pattern=r"^[a-z-]{1,32}$")]


class _Part(Section):
    model_config = ConfigDict(str_strip_whitespace=False)


class SavedEvent(_Part):
    time: Time
    state: Scores


class SavedDraft(_Part):
    """A turn's words, while they wait for the background model."""

    you: str = Field("", max_length=REPLY_CHARACTERS)
    them: str = Field("", max_length=WORDS_CHARACTERS)
    awaits: tuple[Literal["journal", "facts"], ...]


class SavedHashes(_Part):
    """Keyed with the store's secret. In another store they match nothing, which does no harm."""

    said: Hash
    history: Hash
    context: Hash | None = None
    reply: Hash | None = None
    name: Hash | None = None
    utterance: Hash | None = None
    utterance_length: Count = 0


class SavedTurn(_Part):
    id: Count
    parent: Count | None = None
    depth: Count
    # False for a turn that came with no user id.
    theirs: bool = True
    time: Time
    language: Annotated[str, Field(pattern=r"^[a-z-]{0,16}$"), Folded]
    hashes: SavedHashes
    user_emotion: Scores
    flags: tuple[Flag, ...] = ()
    care_turns: Annotated[int, Field(ge=0, le=10 * CARE_TURNS)] = 0
    state_before: Scores
    memories: dict[Word, Scores] = {}
    feeling: Scores
    reaction: dict[Label, Annotated[float, Field(ge=0, le=1e6)]]
    field: Label
    faint: bool = False
    pairs: tuple[Word, ...] = ()
    state: Scores
    events: tuple[SavedEvent, ...] = ()
    draft: SavedDraft | None = None
    # So that an alert which has fired does not fire again in the restored game.
    alerts: Annotated[AlertState, AfterValidator(_sound_alerts)] | None = None


def _check_ids(ids: Iterable[int], what: str) -> set[int]:
    seen: set[int] = set()
    for number in ids:
        if number in seen:
            raise ValueError(f"two {what} have the id {number}")
        seen.add(number)
    return seen


class SavedSession(_Part):
    id: Id
    persona: Name
    # The one with the greatest id is the head.
    turns: Annotated[tuple[SavedTurn, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _is_a_tree(self) -> Self:
        ids = {turn.id for turn in self.turns}
        for turn in self.turns:
            if turn.parent is not None and not (turn.parent in ids and turn.parent < turn.id):
                raise ValueError(f"the parent of turn {turn.id} is no earlier turn of this session")
        if not any(turn.theirs for turn in self.turns):
            raise ValueError("none of its turns is this user's")
        return self


class SavedMemory(_Part):
    time: Time
    # The turn that it was learnt from, if that is in the snapshot.
    turn: Count | None = None


class SavedImpression(SavedMemory):
    subject: Word
    rate: Share
    feeling: Scores
    origin: Hash | None = None


class _Note(SavedMemory):
    id: Count
    # Half-precision floats, little-endian. Where it is left out, it is worked out from the text.
    embedding: Base64Bytes = b""


class SavedEntry(_Note):
    who: Note
    discussed: Note
    relationship: Note
    mood: tuple[Axis, Axis, Axis]

    @property
    def text(self) -> str:
        return f"{self.who} {self.discussed} {self.relationship}"


class SavedFact(_Note):
    text: FactText
    pinned: bool = False
    mood: tuple[Axis, Axis, Axis] | None = None
    replaces: tuple[Count, ...] = ()


class SavedPersona(_Part):
    impressions: tuple[SavedImpression, ...] = ()
    journal: tuple[SavedEntry, ...] = ()
    facts: tuple[SavedFact, ...] = ()

    @property
    def memories(self) -> Sequence[SavedMemory]:
        return (*self.impressions, *self.journal, *self.facts)

    @model_validator(mode="after")
    def _facts_are_sound(self) -> Self:
        _check_ids((entry.id for entry in self.journal), "journal entries")
        ids = _check_ids((fact.id for fact in self.facts), "facts")
        for fact in self.facts:
            for older in fact.replaces:
                if older == fact.id or older not in ids:
                    raise ValueError(f"fact {fact.id} replaces {older}, which is no other fact")
        replaced = {older for fact in self.facts for older in fact.replaces}
        # With slack, since a rewind or an abandoned branch can leave a few too many.
        if sum(fact.pinned and fact.id not in replaced for fact in self.facts) > 4 * MAX_PINNED:
            raise ValueError(f"too many facts are pinned; the profile holds {MAX_PINNED}")
        return self


class Snapshot(_Part):
    version: int
    # Whose it was. It may be restored under any id.
    user: str = ""
    sessions: tuple[SavedSession, ...]
    personas: dict[Name, SavedPersona]

    @model_validator(mode="before")
    @classmethod
    def _is_of_a_known_version(cls, data: Any) -> Any:
        """Checked first: the fields of a newer version would only give confusing errors."""
        if not isinstance(data, dict) or "version" not in data:
            raise ValueError("version: is missing; send what GET …/snapshot returned")
        if isinstance(data["version"], bool) or data["version"] not in (VERSION, str(VERSION)):
            given = quoted(data["version"])
            raise ValueError(f"version: this Demeanor reads version {VERSION}, not {given}")
        return data

    @model_validator(mode="after")
    def _refers_to_itself(self) -> Self:
        _check_ids((turn.id for session in self.sessions for turn in session.turns), "turns")
        seen = set()
        for session in self.sessions:
            if (session.id, session.persona) in seen:
                raise ValueError(f"sessions: {quoted(session.id)} is given twice for one persona")
            seen.add((session.id, session.persona))
        for name, persona in self.personas.items():
            turns = {turn.id for s in self.sessions if s.persona == name for turn in s.turns}
            for missing in {memory.turn for memory in persona.memories} - turns - {None}:
                raise ValueError(f"personas.{name}: there is no turn {missing} with this persona")
        return self

    def notes(self) -> Iterator[tuple[str, SavedEntry | SavedFact]]:
        """Each with its place, for an error message."""
        for name, persona in self.personas.items():
            for n, entry in enumerate(persona.journal):
                yield f"personas.{name}.journal.{n}", entry
            for n, fact in enumerate(persona.facts):
                yield f"personas.{name}.facts.{n}", fact
