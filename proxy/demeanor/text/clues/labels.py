"""Recognise a label or a heading at the start of a line, and tell what it announces."""

import re
from enum import Enum, auto
from typing import NamedTuple

from demeanor.text.clues import vocabulary as known
from demeanor.text.clues.vocabulary import pattern, words_of

# Opens a heading such as "[[ ## history ## ]]".
FIELD_MARK = "[[ ## "
_MAX_WORDS = 9
_LABEL = pattern(r"""
      (?:\#{1,4}\ *+)?(?:>\ |[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?\ )?[*_|>]{0,3}+
        (?P<name>[^\W\d_](?:\([^()\n]{1,40}+\)|[^:：\n*.!?,;"\[\]<>{}。，！？]){0,70}+)
        \*{0,2}+(?::(?![/()]|\d\d\b)|：)\*{0,2}+\s*+
    | (?:\#{1,4}\ *+|[-=*]{2,}+\ *+|[\[【%■]|[\U0001f300-\U0001faff]\ (?=\w++(?:\ \w++)?$))
        (?P<heading>[^\W\d_](?:[^\n:：*=%\[\]】.!?]|\.(?=\w)){0,70}+)
        (?:[]】][:：]?|[*=%]*+)$
    | (?P<capitals>[A-Z]{4,20}+(?:[ _][A-Z]{4,20}+)?)$
""")
_WHAT_YOU_KNOW = pattern(r"""\b(?:you\ (?:already\ )?(?:know|remember|recall)(?:\ about\ |$)
    | (?:tu\ sais|sabes|sai)\ (?:d[ei]|sobre)\ (?!m) | du\ über\ (?!mich) | знаешь\ о\ )""")
_REMARK = re.compile(r"\([^()]*+\)")
_ROLES = known.USER_ROLES | known.ASSISTANT_ROLES | known.SYSTEM_ROLES
_ADDED = known.SOURCES | known.BACKGROUND
_APP_SIGNS = known.SUPPLIED | _ROLES
_MESSAGE_WORDS = known.MESSAGES | known.NEWEST | known.USER_ROLES | {"task", "follow", "up", "chat"}
_REPLY_WORDS = known.REPLIES | known.REPLY_QUALITIES | known.ASSISTANT_ROLES
_QUESTIONS = known.MESSAGES - {"said", "says", "asks", "asked", "wrote", "writes"}


class Meaning(Enum):
    USER = auto()  # "Human"
    ASSISTANT = auto()  # "AI"
    SYSTEM = auto()  # "System"
    USER_MESSAGE = auto()  # "Customer's latest message", which only an app writes
    MESSAGE = auto()  # "Question", which a person may write too
    REPLY = auto()  # "Helpful Answer"
    SUPPLIED = auto()  # "Retrieved notes", which only an app writes
    SOURCE = auto()  # "Context"
    BACKGROUND = auto()  # "Summary"
    PERSONAL = auto()  # "Update", "My notes", "Me"
    OTHER = auto()  # a name, perhaps


class Label(NamedTuple):
    name: str
    meaning: Meaning
    # What follows on the same line.
    rest: str
    is_heading: bool


def meaning_of(name: str) -> Meaning:
    words = set(words_of(name)) - known.FILLERS
    if words & known.MYSELF:
        return Meaning.PERSONAL
    if not words:
        return Meaning.OTHER
    if words <= known.USER_ROLES:
        return Meaning.SUPPLIED if "about" in name.lower() else Meaning.USER
    if words <= known.ASSISTANT_ROLES:
        return Meaning.ASSISTANT
    if words <= known.SYSTEM_ROLES:
        return Meaning.SYSTEM
    if words <= _MESSAGE_WORDS and (words & known.MESSAGES or words == {"current", "task"}):
        is_qualified = words & known.USER_ROLES or words & {"current", "latest", "incoming", "当前"}
        return Meaning.USER_MESSAGE if is_qualified else Meaning.MESSAGE
    if words & known.USER_ROLES and words & _QUESTIONS and words.isdisjoint(_ADDED):
        return Meaning.USER_MESSAGE
    if words <= _REPLY_WORDS and words & known.REPLIES:
        return Meaning.REPLY
    if _WHAT_YOU_KNOW.search(name.lower()) and "should" not in words:
        return Meaning.SUPPLIED
    if words & _ADDED:
        if "metadata" in words or (len(words) > 1 and words & _APP_SIGNS):
            return Meaning.SUPPLIED
        return Meaning.SOURCE if words & known.SOURCES else Meaning.BACKGROUND
    if words & known.SYSTEM_ROLES and words & (known.MESSAGES | known.NOTICES):
        return Meaning.SUPPLIED
    return Meaning.PERSONAL if words <= known.HEADINGS or "warning" in words else Meaning.OTHER


def label_of(line: str) -> Label | None:
    """`Name: text`, `**Name:**`, `## Name`, `=== Name ===`, `[Name]` or `NAME`."""
    if line.startswith(FIELD_MARK):
        line = line.removeprefix("[[ ").removesuffix(" ## ]]")
    found = _LABEL.match(line)
    if not found:
        return None
    name = (found["name"] or found["heading"] or found["capitals"]).strip(" -_")
    if name.count(" ") >= _MAX_WORDS:
        return None
    meaning = meaning_of(name)
    if meaning is Meaning.OTHER and "(" in name:  # "Caller said (0.8)", "Ann (customer)"
        is_a_user = meaning_of(name.partition("(")[2]) is Meaning.USER
        meaning = Meaning.USER if is_a_user else meaning_of(_REMARK.sub("", name))
    if found["capitals"] and meaning is Meaning.OTHER:
        return None  # somebody is shouting
    is_heading = found["name"] is None or line.startswith(("#", "**"))
    return Label(name, meaning, line[found.end() :], is_heading)


def is_name(text: str) -> bool:
    """Whether it could be somebody's name or handle: a few capitalised words, or a single word."""
    words = _REMARK.sub("", text).split()
    if not 0 < len(words) <= 4 or len(text) > 64:
        return False
    return len(words) == 1 or not (words[0][0].islower() or words[-1][0].islower())
