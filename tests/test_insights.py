"""Lists of sessions, one session's turns, and totals over time."""

import asyncio
import time
from datetime import UTC, datetime

import pytest

from demeanor.store.opening import open_database
from demeanor.store.summaries import rebuild_summary
from demeanor.turns.holdout import difference, group_of, interval
from demeanor.turns.summary import Course
from harness.proxy import INSULT, PLAIN, ROOT, as_headers, eventually, restored, user

THANKS = "Thank you so much, that is wonderful!"
RULES = {"angry": {"when": {"emotion": "anger"}}}
TENANTS = {"tenants": {"a": {"keys": "key-a"}, "b": {"keys": "key-b"}}, "operator_key": "boss"}


def get(proxy, path, key=None, **query):
    answer = proxy.get(
        f"/api/{path}", params=query, headers=as_headers({"key": key} if key else {})
    )
    assert answer.status_code == 200, answer.text
    return answer.json()


def paged(proxy, path, field, **query):
    found, cursor = [], ""
    while cursor is not None:
        page = get(proxy, path, cursor=cursor, **query)
        assert len(page["data"]) <= query.get("limit", 200)
        found, cursor = found + [item[field] for item in page["data"]], page["next_cursor"]
    return found


def counts(figures):
    """Each share as (count, of)."""
    names = ("upset_turns", "upset", "ended_upset", "calmed", "shown")
    shares = {name: (figures[name]["count"], figures[name]["of"]) for name in names}
    return {"sessions": figures["sessions"], "turns": figures["turns"], **shares}


def totals(proxy, key=None, **query):
    """The same before and after the tallies are folded."""
    before = get(proxy, "trends", key, **query)["total"]
    eventually(lambda: not proxy.sql("SELECT 1 FROM tallies"))
    assert get(proxy, "trends", key, **query)["total"] == before
    return before


@pytest.mark.both_stores
def test_sessions_are_listed_newest_first_by_any_filters(start):
    proxy = start(alerts=RULES)
    proxy.talk(session="calm").say(PLAIN)
    proxy.talk(session="soothed", user="ann").say(INSULT, THANKS)
    middle = time.time()
    proxy.talk(session="a/b", persona="rival").say(PLAIN, INSULT)
    proxy.talk(session="sad", persona="rival").say("I am so sad and lonely.")
    proxy.talk(session="glad").say(THANKS)
    moment = datetime.fromtimestamp(middle, UTC).isoformat()
    for query, wanted in [
        ({}, ["glad", "sad", "a/b", "soothed", "calm"]),
        ({"persona": "Rival"}, ["sad", "a/b"]),
        ({"alert": "angry"}, ["a/b", "soothed"]),
        ({"alert": "angry", "persona": "support"}, ["soothed"]),
        ({"attention": "true"}, ["sad", "a/b", "soothed"]),
        ({"attention": "false", "flag": ""}, ["glad", "calm"]),
        ({"since": middle}, ["glad", "sad", "a/b"]),
        ({"until": moment}, ["soothed", "calm"]),
        ({"since": moment.replace("+", " "), "persona": "support"}, ["glad"]),
        ({"flag": "hate"}, []),
    ]:
        assert [paged(proxy, "sessions", "id", limit=n, **query) for n in (1, 2, 50)] == [
            wanted
        ] * 3
    [listed] = get(proxy, "sessions", alert="angry", persona="support")["data"]
    assert listed.pop("started_at") < listed.pop("time") < middle
    assert listed == {
        **{"id": "soothed", "persona": "support", "user": "ann", "room": None, "group": None},
        **{"turns": 2, "began": "upset", "ended": "calm", "user_emotion": "gratitude"},
        **{"flags": [], "alerts": ["angry"], "attention": True},
    }
    proxy.sql("UPDATE summaries SET at = 5")
    assert paged(proxy, "sessions", "id", limit=2) == ["glad", "sad", "a/b", "soothed", "calm"]
    assert paged(proxy, "sessions/a%2Fb/turns", "alerts") == [[], ["angry"]]


@pytest.mark.both_stores
def test_turns_follow_the_conversation_as_it_now_stands(proxy):
    talk = proxy.talk()
    talk.say(PLAIN, THANKS)
    talk.send([*talk.history, user("I am terrified of spiders.")])
    talk.say(INSULT, PLAIN)
    path = f"sessions/{talk.session}/turns"
    assert paged(proxy, path, "upset") == [False, False, True, False]
    assert paged(proxy, path, "turn", limit=3) == [1, 2, 3, 4]
    assert paged(proxy, path, "turn", limit=3, order="desc") == [4, 3, 2, 1]
    page = get(proxy, path)
    angry = page["data"][2]
    assert next(iter(angry["user_emotions"])) == angry["user_emotion"] == "anger"
    assert angry["user_mood"]["valence"] < 0 and "expression" not in angry
    assert "idiot" not in str(page) and get(proxy, path, cursor=9)["data"] == []
    assert proxy.get("/api/sessions/nobody/turns").json()["error"]["code"] == "session_not_found"


