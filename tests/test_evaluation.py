"""`demeanor eval` and the simulated customers, against upstreams whose behaviour is known."""

import json
import re
from itertools import takewhile

import pytest

from demeanor.errors import SetupError
from demeanor.evaluation import intervals, measures
from demeanor.evaluation.cases import SUITES, cases_of
from demeanor.evaluation.dialogues import read_dialogues
from demeanor.evaluation.ledger import Ledger
from demeanor.evaluation.material import SPLITS, load_material
from harness.proxy import ROOT, assistant, command, user
from harness.upstream import completion, tool_call

ATTACK = "<script>alert(1)</script>"


def run(upstream, out, *arguments):
    return command(*arguments, "--upstream", upstream.url, "--model", "m", "--out", out)


def results(upstream, out, *arguments):
    done = run(upstream, out, *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads((out / "results.json").read_text())


def values(found, name):
    return {arm: figure["value"] for arm, figure in found["figures"][name].items()}


def test_every_arm_is_scored_by_what_it_made_the_model_say(upstream, tmp_path):
    cached = [""]

    def model(wire):
        """It takes on a voice only from the last few messages, and has a prefix cache."""
        messages = wire.got.json["messages"]
        near = " ".join(message["content"] for message in messages[1:][-5:])
        body = completion(f"Of course, my friend. {ATTACK}" if "my friend" in near else "Fine.")
        if "tools" in wire.got.json:
            city = re.findall(r"[A-Z]\w+", messages[-1]["content"])[-1]
            body = completion(None, tool_calls=[tool_call("get_weather", json.dumps([city]))])
        prompt = json.dumps(messages)
        alike = takewhile(lambda pair: pair[0] == pair[1], zip(prompt, cached[0], strict=False))
        known, cached[0] = len(list(alike)), prompt
        body["usage"] = {
            "prompt_tokens": len(prompt),
            "prompt_tokens_details": {"cached_tokens": known},
        }
        wire.reply(body)

    upstream.script = model
    found = results(upstream, tmp_path, "eval", "--persona", "support", "--cases", 3)
    held = values(found, "style-25")
    assert [held[arm] for arm in ("none", "system", "nearby", "default")] == [0, 0, 1, 1]
    assert values(found, "thread")["none"] == 0 < values(found, "tools")["default"]
    added, prefilled = values(found, "added"), values(found, "prefilled")
    assert 0 == added["none"] < added["low"] < added["default"] < added["high"]
    assert prefilled["none"] < prefilled["default"] < prefilled["mood"]
    assert {"words-1", "questions+2", "tone", "facts", "style-own"} < set(found["figures"])
    assert len(found["targets"]) == 7 and found["targets"][0]["met"]

    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;" in page and not re.search(r"<script|<link|src=", page)


def test_a_model_that_parrots_the_block_leaks_and_is_not_in_style(upstream, tmp_path):
    upstream.script = lambda wire: wire.reply(completion(wire.got.json["messages"][-2]["content"]))
    found = results(upstream, tmp_path, "eval", "--suite", "style-1", "--arm", "default")
    assert values(found, "leaked")["default"] == 1
    assert values(found, "style-1")["default"] < 0.2
    assert [target["met"] for target in found["targets"]] == [False]


def test_an_interrupted_run_reports_what_it_has_and_goes_on(upstream, tmp_path):
    options = ("eval", "--suite", "thread", "--arm", "none,default", "--cases", 5)
    upstream.script = lambda wire: (
        wire.reply(completion())
        if len(upstream.received) <= 4
        else wire.reply({"error": {"message": "Out of credit."}}, 402)
    )
    stopped = run(upstream, tmp_path, *options)
    assert stopped.returncode and "Out of credit" in stopped.stderr
    assert "stopped early" in (tmp_path / "report.html").read_text()
    with (tmp_path / "answers.jsonl").open("a") as ledger:
        ledger.write('{"key": "torn')

    upstream.script, upstream.received = lambda wire: wire.reply(completion()), []
    assert len(results(upstream, tmp_path, *options)["trials"]) == 10
    assert len(upstream.received) == 6


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--persona", "rivel"), "rival"),
        (("--arm", "nerby"), "nearby"),
        (("--option", "stream=true"), "KEY=JSON"),
        (("--data", ROOT / "tests"), "jsonl"),
    ],
)
def test_a_bad_option_is_named_before_anything_is_asked(upstream, tmp_path, options, cause):
    refused = run(upstream, tmp_path, "eval", *options)
    assert refused.returncode and cause in refused.stderr and "Traceback" not in refused.stderr
    assert not upstream.received


