"""Tell an app's notes in brackets from the brackets that people write.

`[System note: be brief]` and `[Ann/08:00]` are an app's. `[sobbing]`, `[I give up]` and
`(OOC: sorry)` are a person's.
"""

import re

from demeanor.text.clues import vocabulary as known
from demeanor.text.clues.authorship import (
    has_prose,
    is_briefing,
    is_casual,
    is_despairing,
    is_personal,
)
from demeanor.text.clues.labels import Meaning, is_name, label_of, meaning_of
from demeanor.text.clues.lines import CERTAIN, SUSPECT, UNLIKELY, Line, joined
from demeanor.text.clues.stamps import holds_stamp, is_stamp
from demeanor.text.clues.vocabulary import pattern, word_set, words_of

CLOSINGS = {"[": "]", "【": "】", "(": ")", "（": "）", "{": "}"}
_MAX_LINES, _MAX_CHARACTERS = 60, 4000
_BRACKETS = {
    opening: re.compile(f"[{re.escape(opening + closing)}]")
    for opening, closing in CLOSINGS.items()
}
_ACTION = pattern(r"""(?i)
    (?:ooc|s?he|they|we|sigh|sob|cry|cries|crie|laugh|scream|whisper|hug|smile|smiling|nod|shrug
      |look|gasp|yell|shout|sniff|shak|trembl|grin|blush|kiss|walk|slam|angr|sad|serious|quiet|soft
      |sarcas|urgent|help|verse|chorus|rant|vent)(?:s|es|ed|e|y|ly|m|tic|\w?ing)?\b
""")
_RECALLED = re.compile(r"You (?:recall|remember) that [A-Z]")
_SETTING = re.compile(r"\w=\S|^[a-z]+_\w+:|^[@#]\w")
_APP_WORDS = (
    known.USER_ROLES
    | known.SYSTEM_ROLES
    | known.SOURCES
    | word_set("""
        id image photo attachment attached sticker audio voice transcript transcription replying
        forwarded quoted elapsed message
        telegram discord slack whatsapp twitch sms via channel 图片 语音 引用
    """)
)
_ADDED_BY_APPS = (Meaning.SUPPLIED, Meaning.SYSTEM)


def bracketed_length(text: str) -> int:
    """The length of the brackets that open a text, with all that is in them, or 0."""
    if (opening := text[:1]) not in CLOSINGS:
        return 0
    depth = 0
    for bracket in _BRACKETS[opening].finditer(text, 0, _MAX_CHARACTERS):
        depth += 1 if bracket[0] == opening else -1
        if not depth:
            return bracket.end()
    return 0


def _is_labelled_by_an_app(inside: str) -> bool:
    label = label_of(inside)
    if label is None:
        return False
    is_quotation = not {"replying", "quoted", "quoting", "引用"}.isdisjoint(words_of(label.name))
    return label.meaning in _ADDED_BY_APPS or is_quotation


def is_note(bracketed: str) -> bool:
    """Whether these brackets are an app's, wherever they stand."""
    inside = bracketed[1:-1].strip("[]{} \n").removeprefix("(")
    if bracketed[0] == "{" and bracketed[1] != "{":
        return holds_stamp(inside) and len(inside) > 10 and inside[:1] not in "'\""
    is_square = bracketed[0] in "[【{"
    if _is_labelled_by_an_app(inside):
        return is_square or not is_personal(inside)
    if is_stamp(inside):
        # "(10:30)" may be a person's aside.
        return is_square or len(inside) > 10
    if is_briefing(inside, is_bracketed=is_square) or _RECALLED.match(inside):
        return True
    if bracketed.startswith("{{") and ":" in inside:
        return not is_despairing(inside)
    if is_personal(inside) or (_ACTION.match(inside) and not holds_stamp(inside)):
        return False
    label = label_of(inside)
    if label and (label.meaning is Meaning.SOURCE or is_stamp(label.rest)):
        return is_square or not label.rest[:1].islower()
    has_app_words = not _APP_WORDS.isdisjoint(words_of(inside[:200]))
    if not is_square:
        return has_app_words and holds_stamp(inside) and not inside[:1].islower()
    is_a_field = label and (label.meaning is not Meaning.PERSONAL or label.rest[:1].isdigit())
    return bool(is_a_field or has_app_words or holds_stamp(inside) or _SETTING.search(inside[:200]))


def is_bracketed_name(bracketed: str) -> bool:
    """`[Ann]` or `[ann_92]`, but not `[sobbing]`."""
    inside = bracketed[1:-1].strip()
    if bracketed[0] not in "[【" or not is_name(inside) or _ACTION.match(inside):
        return False
    is_word = inside.isalpha() and inside.islower()
    is_personal_word = meaning_of(inside) is Meaning.PERSONAL or is_personal(inside)
    return has_prose(inside) and not is_word and not is_personal_word


def _is_narration(bracketed: str) -> bool:
    """A sentence in square brackets, such as `[Mira is afraid.]`."""
    inside = bracketed[1:-1].strip("[] \n")
    if bracketed[0] != "[" or inside[:1].islower() or inside.count(" ") < 2:
        return False
    return not (_ACTION.match(inside) or is_personal(inside) or inside.endswith(("?", "!")))


def _is_a_notice(bracketed: str, rest: str) -> bool:
    """Whether brackets such as `[System notice]` say that the rest of the line is an app's too."""
    is_a_heading = ":" not in bracketed and known.NOTICES.intersection(words_of(bracketed[:80]))
    return bool(is_a_heading) and is_note(bracketed) and not (is_personal(rest) or is_casual(rest))


def suspect_notes(lines: list[Line], *, alone: bool) -> None:
    """Mark the notes that fill whole lines. `alone` is False if the turn has other parts."""
    at = 0
    while at < len(lines):
        first = lines[at]
        count = 1
        if first.text[:1] in CLOSINGS:
            text = first.text
            if not bracketed_length(text):
                text = "\n".join(line.text[:400] for line in lines[at : at + _MAX_LINES])
            length = bracketed_length(text)
            if length and text[length : length + 1] in ("", "\n"):
                count = text.count("\n", 0, length) + 1
                _suspect_note(lines[at : at + count], alone or count < len(lines))
            elif length and not alone and _is_a_notice(text[:length], text[length:].strip()):
                first.suspect("note", UNLIKELY)
        at += count


def _suspect_note(lines: list[Line], alone: bool) -> None:
    note = joined(lines)
    if is_note(note) or (not alone and _is_narration(note)):
        is_certain = _is_labelled_by_an_app(note[1:-1]) and not is_despairing(note)
        for line in lines:
            line.suspect("note", CERTAIN if is_certain else SUSPECT)
