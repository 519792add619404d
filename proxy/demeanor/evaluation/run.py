"""Put every arm through every case."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace
from itertools import groupby, product
from typing import Any, NamedTuple

from demeanor.core.emotions import HOSTILE
from demeanor.evaluation.arms import ARMS, Subject
from demeanor.evaluation.cases import BRIEF, LONG, SUITES, Case, cases_of, chained
from demeanor.evaluation.ledger import Ledger
from demeanor.evaluation.material import Material
from demeanor.evaluation.stage import Prompt, Refused, Stage, assistant, system, user
from demeanor.evaluation.trials import CONVERSATION, Trial, scored

GREEDY = {"temperature": 0, "max_tokens": 64}
CONVERSATION_TURNS = 30
MOTIVATIONS = (-1, 0, 1, 2)
ALL_SUITES = (*SUITES, CONVERSATION)

# The cells that a target rests on get all the cases, and the others a third.
_DECISIVE = {
    f"style-{LONG}": ("none", "system", "nearby", "default"),
    "thread": ("none", "default"),
    "facts": ("none", "default"),
    "tools": ("none", "default"),
}


class _Job(NamedTuple):
    suite: str
    number: int
    arm: str
    subject: Subject
    case: Case
    prompt: Prompt


@dataclass
class Run:
    stage: Stage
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
    notes: list[str] = field(default_factory=list)

    def _subject(self, group: int) -> Subject:
        return self.subjects[group % len(self.subjects)]

    def _jobs(self, suite: str, arm: str) -> Iterator[_Job]:
        most = self.cases if arm in _DECISIVE.get(suite, ()) else -(-self.cases // 3)
        levels: Sequence[int | None] = (None,)
        if suite == "motivation":
            levels = MOTIVATIONS if arm == "default" else ()
        cases = enumerate(cases_of(suite, self.material, most, len(self.subjects)))
        for (number, case), level in product(cases, levels):
            subject = self._subject(case.group)
            if case.kind == "angry" and any(map(subject.character.persona.may_show, HOSTILE)):
                continue  # it is meant to answer in kind
            fields: dict[str, Any] = GREEDY | case.fields
            prompt = ARMS[arm].prompt(self.stage, subject, case.messages, level, **fields)
            case = case if level is None else replace(case, kind=str(level))
            yield _Job(suite, number, arm, subject, case, prompt)

    def _calls_tools(self) -> bool:
        for _, job in zip(range(4), self._jobs("tools", "none"), strict=False):
            try:
                if job.prompt.reply(self.ledger)["calls"]:
                    return True
            except Refused:
                break
        self.notes.append("Tools were left out: with no persona, the model called none.")
        return False

    def _converse(self, number: int, arm: str, advance: Callable[[], None]) -> None:
        """The user's side is recorded, and the other is the model's own."""
        # No earlier request may have left this conversation's start in the server's cache.
        desk = self.ledger.answer(["desk", number, arm], lambda: secrets.randbelow(10**6))
        messages, subject = [system(f"Desk {desk}. {BRIEF}")], self._subject(number)
        recalled: Prompt | None = None
        for turn, (said, _) in enumerate(chained(self.material, number, CONVERSATION_TURNS), 1):
            case = Case([*messages, user(said)], number, str(number))
            prompt = ARMS[arm].prompt(self.stage, subject, case.messages, **GREEDY)
            known = prompt.upstream_body in self.ledger
            if recalled and not known:
                recalled.send()  # puts the cache back as it was before the interruption
            reply, recalled = prompt.reply(self.ledger), prompt if known else None
            self.trials.append(scored(CONVERSATION, turn, arm, subject, case, prompt.sent, reply))
            messages = [*case.messages, assistant(reply["text"] or "…")]
            advance()

    def go(self, begin: Callable[[int], None], advance: Callable[[], None]) -> None:
        suites = [s for s in self.suites if s in SUITES and (s != "tools" or self._calls_tools())]
        jobs = [job for suite, arm in product(suites, self.arms) for job in self._jobs(suite, arm)]
        talks = list(product(range(self.conversations * (CONVERSATION in self.suites)), self.arms))
        begin(len(jobs) + len(talks) * CONVERSATION_TURNS)
        stopped = False

        def answer(batch: Sequence[_Job]) -> None:
            for job in batch:
                if not stopped:
                    reply = job.prompt.reply(self.ledger)
                    self.trials.append(scored(*job[:5], job.prompt.sent, reply))
                    advance()

        # Requests that begin alike go one after another, which spares a local server most of
        # its work.
        jobs.sort(key=lambda job: json.dumps([job.case.fields, job.prompt.sent]))
        batches = [list(batch) for _, batch in groupby(jobs, lambda job: job.prompt.sent[:2])]
        pool = ThreadPoolExecutor(self.parallel)
        try:
            for done in as_completed([pool.submit(answer, batch) for batch in batches]):
                done.result()
        finally:
            stopped = True
            pool.shutdown(wait=False, cancel_futures=True)
        for number, arm in talks:
            self._converse(number, arm, advance)
