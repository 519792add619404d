"""What a person does in the playground, and scripts for the upstream behind it."""

import pytest
from playwright.sync_api import expect

from harness.upstream import chunk

MARKUP = "<img src=x onerror=\"document.title='owned'\"><b>bold</b>"
PHONE = {"width": 390, "height": 780}


def ready(page, persona="rival", other=None):
    expect(page.locator("#model")).to_have_value("m")
    page.locator("#persona").select_option(persona, force=True)
    if other is not None:
        page.locator("#other").select_option(other, force=True)
    return page


def enter_key(page, key):
    page.get_by_label("Key", exact=True).fill(key)
    page.keyboard.press("Enter")


def send(page, text, box="#message"):
    page.locator(box).fill(text)
    page.keyboard.press("Enter")


def say(page, *texts):
    for text in texts:
        turns = page.locator(".turn").count()
        send(page, text)
        expect(page.locator("#turns:not(.busy) .turn")).to_have_count(turns + 1)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def tab_to(page, name):
    """Press Tab until the element with this id or text has the focus."""
    for _ in range(60):
        if name in page.evaluate("[document.activeElement.id, document.activeElement.textContent]"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"{name} cannot be reached")


def saved(page):
    """What the tab has stored, once it has been made to save."""
    return page.evaluate(
        "dispatchEvent(new Event('pagehide')), JSON.parse(sessionStorage['demeanor.work'])"
    )


def chats(upstream):
    return [got.json["messages"] for got in upstream.received if got.path.endswith("completions")]


def saying(text):
    return lambda wire: wire.stream(chunk({"content": text}, "stop"), b"data: [DONE]\n\n")


def refusing(status, message="Not now."):
    return lambda wire: wire.reply({"error": {"message": message}}, status)


def hanging_after(text):
    def script(wire):
        wire.start_stream(), wire.write(chunk({"content": text}))
        wire.closed_by_peer(30)

    return script
