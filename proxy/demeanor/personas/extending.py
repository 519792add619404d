"""`extends`: one file's settings laid over another's."""

from collections.abc import Mapping
from typing import Any


def _folded(key: object) -> str:
    return str(key).strip().lower()


def merged(base: Mapping[str, Any], own: Mapping[str, Any], depth: int) -> dict[str, Any]:
    """Mappings are joined key by key, `depth` levels down. A key with no value changes nothing."""
    given = {key: value for key, value in own.items() if value is not None}
    inherited = {_folded(key): value for key, value in base.items()}
    replaced = set(map(_folded, given))
    joined = {key: value for key, value in base.items() if _folded(key) not in replaced}
    for key, value in given.items():
        below = inherited.get(_folded(key))
        both = depth and isinstance(value, dict) and isinstance(below, dict)
        joined[key] = merged(below or {}, value, depth - 1) if both else value
    return joined
