"""The playground as a whole: keys, errors, the keyboard and phones, in a real Chromium."""

import json
import socket
import threading
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
import uvicorn
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount

from demeanor import Demeanor
from demeanor.http.app import asgi_app
from harness.browser import (
    MARKUP,
    PHONE,
    chats,
    enter_key,
    open_tab,
    press,
    ready,
    refusing,
    say,
    send,
    tab_to,
)
from harness.proxy import INSULT, PLAIN, eventually
from harness.upstream import chunk, completion, like_openai

pytest_plugins = ["harness.chromium"]

LIMITS = {"min_intensity": 20, "max_intensity": 40, "max_motivation": 0, "memory": False}
TENANTS = {
    "acme": {"keys": ["acme-key", "acme-spare"], "personas": ["rival"]},
    "bolt": {"keys": ["bolt-key"], "personas": ["kiosk"], **LIMITS},
}


@pytest.fixture(scope="module")
def tenants(launch):
    with launch(tenants=TENANTS, operator_key="operator-key", traces={"keep": 10}) as running:
        yield running


def test_another_tenants_key_leaves_nothing_of_the_last(visit, tenants, upstream):
    page = visit(tenants)
    enter_key(page, "acme-key")
    ready(page).locator("#system").fill("Be a secret agent.")
    say(page, "I am terrified of my secret.")
    page.locator("#message").fill("A secret draft")
    open_tab(page, "Room")
    page.locator("#room-topic").fill("A secret topic")
    send(page, "A secret post", "#room-message")
    expect(page.locator("#room-state")).to_contain_text("Share of 1")
    open_tab(page, "Traces")
    expect(page.locator("#traces")).to_contain_text("secret")
    open_tab(page, "Chat")

    # A mistyped key, or another of the same tenant's, costs nothing.
    page.locator("#ask-key").click()
    enter_key(page, "bolt-typo")
    expect(page.get_by_role("dialog")).to_contain_text("not accepted")
    enter_key(page, "acme-spare")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("#message")).to_have_value("A secret draft")

    page.locator("#ask-key").click()
    enter_key(page, "bolt-key")
    expect(page.locator("#persona option")).to_have_text(["kiosk"])
    upstream.received.clear()
    say(page, PLAIN)
    everything = page.evaluate(
        """dispatchEvent(new Event("pagehide")), JSON.stringify([
            document.documentElement.outerHTML, sessionStorage, localStorage, document.cookie,
            [...document.querySelectorAll("input, textarea")].map((box) => box.value)])"""
    )
    assert PLAIN in everything
    for word in ("secret", "acme", "rival"):
        assert word not in everything + str(chats(upstream))

    page.locator("#ask-key").click()
    press(page, "Sign out")
    expect(page.get_by_role("dialog")).to_contain_text("needs a tenant's key")
    assert "bolt" not in page.evaluate("JSON.stringify(sessionStorage)")
    expect(page.locator(".turn")).to_have_count(0)


def test_send_says_why_it_cannot_and_keeps_the_message(visit, tenants, upstream):
    page = visit(tenants)
    press(page, "Cancel")
    send(page, PLAIN)
    expect(page.get_by_role("dialog")).to_contain_text("needs a tenant's key")
    enter_key(page, "acme-key")
    expect(page.locator("#model")).to_have_value("m")
    expect(page.locator("#message")).to_have_value(PLAIN)

    upstream.script = refusing(401, "Incorrect API key provided.")
    press(page, "Send")
    expect(page.get_by_role("alert")).to_contain_text("Tell whoever runs this proxy")

    page.locator("#ask-key").click()
    enter_key(page, "operator-key")
    expect(page.locator("#traces-view")).to_be_visible()
    open_tab(page, "Chat")
    send(page, PLAIN)
    expect(page.get_by_role("alert")).to_contain_text("opens only Traces")


def test_it_asks_for_a_key_and_works_by_keyboard_alone(visit, tenants, upstream):
    page = visit(tenants)
    for key, shown in (("wrong", "needs a tenant's key"), ("bolt-key", "not accepted")):
        expect(page.get_by_role("dialog")).to_contain_text(shown)
        page.keyboard.type(f"{key}\n")
    expect(page.locator("#persona option")).to_have_text(["kiosk"])
    expect(page.get_by_role("dialog")).to_be_hidden()

    # The sliders stop at the tenant's limits, and say so.
    tab_to(page, "other")
    for key in ("Tab", "Tab", "End", "Tab", "End"):
        page.keyboard.press(key)
    sliders = page.locator(".slider")
    expect(sliders.nth(1)).to_contain_text("intensity 40Your key allows 20 to 40.")
    expect(sliders.nth(2).locator(".value")).to_have_text("as the model likes")
    expect(sliders.nth(3)).to_contain_text("Memory is off")

    tab_to(page, "message")
    page.keyboard.type("Hello there\n")
    expect(page.locator(".actions:visible")).to_have_count(1)
    tab_to(page, "This turn")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#context")).to_contain_text("Hello there")
    expect(page.locator("#context")).to_be_visible()


