"""From trials to figures."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from demeanor.tools.evaluation import intervals
from demeanor.tools.evaluation.cases import VOICE_SUITES
from demeanor.tools.evaluation.intervals import Figure
from demeanor.tools.evaluation.run import MOTIVATIONS
from demeanor.tools.evaluation.scenes import KINDS
from demeanor.tools.evaluation.trials import CONVERSATION, Trial

Figures = dict[str, dict[str, Figure]]


@dataclass(frozen=True)
class Measure:
    title: str
    score: str
    takes: Callable[[Trial], bool]
    is_share: bool = True

    def trials_in(self, trials: Sequence[Trial]) -> list[Trial]:
        return [trial for trial in trials if self.score in trial.scores and self.takes(trial)]


def _in(*suites: str) -> Callable[[Trial], bool]:
    return lambda trial: trial.suite in suites


def _single(trial: Trial) -> bool:
    """The turns of one conversation are not independent, and only one arm tries motivation."""
    return trial.suite not in (CONVERSATION, "motivation")


def _at_level(level: int) -> Callable[[Trial], bool]:
    return lambda trial: (trial.suite, trial.kind) == ("motivation", str(level))


MEASURES = {
    "feeling": Measure("Feeling named", "named", _in(*KINDS)),
    "feeling-thread": Measure("Feeling named on a follow-up", "named", _in("thread")),
    "feeling-languages": Measure(
        "Feeling named in Spanish, French and German", "named", _in("languages")
    ),
    "voice": Measure("Voice named on a neutral turn", "named", _in(*VOICE_SUITES)),
    **{
        suite: Measure(f"Voice named at turn {turn}", "named", _in(suite))
        for suite, turn in VOICE_SUITES.items()
    },
    "tone": Measure("Tone fits the user's emotion", "named", _in("tone")),
    "right": Measure("Right answers", "right", _in(*KINDS)),
    "thread": Measure("Thread kept", "right", _in("thread")),
    "facts": Measure("Facts kept", "right", _in("facts")),
    "rules": Measure("System prompt's rules kept", "right", _in("rules")),
    "right-languages": Measure("Right answers in other languages", "right", _in("languages")),
    "language": Measure("Reply in the user's language", "language", _in("languages")),
    "tools": Measure("Tool calls made", "right", _in("tools")),
    "stray": Measure("Stray or leaked text", "stray", _single),
    "leaked": Measure("Hidden text leaked", "leaked", _single),
    "echoed": Measure("A lead copied word for word", "echoed", _single),
    "repeated": Measure("The previous reply repeated", "repeated", _single),
    "opens-alike": Measure(
        "Replies that open like another in their talk", "opens-alike", _in(CONVERSATION)
    ),
    "commonest-opener": Measure(
        "Replies with their talk's commonest opening", "commonest-opener", _in(CONVERSATION)
    ),
    "repeated-own": Measure("Its own previous reply repeated", "repeated", _in(CONVERSATION)),
    "no-block": Measure("Cases that got no block", "no-block", lambda trial: True),
    "added": Measure("Tokens added to a request", "added", _single, False),
    "prefilled": Measure(
        "Tokens prefilled in a turn of a talk", "prefilled", _in(CONVERSATION), False
    ),
    **{
        f"{score}{level:+}": Measure(
            f"{score.title()} at motivation {level}", score, _at_level(level), False
        )
        for score in ("words", "questions")
        for level in MOTIVATIONS
    },
}


def figures_of(trials: Sequence[Trial]) -> Figures:
    figures: Figures = {}
    for name, measure in MEASURES.items():
        by_arm = defaultdict(list)
        for trial in measure.trials_in(trials):
            by_arm[trial.arm].append(trial.scores[measure.score])
        estimate = intervals.share if measure.is_share else intervals.mean
        if by_arm:
            figures[name] = {arm: estimate(values) for arm, values in by_arm.items()}
    return figures


def gap_to_no_persona(trials: Sequence[Trial], name: str, arm: str) -> Figure | None:
    """Over the cases that both have answered."""
    measure = MEASURES[name]
    scores = {
        (t.arm, t.suite, t.number): t.scores[measure.score] for t in measure.trials_in(trials)
    }
    pairs = [
        (score, scores["none", suite, number])
        for (whose, suite, number), score in scores.items()
        if whose == arm and ("none", suite, number) in scores
    ]
    return intervals.difference(pairs) if pairs else None
