"""Read a whole chat that an app has flattened into one message of `Name: text` lines.

A chat that a person pasted is left alone: it has a "Me", or their own comment above or below.
"""

import re
from collections import Counter
from typing import NamedTuple

from demeanor.text.clues.authorship import is_briefing, is_casual, is_despairing, is_personal
from demeanor.text.clues.labels import Meaning, is_name, label_of, meaning_of
from demeanor.text.clues.lines import GAP, Asides, Line, joined
from demeanor.text.clues.vocabulary import HEADERS, MYSELF, words_of
from demeanor.text.envelopes.notes import is_bracketed_name
from demeanor.text.envelopes.prefixes import leading_stamp_length

# A form or a fact sheet repeats a label now and then. In a chat most speakers come back.
_ENTRIES_PER_SPEAKER = 1.25
_ROLES = (Meaning.USER, Meaning.ASSISTANT, Meaning.SYSTEM)
_HISTORY = (Meaning.SUPPLIED, Meaning.SOURCE, Meaning.BACKGROUND)
_BRACKETED_SPEAKER = re.compile(r"[\[<]([^\[\]<>\n]{1,60})[]>](?:[:：]\s*|\ (?=\S))")
_SENTENCE = re.compile(r"[^a-zа-я].{12,}[.!?…*\"。！？]")
_CLOCK = re.compile(r"\ ?[(\[/][^()\[\]]{0,24}\d:\d\d[^()\[\]]{0,12}?(?:[)\]]|(?=\]))")


class Entry(NamedTuple):
    """The line on which somebody starts to speak."""

    place: int
    speaker: str
    role: Meaning
    text: str
    is_stamped: bool


def _entry(place: int, line: str) -> Entry | None:
    stamp = (
        0 if _BRACKETED_SPEAKER.match(line) and line[1].isalpha() else leading_stamp_length(line)
    )
    clock = _CLOCK.search(line, stamp, stamp + 80)
    if clock and ":" not in line[stamp : clock.start()]:
        line = line[: clock.start()] + line[clock.end() :]
    line = line[stamp:].removeprefix("- ")
    if found := _BRACKETED_SPEAKER.match(line):
        name, role, text = found[1], meaning_of(found[1]), line[found.end() :]
        if role not in _ROLES and not (
            is_bracketed_name(f"[{name}]") or found[0].strip()[-1] in ":>"
        ):
            return None
    elif label := label_of(line):
        name, role, text = label.name, label.meaning, label.rest
        if label.is_heading and not text and role not in _ROLES and ":" not in line:
            return None
    else:
        return None
    speaker = name.casefold()
    if role is Meaning.REPLY and speaker in ("response", "reply"):
        role = Meaning.ASSISTANT
    is_named = role is Meaning.OTHER and is_name(name) and HEADERS.isdisjoint(words_of(name))
    if role in _ROLES or is_named or speaker in MYSELF:
        return Entry(place, speaker, role, text, bool(stamp or clock))
    return None


def find_entries(lines: list[Line]) -> list[Entry]:
    found = (_entry(place, line.text) for place, line in enumerate(lines) if line.text)
    return [entry for entry in found if entry]


def _is_comment(opening: list[Line]) -> bool:
    """Whether the lines above the chat are a person's, such as "He sent me this:"."""
    text = joined(opening)
    label = label_of(text.rpartition("\n")[2])
    if not text or (label and label.meaning is Meaning.SUPPLIED) or is_briefing(text):
        return False
    introduces = text.endswith(":") and not (label and label.meaning in _HISTORY)
    return is_personal(text) or is_casual(text) or (introduces and len(text) < 120)


def _is_flattened(lines: list[Line], entries: list[Entry], has_cue: bool) -> bool:
    speakers = {entry.speaker for entry in entries}
    roles = {entry.role for entry in entries}
    if len(speakers) < 2:
        return False
    opening = lines[: entries[0].place]
    if has_cue:
        return True
    if speakers & MYSELF or speakers == {"q", "a"} or _is_comment(opening):
        return False
    if Meaning.ASSISTANT in roles or {Meaning.USER, Meaning.SYSTEM} <= roles:
        return True
    after = lines[entries[-1].place + 1 :]
    ends_in_a_comment = bool(after) and not after[0].text and is_personal(joined(after))
    if ends_in_a_comment or any(is_despairing(entry.text) for entry in entries[:-1]):
        return False
    label = label_of(joined(opening).rpartition("\n")[2])
    is_announced = label is not None and label.meaning is Meaning.SUPPLIED
    takes_turns = len(entries) >= _ENTRIES_PER_SPEAKER * len(speakers)
    # "Work: awful" and "Home: worse" are a person's list. Speakers use whole sentences.
    are_sentences = not joined(opening) and all(
        _SENTENCE.fullmatch(entry.text) for entry in entries[:-1]
    )
    are_stamped = all(entry.is_stamped for entry in entries)
    return takes_turns or is_announced or are_sentences or are_stamped


def _without_strays(entries: list[Entry]) -> list[Entry]:
    """Between a "User:" and an "AI:", a lone "Sincerely:" is part of a message and no speaker."""
    if not {Meaning.USER, Meaning.ASSISTANT} <= {entry.role for entry in entries}:
        return entries
    counts = Counter(entry.speaker for entry in entries)
    return [one for one in entries if one.role in _ROLES or counts[one.speaker] > 1 or not one.text]


def last_speech(lines: list[Line], asides: Asides) -> tuple[list[Line], str] | None:
    """The user's newest lines, and the chat before them. None if this is no flattened chat."""
    entries = find_entries(lines) if len(lines) > 1 else []
    if len(entries) < 2:
        return None
    # A closing "Mira:" with nothing after it names the character.
    last = entries[-1]
    has_cue = not last.text and not joined(lines[last.place + 1 :])
    if not _is_flattened(lines, entries, has_cue):
        return None
    entries = _without_strays(entries)
    last = entries[-1]
    theirs = [entry for entry in entries if entry.role not in (Meaning.ASSISTANT, Meaning.SYSTEM)]
    theirs = [entry for entry in theirs if not (has_cue and entry.speaker == last.speaker)]
    if not theirs:
        return None

    newest = first = entries.index(theirs[-1])
    while first and entries[first - 1].speaker == entries[newest].speaker:
        first -= 1
    start = entries[first].place
    stop = len(lines) if entries[newest] is last else entries[newest + 1].place
    texts = {entry.place: entry.text for entry in entries[first : newest + 1]}
    speech = [Line(texts[n]) if n in texts else lines[n] for n in range(start, stop)]
    if last.role is Meaning.ASSISTANT and last.text:
        # The chat is only the history, and the new message follows it with no label.
        after = range(last.place + 1, len(lines))
        following = next((n for n in after if lines[n].text in ("", GAP)), after.start)
        if joined(lines[following:]):
            speech, start, stop = lines[following:], following, len(lines)
    opening = lines[: entries[0].place]
    if not has_cue and is_despairing(joined(opening)):
        return None

    earlier = joined(lines[entries[0].place : start])
    asides.add("instruction", joined(opening))
    asides.add("transcript", earlier)
    asides.add("transcript", joined(lines[stop:]))
    return speech, earlier
