"""A second opinion on self-harm and hate, from an OpenAI-compatible moderation endpoint."""

import asyncio
import json
import logging
from dataclasses import dataclass

from demeanor.affect.flags import HATE, SELF_HARM
from demeanor.config import Config
from demeanor.errors import ApiError
from demeanor.signals.metrics import Metrics
from demeanor.upstreams.base import Call, Upstream, fetch_json

log = logging.getLogger(__name__)

# Of `server.deadline_seconds`. The rest is left for planning the turn without it.
DEADLINE_SHARE = 0.5


@dataclass(frozen=True, slots=True)
class Moderation:
    config: Config
    upstream: Upstream
    model: str | None
    metrics: Metrics

    async def flags(self, text: str, tenant: str) -> frozenset[str]:
        """No flags if the endpoint fails or is late, or if this tenant may not use its upstream."""
        allowed = self.config.tenants[tenant].upstreams if tenant in self.config.tenants else None
        if allowed is not None and self.upstream.name not in allowed:
            return frozenset()
        fields = {"input": text, **({"model": self.model} if self.model else {})}
        headers = [("content-type", "application/json")]
        call = Call("POST", "moderations", headers, [json.dumps(fields).encode()], fields)
        try:
            async with asyncio.timeout(DEADLINE_SHARE * self.config.server.deadline_seconds):
                answer = await fetch_json(self.upstream, call)
            # A category may have kinds, as in `self-harm/intent`.
            categories = answer["results"][0]["categories"].items()
            found = {name.partition("/")[0] for name, flagged in categories if flagged is True}
        except (
            ApiError,
            TimeoutError,
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
        ) as error:
            outcome = "late" if isinstance(error, TimeoutError) else "failed"
            self.metrics.moderations(outcome).inc()
            log.warning("Going on with the classifier's flags alone (moderation-%s).", outcome)
            return frozenset()
        self.metrics.moderations("answered").inc()
        return frozenset(found & {SELF_HARM, HATE})
