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

from demeanor.text.clues.labels import Meaning, label_of
from demeanor.text.clues.lines import ends

WEIGHTS_FILE = files("demeanor.text.chores") / "weights.json"
# The task is set at the start or at the end, and what it works on lies between.
EDGE_CHARACTERS = 500
STEM_LETTERS = 6
# Every text is weighed as if it had this many more terms, each with no weight.
PADDING_TERMS = 60
# About a dozen words.
FEWEST_TERMS = 24
MAX_KNOWN = 1024

# A character of a script with no spaces, a Korean syllable, a word, or a mark.
_TOKEN = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]|[^\W\d_\u3040-\u9fff\uac00-\ud7af]+|[^\w ]")


def terms(text: str) -> set[str]:
    """Stems and marks, alone and in pairs. `^` and `$` stand for the ends of the text."""
    found = _TOKEN.findall(ends(text.strip(), EDGE_CHARACTERS).lower())
    stems = [token[:STEM_LETTERS] for token in found]
    return {*stems, *map(" ".join, pairwise(["^", *stems, "$"]))} if stems else set()


def share_of_each(found: set[str]) -> float:
    """A long text must not add up without bound, nor a few words count as much as a paragraph."""
    return 1 / math.sqrt(len(found) + PADDING_TERMS)


def _weight_of(found: set[str], weights: Mapping[str, float]) -> float:
    return sum(weights.get(term, 0.0) for term in found) * share_of_each(found)


@dataclass(frozen=True, slots=True)
class Weights:
    bias: float
    in_system_prompt: Mapping[str, float]
    in_message: Mapping[str, float]


WEIGHTS = Weights(**json.loads(WEIGHTS_FILE.read_bytes()))
# An app sends the same system prompt on every turn, so its weight is kept, under its hash.
_known_prompts: dict[int, float] = {}


def _weight_of_system_prompt(prompt: str) -> float:
    """A few words, or notes such as "Summary of the chat so far: …", are no sign of a task."""
    found, label = terms(prompt), label_of(prompt.strip().partition("\n")[0])
    weight = _weight_of(found, WEIGHTS.in_system_prompt)
    only_informs = label and label.meaning in (Meaning.SUPPLIED, Meaning.SOURCE)
    return min(weight, 0.0) if only_informs or len(found) < FEWEST_TERMS else weight


def log_odds(system_prompt: str, message: str) -> float:
    prompt = ends(system_prompt, EDGE_CHARACTERS)
    if (setting := _known_prompts.get(key := hash(prompt))) is None:
        if len(_known_prompts) >= MAX_KNOWN:
            _known_prompts.clear()
        setting = _known_prompts[key] = _weight_of_system_prompt(prompt)
    return WEIGHTS.bias + setting + _weight_of(terms(message), WEIGHTS.in_message)
