"""Open WebUI, with only its own headers and with the connection headers that the docs give."""

import json
import shutil

import open_webui_app
import pytest
from documented import snippet
from playwright.sync_api import sync_playwright
from running import Outside
from watching import GREETING, assert_only_pleased

from harness.needs import missing
from harness.proxy import INSULT, PLAIN, assistant, fresh, user

CLIENT = "open-webui"
GRIM = "I hate this disgusting, horrible place. My father died and I am terrified and furious."
FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
HEADERS = {"own-headers": {}, "documented-headers": json.loads(snippet("Open WebUI", "json"))}

both_set_ups = pytest.mark.parametrize("set_up", HEADERS)


@pytest.fixture(scope="module")
def api(environment, proxies):
    with open_webui_app.serving(environment(CLIENT), f"{proxies['skip'].url}/v1") as client:
        yield client


@pytest.fixture(scope="module")
def page(api):
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        missing("Chromium is not on PATH")
    # Chromium asks for its own updates whatever the flags, so it gets a dead end of its own.
    with Outside() as dead_end, sync_playwright() as playwright:
        through = {"server": dead_end.origin, "bypass": "127.0.0.1"}
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS, proxy=through)
        page = browser.new_page(reduced_motion="reduce")
        page.set_default_timeout(60_000)
        page.goto(str(api.base_url))
        yield page


@pytest.fixture
def set_up():
    return "documented-headers"


@pytest.fixture
def chat(api, page, watch, set_up):
    chat = open_webui_app.Chat(api, page, watch)
    chat.connect_with(HEADERS[set_up])
    chat.open()
    return chat


@pytest.fixture
def session(proxy, chat):
    """The chat has no id until its first message is sent."""
    return lambda: proxy.talk(session=chat.id)


def assert_the_rest_was_background(chat, *phrases):
    tasks = [call for call in chat.watch.calls if not call.received.json.get("stream")]
    assert [(call.skipped, call.block) for call in tasks] == [("background", [])] * len(tasks)
    for phrase in phrases:
        assert any(phrase.encode() in call.received.body for call in tasks), phrase


@both_set_ups
def test_a_chat_with_its_title_tags_and_follow_ups(chat, session):
    first = chat.say(GREETING)
    chat.say(INSULT)
    assert [(call.session, call.read) for call in chat.replies] == [
        (chat.id, GREETING),
        (chat.id, INSULT),
    ]
    assert chat.replies[-1].thread == [GREETING, first, INSULT]
    chat.replies[-1].assert_block_leads_from(first)
    assert_the_rest_was_background(chat, "concise title", "broad tags", "send next")
    assert (session().turns, session().irritation > 0.2) == (2, True)
    assert chat.api.get(f"/api/v1/chats/{chat.id}").json()["title"] == "Museum visit"


def test_regenerating_counts_once_and_an_edit_is_taken_back(chat, session):
    chat.say(GREETING), chat.say(INSULT)
    before = session().stored
    chat.regenerate(), chat.continue_reply()
    assert (session().stored, before["turns"]) == (before, 2)
    chat.edit_last(GREETING)
    assert session().turns == 2
    assert_only_pleased(session())


def test_a_wish_that_comes_with_a_regenerate_is_taken_back_by_the_next_message(chat, session):
    chat.say(INSULT)
    chat.regenerate("More Concise")
    chat.say(PLAIN)
    assert session().turns == 2


def test_only_the_question_is_read_out_of_a_retrieval_prompt(chat, session):
    chat.attach(f"{fresh()}.txt", GRIM)
    chat.say(GREETING)
    before = session().stored
    first = chat.regenerate()
    assert session().stored == before
    chat.say("Wonderful, thank you!")
    assert all(GRIM.encode() in call.received.body for call in chat.replies)
    assert [call.read for call in chat.replies] == [GREETING, GREETING, "Wonderful, thank you!"]
    chat.replies[-1].assert_block_leads_from(first)
    assert_the_rest_was_background(chat, "search queries")
    assert session().turns == 2
    assert_only_pleased(session())
    chat.edit_last(INSULT)
    assert session().turns == 2


@both_set_ups
def test_memory_review_and_compaction_move_no_state(chat, session, watch):
    chat.say(GREETING), chat.say(INSULT), chat.say(INSULT)
    open_webui_app.patiently(
        lambda: any(b"memory reviewer" in call.received.body for call in watch.calls)
    )
    assert chat.api.post(f"/api/v1/chats/{chat.id}/compact").json()["compacted"]
    chat.say(PLAIN)
    assert GREETING not in chat.replies[-1].thread
    assert_the_rest_was_background(chat)
    assert (session().turns, session().irritation > 0.1) == (4, True)


@both_set_ups
@pytest.mark.parametrize("task", ["auto", "emoji", "image_prompt", "queries"])
def test_its_other_tasks_get_no_block(api, watch, set_up, task):
    chat = open_webui_app.Chat(api, None, watch)
    chat.connect_with(HEADERS[set_up])
    api.get("/api/models")
    messages = [user(INSULT), assistant("Fine.")]
    form = {"model": "m", "messages": messages, "prompt": INSULT, "chat_id": fresh()}
    form["type"] = "retrieval" if task == "queries" else "chat"
    api.post(f"/api/v1/tasks/{task}/completions", json=form).raise_for_status()
    assert_the_rest_was_background(chat, INSULT)


def test_memory_is_off_until_the_connection_names_the_user(chat, proxy):
    chat.say(GREETING)
    [call] = chat.replies
    person = call.received.headers["x-openwebui-user-id"]
    assert proxy.get(f"/api/users/{person}").status_code == 404
    chat.connect_with(json.loads(snippet("Memory in Open WebUI", "json")))
    chat.say(INSULT)
    assert chat.replies[-1].user == person
    remembered = proxy.get(f"/api/users/{person}").json()["turns"]
    assert {turn["session"] for turn in remembered} == {chat.id}


def test_the_model_menu_chooses_the_persona(chat):
    chat.choose_model("m@companion")
    chat.say(GREETING)
    assert (chat.replies[-1].persona, chat.replies[-1].received.json["model"]) == ("companion", "m")
