"""Demeanor gives any LLM a persona with feelings and a memory of people.

The names below are the whole public Python API. Each is imported when it is first used, so that
the `demeanor` command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from demeanor.blocking import BlockingDemeanor, BlockingTurn
    from demeanor.engine.front import Demeanor
    from demeanor.engine.turn import Turn
    from demeanor.errors import ApiError, SetupError
    from demeanor.http.app import asgi_app

__all__ = [
    "ApiError",
    "BlockingDemeanor",
    "BlockingTurn",
    "Demeanor",
    "SetupError",
    "Turn",
    "asgi_app",
]

_MODULES = {
    "ApiError": "errors",
    "BlockingDemeanor": "blocking",
    "BlockingTurn": "blocking",
    "Demeanor": "engine.front",
    "SetupError": "errors",
    "Turn": "engine.turn",
    "asgi_app": "http.app",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'demeanor' has no attribute '{name}'")
        return getattr(import_module(f"demeanor.{_MODULES[name]}"), name)
