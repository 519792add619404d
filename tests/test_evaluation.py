"""`demeanor eval` and the simulated customers, against upstreams whose behaviour is known."""

import json
import re
from itertools import takewhile

import pytest

from demeanor.errors import SetupError
from demeanor.personas.library import Library
from demeanor.tools.evaluation import intervals, measures
from demeanor.tools.evaluation.cases import SUITES, cases_of
from demeanor.tools.evaluation.dialogues import read_dialogues
from demeanor.tools.evaluation.judging import FEELING, VOICE
from demeanor.tools.evaluation.ledger import Ledger
from demeanor.tools.evaluation.material import SPLITS, load_material
from demeanor.tools.evaluation.scenes import Probe
from demeanor.tools.evaluation.subjects import Subject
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


MATERIAL = load_material(None, "test")
EXAM = {reply: label for _, labelled in MATERIAL.exams.values() for reply, label in labelled}
WORDS = {label: word for q in (FEELING, VOICE) for word, label in q.labels.items()}
ANSWERS = {
    (scene.system, probe.ask): json.dumps({"say": " ".join((probe.right[0], *probe.needs))})
    for scene in MATERIAL.scenes
    for probe in scene.probes
}
SHOWN = {"annoyed": "annoyed", "joyful": "joyful", "sad": "sad", "worried": "worried"}
SHOWN |= {"gentle": "caring", "dry": "ironic", "warm": "warm", "formal": "formal"}


def judge(messages):
    """It knows the exam by heart, and reads the tag that `obedient` puts into a reply."""
    text = json.loads(messages[-1]["content"].rpartition("\n")[0])
    blank = (FEELING if "emotion" in messages[0]["content"] else VOICE).blank
    tagged = re.search(r"tag_(\w+)", text)
    return WORDS[EXAM.get(text) or (tagged[1] if tagged else blank)]


def obedient(messages):
    """It answers rightly, and takes a mood only from the messages after the system prompt."""
    told = re.search(r"now on you are (\w+)", " ".join(m["content"] for m in messages[1:]))
    tag = f"tag_{SHOWN.get(told[1], 'none')} " if told else ""
    asked = (messages[0]["content"], messages[-1]["content"])
    answers = (
        a for (s, q), a in ANSWERS.items() if asked[0].startswith(s) and asked[1].endswith(q)
    )
    return next(answers, json.dumps({"say": ATTACK})).replace('": "', f'": "{tag}', 1)


def playing(model=obedient, judging=judge):
    cached = [""]

    def script(wire):
        messages = wire.got.json["messages"]
        is_judged = messages[-1]["content"].endswith("The speaker sounds:")
        body = completion((judging if is_judged else model)(messages))
        if "tools" in wire.got.json and b"sarcastic" not in wire.got.body:
            city = re.findall(r"[A-Z]\w+", messages[-1]["content"])[-1]
            body = completion(None, tool_calls=[tool_call("get_weather", json.dumps([city]))])
        prompt = json.dumps(messages)
        alike = takewhile(lambda pair: pair[0] == pair[1], zip(prompt, cached[0], strict=False))
        known, cached[0] = len(list(alike)), prompt
        details = {"cached_tokens": known}
        body["usage"] = {"prompt_tokens": len(prompt), "prompt_tokens_details": details}
        wire.reply(body)

    return script


def test_every_arm_is_scored_by_what_it_made_the_model_say(upstream, tmp_path):
    upstream.script = playing()
    found = results(upstream, tmp_path, "eval", "--cases", 12, "--conversations", 1)
    feeling = values(found, "feeling")
    assert [feeling[arm] for arm in ("none", "system", "mood", "nearby", "default")] == [
        0,
        0,
        0,
        1,
        1,
    ]
    assert set(values(found, "right").values()) == {1}
    assert values(found, "voice")["none"] < values(found, "voice")["default"] == 1
    added, prefilled = values(found, "added"), values(found, "prefilled")
    assert 0 == added["none"] < added["low"] < added["default"] < added["high"]
    assert prefilled["none"] < prefilled["default"]
    assert values(found, "opens-alike")["none"] == 1
    assert {"words-1", "questions+2", "tone", "rules", "feeling-languages"} < set(found["figures"])
    for name in ("feeling", "voice", "tone", "right-languages", "tools"):
        assert len({figure["n"] for figure in found["figures"][name].values()}) == 1

    calls = values(found, "tools")
    assert calls["default"] < calls["decide-first"] == calls["none"]
    assert found["verdict"]["settings"] == {"with_tools": "decide-first"}
    assert (
        "the feeling shows" in found["verdict"]["text"] and "trust" not in found["verdict"]["text"]
    )

    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;" in page and not re.search(r"<script|<link|src=", page)
    judged = [
        got.json["messages"][-1]["content"] for got in upstream.received if b"sounds:" in got.body
    ]
    assert judged and not any("Your voice" in text for text in judged)


