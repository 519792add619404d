"""What goes into planning a turn, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from demeanor.core.block import Block
from demeanor.core.conversation import Conversation
from demeanor.core.emotions import Emotions
from demeanor.core.followup import is_follow_up
from demeanor.core.holdout import group_of
from demeanor.core.lineage import Turn
from demeanor.core.memory import Impression
from demeanor.core.reaction import GENTLE
from demeanor.core.rooms.room import Act
from demeanor.core.style import Pair, StyleTable, Voicing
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

    def table_for(self, language: str) -> StyleTable | None:
        style = self.character.style
        return style.get(language) or style.get(self.character.persona.fallback_language or "")

    def pairs_for(
        self, turn: Turn, rotation: int, conversation: Conversation
    ) -> tuple[list[Pair], Pair | None, Voicing] | None:
        """The style pairs, the motivation pair and their voicing; None with no table to use."""
        if (table := self.table_for(turn.language)) is None:
            return None
        field = table.nearest(turn.reaction.field, self.character.persona.may_show)
        pairs = table.style_pairs(field, self.intensity, turn.reaction.faint, rotation)
        voicing = table.voicing(field, rotation)
        if conversation.previous_reply and is_follow_up(conversation.said[-1]):
            # Pressed for a voice, a small model answers "yes, please" with a hidden line.
            voicing = Voicing()
        elif not pairs or (turn.reaction.field in GENTLE and field not in GENTLE):
            # No style was asked for, or this one's everyday manner may not suit distress.
            voicing = Voicing(closing=voicing.closing)
        if conversation.offers_tools:
            voicing = voicing.beside_tools(english=table is self.character.style.get("en"))
        return pairs, table.motivation_pair(self.motivation, rotation), voicing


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
