"""A live A/B test."""

import json
from hashlib import sha256

import pytest

from harness.proxy import INSULT, PLAIN, as_headers, assistant, system, user

FILES = {
    "half.yaml": "extends: rival\nholdout: 0.5",
    "all.yaml": "extends: tutor\nholdout: 1",
    "listening.yaml": "extends: support\nholdout: 1\nintensity: 0",
}


@pytest.fixture(scope="module")
def trial(launch):
    with launch(files=FILES) as running:
        yield running


def group(answer):
    return answer.headers.get("x-persona-group")


def test_a_session_keeps_the_group_that_the_documented_hash_gives_it(trial, upstream):
    found = []
    for session in map(str, range(60)):
        drawn = int(sha256(f"half\n{session}".encode()).hexdigest()[:8], 16)
        wanted = "holdout" if drawn < 2**31 else "treated"
        talk = trial.talk(session=session, persona="half")
        for answer in (talk.say(PLAIN), talk.say(INSULT, user="someone")):
            assert group(answer) == wanted
            assert (answer.skipped, answer.sent == answer.asked) == (
                ("holdout", True) if wanted == "holdout" else (None, False)
            )
        assert talk.turns == 2
        found.append(wanted)
    assert 20 < found.count("holdout") < 40


def test_metrics_count_each_groups_turns_once_by_the_users_emotion(trial, upstream):
    name = 'demeanor_group_turns_total{group="holdout",persona="all",user_emotion="anger"}'
    before = trial.metric(name)
    for _ in range(2):
        trial.chat(INSULT, persona="all", session="retried")
    assert trial.metric(name) == before + 1
    assert trial.metric('demeanor_skipped_total{reason="holdout"}') >= 2


def test_a_held_out_user_keeps_the_sheet_and_gets_no_block(trial, upstream):
    answer = trial.chat([system("Be brief."), user(PLAIN)], persona="all", user="ann")
    assert group(answer) == "holdout"
    assert "ticket agent" in answer.sent[0]["content"] and answer.sent[1:] == [user(PLAIN)]


@pytest.mark.parametrize(
    "headers",
    [
        {"persona": "all"},
        {"persona": "all", "room": "hall", "user": "ann"},
        {"persona": "rival", "session": "any"},
    ],
)
def test_what_is_outside_the_test_has_no_group_and_gets_its_block(trial, upstream, headers):
    answer = trial.chat("@all where is the gate?", **headers)
    assert (group(answer), answer.skipped) == (None, None) and len(answer.hidden) >= 4


@pytest.mark.parametrize("ids", [{}, {"session": "s"}, {"user": "ann"}])
def test_the_documented_way_to_only_listen_changes_no_byte(trial, upstream, ids):
    messages = [system("Be brief."), user(PLAIN), assistant("Fine."), user(INSULT)]
    body = json.dumps({"model": "m", "messages": messages}, indent=1)
    headers = as_headers({"persona": "listening", **ids})
    answer = trial.post("/v1/chat/completions", content=body, headers=headers)
    assert [got.body for got in upstream.received] == [body.encode()]
    assert answer.headers["x-user-emotion"] == "anger"
