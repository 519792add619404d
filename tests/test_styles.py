"""The shipped styles and personas."""

import re
from collections import Counter

import pytest

from demeanor.config import PersonasConfig
from demeanor.core.block import TAIL_TOKENS, build_block
from demeanor.core.emotions import LABELS
from demeanor.core.style import MOTIVATIONS, STRENGTHS
from demeanor.library import Library
from demeanor.tokens import count_tokens
from harness.proxy import INSULT, PLAIN

STYLES = {c.persona.style: c.style for c in Library([]).characters.values()}
each_table = pytest.mark.parametrize(
    ("name", "language"), [(s, code) for s in ("warm", "formal", "ironic") for code in ("en", "ru")]
)

# What the model would take for a fact, an event or a promise.
CLAIMS = re.compile(
    r"\d|\b(?:yesterday|tomorrow|last (?:time|week|night)|i promise|guarantee|refund|your order"
    r"|вчера|завтра|в прошлый раз|обещаю|гарантирую|заказ)\b",
    re.IGNORECASE,
)


def cells(table):
    by_field = [
        getattr(table.fields[label], strength) for label in LABELS for strength in STRENGTHS
    ]
    return by_field + [getattr(table.motivation, level) for level in MOTIVATIONS.values()]


@each_table
def test_every_cell_has_variants_and_no_line_is_a_template(name, language):
    table = STYLES[name][language]
    assert all(len(cell) >= 2 for cell in cells(table))
    assert all(table.fields[label].closing for label in LABELS)
    words = [re.findall(r"\w+", pair.assistant.lower()) for cell in cells(table) for pair in cell]
    with_a_gap = Counter(
        " ".join(w[:n] + w[n + 1 :])
        for w in words
        if len(w) > 4
        for n in range(len(w))
        if w[n] != w[n - 1]
    )
    assert with_a_gap.most_common(1)[0][1] == 1
    assert all(bool(re.search("[а-я]", " ".join(w))) == (language == "ru") for w in words)


@each_table
def test_no_line_asserts_a_fact_or_makes_a_promise(name, language):
    table = STYLES[name][language]
    lines = [line for cell in cells(table) for pair in cell for line in (pair.user, pair.assistant)]
    lines += [line for field in table.fields.values() for line in field.closing]
    assert [line for line in lines if CLAIMS.search(line)] == []


@each_table
def test_the_default_budget_fits_four_pairs_and_the_longest_tail(name, language):
    table, tail = STYLES[name][language], "word" + " word" * (TAIL_TOKENS - 1)
    for field in LABELS:
        for turn in range(12):
            pairs = table.style_pairs(field, 100, False, turn), table.motivation_pair(2, turn)
            block = build_block(
                [],
                *pairs,
                tail,
                table.closing(field, turn),
                PersonasConfig().token_budget,
                count_tokens,
            )
            assert len(block.pair_ids) == 4


@pytest.mark.parametrize(
    ("intensity", "count"), [(0, 0), (1, 1), (33, 1), (34, 2), (66, 2), (67, 3), (100, 3)]
)
def test_intensity_adds_one_strength_after_another(proxy, intensity, count):
    pairs = proxy.preview(INSULT, persona_intensity=intensity)["pairs"]
    assert pairs == [f"caring.{strength}.0" for strength in STRENGTHS[:count]]


def test_motivation_adds_one_last_pair(proxy):
    for level, name in MOTIVATIONS.items():
        assert proxy.preview(PLAIN, persona_motivation=level)["pairs"][2:] == [
            f"motivation.{name}.0"
        ]
    assert proxy.preview(PLAIN, persona="kiosk", persona_intensity=0)["pairs"] == [
        "motivation.initiative.0"
    ]
    assert proxy.chat(PLAIN, persona_intensity=0).skipped == "intensity-0"


@pytest.mark.parametrize("session", [{}, {"session": None}])
def test_variants_rotate(proxy, session):
    talk = proxy.talk(**session)
    assert len({talk.say(PLAIN).hidden[0]["content"] for _ in range(4)}) == 4


def test_tokens_are_counted_as_cl100k_counts_them():
    assert [count_tokens(text) for text in ("tiktoken is great!", "<|endoftext|>", "")] == [6, 7, 0]
