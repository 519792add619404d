"""Tell an app's background calls from conversation.

A chore is a task done on a chat and not said in it: a title, a summary, a label, a search query.
People ask for such things too, so naming the task is never enough. It takes signs that a program
wrote the prompt and will read the answer, and no sign that the model is to talk to somebody.
"""

import re
from collections.abc import Sequence

from demeanor.text import chore_phrases as phrases
from demeanor.text.asides import GAP, ends
from demeanor.text.authorship import is_personal, mentions_the_user, without_quotations
from demeanor.text.blocks import find_blocks
from demeanor.text.envelope import as_lines
from demeanor.text.labels import Meaning, label_of
from demeanor.text.vocabulary import word_set, words_of

# Too few for a sentence.
FEW_TOKENS = 10
_SIGNS_NEEDED = 2
_SHORTEST_PROMPT = 12
_PROMPT_CHARACTERS, _SYSTEM_CHARACTERS, _TASK_CHARACTERS = 4000, 1500, 400
_SENTENCE_END = re.compile(r"(?<=[.!?:])\s+|[\n。！？]+")
_CHAT_NAMES = word_set("history histories conversation chat messages transcript dialogue")
_QUOTING = (Meaning.USER, Meaning.ASSISTANT, Meaning.USER_MESSAGE, Meaning.MESSAGE)


class _Prompt:
    """A prompt, parted into what its author wrote and what they quote."""

    def __init__(self, text: str) -> None:
        self.quotes_a_chat = self.quotes_something = False
        text, at, outside = "\n" + text, 0, []
        for block in find_blocks(text):
            if block.is_closed:
                outside += [text[at : block.start], f"\n{GAP}\n"]
                at = block.end
                self.quotes_something = True
                self.quotes_a_chat |= not _CHAT_NAMES.isdisjoint(words_of(block.name))
        lines = as_lines("".join([*outside, text[at:]]))
        own, roles = [], set()
        for line in lines:
            label = label_of(line.text)
            if label and label.meaning in _QUOTING and (label.rest or line is not lines[-1]):
                roles.add(label.meaning)
            elif line.text and line.text != GAP:
                own.append(line.text)
                if label and label.meaning is Meaning.SUPPLIED and not label.rest:
                    self.quotes_a_chat |= not _CHAT_NAMES.isdisjoint(words_of(label.name))
        written = "\n".join(own)
        self.own = without_quotations(written).lower()
        self.quotes_something |= bool(roles)
        self.quotes_a_chat |= {Meaning.USER, Meaning.ASSISTANT} <= roles or bool(
            phrases.INLINE_CHAT.search(text[:2000])
        )
        self.has_a_question = Meaning.USER_MESSAGE in roles or Meaning.MESSAGE in roles
        self.ending = lines[-1].text[-80:].lower()
        self.lower = written.lower()


def _task(text: str, sentences: int) -> str:
    """The first of the opening sentences that sets a chore, or nothing."""
    for sentence in _SENTENCE_END.split(text[:_TASK_CHARACTERS], sentences)[:sentences]:
        if phrases.TASK.match(sentence) or (
            not sentence.isascii() and phrases.TASK_WORD.search(sentence)
        ):
            return sentence
        if phrases.LATIN_TASK.match(sentence):
            return sentence
    return ""


def _closing_task(text: str) -> str:
    sentences = _SENTENCE_END.split(text[-_TASK_CHARACTERS:])[-4:]
    return next(filter(None, (_task(sentence, 1) for sentence in sentences)), "")


def _format_signs(text: str) -> int:
    """How many kinds of demand there are for an answer that only a program would want."""
    return sum(bool(demand.search(text)) for demand in phrases.FORMATS)


def _sets_only_a_task(system_prompt: str, said: str, few_tokens: bool, offers_tools: bool) -> bool:
    text = system_prompt[:_SYSTEM_CHARACTERS].lower()
    task = _task(text, 4)
    if not (task or few_tokens or (len(text) < 600 and phrases.ONE_OF.search(text))):
        return False
    if phrases.TALKING.search(without_quotations(text)):
        return False
    signs = _format_signs(f"{text}\n{system_prompt[-500:].lower()}")
    if not task:
        is_closed_set = bool(phrases.ONE_OF.search(text))
        is_label = signs > 1 and bool(phrases.LABEL.search(text))
        return (is_closed_set and (few_tokens or is_label)) or (
            few_tokens and bool(phrases.CHOICES.search(text[:200]))
        )
    if signs or few_tokens:
        # A character's prompt may say "Summarise in one sentence" further down.
        return bool(_task(text, 2) or phrases.MATERIAL.search(task))
    if offers_tools:
        return False
    is_first = bool(_task(text, 2))
    names_material = bool(phrases.MATERIAL.search(task) or phrases.WORKER.match(task))
    return is_first and (names_material or _Prompt(said).quotes_a_chat)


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
    task = _task(prompt.own, 5) or _closing_task(prompt.own)
    if not task or is_personal(task) or phrases.OURS.search(task):
        return False
    is_for_a_reply = phrases.TALKING.search(prompt.own) or phrases.REPLY_CUE.search(prompt.ending)
    formats = _format_signs(prompt.lower)
    if is_for_a_reply and not cue and not (formats and phrases.ONE_OF.search(prompt.lower)):
        return False
    refers_to_the_chat = bool(phrases.THE_CHAT.search(task))
    signs = (
        min(formats, 2)
        + 2 * bool(cue)
        + 2 * prompt.quotes_a_chat
        + 2 * bool(phrases.PREAMBLE.match(prompt.own))
        + 2 * (is_system and bool(formats or phrases.MATERIAL.search(task)))
        + (prompt.quotes_something and bool(formats or phrases.MATERIAL.search(task)))
        + (prompt.quotes_something and bool(phrases.CHAT_WORD.search(task)))
        + refers_to_the_chat
        + (refers_to_the_chat and text.endswith(":"))
        + mentions_the_user(prompt.own)
        + (text.startswith("[") and text.endswith("]"))
        + few_tokens
    )
    # What is quoted with no label or marks may be in the first person, so this is no veto.
    return signs - (is_personal(prompt.own) and not cue) >= _SIGNS_NEEDED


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
    if system_prompt and _sets_only_a_task(
        system_prompt, ends(text, _PROMPT_CHARACTERS), few_tokens, offers_tools
    ):
        return True
    return _asks_for_a_chore(text, few_tokens) or any(
        _asks_for_a_chore(order, few_tokens, is_system=True) for order in trailing_system
    )
