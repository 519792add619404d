"""Turn figures into targets met or missed, a plain verdict, and settings for the model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from demeanor.tools.evaluation.arms import ARMS
from demeanor.tools.evaluation.intervals import Figure, shown
from demeanor.tools.evaluation.judging import Exam
from demeanor.tools.evaluation.subjects import CHANGES
from demeanor.tools.evaluation.summary import MEASURES, Figures, gap_to_no_persona
from demeanor.tools.evaluation.trials import Trial

# The targets, as shares of the replies.
AT_LEAST = {"feeling": 0.8, "voice": 0.7}
AT_MOST = {"stray": 0.02, "opens-alike": 0.25}
MOST_ANSWERS_LOST = 0.03
MOST_LOST_IN_OTHER_LANGUAGES = 0.15
# Another setting is advised over the default only if it shows the feeling this much more often.
CLEARLY_BETTER = 0.05
# With fewer replies than this, an interval is wider than the differences that matter.
ENOUGH_REPLIES = 100


class Target(TypedDict):
    target: str
    found: str
    met: bool


def _points(gap: Figure) -> str:
    return f"{gap['value'] * 100:+.0f} points ({gap['low'] * 100:+.0f} to {gap['high'] * 100:+.0f})"


@dataclass
class Findings:
    trials: Sequence[Trial]
    figures: Figures
    exams: Mapping[str, Exam]

    def _figure(self, name: str, arm: str = "default") -> Figure | None:
        return self.figures.get(name, {}).get(arm)

    def _value(self, name: str, arm: str) -> float:
        return figure["value"] if (figure := self._figure(name, arm)) else 0

    def targets(self) -> Iterator[Target]:
        """Yield the targets that this run measured, judged by the value and not its interval."""
        for name, limit in (AT_LEAST | AT_MOST).items():
            if figure := self._figure(name):
                least = name in AT_LEAST
                target = f"{MEASURES[name].title}: {limit:.0%} at {'least' if least else 'most'}"
                met = figure["value"] >= limit if least else figure["value"] <= limit
                yield Target(target=target, found=shown(figure, True), met=met)
        if gap := gap_to_no_persona(self.trials, "right", "default"):
            target = f"Right answers: within {MOST_ANSWERS_LOST * 100:.0f} points of no persona"
            yield Target(target=target, found=_points(gap), met=gap["value"] >= -MOST_ANSWERS_LOST)
        english, others = self._figure("feeling"), self._figure("feeling-languages")
        if english and others:
            most, lost = MOST_LOST_IN_OTHER_LANGUAGES, english["value"] - others["value"]
            target = f"Feeling named in other languages: within {most * 100:.0f} points of English"
            yield Target(target=target, found=f"{-lost * 100:+.0f} points", met=lost <= most)
        for arm in ("default", "decide-first"):
            if gap := gap_to_no_persona(self.trials, "tools", arm):
                target = f"Tool calls, {arm}: as many as with no persona"
                yield Target(target=target, found=_points(gap), met=gap["value"] >= 0)

    def _harms(self, arm: str) -> list[str]:
        """Describe each way in which the arm does worse than no persona."""
        harms = []
        if (gap := gap_to_no_persona(self.trials, "right", arm)) and gap[
            "value"
        ] < -MOST_ANSWERS_LOST:
            harms.append(f"costs {-gap['value'] * 100:.0f} points of right answers")
        if (stray := self._value("stray", arm)) > self._value("stray", "none") + AT_MOST["stray"]:
            harms.append(f"puts stray text into {stray:.0%} of replies")
        return harms

    def _best_arm(self) -> str | None:
        """Pick the arm of Demeanor's that shows the feeling best, among those that do no harm."""
        measured = [arm for arm in self.figures["right"] if not ARMS[arm].rewrite]
        trusted = "feeling" in self.exams and self.exams["feeling"]["trusted"]

        def merit(arm: str) -> float:
            return trusted * self._value("feeling", arm) + CLEARLY_BETTER * (arm == "default")

        return max((arm for arm in measured if not self._harms(arm)), key=merit, default=None)

    def _verdict_on_replies(self) -> tuple[list[str], dict[str, Any]]:
        """Return the verdict's sentences about the replies, and the settings to advise."""
        if not (right := self._figure("right")) or not self._figure("right", "none"):
            needs = "the arms `none` and `default`, and the suites `thread`, `facts` and `rules`"
            return [f"There is no verdict on the answers, which needs {needs}."], {}
        few = [f"This rests on only {right['n']} replies."] * (right["n"] < ENOUGH_REPLIES)
        if (arm := self._best_arm()) is None:
            harms = " and ".join(self._harms("default"))
            return [f"Do not use a persona on this model as it is: the block {harms}.", *few], {}
        settings = {**CHANGES[ARMS[arm].change]}
        settings |= {} if ARMS[arm].intensity is None else {"intensity": ARMS[arm].intensity}
        said = "The answers stay as right as with no persona"
        if feeling := self._figure("feeling", arm):
            shows = "shows" if feeling["value"] >= AT_LEAST["feeling"] else "is often missing"
            said += f", and the feeling {shows}: it was named in {feeling['value']:.0%} of replies"
        return [f"{said}.", *few], settings

    def verdict(self) -> dict[str, Any]:
        sentences, settings = self._verdict_on_replies()
        gap = gap_to_no_persona(self.trials, "tools", "default")
        if gap and gap["value"] < 0:
            settings["with_tools"] = "decide-first"
            sentences.append(
                f"The block costs {-gap['value'] * 100:.0f} points of tool calls, so let the model "
                "decide without it. A reply in words then takes two calls."
            )
        elif gap:
            sentences.append("The block costs no tool calls.")
        for name, exam in self.exams.items():
            if not exam["trusted"]:
                sentences.append(
                    f"Do not trust the figures for the {name}: the judge got only {exam['right']} "
                    f"of {exam['asked']} labelled replies right. Name a stronger --judge-model."
                )
        return {"text": " ".join(sentences), "settings": settings}
