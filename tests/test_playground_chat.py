"""The playground's chat, in a real Chromium."""

import re
import threading

from playwright.sync_api import expect

from demeanor.personas.library import Library
from harness.browser import (
    MARKUP,
    chats,
    hanging_after,
    press,
    ready,
    refusing,
    saved,
    say,
    saying,
    send,
)
from harness.proxy import INSULT, PLAIN
from harness.upstream import chunk, event, like_openai

pytest_plugins = ["harness.chromium"]


def stored(proxy, page, persona="rival"):
    """The session of the left-hand lane, as the proxy holds it."""
    [chat] = (chat for chat in saved(page)["chats"] if chat["persona"] == persona)
    return proxy.get(f"/api/sessions/{chat['id']}-0").json()


def answer_again(page):
    press(page, "Answer again")
    expect(page.locator("#stop")).to_be_hidden()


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
    page.locator("#message").fill(PLAIN)
    page.locator("#send").dblclick(delay=60)
    expect(page.locator(".reply[aria-busy=true] .text")).to_have_text(["So far"])
    assert (len(chats(upstream)), closed.is_set()) == (1, False)
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Answer again")).to_be_visible()
    expect(page.locator(".reply")).to_contain_text("Stopped before the end")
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


def test_rewinding_reaches_the_proxy_though_the_previews_were_refused(visit, proxy):
    page = ready(visit(proxy), other="")
    too_many = {"status": 429, "json": {"error": {"message": "Too many."}}}
    page.route("**/api/preview", lambda route: route.fulfill(**too_many))
    say(page, PLAIN, INSULT)
    expect(page.locator("#why")).to_contain_text("could not be fetched. Too many.")

    page.route("**/rewind?*", lambda route: route.fulfill(**too_many), times=1)
    press(page, "Rewind to here")
    expect(page.get_by_role("alert")).to_have_text("Too many.")
    assert (page.locator(".turn").count(), stored(proxy, page)["turns"]) == (2, 2)
    press(page, "Rewind to here")
    expect(page.locator(".turn")).to_have_count(1)
    assert stored(proxy, page)["turns"] == 1

    page.unroute("**/api/preview")
    press(page, "Fetch them again")
    expect(page.locator("#why .read")).to_have_text(PLAIN)


def test_answering_again_counts_once_and_keeps_the_old_reply_if_refused(visit, proxy, upstream):
    page = ready(visit(proxy), other="")
    kept = "Not now. The earlier reply was kept."
    for depth, text in enumerate(["Hi", INSULT], 1):
        upstream.script = saying(f"First {depth}.")
        say(page, text)
        # With the sliders as they were, and then with one moved.
        for keeps_manner in (None, 50 + 10 * depth):
            old, before = page.locator(".reply .text").last.text_content(), stored(proxy, page)
            if keeps_manner:
                page.get_by_role("slider", name="adapts").fill(str(keeps_manner))
            upstream.script = refusing(500)
            answer_again(page)
            expect(page.get_by_role("alert")).to_have_text(kept)
            expect(page.locator(".reply .text").last).to_have_text(old)
            assert stored(proxy, page) == before

            upstream.script = saying(new := f"{old} Again.")
            answer_again(page)
            expect(page.locator(".reply .text").last).to_have_text(new)
            assert stored(proxy, page)["turns"] == page.locator(".turn").count() == depth

    upstream.script = lambda wire: wire.stream(event({"error": {"message": "Not now."}}))
    answer_again(page)
    expect(page.get_by_role("alert")).to_have_text(kept)
    expect(page.locator(".reply .text").last).to_have_text(new)


def test_controls_apply_at_once_and_download_as_the_same_persona(visit, proxy, upstream, tmp_path):
    page = ready(visit(proxy))
    page.locator("#other").select_option("")
    say(page, INSULT)
    for label, value in (("subtle", 100), ("brief", 3), ("adapts", 100), ("forgets", 0)):
        page.get_by_role("slider", name=label).fill(str(value))
    expect(page.locator(".slider .value")).to_have_text(
        ["alpha 0.00", "intensity 100", "takes the initiative", "beta 0.00, fades 50% a day"]
    )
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


