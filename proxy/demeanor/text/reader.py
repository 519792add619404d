"""Part the user's own words from whatever an app has wrapped around them.

An app's marks and the config's rules settle it. Without them each text of the turn goes through
`envelopes`, and the history then shows what else the app adds. docs/reading.md has the rules.
"""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import groupby

from demeanor.text.chores.signs import is_chore
from demeanor.text.clues.authorship import has_prose
from demeanor.text.clues.labels import Meaning, is_name, label_of
from demeanor.text.clues.lines import (
    CERTAIN,
    GAP,
    Aside,
    Asides,
    Line,
    ends,
    first_and_last,
    joined,
)
from demeanor.text.clues.stamps import bare_stamp_length, trailing_stamp_length
from demeanor.text.conversation import Conversation, Message, texts_of
from demeanor.text.envelopes.marks import marked_words, without_spans
from demeanor.text.envelopes.pastes import paste_kind, without_inline_code
from demeanor.text.envelopes.steps import marked_lines, open_envelope
from demeanor.text.history.repeats import TURNS_COMPARED, suspect_repeats, without_digits
from demeanor.text.history.stripped import StrippedText
from demeanor.text.rules import ReadingRules

__all__ = ["Aside", "Reader", "UserWords"]

Turn = Sequence[Message]

# Each of these is taken from both ends: the parts of a turn, its characters, and the words read.
_PARTS, _TURN_CHARACTERS, _WORD_CHARACTERS = 12, 100_000, 4000
_PLAIN_CHARACTERS = 2000
# Every envelope has one of these characters. Most lines that have one show no sign of an envelope.
_PUNCTUATION = re.compile(r"[\n\0:<>\[{(=`|/#»⟦→：【（]| [-–—] ")
_STRUCTURE = re.compile(r"[\n\0<>\[{=`|#»⟦→：【]|:(?!\d\d)|^\s*[(（]|[)）]\s*$| [-–—/]")


@dataclass(frozen=True, slots=True)
class UserWords:
    # Empty if the user wrote no prose.
    text: str
    set_aside: Sequence[Aside] = ()
    # If the whole chat came flattened into one message: the lines before the one that was read.
    earlier_lines: str = ""


