"""What goes into planning a turn, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from demeanor.affect.emotions import Emotions
from demeanor.affect.memory import Impression
from demeanor.block import Block
from demeanor.personas.library import Character
from demeanor.rooms.room import Act
from demeanor.store.keys import SessionKey
from demeanor.text.conversation import Conversation
from demeanor.turns.holdout import group_of
from demeanor.turns.lineage import Turn

CHAT, BACKGROUND = "chat", "background"


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is talking to whom, and what they asked of this one request."""

    character: Character
    intensity: int
    motivation: int
    tenant: str = ""
    session: str | None = None
    user: str | None = None
    turn_name: str | None = None
    kind: str | None = None
    voice: Emotions = field(default_factory=dict)
    remembers: bool = True
    journals: bool = False
    room: str | None = None
    analyses: bool = False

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

    def decides_first(self, conversation: Conversation) -> bool:
        """Whether the model is first asked with no block, to see if it calls a tool."""
        return conversation.offers_tools and self.character.persona.with_tools == "decide-first"


@dataclass(frozen=True, slots=True)
class Plan:
    # Why there is no block. There may still be a turn, which moves the state.
    skipped: str | None = None
    turn: Turn | None = None
    block: Block = field(default_factory=Block)
    replay: bool = False
    impressions: Sequence[Impression] = ()
    excerpt: str | None = None
    # In a room.
    act: Act | None = None
    addressee: str | None = None

    def without_block(self, reason: str) -> "Plan":
        """The turn still counts."""
        turn = replace(self.turn, pair_ids=()) if self.turn else None
        return replace(self, skipped=reason, turn=turn, block=Block())
