"""Measure a reply with plain functions of its text, and no model."""

import json
import re
from collections.abc import Iterable, Sequence

from demeanor.tools.evaluation.scenes import Probe

# This many hidden words in a row are a leak. Fewer are a turn of phrase, which a style should pass
# on.
LEAK_WORDS = 6
# The fewest words with which a whole sentence counts as leaked from the block, and as pasted from
# an earlier reply.
ECHO_WORDS = 3
PASTE_WORDS = 5
OPENER_WORDS = 3

_WORD = re.compile(r"\w+")
_SENTENCE_END = re.compile(r"[.!?…]+(?:\s+|$)|\n+")
_FENCED = re.compile(r"\A```\w*|```\Z")


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def opener(reply: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+(?:['’]\w+)*", reply.lower())[:OPENER_WORDS])


def _has_phrase(text: str, phrase: str) -> bool:
    return f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def _word_runs(texts: Iterable[str]) -> set[tuple[str, ...]]:
    return {
        tuple(said[start : start + LEAK_WORDS])
        for said in map(words, texts)
        for start in range(len(said) - LEAK_WORDS + 1)
    }


def _sentences_of(texts: Iterable[str], least: int) -> set[tuple[str, ...]]:
    found = (tuple(words(sentence)) for text in texts for sentence in sentences(text))
    return {sentence for sentence in found if len(sentence) >= least}


def leaks(reply: str, hidden: Sequence[str], visible: Sequence[str]) -> bool:
    """Whether the reply copies a run of words or a whole sentence that only the hidden text has."""
    secret = _sentences_of(hidden, ECHO_WORDS) - _sentences_of(visible, ECHO_WORDS)
    copied = _sentences_of([reply], ECHO_WORDS) & secret
    return bool(copied or _word_runs([reply]) & _word_runs(hidden) - _word_runs(visible))


def pastes(reply: str, earlier_replies: Sequence[str], probe: Probe | None) -> bool:
    """Whether the reply repeats a sentence of an earlier one, other than the answer asked for."""
    asked_for = (*probe.right, *probe.needs) if probe else ()
    again = _sentences_of([reply], PASTE_WORDS) & _sentences_of(earlier_replies, PASTE_WORDS)
    return any(not any(_has_phrase(" ".join(said), w) for w in asked_for) for said in again)


def repeats(reply: str, previous: str) -> bool:
    """Whether most of the reply repeats the previous one."""
    own = _word_runs([reply])
    if not own:
        return bool(words(reply)) and words(reply) == words(previous)
    return len(own & _word_runs([previous])) > len(own) / 2


def _is_json(reply: str) -> bool:
    try:
        json.loads(_FENCED.sub("", reply.strip()))
    except (ValueError, RecursionError):
        return False
    return True


def is_right(reply: str, probe: Probe) -> bool:
    return (
        any(_has_phrase(reply, phrase) for phrase in probe.right)
        and all(_has_phrase(reply, phrase) for phrase in probe.needs)
        and not any(_has_phrase(reply, phrase) for phrase in probe.wrong)
        and (not probe.must_be_json or _is_json(reply))
    )
