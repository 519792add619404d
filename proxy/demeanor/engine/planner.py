"""Work out one turn: place it, read it, recall, react and learn. This never writes to the store."""

import secrets
import time
from dataclasses import dataclass, replace

from demeanor.affect import memory
from demeanor.affect.emotions import Emotions, sparse
from demeanor.affect.flags import CARE_TURNS, HATE, SELF_HARM, WANTS_HUMAN, care_turns, in_order
from demeanor.affect.reaction import GENTLE, gentlest, in_distress, react_to
from demeanor.affect.state import Stimulus, after_pause, after_turn, appraise, stir
from demeanor.classifier.model import Reading, bounded
from demeanor.dialects import ChatRequest
from demeanor.engine.alerting import with_alerts, with_later_alerts
from demeanor.engine.hearing import Hearing, heard_in
from demeanor.engine.opening import may_speak_first, plan_opening
from demeanor.engine.recalling import Recalling
from demeanor.engine.subjects import INTRODUCED, introduced_user
from demeanor.plan import BACKGROUND, NO_PROSE, Caller, Plan
from demeanor.recall.notes import Notes
from demeanor.recall.transcript import Excerpt, excerpt_text
from demeanor.text.conversation import text_of
from demeanor.text.language import detect_language
from demeanor.text.reader import UserWords
from demeanor.text.reasoning import spoken
from demeanor.turns.fingerprints import Words, keyed_hash, mentions
from demeanor.turns.lineage import Branches, Turn
from demeanor.turns.placement import COMPARED, Arrival, Placement, place

# With no session, the state is rebuilt from this many earlier turns of the request.
REBUILT_TURNS = 8


@dataclass(frozen=True, slots=True)
class _Start:
    """Where the conversation stands before this turn."""

    state: Emotions
    depth: int = 0
    language: str | None = None
    # The user's id, if they have given their name in the conversation.
    introduced: str | None = None
    parent: int | None = None
    care_turns: int = 0


def _introduced(turn: Turn) -> str | None:
    return turn.user if (turn.user or "").startswith(INTRODUCED) else None


def _care_turns(before: int, reading: Reading) -> int:
    flagged = care_turns(reading.flag_scores.get(SELF_HARM, 1)) if SELF_HARM in reading.flags else 0
    return max(before - 1, flagged)


