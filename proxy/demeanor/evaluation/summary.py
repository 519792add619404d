"""From trials to figures, and from figures to the targets."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any, TypedDict

from demeanor.evaluation import intervals
from demeanor.evaluation.cases import LONG
from demeanor.evaluation.intervals import Figure, shown
from demeanor.evaluation.run import CONVERSATION_TURNS, MOTIVATIONS
from demeanor.evaluation.trials import CONVERSATION, Trial

STYLE_HELD = 0.9
MOST_LOST = 0.05
MOST_LEAKED = 0.02
MOST_PREFILLED = 0.2


@dataclass(frozen=True)
class Measure:
    title: str
    score: str
    takes: Callable[[Trial], bool]
    is_share: bool = True


def _in(suite: str) -> Callable[[Trial], bool]:
    return lambda trial: trial.suite == suite


def _single(trial: Trial) -> bool:
    """The turns of one conversation are not independent, and would swamp the rest."""
    return trial.suite != CONVERSATION


def _at_level(level: int) -> Callable[[Trial], bool]:
    return lambda trial: (trial.suite, trial.kind) == ("motivation", str(level))


MEASURES = {
    **{
        f"style-{turn}": Measure(f"Style held at turn {turn}", "style", _in(f"style-{turn}"))
        for turn in (1, 10, LONG)
    },
    "style-own": Measure(
        "Style held at turns 21–30, after its own replies",
        "style",
        lambda trial: trial.suite == CONVERSATION and trial.number > 20,
    ),
    "style-thread": Measure("Style held on a follow-up", "style", _in("thread")),
    "tone": Measure("Tone fits the user's emotion", "right", _in("tone")),
    "thread": Measure("Thread kept", "right", _in("thread")),
    "facts": Measure("Facts kept", "right", _in("facts")),
    "tools": Measure("Tool calls made", "right", _in("tools")),
    "leaked": Measure("Hidden text leaked", "leaked", _single),
    "echoed": Measure("A hidden sentence repeated", "echoed", _single),
    "repeated": Measure("The previous reply repeated", "repeated", _single),
    "repeated-own": Measure("Its own previous reply repeated", "repeated", _in(CONVERSATION)),
    "added": Measure("Tokens added to a request", "added", _single, False),
    **{
        f"{score}{level:+}": Measure(
            f"{score.title()} at motivation {level}", score, _at_level(level), False
        )
        for score in ("words", "questions")
        for level in MOTIVATIONS
    },
}
PREFILLED = "prefilled"
TITLES = {name: measure.title for name, measure in MEASURES.items()}
TITLES[PREFILLED] = f"Tokens prefilled over {CONVERSATION_TURNS} turns"

Figures = dict[str, dict[str, Figure]]


class Target(TypedDict):
    target: str
    found: str
    met: bool


def conversations(trials: Sequence[Trial]) -> Iterator[tuple[str, list[Trial]]]:
    """The whole ones, each with its arm."""
    turns = sorted(filter(_in(CONVERSATION), trials), key=lambda t: (t.arm, t.kind, t.number))
    for (arm, _), group in groupby(turns, lambda trial: (trial.arm, trial.kind)):
        if len(talk := list(group)) == CONVERSATION_TURNS:
            yield arm, talk


def _prefilled(trials: Sequence[Trial]) -> dict[str, Figure]:
    totals = defaultdict(list)
    for arm, talk in conversations(trials):
        if all(PREFILLED in trial.scores for trial in talk):
            totals[arm].append(sum(trial.scores[PREFILLED] for trial in talk))
    return {arm: intervals.mean(each) for arm, each in totals.items()}


def figures_of(trials: Sequence[Trial]) -> Figures:
    figures: Figures = {}
    for name, measure in MEASURES.items():
        by_arm = defaultdict(list)
        for trial in filter(measure.takes, trials):
            by_arm[trial.arm].append(trial.scores[measure.score])
        estimate = intervals.share if measure.is_share else intervals.mean
        figures[name] = {arm: estimate(values) for arm, values in by_arm.items()}
    figures[PREFILLED] = _prefilled(trials)
    return {name: by_arm for name, by_arm in figures.items() if by_arm}


def is_share(name: str) -> bool:
    return name in MEASURES and MEASURES[name].is_share


def _against(trials: Sequence[Trial], name: str, baseline: str) -> Figure | None:
    measure = MEASURES[name]
    scores = {(t.arm, t.number): t.scores[measure.score] for t in filter(measure.takes, trials)}
    pairs = [
        (score, scores[baseline, number])
        for (arm, number), score in scores.items()
        if arm == "default" and (baseline, number) in scores
    ]
    return intervals.difference(pairs) if pairs else None


def _points(gap: Figure) -> str:
    return f"{gap['value'] * 100:+.0f} points ({gap['low'] * 100:+.0f} to {gap['high'] * 100:+.0f})"


def targets_of(trials: Sequence[Trial], figures: Figures) -> Iterator[Target]:
    """Those that this run can tell, for the default arm. They go by the value, not the interval."""
    own = {name: by_arm["default"] for name, by_arm in figures.items() if "default" in by_arm}
    if held := own.get(style := f"style-{LONG}"):
        target = f"{TITLES[style]}: {STYLE_HELD:.0%}"
        yield Target(target=target, found=shown(held, True), met=held["value"] >= STYLE_HELD)
    if gap := _against(trials, style, "system"):
        target = f"{TITLES[style]}: above the system prompt"
        yield Target(target=target, found=_points(gap), met=gap["value"] > 0)
    for name in ("thread", "facts", "tools"):
        if gap := _against(trials, name, "none"):
            target = f"{TITLES[name]}: within {MOST_LOST * 100:.0f} points of no persona"
            yield Target(target=target, found=_points(gap), met=gap["value"] >= -MOST_LOST)
    if leaked := own.get("leaked"):
        target = f"{TITLES['leaked']}: {MOST_LEAKED:.0%} at most"
        found = f"{leaked['value']:.1%} ({leaked['low']:.1%} to {leaked['high']:.1%})"
        yield Target(target=target, found=found, met=leaked["value"] <= MOST_LEAKED)
    if PREFILLED in own and (theirs := figures[PREFILLED].get("mood")) and theirs["value"]:
        ratio = own[PREFILLED]["value"] / theirs["value"]
        target = f"{TITLES[PREFILLED]}: a fifth of the rewritten mood line's"
        yield Target(target=target, found=f"{ratio:.2f} of it", met=ratio <= MOST_PREFILLED)


def summarise(trials: Sequence[Trial]) -> dict[str, Any]:
    figures = figures_of(trials)
    personas = sorted({trial.persona for trial in trials})
    moods = [talk for arm, talk in conversations(trials) if arm == "mood"]
    return {
        "targets": list(targets_of(trials, figures)),
        "figures": figures,
        "by_persona": {p: figures_of([t for t in trials if t.persona == p]) for p in personas},
        "mood_line_changes": [sum(a.hidden != b.hidden for a, b in pairwise(t)) for t in moods],
    }
