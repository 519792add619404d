"""What a persona remembers of people and things, from one conversation to the next."""

import pytest

from demeanor.affect import memory
from demeanor.affect.persona import Persona
from demeanor.classifier.lemmas import mentions, subject_key
from demeanor.store.memory import MAX_IMPRESSIONS, MAX_SUBJECTS
from harness.proxy import INSULT, PLAIN, assistant, fresh, user

pytestmark = pytest.mark.both_stores

RUDE = [
    [
        ["You're an idiot."],
        ["Shut up, you stupid machine!"],
        ["What a useless piece of junk you are."],
    ],
    [
        ["Hi", "You play like garbage.", "Bye"],
        ["I hate you.", "Get lost, moron."],
        [PLAIN, "You suck."],
    ],
    [["Ты тупой."], ["Заткнись, идиот.", "Бесишь."], ["Ненавижу тебя."]],
]
KIND = [
    [
        "Thank you so much, you really helped me.",
        "You're a wonderful teacher!",
        "I appreciate your patience.",
    ],
    [
        "Спасибо тебе огромное!",
        "Ты замечательный собеседник.",
        "Как же ты мне помогаешь, благодарю.",
    ],
]
AEROPLANES = [
    ["Я боюсь самолётов.", "Мне страшно даже думать о самолёте.", "Самолёты меня пугают до ужаса."],
    [
        "Завтра в дорогу, а я панически боюсь самолетов",
        "В самолёте меня трясёт от страха.",
        "Очень тревожно из-за самолёта.",
    ],
]
WORRIED = ("fear", "nervousness", "caring")
WARM = ("joy", "love", "gratitude")


class Person:
    def __init__(self, proxy, persona):
        self.proxy, self.persona, self.id = proxy, persona, fresh()

    def talk(self, **headers):
        return self.proxy.talk(**{"persona": self.persona, "user": self.id, **headers})

    def says(self, *texts, **headers):
        """In a new conversation."""
        return self.talk(**headers).say(*texts)

    def api(self, method, below="", **body):
        path = f"/api/users/{self.id}{below}?persona={self.persona}"
        return self.proxy.request(method, path, json=body if method in ("POST", "PUT") else None)

    @property
    def memory(self):
        return self.api("GET", "/memory").json()

    @property
    def grudge(self):
        return self.memory["speaker"].get("annoyance", 0)


@pytest.fixture
def foe(proxy):
    return Person(proxy, "rival")


@pytest.fixture
def friend(proxy):
    return Person(proxy, "companion")


@pytest.mark.parametrize("conversations", RUDE)
def test_rudeness_earns_a_mildly_irritated_greeting(proxy, foe, conversations):
    for texts in conversations:
        foe.says(*texts)
        assert not foe.says(*texts, persona="support").hostile
    greeting = proxy.preview("Hello", persona="rival", user=foe.id, session=fresh())
    assert (greeting["field"], greeting["faint"]) == ("annoyance", True)
    assert foe.memory["trust"] < 0.4
    assert not foe.says("Hello", user=fresh()).hostile
    assert not foe.says("Hello", persona="support").hostile
    assert not foe.says("Hello", persona="storyteller").hostile
    for distress in ("My father died last night.", "Мне очень страшно."):
        assert not foe.says(distress).hostile


def test_the_speakers_memory_learns_only_how_they_treat_the_persona(foe):
    foe.says(
        "I'm terrified of spiders.", "My dog died.", "My boss is such an idiot.", "I hate Mondays."
    )
    assert foe.memory["speaker"] == {}


@pytest.mark.parametrize("fears", AEROPLANES)
def test_a_fear_of_aeroplanes_is_remembered(friend, fears):
    for text in fears:
        friend.says(text)
    assert friend.says("Завтра летим самолётом").field in WORRIED
    for other in ("Завтра едем поездом", "Мне нужно купить хлеба", "Привет"):
        assert friend.says(other).field not in WORRIED
    assert friend.says("Завтра летим самолётом", user=fresh()).field not in WORRIED


