"""Large bodies arrive whole, in little memory, and what is beyond the limits is refused."""

import gzip
import json
import tracemalloc
import zlib

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from demeanor.dialects.document import Document
from demeanor.dialects.large_bodies import LONG_BYTES, MAX_PARTS
from harness.proxy import INSULT, PLAIN, user

PATH = "/v1/chat/completions"


def with_image(megabytes, text):
    image = {"url": "data:image/png;base64," + "A" * megabytes * 2**20}
    parts = [{"type": "text", "text": text}, {"type": "image_url", "image_url": image}]
    return {"model": "m", "messages": [user(parts)]}


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(["a", "\\", '"', "é", "😀", "\n", "{[,", "\ud83d"]), min_size=1, max_size=4
    ),
    st.integers(0, 7),
    st.booleans(),
)
def test_a_long_string_is_put_back_as_it_was_whatever_it_holds(unit, shift, escaped):
    text = "x" * shift + "".join(unit) * (LONG_BYTES // len(unit) + 9)
    fields = {"system": text, "messages": [user(text), user("Hi")]}
    raw = json.dumps(fields, ensure_ascii=escaped).encode(errors="backslashreplace")
    document = Document(raw)
    read = document.fields
    changed = {"system": read["system"] + " More.", "messages": [{**read["messages"][0], "a": 1}]}
    expected = {"system": text + " More.", "messages": [{**user(text), "a": 1}]}
    assert json.loads(b"".join(document.render(changed))) == expected
    assert b"".join(document.render(read)) == raw


@pytest.mark.parametrize(
    "body",
    [with_image(16, "Look 😀"), {"model": "m", "messages": [user("😀" + "word " * 3_000_000)]}],
    ids=["image", "text"],
)
def test_parsing_and_changing_a_large_body_makes_no_copy_of_it(body):
    raw = json.dumps(body, ensure_ascii=False).encode()
    tracemalloc.start()
    document = Document(raw)
    pieces = document.render(
        {**document.fields, "messages": [user("Hi"), *document.fields["messages"]]}
    )
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sum(map(len, pieces)) > len(raw) > 5 * peak


def test_a_large_body_is_styled_previewed_and_relayed_whole(proxy, upstream):
    body = with_image(3, f"{INSULT} 😀")
    assert proxy.post(PATH, json=body).headers["x-persona-emotion"] == "caring"
    sent = upstream.last.json["messages"]
    assert sent[-1] == body["messages"][0]
    assert proxy.post("/api/preview", json=body).json()["messages"] == sent
    proxy.post("/v1/embeddings", json={**body, "model": "m@rival"})
    assert upstream.last.json == body


@pytest.mark.parametrize("path", [PATH, "/v1/embeddings", "/api/emotions"])
def test_nested_parts_count_against_the_limit(proxy, upstream, path):
    parts = ",".join(['{"type":"text","text":"a"}'] * (MAX_PARTS // 4))
    response = proxy.post(path, content=f'{{"messages":[{{"role":"user","content":[{parts}]}}]}}')
    assert (response.status_code, upstream.received) == (400, [])
    assert f"{MAX_PARTS:,}" in response.json()["error"]["message"]


def test_what_people_really_send_is_within_the_limit(proxy):
    brackets = user('{"a": [1, 2]}, ' * MAX_PARTS + PLAIN)
    many = user([{"type": "text", "text": PLAIN}] * 20_000)
    assert [proxy.chat([message]).status_code for message in (brackets, many)] == [200, 200]
    tokens = {"model": "e", "input": [list(range(1000))] * 300}
    assert proxy.post("/v1/embeddings", json=tokens).status_code == 200


@pytest.mark.parametrize(
    ("encoding", "pack"),
    [("zstd", zstandard.compress), ("deflate", zlib.compress), ("gzip", gzip.compress)],
)
def test_a_compressed_request_is_served_and_held_to_the_size_limit(proxy, upstream, encoding, pack):
    def post(packed):
        return proxy.post(PATH, content=packed, headers={"content-encoding": encoding})

    whole = pack(json.dumps({"model": "m", "messages": [user(PLAIN)]}).encode())
    assert post(whole).status_code == 200 and len(upstream.last.json["messages"]) == 5
    assert post(pack(b" " * 65 * 2**20)).status_code == 413
    assert post(whole[:-9]).status_code == post(b"plain").status_code == 400
