"""Put every arm through the same cases, and then have the replies judged."""

import json
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby, islice, product
from typing import NamedTuple, TypeVar

from rich.progress import Progress

from demeanor.affect.emotions import HOSTILE
from demeanor.tools.evaluation import measures
from demeanor.tools.evaluation.arms import ARMS
from demeanor.tools.evaluation.cases import BRIEF, SUITES, Case, cases_of, chained
from demeanor.tools.evaluation.judging import FEELING, VOICE, Exam, ReplyJudge
from demeanor.tools.evaluation.ledger import Ledger
from demeanor.tools.evaluation.material import Material
from demeanor.tools.evaluation.stage import Prompt, Refused, Stage, assistant, system, user
from demeanor.tools.evaluation.subjects import Subject
from demeanor.tools.evaluation.trials import CONVERSATION, Trial, scored

GREEDY = {"temperature": 0, "max_tokens": 64}
CONVERSATION_TURNS = 20
MOTIVATIONS = (-1, 0, 1, 2)
ALL_SUITES = (*SUITES, CONVERSATION)

T = TypeVar("T")


class _Job(NamedTuple):
    suite: str
    number: int
    arm: str
    case: Case
    prompt: Prompt


@dataclass
class Run:
    stage: Stage
    judge: ReplyJudge
    ledger: Ledger
    material: Material
    subjects: Sequence[Subject]
    arms: Sequence[str]
    suites: Sequence[str]
    cases: int
    conversations: int
    parallel: int = 1
    # Filled as it goes, so that an interrupted run can still be reported.
    trials: list[Trial] = field(default_factory=list)
    exams: dict[str, Exam] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    _stopped: bool = False

    def _takes_part(self, arm: str, suite: str) -> bool:
        return suite in (ARMS[arm].suites or ALL_SUITES)

    def _jobs(self, suite: str, arm: str) -> Iterator[_Job]:
        levels: Sequence[int | None] = (None,) if self._takes_part(arm, suite) else ()
        if suite == "motivation":
            levels = MOTIVATIONS if arm == "default" else ()
        cases = enumerate(cases_of(suite, self.material, self.subjects, self.cases))
        for (number, case), level in product(cases, levels):
            if case.kind == "angry" and any(map(case.subject.may_show, HOSTILE)):
                continue  # this persona is meant to answer anger with hostility
            prompt = ARMS[arm].prompt(self.stage, case, level, **GREEDY | case.fields)
            case = case if level is None else replace(case, kind=str(level))
            yield _Job(suite, number, arm, case, prompt)

    def _calls_tools(self) -> bool:
        """Whether the model calls tools with no persona. If not, the suite is noted as skipped."""
        for job in islice(self._jobs("tools", "none"), 8):
            try:
                if job.prompt.reply(self.ledger)["calls"]:
                    return True
            except Refused:
                break
        self.notes.append("Tools were left out: with no persona, the model called none.")
        return False

    def _answer(self, job: _Job) -> None:
        self.trials.append(scored(*job, job.prompt.reply(self.ledger)))

    def _converse(self, number: int, arm: str) -> None:
        """Play one conversation: recorded user messages, answered by the model's own replies."""
        # A random desk number keeps this conversation's start out of the server's cache at first.
        desk = self.ledger.answer(["desk", number, arm], lambda: secrets.randbelow(10**6))
        messages = [system(f"Desk {desk}. {BRIEF}")]
        subject, trials = self.subjects[number % len(self.subjects)], []
        last_from_ledger: Prompt | None = None
        for turn, (said, _) in enumerate(chained(self.material, number, CONVERSATION_TURNS), 1):
            if self._stopped:
                return
            case = Case([*messages, user(said)], subject, kind=str(number))
            prompt = ARMS[arm].prompt(self.stage, case, **GREEDY)
            known = prompt.question in self.ledger
            if last_from_ledger and not known:
                last_from_ledger.send()  # refills the server's cache after an interruption
            reply, last_from_ledger = prompt.reply(self.ledger), prompt if known else None
            trials.append(scored(CONVERSATION, turn, arm, case, prompt, reply))
            messages = [*case.messages, assistant(reply["text"] or "…")]
        openers = Counter(measures.opener(trial.reply) for trial in trials)
        for trial in trials:
            trial.scores["opens-alike"] = openers[measures.opener(trial.reply)] > 1
            trial.scores["commonest-opener"] = max(openers.values()) / len(trials)
        self.trials += trials

    def _judge_trial(self, trial: Trial) -> None:
        trial.label = self.judge.name(trial.question, trial.reply)
        trial.scores["named"] = trial.label in trial.expected

    def _run_batches(
        self, bar: Progress, title: str, batches: Iterable[Sequence[T]], do: Callable[[T], object]
    ) -> None:
        """Call `do` on every item: several batches at once, and the items of one batch in order."""
        if not (batches := list(batches)):
            return
        task = bar.add_task(title, total=sum(map(len, batches)))

        def work(batch: Sequence[T]) -> None:
            for item in batch:
                if not self._stopped:
                    do(item)
                    bar.advance(task)

        pool = ThreadPoolExecutor(self.parallel)
        try:
            for done in as_completed([pool.submit(work, batch) for batch in batches]):
                done.result()
        except BaseException:
            self._stopped = True
            raise
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _judge_replies(self, bar: Progress) -> None:
        for name, question in (("feeling", FEELING), ("voice", VOICE)):
            trials = [t for t in self.trials if t.expected and t.question is question]
            if not trials:
                continue
            source, labelled = self.material.exams[name]
            texts = dict.fromkeys(reply for reply, _ in labelled)
            naming = partial(self.judge.name, question)
            self._run_batches(bar, "Examining the judge", ([text] for text in texts), naming)
            self.exams[name] = self.judge.examine(question, labelled, source)
            self._run_batches(
                bar, f"Naming the {name}", ([trial] for trial in trials), self._judge_trial
            )

    def go(self, bar: Progress) -> None:
        suites = [s for s in self.suites if s in SUITES and (s != "tools" or self._calls_tools())]
        jobs = [job for suite, arm in product(suites, self.arms) for job in self._jobs(suite, arm)]
        # Requests that begin alike go one after another, which spares a local server most of
        # its work.
        jobs.sort(key=lambda job: json.dumps([job.case.fields, job.prompt.sent]))
        batches = (list(batch) for _, batch in groupby(jobs, lambda job: job.prompt.sent[:2]))
        self._run_batches(bar, "Asking", batches, self._answer)
        talkers = [arm for arm in self.arms if self._takes_part(arm, CONVERSATION)]
        talks = product(range(self.conversations * (CONVERSATION in self.suites)), talkers)
        self._run_batches(
            bar, "Talking", ([talk] for talk in talks), lambda talk: self._converse(*talk)
        )
        self._judge_replies(bar)
