"""Count one message in a room, and hand the pipeline the decision: speak or not, and to whom."""

import time
from dataclasses import dataclass, replace

from demeanor.affect.emotions import Emotions
from demeanor.affect.flags import CARE_TURNS, HATE, LOSS, SELF_HARM
from demeanor.affect.reaction import CARE, Reaction, gentlest, in_distress, react
from demeanor.affect.state import Stimulus, after_pause
from demeanor.block.style import Pair
from demeanor.classifier.model import Reading
from demeanor.dialects import ChatRequest
from demeanor.engine.analyst import Analyst
from demeanor.engine.hearing import Hearing
from demeanor.engine.subjects import Subjects
from demeanor.plan import Caller
from demeanor.rooms import briefs, policy
from demeanor.rooms.posts import Post, attributed, read_posts
from demeanor.rooms.room import Act, Decision, Room, member_key
from demeanor.store.keys import RoomKey
from demeanor.text.conversation import Conversation
from demeanor.text.language import detect_language
from demeanor.text.reader import UserWords
from demeanor.turns.fingerprints import keyed_hash
from demeanor.turns.lineage import Turn


@dataclass(frozen=True, slots=True)
class RoomDecision:
    act: Act
    # The message's number in the room, or 0 if it is a persona's own and so not counted.
    number: int
    # The caller with the speaker's own session, and a request that holds their message alone.
    speaker: Caller
    request: ChatRequest
    words: UserWords
    # The addressee's name as it is shown, and as the room files it.
    addressee: str | None
    addressee_key: str | None
    addresses_speaker: bool
    brief: Pair
    language: str | None
    # Some member's recent message was flagged for self-harm.
    in_care: bool
    # The erasure mark from before the message was read.
    mark: int


class RoomMessage:
    """In a preview nothing is changed, and `analyst` is None."""

    def __init__(
        self, hearing: Hearing, analyst: Analyst | None, caller: Caller, request: ChatRequest
    ) -> None:
        self._hearing, self._analyst, self._caller = hearing, analyst, caller
        self._request, self._parts = request, hearing.parts
        self._key = RoomKey(caller.tenant, caller.room or "")
        self._posts = read_posts(self._parts.store.hash_key, request.messages, caller.user)
        self._last: Post = self._posts[-1]

    @property
    def act_without_room(self) -> Act:
        """When the room cannot be read, the persona must not become one that answers everything."""
        return "reply" if self._last.mentions(self._caller.character.name) else "silent"

    async def decide(self, *, preview: bool) -> RoomDecision:
        message = [{"role": "user", "content": self._last.text}]
        words = self._parts.reader.words(message)
        self._hearing.begin(words.text)
        mark = await self._hearing.wait("store", self._parts.store.tombstones.mark())
        reading = await self._hearing.newest(words.text)
        room, number, decision = await self._count(reading, mark, preview)
        member = room.members.get(decision.addressee or "")
        addressee = member.name if member else None
        brief = decision.brief or briefs.reply(addressee or self._last.name)
        return RoomDecision(
            decision.act,
            number,
            self._speaker(number, decision),
            replace(self._request, conversation=Conversation([0], [message])),
            words,
            addressee,
            decision.addressee,
            decision.addressee == self._last.speaker,
            briefs.as_pair(decision.act, brief),
            room.language,
            in_care=bool(room.care_at) and room.count - room.care_at < CARE_TURNS,
            mark=mark,
        )

    async def _count(
        self, reading: Reading, mark: int, preview: bool
    ) -> tuple[Room, int, Decision]:
        caller, key, store, analyst = self._caller, self._key, self._parts.store, self._analyst
        settings, persona = self._parts.config.rooms, caller.character.name
        name = keyed_hash(store.hash_key, caller.turn_name).hex() if caller.turn_name else None
        heat, language = policy.heat_of(reading.emotions), detect_language(reading.text, None)
        learns = caller.remembers and not reading.flags
        interests = Subjects().about(reading, language) if learns else []
        at_risk, may_analyse = SELF_HARM in reading.flags, bool(analyst and analyst.is_free(key))

        def hear(room: Room) -> tuple[Room, int, Decision, bool]:
            before, [self._last] = room.count, attributed(self._posts[-1:], room)
            heard = policy.hear(
                room, persona, self._posts, name, heat, interests, settings, at_risk=at_risk
            )
            if room.count > before:
                room.language = detect_language(reading.text, room.language)
            return room, *heard, may_analyse and policy.claim_analysis(room, settings)

        wait = self._hearing.wait
        if preview:
            room = await wait("store", store.rooms.get(key)) or Room()
            if self._last.speaker not in room.members:
                room.refile(member_key(self._last.name), self._last.speaker)
            return hear(room)[:3]
        guard = store.tombstones.guard(
            mark, caller.key._replace(session=None), caller.user, key.name
        )
        counting = store.rooms.hear(key, guard, caller.user, self._last.name, hear)
        if not (counted := await wait("store", counting)):
            return hear(Room())[:3]  # erased meanwhile, so it is answered but not kept
        room, number, decision, due = counted
        if analyst and number:
            analyst.overhear(key, room, number, self._last)
        if analyst and due:
            analyst.begin(key, room, self._posts, self._request.messages)
        return room, number, decision

    def _speaker(self, number: int, decision: Decision) -> Caller:
        """Each member has a session of their own with the persona. Memory learns only from what is
        said to it, and the journal's private notes are not for a group to hear."""
        caller, last = self._caller, self._last
        addressed = decision.act == "reply" and decision.addressee == last.speaker
        return replace(
            caller,
            session=self._key.session_of(last.speaker),
            turn_name=f"{number} {last.digest}",
            remembers=caller.remembers and addressed and bool(caller.user),
            journals=False,
        )

    async def toward_addressee(self, decision: RoomDecision, turn: Turn) -> Turn:
        """The turn as it is shown to whoever is addressed, who need not be the last speaker."""
        turn = replace(turn, language=decision.language or turn.language)
        if turn.care_turns or HATE in turn.flags or LOSS in turn.flags:
            return turn
        if decision.in_care:
            return replace(turn, reaction=CARE)
        if decision.addresses_speaker:
            return turn
        return replace(turn, reaction=await self._feeling_toward(decision, turn))

    async def _feeling_toward(self, decision: RoomDecision, turn: Turn) -> Reaction:
        persona = self._caller.character.persona
        state: Emotions = persona.resting
        if decision.addressee_key:
            theirs = self._caller.key._replace(session=self._key.session_of(decision.addressee_key))
            if head := await self._hearing.wait("store", self._parts.store.sessions.head(theirs)):
                state = after_pause(persona, head.state, time.time() - head.at)
        reaction = react(persona, {}, Stimulus({}, {}), state, {})
        if decision.act == "resolve" or in_distress(persona, turn.user_emotion):
            return replace(reaction, field=gentlest(persona, {}), faint=False)
        return reaction
