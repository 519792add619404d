"""The highest eligible act wins. Each rule gives a decision, or None if it does not apply."""

import math
from collections.abc import Callable, Sequence
from typing import get_args

from demeanor.affect.emotions import Emotions, total
from demeanor.rooms import briefs
from demeanor.rooms.posts import NOBODY, Post, attributed, unheard
from demeanor.rooms.room import Act, Decision, Entry, Member, Room, member_key
from demeanor.rooms.settings import RoomSettings

SPOKEN: tuple[Act, ...] = tuple(act for act in get_args(Act) if act != "silent")
UNPROMPTED = tuple(act for act in SPOKEN if act != "reply")
# A retry comes within this many messages, if at all.
BRIEFS_KEPT = 12


def heat_of(emotions: Emotions) -> float:
    """Disapproval alone is ordinary debate."""
    hot = total(emotions, ("anger", "annoyance", "disgust")) + total(emotions, ["disapproval"]) / 3
    return round(min(hot, 1.0), 2)


def _summarize(room: Room, settings: RoomSettings) -> Decision | None:
    since, people = room.since("summarize"), len(room.members)
    if since < settings.summary_after_p * people:
        return None
    heard = sum(room.activity(name, since).words >= settings.summary_words for name in room.members)
    if heard < max(2, math.ceil(settings.summary_people * people)):
        return None
    return Decision(act="summarize", brief=briefs.summarize(room))


def _is_left_out(room: Room, name: str, settings: RoomSettings) -> bool:
    member, people = room.members[name], len(room.members)
    present = room.count - member.joined
    cool_down = settings.encourage_cool_down_p * people
    cool_down += settings.encourage_cool_down_growth * member.encouraged
    if (
        present < settings.encourage_warm_up_p * people
        or (member.encouraged and room.count - member.encouraged_at < cool_down)
        or room.activity(name, settings.short_window).messages
    ):
        return False
    theirs, window = room.activity(name, present), room.recent(present)
    share = settings.encourage_below / people
    few = theirs.messages < share * len(window)
    return few and theirs.words < share * sum(entry.words for entry in window)


def _encourage(room: Room, settings: RoomSettings) -> Decision | None:
    if not (quiet := [name for name in room.members if _is_left_out(room, name, settings)]):
        return None
    name = min(quiet, key=lambda n: (room.members[n].encouraged, room.members[n].messages))
    return Decision(act="encourage", addressee=name, brief=briefs.encourage(room, name))


def _transition(room: Room, settings: RoomSettings) -> Decision | None:
    people = len(room.members)
    cooling = "transition" in room.last
    wait = settings.transition_cool_down_p if cooling else settings.transition_warm_up_p
    live = [sub_topic for sub_topic in room.sub_topics if sub_topic.live]
    ahead = [s for s in room.sub_topics if not s.live and s.status != "well_discussed"]
    if room.since("transition") < wait * people or not (live and ahead):
        return None
    current = max(live, key=lambda sub_topic: len(sub_topic.discussing))
    if not (
        current.status == "well_discussed"
        or len(current.views) < settings.transition_below * people
        or len(current.discussing) < settings.transition_below * len(current.views)
    ):
        return None
    following = min(ahead, key=lambda sub_topic: sub_topic.status != "not_discussed")
    return Decision(act="transition", brief=briefs.transition(current, following))


def _resolve(room: Room, settings: RoomSettings) -> Decision | None:
    lately = room.recent(min(settings.short_window, room.since("resolve")))
    heated = [entry.speaker for entry in lately if entry.heat >= settings.heated_from]
    # One rude member is not a quarrel.
    if room.stalled_disagreement or (
        len(heated) >= settings.heated_messages and len(set(heated)) > 1
    ):
        return Decision(act="resolve", brief=briefs.resolve(room))
    return None


def _chime_in(room: Room, settings: RoomSettings) -> Decision | None:
    silent = room.since(*SPOKEN)
    silence = silent / (silent + settings.silence_half)
    if (silence + (room.stuck or bool(room.unanswered))) / 2 <= settings.chime_in_above:
        return None
    return Decision(act="chime_in", addressee=room.unanswered, brief=briefs.chime_in(room))


