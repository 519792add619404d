"""Seeded properties of the pure core, for any valid request."""

import copy
import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demeanor.affect.emotions import HOSTILE, LABELS
from demeanor.affect.mood import mood_of
from demeanor.affect.reaction import react
from demeanor.affect.state import Heard, after_turn, appraise
from demeanor.block.replies import TAIL_TOKENS, tail_of
from demeanor.dialects import CHAT
from demeanor.dialects.document import Document
from demeanor.dialects.insertion import Provider, outgoing
from demeanor.errors import ApiError
from demeanor.personas.library import Library
from demeanor.tokens import count_tokens
from harness.proxy import assistant, user

BLOCK = [user("hidden"), assistant("hidden"), user("hidden too"), assistant("hidden too")]
PERSONAS = {name: character.persona for name, character in Library([]).characters.items()}

texts = st.text(max_size=6)
contents = (
    texts
    | st.none()
    | st.lists(st.builds(lambda t: {"type": "text", "text": t}, texts), max_size=2)
)


def role(*names):
    return st.fixed_dictionaries({"role": st.sampled_from(names)}, optional={"content": contents})


def tool_round(count):
    calls = [{"id": str(n), "type": "function"} for n in range(count)]
    results = [{"role": "tool", "tool_call_id": call["id"], "content": ""} for call in calls]
    return [assistant(None, tool_calls=calls), *results]


steps = role("user", "user", "assistant", "system", "developer").map(lambda m: [m])
steps |= st.integers(1, 3).map(tool_round)
message_lists = st.lists(steps, min_size=1, max_size=10).map(
    lambda parts: [m for p in parts for m in p]
)
emotions = st.dictionaries(st.sampled_from(LABELS), st.floats(0, 1), max_size=6)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | texts,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(texts | st.just("messages"), inner, max_size=3)
    ),
)


def sent(messages):
    request = CHAT.read({"model": "m", "messages": messages})
    return outgoing(request, BLOCK, Provider())["messages"]


def is_hidden(message):
    return any(message is line for line in BLOCK)


def spoken(messages):
    return [m for m in messages if m["role"] not in ("system", "developer")]


@given(message_lists)
def test_taking_the_block_out_gives_back_the_request(messages):
    before = copy.deepcopy(messages)
    assert [m for m in sent(messages) if not is_hidden(m)] == messages == before


@given(message_lists)
def test_the_block_goes_in_whole_between_an_answer_and_the_users_words(messages):
    after = spoken(sent(messages))
    if start := [n for n, m in enumerate(after) if is_hidden(m)][:1]:
        [at] = start
        assert after[at : at + 4] == BLOCK and after[at + 4]["role"] == "user"
        assert at == 0 or (
            after[at - 1]["role"] == "assistant" and "tool_calls" not in after[at - 1]
        )
    else:
        assert all(a["role"] in ("tool", "user") for a, b in pairwise(after) if b["role"] == "user")


@given(st.integers(1, 12), st.booleans())
def test_alternating_roles_still_alternate(length, greets):
    messages = [(user, assistant)[(n + greets) % 2]("x") for n in range(length + greets)]
    after = sent(messages)
    assert len(after) == len(messages) + 4
    assert all(a["role"] != b["role"] for a, b in pairwise(after))


@given(message_lists)
def test_no_tool_call_is_parted_from_its_result(messages):
    after = sent(messages)
    for index, message in enumerate(after):
        calls = [call["id"] for call in message.get("tool_calls", ())]
        assert [m.get("tool_call_id") for m in after[index + 1 :][: len(calls)]] == calls


@given(st.dictionaries(texts | st.just("messages"), values, max_size=4), st.sampled_from([None, 1]))
def test_a_document_reads_and_renders_any_json_object(fields, indent):
    document = Document(json.dumps(fields, indent=indent).encode())
    assert document.fields == fields
    assert json.loads(b"".join(document.render({**document.fields, "added": 1}))) == {
        **fields,
        "added": 1,
    }


@given(
    st.lists(
        st.sampled_from(['"messages":', '"a":', "[", "]", "{", "}", ",", "1", " "]), max_size=8
    )
)
def test_a_document_accepts_nothing_that_json_refuses(pieces):
    text = "{" + "".join(pieces) + "}"
    try:
        json.loads(text)
    except ValueError:
        with pytest.raises(ApiError):
            Document(text.encode())


@given(
    st.lists(st.sampled_from(["word ", "слово", ". ", "\n", "1. ", "```", "😀" * 40, "字" * 90]))
)
def test_the_tail_is_verbatim_and_bounded(pieces):
    tail = tail_of("".join(pieces), count_tokens)
    assert tail in "".join(pieces) and count_tokens(tail) <= TAIL_TOKENS


@given(st.sampled_from(list(PERSONAS)), emotions, emotions, emotions, st.booleans())
def test_support_and_distress_never_meet_a_hostile_field(name, felt, state, recalled, advance):
    persona = PERSONAS[name]
    felt = felt if name == "support" else {**felt, "grief": 0.3}
    stimulus = appraise(persona, Heard(felt, advance=advance))
    assert react(persona, felt, stimulus, state, recalled).field not in HOSTILE


@given(st.sampled_from(list(PERSONAS)), st.lists(emotions, max_size=4))
def test_state_and_mood_stay_in_bounds(name, turns):
    persona, state = PERSONAS[name], {}
    for felt in turns * 8:
        state = after_turn(persona, state, appraise(persona, Heard(felt)))
        assert all(0 <= score <= 1 for score in state.values())
        assert max(map(abs, mood_of(state))) <= 0.801
