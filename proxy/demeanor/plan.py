"""What goes into planning a turn, and what comes out. The engine and its listeners share these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from demeanor.affect.emotions import Emotions
from demeanor.affect.memory import Impression
from demeanor.affect.state import Stimulus
from demeanor.block import Block
from demeanor.personas.library import Character
from demeanor.recall.notes import note_pair_ids
from demeanor.recall.transcript import Excerpt
from demeanor.rooms.room import Act
from demeanor.store.keys import SessionKey
from demeanor.text.reader import UserWords
from demeanor.turns.holdout import group_of
from demeanor.turns.lineage import Turn

# The two kinds of request: a person's message, and an app's own call for a title or a summary.
CHAT, BACKGROUND = "chat", "background"
HISTORY_AT_PROVIDER, NO_PROSE = "history-at-provider", "no-prose"


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is talking to whom, and what they asked of this one request."""

    character: Character
    intensity: int
    motivation: int
    tenant: str = ""
    session: str | None = None
    user: str | None = None
    room: str | None = None
    turn_name: str | None = None
    # CHAT or BACKGROUND, if the app has said which.
    kind: str | None = None
    # The user's emotion as the app reports it, from a voice model for example.
    reported_emotion: Emotions = field(default_factory=dict)
    # What an event that comes with this turn does to the persona.
    event: Stimulus | None = None
    # What the tenant allows: memory, a journal, drawn facts, and the background model in rooms.
    remembers: bool = True
    journals: bool = False
    draws_facts: bool = False
    analyses: bool = False
    # Whether the model is first asked with no block, to see if it calls a tool.
    decides_first: bool = False

    @property
    def key(self) -> SessionKey:
        return SessionKey(self.tenant, self.session, self.character.name)

    @property
    def group(self) -> str | None:
        """None outside an A/B test. A room is outside: without its brief it would fall apart."""
        share, unit = self.character.persona.holdout, self.session or self.user
        if self.room or not (share and unit):
            return None
        return group_of(share, self.character.name, unit)


@dataclass(frozen=True, slots=True)
class Plan:
    # Why there is no block. There may still be a turn, which moves the state.
    skipped: str | None = None
    turn: Turn | None = None
    # The turn is already stored, and is not counted again.
    replay: bool = False
    # The turn as it is stored, if its replay has new flags or quotes other facts.
    revises: Turn | None = None
    # The block is not the one that this tool loop began with.
    changed_in_loop: bool = False
    block: Block = field(default_factory=Block)
    words: UserWords | None = None
    # What is stored with the turn: changes to memory, and the text that waits for the journal.
    impressions: Sequence[Impression] = ()
    excerpt: Excerpt | None = None
    # The payload of each alert that is to be sent, by its rule.
    webhooks: Mapping[str, str] = field(default_factory=dict)
    # With no session, the hash by which a retry of this turn is known.
    origin: bytes | None = None
    # The number of the latest erasure when planning began. None if the store was not read.
    mark: int | None = None
    # In a room.
    act: Act | None = None
    addressee: str | None = None

    def without_block(self, reason: str) -> "Plan":
        """The turn still counts. It keeps the ids of its notes, which a later step may quote."""
        turn = self.turn and replace(self.turn, pair_ids=note_pair_ids(self.turn.pair_ids))
        return replace(self, skipped=reason, turn=turn, block=Block())
