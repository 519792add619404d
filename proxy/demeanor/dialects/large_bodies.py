"""Make a large JSON body cheap to parse, or refuse it before any of it is parsed.

Python's JSON parser stops every other thread while it runs, and one emoji makes a string four times
its size. So the body is first scanned a slice at a time. The scan counts its parts, and finds the
very long strings: images, files, pasted books. The middle of each is swapped for a short token, and
put back when the body is sent.
"""

import re
import secrets
import time
from collections.abc import Iterator

from demeanor.errors import ApiError

# A string of more bytes than this is parsed with only its two ends, each of KEPT_BYTES.
LONG_BYTES = 2**18
KEPT_BYTES = 2**16
# Far beyond any context window. Only a batch of token ids comes near the second.
MAX_MESSAGES = 50_000
MAX_PARTS = 500_000
MAX_VALUES = 2_000_000

_SLICE = 2**15
# A place that is inside neither an escape nor a character of several bytes.
_SAFE_CUT = re.compile(rb"(?<!\\)(?=\\)|(?<=[^\\]{6})(?![\x80-\xbf])")

Raw = bytes | bytearray
Piece = Raw | memoryview


def too_many_parts() -> ApiError:
    return ApiError(
        f"The body is over a limit: {MAX_MESSAGES:,} messages; {MAX_PARTS:,} objects, lists and "
        f"strings at any depth; or {MAX_VALUES:,} values in all. Send fewer.",
        code="too_many_parts",
    )


def _long_strings(raw: Raw) -> Iterator[slice]:
    """Where the long strings are, without their quotes. Raises ApiError at too many parts."""
    at = parts = values = 0
    opened: int | None = None
    while at < len(raw):
        piece = raw[at : at + _SLICE]
        if b"\\" in piece:
            piece = piece.replace(b"\\\\", b"__").replace(b'\\"', b"__")
            if piece.endswith(b"\\") and len(piece) > 1:
                piece = piece[:-1]  # the next slice takes this escape whole
        if opened is None or b'"' in piece:
            between = piece.split(b'"')
            outside = b"".join(between[opened is not None :: 2])
            parts += len(between) // 2 + outside.count(b"{") + outside.count(b"[")
            values += outside.count(b",")
            if parts > MAX_PARTS or values > MAX_VALUES:
                raise too_many_parts()
            if opened is not None and (end := at + len(between[0])) - opened > LONG_BYTES:
                yield slice(opened, end)
            ends_inside = (opened is not None) != (len(between) % 2 == 0)
            opened = at + len(piece) - len(between[-1]) if ends_inside else None
        at += len(piece)
        time.sleep(0)  # lets the event loop's thread run


class Shortened:
    """`text` is the body with a token in place of the middle of each long string."""

    def __init__(self, raw: Raw) -> None:
        self.text = raw
        self._middles: list[memoryview] = []
        if len(raw) <= LONG_BYTES:
            return
        self._token = secrets.token_hex(16).encode()
        view, kept, at = memoryview(raw), [], 0
        for string in _long_strings(raw):
            start = _SAFE_CUT.search(raw, string.start + KEPT_BYTES, string.start + 2 * KEPT_BYTES)
            end = _SAFE_CUT.search(raw, string.stop - KEPT_BYTES, string.stop)
            if start and end:
                token = b"%s%06d" % (self._token, len(self._middles))
                kept += [view[at : start.start()], memoryview(token)]
                self._middles.append(view[start.start() : (at := end.start())])
        if kept:
            self.text = b"".join([*kept, view[at:]])

    @property
    def is_whole(self) -> bool:
        return not self._middles

    def restored(self, text: Raw) -> list[Piece]:
        """JSON that was made from the shortened body, with the middles back, and none copied."""
        if self.is_whole:
            return [text]
        first, *rest = text.split(self._token)
        pieces: list[Piece] = [first]
        for following in rest:
            pieces += [self._middles[int(following[:6])], memoryview(following)[6:]]
        return pieces
