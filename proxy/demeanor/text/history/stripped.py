"""Learn what an app adds to the newest message only, and strips once that message is history.

One request cannot show this, so the previous one is remembered: as hashes of its lines, in this
process, for a bounded number of conversations.
"""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from demeanor.text.clues.authorship import is_despairing, is_personal
from demeanor.text.clues.lines import ends, first_and_last
from demeanor.text.history.repeats import without_digits

MAX_REMEMBERED = 4096
_MAX_LINES = 32


class _RawLine(NamedTuple):
    text: str
    digest: int
    part: int


class _Lesson(NamedTuple):
    """What an app stripped from a message, and where it stood."""

    lines: frozenset[int]
    # The stripped lines that stood next to the user's words, above and below.
    above: int | None
    below: int | None
    # How many whole parts or messages were stripped before and after the user's.
    parts_before: int
    parts_after: int


class _Seen(NamedTuple):
    digests: tuple[int, ...]
    parts: tuple[int, ...]
    # Kept so that a retry or a step of a tool loop is read as the first request was.
    lesson: _Lesson | None


def _lines(parts: Sequence[str]) -> list[_RawLine]:
    texts = [
        (text, number)
        for number, part in enumerate(parts)
        for text in first_and_last(ends(part, 4000).split("\n"), _MAX_LINES)
        if text.strip()
    ]
    return [
        _RawLine(text.strip(), hash(without_digits(text).strip()), number)
        for text, number in first_and_last(texts, _MAX_LINES)
    ]


def _learn(seen: _Seen, shown: list[_RawLine]) -> _Lesson | None:
    """Compare a turn as it was sent with the same turn as the history now shows it."""
    kept = {line.digest for line in shown}
    if not kept or not kept < set(seen.digests):
        return None
    places = [n for n, digest in enumerate(seen.digests) if digest in kept]
    first, last = places[0], places[-1]
    return _Lesson(
        lines=frozenset(seen.digests) - kept,
        above=seen.digests[first - 1] if first else None,
        below=seen.digests[last + 1] if last + 1 < len(seen.digests) else None,
        parts_before=seen.parts[first] - seen.parts[0],
        parts_after=seen.parts[-1] - seen.parts[last],
    )


def _apply(lesson: _Lesson, lines: list[_RawLine]) -> frozenset[str]:
    digests = [line.digest for line in lines]
    start = digests.index(lesson.above) + 1 if lesson.above in digests else 0
    stop = digests.index(lesson.below) if lesson.below in digests else len(lines)
    if start >= stop:
        start, stop = 0, len(lines)
    added = [
        line
        for place, line in enumerate(lines)
        if line.digest in lesson.lines or not start <= place < stop
    ]
    first, last = lines[0].part + lesson.parts_before, lines[-1].part - lesson.parts_after
    if first <= last:
        outside = (line for line in lines if not first <= line.part <= last)
        added += [line for line in outside if not is_personal(line.text)]
    return frozenset(line.text for line in added if not is_despairing(line.text))


class StrippedText:
    def __init__(self) -> None:
        self._seen: OrderedDict[Hashable, _Seen] = OrderedDict()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._seen)

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._seen.pop(key, None)

    def added_lines(
        self,
        newest: Sequence[str],
        previous: Sequence[str],
        keys: tuple[Hashable, Hashable],
        *,
        remember: bool,
    ) -> frozenset[str]:
        """The lines of the newest turn that the app is known to add.

        `keys` name the conversation as it was before the previous turn, and before the newest.
        """
        lines = _lines(newest)
        if not lines:
            return frozenset()
        digests = tuple(line.digest for line in lines)
        with self._lock:
            before, own = map(self._seen.get, keys)
        lesson = own.lesson if own and own.digests == digests else None
        if lesson is None and before and previous:
            lesson = _learn(before, _lines(previous))
        if remember:
            with self._lock:
                self._seen[keys[1]] = _Seen(digests, tuple(line.part for line in lines), lesson)
                self._seen.move_to_end(keys[1])
                if len(self._seen) > MAX_REMEMBERED:
                    self._seen.popitem(last=False)
        return _apply(lesson, lines) if lesson else frozenset()
