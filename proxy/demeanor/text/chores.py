"""Tell an app's background calls from conversation.

A chore is a task done on a chat and not said in it: a title, a summary, a label, a search query.
People ask for such things too, so naming the task is never enough. It takes signs that a program
wrote the prompt and will read the answer, and no sign that the model is to talk to somebody.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto

from demeanor.text import chore_phrases as phrases
from demeanor.text.asides import Line, ends
from demeanor.text.authorship import is_personal, mentions_the_user, without_quotations
from demeanor.text.blocks import FENCE, find_blocks
from demeanor.text.envelope import as_lines
from demeanor.text.labels import Meaning, label_of, meaning_of
from demeanor.text.transcripts import find_entries
from demeanor.text.vocabulary import CHATS, MESSAGES, MYSELF, ORDERS, words_of

# Too few for a sentence.
FEW_TOKENS = 10
_SIGNS_NEEDED = 2
_SHORTEST_PROMPT = 12
_PROMPT_CHARACTERS, _SYSTEM_CHARACTERS, _TASK_CHARACTERS = 4000, 1000, 400
# A system prompt that names no known task is a chore only if it is too short to do much else.
_SHORT_PROMPT = 600
_MAX_VERDICTS = 1024
_SENTENCE_END = re.compile(r"(?<=[.!?:])\s+|[\n。！？]+")
_QUOTING = (Meaning.USER, Meaning.ASSISTANT, Meaning.USER_MESSAGE, Meaning.MESSAGE)
_QUOTED_NAMES = MESSAGES | CHATS | {FENCE}


class _Verdict(Enum):
    CONVERSATION = auto()
    CHORE = auto()
    IF_QUOTED = auto()  # a chore if the message is a quoted chat


# An app sends the same system prompt on every turn. Only its hash is kept.
_VERDICTS: dict[tuple[int, bool, bool], _Verdict] = {}


class _Prompt:
    """A prompt, parted into what its author wrote and what they quote."""

    def __init__(self, text: str) -> None:
        self.quotes_a_chat = bool(phrases.INLINE_CHAT.search(text[:2000]))
        self.quotes_something = False
        lines = as_lines(self._without_blocks("\n" + text))
        self.ending = lines[-1].text[-80:].lower()
        self.written = "\n".join(self._unquoted_lines(lines)).lower()
        self.own = without_quotations(self.written)
        self.quotes_something |= ': "' in self.written and bool(phrases.MATERIAL.search(self.own))

    def _without_blocks(self, text: str) -> str:
        at, outside = 0, []
        for block in find_blocks(text):
            if block.is_closed:
                names = set(words_of(block.name)) or {block.name}
                # Some prompts are written wholly in tags.
                is_own = names <= ORDERS | {"task", "output"}
                outside += [text[at : block.start], text[block.inside] if is_own else ""]
                at = block.end
                self.quotes_something |= bool(names & _QUOTED_NAMES)
                self.quotes_a_chat |= bool(names & CHATS)
        return "\n".join([*outside, text[at:]])

    def _unquoted_lines(self, lines: list[Line]) -> list[str]:
        entries = find_entries(lines)
        speakers = {entry.speaker for entry in entries}
        roles = {entry.role for entry in entries}
        takes_turns = len(entries) > len(speakers) > 1 and speakers.isdisjoint(MYSELF)
        is_chat = takes_turns or {Meaning.USER, Meaning.ASSISTANT} <= roles
        self.quotes_a_chat |= is_chat
        quoted = {entry.place for entry in entries if is_chat and entry.role is not Meaning.SYSTEM}
        own, in_a_source = [], False
        for place, line in enumerate(lines):
            if label := label_of(line.text):
                is_chat = not label.rest and not CHATS.isdisjoint(words_of(label.name))
                self.quotes_a_chat |= is_chat and label.meaning is Meaning.SUPPLIED
                is_source = label.meaning in (Meaning.SOURCE, Meaning.SUPPLIED)
                if label.meaning is not Meaning.OTHER:
                    in_a_source = is_source and label.name.count(" ") < 3
                if label.meaning in _QUOTING and (label.rest or line is not lines[-1]):
                    self.quotes_something = True
                    continue
            in_a_source = in_a_source and bool(line.text)
            if line.text and not in_a_source and place not in quoted:
                own.append(line.text)
        return own


def _opening(text: str, sentences: int) -> list[str]:
    return _SENTENCE_END.split(text[:_TASK_CHARACTERS].lstrip(), sentences)[:sentences]


def _task_in(sentences: Sequence[str]) -> str:
    """The first sentence that sets a chore, or nothing."""
    for sentence in sentences:
        if phrases.TASK.match(sentence) or phrases.LATIN_TASK.match(sentence):
            return sentence
        if not sentence.isascii() and phrases.TASK_WORD.search(sentence):
            return sentence
    return ""


def _format_signs(text: str) -> int:
    """How many kinds of demand there are for an answer that only a program would want."""
    return sum(bool(demand.search(text)) for demand in phrases.FORMATS)


def _is_terse(text: str) -> bool:
    return any(demand.search(text) for demand in phrases.TERSE_FORMATS)


def _ends_in_its_product(text: str) -> bool:
    """Whether a prompt closes with an empty label that names what it asked for."""
    label = phrases.EMPTY_LABEL.search(text[-40:])
    if label is None or meaning_of(label[1]) in (Meaning.REPLY, Meaning.ASSISTANT, Meaning.USER):
        return False
    return any(f"{word} {label[1].lower()}" in text for word in (" a", " an", " the"))


def _sets_only_a_task(system_prompt: str, few_tokens: bool, offers_tools: bool) -> _Verdict:
    """Judge a system prompt, given as its two ends."""
    text = system_prompt.lower()
    sentences = _opening(text, 4)
    task = _task_in(sentences)
    formats = _format_signs(text)
    if not (task or formats or few_tokens) or phrases.TALKING.search(without_quotations(text)):
        return _Verdict.CONVERSATION
    opening = " ".join(sentences)
    names_material = bool(phrases.MATERIAL.search(task or opening))
    if phrases.CHARACTER.match(system_prompt) and not (task and formats and names_material):
        return _Verdict.CONVERSATION
    if task:
        # A character's prompt may say "Summarise in one sentence" further down.
        is_first = task in sentences[:2]
        if formats or few_tokens:
            return _Verdict.CHORE if is_first or names_material else _Verdict.CONVERSATION
        if offers_tools or not is_first:
            return _Verdict.CONVERSATION
        return (
            _Verdict.CHORE if names_material or phrases.WORKER.match(task) else _Verdict.IF_QUOTED
        )
    looks_at_the_chat = phrases.CHAT_AS_OBJECT.search(opening) and len(text) < _SHORT_PROMPT
    if looks_at_the_chat and (_is_terse(text) or phrases.HINT.search(opening)):
        return _Verdict.CHORE
    if phrases.ONE_OF.search(text) and len(text) < _SHORT_PROMPT:
        is_label = formats > 1 and phrases.LABEL.search(text)
        is_chore = bool(few_tokens or is_label or phrases.THE_MESSAGE.search(opening))
    elif few_tokens:
        is_chore = bool(phrases.CHOICES.search(text[:200]) or phrases.HINT.search(opening))
    else:
        is_chore = bool(phrases.HINT.search(sentences[0])) and (names_material or formats > 1)
    return _Verdict.CHORE if is_chore else _Verdict.CONVERSATION


def _judge_system_prompt(system_prompt: str, few_tokens: bool, offers_tools: bool) -> _Verdict:
    system_prompt = ends(system_prompt, _SYSTEM_CHARACTERS)
    key = hash(system_prompt), few_tokens, offers_tools
    if (verdict := _VERDICTS.get(key)) is None:
        if len(_VERDICTS) >= _MAX_VERDICTS:
            _VERDICTS.clear()
        verdict = _VERDICTS[key] = _sets_only_a_task(system_prompt, few_tokens, offers_tools)
    return verdict


def _signs_of_a_program(prompt: _Prompt, text: str, task: str, is_system: bool) -> int:
    """Count the signs that a program wrote this request. A strong sign counts twice."""
    formats = _format_signs(prompt.written)
    names_material = bool(phrases.MATERIAL.search(task))
    is_about_a_chat = bool(phrases.CHAT_WORD.search(task))
    points_at_the_chat = bool(phrases.THE_CHAT.search(task))
    strong = (
        bool(phrases.PREAMBLE.match(prompt.own)),
        prompt.quotes_a_chat and (names_material or is_about_a_chat or formats > 0),
        is_system and (names_material or formats > 0),
    )
    weak = (
        prompt.quotes_a_chat and not strong[1],
        prompt.quotes_something and (names_material or formats > 0),
        prompt.quotes_something and is_about_a_chat,
        points_at_the_chat,
        points_at_the_chat and text.endswith(":"),
        is_about_a_chat and formats > 0 and not task.startswith(("summar", "sum up", "give")),
        mentions_the_user(prompt.own),
        points_at_the_chat and mentions_the_user(task),
        bool(phrases.THE_MESSAGE.search(prompt.own)),
        bool(phrases.ROLE.match(prompt.own)),
        text.startswith("[") and text.endswith("]"),
    )
    # A person may want a bare answer too, so demands alone never add up to a chore.
    others = 2 * sum(strong) + sum(weak)
    return others + min(formats, 2 if others else 1)


def _unnamed_task(prompt: _Prompt, sentences: Sequence[str], names_product: bool) -> str:
    """The text that sets a task with no known verb, which shows by the answer that it asks for."""
    if hint := next(filter(phrases.HINT.search, sentences), ""):
        return hint
    edges = ends(prompt.written, _TASK_CHARACTERS)
    looks_at_the_chat = phrases.CHAT_AS_OBJECT.search(edges)
    if names_product or phrases.ONE_OF.search(edges) or (looks_at_the_chat and _is_terse(edges)):
        lines = prompt.own[:_TASK_CHARACTERS].split("\n")
        return "\n".join(line for line in lines if not label_of(line))
    return ""


def _asks_for_a_chore(text: str, few_tokens: bool, *, is_system: bool = False) -> bool:
    text = ends(text.strip(), _PROMPT_CHARACTERS)
    if len(text) < _SHORTEST_PROMPT or not phrases.ANY_HINT.search(ends(text, 600).lower()):
        return False
    prompt = _Prompt(text)
    if phrases.INTERRUPTION.search(prompt.own[:200]) and not is_personal(prompt.own[:200]):
        return True
    cue = phrases.CUE.search(prompt.ending)
    if cue and (cue["query"] or prompt.quotes_a_chat) and len(text) > len(cue[0]) + 5:
        return True

    sentences = _opening(prompt.own, 5) + _SENTENCE_END.split(prompt.own[-_TASK_CHARACTERS:])[-4:]
    names_product = _ends_in_its_product(text)
    named = _task_in(sentences)
    task = named or _unnamed_task(prompt, sentences, names_product)
    if not task or is_personal(task) or phrases.OURS.search(task):
        return False
    is_for_a_reply = phrases.TALKING.search(prompt.own) or phrases.REPLY_CUE.search(prompt.ending)
    if is_for_a_reply and not cue and not (named and phrases.ONE_OF.search(prompt.written)):
        return False
    signs = _signs_of_a_program(prompt, text, task, is_system) + few_tokens
    signs += 2 * bool(cue or names_product)
    # Further on, the first person may be that of a message quoted with no label or marks.
    signs -= 2 * is_personal(prompt.own.partition("\n")[0].partition(":")[0])
    return signs >= _SIGNS_NEEDED + (not named)


def is_chore(
    system_prompt: str,
    said: Sequence[str],
    trailing_system: Sequence[str],
    max_tokens: int | None,
    *,
    offers_tools: bool = False,
) -> bool:
    """`said` holds the texts of the last user message."""
    few_tokens = max_tokens is not None and max_tokens <= FEW_TOKENS
    text = "\n".join(said)
    if system_prompt:
        verdict = _judge_system_prompt(system_prompt, few_tokens, offers_tools)
        if verdict is _Verdict.CHORE:
            return True
        if verdict is _Verdict.IF_QUOTED and _Prompt(ends(text, _PROMPT_CHARACTERS)).quotes_a_chat:
            return True
    return _asks_for_a_chore(text, few_tokens) or any(
        _asks_for_a_chore(order, few_tokens, is_system=True) for order in trailing_system
    )
