"""Before the user's first message: an event may come, and the character may speak first.

Both are kept as a turn of depth 0. It has no words, so no request matches it, and the first real
turn follows it as it would follow any head.
"""

import time
from dataclasses import replace

from demeanor.affect import memory
from demeanor.affect.emotions import NEUTRAL, Emotions
from demeanor.affect.reaction import Reaction, react_to
from demeanor.affect.state import Heard, Stimulus, after_pause, stir
from demeanor.classifier.model import Reading
from demeanor.dialects import ChatRequest
from demeanor.engine.hearing import Hearing
from demeanor.engine.recalling import Recalling
from demeanor.plan import CHAT, Caller, Plan
from demeanor.recall.notes import Notes
from demeanor.text.conversation import SYSTEM, kind_of
from demeanor.text.language import detect_language
from demeanor.turns.fingerprints import Fingerprint, keyed_hash
from demeanor.turns.lineage import Turn

_CALM = {NEUTRAL: 1.0}
_NOTHING_TO_OPEN = Plan(skipped="no-user-message"), Notes()


def turn_zero(state: Emotions, at: float, said: bytes = b"") -> Turn:
    return Turn(
        parent=None,
        depth=0,
        fingerprint=Fingerprint(said, b""),
        name=None,
        user=None,
        at=at,
        language="",
        user_emotion=_CALM,
        state_before=state,
        memories={},
        reaction=Reaction({}, {}, NEUTRAL, faint=False),
        pair_ids=(),
        state=state,
    )


def _declared(caller: Caller) -> bool:
    """Whether the app has said that this is a turn. Its own chores are often system prompts too."""
    return bool(caller.event) or caller.kind == CHAT


def may_speak_first(caller: Caller, request: ChatRequest) -> bool:
    if caller.room or not (caller.session or _declared(caller)):
        return False
    only_system = all(kind_of(message) == SYSTEM for message in request.messages)
    return only_system and not request.dialect.history_is_remote(request)


async def plan_opening(
    hearing: Hearing, caller: Caller, request: ChatRequest
) -> tuple[Plan, Notes]:
    """Nothing is stored, unless an event comes with it before the session's first turn."""
    store, persona, now = hearing.parts.store, caller.character.persona, time.time()
    mark = await hearing.wait("store", store.tombstones.mark())
    head = await hearing.wait("store", store.sessions.head(caller.key)) if caller.session else None
    begun = bool(head and head.depth)
    if begun and not _declared(caller):
        return _NOTHING_TO_OPEN
    before = state = after_pause(persona, head.state, now - head.at) if head else persona.resting
    said = keyed_hash(store.hash_key, repr(caller.event))
    is_retry = bool(head and head.fingerprint.said == said)
    if caller.event and not is_retry:
        state = stir(persona, before, caller.event)

    user, tip = caller.user or hearing.parts.config.users.default, head.id if head else None
    language = (head and head.language) or detect_language(request.system_prompt, None)
    recalling = Recalling(hearing, caller)
    _, impressions = await recalling.impressions("", language, user, tip, ())
    memories = memory.recall(persona, impressions, {}, now)
    recalled = memory.combine(persona, memories, impressions, now)
    care = head.care_turns if head else 0
    heard = Heard(_CALM, in_care=bool(care))
    turn = replace(
        turn_zero(state, now, said),
        parent=tip,
        depth=head.depth if head else 0,
        user=user,
        language=language,
        state_before=before,
        memories=memories,
        # With no message to react to, its state takes the message's share of the feeling too.
        reaction=react_to(persona, heard, Stimulus(state, {}), state, recalled),
        care_turns=care,
    )
    notes = await recalling.notes(turn, Reading("", _CALM))
    if not (_declared(caller) or head or memories or notes.pinned or notes.facts or notes.entries):
        return _NOTHING_TO_OPEN
    counts = bool(caller.event) and not (begun or is_retry)
    return Plan(turn=turn, replay=not counts, mark=mark), notes