def test_a_rooms_members_are_listed_by_user_id_or_by_name(start):
    proxy = start()
    proxy.chat([user(f"Ann: {INSULT}")], room="hall", user="U1")
    proxy.chat([user(f"Bob: {THANKS}")], room="hall")
    listed = [(s["id"], s["room"]) for s in get(proxy, "sessions")["data"]]
    assert listed == [("bob", "hall"), ("U1", "hall")]
    moods = [paged(proxy, f"sessions/{name}/turns", "upset", room="hall") for name, _ in listed]
    assert moods == [[False], [True]]


@pytest.mark.both_stores
def test_totals_stay_right_under_retries_edits_rewinds_and_erasure(start, upstream):
    proxy = start(alerts=RULES)
    proxy.talk(persona="rival").say(PLAIN)
    talk = proxy.talk()
    talk.say(INSULT)
    for text in (INSULT + " Really!", INSULT + " Really!", THANKS, THANKS):
        talk.send([*talk.history, user(text)])
    total = totals(proxy)
    wanted = {"sessions": 2, "turns": 3, "upset_turns": (1, 3), "upset": (1, 2), "shown": (0, 0)}
    assert counts(total) == {**wanted, "ended_upset": (0, 2), "calmed": (1, 1)}
    assert (total["alerts"], total["emotions"]["anger"]) == ({"angry": 1}, 1)
    assert get(proxy, "trends", persona="rival", step="hour")["total"]["turns"] == 1

    talk.post("rewind", turn=1)
    assert get(proxy, "sessions", attention=True)["data"][0]["ended"] == "upset"
    rewound = {**wanted, "ended_upset": (1, 2), "calmed": (0, 1)}
    assert counts(get(proxy, "trends")["total"]) == rewound
    proxy.delete(f"/api/sessions/{talk.session}")
    assert counts(totals(proxy)) == rewound
    assert len(get(proxy, "sessions")["data"]) == 1
    assert talk.session not in str(proxy.sql("SELECT * FROM totals"))


@pytest.mark.both_stores
def test_flags_are_listed_and_counted_by_kind(start, upstream):
    proxy, answering = start(care={"moderation": {}}), upstream.script
    flagged = {"results": [{"categories": {"self-harm/intent": True}}]}
    proxy.talk(session="other").say(PLAIN)
    upstream.script = lambda w: w.reply(flagged) if "moderations" in w.got.path else answering(w)
    proxy.talk(session="at-risk").say("I feel at peace now.")
    [listed] = get(proxy, "sessions", flag="self-harm")["data"]
    assert (listed["id"], listed["flags"], listed["ended"]) == ("at-risk", ["self-harm"], "upset")
    flags = get(proxy, "trends")["total"]["flags"]
    assert flags == {"self-harm": 1, "hate": 0, "loss": 0, "wants-human": 0}


@pytest.mark.both_stores
def test_each_tenant_sees_its_own_and_its_totals_go_with_it(start):
    proxy = start(**TENANTS)
    proxy.talk(session="ours", key="key-a").say(PLAIN, INSULT)
    proxy.talk(session="theirs", key="key-b").say(PLAIN)
    assert paged(proxy, "sessions", "id", key="key-b") == ["theirs"]
    assert [totals(proxy, key)["turns"] for key in ("key-a", "key-b")] == [2, 1]
    theirs = as_headers({"key": "key-b"})
    assert proxy.get("/api/sessions/ours/turns", headers=theirs).status_code == 404
    for path in ("sessions", "trends", "sessions/ours/turns"):
        assert proxy.get(f"/api/{path}").status_code == 401
    proxy.talk(key="key-a").say(PLAIN)
    proxy.delete("/api/tenants/a", headers=as_headers({"key": "boss"}))
    assert [totals(proxy, key)["turns"] for key in ("key-a", "key-b")] == [0, 1]
    assert proxy.sql("SELECT DISTINCT tenant FROM totals") == [("b",)]


