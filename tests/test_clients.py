"""The real client libraries, unchanged but for the base URL."""

import asyncio
import re

import openai
import pytest
from langchain.agents import create_agent
from langchain_core.documents import Document as Passage
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.prompts import PromptTemplate
from langchain_core.runnables import RunnablePassthrough
from langchain_core.vectorstores import InMemoryVectorStore
from langchain_openai import ChatOpenAI
from llama_index.core import Document, SummaryIndex
from llama_index.core.chat_engine import CondenseQuestionChatEngine
from llama_index.llms.openai_like import OpenAILike
from pydantic import BaseModel

from harness.proxy import INSULT, ROOT, assistant, fresh, user
from harness.standins import like_anthropic
from harness.upstream import completion, like_openai, tool_call

GRIM = "I hate this disgusting, horrible place. My father died and I am terrified and furious."
QUESTION = "Thank you so much! When does the museum open?"


@pytest.fixture
def talk(proxy):
    return proxy.talk()


@pytest.fixture
def settings(proxy, talk):
    headers = {"X-Session-Id": talk.session, "X-Persona": "rival"}
    return {"base_url": f"{proxy.url}/v1", "api_key": "sk-test", "default_headers": headers}


@pytest.fixture
def llama(settings):
    return OpenAILike(model="m", api_base=settings.pop("base_url"), is_chat_model=True, **settings)


def calls_a_tool_once(wire):
    if wire.got.json["messages"][-1]["role"] == "tool":
        return like_openai(wire)
    wire.reply(completion(None, tool_calls=[tool_call()]))


def assert_only_the_question_was_read(talk):
    state = talk.stored["state"]
    assert state["joy"] > 0.1 > max(state[k] for k in ("anger", "annoyance", "fear", "grief"))


def test_the_same_insult_takes_support_to_caring_and_rival_to_anger(settings, upstream):
    create = openai.OpenAI(**settings).chat.completions.with_raw_response.create
    fields, blocks = {}, {}
    for persona in ("support", "rival"):
        raw = create(model="m", messages=[user(INSULT)], extra_headers={"X-Persona": persona})
        assert raw.parse().choices[0].message.content == "Fine."
        assert raw.headers["x-persona"] == persona
        assert {raw.headers["x-user-emotion"], raw.headers["x-persona-feeling"]} <= {
            "anger",
            "annoyance",
        }
        fields[persona], blocks[persona] = raw.headers["x-persona-emotion"], upstream.last.body
    assert fields["support"] == "caring"
    assert fields["rival"] in ("anger", "annoyance")
    assert blocks["support"] != blocks["rival"]


def test_async_and_the_streaming_helpers(settings, talk):
    async def converse():
        async with openai.AsyncOpenAI(**settings) as client:
            async with client.chat.completions.stream(model="m", messages=[user("Hi")]) as stream:
                message = (await stream.get_final_completion()).choices[0].message
            messages = [user("Hi"), assistant(message.content), user("Go on")]
            return message.content, await client.chat.completions.create(
                model="m", messages=messages
            )

    streamed, whole = asyncio.run(converse())
    assert streamed == whole.choices[0].message.content == "Fine."
    assert talk.turns == 2


def test_structured_output_is_background_unless_the_app_says_otherwise(settings, upstream, talk):
    class Line(BaseModel):
        say: str

    upstream.script = lambda wire: wire.reply(completion('{"say": "Hm"}'))
    parse = openai.OpenAI(**settings).chat.completions.parse
    ask = {"model": "m", "messages": [user(INSULT)], "response_format": Line}
    assert parse(**ask).choices[0].message.parsed == Line(say="Hm")
    assert (upstream.last.json["messages"], talk.turns) == ([user(INSULT)], 0)
    parse(**ask, extra_headers={"X-Persona-Turn": "chat"})
    assert (len(upstream.last.json["messages"]), talk.turns) == (5, 1)


def test_an_image_passes_and_its_caption_is_read(settings, upstream, talk):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    message = user([image, {"type": "text", "text": INSULT}])
    openai.OpenAI(**settings).chat.completions.create(model="m", messages=[message])
    assert upstream.last.json["messages"][-1] == message
    assert talk.irritation > 0.2


