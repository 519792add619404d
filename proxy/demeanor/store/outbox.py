"""Webhooks that wait to be delivered. Each goes when its turn is erased."""

import secrets
from typing import NamedTuple

from demeanor.store.database import Database, Queries

# For each rule and tenant. Beyond this, the oldest are dropped.
MAX_WAITING = 10_000
MAX_AGE_SECONDS = 86400


class Delivery(NamedTuple):
    # The same on every attempt, so that the receiver can tell a repeat.
    message: str
    payload: str
    # This one included.
    attempts: int


async def add_webhook(
    query: Queries, turn: int, tenant: str, rule: str, payload: str, at: float
) -> None:
    await query(
        """INSERT INTO outbox (message, turn, tenant, rule, payload, at, due_at, attempts)
        VALUES (:message, :turn, :tenant, :rule, :payload, :at, 0, 0)""",
        message=f"msg_{secrets.token_hex(16)}",
        turn=turn,
        tenant=tenant,
        rule=rule,
        payload=payload,
        at=at,
    )


def _lock(rule: str) -> str:
    return f"outbox * {rule}"  # of no one tenant


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def rules_due(self, rules: list[str], now: float) -> list[str]:
        rows = await self._database.read(
            """SELECT value FROM EACH :rules AS rules
            WHERE EXISTS (SELECT 1 FROM outbox WHERE rule = rules.value AND due_at <= :now)""",
            rules=rules,
            now=now,
        )
        return [rule for (rule,) in rows]

    async def lease(self, rule: str, most: int, now: float, until: float) -> list[Delivery]:
        """Take deliveries that are due. No other replica gets them before `until`."""

        async def take(query: Queries) -> list[Delivery]:
            rows = await query(
                """UPDATE outbox SET due_at = :until, attempts = attempts + 1 WHERE message IN (
                    SELECT message FROM outbox WHERE rule = :rule AND due_at <= :now
                    ORDER BY due_at, at LIMIT :most
                ) RETURNING message, payload, attempts""",
                rule=rule,
                most=most,
                now=now,
                until=until,
            )
            return [Delivery(*row) for row in rows]

        return await self._database.write(take, _lock(rule))

    async def settle(self, rule: str, message: str, retry_at: float | None) -> None:
        """End a lease. With no time for a retry, the delivery is done with."""
        change = "UPDATE outbox SET due_at = :at" if retry_at else "DELETE FROM outbox"

        async def settle(query: Queries) -> None:
            await query(f"{change} WHERE message = :message", message=message, at=retry_at)

        await self._database.write(settle, _lock(rule))

    async def trim(self, now: float) -> list[str]:
        """Drop what is too old or too much, and give the rule of each delivery that went."""
        surplus = await self._database.read(
            """SELECT message FROM (
                SELECT message, at,
                    row_number() OVER (PARTITION BY rule, tenant ORDER BY at DESC) AS place
                FROM outbox
            ) AS ranked WHERE place > :most OR at < :oldest""",
            most=MAX_WAITING,
            oldest=now - MAX_AGE_SECONDS,
        )

        async def drop(query: Queries) -> list[str]:
            sql = "DELETE FROM outbox WHERE message IN :messages RETURNING rule"
            return [rule for (rule,) in await query(sql, messages=[row[0] for row in surplus])]

        return await self._database.write(drop, _lock("*")) if surplus else []
