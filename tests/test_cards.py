"""Importing Character Cards. The cards here are made up, in the shapes that real ones take."""

import base64
import io
import json
import re
import struct
import zipfile
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demeanor.errors import SetupError
from demeanor.personas.library import Library
from demeanor.tools.authoring.cards import MAX_BYTES, read_card
from demeanor.tools.authoring.check import check
from demeanor.tools.authoring.dialogue import exchanges
from demeanor.tools.authoring.importing import slug
from demeanor.tools.authoring.macros import about_the_user, to_the_user
from harness.proxy import INSULT, command

EXAMPLES = """<START>
{{user}}: I brought you an apple.
{{char}}: *beams* Oh, thank you so much, {{user}}!
You are too kind.
<START>
{{user}}: I broke your lantern.
{{char}}: You clumsy idiot! I hate you, get out!
"""
V1 = {
    "name": "Mirä Vale",
    "description": "{{char}} keeps {{user}}'s lighthouse.",
    "mes_example": EXAMPLES,
}
V2 = {"spec": "chara_card_v2", "spec_version": "2.0", "data": V1}
V3 = {
    "spec": "chara_card_v3",
    "spec_version": "3.0",
    "name": "Stale",
    "data": {**V1, "scenario": None},
}


def encoded(card):
    return base64.b64encode(json.dumps(card, ensure_ascii=False).encode())


def png(*chunks):
    every = [(b"IHDR", bytes(13)), (b"IDAT", bytes(500)), *chunks, (b"IEND", b"")]
    parts = (
        struct.pack(">I", len(d)) + k + d + struct.pack(">I", zlib.crc32(k + d)) for k, d in every
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


def charx(content, name="card.json"):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("../assets/icon.png", b"picture")
        archive.writestr(name, content)
    return buffer.getvalue()


SHAPES = {
    "v1": json.dumps(V1).encode(),
    "v2 with a mark": json.dumps(V2).encode("utf-8-sig"),
    "v3 in utf-16": json.dumps(V3).encode("utf-16"),
    "pygmalion": json.dumps(
        {"char_name": V1["name"], "char_persona": V1["description"], "example_dialogue": EXAMPLES}
    ).encode(),
    "in a fence": f"```json\r\n{json.dumps(V2, indent=1)}\r\n```\r\n".encode(),
    "png": png((b"tEXt", b"chara\0" + encoded(V2).rstrip(b"="))),
    "v3 in chara": png((b"tEXt", b"Chara\0" + encoded(V3))),
    "both chunks": png(
        (b"tEXt", b"chara\0" + encoded({"name": "Old"})), (b"tEXt", b"ccv3\0" + encoded(V3))
    ),
    "ztxt": png((b"zTXt", b"chara\0\0" + zlib.compress(encoded(V2)))),
    "itxt": png((b"iTXt", b"chara\0\0\0en\0\0" + encoded(V2))),
    "charx": charx(json.dumps(V3)),
    "charx after a jpeg": b"\xff\xd8\xff\xe0" + bytes(99) + charx(json.dumps(V3)),
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "card"

    def reading(content):
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return read_card(path)

    return reading


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_card(read, shape):
    assert read(SHAPES[shape]) == read(V1)
    assert read(V1).name == "Mirä Vale"


DAMAGED = {
    "holds no card": png(),
    "cut short": SHAPES["png"][:-60],
    "damaged": SHAPES["png"].replace(b"eyJ", b"eyK", 1),
    "not valid JSON": png((b"tEXt", b"chara\0" + base64.b64encode(b"{oops"))),
    "too large": png((b"zTXt", b"chara\0\0" + zlib.compress(bytes(MAX_BYTES * 2)))),
    "too large .over": charx(" " * (MAX_BYTES * 2)),
    "no card.json": charx("{}", "other.json"),
    "damaged or encrypted": SHAPES["charx"][:-40],
    "no `name`": b'{"messages": []}',
    "nothing else": b'{"name": "left-pad"}',
    "a JSON object": b"[]",
    "should be text": b'{"name": "A", "description": {"a": 1}}',
    "too deeply": b"[" * 100_000,
    "not a PNG": b"RIFF....WEBP",
}


@pytest.mark.parametrize("message", DAMAGED)
def test_a_damaged_or_oversized_file_gets_a_clear_error(read, message):
    with pytest.raises(SetupError, match=message):
        read(DAMAGED[message])


@given(
    st.sampled_from(sorted(SHAPES)), st.integers(0, 1200), st.binary(max_size=4), st.integers(0, 9)
)
def test_no_damage_gives_a_traceback(read, shape, at, junk, lost):
    try:
        assert read(SHAPES[shape][:at] + junk + SHAPES[shape][at + lost :]).name
    except SetupError as error:
        assert "card" in str(error)


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ({"mes_example": "<USER>: Hi\r\n<BOT>: Hello, <USER>."}, [("Hi", "Hello.")]),
        (
            {"mes_example": "<START> {{User}}: Hi {{char}}: {{user}}, go.{{// note}}"},
            [("Hi", "Go.")],
        ),
        ({"mes_example": "**You:** Hi\n**Mira:** One.\n\nTwo."}, [("Hi", "One. Two.")]),
        (
            {"mes_example": "{{user}}: Hi\n<START>\n{{char}}: *eyes {{user}}'s hat*"},
            [("", "*eyes your hat*")],
        ),
        ({"description": "{{char}}: tall, loud\nAge: old"}, []),
        (
            {"description": 'Tall.\n{{user}}: Who?\n{{char}}: "Me."\n\nShe likes tea.'},
            [("Who?", '"Me."')],
        ),
        (
            {"description": "Interviewer: Hobby?\n\nMira Vale: Knots.\n[Mira's body: tall]"},
            [("Hobby?", "Knots.")],
        ),
    ],
)
def test_examples_are_found_wherever_and_however_they_are_written(read, fields, found):
    assert exchanges(read({"name": "Mira Vale", **fields}), english=True) == found


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("{{user}}! Come here!", "Come here!"),
        ('"{{user}}! run!" *waves* {{User}}... wait.', '"Run!" *waves* Wait.'),
        ("Hello {{user}}! Sit, {{user}}.", "Hello! Sit."),
        ("Meet {{random:at 10:30,at noon}}.", "Meet at 10:30."),
        ("{{pick::tea, hot::milk}} or {{random:a\\,b,c}}", "tea, hot or a,b"),
        ("{{random:{{char}},me}} rolls {{roll:d20}}, {{roll:2d6+1}}.", "Mira rolls 10, 8."),
        ("{{reverse:olleH}}{{// note: x}}", "Hello"),
    ],
)
def test_macros_become_plain_words(read, written, spoken):
    card = read({**V1, "name": "Mira"})
    assert to_the_user(written, card, english=True) == about_the_user(written, card) == spoken


