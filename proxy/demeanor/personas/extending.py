"""Merge a file's settings over those of the file that it `extends`."""

from collections.abc import Mapping
from typing import Any


def _folded(key: object) -> str:
    return str(key).strip().lower()


def merged(base: Mapping[str, Any], own: Mapping[str, Any], depth: int) -> dict[str, Any]:
    """Merge `own` over `base`, key by key, `depth` levels down. A key set to None is ignored."""
    given = {key: value for key, value in own.items() if value is not None}
    inherited = {_folded(key): value for key, value in base.items()}
    replaced = set(map(_folded, given))
    joined = {key: value for key, value in base.items() if _folded(key) not in replaced}
    for key, value in given.items():
        base_value = inherited.get(_folded(key))
        merges_deeper = depth and isinstance(value, dict) and isinstance(base_value, dict)
        joined[key] = merged(base_value or {}, value, depth - 1) if merges_deeper else value
    return joined
