"""The hidden block: whole pairs within a token budget, the last line carrying the thread."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from demeanor.core.style import Pair, Voicing

CountTokens = Callable[[str], int]

TAIL_SENTENCES = 2
TAIL_CHARACTERS = 480
TAIL_TOKENS = 120
TOKENS_PER_MESSAGE = 4

_SENTENCE_START = re.compile(r"(?<!\d\.)(?<=[.!?…])[\"'»”)*]*\s+|(?<=[。！？])|\n\s*")
_LIST_ITEM = re.compile(r"(?:\d+[.)]|[-*•])\s")
_INTERJECTION = re.compile(r"^(?:Oh|Ah|Well), ")
_KEEPS_CAPITAL = re.compile(r"I\b|\w\w*[A-Z]")


@dataclass(frozen=True, slots=True)
class Block:
    pair_ids: tuple[str, ...] = ()
    messages: tuple[dict[str, str], ...] = ()
    tokens: int = 0


def _fits(tail: str, count: CountTokens) -> bool:
    return (tail.isascii() and len(tail) <= TAIL_TOKENS) or count(tail) <= TAIL_TOKENS


def tail_of(reply: str, count: CountTokens) -> str:
    """The end of the real reply, word for word: two sentences, or a closing list of choices."""
    spoken = reply.rpartition("</think>")[2].strip()
    text = spoken[-TAIL_CHARACTERS:]
    starts = [found.end() for found in _SENTENCE_START.finditer(text) if found.end() < len(text)]
    if len(text) == len(spoken):
        starts.insert(0, 0)

    first = max(len(starts) - TAIL_SENTENCES, 0)
    if any(_LIST_ITEM.match(text, start) for start in starts[max(first - 1, 0) :]):
        # "The second one" needs the whole list.
        first = next(
            (n for n, at in enumerate(starts[:first]) if _LIST_ITEM.match(text, at)), first
        )
    for start in starts[first:]:
        tail = text[start:]
        if tail.count("```") % 2 == 0 and _fits(tail, count):
            return tail

    # One long sentence, or the end of some code.
    tail = text.removesuffix("```").rpartition("```")[2].strip()
    while not _fits(tail, count):
        tail = tail[len(tail) // 4 :]
    cut_mid_word = len(tail) < len(spoken) and " " in tail[:30]
    return tail.partition(" ")[2] if cut_mid_word else tail


def _opened(line: str, opening: str) -> str:
    """ "Oh, my friend," and "Oh, it does." make "Oh, my friend, it does." """
    if line.startswith(opening.rstrip(",")):
        return line
    if not opening.endswith(","):
        return f"{opening} {line}"
    line = _INTERJECTION.sub("", line.removeprefix(opening.partition(",")[0] + ", "))
    return f"{opening} {line if _KEEPS_CAPITAL.match(line) else line[0].lower() + line[1:]}"


def _voiced(pairs: Sequence[Pair], voicing: Voicing) -> list[Pair]:
    """A small model takes up the words that several replies in a row begin with."""
    voiced = [pair._replace(assistant=_opened(pair.assistant, voicing.opening)) for pair in pairs]
    if voiced and voicing.cue:
        voiced[0] = voiced[0]._replace(user=f"{voiced[0].user} {voicing.cue}")
    return voiced


def _reminded(pairs: Sequence[Pair], spoken: Sequence[Pair], reminder: str) -> Sequence[Pair]:
    """On the last of `spoken` that the budget has left: a note or a brief is not added to."""
    last = next((pair for pair in reversed(pairs) if pair in spoken), None) if reminder else None
    return [p._replace(user=f"{p.user} {reminder}") if p is last else p for p in pairs]


def _lines(pairs: Sequence[Pair], tail: str, closing: str) -> list[dict[str, str]]:
    lines = [
        {"role": role, "content": text}
        for pair in pairs
        for role, text in (("user", pair.user), ("assistant", pair.assistant))
    ]
    if tail:
        gap = "\n\n" if "\n" in tail else " "
        lines[-1]["content"] = gap.join(filter(None, (lines[-1]["content"], tail, closing)))
    return lines


def build_block(
    notes: Sequence[Pair],
    style_pairs: Sequence[Pair],
    motivation: Pair | None,
    tail: str,
    voicing: Voicing,
    budget: int,
    count: CountTokens,
    brief: Pair | None = None,
) -> Block:
    """Over budget, the least fitting notes go first, then the strongest style pairs, then
    motivation. With the last pair goes the whole block, which leaves the thread unbroken; but a
    room's brief always stays."""
    spoken = _voiced([*style_pairs, *filter(None, [motivation])], voicing)
    style_pairs, last = spoken[: len(style_pairs)], spoken[len(style_pairs) :]
    expendable = [*reversed(notes), *reversed(style_pairs[1:]), *last, *style_pairs[:1]]
    pairs = [*notes, *style_pairs, *last, *([brief] if brief else [])]
    while pairs:
        lines = _lines(_reminded(pairs, spoken, voicing.reminder), tail, voicing.closing)
        tokens = sum(count(line["content"]) + TOKENS_PER_MESSAGE for line in lines)
        if tokens <= budget or not expendable:
            return Block(tuple(pair.id for pair in pairs), tuple(lines), tokens)
        pairs.remove(expendable.pop(0))
    return Block()
