"""Deliver the outbox's alerts as Standard Webhooks, beside the turns and never in their way."""

import asyncio
import logging
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

import aiohttp
from standardwebhooks.webhooks import Webhook
from yarl import URL

from demeanor.errors import Unavailable
from demeanor.signals.metrics import Metrics
from demeanor.store.outbox import Delivery, Outbox
from demeanor.turns.alert_rules import AlertRule
from demeanor.upstreams.direct import web_proxy

log = logging.getLogger(__name__)

POLL_SECONDS = 0.25
TRIM_SECONDS = 10
TIMEOUT_SECONDS = 10
# If a replica dies while it sends, the delivery falls due again after this long.
LEASE_SECONDS = TIMEOUT_SECONDS + 5
# The pause after each failed attempt. After the last of them comes one more attempt.
RETRY_SECONDS = (1, 2, 5, 10, 30, 60, 300, 900, 3600, 7200, 14400)
# For each rule, so that a slow endpoint holds up only its own deliveries.
MAX_SENDING = 16
CLOSING_SECONDS = 2


class _Courier:
    def __init__(
        self,
        rules: Mapping[str, AlertRule],
        outbox: Outbox,
        metrics: Metrics,
        session: aiohttp.ClientSession,
    ) -> None:
        self._rules, self._outbox, self._metrics, self._session = rules, outbox, metrics, session
        # Each delivery under way, with its rule.
        self._sending: dict[asyncio.Task[None], str] = {}
        self._wake = asyncio.Event()
        self._closing = False
        self._trimmed_at = 0.0

    async def run(self) -> None:
        """Until `close`. One last round follows it, for the alerts of the last turns."""
        try:
            while True:
                last_round = self._closing
                self._wake.clear()
                pause = POLL_SECONDS if await self._round() else TRIM_SECONDS / 2
                if last_round:
                    break
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), pause)
            await asyncio.gather(*self._sending)
        finally:
            for task in self._sending:
                task.cancel()
            await asyncio.gather(*self._sending, return_exceptions=True)

    def close(self) -> None:
        self._closing = True
        self._wake.set()

    async def _round(self) -> bool:
        """Start what is due. False if the store failed."""
        try:
            if time.time() - self._trimmed_at >= TRIM_SECONDS:
                self._trimmed_at = time.time()
                for rule, count in Counter(await self._outbox.trim(time.time())).items():
                    self._metrics.webhooks(rule, "dropped").inc(count)
                    log.error("Alert '%s': %d undelivered webhooks were dropped.", rule, count)
            for rule in await self._outbox.rules_due(list(self._rules), time.time()):
                await self._start(rule)
        except Unavailable as fault:
            log.warning("Webhooks are put off (%s): %s", fault.reason, fault)
            return False
        except Exception:
            log.exception("Webhooks failed, and will be tried again")
            return False
        return True

    async def _start(self, rule: str) -> None:
        if free := MAX_SENDING - list(self._sending.values()).count(rule):
            now = time.time()
            for delivery in await self._outbox.lease(rule, free, now, now + LEASE_SECONDS):
                task = asyncio.create_task(self._deliver(rule, delivery))
                self._sending[task] = rule
                task.add_done_callback(self._sent)

    def _sent(self, task: asyncio.Task[None]) -> None:
        del self._sending[task]
        self._wake.set()

    async def _deliver(self, rule: str, delivery: Delivery) -> None:
        fault, retry_at = await self._post(self._rules[rule], delivery), None
        if not fault:
            outcome = "delivered"
        elif delivery.attempts <= len(RETRY_SECONDS):
            outcome, pause = "failed", RETRY_SECONDS[delivery.attempts - 1]
            retry_at = time.time() + pause * random.uniform(0.8, 1.2)
            log.warning("Alert '%s': the webhook failed (%s); next try in %g s", rule, fault, pause)
        else:
            outcome = "dropped"
            log.error("Alert '%s': the webhook failed (%s), for the last time", rule, fault)
        self._metrics.webhooks(rule, outcome).inc()
        with suppress(Unavailable):  # then the lease runs out, and it is sent again
            await self._outbox.settle(rule, delivery.message, retry_at)

    async def _post(self, rule: AlertRule, delivery: Delivery) -> str | None:
        """What went wrong, without the address."""
        assert rule.webhook and rule.secret
        now, signer = int(time.time()), Webhook(rule.secret.get_secret_value())
        signature = signer.sign(
            delivery.message, datetime.fromtimestamp(now, UTC), delivery.payload
        )
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.message,
            "webhook-timestamp": str(now),
            "webhook-signature": signature,
        }
        try:
            url = URL(rule.webhook)
            async with self._session.post(
                url,
                data=delivery.payload.encode(),
                headers=headers,
                allow_redirects=False,
                proxy=web_proxy(url),
            ) as response:
                return None if 200 <= response.status < 300 else f"status {response.status}"
        except (aiohttp.ClientError, OSError, ValueError) as error:
            return type(error).__name__


@asynccontextmanager
async def delivering(
    rules: Mapping[str, AlertRule], outbox: Outbox, metrics: Metrics
) -> AsyncIterator[None]:
    """What is not delivered soon after leaving stays in the outbox, for the next start."""
    if not (with_webhook := {name: rule for name, rule in rules.items() if rule.webhook}):
        yield
        return
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
        cookie_jar=aiohttp.DummyCookieJar(),
    ) as session:
        courier = _Courier(with_webhook, outbox, metrics, session)
        running = asyncio.create_task(courier.run())
        try:
            yield
        finally:
            courier.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(running, CLOSING_SECONDS)
