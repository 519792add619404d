"""Decide which alert rules fire on a turn. A rule fires once in each episode.

Every turn carries all that the next one needs, so no history is read and replicas agree.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from demeanor.affect.emotions import Emotions, total
from demeanor.affect.flags import CARE_TURNS, SELF_HARM
from demeanor.affect.mood import mood_of
from demeanor.turns.alert_rules import Condition

# A pause of this many seconds ends every episode.
LONG_PAUSE = 86400
# A mood has to fall below this valence to count, and its episode lasts while it stays there.
LOW_MOOD = -0.1
MOOD_TURNS = 3
KEPT_FIRINGS = 8


class Episode(NamedTuple):
    # The numbers of the first and the latest turn that met the condition, and how many did.
    first: int
    last: int
    turns: int
    announced: bool


class Firing(NamedTuple):
    rule: str
    # The numbers of the turn that began the episode and of the turn that fired.
    first: int
    last: int


class AlertState(BaseModel):
    model_config = ConfigDict(frozen=True)

    # The rules that fired on this very turn.
    fired: tuple[str, ...] = ()
    # These two follow the turn's own branch.
    episodes: dict[str, Episode] = {}
    valences: tuple[float, ...] = ()
    # The session's latest firings on any branch, by which an edit is known not to fire again.
    firings: tuple[Firing, ...] = ()

    def has_announced(self, rule: str, episode: Episode) -> bool:
        return any(
            firing.rule == rule and firing.first <= episode.last and episode.first <= firing.last
            for firing in self.firings
        )


NO_ALERTS = AlertState()


class Message(NamedTuple):
    turn: int
    # Empty if it could not be read.
    emotions: Emotions
    flags: Collection[str]


def _is_met(when: Condition, message: Message, before: AlertState, under_way: bool) -> bool:
    if when.flag:
        return when.flag in message.flags
    if not when.mood_drop:
        return total(message.emotions, set(when.emotion)) > when.above
    valence = mood_of(message.emotions).valence
    best = max(before.valences[-(when.turns or MOOD_TURNS) :], default=valence)
    return valence < LOW_MOOD and (under_way or best - valence >= when.mood_drop)


def _episode(rule: str, when: Condition, message: Message, before: AlertState) -> Episode | None:
    episode = before.episodes.get(rule)
    if not (message.emotions or when.flag):
        return episode  # an unread message neither adds to it nor ends it
    if _is_met(when, message, before, episode is not None):
        episode = episode or Episode(message.turn, message.turn, 0, announced=False)
        return episode._replace(last=message.turn, turns=episode.turns + 1)
    in_care = episode and when.flag == SELF_HARM and message.turn - episode.last < CARE_TURNS
    return episode if in_care else None


def after_message(
    rules: Mapping[str, Condition], message: Message, parent: AlertState, head: AlertState
) -> AlertState:
    """`parent` is of the turn that this one follows, and `head` of the session's newest turn.

    They differ when the message is an edit.
    """
    # An edit from before an episode began takes all of that episode back.
    firings = [firing for firing in head.firings if firing.first <= message.turn]
    fired, episodes = [], {}
    for rule, when in rules.items():
        if not (episode := _episode(rule, when, message, parent)):
            continue
        needed = when.turns if when.emotion and when.turns else 1
        if episode.turns >= needed and not episode.announced:
            episode = episode._replace(announced=True)
            if not head.has_announced(rule, episode):
                fired.append(rule)
                firings.append(Firing(rule, episode.first, message.turn))
        episodes[rule] = episode
    reach = [when.turns or MOOD_TURNS for when in rules.values() if when.mood_drop]
    valences = parent.valences
    if reach and message.emotions:
        valences = (*valences, mood_of(message.emotions).valence)[-max(reach) :]
    return AlertState(
        fired=tuple(fired),
        episodes=episodes,
        valences=valences,
        firings=tuple(firings[-KEPT_FIRINGS * len(rules) :]),
    )
