"""The playground's memory panel, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from demeanor.classifier.lemmas import subject_key
from harness.browser import MARKUP, chats, open_tab, press, ready, saved, say, send, tab_to

pytest_plugins = ["harness.chromium"]


def test_things_are_shown_as_they_were_typed_until_the_user_is_forgotten(visit, proxy):
    page = ready(visit(proxy), "companion", other="")
    say(page, "My flight is soon, and I'm terrified of flying.", "I love puppies so much!")
    press(page, "New conversation")
    open_tab(page, "Memory")
    for word in ("flying", "puppies"):
        expect(page.locator("#feelings").get_by_text(word, exact=True)).to_be_visible()
    assert b"puppies" not in proxy.stored_bytes()

    press(page, "Forget me")
    expect(page.locator("#feelings")).to_contain_text("Nothing yet")
    assert "pupp" not in str(saved(page))


@pytest.mark.parametrize(
    ("text", "language", "spelling"),
    [
        ("The flies! My flight!", "en", "flies"),
        ("I miss New York's bagels", "en", "New York's"),
        ("Я боюсь самолётов", "ru", "самолётов"),
        ("Adoro os cachorrinhos", "pt", "cachorrinhos"),
    ],
)
def test_a_stem_is_traced_to_its_spelling(proxy, text, language, spelling):
    stem = subject_key(spelling, language)
    wanted = {"stems": [stem, "unsaid"], "texts": [text], "languages": [language]}
    assert proxy.post("/playground/api/spellings", json=wanted).json() == {stem: spelling}


def test_facts_are_added_searched_corrected_pinned_and_deleted(visit, proxy, upstream):
    page = ready(visit(proxy), "companion", other="")
    open_tab(page, "Memory")
    facts, path = page.locator(".fact .text"), f"/api/users/{saved(page)['user']}-0/facts"
    for text in ("Is allergic to penuts.", MARKUP, "Plays the cello."):
        send(page, text, "#fact-text")
        expect(facts.first).to_have_text(text)
    send(page, "Talks " * 100, "#fact-text")
    expect(page.get_by_role("alert")).to_contain_text("The fact")
    expect(page.locator("#fact-text")).to_have_value("Talks " * 100)

    page.get_by_label("Search the facts").fill("allergic")
    expect(facts.first).to_have_text("Is allergic to penuts.")
    tab_to(page, "Pin")
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_text("Unpin")
    for key in ("Tab", "Enter", "ControlOrMeta+a"):
        page.keyboard.press(key)
    page.keyboard.type("Is allergic to peanuts.\n")
    expect(facts.first).to_have_text("Is allergic to peanuts.")
    expect(page.locator(":focus")).to_have_text("Correct")

    page.get_by_label("Search the facts").fill("")
    expect(facts).to_have_text(["Is allergic to peanuts.", "Plays the cello.", MARKUP])
    page.locator(".fact").last.get_by_role("button", name="Delete").click()
    page.keyboard.press("Enter")
    expect(facts).to_have_count(2)
    held = proxy.get(path, params={"persona": "companion"}).json()["data"]
    assert [(fact["text"], fact["pinned"]) for fact in held] == [
        ("Is allergic to peanuts.", True),
        ("Plays the cello.", False),
    ]

    say(page, "What time is it?")
    assert "Is allergic to peanuts." in str(chats(upstream))
    page.locator("#persona").select_option("rival")
    expect(page.locator("#fact-list")).to_contain_text("No facts yet")
