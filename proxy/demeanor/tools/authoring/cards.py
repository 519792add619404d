"""Read a Character Card, V1 to V3, out of a JSON, PNG or CHARX file."""

import base64
import json
import struct
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from demeanor import yamlfile
from demeanor.errors import SetupError

# The limit on the card's own text. The pictures around it are skipped, and may be of any size.
MAX_BYTES = 8 * 2**20
MAX_CHUNKS = 100_000

_PNG = b"\x89PNG\r\n\x1a\n"
# The names of the PNG text chunks that hold a card, newest format first.
_KEYWORDS = (b"ccv3", b"chara")
# Each field's key in a card, and then its key in the older Pygmalion files that pass for V1.
_FIELDS = {
    "name": ("name", "char_name"),
    "nickname": ("nickname",),
    "description": ("description", "char_persona"),
    "personality": ("personality",),
    "scenario": ("scenario", "world_scenario"),
    "greeting": ("first_mes", "char_greeting"),
    "examples": ("mes_example", "example_dialogue"),
    "system_prompt": ("system_prompt",),
    "post_history_instructions": ("post_history_instructions",),
}


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    nickname: str
    description: str
    personality: str
    scenario: str
    greeting: str
    examples: str
    system_prompt: str
    post_history_instructions: str
    # The lorebook's entries that always apply, and the number that wait for a keyword.
    constant_lore: tuple[str, ...] = ()
    keyed_lore: int = 0


def _too_large() -> ValueError:
    return ValueError(f"the card's text is too large (over {MAX_BYTES // 2**20} MB)")


def _bounded(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise _too_large()
    return data


def _chunk_text(kind: bytes, rest: bytes) -> bytes:
    """Extract a PNG text chunk's text, decompressing it if need be. `rest` follows the keyword."""
    if kind == b"tEXt":
        return rest
    packed = kind == b"zTXt" or rest.startswith(b"\1")
    text = rest[1:] if kind == b"zTXt" else rest[2:].split(b"\0", 2)[-1]
    return _bounded(zlib.decompressobj().decompress(text, MAX_BYTES + 1)) if packed else text


def _card_chunks(file: BinaryIO) -> Iterator[tuple[bytes, bytes]]:
    found = False
    for _ in range(MAX_CHUNKS):
        if len(head := file.read(8)) < 8:
            if found:
                return
            raise ValueError("the PNG is cut short")
        length, kind = struct.unpack(">I4s", head)
        if kind == b"IEND":
            return
        start = file.tell()
        keyword = file.read(min(length, 8)).partition(b"\0")[0].lower()
        if kind in (b"tEXt", b"zTXt", b"iTXt") and keyword in _KEYWORDS:
            if length > MAX_BYTES * 4 // 3:
                raise _too_large()
            file.seek(start)
            data = file.read(length)
            if file.read(4) != struct.pack(">I", zlib.crc32(kind + data)):
                raise ValueError("the card inside the PNG is damaged or cut short")
            found = True
            yield keyword, _chunk_text(kind, data[len(keyword) + 1 :])
        file.seek(start + length + 4)


def _from_png(file: BinaryIO) -> bytes:
    texts: dict[bytes, bytes] = {}
    for keyword, text in _card_chunks(file):
        texts[keyword] = text
        if len(texts) == len(_KEYWORDS):
            break
    if not texts:
        raise ValueError(
            "this PNG holds no card; chat apps and image editors strip it, so get the original"
        )
    text = texts[min(texts, key=_KEYWORDS.index)]
    if text.lstrip().startswith(b"{"):
        return text
    try:
        return base64.b64decode(
            text + b"==", altchars=b"-_" if b"-" in text or b"_" in text else None
        )
    except ValueError:
        raise ValueError("the card inside the PNG is not base64") from None


def _from_charx(file: BinaryIO) -> bytes:
    with zipfile.ZipFile(file) as archive:
        if "card.json" not in archive.namelist():
            raise ValueError("this archive has no card.json, so it is not a CHARX file")
        with archive.open("card.json") as entry:
            return _bounded(entry.read(MAX_BYTES + 1))


def _json_in(path: Path) -> Any:
    """Read a card's JSON. The format is told from the content, as the extension is often wrong."""
    with path.open("rb") as file:
        if (start := file.read(len(_PNG))) == _PNG:
            raw = _from_png(file)
        elif start.startswith(b"PK") or zipfile.is_zipfile(file):  # the zip may follow a JPEG
            raw = _from_charx(file)
        elif start.startswith((b"\xff\xd8", b"RIFF", b"GIF8")):
            raise ValueError("this picture is not a PNG, and holds no card; get the original")
        else:
            file.seek(0)
            raw = _bounded(file.read(MAX_BYTES + 1))
    text = yamlfile.decoded(raw, path).strip()
    if text.startswith("```"):  # as copied from a chat or a web page
        text = text.partition("\n")[2].removesuffix("```")
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(f"the card is not valid JSON ({error})") from None


def _text(data: dict[str, Any], keys: tuple[str, ...]) -> str:
    """Return the text under the first of `keys` that has any, without control characters."""
    key = next((key for key in keys if data.get(key)), None)
    value = data[key] if key else ""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "\n".join(value)
    if not isinstance(value, str):
        raise ValueError(f"the card's `{key}` should be text")
    lines = value.encode(errors="replace").decode().splitlines()
    return "\n".join("".join(c for c in line if c >= " " or c == "\t") for line in lines).strip()


def _lore(book: Any) -> tuple[tuple[str, ...], int]:
    """Return the lorebook's constant entries, and the number of those that wait for a keyword."""
    given = book.get("entries") if isinstance(book, dict) else None
    listed = given.values() if isinstance(given, dict) else given if isinstance(given, list) else ()
    entries = [e for e in listed if isinstance(e, dict) and e.get("enabled", not e.get("disable"))]
    constant = [_text(entry, ("content",)) for entry in entries if entry.get("constant")]
    return tuple(filter(None, constant)), len(entries) - len(constant)


def read_card(path: Path) -> Card:
    try:
        outer = _json_in(path)
        if not isinstance(outer, dict):
            raise ValueError("this is not a character card, which is a JSON object")
        # V2 and V3 keep their fields in `data`, whichever chunk they came in.
        data = outer["data"] if isinstance(outer.get("data"), dict) else outer
        texts = {field: _text(data, keys) for field, keys in _FIELDS.items()}
        constant, keyed = _lore(data.get("character_book"))
        card = Card(**texts, constant_lore=constant, keyed_lore=keyed)
        if not card.name:
            raise ValueError("this is not a character card: it has no `name`")
        if not (
            card.description or card.personality or card.examples or card.greeting or card.scenario
        ):
            raise ValueError("this is not a character card: it has a name and nothing else")
    except OSError as error:
        raise SetupError(f"{path}: cannot be read ({error.strerror or error})") from None
    except RecursionError:
        raise SetupError(f"{path}: the card is nested too deeply") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SetupError(f"{path}: the file is damaged or encrypted ({error})") from None
    except ValueError as error:
        raise SetupError(f"{path}: {error}") from None
    return card
