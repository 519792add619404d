"""Read a message that is laid out in labelled sections, as retrieval and memory prompts are."""

import re
from itertools import groupby

from demeanor.text.clues import vocabulary as known
from demeanor.text.clues.authorship import is_briefing, is_casual, is_despairing, is_personal
from demeanor.text.clues.labels import FIELD_MARK, Label, Meaning, label_of
from demeanor.text.clues.lines import CERTAIN, GAP, SUSPECT, UNLIKELY, Asides, Line, joined
from demeanor.text.clues.stamps import tells_the_time
from demeanor.text.clues.vocabulary import ORDERS, pattern, words_of
from demeanor.text.envelopes.prefixes import SENDER, leading_stamp_length, unquoted
from demeanor.text.envelopes.records import message_field

Labels = list[Label | None]

# A person does not write this much before "Question:" without once saying "I".
_DOCUMENT_CHARACTERS = 200
_RULER = re.compile(r"[-=*_]{3,}$")
# Where a template that is written on one line goes on to its next label.
_INLINE_LABEL = re.compile(
    r"(?<![Uu]ser)(?<!Helpful)(?<!Refined) (?=(?:Question|Query|(?:Helpful )?Answer):)"
)
_LAST_FIELD = re.compile(r"(?: \| |\] ?\[)(?:message|text|content|input): ", re.IGNORECASE)
_ASKING = pattern(r"""(?: question | query | r[eéi]s?pond\w?(?:\ to)? | answer\ this | pregunta
    | pergunta | \bfrage | вопрос | 问题是? | 回答 )(?:\ ?:\ |：)""")
_CITATION = pattern(r"""(?:\[\d\d?\]|\(0\.\d+\))\ \W{0,2}[A-Z][^\[]*+$ | \[\d{4}-\d\d-\d\d\][ ]
    | (?:Source|URL|File|Attached):\ \S+[./]\w | Image\ \d:""")
_REPLIED_TO = re.compile(r"On .{0,80}\d{4}.{0,80} wrote:$|--$")
_STATUS_BAR = re.compile(r"(?:(?:[^| ]++ ){1,3}+\| ){2,8}+(?:[^| ]++ ?){1,3}+")
_DATUM = re.compile(r".*[\d@#]|\S+$|[A-Z]\S*(?: [A-Z]\S*){1,3}$")
_SETTINGS = re.compile(r"(?:[\w.]++=[^\s=|;,]++[\s|;,]*+){2,}$")
_ANSWERED = re.compile(r"^\w[:：].*[?？]\n(?=\w[:：])", re.MULTILINE)
_USERS = "User message: "
_SECTIONS = (Meaning.SUPPLIED, Meaning.SOURCE, Meaning.SYSTEM)
_ENDS_A_QUESTION = (*_SECTIONS, Meaning.REPLY, Meaning.ASSISTANT)
_QUALIFIERS = known.NEWEST | known.USER_ROLES | known.word_set("message chat group local name type")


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
        if has_words and (_is_break(line) or (is_heading and FIELD_MARK in line.text)):
            return place
        if label and has_words:
            is_next_section = is_heading and line.text[0] == lines[start].text[0] in "#*"
            words = words_of(label.name)
            is_apps = words[-1:] == ["answer"] or not ORDERS.isdisjoint(words)
            if is_next_section or is_apps or label.meaning in _ENDS_A_QUESTION:
                return place
        has_words = has_words or not (line.text == "" or _is_break(line))
    return len(lines)


def _quotes_others(lines: list[Line], labels: Labels) -> bool:
    """Whether any "I" is somebody else's: under a bracketed heading, or in an answered "Q:"."""
    if not labels or not (heading := labels[0]) or heading.rest or is_personal(heading.name):
        return False
    text = joined(lines)
    is_bracketed = text[0] == "[" and heading.meaning in (Meaning.SOURCE, Meaning.BACKGROUND)
    return not is_despairing(text) and (is_bracketed or not is_personal(_ANSWERED.sub("", text)))


def _is_template(question: Label, others: list[Line], labels: Labels) -> bool:
    """Whether an app wrote the rest, going by the rest. People write "Question:" too."""
    meanings = {label.meaning for label in labels if label}
    rest = joined(others)
    if Meaning.SUPPLIED in meanings or Meaning.ASSISTANT in meanings:
        return True
    if question.meaning is Meaning.USER_MESSAGE and _quotes_others(others, labels):
        return True
    if is_personal(rest):
        # Orders such as "Use the context below" show that the "I" is a document's.
        return any(is_briefing(line.text) for line in others[:3] + others[-3:])
    if question.meaning is Meaning.USER_MESSAGE or Meaning.USER in meanings:
        return True
    fields = [(line.text, label) for line, label in zip(others, labels, strict=True) if line.text]
    if all(label for _, label in fields) and any(_is_header(*field) for field in fields):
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


