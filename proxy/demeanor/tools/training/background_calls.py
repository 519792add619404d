"""Fit the word weights that tell an app's background calls from conversation.

python -m demeanor.tools.training.background_calls --data DIR --cases FILE...
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from demeanor.text.chores.odds import WEIGHTS_FILE, Weights, share_of_each, terms
from demeanor.text.conversation import text_of
from demeanor.tools.reading_errors import Case, messages_of, read_cases
from demeanor.tools.training import authored, corpora

# How freely the weights follow the examples: the inverse of the penalty on their squares.
FREEDOM = 150.0
# A term counts for much the same wherever it stands, and for this share more or less in one place.
PLACE_SHARE = 0.4
# A term in fewer of the written requests than this gets no weight.
FEWEST_REQUESTS = 2
SMALLEST_WEIGHT = 0.6
MESSAGES_PER_SOURCE = 1500
MESSAGES_PER_ENVELOPE = 4


class Request(NamedTuple):
    system_prompt: str
    message: str
    is_background: bool


def written_requests(own: Path) -> list[Request]:
    def text(cell: str) -> str:
        return "" if cell == "-" else cell.replace("\\n", "\n")

    files = sorted((own / "requests").glob("*.tsv"))
    return [
        Request(text(row["system"]), text(row["message"]), row["kind"] == "background")
        for file in files
        for row in corpora.read_table(file)
    ]


def peoples_messages(data: Path, own: Path) -> list[str]:
    folders = (*authored.GENERAL, *authored.SERIOUS, *authored.CUSTOMERS)
    sources = (
        [message.example for message in authored.assistant_messages(own, "train", folders)],
        corpora.ordinary(data, "train"),
        corpora.goemotions(data, "train"),
        corpora.moderation(data, "train"),
    )
    rng = random.Random(0)
    chosen = (rng.sample(rows, min(len(rows), MESSAGES_PER_SOURCE)) for rows in sources)
    return [example.text for rows in chosen for example in rows]


def requests_in(cases: Sequence[Case], messages: Sequence[str]) -> Iterator[Request]:
    """Without envelopes among the chats, any tag or label would count as a sign of a chore."""
    rng = random.Random(0)
    for case in cases:
        is_envelope = case.group == "envelopes"
        for words in rng.sample(messages, MESSAGES_PER_ENVELOPE) if is_envelope else [case.name]:
            sent = messages_of(case.request, words)
            if sent[-1]["role"] == "user":
                system_prompt = text_of(sent[0]) if sent[0]["role"] == "system" else ""
                yield Request(system_prompt, text_of(sent[-1]), case.group == "chores")


def _with_people(requests: Sequence[Request], messages: Sequence[str]) -> list[Request]:
    """Whatever a person says, to an assistant with a system prompt or with none, is a chat."""
    rng = random.Random(0)
    prompts = [request.system_prompt for request in requests if not request.is_background]
    return [*requests, *(Request(rng.choice(prompts), message, False) for message in messages)]


def fitted(requests: Sequence[Request], messages: Sequence[str]) -> Weights:
    uses = Counter(t for r in requests for t in terms(r.system_prompt) | terms(r.message))

    def features(request: Request) -> dict[str, float]:
        values: dict[str, float] = defaultdict(float)
        for place, text in (("system", request.system_prompt), ("message", request.message)):
            found = terms(text)
            for term in found:
                if uses[term] >= FEWEST_REQUESTS:
                    values[f"anywhere {term}"] += share_of_each(found)
                    values[f"{place} {term}"] += PLACE_SHARE * share_of_each(found)
        return values

    rows, table = _with_people(requests, messages), DictVectorizer()
    model = LogisticRegression(C=FREEDOM, max_iter=1000)
    model.fit(table.fit_transform(map(features, rows)), [row.is_background for row in rows])
    weight = defaultdict(float, zip(table.feature_names_, model.coef_[0].tolist(), strict=True))

    def in_place(place: str) -> dict[str, float]:
        sums = {t: weight[f"anywhere {t}"] + PLACE_SHARE * weight[f"{place} {t}"] for t in uses}
        return {t: round(sums[t], 2) for t in sorted(sums) if abs(sums[t]) >= SMALLEST_WEIGHT}

    return Weights(round(float(model.intercept_[0]), 2), in_place("system"), in_place("message"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the word weights for background calls.")
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    parser.add_argument("--authored", type=Path, default=Path("models/data"))
    parser.add_argument("--cases", type=Path, nargs="+", required=True, help="the reader's cases")
    options = parser.parse_args()
    messages = peoples_messages(options.data, options.authored)
    cases = [case for file in options.cases for case in read_cases(file)]
    requests = [*written_requests(options.authored), *requests_in(cases, messages)]
    weights = fitted(requests, messages)
    text = json.dumps(asdict(weights), ensure_ascii=False, separators=(",", ":"))
    Path(str(WEIGHTS_FILE)).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