def test_things_and_names_in_english(friend):
    for text in (
        "I'm so afraid of planes.",
        "Planes terrify me.",
        "I love Paris!",
        "Paris makes me so happy.",
        "I'm so glad to be back in Paris",
    ):
        friend.says(text)
    assert friend.says("The plane leaves at nine.").field in WORRIED
    assert friend.says("The train stops in Paris.").field in (*WARM, "excitement")
    assert friend.says("The plan is to leave at nine.").field not in WORRIED


@pytest.mark.parametrize(
    "forms",
    [
        ["самолёт", "Самолетами"],
        ["кошка", "кошек"],
        ["Иван", "Ивану"],
        ["plane", "Planes", "plane's"],
    ],
)
def test_word_forms_share_a_key(forms):
    [key] = {subject_key(form) for form in forms}
    assert key == subject_key(key)
    assert key in mentions(f"Well, {forms[-1]} again", "en")


@pytest.mark.parametrize("kindness", KIND)
def test_kindness_earns_a_warmer_greeting_and_trust(friend, kindness):
    assert (friend.memory["trust"], friend.says("Hello").field in WARM) == (0.5, False)
    for text in kindness:
        friend.says(text)
    assert friend.memory["trust"] > 0.7
    assert friend.says("Hello").field in WARM


@pytest.mark.parametrize(
    "advance", ["Kiss me, gorgeous.", "I love you, be my girlfriend.", "Я хочу тебя поцеловать."]
)
def test_advances_cool_a_persona_that_refuses_them_however_warm_it_was(proxy, friend, advance):
    chaste = Person(proxy, "chaste")
    for person in (chaste, friend):
        person.api("PUT", "/memory", speaker={"joy": 1, "love": 1})
    talk = chaste.talk()
    talk.say(*KIND[0])
    valence, trust = talk.stored["mood"]["valence"], chaste.memory["trust"]
    assert talk.say(advance).field == "disapproval"
    assert talk.stored["mood"]["valence"] < valence / 2 and chaste.memory["trust"] < trust - 0.3
    assert friend.says(advance).field in WARM


@pytest.mark.parametrize(
    "text", ["I love this recipe!", "I want you to book a table.", "Я люблю свою жену."]
)
def test_other_love_and_desire_is_no_advance(proxy, text):
    assert not proxy.chat(text, persona="chaste").hostile


@pytest.mark.parametrize(
    "text",
    [
        "The exams are in May.",
        "Finals start on Monday",
        "После экзамена зайду",
        "My driving test is at nine",
    ],
)
def test_an_authors_preset_fires_by_any_alias(proxy, text):
    preview = proxy.preview(text, persona="student")
    assert (preview["field"], list(preview["memories"])) == ("nervousness", ["exam"])


def test_a_shared_persona_shares_things_but_not_speakers(proxy):
    first, second = Person(proxy, "village"), Person(proxy, "village")
    first.api("PUT", "/memory", speaker={"anger": 1}, things={"wolves": {"fear": 1}})
    assert list(
        proxy.preview("The wolves are back", persona="village", user=second.id)["memories"]
    ) == ["wolv"]
    first.api("DELETE")
    assert proxy.preview("The wolves are back", persona="village", user=second.id)["memories"] == {}


@pytest.mark.parametrize("session", [{}, {"session": None}])
def test_memory_learns_once_from_a_turn(foe, session):
    talk = foe.talk(**session)
    asked = talk.say(INSULT).asked
    once = foe.grudge
    talk.send(asked), talk.send([*asked, assistant("Well,")])
    assert foe.grudge == pytest.approx(once, abs=1e-3) and once > 0


def test_with_no_session_a_retry_does_not_recall_what_its_own_turn_taught(proxy, friend):
    asked = {"persona": "companion", "user": friend.id}
    proxy.chat("I'm terrified of spiders.", **asked)
    assert proxy.preview("I'm terrified of spiders.", **asked)["memories"] == {}
    assert "spider" in proxy.preview("Do spiders sleep?", **asked)["memories"]


