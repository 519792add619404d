"""The odds that a request is a background call, from word weights that were learnt on examples.

`tools/training/background_calls.py` fits the weights, by logistic regression.
"""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from itertools import pairwise

from demeanor.text.clues.lines import ends

WEIGHTS_FILE = files("demeanor.text.chores") / "weights.json"
# The task is set at the start or at the end, and what it works on lies between.
EDGE_CHARACTERS = 500
STEM_LETTERS = 6
MAX_KNOWN = 1024

# A character of a script with no spaces, a Korean syllable, a word, or a mark.
_TOKEN = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]|[^\W\d_\u3040-\u9fff\uac00-\ud7af]+|[^\w ]")


def terms(text: str) -> set[str]:
    """Stems and marks, alone and in pairs. `^` and `$` stand for the ends of the text."""
    found = _TOKEN.findall(ends(text.strip(), EDGE_CHARACTERS).lower())
    stems = [token[:STEM_LETTERS] for token in found]
    return {*stems, *map(" ".join, pairwise(["^", *stems, "$"]))} if stems else set()


def _weight_of(text: str, weights: Mapping[str, float]) -> float:
    found = terms(text)
    return sum(weights.get(term, 0.0) for term in found) / math.sqrt(len(found) or 1)


@dataclass(frozen=True, slots=True)
class Weights:
    bias: float
    in_system_prompt: Mapping[str, float]
    in_message: Mapping[str, float]


WEIGHTS = Weights(**json.loads(WEIGHTS_FILE.read_bytes()))
# An app sends the same system prompt on every turn, so its weight is kept, under its hash.
_known_prompts: dict[int, float] = {}


def log_odds(system_prompt: str, message: str) -> float:
    prompt = ends(system_prompt, EDGE_CHARACTERS)
    if (setting := _known_prompts.get(key := hash(prompt))) is None:
        if len(_known_prompts) >= MAX_KNOWN:
            _known_prompts.clear()
        setting = _known_prompts[key] = _weight_of(system_prompt, WEIGHTS.in_system_prompt)
    return WEIGHTS.bias + setting + _weight_of(message, WEIGHTS.in_message)
