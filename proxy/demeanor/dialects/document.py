"""A JSON request body that can be changed in places while all the rest stays as it was written.

Parsing and dumping again would round long decimals, and fast parsers alter big integers and
lone surrogates. So each top-level value, and each item of a top-level list, keeps its own text.
"""

import json
import re
from collections.abc import Mapping
from typing import Any, NoReturn

from demeanor.errors import ApiError

_SPACE = re.compile(r"[ \t\n\r]*")
_COMMA = re.compile(r"[ \t\n\r]*,[ \t\n\r]*")
_SPLIT = ("messages", "input")
_OBJECTS = re.compile(r"\[[ \t\n\r]*\{")
# Far beyond any context window. Each costs a step in Python, during which nothing else is served.
MAX_PARTS = 50_000


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


class Document:
    def __init__(self, raw: bytes) -> None:
        self.fields: dict[str, Any] = {}
        self._raw = raw
        self._spans: dict[str, slice] = {}
        self._item_spans: dict[int, slice] = {}
        self._at = self._parts = 0
        try:
            self._text = raw.decode("utf-8-sig")
            self._object()
        except RecursionError:
            raise too_deep() from None
        except UnicodeDecodeError:
            raise ApiError("The body is not UTF-8 text.", code="invalid_json") from None
        except ValueError as error:
            raise ApiError(f"The body is not a JSON object: {error}", code="invalid_json") from None

    def _takes(self, mark: str) -> bool:
        self._skip_space()
        found = self._text.startswith(mark, self._at)
        self._at += found
        return found

    def _needs(self, mark: str) -> None:
        if not self._takes(mark):
            raise json.JSONDecodeError(f"Expecting '{mark}'", self._text, self._at)

    def _skip_space(self) -> int:
        if found := _SPACE.match(self._text, self._at):
            self._at = found.end()
        return self._at

    def _value(self) -> Any:
        self._parts += 1
        if self._parts > MAX_PARTS:
            raise _too_many()
        value, self._at = _DECODER.raw_decode(self._text, self._skip_space())
        return value

    def _items(self) -> list[Any]:
        """A list that is known to have a first item."""
        items: list[Any] = []
        self._needs("[")
        start = self._skip_space()
        while len(items) < MAX_PARTS:
            item, self._at = _DECODER.raw_decode(self._text, start)
            items.append(item)
            self._item_spans[id(item)] = slice(start, self._at)
            if not (comma := _COMMA.match(self._text, self._at)):
                self._needs("]")
                return items
            start = comma.end()
        raise _too_many()

    def _object(self) -> None:
        self._needs("{")
        while not self._takes("}"):
            if self.fields:
                self._needs(",")
            if not isinstance(key := self._value(), str):
                raise json.JSONDecodeError("Expecting a key in quotes", self._text, self._at)
            if key in self.fields:
                # The provider might believe the other one, and so get past what was checked here.
                raise json.JSONDecodeError("A key is given twice", self._text, self._at)
            self._needs(":")
            start = self._skip_space()
            split = key in _SPLIT and _OBJECTS.match(self._text, start)
            self.fields[key] = self._items() if split else self._value()
            self._spans[key] = slice(start, self._at)
        if self._skip_space() < len(self._text):
            raise json.JSONDecodeError("Extra data", self._text, self._at)

    def render(self, fields: Mapping[str, Any]) -> bytes:
        """`fields` as JSON. Whatever is still the object that was parsed keeps its own text."""
        if fields is self.fields:
            return self._raw

        def item(value: Any) -> str:
            span = self._item_spans.get(id(value))
            return self._text[span] if span else json.dumps(value)

        def field(key: str, value: Any) -> str:
            if key in self.fields and value is self.fields[key]:
                return self._text[self._spans[key]]
            if key in _SPLIT and isinstance(value, list):
                return f"[{','.join(map(item, value))}]"
            return json.dumps(value)

        pairs = (f"{json.dumps(key)}:{field(key, value)}" for key, value in fields.items())
        return f"{{{','.join(pairs)}}}".encode()


def _too_many() -> ApiError:
    return ApiError(f"The body has over {MAX_PARTS:,} messages or fields; send fewer.")


def too_deep() -> ApiError:
    return ApiError("The JSON is nested too deeply.", code="invalid_json")