def test_responses_are_styled(settings, upstream, talk):
    client = openai.OpenAI(**settings)
    first = client.responses.create(model="m", input="Hi", instructions="Be brief.")
    assert [item["role"] for item in upstream.last.json["input"]] == ["user", "assistant"] * 2 + [
        "user"
    ]
    assert upstream.last.json["instructions"] == "Be brief."

    items = [user("Hi"), *first.output, user([{"type": "input_text", "text": INSULT}])]
    client.responses.create(model="m", input=items)
    sent = upstream.last.json["input"]
    assert "Fine." in sent[-2]["content"]
    call = {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"}
    loop = [call, {"type": "function_call_output", "call_id": "c", "output": "x"}]
    assert list(client.responses.create(model="m", input=items + loop, stream=True))
    assert (upstream.last.json["input"], talk.turns) == (sent + loop, 2)


@pytest.mark.parametrize("link", [{"previous_response_id": "r1"}, {"conversation": "conv_1"}])
def test_a_history_kept_by_the_provider_gets_no_block(settings, upstream, link):
    raw = openai.OpenAI(**settings).responses.with_raw_response.create(
        model="m", input="Hi", **link
    )
    assert raw.headers["x-persona-skipped"] == "history-at-provider"
    assert upstream.last.json["input"] == "Hi"


@pytest.mark.parametrize("responses", [False, True])
def test_langchain_chat(settings, upstream, talk, responses):
    llm = ChatOpenAI(model="m", use_responses_api=responses, **settings)
    reply = llm.invoke("Hi")
    assert llm.invoke([user("Hi"), reply, user(INSULT)]).text == "Fine."
    assert (talk.turns, talk.irritation > 0.2) == (2, True)


def test_a_langchain_agents_tool_loop_is_one_turn(settings, upstream, talk):
    def weather(city: str) -> str:
        """Tell the weather."""
        return GRIM

    upstream.script = calls_a_tool_once
    agent = create_agent(ChatOpenAI(model="m", **settings), [weather])
    assert agent.invoke({"messages": [user(QUESTION)]})["messages"][-1].text == "Fine."
    first, second = (received.json["messages"] for received in upstream.received)
    assert (len(first), second[:3], talk.turns) == (3, first, 1)
    assert_only_the_question_was_read(talk)


@pytest.mark.parametrize(
    "template",
    [
        "Use this context.\n\n{context}\n\nQuestion: {question}\nHelpful Answer:",
        "Answer briefly.\nQuestion: {question} \nContext: {context} \nAnswer:",
    ],
)
def test_a_langchain_retrieval_chain(settings, talk, template):
    store = InMemoryVectorStore.from_documents([Passage(GRIM)], DeterministicFakeEmbedding(size=4))
    inputs = {"context": store.as_retriever(), "question": RunnablePassthrough()}
    chain = inputs | PromptTemplate.from_template(template) | ChatOpenAI(model="m", **settings)
    assert chain.invoke(QUESTION).text == "Fine."
    assert_only_the_question_was_read(talk)


def test_a_llamaindex_query_engine(llama, upstream, talk):
    engine = SummaryIndex.from_documents([Document(text=GRIM)]).as_query_engine(llm=llama)
    assert str(engine.query(QUESTION)) == "Fine."
    assert GRIM in upstream.last.json["messages"][-1]["content"]
    assert_only_the_question_was_read(talk)


def test_llamaindex_refining_an_answer_is_still_one_turn(llama, upstream, talk):
    index = SummaryIndex.from_documents([Document(text=GRIM), Document(text=GRIM + " Again.")])
    index.as_query_engine(llm=llama, response_mode="refine").query(QUESTION)
    assert (len(upstream.received), talk.turns) == (2, 1)
    assert_only_the_question_was_read(talk)


def test_a_llamaindex_chat_engines_condense_call_gets_no_block(llama, upstream, talk):
    queries = SummaryIndex.from_documents([Document(text=GRIM)]).as_query_engine(llm=llama)
    engine = CondenseQuestionChatEngine.from_defaults(queries, llm=llama)
    engine.chat(QUESTION), engine.chat("And on Sunday?")
    assert [len(received.json["messages"]) for received in upstream.received] == [6, 1, 6]
    assert talk.turns == 2


def test_llamaindex_completions_are_relayed_with_one_hint(start, upstream, caplog):
    upstream.script = lambda wire: wire.reply({"choices": [{"text": "Fine.", "index": 0}]})
    llm = OpenAILike(model="m@rival", api_base=f"{start().url}/v1", api_key="k")
    assert [llm.complete("Hi").text for _ in range(2)] == ["Fine."] * 2
    assert (upstream.last.path, upstream.last.json["model"]) == ("/v1/completions", "m")
    assert caplog.text.count("is_chat_model=True") == 1


def ask_with(proxy, headers):
    client = openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k", default_headers=headers)
    client.chat.completions.create(model="m", messages=[user(INSULT)])


def test_the_first_of_the_clients_session_headers_wins(proxy, upstream):
    names = ["X-Session-Id", "X-Claude-Code-Session-Id", "X-OpenWebUI-Chat-Id"]
    names += ["Thread-Id", "Session-Id", "Session_Id"]
    for first in range(len(names)):
        headers = {name: fresh() for name in names[first:]}
        ask_with(proxy, headers)
        turns = [proxy.talk(session=session).turns for session in headers.values()]
        assert turns == [1] + [0] * (len(headers) - 1), names[first]
        assert all(upstream.last.headers[n.lower()] == headers[n] for n in names[first or 1 :])


@pytest.mark.parametrize("name", ["X-OpenWebUI-User-Id", "X-Session-Affinity", "Mcp-Session-Id"])
def test_the_id_of_a_login_or_a_connection_stores_nothing(proxy, name):
    ask_with(proxy, {name: (value := fresh())})
    assert proxy.talk(session=value).turns == 0
    assert value.encode() not in proxy.stored_bytes()


def test_the_config_chooses_which_session_headers_are_read(start):
    proxy = start(sessions={"headers": ["X-Session-Affinity"], "from_clients": False})
    ask_with(proxy, {"X-Session-Affinity": "named"}), ask_with(proxy, {"Session-Id": "built-in"})
    assert [proxy.talk(session=session).turns for session in ("named", "built-in")] == [1, 0]


def snippets(page):
    found = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert found
    return [pytest.param(code, id=f"{page}-{number}") for number, code in enumerate(found)]


@pytest.mark.parametrize("code", snippets("docs/clients.md") + snippets("README.md"))
def test_the_documented_snippets_run(proxy, upstream, monkeypatch, capsys, code):
    for name in ("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, "sk-test")
    monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
    upstream.script = like_anthropic if "from anthropic" in code else like_openai
    exec(code.replace("http://127.0.0.1:8000", proxy.url), {})
    assert "Fine." in capsys.readouterr().out
    assert len(upstream.last.json["messages"]) >= 5
    assert upstream.last.headers["authorization"] == "Bearer sk-test"
