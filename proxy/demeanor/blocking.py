"""`Demeanor` for programs with no event loop. It runs on a thread of its own."""

from contextlib import ExitStack
from functools import partial
from os import PathLike
from typing import Any, Self, Unpack

from anyio.from_thread import BlockingPortal, start_blocking_portal

from demeanor.affect.expression import Expression
from demeanor.engine.front import Api, ConfigSource, Demeanor
from demeanor.engine.options import Options
from demeanor.engine.turn import Turn
from demeanor.errors import ApiError


class BlockingTurn:
    """The members mean what they do on `Turn`."""

    def __init__(self, turn: Turn, portal: BlockingPortal) -> None:
        self._turn, self._portal = turn, portal
        self.body, self.headers, self.skipped = turn.body, turn.headers, turn.skipped
        self.emotion, self.flags, self.silent = turn.emotion, turn.flags, turn.silent
        self.alerts = turn.alerts

    def explain(self) -> dict[str, Any]:
        return self._turn.explain()

    def finish(self, reply: object = "") -> None:
        self._portal.call(self._turn.finish, reply)

    def expression(self) -> Expression | None:
        return self._portal.call(self._turn.expression)


class BlockingDemeanor:
    """Use it in `with`. Any number of threads may share one."""

    def __init__(self, demeanor: Demeanor) -> None:
        self._demeanor, self._stack = demeanor, ExitStack()
        self._portal: BlockingPortal | None = None

    @classmethod
    def open(cls, config: ConfigSource = None, *, store: str | PathLike[str] | None = None) -> Self:
        return cls(Demeanor.open(config, store=store))

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            portal = stack.enter_context(start_blocking_portal())
            stack.enter_context(portal.wrap_async_context_manager(self._demeanor))
            self._portal, self._stack = portal, stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._portal = None
        self._stack.close()

    def prepare(
        self,
        body: dict[str, Any],
        *,
        api: Api | None = None,
        tenant: str | None = None,
        preview: bool = False,
        **options: Unpack[Options],
    ) -> BlockingTurn:
        if self._portal is None:
            raise ApiError(
                "Demeanor is not open. Use it inside `with`.", status=503, code="not_open"
            )
        preparing = partial(self._demeanor.prepare, api=api, tenant=tenant, preview=preview)
        return BlockingTurn(self._portal.call(partial(preparing, body, **options)), self._portal)
