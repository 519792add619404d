"""Take stamps, notes and speaker labels off the two ends of a line."""

import re

from demeanor.text.clues.authorship import has_prose, is_personal
from demeanor.text.clues.labels import Meaning, is_name, label_of, meaning_of
from demeanor.text.clues.lines import Asides
from demeanor.text.clues.stamps import bare_stamp_length, holds_stamp, trailing_stamp_length
from demeanor.text.clues.vocabulary import MESSAGES, NEWEST, USER_ROLES, pattern, words_of
from demeanor.text.envelopes.notes import CLOSINGS, bracketed_length, is_bracketed_name, is_note

_MAX_PREFIXES = 5
_OPENINGS = {closing: opening for opening, closing in CLOSINGS.items()}
_SEPARATOR = re.compile(r"\s*+(?:[:：|]|[-–—](?=\s))?\s*+")
# A chat platform's code for a mention, a channel or a recording, and a name as IRC shows it.
_MENTION = re.compile(r"<[@#][!&]?\w{1,30}(?:\|[^<>]{1,40})?>(?: (?:says|said):)?|<media:\w{1,20}>")
_NICKNAME = re.compile(r"<([^\W\d_][\w .-]{0,30})>(?=[ :])")
# A name with an id, a handle or a time: "Ann (@ann):", "Ann [08:00]:", "Ann#1234:".
_DETAILED_NAME = re.compile(
    r"(\w[\w .'’-]{0,40}+)((?:\ ?[(\[<]<?[^()\[\]<>\n]{1,80}+>?[)\]>]|#\d{4}){1,3})"
    r"\ ?(?:said|says|wrote)?[:：]"
)
_DETAIL = re.compile(
    r"[@#]|\d{4}|\d:\d\d|\b(?:id|voice|audio|via|mod\w*|admin|sub\w*)\b", re.IGNORECASE
)
# A sender as only an app names one. The capital tells "User Ann said:" from "Customer care said:".
_HANDLE = r"(?:[@+]\w[\w.-]{0,30}+|[^\W_]{1,20}+_\w{1,20}+)"
SENDER = pattern(rf"""(?:
        (?i:(?:the\ )?(?:{"|".join(sorted(USER_ROLES))}))\ "?[A-ZА-Я@\d]\S{{0,30}}\ (?:a[ ]
        |ha\ )?[^\W\d]{{3,9}}
      | (?i:(?:\w{{3,10}}\ )?(?:sms|e-?mail|mess?a[gj]\w+|mensa[jg]e\w?|nachricht|сообщение))
        \ (?:from|d[aei]|von|от)\ (?:[A-ZА-Я@+][\w.@-]{{0,30}}\ ?){{1,4}}(?:\(.{{1,40}}\)
        |(?:in\ \#|via\ )\S{{1,40}}|\w\w\ \d\d?:\d\d)?
      | (?:{_HANDLE}|[A-Z][a-z]{{1,20}}\ [A-Z][a-z]{{1,20}})\ (?:says|writes|asks)
      | {_HANDLE}\ (?:said|wrote)
      | From\ (?:[A-Z]\w{{1,20}}\ ){{1,3}}via\ \w{{1,20}} | 用户.{{1,14}}说
      | @[\w.-]{{1,30}} | [\w.@-]{{1,30}}\ in\ \#[\w-]{{1,40}}
      | 来自.{{1,12}}的消息 | \w{{1,12}}(?:さん(?:から)?の(?:発言|メッセージ)
      |님의\ (?:메시지|질문|말))
    )\ ?[:：] | {_HANDLE}\ >>?(?=\ ) | \w[\w\ ]{{1,30}}\ —\ Today\ at\ \d\d?:\d\d(?:\ [AP]M)?$""")
_COLUMN = re.compile(r"[#@]?[\w.-]{1,40} (?=\|)")
# A model's thinking switch, and a voice app's note on the tone: "{very anxious, slightly sad}".
_SUFFIX = re.compile(r"\s(?:/(?:no_?)?think|\{[a-z ]{3,30}+(?:,[a-z ]{3,30}+){1,3}+\})$")
_SPEAKING = MESSAGES | NEWEST | {"transcribed"}
_USERS = (Meaning.USER, Meaning.USER_MESSAGE)