def test_the_groups_are_compared_by_session(start):
    files = {
        "half.yaml": "extends: support\nholdout: 0.5",
        "all.yaml": "extends: rival\nholdout: 1",
    }
    proxy, sizes = start(files=files), {"holdout": 0, "treated": 0}
    proxy.talk(persona="all").say(PLAIN)
    for session in map(str, range(10)):
        sizes[group := group_of(0.5, "half", session)] += 1
        ending = [THANKS] if group == "treated" else [INSULT] * 3
        proxy.talk(session=session, persona="half").say(INSULT, *ending)
    [found] = get(proxy, "trends")["experiments"]
    held, treated = sizes["holdout"], sizes["treated"]
    assert (found["persona"], found["holdout"]["sessions"]) == ("half", held)
    assert found["treated"]["calmed"] == {
        **{"count": treated, "of": treated, "share": 1},
        **{"low": pytest.approx(treated / (treated + 1.96**2), abs=1e-4), "high": 1},
    }
    gain = found["difference"]["calmed"]
    assert gain["estimate"] == gain["high"] == 1 and 0 < gain["low"] < 0.6


def test_the_interval_of_a_difference():
    """Wilson's limits are 0.6918 to 0.8770 and 0.4905 to 0.7004; Newcombe squares and adds."""
    found = difference(interval(56, 70), interval(48, 80))
    assert found == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_an_unread_message_is_neither_calm_nor_upset():
    course = Course().after({}, ()).after({"anger": 0.9}, ()).after({}, ())
    assert course == Course(began="upset", ended="upset", was_upset=True)


def test_a_released_stores_sessions_are_listed_and_counted_at_their_own_time(start, tmp_path):
    old = restored(ROOT / "tests/stores/schema-1.sql", tmp_path / "old.db")
    proxy = start(store=old, sessions={"idle_days": 1e6})
    listed = get(proxy, "sessions")["data"]
    [(sessions, first)] = proxy.sql("SELECT count(DISTINCT session), min(at) FROM turns")
    assert len(listed) == sessions and min(s["started_at"] for s in listed) == first
    [talk] = [session for session in listed if session["id"] == "old"]
    assert (talk["began"], talk["user"]) == ("upset", "ann")
    trends = get(proxy, "trends", since=first, until=first + 3 * 86400)
    assert [step["sessions"] for step in trends["data"]] == [sessions, 0, 0, 0]
    assert trends["total"]["turns"] == sum(session["turns"] for session in listed)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sessions?limit=0", "limit"),
        ("sessions?limit=ten", "limit"),
        ("sessions?flag=selfharm", "did you mean 'self-harm'"),
        ("sessions?flags=hate", "did you mean 'flag'"),
        ("sessions?flag=hate&flag=loss", "given twice"),
        ("sessions?cursor=1' OR 1", "next_cursor"),
        ("sessions?cursor=1_99999999999999999999", "next_cursor"),
        ("sessions?since=01/02/2026", "2026-05-01T08:00:00Z"),
        ("sessions?since=1777622400000", "Unix seconds"),
        ("sessions?since=nan", "Unix seconds"),
        ("sessions?persona=%00", "persona"),
        ("sessions/s/turns?room=%00", "room"),
        ("sessions/s/turns?order=up", "order"),
        ("trends?since=2026-02-01&until=2026-01-01", "swap"),
        ("trends?since=2020-01-01&step=hour", "step=day"),
        ("trends?step=week", "step"),
    ],
)
def test_a_wrong_parameter_is_named(proxy, query, cause):
    refused = proxy.get(f"/api/{query}")
    assert refused.status_code == 400 and cause in refused.json()["error"]["message"]


@pytest.mark.both_stores
def test_a_restored_session_is_listed_and_not_counted_twice(start):
    proxy = start()
    talk = proxy.talk()
    talk.say(INSULT, THANKS)
    listed, counted = get(proxy, "sessions"), get(proxy, "trends")["total"]
    [(session,)] = proxy.sql("DELETE FROM summaries RETURNING session")

    async def rebuild():
        async with open_database(proxy.store) as database:
            await database.write(lambda query: rebuild_summary(query, session))

    asyncio.run(rebuild())
    assert (get(proxy, "sessions"), get(proxy, "trends")["total"]) == (listed, counted)
    talk.say(PLAIN)
    total = get(proxy, "trends")["total"]
    assert (total["sessions"], total["turns"]) == (1, 3)


@pytest.mark.both_stores
def test_pages_merge_many_kinds_in_order(start):
    proxy, times = start(), {f"s{n}": n * 7 % 11 for n in range(24)}
    for session in times:
        proxy.talk(session=session).say(PLAIN)
    for n, (session, at) in enumerate(times.items()):
        mine = "(SELECT id FROM sessions WHERE name = ?)"
        kind = f"p{n % 9 if n % 2 else 0}|||"
        proxy.sql(
            f"UPDATE summaries SET at = ?, kind = ? WHERE session = {mine}", at, kind, session
        )
    for limit in (1, 3, 7, 200):
        assert paged(proxy, "sessions", "id", limit=limit) == sorted(times, key=times.get)[::-1]