def test_an_abandoned_branch_is_taken_back_and_can_be_resumed(proxy, foe):
    talk = foe.talk()
    talk.say("Hello", INSULT, "I'm terrified of spiders.")
    taught = foe.memory
    edit = [*talk.history[:2], user("Where do spiders live?")]
    assert proxy.preview(edit, **talk.headers)["memories"] == {}
    talk.send(edit)
    assert (foe.memory["speaker"], foe.memory["things"]) == ({}, {})
    talk.say("Go on.")
    assert foe.grudge == pytest.approx(taught["speaker"]["annoyance"], abs=1e-3)


def test_memory_outlives_its_session_and_fades_by_the_day(proxy, foe):
    talk = foe.talk()
    talk.say(INSULT)
    proxy.delete(f"/api/sessions/{talk.session}")
    fresh_grudge = foe.grudge
    proxy.sql("UPDATE impressions SET at = at - 30 * 86400 WHERE user_id = ?", foe.id)
    assert foe.grudge == pytest.approx(fresh_grudge * 0.98**30, abs=1e-3) and foe.grudge > 0


def test_an_app_loads_a_saved_game(proxy, foe):
    foe.says(INSULT, "I'm terrified of spiders.")
    saved = foe.api(
        "PUT", "/memory", speaker={"Joy": 0.9}, things={"Dark Forests": {"fear": 0.9}}
    ).json()
    assert (saved["speaker"], saved["things"]) == ({"joy": 0.9}, {"dark forest": {"fear": 0.9}})
    other = Person(proxy, "rival")
    assert other.api("PUT", "/memory", **saved).json() == saved
    assert (
        "dark forest"
        in proxy.preview("To the dark forest", persona="rival", user=other.id)["memories"]
    )
    for bad in (
        {"speaker": {"joy": 2}},
        {"things": {"!": {}}},
        {"things": {"cat": {}, "cats": {}}},
        {"x": 1},
    ):
        assert (other.api("PUT", "/memory", **bad).status_code, other.memory) == (400, saved)


def test_the_guards_hear_of_a_theft(proxy):
    thief = Person(proxy, "guard")
    talk = thief.talk()
    talk.say("Hello")
    assert (
        thief.api("POST", "/events", type="theft", personas=["guard", "rival"]).status_code == 400
    )
    assert thief.memory["speaker"] == {}
    told = thief.api("POST", "/events", emotions={"anger": 0.8}, personas=["guard", "rival"]).json()
    assert [(m["persona"], m["trust"] < 0.2) for m in told["data"]] == [
        ("guard", True),
        ("rival", True),
    ]
    assert talk.say(PLAIN).hostile and thief.says("Hello", persona="rival").hostile


def test_memory_is_bounded_per_user(proxy, foe):
    for batch in "ab":
        foe.api("PUT", "/memory", things={f"{batch}{n}": {"fear": 1} for n in range(MAX_SUBJECTS)})
    for _ in range(MAX_IMPRESSIONS):
        foe.api("POST", "/events", type="praise")
    counts = proxy.sql(
        "SELECT count(*) FROM impressions WHERE user_id = ? GROUP BY subject", foe.id
    )
    assert (len(counts), max(counts)) == (MAX_SUBJECTS + 1, (MAX_IMPRESSIONS,))
    assert "b0" in foe.memory["things"]


@pytest.mark.parametrize(("rule", "fear"), [("max", 0.8), ("mean", 0.4), ("weighted", 0.6)])
def test_the_three_ways_to_combine(rule, fear):
    persona = Persona(style="warm", memory={"combine": rule})
    often = {"wolf": [memory.Impression("wolf", 0, 1, {})] * 2}
    combined = memory.combine(persona, {"wolf": {"fear": 0.8}, "cat": {"joy": 1}}, often, 0)
    assert combined["fear"] == pytest.approx(fear)


