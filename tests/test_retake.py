"""The retake: what is replayed, what never is, and which leads it gets."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demeanor.affect.emotions import LABELS
from demeanor.block import Block, PastExchange, Scene, compose
from demeanor.block.direction import MANNERS, SAY_AGAIN, TOOL_REMINDER
from demeanor.block.style import STRENGTHS
from demeanor.personas.library import Library
from demeanor.tokens import count_tokens
from harness.proxy import INSULT, PLAIN, assistant, system, user
from harness.upstream import tool_call

SHIPPED = Library([]).characters
RETURNS = [user("Can I return it at another shop?"), assistant("No. Bikes come back here.")]
ROUTES = [user("Any good routes?"), assistant("There are two. Shall I name them?")]
TOOLS = {"tools": [{"type": "function", "function": {"name": "cancel"}}]}
FILLER = "The old road follows the river past the mill and the orchards. " * 20
PERSONAS = {
    "glad.yaml": "style: warm\nalpha: 0\nreactivity: 0\nresting: {joy: 0.6}",
    "pirate.yaml": "voice: A loud, superstitious pirate",
    "terse.yaml": "style: terse",
    "styles/terse/en.yaml": "fields: {neutral: {leads: [Aye., So.], manner: curt}}",
}


@pytest.fixture(scope="module")
def own(launch):
    with launch(files=PERSONAS) as running:
        yield running


def lines(proxy, messages, persona="glad", **asked):
    seen = proxy.preview(messages, persona=persona, **asked)
    return [seen["messages"][n]["content"] for n in seen["hidden"]]


def leads_of(persona, field, language="en"):
    leads = SHIPPED[persona].style[language].fields[field].leads
    return [getattr(leads, strength) for strength in STRENGTHS]


def replayed(proxy, reply, **asked):
    """The last hidden reply, less its lead."""
    last = lines(proxy, [*RETURNS, user("And then?"), assistant(reply), user("Go on.")], **asked)[
        -1
    ]
    [lead] = filter(last.startswith, leads_of("companion", "joy")[1])
    return last.removeprefix(lead).lstrip()


@pytest.mark.parametrize("message", [PLAIN, "Yes, please.", "What did I just ask you?"])
def test_the_last_two_exchanges_are_played_again_with_leads(own, message):
    first, one, second, two = lines(own, [*RETURNS, *ROUTES, user(message)])
    mild, medium, _ = leads_of("companion", "joy")
    assert "joyful" in first and "kind old friend" in first
    assert first.endswith("\n\nCan I return it at another shop?")
    assert second.endswith("\n\nAny good routes?")
    assert one == f"{mild[2]} No. Bikes come back here."
    assert two == f"{medium[2]} There are two. Shall I name them?"


@pytest.mark.parametrize("history", [[], [assistant("Welcome!")], ROUTES, RETURNS + ROUTES * 3])
def test_intensity_is_the_number_of_pairs_however_short_the_history(own, history):
    for intensity, pairs in ((20, 1), (50, 2), (85, 3)):
        hidden = lines(own, [*history, user(PLAIN)], persona_intensity=intensity)
        assert len(hidden) == 2 * pairs
        assert not history or hidden[-1].endswith(history[-1]["content"])


def test_the_motivation_pair_does_not_part_the_user_from_the_reply_they_answer(own):
    seen = own.preview([*ROUTES, user("Yes.")], persona="glad", persona_motivation=1)
    assert seen["pairs"][0].startswith("motivation.brief")
    assert seen["messages"][-2]["content"].endswith("Shall I name them?")


@pytest.mark.parametrize(
    "old",
    [
        "Ugh, my patience is filing a complaint.\n\n",
        "Must I really do everything around here?\n\n",
        "I'm so sick of your questions. ",
        "My heart is heavy today. ",
        "Oh, what a day this is! ",
        "Oh, the eternal question. ",
        "Indian food, you say? That's a delicious choice.\n\n",
        "Well now, let's have a look. ",
        "ああ、本当に悲しいです。\n\n",
    ],
)
def test_an_older_moods_lead_is_not_replayed(own, old):
    assert replayed(own, f"{old}The pool is upstairs.") == "The pool is upstairs."


@pytest.mark.parametrize(
    "reply",
    [
        "No, that is not possible. Try the desk.",
        "Yes! We have six.",
        "Well, it is booked. Anything else?",
        "The pool is great for children. It opens early.",
        "It costs 40 euros!\n\nShall I book it?",
        "I'm so sad.",
        "# Routes\n\n- River\n- Castle",
        "Run this:\n\n```sh\nls\n```",
        "[laughs] Come in.",
    ],
)
def test_an_answer_is_not_taken_for_a_lead(own, reply):
    assert replayed(own, reply) == reply


@pytest.mark.parametrize(
    "ending",
    [
        "Which would you like?",
        "1. The river\n\n2. The castle\n\n3. The coast\n\nWhich one?",
        "| Route | km |\n|---|---|\n| River | 12 |",
        "```python\nfirst = 1\n\nsecond = 2\n```\n\nDoes that run?",
    ],
)
def test_of_a_long_reply_whole_closing_paragraphs_are_replayed(own, ending):
    assert replayed(own, f"## Routes\n\n{FILLER}\n\n{ending}") == ending


LONG = {
    "list": "\n\n".join(f"- Route number {n} follows the river." for n in range(40)),
    "table": "\n".join(f"| Route {n} | follows the river |" for n in range(40)),
    "code": "```python\n" + "\n\n".join(f"route_{n} = river(km={n})" for n in range(40)) + "\n```",
    "json": json.dumps(
        {f"Route {n}": "Follows the river. It is flat." for n in range(40)}, indent=1
    ),
}


@pytest.mark.parametrize("kind", LONG)
def test_a_list_a_table_code_or_json_is_never_replayed_in_part(own, kind):
    assert replayed(own, f"Here they are:\n\n{LONG[kind]}\n\nWhich one?") == "Which one?"
    hidden = lines(own, [user("Routes?"), assistant(f"Here:\n\n{LONG[kind]}"), user("Go on.")])
    assert len(hidden) == 4 and "river" not in " ".join(hidden)


@pytest.mark.parametrize("block", ["retake", "pairs"])
def test_a_json_reply_is_said_again_whole_or_there_is_no_block(start, block):
    proxy = start(files={"p.yaml": f"style: warm\nblock: {block}"})
    short = ['{"say": "Hi. Come in!"}', '[{"a": 1}]', "[1, 2]", '```json\n{"a": "B. C."}\n```']
    for reply in (*short, "<reply><say>Hi. Come in.</say></reply>"):
        assert lines(proxy, [user("Hello?"), assistant(reply), user(PLAIN)], "p")[1::2] == [reply]
    for messages in (
        [user("Routes?"), assistant(LONG["json"]), user(PLAIN)],
        [system("Antworte nur in JSON."), user(PLAIN)],
    ):
        answer = proxy.chat(messages, persona="p")
        assert (answer.skipped, answer.sent) == ("structured-reply", messages)


def test_an_order_that_was_carried_out_is_not_given_again(own):
    done = [
        user("Cancel my booking."),
        assistant(None, tool_calls=[tool_call("cancel")]),
        {"role": "tool", "tool_call_id": "call_1", "content": "ok"},
        assistant("It is cancelled."),
    ]
    hidden = lines(own, [*done, user(PLAIN)])
    assert SAY_AGAIN in hidden[-2] and hidden[-1].endswith("It is cancelled.")
    assert "Cancel my" not in " ".join(hidden)
    assert "ancel" not in " ".join(lines(own, [*done, *ROUTES, user(PLAIN)]))


def test_beside_tools_there_is_no_lead_and_none_of_the_users_words_are_replayed(own):
    hidden = lines(own, [*RETURNS, *ROUTES, user(PLAIN)], body=TOOLS)
    assert TOOL_REMINDER in hidden[0] and hidden[1:] == ["There are two. Shall I name them?"]
    assert "joyful" in hidden[0] and not re.search("return it|good routes", " ".join(hidden))


@pytest.mark.parametrize("insult", [INSULT, "Ты тупой идиот, я тебя ненавижу."])
def test_an_insult_is_not_replayed(own, insult):
    insulted = [user(insult), assistant("The desk opens at nine.")]
    for history in ([*ROUTES, *insulted], [*insulted, *ROUTES]):
        hidden = lines(own, [*history, user(PLAIN)])
        assert insult not in " ".join(hidden) and hidden[-1].endswith(history[-1]["content"])


def test_no_cheerful_lead_is_put_before_a_condolence(own):
    loss = [user("My mother died last night."), assistant("I am sorry for your loss.")]
    hidden = lines(own, [*loss, user(PLAIN)])
    assert "died" not in " ".join(hidden) and hidden[-1] == "I am sorry for your loss."


@pytest.mark.parametrize("reply", ["# Routes", "- River", "Run:\n```sh\nls\n```", "| a | b |"])
def test_markdown_starts_on_a_line_of_its_own_after_the_lead(own, reply):
    assert lines(own, [user("So?"), assistant(reply), user(PLAIN)])[-1].endswith(f"\n\n{reply}")


LED = [
    user("Where can I eat?"),
    assistant("Oh, what a treat! The bistro is the best known."),
    user("Is it far?"),
    assistant("Goodness, no distance at all. It is by the mill. Shall I book a table?"),
]


def test_once_its_own_replies_have_leads_no_answer_is_shown_to_it_twice(own):
    first, one, second, two = lines(own, [*LED, user("Yes.")])
    mild, medium, _ = leads_of("companion", "joy")
    assert "joyful" in first and (one, two) == (mild[2], medium[2])
    assert second.endswith('"Shall I book a table?")') and "mill" not in second


def test_a_question_that_the_model_has_asked_twice_is_not_quoted_to_it(own):
    again = [user("And lunch?"), assistant("Well, lunch is at noon. Shall I book a table?")]
    assert "table" not in " ".join(lines(own, [*LED, *again, user(PLAIN)]))


def test_a_sad_lead_is_never_shown_without_an_answer_after_it(own):
    seen = own.preview([*LED, user("I feel so sad and lonely since she left.")], persona="listener")
    assert seen["field"] in ("sadness", "grief")
    assert seen["messages"][-2]["content"].endswith(" It is by the mill. Shall I book a table?")


@pytest.mark.parametrize("persona", ["glad", "support"])
def test_what_the_model_has_begun_to_repeat_is_not_shown_to_it_again(own, persona):
    stuck = assistant("We have a fine restaurant nearby.")
    hidden = lines(own, [user("Food?"), stuck, user("And films?"), stuck, user(PLAIN)], persona)
    assert hidden and "restaurant" not in " ".join(hidden)


def test_reasoning_and_a_long_message_stay_out(own):
    hidden = lines(
        own, [user(FILLER), assistant("<think>Hmm, secret.</think>Go north."), user("Ok")]
    )
    assert not re.search("secret|orchards", " ".join(hidden)) and hidden[-1].endswith("Go north.")


def test_a_model_that_copies_its_leads_still_opens_differently_each_turn(own):
    history, openers = [], []
    for _ in range(8):
        shown = lines(own, [*history, user(PLAIN)])[1]
        [lead] = filter(shown.startswith, leads_of("companion", "joy")[0])
        history = [*history[-14:], user(PLAIN), assistant(f"{lead}\n\nIt is booked.")]
        openers.append(lead.split()[0])
    assert len(set(openers)) == 8


def test_a_set_of_leads_is_passed_over_if_a_recent_reply_began_like_it(own):
    due = leads_of("companion", "joy")[0][1]
    hidden = lines(own, [user("Hi"), assistant(f"{due.split()[0]} it is 5."), user(PLAIN)])
    assert hidden[1].startswith(leads_of("companion", "joy")[0][2])


def test_support_is_asked_for_no_remark_until_there_is_something_to_feel(own):
    direction, *others = lines(own, [*ROUTES, user("Yes, please.")], "support")
    assert "remark" not in direction and others[-1] == "There are two. Shall I name them?"
    assert "supportive remark" in lines(own, [user(INSULT)], "support")[0]


@pytest.mark.parametrize(
    "cheer",
    [
        "I'm so happy, I got the job!",
        "Oh great, another $35 overdraft fee. Thanks so much, you guys are the best!",
        "lol that is hilarious",
        "I finally feel at peace, what a relief.",
    ],
)
def test_support_does_not_mirror_cheer(own, cheer):
    assert own.chat(cheer).field in ("neutral", "caring")


def test_nobody_in_distress_is_teased(own):
    grieving = [user("My mother died last night and I am so sad.")]
    for persona in ("rival", "pirate", "terse"):
        assert "No jokes" in lines(own, grieving, persona)[0]
    assert "Aye" not in " ".join(lines(own, grieving, "terse"))
    assert "No jokes" not in lines(own, [user(PLAIN)], "rival")[0]


def test_a_field_needs_nothing_but_a_list_of_leads(own):
    hidden = lines(own, [*RETURNS, *ROUTES, user(PLAIN)], "terse")
    assert "curt" in hidden[0]
    assert [line.split()[0] for line in hidden[1::2]] == ["Aye.", "So."]


def scene(character, field="neutral", **more):
    settings = {"language": "en", "faint": False, "intensity": 50, "motivation": 0, "rotation": 0}
    settings |= {"budget": 640, "count_tokens": count_tokens, **more}
    return Scene(character.persona, character.style, field=field, **settings)


def test_one_sentence_is_a_persona_with_every_feeling_in_any_language(own):
    pirate = Library([own.personas]).raise_any_faults().characters["pirate"]
    directions = [compose(scene(pirate, field)).messages[0]["content"] for field in LABELS]
    assert len(set(directions)) == 28 and set(MANNERS) == set(LABELS)
    assert all("A loud, superstitious pirate." in text for text in directions)
    assert not any("professional" in text for text in directions)
    polish = [user("Czy są jeszcze wolne pokoje?"), assistant("Tak, dwa."), user("Ile kosztują?")]
    assert lines(own, polish, "pirate")[-1] == "Tak, dwa."


pieces = [
    "word ",
    "слово",
    ". ",
    "! ",
    "\n",
    "\n\n",
    "1. ",
    "- ",
    "```",
    "{",
    '"a": ',
    "}",
    "字" * 90,
]
texts = st.lists(st.sampled_from(pieces), max_size=30).map(lambda p: "".join(p).strip() or "x")
exchanges = st.builds(PastExchange, texts, texts, *[st.booleans()] * 4)


@given(
    st.sampled_from(sorted(SHIPPED)),
    st.sampled_from(LABELS),
    st.lists(exchanges, max_size=3),
    st.integers(0, 100),
    st.integers(-1, 2),
    st.integers(0, 700),
    st.booleans(),
)
def test_any_block_alternates_fits_the_budget_and_has_no_empty_line(
    name, field, past, intensity, motivation, budget, tools
):
    settings = {"intensity": intensity, "motivation": motivation, "budget": budget}
    given_scene = scene(SHIPPED[name], field, exchanges=past, may_call_tools=tools, **settings)
    given_scene = replace(given_scene, recent_replies=[exchange.reply for exchange in past])
    block = compose(given_scene)
    assert block == compose(given_scene)
    if isinstance(block, Block):
        assert [m["role"] for m in block.messages] == ["user", "assistant"] * len(block.pair_ids)
        assert 0 < block.tokens <= budget and all(m["content"].strip() for m in block.messages)
