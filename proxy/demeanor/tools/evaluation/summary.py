"""Sum up trials as figures: one for each measure and arm."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from demeanor.tools.evaluation import intervals
from demeanor.tools.evaluation.cases import VOICE_SUITES
from demeanor.tools.evaluation.intervals import Figure
from demeanor.tools.evaluation.run import MOTIVATIONS
from demeanor.tools.evaluation.scenes import KINDS
from demeanor.tools.evaluation.trials import CONVERSATION, Trial

# By measure, and then by arm.
Figures = dict[str, dict[str, Figure]]


@dataclass(frozen=True)
class Measure:
    title: str
    score: str
    # Whether a trial counts towards this measure.
    takes: Callable[[Trial], bool]
    is_share: bool = True

    def trials_in(self, trials: Sequence[Trial]) -> list[Trial]:
        return [trial for trial in trials if self.score in trial.scores and self.takes(trial)]


def _in_suites(*suites: str) -> Callable[[Trial], bool]:
    return lambda trial: trial.suite in suites


def _is_standalone(trial: Trial) -> bool:
    """Whether a trial counts towards the figures that pool several suites.

    The turns of one conversation are not independent, and only one arm runs the motivation suite.
    """
    return trial.suite not in (CONVERSATION, "motivation")


def _at_level(level: int) -> Callable[[Trial], bool]:
    return lambda trial: (trial.suite, trial.kind) == ("motivation", str(level))


MEASURES = {
    "feeling": Measure("Feeling named", "named", _in_suites(*KINDS)),
    "feeling-thread": Measure("Feeling named on a follow-up", "named", _in_suites("thread")),
    "feeling-languages": Measure(
        "Feeling named in Spanish, French and German", "named", _in_suites("languages")
    ),
    "voice": Measure("Voice named on a neutral turn", "named", _in_suites(*VOICE_SUITES)),
    **{
        suite: Measure(f"Voice named at turn {turn}", "named", _in_suites(suite))
        for suite, turn in VOICE_SUITES.items()
    },
    "tone": Measure("Tone fits the user's emotion", "named", _in_suites("tone")),
    "right": Measure("Right answers", "right", _in_suites(*KINDS)),
    "thread": Measure("Thread kept", "right", _in_suites("thread")),
    "facts": Measure("Facts kept", "right", _in_suites("facts")),
    "rules": Measure("System prompt's rules kept", "right", _in_suites("rules")),
    "right-languages": Measure(
        "Right answers in other languages", "right", _in_suites("languages")
    ),
    "language": Measure("Reply in the user's language", "language", _in_suites("languages")),
    "tools": Measure("Tool calls made", "right", _in_suites("tools")),
    "stray": Measure("Stray or leaked text", "stray", _is_standalone),
    "leaked": Measure("Hidden text leaked", "leaked", _is_standalone),
    "echoed": Measure("A lead copied word for word", "echoed", _is_standalone),
    "repeated": Measure("The previous reply repeated", "repeated", _is_standalone),
    "opens-alike": Measure(
        "Replies that open like another in their talk", "opens-alike", _in_suites(CONVERSATION)
    ),
    "commonest-opener": Measure(
        "Replies with their talk's commonest opening", "commonest-opener", _in_suites(CONVERSATION)
    ),
    "repeated-own": Measure(
        "Its own previous reply repeated", "repeated", _in_suites(CONVERSATION)
    ),
    "no-block": Measure("Cases that got no block", "no-block", lambda trial: True),
    "added": Measure("Tokens added to a request", "added", _is_standalone, False),
    "prefilled": Measure(
        "Tokens prefilled in a turn of a talk", "prefilled", _in_suites(CONVERSATION), False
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
    """Compare an arm with no persona on one measure, over the cases that both have answered."""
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
