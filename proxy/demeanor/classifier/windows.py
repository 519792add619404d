"""Cut a long text's tokens into windows that the model can take, at sentence ends if possible."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from demeanor.classifier.pieces import Span

# The model was trained on texts of up to this many tokens.
WINDOW = 62
# A text that needs more windows than these loses its middle, which bounds the time it takes.
HEAD_WINDOWS, TAIL_WINDOWS = 4, 6
SHORTEST_WINDOW = WINDOW // 3
# From this many sentences, each may be read alone. Neighbours are joined to stay under the limit.
SEVERAL_SENTENCES, MOST_SENTENCES = 3, 24
# In tokens. "Yes." and "Dr." say nothing alone, so they are read with what follows.
SHORTEST_SENTENCE = 4

_SENTENCE_END = re.compile(r"[.!?…]+(?=\s)|[。！？\n]+")
_CLAUSE_END = re.compile(r"[,;:](?=\s)|[，、；]")


def _tokens_after(mark: re.Pattern[str], text: str, spans: Sequence[Span]) -> list[int]:
    ends = [end for _, end in spans]
    return [bisect_right(ends, found.end()) for found in mark.finditer(text)]


def windows_of(text: str, spans: Sequence[Span]) -> list[range]:
    """`spans` gives each token's place in the text. The ranges are of tokens."""
    if len(spans) <= WINDOW:
        return [range(len(spans))]
    pauses = [_tokens_after(mark, text, spans) for mark in (_SENTENCE_END, _CLAUSE_END)]
    windows, start = [], 0
    while len(spans) - start > WINDOW:
        earliest, latest = start + SHORTEST_WINDOW, start + WINDOW
        fitting = (cut for cuts in pauses for cut in reversed(cuts) if earliest <= cut <= latest)
        # With no pause to cut at, still leave the last window enough words to make sense.
        end = next(fitting, min(latest, len(spans) - SHORTEST_WINDOW))
        windows.append(range(start, end))
        start = end
    windows.append(range(start, len(spans)))
    del windows[HEAD_WINDOWS:-TAIL_WINDOWS]
    return windows


def last_sentence(text: str, spans: Sequence[Span]) -> range:
    starts = _tokens_after(_SENTENCE_END, text, spans)
    return range(max((n for n in starts if n < len(spans) - 1), default=0), len(spans))


def _sentences_in(window: range, ends: Sequence[int]) -> list[range]:
    cuts = [window.start]
    for end in ends:
        if cuts[-1] + SHORTEST_SENTENCE <= end <= window.stop - SHORTEST_SENTENCE:
            cuts.append(end)
    return [range(start, stop) for start, stop in pairwise([*cuts, window.stop])]


def lone_sentences(text: str, spans: Sequence[Span], windows: Sequence[range]) -> list[range]:
    """The parts of the windows that may be read again by themselves. A short message has none."""
    if len(_SENTENCE_END.findall(text)) < SEVERAL_SENTENCES - 1:
        return []
    ends = _tokens_after(_SENTENCE_END, text, spans)
    by_window = [_sentences_in(window, ends) for window in windows]
    if sum(map(len, by_window)) < SEVERAL_SENTENCES:
        return []
    # A window of one sentence has been read alone already.
    while sum(len(parts) for parts in by_window if len(parts) > 1) > MOST_SENTENCES:
        parts = max(by_window, key=len)
        first = min(range(len(parts) - 1), key=lambda n: len(parts[n]) + len(parts[n + 1]))
        parts[first : first + 2] = [range(parts[first].start, parts[first + 1].stop)]
    return [sentence for parts in by_window if len(parts) > 1 for sentence in parts]
