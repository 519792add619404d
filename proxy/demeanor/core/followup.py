"""Whether a message means little without the reply before it."""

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


def is_follow_up(message: str) -> bool:
    """Only English is read for words that point back; other languages go by length."""
    if len(message) > _LONGEST:
        return False
    count = len(_WORD.findall(message))
    return count <= BARE_WORDS or (count <= POINTING_WORDS and bool(_POINTS_BACK.search(message)))
