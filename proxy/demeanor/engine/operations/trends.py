"""Turn the stored counts into shares over time, and compare the groups of an A/B test."""

import math
import time
from collections import Counter
from collections.abc import Mapping
from typing import Any

from demeanor.affect.flags import FLAGS
from demeanor.errors import ApiError
from demeanor.store.totals import DAY, HOUR
from demeanor.turns.holdout import HOLDOUT, TREATED, difference, interval

MAX_STEPS = 750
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


def _under(counts: Mapping[str, int], prefix: str) -> Counter[str]:
    inside = f"{prefix}/"
    return Counter({k[len(inside) :]: n for k, n in counts.items() if k.startswith(inside)})


def figures(counts: Counter[str]) -> dict[str, Any]:
    upset, calm, unread = (counts[f"turns/{name}"] for name in ("upset", "calm", "unread"))
    shown = counts["replies/shown"]
    return {
        "sessions": counts["sessions"],
        "turns": upset + calm + unread,
        "unread_turns": unread,
        "upset_turns": _share(upset, upset + calm),
        **{name: _share(counts[name], counts[of]) for name, of in _OUTCOMES.items()},
        "shown": _share(shown, shown + counts["replies/missed"]),
        "flags": {flag: counts[f"flag/{flag}"] for flag in FLAGS},
        "alerts": dict(_under(counts, "alert").most_common()),
        "emotions": dict(_under(counts, "emotion").most_common()),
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


def experiments(counts: Counter[str]) -> list[dict[str, Any]]:
    """One for each persona: pooling personas with different shares would bias the comparison."""
    held, treated = _under(counts, HOLDOUT), _under(counts, TREATED)
    found = []
    for persona in sorted({name.partition("/")[0] for name in held + treated}):
        without, with_block = _under(held, persona), _under(treated, persona)
        found.append(
            {
                "persona": persona,
                HOLDOUT: _group(without),
                TREATED: _group(with_block),
                "difference": {name: _difference(with_block, without, name) for name in _OUTCOMES},
            }
        )
    return found