def _parts(turn: Turn) -> list[str]:
    if len(turn) == 1 and isinstance(content := turn[0].get("content"), str):
        return [ends(content, _TURN_CHARACTERS)]
    texts = [text for message in first_and_last(list(turn), _PARTS) for text in _texts(message)]
    texts = first_and_last([text for text in texts if text and not text.isspace()], _PARTS)
    return [ends(text, _TURN_CHARACTERS // len(texts)) for text in texts]


def _texts(message: Message) -> list[str]:
    if isinstance(content := message.get("content"), list):
        message = {"content": first_and_last(content, 10 * _PARTS)}
    return texts_of(message)


def _sample(turn: Turn) -> str:
    return "\n".join(ends(part, 2000) for part in first_and_last(_parts(turn), 2))


def _is_plain(text: str, earlier: Sequence[Turn]) -> bool:
    """Whether this is one line of prose, with neither end shared with the previous message."""
    if len(text) > _PLAIN_CHARACTERS:
        return False
    if _PUNCTUATION.search(text) and (
        _STRUCTURE.search(text) or bare_stamp_length(text) or trailing_stamp_length(text)
    ):
        return False
    if len(earlier) > 1 and earlier[-1]:
        previous = earlier[-1][-1].get("content")
        if not isinstance(previous, str):
            previous = _sample(earlier[-1])
        if previous[:8] == text[:8] or previous[-8:] == text[-8:]:
            return False
    return has_prose(text) and not paste_kind(text)


def _opens_with_a_name(text: str) -> bool:
    label = label_of(text[:100].partition("\n")[0])
    return bool(label and label.rest and label.meaning is Meaning.OTHER and is_name(label.name))


def _names_its_speakers(turn: Turn, parts: Sequence[str], earlier: Sequence[str]) -> bool:
    """Whether the app puts a name before each message, as a group chat's bot does."""
    name = turn[-1].get("name")
    if isinstance(name, str) and name and parts[-1][:100].replace(" ", "_").startswith(name):
        return True
    return len(earlier) + len(parts) > 2 and all(map(_opens_with_a_name, [*earlier, *parts]))


def _least_suspect(lines: list[Line], asides: Asides) -> str:
    """The prose of the least suspect lines. The others are set aside."""
    lines = [line for line in lines if line.text and line.text != GAP]
    doubts = (line.doubt for line in lines if has_prose(without_inline_code(line.text)))
    least = min(min(doubts, default=CERTAIN), CERTAIN - 1)
    for kind, run in groupby(lines, lambda line: line.kind if line.doubt > least else ""):
        if kind:
            asides.add(kind, joined(list(run)))
    words = without_inline_code(joined([line for line in lines if line.doubt <= least]))
    return ends(words, _WORD_CHARACTERS) if has_prose(words) else ""


def _history_key(conversation: Conversation, owner: Hashable, back: int) -> Hashable:
    """Names the conversation as it stood `back` turns before the newest, by its last exchange."""
    turns, answered = conversation.turns, conversation.answered
    if len(turns) < back + 2:
        return owner, None
    reply = answered[-back - 1].reply[-200:] if len(answered) > back else ""
    return owner, hash((_sample(turns[-back - 2]), reply))


class Reader:
    def __init__(self, rules: ReadingRules) -> None:
        self._rules = rules
        self._has_spans = bool(rules.user_words or rules.set_aside)
        self._stripped = StrippedText()

    def words(self, turn: Turn, earlier: Sequence[Turn] = ()) -> UserWords:
        """Read one run of user messages. `earlier` are the runs before it, oldest first."""
        return self._read(turn, _parts(turn), earlier, frozenset())

    def newest_words(
        self, conversation: Conversation, owner: Hashable, *, preview: bool = False
    ) -> UserWords:
        """Read the last turn. `owner` names the tenant, session and user that sent it."""
        turn, earlier = conversation.turns[-1], conversation.turns[-1 - TURNS_COMPARED : -1]
        parts = _parts(turn)
        added: frozenset[str] = frozenset()
        if len(parts) > 1 or (parts and "\n" in parts[0]):
            keys = _history_key(conversation, owner, 1), _history_key(conversation, owner, 0)
            previous = _parts(earlier[-1]) if earlier else []
            added = self._stripped.added_lines(parts, previous, keys, remember=not preview)
        elif self._stripped and not preview:
            # This may be an edit that took lines out, which the app must not be blamed for.
            self._stripped.forget(_history_key(conversation, owner, 0))
        return self._read(turn, parts, earlier, added)

    def is_chore(
        self, conversation: Conversation, system_prompt: str, max_tokens: int | None
    ) -> bool:
        """Whether an app is asking for a title, a summary or a label, and not for a reply."""
        said = _parts([*conversation.turns[-1][-1:], *conversation.interjections[-2:]])
        orders = _parts(conversation.trailing_system[-2:]) if conversation.trailing_system else []
        for phrase in self._rules.background:
            if any(phrase in text for text in (system_prompt, *said, *orders)):
                return True
        return is_chore(
            system_prompt,
            said,
            orders,
            max_tokens,
            offers_tools=conversation.offers_tools,
            has_history=len(conversation.turns) > 1,
        )

    def _read(
        self, turn: Turn, parts: list[str], earlier: Sequence[Turn], added: frozenset[str]
    ) -> UserWords:
        if len(parts) == 1 and not self._has_spans and _is_plain(parts[0], earlier):
            return UserWords(parts[0].strip())
        if not parts:
            return UserWords("")

        asides = Asides()
        parts = [without_spans(p.replace(GAP, ""), self._rules.set_aside, asides) for p in parts]
        if (marked := marked_words(parts, self._rules.user_words, asides)) is not None:
            return UserWords(_least_suspect(marked_lines(marked, asides), asides), tuple(asides))

        history = [without_digits(_sample(past)).strip() for past in earlier[-TURNS_COMPARED:]]
        history = [text for text in history if text]
        expect_name = _names_its_speakers(turn, parts, history)
        opened = [
            open_envelope(part, asides, parts=len(parts), expect_name=expect_name) for part in parts
        ]
        lines = [line for part in opened for line in part.lines]
        for line in lines:
            if line.text in added:
                line.suspect("stripped")
        if history:
            suspect_repeats(lines, history, asides)
        words = _least_suspect(lines, asides)
        earlier_lines = "\n".join(part.earlier_lines for part in opened if part.earlier_lines)
        return UserWords(words, tuple(asides), earlier_lines)
