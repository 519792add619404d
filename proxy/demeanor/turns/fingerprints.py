"""The keyed hashes by which a request's turns are known. They are part of the stored format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from demeanor.turns.hashed_text import hashed_text

# A text of this many bytes does not come twice in a conversation by chance.
DISTINCT_BYTES = 24

_WORD = re.compile(r"\w+")


def keyed_hash(key: bytes, text: str) -> bytes:
    return blake2b(text.encode("utf-8", "surrogatepass"), key=key, digest_size=16).digest()


class Fingerprint(NamedTuple):
    """What a turn's messages were, and where in the request they stood.

    An app may wrap a message while it is the newest and strip it later. Then `said` and `history`
    change, but `context` and `reply` do not. Turns stored with schema 1 have None for those two.
    """

    said: bytes
    # Of all the user's messages up to and including this turn's.
    history: bytes
    # The `history` of the turn before it, and the assistant's reply in between. Empty for none.
    context: bytes | None = None
    reply: bytes | None = None


class Utterance(NamedTuple):
    """A hash of the words that were read, and their length.

    It is compared with the session's head alone, to spot a retry in a fresh wrapper or a transcript
    that has grown. Nothing else rests on it, so reading may change with no migration.
    """

    digest: bytes
    length: int


class Mention(NamedTuple):
    """One of the turns in a request's history."""

    fingerprint: Fingerprint
    # Whether its text, and the reply before it, are too long to match another by chance.
    distinct: bool
    distinct_reply: bool
    message_count: int


def _is_distinct(text: str) -> bool:
    return len(text[:DISTINCT_BYTES].encode(errors="replace")) >= DISTINCT_BYTES


def mentions(key: bytes, turns: Sequence[Sequence[str]], replies: Sequence[str]) -> list[Mention]:
    """`turns` holds the texts of each run of user messages, and `replies` precede the last ones."""
    found, history, context = [], blake2b(key=key, digest_size=16), b""
    before = [""] * (len(turns) - len(replies)) + list(replies)
    for messages, reply in zip(turns, before, strict=True):
        text, reply = hashed_text(messages), reply.strip()
        history.update(said := keyed_hash(key, text))
        hashes = Fingerprint(
            said, history.digest(), context, (reply and keyed_hash(key, reply)) or b""
        )
        found.append(Mention(hashes, _is_distinct(text), _is_distinct(reply), len(messages)))
        context = hashes.history
    return found


@dataclass(frozen=True, slots=True)
class Words:
    """The newest words without case or punctuation, which a transcript revises as it grows."""

    key: bytes
    text: str
    # If the chat came flattened into one message: half a hash of the lines before the words.
    # It is the end of the utterance's digest.
    earlier_lines: bytes = b""

    @classmethod
    def of(cls, key: bytes, words: str, earlier_lines: str = "") -> "Words":
        plain = " ".join(_WORD.findall(words.casefold())) or words
        return cls(key, plain, keyed_hash(key, earlier_lines)[:8] if earlier_lines else b"")

    def _digest(self, text: str) -> bytes:
        return keyed_hash(self.key, text)[len(self.earlier_lines) :] + self.earlier_lines

    @property
    def utterance(self) -> Utterance:
        return Utterance(self._digest(self.text), len(self.text))

    def grew_from(self, earlier: Utterance) -> bool:
        start, rest = self.text[: earlier.length], self.text[earlier.length :]
        # "no" does not grow into "nothing", but "I am so sca" does into "I am so scared".
        whole = rest.startswith(" ") or " " in start or not start.isascii()
        return bool(start and rest and whole) and self._digest(start) == earlier.digest
