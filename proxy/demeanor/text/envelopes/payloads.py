"""Find the user's words in a message that is data: JSON, a Python dict or key=value lines."""

import json
import re
from typing import Any

from demeanor.text.clues.authorship import is_personal
from demeanor.text.clues.labels import Meaning, meaning_of
from demeanor.text.clues.lines import GAP, Asides
from demeanor.text.clues.vocabulary import (
    ASSISTANT_ROLES,
    MESSAGES,
    SYSTEM_ROLES,
    word_set,
    words_of,
)

_MAX_DEPTH, _MAX_ITEMS = 10, 40
_OPENING = re.compile(r"""\s*+(?:[\w ]{0,20}(?i:webhook|payload):\s*+)?(?=(?:\[\s*+)?\{\s*+")""")
_FENCED = re.compile(r"""\s*+```(?:json)?\s*+(?=\{\s*+")""")
_DICT = re.compile(r"\s*+(?:\[\s*+)?\{\s*+'")
# A string that is never closed matches too, so that no text is searched twice.
_LITERAL = re.compile(r""" "(?:[^"\\]|\\.)*+"? | '((?:[^'\\]|\\.)*+)'? | True|False|None """, re.X)
_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_SETTINGS = re.compile(r"\s*+(?:[\w.-]{1,40}+=.{0,80}+\n){2,40}?([\w.]{1,40}+)=(?=.*+\s*+\Z)")
_DECODER = json.JSONDecoder(strict=False)
_TEXT_KEYS = MESSAGES | word_set("content body transcript transcription caption line")
_OTHER_TEXTS = word_set("error errors exception system reply quoted previous history bot assistant")
_SPEAKER_KEYS = ("role", "speaker", "sender", "from", "author", "type")
# A log record and an API's error have a "message" too.
_LOG_KEYS = word_set("level levelname severity stack traceback errno error code statusCode")


def _decode(text: str) -> tuple[Any, str] | None:
    """The value that opens the text, and the rest."""
    try:
        value, end = _DECODER.raw_decode(text)
    except (ValueError, RecursionError):
        return None
    return value, text[end:]


def _rank(key: str) -> int:
    """How surely a key names the user's words, from 0 for not at all."""
    words = words_of(key[:60])
    if not words or _OTHER_TEXTS.intersection(words):
        return 0
    if meaning_of(key[:60]) is Meaning.USER_MESSAGE:
        return 2
    return int(words[-1] in _TEXT_KEYS)


def _is_from_another(item: dict[str, Any]) -> bool:
    speakers = (item.get(key) for key in _SPEAKER_KEYS)
    return not _LOG_KEYS.isdisjoint(item) or any(
        isinstance(speaker, str) and speaker.lower() in ASSISTANT_ROLES | SYSTEM_ROLES
        for speaker in speakers
    )


def _text_in(value: Any, depth: int = 0) -> str:
    if depth > _MAX_DEPTH:
        return ""
    if isinstance(value, list):
        newest_first = reversed(value[-_MAX_ITEMS:])
        return next(filter(None, (_text_in(item, depth + 1) for item in newest_first)), "")
    if not isinstance(value, dict) or _is_from_another(value):
        return ""
    keys = list(value)[:_MAX_ITEMS]
    ranks = {key: _rank(key) for key in keys}
    for key in sorted(keys, key=lambda key: -ranks[key]):
        if isinstance(field := value[key], str):
            found = field.strip() if ranks[key] else ""
        else:
            is_background = meaning_of(key[:60]) is Meaning.SOURCE or key in _OTHER_TEXTS
            found = "" if is_background else _text_in(field, depth + 1)
        if found:
            return found
    return ""


def _as_json(literal: re.Match[str]) -> str:
    if literal[1] is None:
        return _CONSTANTS.get(literal[0], literal[0])
    return '"' + literal[1].replace("\\'", "'").replace('"', '\\"') + '"'


def _text_in_fields(text: str) -> str:
    """The words in a Python dict, or in the last of several key=value lines."""
    if _DICT.match(text) and (decoded := _decode(_LITERAL.sub(_as_json, text).strip())):
        return "" if decoded[1] else _text_in(decoded[0])
    if (found := _SETTINGS.match(text)) and _rank(found[1]):
        return "" if is_personal(found[0].replace("=", " ")) else text[found.end() :]
    return ""


def without_payload(text: str, asides: Asides) -> str:
    """The words in or after the JSON that opens a text. Any other text is returned as it is."""
    if (fenced := _FENCED.match(text)) and text.count("```") == 2 and text.rstrip().endswith("`"):
        inside = text[fenced.end() :].rstrip("`\n\r ")
        return without_payload(inside, asides) if _decode(inside) else text
    opening = _OPENING.match(text)
    decoded = _decode(text[opening.end() :]) if opening else None
    if decoded is None:
        if words := _text_in_fields(text):
            asides.add("data", text)
        return words or text
    value, rest = decoded
    asides.add("data", text[: len(text) - len(rest)])
    return f"{GAP}\n{rest}" if rest.strip() else _text_in(value)