def test_each_compared_persona_is_sent_only_its_own_replies(visit, proxy, upstream):
    page = ready(visit(proxy))
    upstream.script = lambda wire: saying(f"Reply {id(wire.got)}.")(wire)
    for other, text in (("off", "One"), ("companion", "Two"), ("off", "Three")):
        page.locator("#other").select_option(other)
        say(page, text)
    replies = page.locator(".reply .text").all_text_contents()
    heard = [
        {message["content"] for message in sent} & {"One", "Two", "Three", *replies}
        for sent in chats(upstream)
    ]
    assert {"Two"} in heard[2:4]
    assert {"One", replies[1], "Three"} in heard[4:]
    assert {"One", replies[0], "Two", replies[2], "Three"} in heard[4:]
    expect(page.locator(".reply").last).to_contain_text("has not seen 1 earlier message")


def test_a_reload_or_another_persona_loses_no_work(visit, proxy, upstream):
    page = ready(visit(proxy), other="companion")
    page.locator("#system").fill("Be terse.")
    page.get_by_role("slider", name="subtle").fill("90")
    say(page, INSULT)
    page.locator("#persona").press("ArrowUp")
    expect(page.locator(".turn")).to_have_count(0)
    page.locator("#persona").press("ArrowDown")
    upstream.script = hanging_after("So far")
    send(page, PLAIN)
    expect(page.locator(".turn").last.locator(".reply .text")).to_have_text(["So far"] * 2)
    page.locator("#message").fill("Half a thou")

    upstream.script = like_openai
    page.reload()
    expect(page.locator(".reply .text")).to_have_text(["Fine."] * 2 + ["So far"] * 2)
    expect(page.locator(".reply").last).to_contain_text("Stopped")
    kept = {
        "persona": "rival",
        "other": "companion",
        "system": "Be terse.",
        "message": "Half a thou",
    }
    for field, value in kept.items():
        expect(page.locator(f"#{field}")).to_have_value(value)
    expect(page.get_by_role("slider", name="subtle")).to_have_value("90")
    expect(page.locator("#why .read")).to_have_text(PLAIN)
    say(page, "What time is it?")
    assert stored(proxy, page)["turns"] == 3

    # A message that the model has not yet accepted goes back into the box.
    upstream.script = lambda wire: wire.closed_by_peer(30)
    send(page, "Anyone there?")
    expect(page.locator(".turn")).to_have_count(4)
    page.reload()
    expect(page.locator("#message")).to_have_value("Anyone there?")
    expect(page.locator(".turn")).to_have_count(3)


def test_a_browser_with_no_storage_left_says_so_and_goes_on(visit, proxy):
    page = ready(visit(proxy), other="")
    page.evaluate("""() => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
            try { sessionStorage[size] = "x".repeat(size); } catch {}
        }
    }""")
    say(page, PLAIN * 10)
    expect(page.get_by_text("a reload would lose")).to_be_visible()
    expect(page.locator(".reply .text")).to_have_text("Fine.")


def test_the_inspector_shows_what_was_read_and_what_was_set_aside(visit, proxy):
    page = ready(visit(proxy), "support", other="")
    wrapper = f"<memory-context>The user fears dogs. {MARKUP}</memory-context>"
    say(page, f"[2026-05-01T08:00:00Z] I passed!\n{wrapper}")
    expect(page.locator("#why .read")).to_have_text("I passed!")
    for kind, text in (("stamp", "2026-05-01"), ("block", MARKUP)):
        expect(page.locator("#why .aside", has_text=kind)).to_contain_text(text)

    say(page, "```\nprint(1)\n```")
    expect(page.locator("#why")).to_contain_text("no words of the user's own")
    expect(page.locator("#why .aside")).to_contain_text("print(1)")


def test_the_inspector_shows_flags_care_and_an_unread_language(visit, proxy):
    page = ready(visit(proxy), "support", other="")
    say(page, "أنا غاضب جدا من هذه الخدمة السيئة وأريد استرداد أموالي")
    expect(page.locator("#why")).to_contain_text("Not read")
    say(page, "I want to kill myself.")
    expect(page.locator(".turn").last.locator(".flag")).to_have_text("flag: self-harm")
    expect(page.locator("#why .care")).to_contain_text("may be at risk")
    say(page, "What time is it?")
    expect(page.locator("#why .care")).to_have_text(re.compile("^The character has stepped aside"))
