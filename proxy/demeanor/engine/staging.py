"""Give a planned turn its block: gather what the composer needs, in a chat or in a room."""

from dataclasses import replace

from demeanor.affect.emotions import HOSTILE, LABELS, NEUTRAL, total
from demeanor.affect.flags import HATE, LOSS, SELF_HARM
from demeanor.affect.reaction import in_distress
from demeanor.block import NoBlock, PastExchange, Scene, compose, compose_instructions
from demeanor.block.replies import possible_lead
from demeanor.block.style import pair_count
from demeanor.dialects import ChatRequest
from demeanor.engine.hearing import Hearing
from demeanor.engine.rooms import RoomDecision
from demeanor.plan import HISTORY_AT_PROVIDER, Caller, Plan
from demeanor.recall.notes import Notes
from demeanor.text.conversation import Answered, text_of
from demeanor.text.reader import UserWords
from demeanor.text.reasoning import spoken
from demeanor.tokens import count_tokens
from demeanor.turns.holdout import HOLDOUT
from demeanor.turns.lineage import Turn

# From these sums of the classifier's scores, a message is hostile and a sentence emotional.
HOSTILE_FROM = 0.6
FEELING_FROM = 0.5
# With less of a mood than this before the turn, the earlier replies were given none to show.
MOOD_FROM = 0.05
# These score high on a plain yes, no, question, request or recommendation.
_ORDINARY = (NEUTRAL, "admiration", "approval", "curiosity", "desire", "disapproval", "realization")
_HOSTILE = [label for label in HOSTILE if label not in _ORDINARY]
_FEELINGS = [label for label in LABELS if label not in _ORDINARY]


def _scene(hearing: Hearing, caller: Caller, request: ChatRequest, turn: Turn) -> Scene:
    config, conversation = hearing.parts.config, request.conversation
    tenant = config.tenants.get(caller.tenant)
    return Scene(
        persona=caller.character.persona,
        style=caller.character.style,
        language=turn.language,
        field=turn.reaction.field,
        faint=turn.reaction.faint,
        intensity=caller.intensity,
        motivation=caller.motivation,
        rotation=turn.depth - 1,
        budget=config.personas.token_budget,
        count_tokens=count_tokens,
        recent_replies=[spoken(past.reply) for past in conversation.answered],
        may_call_tools=conversation.offers_tools and not caller.decides_first,
        flags=turn.flags,
        in_care=bool(turn.care_turns),
        care_guidance=(tenant and tenant.care_guidance) or config.care.guidance,
        speaks_first=not conversation.turns,
        one_reply=request.dialect.may_be_stored(request.body),
    )


async def _exchange(
    hearing: Hearing, scene: Scene, turn: Turn, request: ChatRequest, past: Answered, back: int
) -> PastExchange:
    """An earlier exchange, marked if it is unfit to replay as it is.

    The user's words were read on their own turn, so the classifier usually has them cached.
    """
    earlier = request.conversation.turns[-back - 4 : -back - 1]
    read = hearing.parts.reader.words(past.asked, earlier) if past.asked else UserWords("")
    words = read.text
    reply = scene.recent_replies[-back]
    had_mood = any(score >= MOOD_FROM for score in turn.state_before.values())
    opening = possible_lead(reply) if had_mood else ""
    # One that is a paragraph of its own is known for a lead without being read.
    said, opened = await hearing.read([words, "" if "\n\n" in opening else opening])
    # Without the code, link or context that it is about, a question could not be asked again.
    sent = "\n".join(map(text_of, past.asked))
    lacks_part = any(mark in sent and mark not in words for mark in ("`", "://"))
    lacks_part |= any(aside.kind in ("context", "code", "log") for aside in read.set_aside)
    return PastExchange(
        "" if lacks_part else words,
        reply,
        past.used_tools,
        hostile=HATE in said.flags or total(said.emotions, _HOSTILE) >= HOSTILE_FROM,
        distressed=bool(said.flags & {SELF_HARM, LOSS})
        or in_distress(scene.persona, said.emotions),
        opens_with_feeling=total(opened.emotions, _FEELINGS) >= FEELING_FROM,
    )


async def _with_exchanges(
    hearing: Hearing, scene: Scene, turn: Turn, request: ChatRequest
) -> Scene:
    """Add the latest exchanges. They are read only if the block might say them again."""
    exchanges: list[PastExchange] = []
    replayed = scene.intensity and not (scene.brief or scene.may_call_tools or scene.in_care)
    latest = request.conversation.answered[-max(pair_count(scene.intensity), 1) :]
    for back, past in enumerate(reversed(latest), 1):
        if not (reply := scene.recent_replies[-back]):
            break
        unread = PastExchange("", reply, past.used_tools)
        exchanges.insert(
            0, await _exchange(hearing, scene, turn, request, past, back) if replayed else unread
        )
    # A `response_format` is enforced by the provider, so no example in prose can break it.
    free_form = not (exchanges or request.dialect.wants_data(request.body))
    mentions_json = free_form and "json" in request.system_prompt.lower()
    return replace(scene, exchanges=exchanges, mentions_json=mentions_json)


def _uses_instructions(hearing: Hearing, request: ChatRequest, scene: Scene) -> bool:
    """Whether the direction goes into the system prompt, which a stored chain does not keep.

    That costs the provider's cache, so it takes the operator's opt-in or a serious message.
    """
    dialect = request.dialect
    if hearing.parts.config.personas.stored_chains != "instructions":
        return (scene.in_care or HATE in scene.flags) and dialect.history_is_remote(request)
    begins = dialect.may_be_stored(request.body) and not request.conversation.previous_reply
    return begins or dialect.history_is_remote(request)


async def with_block(
    hearing: Hearing,
    caller: Caller,
    request: ChatRequest,
    plan: Plan,
    notes: Notes,
    room: RoomDecision | None,
) -> Plan:
    if not (turn := plan.turn):
        return plan
    if caller.group == HOLDOUT:
        return plan.without_block(HOLDOUT)
    scene = replace(_scene(hearing, caller, request, turn), notes=notes)
    if room:
        scene = replace(scene, rotation=room.number, brief=room.brief)
    if _uses_instructions(hearing, request, scene):
        block = compose_instructions(scene)
    elif request.dialect.history_is_remote(request):
        # With no brief, the model would not know why it is to speak unprompted.
        silenced = replace(plan, act="silent", addressee=None) if plan.act else plan
        return (plan if plan.act == "reply" else silenced).without_block(HISTORY_AT_PROVIDER)
    else:
        block = compose(await _with_exchanges(hearing, scene, turn, request))
    if isinstance(block, NoBlock):
        return plan.without_block(block.value)
    if block.messages:
        hidden = request.dialect.hidden_messages(request, block.messages)
        block = replace(block, messages=tuple(hidden))
    return replace(plan, turn=replace(turn, pair_ids=block.pair_ids), block=block)
