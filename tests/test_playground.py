"""The playground, in a real Chromium."""

import json
import re
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from demeanor.personas.library import Library
from harness.needs import missing
from harness.proxy import INSULT, PLAIN, eventually
from harness.upstream import chunk, completion, like_openai

MARKUP = "<img src=x onerror=\"document.title='owned'\"><b>bold</b>"
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        missing("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def visit(browser):
    faults, pages = [], []

    def opening(proxy, **options):
        pages.append(
            page := browser.new_page(**{"viewport": {"width": 1400, "height": 900}, **options})
        )
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith((proxy.url, "blob:")) or faults.append(r.url))
        page.goto(proxy.url)
        return page

    yield opening
    for page in pages:
        page.close()
    assert faults == []


def ready(page, persona="rival"):
    expect(page.locator("#model")).to_have_value("m")
    page.locator("#persona").select_option(persona, force=True)
    return page


def say(page, *texts):
    for text in texts:
        turns = page.locator(".turn").count()
        page.get_by_label("Message", exact=True).fill(text)
        page.keyboard.press("Enter")
        expect(page.locator(".turn .actions:visible")).to_have_count(turns + 1)


def chats(upstream):
    return [got.json["messages"] for got in upstream.received if got.path.endswith("completions")]


def test_a_message_is_answered_side_by_side_and_explained(visit, proxy, upstream):
    page = ready(visit(proxy))
    say(page, PLAIN, INSULT)
    expect(page.locator(".turn").last.locator(".reply")).to_have_text(
        [re.compile("^rival(anger|annoyance)Fine.$"), "no personaFine."]
    )
    expect(page.locator("#why .bar.chosen")).to_contain_text(re.compile("anger|annoyance"))
    expect(page.locator("#why .unseen")).to_have_count(4)
    expect(page.locator("#mood circle")).to_have_count(6)

    page.get_by_role("tab", name="Context sent").click()
    plain, styled = sorted(chats(upstream)[-2:], key=len)
    assert page.locator("#context .text").all_text_contents() == [m["content"] for m in styled]
    hidden = [m["content"] for m in styled if m not in plain]
    assert page.locator("#context .unseen .text").all_text_contents() == hidden

    page.get_by_role("button", name="Why this reply").first.click()
    expect(page.locator("#context .text").last).to_have_text(PLAIN)


def test_words_show_as_they_come_and_can_be_stopped(visit, proxy, upstream):
    page, closed = ready(visit(proxy)), threading.Event()
    page.locator("#other").select_option("")

    def script(wire):
        wire.start_stream(), wire.write(chunk({"content": "So far"}))
        if wire.closed_by_peer(30):
            closed.set()

    upstream.script = script
    page.get_by_role("button", name="Thank you").click()
    expect(page.locator(".reply .text")).to_have_text(["So far"])
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Answer again")).to_be_visible()
    assert closed.wait(20)


def test_rewinding_takes_back_the_mood_and_the_grudge(visit, proxy):
    page = ready(visit(proxy))
    page.locator("#other").select_option("companion")
    page.get_by_role("tab", name="Memory").click()
    say(page, PLAIN, INSULT, "Shut up, you stupid machine!")
    expect(page.locator("#memory")).to_contain_text("annoyance")
    page.get_by_role("button", name="Rewind to here").first.click()
    expect(page.locator(".turn")).to_have_count(1)
    expect(page.locator("#memory")).to_contain_text("no feelings about you")
    say(page, "What time is it?")
    expect(page.locator(".turn").last.locator(".chip")).to_have_text(["neutral", "neutral"])


def test_controls_apply_at_once_and_download_as_the_same_persona(visit, proxy, upstream, tmp_path):
    page = ready(visit(proxy))
    page.locator("#other").select_option("")
    say(page, INSULT)
    for label, value in (("subtle", 100), ("brief", 3), ("adapts", 100), ("forgets", 0)):
        page.get_by_role("slider", name=label).fill(str(value))
    page.get_by_role("button", name="Answer again").click()
    # Keeping its own manner altogether, it takes no notice of the insult.
    expect(page.locator(".reply .chip")).to_have_text("neutral")
    assert [len(messages) for messages in chats(upstream)] == [2 + 4, 2 + 8]

    with page.expect_download() as download:
        page.get_by_role("button", name="Download persona").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    mine = Library([tmp_path]).raise_any_faults().characters["my-rival"].persona
    assert (mine.intensity, mine.motivation, mine.weights["anger"]) == (100, 2, 1.5)
    assert mine.controls == {"alpha": 0, "beta": 0, "fade_per_day": 0.5}


