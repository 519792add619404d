"""A JSON request body that can be changed in places while all the rest stays as it was written.

Parsing and dumping again would round long decimals, and fast parsers alter big integers and
lone surrogates. So each top-level value, and each message, keeps its own bytes.
"""

import codecs
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

from demeanor.dialects.large_bodies import (
    LONG_BYTES,
    MAX_MESSAGES,
    Piece,
    Raw,
    Shortened,
    too_many_parts,
)
from demeanor.errors import ApiError

_SPACE = re.compile(r"[ \t\n\r]*")
_COMMA = re.compile(r"[ \t\n\r]*,[ \t\n\r]*")
_MESSAGE_LISTS = ("messages", "input")
_OBJECTS = re.compile(r"\[[ \t\n\r]*\{")


class _Decimal(float):
    """A number that remembers how it was written, as `1.10`."""

    written: str


def _decimal(written: str) -> float:
    if repr(plain := float(written)) == written:
        return plain
    number = _Decimal(plain)
    number.written = written
    return number


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


_DECODER = json.JSONDecoder(parse_float=_decimal, parse_constant=_refuse_constant)


def _dumped(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)}: {_dumped(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_dumped, value)) + "]"
    return value.written if isinstance(value, _Decimal) else json.dumps(value)


class Document:
    """In `fields`, a very long string lacks its middle: see `large_bodies`."""

    def __init__(self, raw: Raw) -> None:
        self.fields: dict[str, Any] = {}
        self.shortened = Shortened(raw)
        self._original, self._raw = raw, self.shortened.text
        self._spans: dict[str, slice] = {}
        self._message_spans: dict[int, slice] = {}
        # One character for each byte, so that a place in this text is a place in the bytes.
        self._text = self._raw.decode("latin-1")
        self._ascii = self._text.isascii()
        self._at = len(codecs.BOM_UTF8) if raw.startswith(codecs.BOM_UTF8) else 0
        try:
            self._read_object()
        except RecursionError:
            raise too_deep() from None
        except UnicodeDecodeError:
            raise ApiError("The body is not UTF-8 text.", code="invalid_json") from None
        except ValueError as error:
            raise ApiError(f"The body is not a JSON object: {error}", code="invalid_json") from None
        self._text = ""

    def _takes(self, mark: str) -> bool:
        found = self._text.startswith(mark, self._skip_space())
        self._at += found
        return found

    def _needs(self, mark: str) -> None:
        if not self._takes(mark):
            raise json.JSONDecodeError(f"Expecting '{mark}'", self._text, self._at)

    def _skip_space(self) -> int:
        if found := _SPACE.match(self._text, self._at):
            self._at = found.end()
        return self._at

    def _read_value(self, start: int) -> Any:
        value, self._at = _DECODER.raw_decode(self._text, start)
        if self._ascii or (written := self._raw[start : self._at]).isascii():
            return value
        return _DECODER.decode(written.decode())

    def _read_messages(self) -> list[Any]:
        """Read a list that is known to have a first item."""
        messages: list[Any] = []
        self._needs("[")
        start = self._skip_space()
        while len(messages) < MAX_MESSAGES:
            messages.append(message := self._read_value(start))
            self._message_spans[id(message)] = slice(start, self._at)
            if not (comma := _COMMA.match(self._text, self._at)):
                self._needs("]")
                return messages
            start = comma.end()
        raise too_many_parts()

    def _read_object(self) -> None:
        self._needs("{")
        while not self._takes("}"):
            if self.fields:
                self._needs(",")
            if not isinstance(key := self._read_value(self._skip_space()), str):
                raise json.JSONDecodeError("Expecting a key in quotes", self._text, self._at)
            if key in self.fields:
                # The provider might believe the other one, and so get past what was checked here.
                raise json.JSONDecodeError("A key is given twice", self._text, self._at)
            self._needs(":")
            start = self._skip_space()
            listed = key in _MESSAGE_LISTS and _OBJECTS.match(self._text, start)
            self.fields[key] = self._read_messages() if listed else self._read_value(start)
            self._spans[key] = slice(start, self._at)
        if self._skip_space() < len(self._text):
            raise json.JSONDecodeError("Extra data", self._text, self._at)

    @property
    def is_large(self) -> bool:
        return len(self._original) > LONG_BYTES

    def _pieces(self, fields: Mapping[str, Any]) -> Iterator[Piece]:
        view = memoryview(self._raw)
        for number, (key, value) in enumerate(fields.items()):
            yield f"{',' if number else ''}{json.dumps(key)}:".encode()
            if key in self.fields and value is self.fields[key]:
                yield view[self._spans[key]]
            elif key in _MESSAGE_LISTS and isinstance(value, list) and value:
                for index, message in enumerate(value):
                    yield b"," if index else b"["
                    span = self._message_spans.get(id(message))
                    yield view[span] if span else _dumped(message).encode()
                yield b"]"
            else:
                yield _dumped(value).encode()

    def render(self, fields: Mapping[str, Any]) -> list[Piece]:
        """`fields` as JSON, in pieces. What is still the object that was parsed keeps its bytes."""
        if fields is self.fields:
            return [self._original]
        return self.shortened.restored(b"".join([b"{", *self._pieces(fields), b"}"]))


def too_deep() -> ApiError:
    return ApiError("The JSON is nested too deeply.", code="invalid_json")
