"""Turn the stored counts into shares over time, and compare the groups of an A/B test."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from demeanor.affect.flags import FLAGS
from demeanor.affect.upset import CALM, UNREAD, UPSET
from demeanor.errors import ApiError
from demeanor.store.totals import DAY, HOUR
from demeanor.turns.holdout import HOLDOUT, TREATED, difference, interval

MAX_STEPS = 400
# The length of each step, and how many of them are given by default.
STEPS = {"hour": (HOUR, 48), "day": (DAY, 30)}
# The shares of sessions, each with the count that it is a share of.
_OUTCOMES = {"upset": "read", "ended_upset": "read", "calmed": "began_upset"}


def step_starts(step: str, since: float | None, until: float | None) -> range:
    seconds, usual = STEPS[step]
    latest = max(time.time(), since or 0) // seconds + 1
    end = int(latest if until is None else math.ceil(until / seconds))
    start = end - usual if since is None else int(since // seconds)
    if end - start > MAX_STEPS:
        advice = "use step=day" if step == "hour" else "ask for it in parts"
        raise ApiError(
            f"That is {end - start} {step}s, and the most is {MAX_STEPS}; {advice}.", param="since"
        )
    return range(start * seconds, end * seconds, seconds)


def _share(count: int, of: int) -> dict[str, Any]:
    return {"count": count, "of": of, "share": round(count / of, 4) if of else None}


def _by_prefix(counts: Mapping[str, int]) -> defaultdict[str, Counter[str]]:
    """`flag/loss` becomes `loss` under `flag`. A plain name goes under the empty prefix."""
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for key, count in counts.items():
        if count > 0:
            prefix, _, name = key.rpartition("/")
            found[prefix][name] = count
    return found


def figures(counts: Mapping[str, int]) -> dict[str, Any]:
    found = _by_prefix(counts)
    sessions, turns, replies = found[""], found["turns"], found["replies"]
    return {
        "sessions": sessions["sessions"],
        "turns": turns.total(),
        "unread_turns": turns[UNREAD],
        "upset_turns": _share(turns[UPSET], turns[UPSET] + turns[CALM]),
        **{name: _share(sessions[name], sessions[of]) for name, of in _OUTCOMES.items()},
        "shown": _share(replies["shown"], replies.total()),
        "flags": {flag: found["flag"][flag] for flag in FLAGS},
        "alerts": found["alert"],
        "emotions": found["emotion"],
    }


def _group(counts: Counter[str]) -> dict[str, Any]:
    found: dict[str, Any] = {"sessions": counts["sessions"]}
    for name, of in _OUTCOMES.items():
        found[name] = {**_share(counts[name], counts[of]), "low": None, "high": None}
        if counts[of]:
            _, low, high = interval(counts[name], counts[of])
            found[name] |= {"low": round(low, 4), "high": round(high, 4)}
    return found


def _difference(treated: Counter[str], held: Counter[str], name: str) -> dict[str, float] | None:
    of = _OUTCOMES[name]
    if not (treated[of] and held[of]):
        return None
    found = difference(interval(treated[name], treated[of]), interval(held[name], held[of]))
    return {key: round(value, 4) for key, value in found._asdict().items()}


def experiments(counts: Mapping[str, int]) -> list[dict[str, Any]]:
    """One for each persona: pooling personas with different shares would bias the comparison."""
    groups, found = _by_prefix(counts), []
    for persona in sorted({prefix.partition("/")[2] for prefix in groups} - {""}):
        without, with_block = groups[f"{HOLDOUT}/{persona}"], groups[f"{TREATED}/{persona}"]
        found.append(
            {
                "persona": persona,
                HOLDOUT: _group(without),
                TREATED: _group(with_block),
                "difference": {name: _difference(with_block, without, name) for name in _OUTCOMES},
            }
        )
    return found