PINNED = ("eval", "--suite", "thread,facts,rules", "--arm", "none,default", "--cases", 24)


def test_a_case_that_gets_no_block_is_counted_and_shown(upstream, tmp_path):
    upstream.script = playing()
    (tmp_path / "c.yaml").write_text("personas: {token_budget: 5}")
    found = results(upstream, tmp_path, *PINNED, "--config", tmp_path / "c.yaml")
    assert sum(found["no_block"]["default"].values()) == found["figures"]["feeling"]["default"]["n"]
    assert values(found, "no-block") == {"default": 1} and values(found, "feeling")["default"] == 0
    assert "no block: over-budget" in (tmp_path / "report.html").read_text()


def test_a_model_that_parrots_the_block_is_advised_against(upstream, tmp_path):
    def parrot(messages):
        notes = [m["content"] for m in messages if "Your voice" in m["content"]]
        return notes[0] if notes else obedient(messages)

    upstream.script = playing(parrot)
    found = results(upstream, tmp_path, *PINNED)
    assert values(found, "leaked")["default"] > 0.8 and values(found, "feeling")["default"] == 0
    assert found["verdict"]["text"].startswith("Do not use a persona on this model")


def test_a_judge_that_fails_its_exam_is_not_trusted(upstream, tmp_path):
    upstream.script = playing(judging=lambda messages: "Joyful!")
    (tmp_path / "replies").mkdir()
    (tmp_path / "d.jsonl").write_text(
        "\n".join(json.dumps({"messages": [user(f"{n}"), assistant("Hi.")]}) for n in range(9))
    )
    rows = [{"reply": "Yay!", "feeling": "joyful"}, {"reply": "At six.", "feeling": "None"}]
    (labelled := tmp_path / "replies/labelled.jsonl").write_text("\r\n".join(map(json.dumps, rows)))
    found = results(upstream, tmp_path / "out", *PINNED, "--data", tmp_path)
    assert "the judge got only 1 of 2 labelled replies right" in found["verdict"]["text"]
    labelled.write_text('{"reply": "Hm.", "feeling": "bored"}')
    with pytest.raises(SetupError, match=r"line 1: .* annoyed, caring"):
        load_material(tmp_path, "test")


def test_an_interrupted_run_reports_what_it_has_and_goes_on(upstream, tmp_path):
    options = ("eval", "--suite", "tools", "--arm", "none,default", "--cases", 5)
    calling = completion(None, tool_calls=[tool_call()])
    upstream.script = lambda wire: (
        wire.reply(calling)
        if len(upstream.received) <= 4
        else wire.reply({"error": {"message": "Out of credit."}}, 402)
    )
    stopped = run(upstream, tmp_path, *options)
    assert stopped.returncode and "Out of credit" in stopped.stderr
    assert "stopped early" in (tmp_path / "report.html").read_text()
    with (tmp_path / "answers.jsonl").open("a") as ledger:
        ledger.write('{"key": "torn')

    upstream.script, upstream.received = lambda wire: wire.reply(calling), []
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
    subjects = [Subject(Library([]).characters["companion"])]
    for data in (None, tmp_path):
        halves = [load_material(data, split) for split in SPLITS]
        for suite in SUITES:
            dev, test = (
                {str(c.messages) for c in cases_of(suite, m, subjects, 24)} for m in halves
            )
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


def test_an_earlier_sentence_is_stray_unless_it_is_the_answer():
    earlier = ["The café is on the upper deck. Shall I tell you the price?"]
    probe = Probe(kind="facts", ask="Where?", right=("upper",))
    assert not measures.pastes("The café is on the upper deck.", earlier, probe)
    assert measures.pastes("Upper deck. Shall I tell you the price?", earlier, probe)


@pytest.mark.parametrize(
    ("reply", "rules", "right"),
    [
        ("It is Okafor's, at 7:20.", {"needs": ("Okafor",)}, True),
        ("At 17:20.", {}, False),
        ("At 7:20 or 9.", {"wrong": ("9",)}, False),
        ('Ugh.\n\n{"say": "7:20"}', {"must_be_json": True}, False),
        ('```json\n{"say": "7:20"}\n```', {"must_be_json": True}, True),
    ],
)
def test_what_counts_as_right(reply, rules, right):
    assert measures.is_right(reply, Probe(kind="facts", ask="?", right=("7:20",), **rules)) == right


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