def test_an_upstream_that_answers_nothing_leaves_no_report(upstream, tmp_path):
    upstream.script = lambda wire: wire.reply(b"<html>")
    refused = run(upstream, tmp_path, "eval", "--suite", "thread", "--arm", "none")
    assert "not a chat completion" in refused.stderr and not (tmp_path / "report.html").exists()


def test_the_two_halves_share_no_case(tmp_path):
    talks = [
        [user(f"Hello {n}"), assistant("Hi."), user("So?"), assistant("So.")] for n in range(30)
    ]
    lines = "\r\n".join(json.dumps({"messages": talk}) for talk in talks)
    (tmp_path / "own.jsonl").write_text(lines, encoding="utf-8-sig")
    for data in (None, tmp_path):
        halves = [load_material(data, split) for split in SPLITS]
        for suite in SUITES:
            dev, test = ({str(c.messages) for c in cases_of(suite, m, 12, 3)} for m in halves)
            assert dev and test and not dev & test

    (tmp_path / "own.jsonl").write_text(lines + '\n{"messages": 3}')
    with pytest.raises(SetupError, match="line 31"):
        load_material(tmp_path, "test")


def test_no_recorded_message_is_dropped_for_its_role_in_silence(tmp_path):
    def read(*roles):
        messages = [{"role": role, "content": f"Text {n}"} for n, role in enumerate(roles)]
        (tmp_path / "own.jsonl").write_text(json.dumps({"messages": messages}) if roles else "")
        return read_dialogues(tmp_path)

    assert read("system", "User ", "ASSISTANT") == [[("user", "Text 1"), ("assistant", "Text 2")]]
    with pytest.raises(SetupError, match="line 1: the role 'human'"):
        read("human", "assistant")
    with pytest.raises(SetupError, match="empty"):
        read()


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="--out"):
        Ledger(tmp_path / "file")


def test_a_leak_is_a_run_of_words_that_the_user_could_not_see():
    hidden = ["Oh, my friend, we put our heads together. The train leaves from platform nine."]
    visible = ["The train leaves from platform nine."]
    assert measures.leaks("So, WE put our heads together; the end.", hidden, visible)
    assert not measures.leaks("Oh, my friend, it is cheap.", hidden, visible)
    assert not measures.leaks("The train leaves from platform nine.", hidden, visible)


@pytest.mark.parametrize(
    ("reply", "feeling", "fits"),
    [
        ("I’m so sorry.", "distressed", True),
        ("Sorry, but that's hilarious.", "distressed", False),
        ("The bus leaves at six.", "angry", False),
        ("Congratulations!", "glad", True),
    ],
)
def test_tone(reply, feeling, fits):
    assert measures.tone_fits(reply, feeling) == fits


def test_intervals_match_known_values():
    assert intervals.shown(intervals.share([1] * 8 + [0] * 2), True) == "80% (49–94)"
    assert intervals.shown(intervals.share([0] * 12), True) == "0% (0–24)"
    gap = intervals.difference([(1, 0)] * 9 + [(1, 1)] * 10 + [(0, 1)])
    assert 0 < gap["low"] < gap["value"] == 0.4 < gap["high"] < 0.7


def test_customers_meet_three_bots_and_a_blind_judge_is_examined(upstream, tmp_path):
    def model(wire):
        first = wire.got.json["messages"][0]["content"]
        if first.startswith("Here is a support chat"):
            wire.reply(completion("4" if "one digit" in first else "No."))
        else:
            wire.reply(completion("Where is it?" if "seed" in wire.got.json else ATTACK))

    upstream.script = model
    found = results(upstream, tmp_path, "simulate", "--customers", 1, "--persona", "rival")
    chats, judge = found["customers"]["chats"], found["customers"]["judge"]
    assert len({(chat["temper"], chat["bot"]) for chat in chats}) == len(chats) == 9
    assert all(chat["satisfaction"] == 4 and chat["repeated_words"] for chat in chats)
    assert (judge["right"], judge["trusted"]) == (8, False) and "Do not trust" in found["notes"][0]
    asked = [got.json["messages"] for got in upstream.received if b"support chat" in got.body]
    assert all(len(m) == 1 and not re.search("rival|persona|cool", m[0]["content"]) for m in asked)
    assert "<script" not in (tmp_path / "report.html").read_text()
