"""How often the right fact is among the five recalled: by meaning, by keywords, and by both.

    python -m demeanor.tools.recall_rates tests/recall/test-*.txt

A file is one person: a fact a line, some followed by ` | ` and a message that should recall it.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from demeanor.classifier.folder import find_model
from demeanor.classifier.model import Model
from demeanor.config import BUNDLED
from demeanor.engine.asking import as_question
from demeanor.engine.keywords import keywords
from demeanor.recall.facts import RECALLED_FACTS
from demeanor.recall.index import Index
from demeanor.text.language import detect_language

WAYS = ("meaning", "keywords", "both")


def person_in(file: Path) -> list[tuple[str, str]]:
    """Each fact, and its message or an empty text."""
    lines = (line for line in file.read_text("utf-8").splitlines() if line and line[0] != "#")
    return [(fact, message) for fact, _, message in (line.partition(" | ") for line in lines)]


def hits(model: Model, person: Sequence[tuple[str, str]]) -> Counter[str]:
    index, languages, found = Index(), set(), Counter[str]()
    for number, (fact, _) in enumerate(person, 1):
        languages.add(language := detect_language(fact, None))
        index.add(number, model.read(fact).embedding, keywords(fact, language))
    for number, (_, message) in enumerate(person, 1):
        if not message:
            continue
        meaning = as_question(model.read(message).embedding)
        words = keywords(message, detect_language(message, None), languages)
        scores = index.by_meaning(meaning), index.by_keywords(words), index.by_both(meaning, words)
        found["messages"] += 1
        for way, scored in zip(WAYS, scores, strict=True):
            # A fact with no keyword in common is among the first five only by chance.
            best = (match for match in index.best(scored, RECALLED_FACTS) if match.score)
            found[way] += any(match.id == number for match in best)
    return found


def main(files: Sequence[Path]) -> None:
    model, rows = Model(find_model(BUNDLED)), {}
    for file in files:
        person = person_in(file)
        rows[f"{file.stem}, {len(person)} facts"] = hits(model, person)
    for name, found in {**rows, "all": sum(rows.values(), Counter[str]())}.items():
        rates = (f"{way} {found[way]} ({found[way] / found['messages']:.0%})" for way in WAYS)
        print(f"{name}: of {found['messages']} messages, {', '.join(rates)}")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main([Path(name) for name in sys.argv[1:]])
