"""What the composer is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from demeanor.affect.persona import Persona
from demeanor.block.style import Pair, Style
from demeanor.recall.notes import Notes

CountTokens = Callable[[str], int]

# What a chat template adds around each message.
TOKENS_PER_MESSAGE = 4
NO_NOTES = Notes()


@dataclass(frozen=True, slots=True)
class PastExchange:
    """A finished turn of the real conversation."""

    said: str
    reply: str
    # The reply came after tool calls, so the user's words were an order that has been carried out.
    used_tools: bool = False
    # What the classifier read in the user's words, and in the reply's first sentence.
    hostile: bool = False
    distressed: bool = False
    opens_with_feeling: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    persona: Persona
    style: Style
    language: str
    # The feeling to show, and whether it is felt only a little.
    field: str
    faint: bool
    intensity: int
    motivation: int
    # Counts the turns, so that each takes other variants.
    rotation: int
    budget: int
    count_tokens: CountTokens
    # The latest exchanges, oldest first. The last is the one that the user is answering.
    exchanges: Sequence[PastExchange] = ()
    # The assistant's latest replies, whose first words should not come up again yet.
    recent_replies: Sequence[str] = ()
    # The app's system prompt names JSON.
    mentions_json: bool = False
    # The model may answer this request with a tool call.
    may_call_tools: bool = False
    notes: Notes = NO_NOTES
    # The request has no user message, so the block must end by asking for the reply.
    speaks_first: bool = False
    # In a room: what the model is to do. It goes in even when nothing else does.
    brief: Pair | None = None
    # The newest message's flags, and whether it or a recent one was flagged for self-harm.
    flags: Sequence[str] = ()
    in_care: bool = False
    # What the operator wants said then, such as a helpline.
    care_guidance: str = ""
    # The provider may store this request, and the block must not govern the replies that follow.
    one_reply: bool = False


@dataclass(frozen=True, slots=True)
class Block:
    pair_ids: tuple[str, ...] = ()
    messages: tuple[dict[str, str], ...] = ()
    tokens: int = 0
    # In place of messages: text for the end of this request's system prompt.
    instructions: str = ""


class NoBlock(StrEnum):
    """The values go into the `X-Persona-Skipped` header."""

    NO_TABLE = "no-pairs-in-language"
    NOTHING_TO_SHOW = "intensity-0"
    OVER_BUDGET = "over-budget"
    STRUCTURED_REPLY = "structured-reply"
