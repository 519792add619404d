"""Which language the user's words are in."""

import pytest

from demeanor.text.language import detect_language


@pytest.mark.parametrize(
    ("text", "current", "expected"),
    [
        ("ok", "ru", "ru"),
        ("да", "en", "en"),
        ("да", None, "ru"),
        ("好", None, "zh"),
        ("ok", None, "en"),
        ("👍", None, "en"),
        ("Thank you so much!", None, "en"),
        ("im just a burden", None, "en"),
        ("WHERE IS MY ORDER", "ru", "en"),
        ("У меня сломался MacBook Pro", "en", "ru"),
        ("¿Dónde está mi pedido, por favor?", "en", "es"),
        ("Я хочу дізнатися, де моє замовлення", "ru", "uk"),
        ("注文はどこですか", "en", "ja"),
    ],
)
def test_language(text, current, expected):
    assert detect_language(text, current) == expected


@pytest.mark.parametrize("session", [{}, {"session": None}])
def test_a_short_message_keeps_the_conversations_language(proxy, session):
    talk = proxy.talk(**session)
    assert not talk.say("Мне нужен билет на понедельник.", "ok").hidden[1]["content"].isascii()
    assert talk.say("Could we go on in English?", "да").hidden[1]["content"].isascii()


def test_a_language_with_no_pairs_gets_nothing_and_is_logged_once(start, proxy, caplog):
    polish = "Potrzebuję biletu na poniedziałek."
    talk = start().talk()
    answer = talk.say(polish, "Kiedy odjeżdża następny pociąg do Krakowa?")
    assert (answer.skipped, answer.hidden, talk.turns) == ("no-pairs-in-language", [], 2)
    assert caplog.text.count("styles/plain/pl.yaml") == caplog.text.count("fallback_language") == 1
    assert proxy.chat(polish, persona="traveller").hidden
