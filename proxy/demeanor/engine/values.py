"""What goes into planning a turn, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from demeanor.core.block import Block
from demeanor.core.emotions import Emotions
from demeanor.core.lineage import Turn
from demeanor.core.memory import Impression
from demeanor.library import Character
from demeanor.store.keys import SessionKey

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

    @property
    def key(self) -> SessionKey:
        return SessionKey(self.tenant, self.session, self.character.name)


@dataclass(frozen=True, slots=True)
class Plan:
    # Why there is no block. There may still be a turn, which moves the state.
    skipped: str | None = None
    turn: Turn | None = None
    block: Block = field(default_factory=Block)
    replay: bool = False
    impressions: Sequence[Impression] = ()
    excerpt: str | None = None
