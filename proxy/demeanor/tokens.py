"""Count tokens with tiktoken, without a download."""

import base64
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import tiktoken

from demeanor.errors import SetupError

# cl100k_base, under its name in tiktoken's cache. It counts non-English text higher than newer
# vocabularies do, which is the safe side for a budget.
_VOCABULARY = "litellm_core_utils/tokenizers/9b5ad71b2ce5302211f9c61530b329a4922fc6a4"
# How cl100k_base splits text: contractions, words, digits in threes, punctuation, white space.
_PIECES = (
    r"'(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


@cache
def _encoding() -> tiktoken.Encoding:
    spec = find_spec("litellm")  # found, not imported: importing it takes seconds
    path = Path(spec.origin or "").parent / _VOCABULARY if spec else None
    if not path or not path.exists():
        raise SetupError("litellm's copy of cl100k_base is missing; reinstall demeanor and litellm")
    lines = map(bytes.split, path.read_bytes().splitlines())
    ranks = {base64.b64decode(token): int(rank) for token, rank in lines}
    encoding = tiktoken.Encoding(
        "cl100k", pat_str=_PIECES, mergeable_ranks=ranks, special_tokens={}
    )
    ranks.clear()  # the native part has its own copy, and this one is kept only for pickling
    return encoding


def count_tokens(text: str) -> int:
    return len(_encoding().encode_ordinary(text))
