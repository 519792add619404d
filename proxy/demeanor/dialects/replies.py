"""Read a reply's usage and words from its bytes, as they pass on their way to the client."""

import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from demeanor.dialects import DIALECTS, Dialect

MAX_KEPT_BYTES = 2**22
# A `usage` object that is split between two pieces is found again with this much of the first.
_OVERLAP = 2048
_OTHER_SHAPE = (LookupError, TypeError, AttributeError)


def words_of(events: Iterable[Any]) -> str:
    """The assistant's words in a parsed reply or in its streamed events, in any format."""

    def words(event: Any) -> str:
        for dialect in DIALECTS.values():
            with suppress(*_OTHER_SHAPE):
                return dialect.words_in(event)
        return ""

    return "".join(map(words, events))


def tokens_of(dialect: Dialect, events: Iterable[Any]) -> dict[str, int]:
    reader = ReplyReader(dialect)
    reader.feed(json.dumps(list(events), default=str).encode())
    return reader.tokens


def plain_data(value: Any) -> Any:
    """An SDK's object, or a list of them, as the JSON that it stands for."""
    if isinstance(value, list | tuple):
        return [plain_data(item) for item in value]
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", by_alias=True, exclude_none=True, warnings=False)
    if isinstance(value, dict) and isinstance(value.get("content"), list):
        return {**value, "content": plain_data(value["content"])}
    return value


class ReplyReader:
    """With `keep` false, only the token counts are read, and nothing is parsed."""

    def __init__(self, dialect: Dialect, encoding: str = "", *, keep: bool = False) -> None:
        self._dialect, self._keep = dialect, keep
        packed = encoding not in ("", "identity")
        self._inflater = zlib.decompressobj(32 + zlib.MAX_WBITS) if packed else None
        self._kept = bytearray()
        self._last = b""
        self.tokens: dict[str, int] = {}

    def feed(self, piece: bytes) -> None:
        if self._inflater:
            try:
                piece = self._inflater.decompress(piece, MAX_KEPT_BYTES)
            except zlib.error:
                return
        recent = self._last + piece
        self._last = recent[-_OVERLAP:]
        if b'"usage"' in recent:
            for kind, count in self._dialect.token_counts(recent).items():
                self.tokens[kind] = max(count, self.tokens.get(kind, 0))
        if self._keep and len(self._kept) < MAX_KEPT_BYTES:
            self._kept += piece

    def _events(self) -> Iterator[Any]:
        whole = self._kept.lstrip().startswith(b"{")
        for text in [self._kept] if whole else re.findall(rb"(?m)^data:(.*)", self._kept):
            with suppress(ValueError, RecursionError):
                yield json.loads(text)

    def words(self) -> str:
        return words_of(self._events())

    def ids(self) -> list[str]:
        found: list[str] = []
        for event in self._events():
            with suppress(*_OTHER_SHAPE):
                found += self._dialect.ids_in(event)
        return found
