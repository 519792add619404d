"""The playground's insights, in a real Chromium, over traffic that went through the proxy."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser import MARKUP, PHONE, enter_key, open_tab, press, ready, say, saying, tab_to
from harness.proxy import INSULT, PLAIN, as_headers
from harness.upstream import like_openai

pytest_plugins = ["harness.chromium"]

THANKS = "Thank you, that is wonderful!"
HUMAN = "Please let me talk to a real person."
ODD_ID = f"a/b?c#d {MARKUP}"
PERSONAS = {
    "desk.yaml": "extends: support\nholdout: 0.5",
    "mime.yaml": "extends: rival\nread_replies: true",
}


@pytest.fixture(scope="module")
def desk(launch, shared_upstream):
    """Acme has 16 sessions: 10 that stay upset, 2 that calm down and 4 that are calm throughout."""
    tenants = {name: {"keys": [name]} for name in ("acme", "quiet", "live")}
    alerts = {"angry": {"when": {"emotion": "anger", "above": 0.3, "turns": 2}}}
    shared_upstream.script = like_openai
    with launch(files=PERSONAS, tenants=tenants, alerts=alerts) as proxy:
        talks = {f"calm-{n}": [PLAIN] for n in range(4)}
        talks |= {f"calmed-{n}": [INSULT, THANKS] for n in range(2)}
        talks |= {f"upset-{n}": [INSULT] for n in range(9)}
        talks[ODD_ID] = [HUMAN, INSULT, f"{INSULT} Idiot!"]
        for session, texts in talks.items():
            proxy.talk(key="acme", session=session, persona="desk").say(*texts)
        yield proxy


def insights(page, key):
    enter_key(page, key)
    expect(page.get_by_role("dialog")).to_be_hidden()
    open_tab(page, "Insights")
    return page


def test_trends_and_the_comparison_match_the_api_and_hold_no_words(visit, desk, upstream):
    page = insights(visit(desk), "acme")
    expect(page.locator(".figure")).to_have_text(["16", "75%", "63%", "18%", "1"])
    upset = page.locator(".card", has_text="How many are upset")
    expect(upset.get_by_role("img")).to_have_accessible_name(re.compile("point: 12 of 16"))
    page.get_by_label("Time range").select_option("Last 7 days")
    upset.get_by_text("Show as a table").click()
    expect(upset.locator("tbody tr")).to_have_count(7)
    expect(upset.locator("tbody")).to_contain_text(re.compile(r"\d+% \(\d+ of \d+\)"))

    [test] = desk.get("/api/trends", headers=as_headers({"key": "acme"})).json()["experiments"]
    drawn = page.locator(".comparison").first.locator("line.series")
    for n, group in enumerate(("holdout", "treated")):
        ends = [float(drawn.nth(n).get_attribute(end).rstrip("%")) / 100 for end in ("x1", "x2")]
        assert ends == pytest.approx([test[group]["upset"][end] for end in ("low", "high")])
    expect(page.locator(".comparison").first).to_contain_text("No clear difference")
    assert not re.search("idiot|ticket|wonderful|real person", page.locator("main").inner_text())

    page.get_by_label("Sessions of").select_option("rival")
    expect(page.locator("#insights-empty")).to_be_visible()


def test_sessions_are_paged_filtered_and_opened_by_keyboard_on_a_phone(visit, desk, upstream):
    page = insights(visit(desk, viewport=PHONE), "acme")
    ids = page.locator("#sessions strong")
    expect(ids).to_have_text([ODD_ID, *(f"upset-{n}" for n in range(8, 2, -1))])
    expect(page.locator("#course h2")).to_have_text(ODD_ID)
    turns = page.locator("#course tbody tr")
    expect(turns).to_contain_text(["alert: angry", "upset", "flag: wants-human"])
    expect(page.locator("#course .plot").locator(".diamond, .triangle")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.locator("main img, main b").count() == 0

    tab_to(page, "older")
    page.keyboard.press("Enter")
    expect(ids).to_have_text(["upset-2", "upset-1", "upset-0"])
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#course h2")).to_have_text("upset-0")
    expect(page.locator("#course h2")).to_be_in_viewport()

    for wanted in ("alert: angry (1)", "flag: wants-human (1)"):
        page.get_by_label("Show", exact=True).select_option(label=wanted)
        expect(ids).to_have_text([ODD_ID])
        page.get_by_label("Show", exact=True).select_option(label="flag: hate (0)")
        expect(page.locator("#sessions")).to_have_text("No session matches.")
    for session, shown in (("calmed-1", "gratitude"), ("nobody", "no such session")):
        page.get_by_label("Open a session by its id").fill(session)
        page.keyboard.press("Enter")
        expect(page.locator("#course")).to_contain_text(shown)


def test_it_refreshes_itself_and_keeps_focus_and_scroll(visit, desk, upstream):
    small = {"width": 1200, "height": 500}
    page = insights(visit(desk, fake_clock=True, viewport=small), "quiet")
    expect(page.locator("#insights-empty")).to_contain_text("No conversations")
    desk.talk(key="quiet", session="first").say(INSULT)
    page.clock.fast_forward(30_000)
    page.get_by_text("Show as a table").first.click()
    page.locator("#sessions button").click()
    expect(page.locator("#course h2")).to_have_text("first")
    page.locator("#plots .table").first.evaluate("table => table.scrollTop = 90")
    top = page.locator("#sessions").bounding_box()["y"]

    desk.talk(key="quiet", session="second").say(INSULT)
    page.clock.fast_forward(30_000)
    expect(page.locator("#sessions strong")).to_have_text(["second", "first"])
    expect(page.locator(".figure").first).to_have_text("2")
    expect(page.locator(":focus strong")).to_have_text("first")
    assert page.locator("#plots .table").first.evaluate("table => table.scrollTop") == 90
    assert page.locator("#sessions").bounding_box()["y"] == top

    page.route("**/api/trends?*", lambda route: route.abort(), times=1)
    page.clock.fast_forward(30_000)
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator("#sessions strong")).to_have_count(2)
    page.clock.fast_forward(30_000)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_an_expression_and_an_alert_show_in_the_chat_and_the_course(visit, desk, upstream):
    page = visit(desk)
    enter_key(page, "live")
    ready(page, "mime", other="")
    upstream.script = saying("Thank you so much, I am very grateful!")
    say(page, INSULT, f"{INSULT} Idiot!")
    shown = re.compile(r"shows gratitude [01]\.\d\d")
    expect(page.locator(".reply .expression")).to_have_text([shown] * 2)
    expect(page.locator(".turn").last.locator(".alert")).to_have_text("alert: angry")
    open_tab(page, "Insights")
    press(page, "Refresh")
    expect(page.locator("#course .expression")).to_have_text([shown] * 2)