def test_a_refused_message_is_explained_and_not_lost(visit, proxy, upstream):
    page = ready(visit(proxy))
    upstream.script = lambda wire: wire.reply({"error": {"message": MARKUP}}, 429)
    page.locator("#message").fill(PLAIN)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text(MARKUP)
    expect(page.locator("#message")).to_have_value(PLAIN)
    expect(page.locator(".turn")).to_have_count(0)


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

    upstream.script = like_openai
    proxy.chat(INSULT, session=MARKUP, persona="rival")
    page.get_by_role("tab", name="Traces").click()
    expect(page.locator("#traces button")).to_have_count(2)
    expect(page.locator("#trace-why")).to_contain_text(MARKUP)
    expect(page.locator("#trace-context .unseen")).to_have_count(4)
    page.locator("#traces button").last.click()
    expect(page.locator("#trace-context .text").last).to_have_text(MARKUP)
    assert (page.locator("main img, main b").count(), page.title()) == (0, "Demeanor playground")


def test_the_room_view_shows_when_it_speaks_and_to_whom(visit, proxy, upstream):
    page = ready(visit(proxy))
    page.get_by_role("tab", name="Room").click()
    for count, (name, text) in enumerate(
        [("Ann", MARKUP), ("Bob", "@Support what do you say?")], 1
    ):
        page.get_by_label("Speaker").select_option(name)
        page.get_by_label("Message to the room").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator("#room-state")).to_contain_text(f"Share of {count} messages")
    expect(page.locator(".post .text")).to_have_text([MARKUP, "@Support what do you say?", "Fine."])
    expect(page.locator(".post.reply .byline")).to_have_text("supportreplyto Bob")
    expect(page.locator("#room-state .bar")).to_have_text(["Ann0.50", "Bob0.50", "Cleo0.00"])
    expect(page.locator("#room-why")).to_contain_text("act.reply")
    assert len(chats(upstream)) == 1


def test_it_asks_for_a_key_and_works_by_keyboard_alone(visit, start):
    tenants = {"acme": {"keys": ["acme-key"], "personas": ["kiosk"]}}
    page = visit(start(tenants=tenants))
    for key, shown in (("wrong", "needs a tenant's key"), ("acme-key", "not accepted")):
        expect(page.get_by_role("dialog")).to_contain_text(shown)
        page.keyboard.type(f"{key}\n")
    expect(page.locator("#persona option")).to_have_text(["kiosk"])
    expect(page.get_by_role("dialog")).to_be_hidden()

    def tab_to(name):
        for _ in range(40):
            page.keyboard.press("Tab")
            if (
                page.evaluate("document.activeElement.id || document.activeElement.textContent")
                == name
            ):
                return
        pytest.fail(f"{name} cannot be reached")

    tab_to("message")
    page.keyboard.type("Hello there\n")
    expect(page.locator(".actions:visible")).to_have_count(1)
    tab_to("This turn")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#context")).to_contain_text("Hello there")
    expect(page.locator("#context")).to_be_visible()


def test_it_fits_a_phone_and_follows_the_colour_scheme(visit, proxy):
    backgrounds = set()
    for scheme in ("light", "dark"):
        page = ready(visit(proxy, viewport={"width": 360, "height": 740}, color_scheme=scheme))
        say(page, "Unbroken" * 40)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_only_its_own_files_are_open_and_it_can_be_switched_off(start):
    proxy = start(tenants={"acme": {"keys": ["k"]}})
    linked = proxy.get("/", headers={"sec-fetch-site": "cross-site"})
    assert "default-src 'self'" in linked.headers["content-security-policy"]
    paths = ("/playground/main.js", "/playground/config.py", "/playground/..%2Fconfig.py")
    assert [proxy.get(path).status_code for path in paths] == [200, 404, 401]
    assert proxy.chat(INSULT, key="k", persona_controls="threshold=1").status_code == 400
    closed = start(playground={"enabled": False})
    assert closed.get("/").status_code == 404
    assert closed.chat(INSULT, persona_controls="alpha=0").field == "caring"