def _at_inline_labels(line: str, follows_a_source: bool) -> list[str]:
    """Break up a template that is written on one line."""
    if line.startswith("Context:") or line.endswith("Answer:"):
        return _INLINE_LABEL.split(line, 8)
    if (found := _LAST_FIELD.search(line)) and ": " in line[: found.start()]:
        return [line[: found.start()], _USERS + line[found.end() :].removesuffix("]")]
    # "Using these results, respond to: …"
    if (found := _ASKING.search(line, 0, 200)) and line[0] not in "#*" and line[found.end() :]:
        lead = line[: found.end()]
        if is_briefing(lead) or (follows_a_source and not is_personal(lead)):
            return [lead[: found.start()], _USERS + line[found.end() :]]
    return [line]


def _known_question(lines: list[Line], labels: Labels) -> tuple[int, int] | None:
    """Where the section starts and ends that a known label gives to the user."""
    start = _question_place(labels)
    if start is None or (question := labels[start]) is None:
        return None
    end = _question_end(lines, labels, start, question.is_heading)
    others, other_labels = lines[:start] + lines[end:], labels[:start] + labels[end:]
    is_apps = _closing_cue(lines, labels) or _is_template(question, others, other_labels)
    return (start, end) if is_apps else None


def question_section(lines: list[Line], asides: Asides) -> list[Line] | None:
    """The section that an app has labelled as the user's. None if there is no such template."""
    opening = label_of(lines[0].text)
    has_source = opening is not None and opening.meaning in _SECTIONS
    lines = [
        Line(text)
        for line in lines
        for text in _at_inline_labels(line.text, has_source and line is lines[-1])
    ]
    labels = [label_of(line.text) for line in lines]
    span = _known_question(lines, labels) or message_field(lines, labels)
    if span is None or (question := labels[span[0]]) is None:
        return None
    start, end = span
    section = [Line(question.rest), *lines[start + 1 : end]]
    if not (words := joined(section)):
        return None
    asides.add("context", joined(lines[:start]))
    asides.add("context", joined(lines[end:]))
    inside = words.split('"""')[1] if words.startswith('"""') else unquoted(words)
    if words.startswith('"""'):
        asides.add("instruction", words[len(inside) + 6 :])
    return section if inside == words else [Line(text) for text in inside.strip().split("\n")]


def _is_header(line: str, label: Label | None) -> bool:
    if tells_the_time(line):
        return not (is_personal(line) or is_casual(line))
    if _SETTINGS.match(line[:400]):
        return True
    if _STATUS_BAR.fullmatch(line, 0, 400) and not leading_stamp_length(line):
        return sum(map(str.isdigit, line)) > 2 and not is_personal(line)
    if label is None:
        return False
    if len(label.rest) > 100 or not _DATUM.match(label.rest) or is_personal(label.rest):
        return False
    words = set(words_of(label.name)) - (known.FILLERS - known.HEADERS)
    keys = words & known.HEADERS
    is_known = bool(keys) and words - keys <= _QUALIFIERS and words != {"today"}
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


def _paragraph_kind(lines: list[Line], follows_context: bool, alone: bool) -> str:
    """What an app's paragraph is, going by its layout, or nothing."""
    labels = [label_of(line.text) for line in lines]
    if any(_CITATION.match(line.text) for line in lines[: 1 + bool(labels[0])]):
        return "context"
    if _REPLIED_TO.match(lines[0].text):
        return "quotation"
    if (heading := labels[0]) and not heading.rest and len(lines) > 1:
        has_orders = not ORDERS.isdisjoint(words_of(heading.name)) and is_briefing(joined(lines))
        if has_orders or is_briefing(lines[0].text):
            return "instruction"
        if follows_context and heading.is_heading and heading.meaning is Meaning.OTHER:
            return "context"
    # Fields that are known to be an app's give away those around them.
    is_fields = all(label and label.rest and len(label.rest) < 40 for label in labels)
    marked = sum(line.kind in ("header", "context") for line in lines)
    return "header" if is_fields and (marked > 1 or (not alone and len(lines) > 1)) else ""


def _suspect_paragraphs(lines: list[Line], alone: bool) -> None:
    runs = groupby(lines, lambda line: bool(line.text) and not _is_break(line))
    paragraphs = [list(run) for has_text, run in runs if has_text]
    for place, paragraph in enumerate(paragraphs if len(paragraphs) > alone else ()):
        follows_context = place > 0 and paragraphs[place - 1][-1].kind == "context"
        kind = _paragraph_kind(paragraph, follows_context, alone)
        if kind and not is_personal(joined(paragraph)):
            for line in paragraph:
                # Its plain lines may be the message, with no blank line before it.
                is_laid_out = line is paragraph[0] or line.is_item
                line.suspect(kind, SUSPECT if is_laid_out else UNLIKELY)


def suspect_sections(lines: list[Line], *, alone: bool) -> None:
    """Mark header lines, and the sections that are labelled as an app's."""
    labels = [label_of(line.text) for line in lines]
    # By itself, "ann_92: hello" is the message and no header.
    is_whole_turn = alone and sum(bool(line.text) for line in lines) == 1
    at = 0
    while at < len(lines):
        line, label = lines[at], labels[at]
        end = at + 1
        if _RULER.match(line.text):
            line.suspect("ruler", CERTAIN)
        elif (not is_whole_turn and _is_header(line.text, label)) or SENDER.fullmatch(line.text):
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
    _suspect_paragraphs(lines, alone)
