"""The shipped styles and personas."""

import re
from collections import Counter

import pytest

from demeanor.authoring.check import line_faults
from demeanor.classifier.language import detect_language
from demeanor.config import PersonasConfig
from demeanor.core.block import TAIL_TOKENS, build_block
from demeanor.core.emotions import LABELS
from demeanor.core.style import MOTIVATIONS, STRENGTHS
from demeanor.library import Library
from demeanor.tokens import count_tokens
from harness.proxy import INSULT, PLAIN

STYLES = Library([]).styles
LANGUAGES = ("en", "ru", "zh", "ja", "es", "fr", "de")
each_table = pytest.mark.parametrize(
    ("name", "language"), [(s, code) for s in ("warm", "formal", "ironic") for code in LANGUAGES]
)

SCRIPTS = {"ru": "[а-я]", "zh": "[\u4e00-\u9fff]", "ja": "[\u3040-\u30ff]"}


def cells(table):
    by_field = [
        getattr(table.fields[label], strength) for label in LABELS for strength in STRENGTHS
    ]
    return by_field + [getattr(table.motivation, level) for level in MOTIVATIONS.values()]


@each_table
def test_every_cell_has_variants_and_no_line_is_a_template(name, language):
    table = STYLES[name][language]
    assert all(len(cell) >= 2 for cell in cells(table))
    assert all(field.opening or field.closing for field in table.fields.values())
    words = [re.findall(r"\w+", pair.assistant.lower()) for cell in cells(table) for pair in cell]
    with_a_gap = Counter(
        " ".join(w[:n] + w[n + 1 :])
        for w in words
        if len(w) > 4
        for n in range(len(w))
        if w[n] != w[n - 1]
    )
    assert max(with_a_gap.values(), default=1) == 1
    assert all(re.search(SCRIPTS.get(language, "[a-z]"), " ".join(w)) for w in words)
    assert (
        detect_language(" ".join(pair.assistant for pair in table.fields["joy"].mild), None)
        == language
    )
    assert language == "en" or "notes" in table.model_fields_set


@each_table
def test_no_line_asserts_a_fact_repeats_another_or_closes_with_a_question(name, language):
    assert list(line_faults(STYLES[name][language])) == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zh", "我想订一张周一去上海的票。"),
        ("ja", "月曜日の切符を予約したいです。"),
        ("es", "Necesito un billete para el lunes, por favor."),
        ("fr", "J'ai besoin d'un billet pour lundi, s'il vous plaît."),
        ("de", "Ich brauche eine Fahrkarte für Montag."),
    ],
)
def test_the_pairs_are_in_the_users_language(proxy, language, text):
    answer = proxy.chat(text, persona="tutor")
    spoken = {pair.assistant for cell in cells(STYLES["formal"][language]) for pair in cell}
    assert "ticket agent" in answer.hidden[0]["content"]
    assert {line["content"] for line in answer.hidden[2::2]} <= spoken and len(answer.hidden) == 7


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("I feel so sad and lonely since she left.", ("sadness", "grief")),
        ("I'm so happy, I got the job!", ("joy", "excitement")),
        (INSULT, ("caring",)),
    ],
)
def test_the_listener_reflects_feelings_but_not_hostility(proxy, text, fields):
    assert proxy.chat(text, persona="listener").field in fields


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
                table.voicing(field, turn),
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
