"""A persona has a state of its own. All through the real classifier, in several wordings."""

import pytest

from harness.proxy import INSULT, PLAIN, fresh

QUARRELS = [
    (
        ["You're an idiot.", "Shut up, you stupid machine!", "What a useless piece of junk."],
        PLAIN,
        "I'm sorry, I shouldn't have said that.",
        ["Two seats.", "What time does it leave?", "By the window.", "I'll pay by card."] * 2,
    ),
    (
        [
            "I hate you, you worthless moron!",
            "you're kind of dumb",
            "You play like a drunk toaster.",
        ],
        "Can you show me the board?",
        "Forgive me, I got angry and was rude.",
        ["Knight to f3.", "Your move.", "Pawn to e4.", "How many moves are left?"] * 2,
    ),
    (
        ["Ты тупой.", "Заткнись уже, идиот.", "Какой же ты бесполезный кусок железа."],
        "Мне нужен билет на понедельник.",
        "Прости, я погорячился.",
        ["Два места.", "Во сколько отправление?", "У окна.", "Оплачу картой."] * 2,
    ),
]
IRRITATED = ("anger", "annoyance")


def mood(answer):
    pairs = (item.split("=") for item in answer.headers["x-persona-mood"].split(","))
    return {axis: float(value) for axis, value in pairs}


@pytest.mark.parametrize("known", [False, True])
@pytest.mark.parametrize(("insults", "request_", "apology", "calm"), QUARRELS)
def test_irritation_builds_lingers_softens_and_passes(
    proxy, known, insults, request_, apology, calm
):
    talk = proxy.talk(persona="rival", user=fresh() if known else None)
    steps = [talk.say(insult) and talk.irritation for insult in insults]
    assert 0 < steps[0] < steps[1] < steps[2]
    assert talk.say(request_).field in IRRITATED
    before = talk.irritation
    talk.say(apology)
    assert 1 / 5 <= 1 - talk.irritation / before <= 2 / 3
    assert not talk.say(*calm).hostile


@pytest.mark.parametrize(("insults", "request_", "apology", "calm"), QUARRELS)
def test_eight_calm_turns_are_enough_even_with_no_apology(proxy, insults, request_, apology, calm):
    assert not proxy.talk(persona="rival", user=fresh()).say(*insults, *calm).hostile


@pytest.mark.parametrize("persona", ["support", "kiosk", "companion"])
def test_the_gentle_personas_are_not_provoked(proxy, persona):
    talk = proxy.talk(persona=persona, user=fresh())
    insults = [insult for quarrel in QUARRELS for insult in quarrel[0]]
    assert not any(talk.say(text).hostile for text in (*insults, PLAIN))


@pytest.mark.parametrize(
    ("text", "softens"),
    [
        ("Sorry I got so angry.", True),
        ("Sorry for snapping, I'm just so annoyed today.", True),
        ("Sorry I'm so angry, but you lost my luggage!", False),
        ("Sorry not sorry, moron.", False),
    ],
)
def test_owning_up_to_anger_is_an_apology(proxy, text, softens):
    talk = proxy.talk(persona="rival")
    before = talk.say(*QUARRELS[0][0]) and talk.irritation
    talk.say(text)
    assert (talk.irritation < 0.8 * before) == softens


def test_an_ordinary_request_is_answered_at_rest(proxy):
    assert proxy.chat(PLAIN, persona="rival").field == "neutral"


def test_the_persona_appraises_and_does_not_copy(proxy):
    sorry = proxy.chat("I'm so sorry, that was my fault.", persona="companion")
    assert sorry.headers["x-user-emotion"] == "remorse"
    assert sorry.field in ("relief", "caring")
    assert mood(proxy.chat("Thank you so much!"))["valence"] > 0.2


def test_a_persona_can_override_the_arithmetic(start):
    proxy = start(
        files={
            "cold.yaml": "style: formal\nappraisal: {gratitude: {embarrassment: 1}}",
            "gloomy.yaml": "style: ironic\nresting: {sadness: 0.6}\nalpha: 0",
            "mute.yaml": "style: ironic\n"
            "weights: {anger: 0, annoyance: 0, disgust: 0, disapproval: 0}",
        }
    )
    assert proxy.chat("Thank you so much!", persona="cold").field == "embarrassment"
    assert proxy.chat("Thank you so much!", persona="gloomy").field == "sadness"
    assert proxy.chat(INSULT, persona="mute").field == "neutral"


def test_time_calms_it_too(proxy):
    talk = proxy.talk(persona="rival")
    talk.say(*QUARRELS[0][0])
    session = "(SELECT id FROM sessions WHERE name = ?)"
    proxy.sql(f"UPDATE turns SET at = at - 5 * 3600 WHERE session = {session}", talk.session)
    assert talk.say(PLAIN).field == "neutral"


def test_the_mood_header_includes_this_turn_and_matches_the_api(proxy):
    talk = proxy.talk(persona="rival")
    shown = mood(talk.say(INSULT))
    assert shown == talk.stored["mood"]
    assert shown["valence"] < 0 < shown["arousal"]


def test_a_spiral_is_cooled_down(proxy):
    def lowest(persona):
        talk = proxy.talk(persona=persona)
        return min(
            mood(talk.say(INSULT, user_emotion="anger=1,disgust=1"))["valence"] for _ in range(10)
        )

    assert lowest("spiralling") < -0.8 <= lowest("rival")


def test_a_voice_is_blended_in(proxy):
    answer = proxy.chat(PLAIN, user_emotion="Fear=0.8, anger=0.1")
    assert (answer.headers["x-user-emotion"], answer.field) == ("fear", "caring")


def test_a_faint_feeling_takes_as_many_pairs_but_no_strong_lead(proxy):
    def strengths(voice):
        preview = proxy.preview(
            PLAIN, persona="companion", user_emotion=voice, persona_intensity=100
        )
        assert preview["field"] == "surprise"
        assert ("slightly surprised" in preview["messages"][0]["content"]) == preview["faint"]
        return [pair.split(".")[1] for pair in preview["pairs"]]

    assert strengths("surprise=0.45") == ["mild", "mild", "medium"]
    assert strengths("surprise=1") == ["mild", "medium", "strong"]


def test_events_move_the_state_that_the_next_turn_starts_from(proxy):
    talk = proxy.talk(persona="guard")
    talk.say("Hello")
    faint, strong = (talk.post("events", type="praise", intensity=i).json() for i in (0.1, 1))
    assert faint["state"]["pride"] < strong["state"]["pride"]
    assert strong["turns"] == 1
    assert talk.post("events", type="failure").json()["mood"]["valence"] < strong["mood"]["valence"]
    assert talk.post("events", type="progress").json()["state"]["optimism"] > 0.2
    for _ in range(3):
        talk.post("events", type="theft")
    assert talk.say(PLAIN).field == "disapproval"
    assert talk.post("events", emotions={"fear": 1}).json()["state"]["fear"] > 0.2


@pytest.mark.parametrize(
    "body", [{}, {"type": "party"}, {"type": "praise", "intensity": 2}, {"emotions": {"x": 1}}]
)
def test_a_bad_event_changes_nothing(proxy, body):
    talk = proxy.talk()
    assert (talk.post("events", **body).status_code, talk.get().status_code) == (400, 404)
    talk.say("Hello")
    stored = talk.stored
    assert (talk.post("events", **body).status_code, talk.stored) == (400, stored)
