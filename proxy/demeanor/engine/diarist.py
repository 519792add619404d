"""Write journal entries for paused conversations, away from any reply's path."""

import json
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from demeanor.core import journal
from demeanor.core.mood import mood_of
from demeanor.engine.service import Engine
from demeanor.errors import ApiError
from demeanor.store.journal import Draft
from demeanor.store.keys import Owner
from demeanor.upstreams.base import Call, Upstream, fetch_json

log = logging.getLogger(__name__)


@dataclass
class Diarist:
    engine: Engine
    upstream: Upstream
    model: str
    # The persona's short sheet, or None where this owner may no longer have a journal.
    sheet_for: Callable[[Owner], str | None]

    async def write_due(self) -> None:
        settings, store = self.engine.config.journal, self.engine.store.journal
        pause = settings.pause_seconds
        # A failed call keeps its draft, which comes due again after another pause.
        while draft := await store.claim(time.time(), pause, settings.min_turns, lease=pause):
            sheet = self.sheet_for(draft.owner)
            try:
                if sheet is not None:
                    await store.append(draft, await self._entry(draft, sheet))
                    continue
            except ApiError as error:
                log.warning("A journal entry is put off: %s", error)
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                log.warning(
                    "A journal entry is put off: the model did not answer with three notes."
                )
            return

    async def _entry(self, draft: Draft, sheet: str) -> journal.Entry:
        fields = {"model": self.model, "messages": journal.writing_prompt(sheet, draft.excerpts)}
        headers = [("content-type", "application/json")]
        call = Call("POST", "chat/completions", headers, json.dumps(fields).encode(), fields)
        answer = await fetch_json(self.upstream, call)
        notes = journal.parse_notes(answer["choices"][0]["message"]["content"])
        [reading] = await self.engine.classifier.read(
            [" ".join(notes.values())], draft.owner.tenant
        )
        return journal.Entry(draft.at, notes, mood_of(draft.state), reading.embedding)