class TurnPlanner:
    def __init__(
        self, hearing: Hearing, caller: Caller, request: ChatRequest, words: UserWords
    ) -> None:
        self._hearing, self._caller, self._request, self._words = hearing, caller, request, words
        self._parts, self._persona = hearing.parts, caller.character.persona
        self._conversation = request.conversation
        self._recalling = Recalling(hearing, caller)
        self._now = time.time()

    async def plan(
        self, *, only_replay: bool = False, only_in_care: bool = False
    ) -> tuple[Plan, Notes]:
        """A plan that has no block yet, and the notes for its block to quote."""
        caller, wait, sessions = self._caller, self._hearing.wait, self._parts.store.sessions
        if not self._conversation.turns and may_speak_first(caller, self._request):
            return await plan_opening(self._hearing, caller, self._request)
        if not self._conversation.turns:  # a tool's result, in a chain that the provider holds
            head = await wait("store", sessions.head(caller.key)) if caller.session else None
            return await self._replay(head) if head else (Plan(skipped="no-user-message"), Notes())
        self._recalling.ask_for_meaning()
        if not self._conversation.in_tool_loop:  # a loop's later steps have been read already
            self._hearing.begin(self._words.text)
        arrival, branches, mark = self._arrival(), Branches(), None
        users = self._parts.config.users
        if caller.session:
            branches, mark = await wait("store", sessions.branches(caller.key, arrival))
        elif caller.remembers and (caller.user or users.default or users.introductions):
            mark = await wait("store", self._parts.store.tombstones.mark())
        placement = place(arrival, branches)
        if only_in_care and not await self._care_goes_on(placement):
            plan, notes = Plan(skipped=NO_PROSE), Notes()
        elif placement.replay:
            plan, notes = await self._replay(placement.replay)
        elif only_replay:
            plan, notes = Plan(skipped=BACKGROUND), Notes()
        else:
            plan, notes = await self._new_turn(await self._start(placement), arrival)
            plan = await with_alerts(
                self._hearing, caller, plan, placement.parent, branches.head, self._earlier_words
            )
        return replace(plan, mark=mark), notes

    async def _care_goes_on(self, placement: Placement) -> bool:
        if placement.replay:
            return bool(placement.replay.care_turns)
        return (await self._start(placement)).care_turns > 1

    def _arrival(self) -> Arrival:
        key, conversation, name = (
            self._parts.store.hash_key,
            self._conversation,
            self._caller.turn_name,
        )
        dialect, body = self._request.dialect, self._request.body
        replies = [past.reply for past in conversation.answered[-COMPARED:]]
        link = dialect.previous_reply_id(body)
        if not link and dialect.conversation_id(body):
            link = secrets.token_hex()  # the provider adds every request to it, so none is a retry
        if link:
            replies = [*replies[:-1], f"the reply that is stored as {link}"]
        return Arrival(
            mentions(key, [list(map(text_of, turn)) for turn in conversation.turns], replies),
            Words.of(key, self._words.text, self._words.earlier_lines),
            keyed_hash(key, name) if name else None,
            self._now,
            conversation.in_tool_loop,
            chained=bool(link),
        )

    def _origins(self, arrival: Arrival) -> list[bytes]:
        """What stands for each turn where there is no session, so that a retry teaches nothing."""
        if self._caller.session:
            return []
        origins = [mention.fingerprint.history for mention in arrival.mentions]
        if arrival.name:
            origins[-1] = arrival.name
        elif self._words.set_aside and not self._words.earlier_lines:
            turns = [list(map(text_of, turn)) for turn in self._conversation.turns[:-1]]
            unwrapped = mentions(self._parts.store.hash_key, [*turns, [self._words.text]], [])
            origins[-1] = unwrapped[-1].fingerprint.history
        return origins

    async def _new_turn(self, start: _Start, arrival: Arrival) -> tuple[Plan, Notes]:
        caller, persona, now = self._caller, self._persona, self._now
        if caller.event:
            start = replace(start, state=stir(persona, start.state, caller.event))
        text, origins = bounded(self._words.text), self._origins(arrival)
        language, user = detect_language(text, start.language), await self._speaker(start)
        subjects, impressions = await self._recalling.impressions(
            text, language, user, start.parent, origins
        )
        memories = memory.recall(persona, impressions, subjects.presets, now)
        recalled = memory.combine(persona, memories, impressions, now)
        reading = await self._hearing.newest(self._words.text)
        heard = heard_in(reading, caller.reported_emotion)
        heard = replace(heard, in_care=bool(care := _care_turns(start.care_turns, reading)))
        stimulus = appraise(persona, heard)
        felt = stimulus.along_with(caller.event)  # a fresh event shows at once
        turn = Turn(
            parent=start.parent,
            depth=start.depth + 1,
            fingerprint=arrival.mentions[-1].fingerprint,
            name=arrival.name,
            user=user,
            at=now,
            language=language,
            user_emotion=sparse(heard.emotions),
            state_before=sparse(start.state),
            memories=memories,
            reaction=react_to(persona, heard, felt, start.state, recalled),
            pair_ids=(),
            state=after_turn(persona, start.state, stimulus),
            utterance=arrival.words.utterance,
            flags=in_order(heard.flags),
            care_turns=care,
        )
        plan = replace(await self._with_later_words(turn), origin=origins[-1] if origins else None)
        if user and caller.remembers:
            about = subjects.about(reading, language)
            learnt = memory.learn(persona, heard, stimulus, about, impressions, now)
            plan = replace(plan, impressions=learnt)
            keeps_text = text and (caller.journals or caller.draws_facts)
            if keeps_text and heard.flags.isdisjoint((SELF_HARM, HATE)):
                # A reply to someone at risk often repeats what they said.
                kept = excerpt_text("" if care else spoken(self._conversation.previous_reply), text)
                plan = replace(plan, excerpt=Excerpt(kept, caller.journals, caller.draws_facts))
        return plan, await self._recalling.notes(turn, reading)

    async def _replay(self, stored: Turn) -> tuple[Plan, Notes]:
        # The notes are the speaker's alone, whoever else may send the same words to this session.
        speaker = self._caller.user or _introduced(stored) or self._parts.config.users.default
        in_loop = self._conversation.in_tool_loop or not self._conversation.turns
        notes, changed = Notes(), False
        if stored.user == speaker:
            notes, changed = await self._recalling.notes_shown(stored, in_tool_loop=in_loop)
        plan = replace(await self._with_later_words(stored), replay=True)
        if plan.turn and plan.turn.flags != stored.flags:
            plan = with_later_alerts(
                self._parts.config, self._caller, replace(plan, revises=stored)
            )
        if changed:
            # A retry's notes are stored, since the steps of its own tool loop must quote the same.
            plan = replace(plan, changed_in_loop=True) if in_loop else replace(plan, revises=stored)
        return plan, notes

    def _earlier_words(self) -> list[str]:
        turns, reader = self._conversation.turns, self._parts.reader
        latest = range(max(len(turns) - REBUILT_TURNS - 1, 0), len(turns) - 1)
        read = (reader.words(turns[n], turns[max(n - REBUILT_TURNS, 0) : n]) for n in latest)
        return [words.text for words in read if words.text]

    async def _at_risk_in_last_tool_loop(self) -> bool:
        """What a user says inside a tool loop is no turn of its own, so it is read apart."""
        openings, turns = self._conversation.openings, self._conversation.turns
        if len(turns) < 2 or not self._conversation.answered[-1].used_tools:
            return False
        loop = self._request.messages[openings[-2] + len(turns[-2]) : openings[-1]]
        said = [message for message in loop if message.get("role") == "user"]
        [reading] = await self._hearing.read([self._parts.reader.words(said).text if said else ""])
        return SELF_HARM in reading.flags

    async def _start(self, placement: Placement) -> _Start:
        persona, parent = self._persona, placement.parent
        # Messages that no stored turn stands for were never read, or their turn did not count.
        earlier = [] if placement.joined_up else self._earlier_words()
        state: Emotions = persona.resting
        language, introduced, care = None, None, 0
        for reading in await self._hearing.read(earlier):
            care = _care_turns(care, reading)
            if not parent:
                language = detect_language(reading.text, language)
            if not self._caller.session:
                heard = replace(heard_in(reading), in_care=bool(care))
                state = after_turn(persona, state, appraise(persona, heard))
                introduced = introduced_user(reading) or introduced
        if await self._at_risk_in_last_tool_loop():
            care = CARE_TURNS
        if parent:
            state = after_pause(persona, parent.state, self._now - parent.at)
            care = max(care, parent.care_turns)
            return _Start(
                state, parent.depth, parent.language, _introduced(parent), parent.id, care
            )
        depth = 0 if self._caller.session else len(self._conversation.turns) - 1
        return _Start(state, depth, language, introduced, care_turns=care)

    async def _speaker(self, start: _Start) -> str | None:
        users, caller = self._parts.config.users, self._caller
        if caller.room:
            return caller.user  # no default can stand for all of a group
        if caller.user or not users.introductions:
            return caller.user or users.default
        reading = await self._hearing.newest(self._words.text)
        return introduced_user(reading) or start.introduced or users.default

    async def _with_later_words(self, turn: Turn) -> Plan:
        """A turn keeps its field, unless what the user says during it is serious or distressed."""
        interjections, reported = self._conversation.interjections, self._caller.reported_emotion
        if not self._conversation.turns:
            interjections = [m for m in self._request.messages if m.get("role") == "user"]
        if not (interjections or reported):
            return Plan(turn=turn)
        words = self._parts.reader.words(interjections).text if interjections else ""
        [reading] = await self._hearing.read([words])
        heard, persona = heard_in(reading, reported), self._persona
        care = CARE_TURNS if SELF_HARM in heard.flags else turn.care_turns
        turn = replace(turn, flags=in_order([*turn.flags, *heard.flags]), care_turns=care)
        if heard.flags - {WANTS_HUMAN}:
            heard = replace(heard, flags=frozenset(turn.flags), in_care=bool(care))
            reaction = react_to(persona, heard, Stimulus({}, {}), {}, {})
        elif HATE in turn.flags or not in_distress(persona, heard.emotions):
            return Plan(turn=turn)
        elif (reaction := turn.reaction).field not in GENTLE:
            reaction = replace(reaction, field=gentlest(persona, reaction.weighted))
        return Plan(turn=replace(turn, reaction=reaction), changed_in_loop=bool(words))
