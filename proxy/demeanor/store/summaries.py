"""Keep each session's summary, and the totals, in step with its turns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic_core import from_json

from demeanor.affect.emotions import Emotions
from demeanor.affect.upset import UPSET
from demeanor.store.database import Queries, Row
from demeanor.store.outbox import add_webhook
from demeanor.store.totals import Tally
from demeanor.turns.episodes import NO_ALERTS, AlertState
from demeanor.turns.lineage import Turn
from demeanor.turns.summary import Course, Kind, alert_counts, message_counts, session_counts

_SUMMARY = """SELECT sessions.id, sessions.tenant, persona, kind, head, started_at, test_group,
        began, ended, was_upset, counted_from
    FROM sessions LEFT JOIN summaries ON session = sessions.id WHERE sessions.id ="""


def packed_alerts(state: AlertState) -> str | None:
    """For the column `turns.alerts`."""
    return None if state is NO_ALERTS else state.model_dump_json(exclude_defaults=True)


def unpacked_alerts(text: str | None) -> AlertState:
    return AlertState.model_validate_json(text) if text else NO_ALERTS


class StoredMessage(NamedTuple):
    """The little of a turn that a summary is made from."""

    id: int
    parent: int | None
    at: float
    emotions: Emotions
    flags: Sequence[str]
    fired: Sequence[str]


def message_of(row: Row) -> StoredMessage:
    emotions, flags = from_json(row["vectors"])["user"], list(filter(None, row["flags"].split(",")))
    fired = unpacked_alerts(row["alerts"]).fired
    return StoredMessage(row["id"], row["parent"], row["at"], emotions, flags, fired)


def _branch(messages: Mapping[int, StoredMessage], tip: int | None) -> dict[int, StoredMessage]:
    """`tip` and all that led to it, the oldest first."""
    found = []
    while message := messages.get(tip or 0):
        found.append(message)
        tip = message.parent
    return {message.id: message for message in reversed(found)}


@dataclass(slots=True)
class _Summary:
    """One session's row while it is being changed, with the changes to the totals."""

    session: int
    tenant: str
    kind: Kind
    # The newest turn that it covers. 0 until it is first built.
    head: int = 0
    started_at: float = 0
    group: str | None = None
    course: Course = field(default_factory=Course)
    # Above 0 in a session restored from a snapshot, which was counted when it first took place:
    # the totals then get only its turns from this id on.
    counted_from: int = 0
    tally: Tally = field(default_factory=Tally)

    @classmethod
    def opened(cls, row: Row) -> "_Summary":
        """The session leaves the totals here, and `save` counts it again as it then is."""
        summary = cls(row["id"], row["tenant"], Kind(row["persona"]))
        if row["head"]:
            summary.kind, summary.head = Kind.unpacked(row["kind"]), row["head"]
            summary.started_at, summary.group = row["started_at"], row["test_group"]
            summary.course = Course(row["began"], row["ended"], bool(row["was_upset"]))
            summary.counted_from = row["counted_from"]
            summary.count_session(-1)
        return summary

    def count_session(self, change: int) -> None:
        if not self.counted_from:
            names = session_counts(self.course, self.kind.persona, self.group)
            self.tally.add(self.started_at, names, change)

    def count_message(self, message: StoredMessage, change: int) -> None:
        if message.id >= self.counted_from:
            self.tally.add(message.at, message_counts(message.emotions, message.flags), change)

    def extend(self, message: StoredMessage) -> None:
        self.course = self.course.after(message.emotions, message.flags)
        self.kind = self.kind.having(message.flags, message.fired)
        self.started_at, self.head = self.started_at or message.at, message.id
        self.count_message(message, 1)

    def rebuild(self, messages: Mapping[int, StoredMessage], added: int | None) -> None:
        """Follow the newest turn's branch. `added` is the turn that has just been stored."""
        old, new = _branch(messages, self.head), _branch(messages, max(messages))
        if self.head and not old:  # rewound: what is left has been counted already
            old = {number: message for number, message in new.items() if number != added}
        for number in old.keys() ^ new.keys():
            self.count_message(messages[number], 1 if number in new else -1)
        self.course, self.kind = Course(), Kind(self.kind.persona)
        for message in new.values():
            self.course = self.course.after(message.emotions, message.flags)
        for message in messages.values():
            self.kind = self.kind.having(message.flags, message.fired)
        self.started_at, self.head = self.started_at or messages[min(messages)].at, max(messages)

    async def announce(
        self,
        query: Queries,
        turn: int,
        at: float,
        rules: Iterable[str],
        webhooks: Mapping[str, str],
    ) -> None:
        """Count the rules that fired on a turn, and queue their webhooks."""
        for rule in rules:
            self.tally.add(at, alert_counts([rule]))
            if rule in webhooks:
                await add_webhook(query, turn, self.tenant, rule, webhooks[rule], at)

    async def save(self, query: Queries, at: float) -> None:
        await query(
            """INSERT INTO summaries VALUES (:session, :tenant, :kind, :at, :head, :started_at,
                :test_group, :began, :ended, :was_upset, :counted_from)
            ON CONFLICT (session) DO UPDATE SET kind = :kind, at = :at, head = :head,
                started_at = :started_at, began = :began, ended = :ended, was_upset = :was_upset""",
            session=self.session,
            tenant=self.tenant,
            kind=self.kind._replace(ends_upset=self.course.ended == UPSET).packed(),
            at=at,
            head=self.head,
            started_at=self.started_at,
            test_group=self.group,
            began=self.course.began,
            ended=self.course.ended,
            was_upset=int(self.course.was_upset),
            counted_from=self.counted_from,
        )
        self.count_session(1)
        await self.tally.save(query, self.tenant, self.kind.persona)