def test_the_models_are_listed_once_the_upstream_is_back(visit, proxy, upstream):
    upstream.script = lambda wire: wire.die()
    page = visit(proxy, fake_clock=True)
    expect(page.get_by_role("alert")).to_contain_text("The model's server is down")
    upstream.script = like_openai
    page.clock.fast_forward(5000)
    expect(page.locator("#model")).to_have_value("m")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_everybodys_text_stays_text_in_chat_journal_and_traces(visit, start, upstream):
    proxy = start(
        files={"odd.yaml": f"style: warm\ndescription: {json.dumps(MARKUP)}"},
        traces={"keep": 10},
        background={"model": "writer"},
        journal={"enabled": True, "min_turns": 1, "pause_seconds": 0.1},
    )
    notes = completion(json.dumps(dict.fromkeys(("who", "discussed", "relationship"), MARKUP)))
    page = ready(visit(proxy), "odd")
    upstream.script = lambda wire: (
        wire.stream(chunk({"content": MARKUP}, "stop"))
        if wire.got.json.get("stream")
        else wire.reply(notes)
    )
    say(page, f"Look at this, please: {MARKUP}")
    expect(page.locator(".reply .text")).to_have_text([MARKUP] * 2)
    eventually(lambda: proxy.sql("SELECT 1 FROM journal"))
    page.get_by_role("tab", name="Memory").click()
    expect(page.locator("#memory")).to_contain_text(MARKUP)
    assert page.locator("main img, main b").count() == 0
    page.locator("#journal").get_by_role("button", name="Delete").click()
    press(page, "Delete for good")
    expect(page.locator("#journal")).to_contain_text("No entries")
    assert proxy.sql("SELECT 1 FROM journal") == []

    upstream.script = like_openai
    proxy.chat(INSULT, session=MARKUP, persona="rival")
    page.get_by_role("tab", name="Traces").click()
    expect(page.locator("#traces button")).to_have_count(2)
    expect(page.locator("#trace-why")).to_contain_text(MARKUP)
    expect(page.locator("#trace-context .unseen")).to_have_count(4)
    page.locator("#traces button").last.click()
    expect(page.locator("#trace-context .text").last).to_have_text(MARKUP)
    assert (page.locator("main img, main b").count(), page.title()) == (0, "Demeanor playground")


def test_it_fits_a_phone_and_follows_the_colour_scheme(visit, proxy, upstream):
    page = ready(visit(proxy, viewport=PHONE))
    say(page, "Unbroken" * 40)
    page.get_by_text("Persona and controls").click()
    upstream.script = refusing(401)
    send(page, PLAIN)
    expect(page.get_by_role("alert")).to_contain_text("Enter your provider's key")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#message")).to_be_in_viewport()

    page.set_viewport_size({"width": 360, "height": 740})
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


@pytest.fixture
def mounted(upstream, tmp_path):
    """The proxy below /llm in another app."""
    config = tmp_path / "config.yaml"
    settings = {"upstreams": {"default": {"base_url": upstream.url}}, "store": "store.db"}
    config.write_text(json.dumps({**settings, "server": {"deadline_seconds": 30}}))
    demeanor = Demeanor.open(config)

    @asynccontextmanager
    async def lifespan(_):
        async with demeanor:
            yield

    app = Starlette(routes=[Mount("/llm", asgi_app(demeanor))], lifespan=lifespan)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        eventually(lambda: server.started, 60)
        yield SimpleNamespace(url=f"http://127.0.0.1:{listener.getsockname()[1]}/llm")
        server.should_exit = True
        thread.join()


def test_it_works_below_a_prefix(mounted, visit):
    page = ready(visit(mounted))
    say(page, INSULT)
    expect(page.locator("#why .read")).to_have_text(INSULT)
    open_tab(page, "Insights")
    expect(page.locator("#sessions")).to_contain_text("playground-")


def test_only_its_own_files_are_open_and_it_can_be_switched_off(start):
    proxy = start(tenants={"acme": {"keys": ["k"]}})
    linked = proxy.get("/", headers={"sec-fetch-site": "cross-site"})
    assert "default-src 'self'" in linked.headers["content-security-policy"]
    paths = ("/playground/main.js", "/playground/config.py", "/playground/..%2Fconfig.py")
    assert [proxy.get(path).status_code for path in paths] == [200, 404, 401]
    assert proxy.chat(INSULT, key="k", persona_controls="threshold=1").status_code == 400
    assert proxy.get("/playground/api/setup").status_code == 401
    closed = start(playground={"enabled": False})
    assert closed.get("/").status_code == 404
    assert closed.get("/playground/api/setup").status_code == 404
    assert closed.chat(INSULT, persona_controls="alpha=0").field == "caring"
