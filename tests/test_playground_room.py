"""The playground's room, in a real Chromium."""

from playwright.sync_api import expect

from harness.browser import (
    MARKUP,
    chats,
    hanging_after,
    open_tab,
    press,
    ready,
    refusing,
    saved,
    send,
)
from harness.upstream import like_openai

pytest_plugins = ["harness.chromium"]

BOX = "#room-message"


def test_the_room_view_shows_when_it_speaks_and_to_whom(visit, proxy, upstream):
    page = ready(visit(proxy))
    page.get_by_role("tab", name="Room").click()
    for count, (name, text) in enumerate(
        [("Ann", MARKUP), ("Bob", "@Support what do you say?")], 1
    ):
        page.get_by_label("Speaker").select_option(name)
        page.get_by_label("Message to the room").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator("#room-state")).to_contain_text(f"Share of {count} message")
    expect(page.locator(".post .text")).to_have_text([MARKUP, "@Support what do you say?", "Fine."])
    expect(page.locator(".post.reply .byline")).to_have_text("supportreplyto Bob")
    expect(page.locator("#room-state .bar")).to_have_text(["Ann0.50", "Bob0.50", "Cleo0.00"])
    expect(page.locator("#room-why")).to_contain_text("act.reply")
    assert len(chats(upstream)) == 1

    page.reload()
    expect(page.locator(".post .text")).to_have_text([MARKUP, "@Support what do you say?", "Fine."])
    send(page, "Good.", BOX)
    expect(page.locator("#room-state")).to_contain_text("Share of 3 messages")


def test_a_failed_or_stopped_message_counts_once(visit, proxy, upstream):
    page = ready(visit(proxy))
    open_tab(page, "Room")
    page.locator(BOX).fill("@support hi")
    for status in (429, 500):
        upstream.script = refusing(status, f"Refused with {status}.")
        page.locator(BOX).press("Enter")
        expect(page.get_by_role("alert")).to_have_text(f"Refused with {status}.")
        expect(page.locator(BOX)).to_have_value("@support hi")

    upstream.script = lambda wire: wire.closed_by_peer(30)
    with page.expect_request("**/completions"):
        page.locator(BOX).press("Enter")
    press(page, "Stop")
    expect(page.locator(".post")).to_contain_text("not answered")

    upstream.script = hanging_after("So far")
    page.locator(BOX).press("Enter")
    expect(page.locator(".post .text")).to_have_text(["@support hi", "So far"])
    page.keyboard.press("Escape")
    expect(page.locator(".post.reply")).to_contain_text("Stopped before the end")
    room = f"/api/rooms/{saved(page)['room']['id']}"
    assert proxy.get(room).json()["messages"] == 1

    upstream.script = like_openai
    page.locator("#room-people").fill(f"Ann, {'B' * 70}")
    send(page, "Hello", BOX)
    too_long = "The name of person 2 should have at most 64 characters."
    expect(page.get_by_role("alert")).to_have_text(too_long)
    expect(page.locator(BOX)).to_have_value("Hello")

    press(page, "Clear the room")
    expect(page.locator(".post")).to_have_count(0)
    assert proxy.get(room).status_code == 404