def _speaker_length(line: str, expect_name: bool) -> int:
    if found := _MENTION.match(line) or SENDER.match(line):
        return 0 if is_personal(found[0]) else found.end()
    if (expect_name or line[:1] == "#") and (found := _COLUMN.match(line)):
        return found.end()
    if found := _NICKNAME.match(line):
        is_closed = f"</{found[1]}>" in line
        return found.end() * (not is_closed and (expect_name or is_bracketed_name(f"[{found[1]}]")))
    if (found := _DETAILED_NAME.match(line)) and _DETAIL.search(found[2]):
        is_speaker = is_name(found[1]) and meaning_of(found[1]) is not Meaning.PERSONAL
        return found.end() if is_speaker else 0
    label = label_of(line)
    if label is None:
        return 0
    is_named = label.meaning in (Meaning.OTHER, Meaning.MESSAGE) and (
        is_name(label.name) or not _SPEAKING.isdisjoint(words_of(label.name))
    )
    is_named = is_named or label.name.lower() in ("transcript", "content")
    expect_name = expect_name or (line.startswith("**") and label.meaning is Meaning.OTHER)
    if label.meaning in _USERS or (expect_name and is_named and not is_personal(label.name)):
        return len(line) - len(label.rest)
    return 0


def leading_stamp_length(line: str) -> int:
    """The length of the stamp that opens a line, in brackets or not, with the space after it."""
    if (length := bracketed_length(line[:120])) and holds_stamp(line[:length]):
        return _after_separator(line, length) if is_note(line[:length]) else 0
    return bare_stamp_length(line)


def _after_separator(line: str, at: int) -> int:
    separator = _SEPARATOR.match(line, at)
    return separator.end() if separator else at


def _prefix(line: str, expect_name: bool) -> tuple[str, int]:
    if length := leading_stamp_length(line):
        return "stamp", length
    if length := bracketed_length(line):
        bracketed, following = line[:length], line[length : length + 1]
        if following == "(":  # a Markdown link
            return "", 0
        if is_note(bracketed):
            return "note", length
        # People head a post with 【Help】, so those brackets need a colon to be a name.
        is_speaker = (line[0] in "[【" and following in (":", "：")) or (
            is_bracketed_name(bracketed) and (line[0] == "[" or expect_name)
        )
        return "speaker", length if is_speaker and not is_personal(bracketed) else 0
    return "speaker", _speaker_length(line, expect_name)


def without_prefixes(line: str, asides: Asides, *, expect_name: bool = False) -> str:
    """`expect_name` says that a bare `Ann:` is a speaker here. Elsewhere it may be `Update:`."""
    for _ in range(_MAX_PREFIXES):
        kind, length = _prefix(line, expect_name)
        rest = line[_after_separator(line, length) :] if length else ""
        if not rest:
            break
        asides.add(kind, line[:length])
        expect_name = kind != "speaker" or line.startswith(("<media", "#", "["))
        line = unquoted(rest) if kind == "speaker" else rest
    return line


def without_suffixes(line: str, asides: Asides) -> str:
    for _ in range(_MAX_PREFIXES):
        kind, start = "stamp", len(line) - trailing_stamp_length(line)
        if suffix := _SUFFIX.search(line, max(len(line) - 130, 0)):
            kind, start = "note", suffix.start()
        elif opening := _OPENINGS.get(line[-1:]):
            doubled = opening * (1 + (line[-2:-1] == line[-1]))
            found = line.rfind(doubled, max(len(line) - 1000, 0))
            # Not the index in "items[user]".
            stands_apart = found > 0 and not (
                line[found - 1].isascii() and line[found - 1].isalnum()
            )
            if stands_apart and is_note(line[found:]):
                kind, start = "stamp" if holds_stamp(line[found:]) else "note", found
        if start == len(line) or not has_prose(line[:start]):
            break
        asides.add(kind, line[start:])
        line = line[:start].rstrip()
    return line


def unquoted(text: str) -> str:
    """Without the quotation marks that an app put around the whole of it."""
    for opening, closing in (('"', '"'), ("“", "”"), ("「", "」"), ("«", "»"), ("####", "####")):
        inside = text[len(opening) : -len(closing)]
        if text.startswith(opening) and text.endswith(closing) and inside and closing not in inside:
            return inside.strip()
    return text
