"""The shipped styles and personas."""

import re
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from demeanor.affect.emotions import LABELS
from demeanor.affect.persona import Persona
from demeanor.block import PastExchange, Scene, compose
from demeanor.block.replies import TAIL_TOKENS
from demeanor.block.style import MOTIVATIONS, STRENGTHS
from demeanor.config import PersonasConfig
from demeanor.personas.library import Library
from demeanor.text.language import detect_language
from demeanor.tokens import count_tokens
from demeanor.tools.authoring.check import line_faults
from harness.proxy import INSULT, PLAIN

STYLES = Library([]).styles
LANGUAGES = ("en", "ru", "zh", "ja", "es", "fr", "de", "pt", "it", "ko")
each_table = pytest.mark.parametrize(
    ("name", "language"),
    [(s, code) for s in ("plain", "warm", "formal", "ironic") for code in LANGUAGES],
)

SCRIPTS = {"ru": "[а-я]", "zh": "[\u4e00-\u9fff]", "ja": "[\u3040-\u9fff]", "ko": "[가-힣]"}
PET_NAMES = (
    r"(?<!-)\b(?:my friend|my dear|champ|genius|professor|criatura|lumbrera|дружок|гений|mon ami)\b"
    r"|In every reply say"
)


def sets_of(field):
    return list(zip(*(getattr(field.leads, strength) for strength in STRENGTHS), strict=True))


@each_table
def test_every_field_has_sets_of_leads_that_start_alike(name, language):
    table = STYLES[name][language]
    for label in LABELS:
        sets = sets_of(table.fields[label])
        assert len(sets) >= (12 if label == "neutral" else 4)
        assert all(len({lead.lstrip("¡")[0] for lead in leads}) == 1 for leads in sets)
        assert all(re.search(SCRIPTS.get(language, "[a-z]"), x.lower()) for s in sets for x in s)
    assert detect_language(" ".join(table.fields["joy"].leads.medium), None) == language
    assert table.voice and table.warmups and all(dict(table.motivation).values())
    assert language == "en" or "notes" in table.model_fields_set


@each_table
def test_no_style_has_a_pet_name_or_a_forced_phrase(name, language):
    table = STYLES[name][language]
    assert not re.findall(PET_NAMES, table.model_dump_json(), re.IGNORECASE)
    assert not any(field.opening for field in table.fields.values())


@pytest.mark.parametrize("name", ["warm", "formal", "ironic"])
@pytest.mark.parametrize("language", LANGUAGES[:7])
def test_every_cell_of_pairs_has_variants_and_no_line_is_a_template(name, language):
    fields = STYLES[name][language].fields
    cells = [getattr(fields[label], strength) for label in LABELS for strength in STRENGTHS]
    assert all(len(cell) >= 2 for cell in cells)
    words = [re.findall(r"\w+", pair.assistant.lower()) for cell in cells for pair in cell]
    with_a_gap = Counter(
        " ".join(w[:n] + w[n + 1 :])
        for w in words
        if len(w) > 4
        for n in range(len(w))
        if w[n] != w[n - 1]
    )
    assert max(with_a_gap.values(), default=1) == 1
    assert all(re.search(SCRIPTS.get(language, "[a-z]"), " ".join(w)) for w in words)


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
        ("pt", "Preciso de uma passagem para segunda-feira."),
        ("it", "Ho bisogno di un biglietto per lunedì."),
        ("ko", "월요일 표를 예약하고 싶습니다."),
    ],
)
def test_the_leads_are_in_the_users_language(proxy, language, text):
    answer = proxy.chat(text, persona="tutor")
    leads = {x for f in STYLES["formal"][language].fields.values() for s in sets_of(f) for x in s}
    assert "ticket agent" in answer.hidden[0]["content"] and len(answer.hidden) == 7
    assert all(line["content"].startswith(tuple(leads)) for line in answer.hidden[4::2])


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
def test_the_default_budget_fits_four_pairs_and_the_longest_replayed_reply(name, language):
    longest = PastExchange("And what then?", "word" + " word" * (TAIL_TOKENS - 1))
    exchanges, budget = [PastExchange("So?", "So.")] * 2 + [longest], PersonasConfig().token_budget
    for field, turn, block in product(LABELS, range(4), ("retake", "pairs")):
        persona = Persona(style=name, block=block)
        scene = Scene(
            persona, STYLES[name], language, field, False, 100, 2, turn, budget, count_tokens
        )
        assert len(compose(replace(scene, exchanges=exchanges)).pair_ids) == 4


@pytest.mark.parametrize(
    ("intensity", "count"), [(0, 0), (1, 1), (33, 1), (34, 2), (66, 2), (67, 3), (100, 3)]
)
def test_intensity_adds_one_strength_after_another(proxy, intensity, count):
    pairs = proxy.preview(INSULT, persona_intensity=intensity)["pairs"]
    assert pairs == [f"caring.{strength}.0" for strength in STRENGTHS[:count]]


def test_motivation_adds_one_pair(proxy):
    for level, name in MOTIVATIONS.items():
        assert proxy.preview(PLAIN, persona_motivation=level)["pairs"][:-2] == [
            f"motivation.{name}.0"
        ]
    assert proxy.preview(PLAIN, persona="kiosk", persona_intensity=0)["pairs"] == [
        "motivation.initiative.0"
    ]
    assert proxy.chat(PLAIN, persona_intensity=0).skipped == "intensity-0"


@pytest.mark.parametrize("session", [{}, {"session": None}])
def test_variants_rotate(proxy, session):
    talk = proxy.talk(**session)
    assert len({talk.say(PLAIN, persona="companion").hidden[1]["content"] for _ in range(4)}) == 4


def test_tokens_are_counted_as_cl100k_counts_them():
    assert [count_tokens(text) for text in ("tiktoken is great!", "<|endoftext|>", "")] == [6, 7, 0]
