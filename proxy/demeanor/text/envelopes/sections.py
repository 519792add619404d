"""Read a message that is laid out in labelled sections, as retrieval and memory prompts are."""

import re

from demeanor.text.clues.authorship import is_briefing, is_casual, is_despairing, is_personal
from demeanor.text.clues.labels import Label, Meaning, label_of
from demeanor.text.clues.lines import (
    CERTAIN,
    GAP,
    SUSPECT,
    UNLIKELY,
    Asides,
    Line,
    as_lines,
    joined,
)
from demeanor.text.clues.stamps import holds_date_and_time
from demeanor.text.clues.vocabulary import FILLERS, HEADERS, NEWEST, ORDERS, USER_ROLES, words_of
from demeanor.text.envelopes.prefixes import SENDER, unquoted

Labels = list[Label | None]

# A person does not write this much before "Question:" without once saying "I".
_DOCUMENT_CHARACTERS = 200
_RULER = re.compile(r"[-=*_]{3,}$")
_INLINE_LABEL = re.compile(
    r"(?<![Uu]ser)(?<!Helpful)(?<!Refined) (?=(?:Question|Query|(?:Helpful )?Answer):)"
)
_ASKING = re.compile(r"\b[Aa]nswer (?:the|this) (?:following |user's )?(?=(?:question|query): )")
_DATUM = re.compile(r".*[\d@#]|\S+$|[A-Z]\S*(?: [A-Z]\S*){1,3}$")
_SETTINGS = re.compile(r"(?:[\w.]++=[^\s=|;,]++[\s|;,]*+){2,}$")
_SECTIONS = (Meaning.SUPPLIED, Meaning.SOURCE, Meaning.SYSTEM)
_ENDS_A_QUESTION = (*_SECTIONS, Meaning.REPLY, Meaning.ASSISTANT)
_CLOCK_WORDS = HEADERS - FILLERS | {"now"}
_HEADER_WORDS = (
    HEADERS | NEWEST | USER_ROLES | {"message", "chat", "group", "local", "name", "type"}
)


def _is_break(line: Line) -> bool:
    return line.text == GAP or bool(_RULER.match(line.text))


def _closing_cue(lines: list[Line], labels: Labels) -> bool:
    """Whether the last line is an empty "Answer:" for the model to go on from."""
    last = next((n for n in reversed(range(len(lines))) if lines[n].text not in ("", GAP)), 0)
    label = labels[last]
    return bool(label and not label.rest and label.meaning in (Meaning.REPLY, Meaning.ASSISTANT))


def _question_place(labels: Labels) -> int | None:
    """The last label that announces the user's message. A plain "User:" counts if it is alone."""
    places: dict[Meaning, list[int]] = {}
    for place, label in enumerate(labels):
        if label:
            places.setdefault(label.meaning, []).append(place)
    users = places.get(Meaning.USER, [])
    for meaning in (Meaning.USER_MESSAGE, Meaning.MESSAGE):
        # Before a "User:" line, it is part of a chat's history or of its instructions.
        if meaning in places and (len(users) < 2 or places[meaning][-1] > users[-1]):
            return places[meaning][-1]
    answers = [n for n in places.get(Meaning.ASSISTANT, []) if (one := labels[n]) and one.rest]
    has_source = Meaning.SOURCE in places or Meaning.SUPPLIED in places
    if (last := labels[-1]) and last.meaning is Meaning.USER and Meaning.BACKGROUND in places:
        # In a bug report, "User:" is followed by a name and not by a sentence.
        has_source = has_source or not (last.rest.isascii() and last.rest.count(" ") < 2)
    return users[0] if len(users) == 1 and has_source and not answers else None


def _question_end(lines: list[Line], labels: Labels, start: int, is_heading: bool) -> int:
    has_words = bool((first := labels[start]) and first.rest)
    for place in range(start + 1, len(lines)):
        line, label = lines[place], labels[place]
        if has_words and _is_break(line):
            return place
        if label and has_words:
            is_next_section = is_heading and line.text[0] == lines[start].text[0] in "#*"
            words = words_of(label.name)
            is_apps = words[-1:] == ["answer"] or not ORDERS.isdisjoint(words)
            if is_next_section or is_apps or label.meaning in _ENDS_A_QUESTION:
                return place
        has_words = has_words or not (line.text == "" or _is_break(line))
    return len(lines)


def _is_template(question: Label, others: list[Line], labels: Labels) -> bool:
    """Whether an app wrote the rest, going by the rest. People write "Question:" too."""
    meanings = {label.meaning for label in labels if label}
    rest = joined(others)
    if Meaning.SUPPLIED in meanings or Meaning.ASSISTANT in meanings:
        return True
    if is_personal(rest):
        # Orders such as "Use the context below" show that the "I" is a document's.
        return any(is_briefing(line.text) for line in others[:3] + others[-3:])
    if question.meaning is Meaning.USER_MESSAGE or Meaning.USER in meanings:
        return True
    first = next((label for label in labels if label), None)
    is_a_jotting = first and first.rest[:1].islower() and " " in first.rest and len(rest) < 60
    if is_a_jotting:  # "Context: lost the job on Friday"
        return False
    if not rest:
        return any(line.text == GAP for line in others)
    if Meaning.PERSONAL in meanings and Meaning.SOURCE not in meanings and not question.is_heading:
        return False
    return bool(meanings) or is_briefing(rest) or len(rest) > _DOCUMENT_CHARACTERS