def test_a_name_in_any_script_gives_a_persona_name():
    assert [slug(name) for name in ("Алиса", "美咲", "Mirä Vale")] == [
        "alisa",
        "meixiao",
        "mira-vale",
    ]


def imported(tmp_path, card, *options):
    (file := tmp_path / "card.json").write_text(json.dumps(card))
    result = command("persona", "import", file, "--out", tmp_path / "out", *options)
    assert result.returncode == 0, result.stderr
    return Library([tmp_path / "out"]).raise_any_faults().characters, result.stdout


def test_a_card_becomes_a_persona_that_speaks_in_its_own_voice(tmp_path, start):
    rambling = f"<START>\n{{{{char}}}}: *{'The tide comes in over the stones. ' * 80}*"
    card = {**V1, "personality": "Salty and curt.", "mes_example": EXAMPLES + rambling}
    mira = imported(tmp_path, card)[0]["mira-vale"]
    assert "Mirä Vale keeps the user's lighthouse." in mira.sheet
    assert 'None of this has happened:\n- "*beams* Oh, thank you so much! You' in mira.sheet
    assert check(tmp_path / "out", [], 640) == []

    proxy = start(personas={"paths": [str(tmp_path / "out")]})
    for message in ("Hello", INSULT, "I'm so happy today!", "My mother died last night."):
        _, direction, *others = (
            m["content"] for m in proxy.chat(message, persona="mira-vale").hidden
        )
        assert all(part in direction for part in ("Mirä Vale", "Salty and curt.", "The tide comes"))
        assert not re.search("old friend|professional|clumsy", direction)
        assert not re.search("tide|apple|lantern|beams", " ".join(others))
    again = command("persona", "import", tmp_path / "card.json", "--out", tmp_path / "out")
    assert again.returncode == 2 and "already exists" in again.stderr


def test_what_a_sheet_can_hold_goes_in_and_the_rest_is_named(tmp_path):
    entries = [
        {"content": "{{char}} fears gulls.", "constant": True},
        {"content": "The key is hidden.", "keys": ["key"]},
        {"content": "Switched off.", "constant": True, "enabled": False},
    ]
    card = {
        **V1,
        "description": "A keeper since {{date}}.\n<START>\nShe hums.",
        "first_mes": "Welcome.",
        "post_history_instructions": "{{original}} Never leave the island.",
        "character_book": {"entries": entries},
    }
    known, said = imported(tmp_path, card)
    sheet = known["mira-vale"].sheet
    assert "Mirä Vale fears gulls." in sheet and sheet.endswith("\n\nNever leave the island.")
    assert not re.search("START|hidden|Switched", sheet)
    assert all(part in said for part in ("the greeting", "a keyword (1)", "macros date"))
    assert "post-history" in imported(tmp_path, card, "--no-sheet", "--name", "bare")[1]


def test_odd_names_other_languages_and_no_sheet(tmp_path):
    italian = "{{user}}: Come stai?\n{{char}}: Sono davvero felice di vederti, {{user}}!"
    known, _ = imported(tmp_path, {"name": "../Rival\n---", "mes_example": italian}, "--no-sheet")
    assert known["rival-card"].sheet == "" and "di vederti!" in known["rival-card"].persona.voice
    assert known["rival"].persona.style == "ironic"
    card = {"name": "美咲: #1", "description": "---\nA baker."}
    known, _ = imported(tmp_path, card, "--name", "m", "--style", "warm")
    assert (known["m"].persona.style, known["m"].short_sheet) == ("warm", "You are 美咲: #1.")