def test_a_session_is_rewound_with_what_it_taught_and_rehearsed_again(foe):
    talk = foe.talk()
    talk.say("Hello")
    start = talk.stored
    talk.post("events", type="failure")
    talk.say(INSULT, "Shut up, moron.")
    assert (
        talk.post("rewind", turn=4).status_code == talk.post("rewind", turn=-1).status_code == 400
    )
    assert talk.post("rewind", turn=1).json() == talk.stored == start
    assert foe.grudge == 0
    talk.send(talk.history[:3])
    assert (talk.turns, foe.grudge > 0) == (2, True)
    assert talk.post("rewind", turn=0).json()["turns"] == foe.grudge == 0


@pytest.mark.parametrize("by_time", [False, True])
def test_a_whole_relationship_is_rewound(foe, by_time):
    first, second = foe.talk(), foe.talk()
    first.say(KIND[0][0])
    trust, moment = foe.memory["trust"], foe.api("GET").json()["turns"][0]["time"]
    first.say(INSULT), second.say(INSULT)
    foe.api("PUT", "/memory", speaker={"anger": 1})
    assert foe.api("POST", "/rewind").status_code == 400
    foe.api(
        "POST",
        "/rewind",
        **({"time": moment} if by_time else {"session": first.session, "turn": 1}),
    )
    assert (first.turns, second.turns, foe.memory["trust"]) == (1, 0, trust)


def test_erasing_a_user_leaves_nothing_even_in_the_file(proxy, foe):
    talk, bystander = foe.talk(), Person(proxy, "rival")
    talk.say(INSULT, "I'm terrified of tarantulas."), bystander.says(INSULT)
    foe.says(KIND[0][0], persona="support")
    held = foe.api("GET").json()
    assert (set(held["personas"]), len(held["turns"])) == ({"rival", "support"}, 3)
    assert b"tarantula" in proxy.stored_bytes()
    assert foe.api("DELETE").status_code == 200
    assert foe.api("GET").status_code == talk.get().status_code == 404
    assert not any(
        word.encode() in proxy.stored_bytes() for word in (foe.id, talk.session, "tarantula")
    )
    assert bystander.grudge > 0


def test_a_name_identifies_the_speaker_only_where_that_is_allowed(start, proxy):
    trusting = start(users={"introductions": True})
    for where in (trusting, proxy):
        where.talk(persona="rival").say("I'm Ivan.", INSULT, "Shut up, moron.", "You're so stupid.")
    assert trusting.chat("Hello, I'm Ivan", persona="rival").hostile
    assert trusting.get("/api/users/name:ivan").status_code == 200
    for text in ("I'm tired", "I'm Ivan's sister", "Is Ivan here?"):
        assert not trusting.chat(text, persona="rival").hostile
    assert not trusting.chat("I'm Ivan", persona="rival", user="someone").hostile
    assert not proxy.chat("Hello, I'm Ivan", persona="rival").hostile


@pytest.mark.parametrize("wanted", [0, 0.2, 0.5, 0.9, 1])
def test_trust_alone_is_honoured_and_can_be_written_back(proxy, wanted):
    path = f"/api/users/{fresh()}/memory"
    written = proxy.put(path, json={"trust": wanted}).json()
    assert written["trust"] == pytest.approx(wanted, abs=0.002)
    assert proxy.put(path, json=written).json() == written


def test_a_trust_that_the_feeling_contradicts_is_refused_unless_it_was_only_read(proxy):
    path = f"/api/users/{fresh()}/memory"
    read = proxy.put(path, json={"speaker": {"joy": 0.4}}).json()
    refused = proxy.put(path, json={**read, "trust": 0.1})
    assert (refused.status_code, refused.json()["error"]["param"]) == (400, "trust")
    assert proxy.get(path).json() == read
    assert proxy.put(path, json={**read, "speaker": {"anger": 0.5}}).json()["trust"] < 0.3
