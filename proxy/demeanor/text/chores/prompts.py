"""Part a prompt into what its author wrote and what they quote, such as a chat or a message."""

import re
from typing import NamedTuple

from demeanor.text.chores.phrases import POLITE_ORDER
from demeanor.text.clues.authorship import without_quotations
from demeanor.text.clues.blocks import FENCE, find_blocks
from demeanor.text.clues.labels import Meaning, label_of
from demeanor.text.clues.lines import Line, as_lines
from demeanor.text.clues.vocabulary import CHATS, MESSAGES, MYSELF, ORDERS, words_of
from demeanor.text.envelopes.transcripts import Entry, find_entries

_QUOTING = (Meaning.USER, Meaning.ASSISTANT, Meaning.USER_MESSAGE, Meaning.MESSAGE)
_INLINE_CHAT = re.compile(r"\b(?:User|Human|USER): [^\n]{1,500}? (?:AI|Assistant|Bot|ASSISTANT): ")


class Prompt(NamedTuple):
    # The author's lines in lower case, with and without what stands in quotation marks.
    written: str
    own: str
    last_line: str
    quotes_a_chat: bool
    quotes_a_message: bool
    labels_the_user: bool
    # It closes with the assistant's speech, so nobody in it waits for a reply.
    is_answered: bool


def _without_blocks(text: str) -> tuple[str, set[str]]:
    """The text around the blocks, and the words in their names."""
    at, outside, all_names = 0, [], set[str]()
    for block in find_blocks(text):
        if block.is_closed:
            names = set(words_of(block.name)) or {block.name}
            # Some prompts are written wholly in tags.
            is_own = names <= ORDERS | {"task", "output"}
            outside += [text[at : block.start], text[block.inside] if is_own else ""]
            at, all_names = block.end, all_names | names
    return "\n".join([*outside, text[at:]]), all_names


def _quoted_chat(lines: list[Line]) -> dict[int, Entry]:
    # The first line may be the order: "起一个标题：".
    entries = [one for one in find_entries(lines) if one.place or one.text or len(one.speaker) < 12]
    speakers = {entry.speaker for entry in entries}
    takes_turns = len(entries) > len(speakers) > 1 and speakers.isdisjoint(MYSELF)
    is_chat = takes_turns or {Meaning.USER, Meaning.ASSISTANT} <= {entry.role for entry in entries}
    return {one.place: one for one in entries if is_chat and one.role is not Meaning.SYSTEM}


def read_prompt(text: str) -> Prompt:
    outside, names = _without_blocks("\n" + text)
    lines = as_lines(outside)
    chat = _quoted_chat(lines)
    quotes_a_chat = bool(chat or names & CHATS or _INLINE_CHAT.search(text[:2000]))
    own, in_a_source, quoting = [], False, set()
    for place, line in enumerate(lines):
        if label := label_of(line.text):
            if label.meaning is Meaning.SUPPLIED and not label.rest:
                quotes_a_chat |= not CHATS.isdisjoint(words_of(label.name))
            if label.meaning is not Meaning.OTHER:
                is_source = label.meaning in (Meaning.SOURCE, Meaning.SUPPLIED)
                is_supplied = label.meaning is Meaning.SUPPLIED and bool(label.rest)
                in_a_source = is_supplied or (is_source and len(words_of(label.name)) < 4)
            if label.meaning in _QUOTING and (label.rest or line is not lines[-1]):
                quoting.add(label.meaning)
                continue
        in_a_source = in_a_source and bool(line.text)
        if line.text and not in_a_source and place not in chat:
            own.append(line.text)
    written = POLITE_ORDER.sub(",", "\n".join(own).lower())
    quoted = quotes_a_chat, bool(quoting or names & (MESSAGES | {FENCE})), Meaning.USER in quoting
    last = chat.get(len(lines) - 1)
    is_answered = bool(last and last.role is Meaning.ASSISTANT and last.text)
    last_line = lines[-1].text[-80:].lower()
    return Prompt(written, without_quotations(written), last_line, *quoted, is_answered)
