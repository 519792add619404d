"""Messages that lean on the conversation, which hidden lines can mislead a model about."""

import re

# So few words are an answer or a nod, in any language.
BARE_WORDS = 3
# With more words than this, a message has matter of its own, whatever it points at.
POINTING_WORDS = 8
_LONGEST = 200

# Chinese and Japanese have no spaces, and about two characters to a word.
_WORD = re.compile(
    r"[\u3040-\u30ff\u4e00-\u9fff]{1,2}|[^\W\u3040-\u30ff\u4e00-\u9fff]+(?:['’]\w+)?"
)
_POINTS_BACK = re.compile(
    r"\b(?:yes|yeah|yep|no|nope|sure|ok|okay|it|its|that|this|these|those|they|them|their|he|him|"
    r"his|she|her|ones?|first|second|third|last|former|latter|both|either|same|again|just)\b",
    re.IGNORECASE,
)
_ASKS_BACK = re.compile(
    r"\b(?:what|which|where|when|who|how)\b[^.?!]{0,40}\b(?:did|was|have|had) (?:i|we|you) "
    r"(?:just |already |been )?(?:say|said|tell|told|ask|writ|wrote|typ|mention|talk|discuss)"
    r"|\bwhat (?:i|we|you) (?:just )?(?:said|told|asked|wrote|typed|talked|discussed)\b[^.?!]*\?"
    r"|\b(?:what|repeat|quote)\b[^.?!]{0,20}\b(?:my|your) (?:last|previous|first) "
    r"(?:message|question|reply|answer|words)"
    r"|\b(?:summari[sz]e|sum up|recap|repeat) (?:our|this|the) (?:whole )?(?:conversation|chat)",
    re.IGNORECASE,
)


def asks_what_was_said(message: str) -> bool:
    """In English. A model would answer by quoting the hidden lines."""
    return len(message) <= _LONGEST and bool(_ASKS_BACK.search(message))


def is_follow_up(message: str) -> bool:
    """Only English is read for words that point back; other languages go by length."""
    if len(message) > _LONGEST:
        return False
    count = len(_WORD.findall(message))
    return count <= BARE_WORDS or (count <= POINTING_WORDS and bool(_POINTS_BACK.search(message)))
