"""Part the user's own words from whatever an app has wrapped around them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from demeanor.text.conversation import Conversation, Message, text_of
from demeanor.text.prose import is_chore, own_words, unwrap
from demeanor.text.rules import ReadingRules


class Aside(NamedTuple):
    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class UserWords:
    # Empty if the user wrote no prose.
    text: str
    set_aside: Sequence[Aside] = ()
    # If the whole chat came flattened into one message: the lines before the one that was read.
    earlier_lines: str = ""


class Reader:
    def __init__(self, rules: ReadingRules) -> None:
        self._rules = rules

    def words(
        self, turn: Sequence[Message], earlier: Sequence[Sequence[Message]] = ()
    ) -> UserWords:
        """Read one run of user messages. `earlier` are the runs before it, oldest first."""
        return UserWords(own_words("\n".join(unwrap(text_of(m)) for m in turn).strip()))

    def newest_words(
        self, conversation: Conversation, owner: Hashable, *, preview: bool = False
    ) -> UserWords:
        """Read the last turn. `owner` names the tenant, session and user that sent it."""
        return self.words(conversation.turns[-1], conversation.turns[:-1])

    def is_chore(
        self, conversation: Conversation, system_prompt: str, max_tokens: int | None
    ) -> bool:
        """Whether an app is asking for a title, a summary or a label, and not for a reply."""
        last = [conversation.turns[-1][-1], *conversation.interjections]
        return is_chore([text_of(message) for message in (*last, *conversation.trailing_system)])