def _at_inline_labels(line: str) -> list[str]:
    """Break up a template that is written on one line."""
    if line.startswith("Context:") or line.endswith("Answer:"):
        return _INLINE_LABEL.split(line, 8)
    found = _ASKING.search(line)
    return [line[: found.end()], line[found.end() :]] if found else [line]


def question_section(lines: list[Line], asides: Asides) -> list[Line] | None:
    """The section that an app has labelled as the user's. None if there is no such template."""
    lines = [Line(text) for line in lines for text in _at_inline_labels(line.text)]
    labels = [label_of(line.text) for line in lines]
    start = _question_place(labels)
    if start is None or (question := labels[start]) is None:
        return None
    end = _question_end(lines, labels, start, question.is_heading)
    before, after = lines[:start], lines[end:]
    other_labels = labels[:start] + labels[end:]
    if not (_closing_cue(lines, labels) or _is_template(question, before + after, other_labels)):
        return None
    section = [Line(question.rest), *lines[start + 1 : end]]
    if not (words := joined(section)):
        return None
    asides.add("context", joined(before))
    asides.add("context", joined(after))
    inside = words.split('"""')[1] if words.startswith('"""') else unquoted(words)
    if words.startswith('"""'):
        asides.add("instruction", words[len(inside) + 6 :])
    return section if inside == words else as_lines(inside)


def _is_header(line: str, label: Label | None) -> bool:
    if len(line) < 120 and holds_date_and_time(line) and not is_personal(line):
        # The app tells the model the time. "Charged on 2 May 2026 at 09:00" has no such word.
        opening = set(words_of(line)[:4])
        if opening & _CLOCK_WORDS and (label or opening & NEWEST) and not is_casual(line):
            return True
    if label is None:
        return bool(_SETTINGS.match(line[:400]))
    if len(label.rest) > 100 or not _DATUM.match(label.rest) or is_personal(label.rest):
        return False
    words = set(words_of(label.name)) - (FILLERS - HEADERS)
    is_known = words <= _HEADER_WORDS and not words.isdisjoint(HEADERS) and words != {"today"}
    return is_known or ("_" in label.name and " " not in label.name + label.rest)


def _section_end(lines: list[Line], start: int, has_text: bool) -> int:
    """Where a section with no closing mark ends: at a ruler, after a list, or at a blank line."""
    at = start + 1
    while not has_text and at < len(lines) and not lines[at].text:
        at += 1
    if at == len(lines) or lines[at].doubt == CERTAIN:  # it labels a block or data
        return at
    if lines[at].is_item:
        while at < len(lines) and (lines[at].is_item or lines[at].indented):
            at += 1
        return at
    following = range(at + 1 - has_text, min(len(lines), at + 60))
    ruler = next((n for n in following if _RULER.match(lines[n].text)), None)
    if ruler is not None:
        return ruler + 1
    if has_text:
        return at
    return next((n for n in following if lines[n].text in ("", GAP)), following.stop)


def _suspect_section(section: list[Line], label: Label, is_whole_message: bool) -> None:
    text = joined(section)
    body = label.rest or joined(section[1:])
    if label.meaning is Meaning.SUPPLIED:
        # "Chat history: I deleted it and I am gutted" is a person's.
        is_a_sentence = label.name.count(" ") > 1 and (is_casual(body) or is_personal(body))
        is_own = is_despairing(body) or is_a_sentence or (is_whole_message and is_personal(body))
        if len(section) == 1 and is_own:
            return
    elif is_personal(text) or is_casual(body) or label.name.count(" ") > 3:
        return  # a long label is a sentence: "The following document is wrong:"
    elif label.meaning is Meaning.SYSTEM and body.isascii() and body.count(" ") < 3:
        return  # "System: Windows 11"
    elif label.meaning is Meaning.SOURCE and is_whole_message and len(text) < _DOCUMENT_CHARACTERS:
        return
    last = section[-1]
    may_be_the_message = len(section) > 2 and not (last.is_item or _is_break(last))
    for line in section:
        line.suspect("context", UNLIKELY if may_be_the_message and line is last else SUSPECT)


def _labels_a_block(lines: list[Line], at: int, label: Label) -> bool:
    following = [line.text for line in lines[at + 1 : at + 4] if line.text]
    return label.is_heading and not label.rest and following[:1] == [GAP]


def suspect_sections(lines: list[Line], *, alone: bool) -> None:
    """Mark header lines, and the sections that are labelled as an app's."""
    labels = [label_of(line.text) for line in lines]
    at = 0
    while at < len(lines):
        line, label = lines[at], labels[at]
        end = at + 1
        if _RULER.match(line.text):
            line.suspect("ruler", CERTAIN)
        elif _is_header(line.text, label) or SENDER.fullmatch(line.text):
            line.suspect("header")
        elif label and label.meaning in _SECTIONS:
            end = _section_end(lines, at, bool(label.rest))
            _suspect_section(lines[at:end], label, alone and at == 0 and end >= len(lines))
        elif label and not label.rest and label.meaning in (Meaning.USER, Meaning.USER_MESSAGE):
            line.suspect("speaker")
        elif label and label.meaning is Meaning.BACKGROUND and _labels_a_block(lines, at, label):
            line.suspect("context")
        elif label and line.text.startswith("> ") and not is_despairing(line.text):
            line.suspect("quotation")
        at = end
