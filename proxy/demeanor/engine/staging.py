"""Gather what the composer needs to know about one turn, in a chat or in a room."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from demeanor.affect.emotions import HOSTILE, LABELS, NEUTRAL, total
from demeanor.affect.reaction import in_distress
from demeanor.block import NoBlock, PastExchange, Scene, compose
from demeanor.block.replies import possible_lead, spoken
from demeanor.block.style import pair_count
from demeanor.classifier.model import Reading
from demeanor.dialects.request import ChatRequest
from demeanor.engine.values import Caller, Plan
from demeanor.text.prose import own_words, wants_data
from demeanor.tokens import count_tokens
from demeanor.turns.lineage import Turn

Read = Callable[[Sequence[str]], Awaitable[list[Reading]]]

# From these sums of the classifier's scores, a message is hostile and a sentence emotional.
HOSTILE_FROM = 0.6
FEELING_FROM = 0.5
# With less of a mood than this before the turn, the earlier replies were given none to show.
MOOD_FROM = 0.05
# These score high on a plain yes, no, question, request or recommendation.
_ORDINARY = (NEUTRAL, "admiration", "approval", "curiosity", "desire", "disapproval", "realization")
_HOSTILE = [label for label in HOSTILE if label not in _ORDINARY]
_FEELINGS = [label for label in LABELS if label not in _ORDINARY]


def scene_of(caller: Caller, request: ChatRequest, turn: Turn, budget: int) -> Scene:
    conversation = request.conversation
    exchanges: list[PastExchange] = []
    for past in reversed(conversation.answered[-max(pair_count(caller.intensity), 1) :]):
        if not (reply := spoken(past.reply)):
            break
        exchanges.insert(0, PastExchange(past.said, reply, past.used_tools))
    return Scene(
        persona=caller.character.persona,
        style=caller.character.style,
        language=turn.language,
        field=turn.reaction.field,
        faint=turn.reaction.faint,
        intensity=caller.intensity,
        motivation=caller.motivation,
        rotation=turn.depth - 1,
        budget=budget,
        count_tokens=count_tokens,
        exchanges=exchanges,
        recent_replies=[spoken(past.reply) for past in conversation.answered],
        # A `response_format` is enforced by the provider, so no example in prose can break it.
        mentions_json=not (exchanges or wants_data(request.body)) and request.mentions_json,
        may_call_tools=conversation.offers_tools and not caller.decides_first(conversation),
    )


async def with_readings(scene: Scene, turn: Turn, read: Read) -> Scene:
    """Mark the exchanges that are unfit to replay as they are.

    The user's words were read on their own turns, so the classifier usually has them cached.
    """
    had_mood = any(score >= MOOD_FROM for score in turn.state_before.values())

    async def marked(past: PastExchange) -> PastExchange:
        opening = possible_lead(past.reply) if had_mood else ""
        # One that is a paragraph of its own is known for a lead without being read.
        said, opened = await read([own_words(past.said), "" if "\n\n" in opening else opening])
        return replace(
            past,
            hostile=total(said.emotions, _HOSTILE) >= HOSTILE_FROM,
            distressed=in_distress(scene.persona, said.emotions),
            opens_with_feeling=total(opened.emotions, _FEELINGS) >= FEELING_FROM,
        )

    return replace(scene, exchanges=[await marked(past) for past in scene.exchanges])


def with_block(plan: Plan, turn: Turn, scene: Scene) -> Plan:
    block = compose(scene)
    if isinstance(block, NoBlock):
        return replace(plan, turn=turn).without_block(block.value)
    return replace(plan, turn=replace(turn, pair_ids=block.pair_ids), block=block)