_RULES: Sequence[Callable[[Room, RoomSettings], Decision | None]] = (
    _summarize,
    _encourage,
    _transition,
    _resolve,
    _chime_in,
)


def _unprompted(room: Room, settings: RoomSettings) -> Decision:
    if room.since(*UNPROMPTED) < settings.spacing or not room.members:
        return Decision()
    return next(filter(None, (rule(room, settings) for rule in _RULES)), Decision())


def _count(room: Room, post: Post, settings: RoomSettings) -> Entry:
    room.count += 1
    entry = Entry(number=room.count, digest=post.digest, speaker=post.speaker, words=post.words)
    room.log = [*room.log, entry][-settings.long_window :]
    newcomer = Member(name=post.name, joined=room.count - 1)
    member = room.members.setdefault(post.speaker, newcomer)
    member.messages += 1
    if post.user and member_key(post.name) not in (member_key(member.name), NOBODY):
        member.name = post.name
    present = {entry.speaker for entry in room.log}
    for name in [n for n, member in room.members.items() if not (member.listed or n in present)]:
        room.dismiss(name)
    for old in room.log[:-BRIEFS_KEPT][-1:]:
        for decision in old.decisions.values():
            decision.brief = ""
    return entry


def _take(room: Room, decision: Decision) -> None:
    if decision.act == "silent":
        return
    room.last[decision.act] = room.count
    if decision.act in ("resolve", "chime_in"):
        room.settle()
    elif decision.act == "reply" and decision.addressee == room.unanswered:
        room.unanswered = None
    if decision.act == "encourage" and decision.addressee:
        member = room.members[decision.addressee]
        member.encouraged, member.encouraged_at = member.encouraged + 1, room.count


def hear(
    room: Room,
    persona: str,
    posts: Sequence[Post],
    name: str | None,
    heat: float,
    interests: list[str],
    settings: RoomSettings,
    *,
    at_risk: bool = False,
) -> tuple[int, Decision]:
    """Bring the room up to date, and give the last post's number and the persona's decision.

    `name` is the client's own for that post; `heat`, `interests` and `at_risk`, a self-harm flag,
    are what was read in it.
    """
    if persona not in room.personas:
        room.personas.append(persona)
        room.dismiss(persona)
    if member_key(posts[-1].name) in room.personas:
        # What a persona said is not a member's message, and two of them must not talk in circles.
        return 0, Decision()
    posts = attributed([p for p in posts if member_key(p.name) not in room.personas], room)
    last = posts[-1]
    new, entry = unheard(posts, name, room.log)
    counted = [_count(room, post, settings) for post in new]
    if entry is None:
        entry = counted[-1]
        entry.name, entry.interests = name, interests
        entry.heat = 0 if any(map(last.mentions, room.personas)) else heat

    newest = entry.number == room.count
    if decision := entry.decisions.get(persona):
        # The moment for an unprompted act passes.
        if not decision.unprompted or decision.brief:
            return entry.number, decision
        return entry.number, Decision()
    # In a history that the room is only now joining, older mentions have had their day.
    missed = new if len(new) < len(posts) else []
    if at_risk:
        room.care_at, entry.at_risk = max(room.care_at, entry.number), True
    if at_risk and all(other.act != "reply" for other in entry.decisions.values()):
        # Somebody must answer, but not every persona at once.
        decision = Decision(act="reply", addressee=last.speaker)
    elif caller := next((post for post in (last, *missed[::-1]) if post.mentions(persona)), None):
        decision = Decision(act="reply", addressee=caller.speaker)
    elif newest and not any(map(last.mentions, room.personas)):
        decision = _unprompted(room, settings)
    else:
        decision = Decision()
    entry.decisions[persona] = decision
    _take(room, decision)
    return entry.number, decision


def claim_analysis(room: Room, settings: RoomSettings) -> bool:
    """Claim the room's next analysis if it is due. Only one caller gets True."""
    if room.analysis_begun is None and (room.topic or room.agenda):
        due = True
    else:
        due = room.count - (room.analysis_begun or 0) >= settings.analyse_every
    if due:
        room.analysis_begun = room.count
    return due
