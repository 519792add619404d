"""Stands in for the upstream when a persona keeps silent: it gives a valid reply with no words."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from demeanor.config import UpstreamConfig
from demeanor.dialects import Dialect
from demeanor.upstreams.base import Call, Reply, json_reply, only


class Silence:
    name = "none"
    config = UpstreamConfig.model_construct()

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        fields = call.fields or {}
        if fields.get("stream"):
            events = only(self._dialect.empty_stream(fields))
            yield Reply(200, [("content-type", "text/event-stream")], events)
        else:
            yield json_reply(200, self._dialect.empty_reply(fields))

    async def close(self) -> None:
        pass
