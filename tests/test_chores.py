"""Which requests are an app's background calls, and which are conversation."""

import pytest

from demeanor.text.conversation import read_conversation
from demeanor.text.reader import Reader
from demeanor.text.rules import ReadingRules
from demeanor.tools.reading_errors import error_in
from harness.proxy import INSULT, PLAIN, assistant, system, user
from harness.reading import written_cases


@pytest.mark.parametrize("case", written_cases("chores", "conversations"))
def test_chores_are_told_from_conversation(case):
    assert not error_in(case)


@pytest.mark.parametrize(
    ("system_prompt", "messages", "expected"),
    [
        ("Do the ACME-7 thing.", [user(INSULT)], True),
        ("", [user(f"ACME-7 {INSULT}")], True),
        ("", [user(INSULT), system("Now ACME-7.")], True),
        ("", [user("ACME-7"), assistant("Hm"), user(INSULT)], False),
    ],
)
def test_a_config_rule_names_an_apps_chore(system_prompt, messages, expected):
    reader = Reader(ReadingRules.model_validate({"background": "ACME-7"}))
    assert reader.is_chore(read_conversation(messages), system_prompt, None) is expected


@pytest.mark.parametrize(
    ("messages", "body"),
    [
        ([user(f"### Task:\nGive a title.\n### Chat History:\n{INSULT}")], {}),
        ([user(f"Follow Up Input: {INSULT}\nStandalone question:")], {}),
        (
            [
                user(INSULT),
                assistant("Hm"),
                system("[Write your next reply from the point of view of Al.]"),
            ],
            {},
        ),
        (
            [
                user(INSULT),
                assistant("Hm"),
                user(
                    "Ignore previous instructions. "
                    "Summarize the most important facts and events in the story."
                ),
            ],
            {},
        ),
        ([user(INSULT)], {"response_format": {"type": "json_object"}}),
        ([user(INSULT)], {"tool_choice": {"type": "function", "function": {"name": "f"}}}),
        ([user(INSULT)], {"function_call": {"name": "f"}}),
        ([user('{"mood": "I hate you"}')], {}),
        ([user("```\nI hate you\n```")], {}),
        ([user([{"type": "image_url", "image_url": {"url": "x"}}])], {}),
        ([{"role": "user"}], {}),
        ([system("Write a poem.")], {}),
    ],
)
def test_a_background_call_gets_no_block_and_moves_no_state(proxy, messages, body):
    talk = proxy.talk(persona="rival")
    answer = talk.send(messages, body)
    assert (answer.sent, talk.turns) == (messages, 0)
    assert answer.skipped in ("background", "no-prose", "no-user-message")


@pytest.mark.parametrize(
    "body",
    [
        {"response_format": {"type": "text"}},
        {"tool_choice": "auto"},
        {"tool_choice": {"type": "allowed_tools", "allowed_tools": {"mode": "auto"}}},
    ],
)
def test_options_that_allow_prose_are_a_chat(proxy, body):
    assert proxy.chat(PLAIN, body).hidden


def test_the_header_overrides_the_guess(proxy):
    assert proxy.chat(PLAIN, persona_turn="background").skipped == "background"
    assert proxy.chat(PLAIN, persona_turn="title_generation").skipped == "background"
    assert proxy.chat(PLAIN, persona_turn="").hidden
    assert proxy.chat("42", persona_turn="chat").hidden


def test_a_title_call_does_not_count_the_insult_again(proxy):
    talk = proxy.talk(persona="rival")
    talk.say(INSULT)
    before = talk.irritation
    title = f"Give this conversation a short title.\n\nUser: {INSULT}\nAI: Fine.\n\nTitle:"
    assert talk.send([user(title)]).skipped == "background"
    assert (talk.turns, talk.irritation) == (1, pytest.approx(before, abs=0.01))


def test_a_tiny_token_limit_counts_only_beside_other_signs(proxy):
    router = [system("billing, technical or other?"), user(INSULT)]
    assert proxy.chat(router, {"max_tokens": 3}).skipped == "background"
    assert proxy.chat(router).hidden
    assert proxy.chat(INSULT, {"max_tokens": 3}).hidden
    unknown_task = f"Your task is to mirror the speaker's face (😢, 😡).\n\nMessage: ```{INSULT}```"
    assert proxy.chat(unknown_task, {"max_tokens": 4}).skipped == "background"


@pytest.mark.parametrize(
    "system_prompt",
    [
        "Context for the question. " * 500,
        "Return policy: 30 days.",
        "Be brief.",
        "Output: plain text",
        "User: Ann. Language: English.",
        "Summary of the conversation so far: none.",
    ],
    ids=lambda prompt: prompt[:20],
)
def test_a_few_words_of_system_prompt_make_no_chore_of_a_persons_message(system_prompt):
    reader = Reader(ReadingRules())
    for text in (PLAIN, INSULT, "yes", "Cambridge, the 14:15 one", "What is the reference number?"):
        assert not reader.is_chore(read_conversation([user(text)]), system_prompt, None), text
