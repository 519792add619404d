"""Classify the texts of one request, within that request's deadline."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from demeanor.affect.emotions import NEUTRAL, Emotions
from demeanor.affect.state import Heard, blend
from demeanor.classifier.model import Reading, bounded
from demeanor.engine.deadline import Deadline
from demeanor.engine.parts import Parts

_NO_WORDS = Reading("", {NEUTRAL: 1.0})


def heard_in(reading: Reading, reported: Emotions | None = None) -> Heard:
    emotions = blend(reading.emotions, reported) if reported else reading.emotions
    return Heard(emotions, reading.aimed > 0.5, reading.advance > 0.5, reading.flags)


@dataclass
class Hearing:
    parts: Parts
    tenant: str
    wait: Deadline
    # Whether even a calm message's names, topics and embedding are needed.
    whole: bool
    _newest: Reading | None = None

    def begin(self, text: str) -> None:
        """Start on the newest words, so that they are read while the store is asked."""
        if text:
            self.parts.classifier.begin(text, self.tenant, whole=self.whole)

    async def read(self, texts: Sequence[str]) -> list[Reading]:
        reading = self.parts.classifier.read(list(filter(None, texts)), self.tenant, self.whole)
        readings = iter(await self.wait("classifier", reading))
        return [next(readings) if text else _NO_WORDS for text in texts]

    async def newest(self, text: str) -> Reading:
        """The user's newest words, with the moderation endpoint's flags added if there is one."""
        if self._newest is None:
            if text and (moderation := self.parts.moderation):
                asking = moderation.flags(bounded(text), self.tenant)
                [reading], flags = await asyncio.gather(self.read([text]), asking)
                scores = {**reading.flag_scores, **dict.fromkeys(flags, 1.0)}
                self._newest = replace(reading, flags=reading.flags | flags, flag_scores=scores)
            else:
                [self._newest] = await self.read([text])
        return self._newest
