"""Only what the assistant said is carried into the block, never what it thought."""

import pytest

from demeanor.block.replies import tail_of
from demeanor.text.reasoning import spoken
from demeanor.tokens import count_tokens
from harness.proxy import assistant, user


@pytest.mark.parametrize(
    "reply",
    [
        "<think>Secret.</think>Shall I?",
        "<THINKING>\nSecret.\n</Thinking>\n\nShall I?",
        "<thought>Secret.</thought> <reasoning effort='high'>Secret.</reasoning> Shall I?",
        "<thinking>Secret. <reflection>More.</reflection> Secret.</thinking>Shall I?",
        "<think>Try:\n```\nsecret()\n</think>Shall I?",
        "<seed:think>Secret.</seed:think>Shall I?",
        "Secret. The template opened it.\n</think>\nShall I?",
        "Shall I?\n<think>Secret, and cut off",
        "Shall I? <think>Secret, and cut off",
        '<details type="reasoning" done="true">\n<summary>Thought</summary>\n> Secret.\n'
        "</details>\nShall I?",
        '<details type="tool_calls" name="f" result="Secret">\n</details>\nShall I?',
        pytest.param(
            f'<details type="tool_calls" result="{"Secret " * 500}"></details>Shall I?', id="long"
        ),
        "<details><summary>💭 Thinking</summary>Secret.</details>Shall I?",
        "<|channel|>analysis<|message|>Secret.<|end|><|start|>assistant<|channel|>final<|message|>"
        "Shall I?<|return|>",
        "Secret.<|end|><|start|>assistant<|channel|>final<|message|>Shall I?",
        "analysisSecret.assistantfinalShall I?",
        "<|channel>thought\nSecret.<channel|>Shall I?",
        "[THINK]Secret.[/THINK]Shall I?",
        "◁think▷Secret.◁/think▷Shall I?",
        "<|begin_of_thought|>Secret.<|end_of_thought|><|begin_of_solution|>Shall I?"
        "<|end_of_solution|>",
        "<|START_THINKING|>Secret.<|END_THINKING|><|START_RESPONSE|>Shall I?<|END_RESPONSE|>",
        "```thinking\nSecret.\n```\nShall I?",
        "<think>Secret.</think>\n<answer>\nShall I?\n</answer>",
        "<think>Secret.\n<answer>Shall I?</answer>",
        "Secret.\n<answer>Shall I?</answer>",
        "Here is my thought process: Secret. Here is my response: Shall I?",
        "*Thinking...*\n\n> Secret.\n> More.\n\nShall I?",
        pytest.param("<think>" + "Secret. " * 10**5 + "</think>Shall I?", id="a megabyte"),
    ],
)
def test_reasoning_is_dropped(reply):
    assert spoken(reply) == "Shall I?"


@pytest.mark.parametrize(
    "reply",
    [
        "<think>Secret, and cut off",
        '<details type="reasoning" done="false">\n> Secret',
        "<|channel|>analysis<|message|>Secret.",
    ],
)
def test_a_reply_that_never_got_past_thinking_said_nothing(reply):
    assert spoken(reply) == ""


def test_what_was_said_between_thoughts_is_kept():
    assert spoken("<think>A</think>One.<think>B</think>Two.") == "One.\n\nTwo."


@pytest.mark.parametrize(
    "reply",
    [
        "Strip `<think>` and `</think>` first.",
        "Like this:\n```xml\n<think>An example.</think>\n```\nSee?",
        "The <think> tag opens it, and </think> ends it.",
        "Put it in an `<answer>` tag, like `<answer>4</answer>`.",
        "<details><summary>Spoiler</summary>He lives.</details>",
        "[thinking] Hmm, let me see.",
        "I think so <3",
        "Thinking... yes, that works.",
    ],
)
def test_a_mere_mention_stays_whole(reply):
    assert spoken(reply) == reply


@pytest.mark.parametrize(
    ("reply", "tail"),
    [
        ("One. Two. Three?", "Two. Three?"),
        ("It costs 3.50 today. Shall I?", "It costs 3.50 today. Shall I?"),
        ("Hi. Pick:\n1. Tea\n2. Milk\n3. Juice\nWhich?", "1. Tea\n2. Milk\n3. Juice\nWhich?"),
        ("<think>Secret. Plan.</think>Shall I?", "Shall I?"),
        ("Try:\n```\na()\nb()\n```\nDid it work?", "Did it work?"),
        ("你好。今天下雨。要我订票吗？", "今天下雨。要我订票吗？"),
        ("", ""),
    ],
)
def test_the_carried_tail(reply, tail):
    assert tail_of(spoken(reply), count_tokens) == tail


@pytest.mark.parametrize(
    "reply",
    [
        "<thinking>A secret plan.</thinking>Shall I book it?",
        "Shall I book it?\n<think>A secret plan",
        '<details type="reasoning">\n> A secret plan.\n</details>\nShall I book it?',
    ],
)
def test_no_thought_enters_the_block(proxy, reply):
    hidden = proxy.chat([user("Hello"), assistant(reply), user("Yes please")]).hidden
    block = " ".join(message["content"] for message in hidden)
    assert "Shall I book it?" in block
    assert "secret" not in block