async def _messages(query: Queries, session: int) -> dict[int, StoredMessage]:
    sql = """SELECT id, parent, at, vectors, flags, alerts FROM turns
        WHERE session = :id AND depth > 0"""
    return {row["id"]: message_of(row) for row in await query(sql, id=session)}


async def rebuild_summary(query: Queries, session: int) -> None:
    """Call this, under the session's lock, after its turns were deleted or restored."""
    if not (messages := await _messages(query, session)):
        await query("DELETE FROM summaries WHERE session = :id", id=session)
        return
    [row] = await query(f"{_SUMMARY} :id", id=session)
    summary = _Summary.opened(row)
    if row["head"] is None:
        summary.counted_from = max(messages) + 1
    summary.rebuild(messages, None)
    await summary.save(query, messages[summary.head].at)


async def _first_to_fire(query: Queries, head: int, alerts: AlertState) -> list[str]:
    """Of two requests that were planned at once, both may have fired a rule. Only one counts."""
    rows = await query("SELECT alerts FROM turns WHERE id = :id", id=head)
    before = unpacked_alerts(rows[0][0] if rows else None)
    return [rule for rule in alerts.fired if not before.has_announced(rule, alerts.episodes[rule])]


async def summarise_turn(
    query: Queries, turn_id: int, turn: Turn, group: str | None, webhooks: Mapping[str, str]
) -> None:
    """Bring in a turn that has just been stored, and queue its webhooks."""
    [row] = await query(f"{_SUMMARY} (SELECT session FROM turns WHERE id = :id)", id=turn_id)
    summary, alerts = _Summary.opened(row), turn.alerts
    if row["head"] is None:
        summary.group = group
    if alerts.fired:
        first = await _first_to_fire(query, summary.head, alerts)
        await summary.announce(query, turn_id, turn.at, first, webhooks)
    if turn.parent == row["head"]:
        summary.extend(
            StoredMessage(
                turn_id, turn.parent, turn.at, turn.user_emotion, turn.flags, alerts.fired
            )
        )
    else:
        summary.rebuild(await _messages(query, summary.session), turn_id)
    await summary.save(query, turn.at)


async def summarise_revision(
    query: Queries, before: Row, turn: Turn, webhooks: Mapping[str, str]
) -> None:
    """Bring in the flags and alerts that a stored turn has just gained. `before` is its old row."""
    old = message_of(before)
    if set(old.flags) == set(turn.flags) or not turn.depth:
        return
    [row] = await query(f"{_SUMMARY} :id", id=before["session"])
    summary, messages = _Summary.opened(row), await _messages(query, before["session"])
    new_rules = [rule for rule in turn.alerts.fired if rule not in old.fired]
    await summary.announce(query, turn.id, turn.at, new_rules, webhooks)
    if turn.id in _branch(messages, summary.head):
        summary.count_message(old, -1)
        summary.count_message(messages[turn.id], 1)
    summary.rebuild(messages, None)
    await summary.save(query, messages[summary.head].at)
