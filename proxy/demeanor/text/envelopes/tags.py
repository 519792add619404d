"""Decide whose each block is: an app's addition, its wrapper of the user, or a person's own."""

import re
from enum import Enum, auto

from demeanor.text.clues import vocabulary as known
from demeanor.text.clues.authorship import has_prose, is_briefing, is_despairing, is_personal
from demeanor.text.clues.blocks import FENCE, Block, find_blocks
from demeanor.text.clues.labels import Meaning, label_of, meaning_of
from demeanor.text.clues.lines import GAP, Asides, first_and_last
from demeanor.text.clues.vocabulary import word_set, words_of

_MAX_DEPTH, _MAX_BLOCKS = 3, 100
_CUT = f"\n{GAP}\n"
# Emphasis, and the mock tags with which people show a tone.
_EXPRESSIVE = word_set("""
    b i u s em strong a span small big sub sup mark del strike font spoiler color url
    sarcasm irony rant vent joke whisper whispers sigh sighs shout scream cry sob hug hugs ooc
    think thinking thinks
""")
_LAYOUT = word_set("p br")
_WRAPPERS = known.MESSAGES | word_set("task feedback answer content body transcription voice")
_ADDITIONS = (
    known.SOURCES
    | known.BACKGROUND - {"transcript", "event", "note"}
    | known.HEADERS
    | known.SYSTEM_ROLES
    | known.ASSISTANT_ROLES
    | word_set("""
        previous prior earlier past quoted quote reply replied histories command
        html head script style svg table code pre blockquote at stdout stderr
    """)
)
_DELIMITED = re.compile(r"\b(?:message|question|query|input) (?:\w+ ){1,4}backticks")
_LANGUAGE = re.compile(r"\A\w{0,12}\n")


class _Owner(Enum):
    APP = auto()
    USER = auto()  # the app says so: <user_query>
    LIKELY_USER = auto()  # <message>
    PERSON = auto()  # a person typed the tags too: <rant>
    UNKNOWN = auto()


def _owner(block: Block, text: str) -> _Owner:
    before = text[max(block.start - 200, 0) : block.start]
    if block.name == FENCE:
        label = label_of(before.rstrip().rpartition("\n")[2])
        is_quoted = label and not label.rest and label.meaning is Meaning.USER_MESSAGE
        is_quoted = is_quoted or (_DELIMITED.search(before) and is_briefing(before.strip()))
        return _Owner.USER if is_quoted else _Owner.APP
    name, words = block.name.lower(), set(words_of(block.name))
    if name in _EXPRESSIVE and (len(name) > 1 or block.name == name or "]" in text[block.end - 1]):
        return _Owner.PERSON
    meaning = meaning_of(block.name)
    if meaning is Meaning.USER_MESSAGE:
        return _Owner.USER
    if words & _ADDITIONS - {"channel", "email"}:
        return _Owner.APP
    if meaning is Meaning.USER or words & _WRAPPERS:
        return _Owner.LIKELY_USER
    if len(words) == 1 and not block.has_attributes:
        after = text[block.end : block.end + 80].partition("\n")[0]
        in_a_sentence = has_prose(before.rpartition("\n")[2]) and after[:2].strip().isalpha()
        if in_a_sentence and not before.endswith(">"):
            return _Owner.PERSON
    return _Owner.UNKNOWN


def _unclosed_end(block: Block, text: str) -> int | None:
    """Where a tag that was never closed stops. None if it is no app's tag."""
    if not (set(words_of(block.name)) & _ADDITIONS or block.has_attributes):
        return None
    if has_prose(text[max(block.start - 2000, 0) : block.start].replace(GAP, "")):
        return len(text) if text[block.end : block.end + 1] != " " else None
    # It comes first, so the user's words are still to come: after a blank line, if there is one.
    blank = text.find("\n\n", block.end + 2)
    return blank if blank >= 0 else block.end


def _owned_blocks(text: str) -> list[tuple[Block, _Owner]]:
    owned: list[tuple[Block, _Owner]] = []
    at = 0
    for block in first_and_last(find_blocks(text), _MAX_BLOCKS):
        if block.start < at:
            continue
        owner = _owner(block, text)
        if not block.is_closed and block.name != FENCE:
            if (end := _unclosed_end(block, text)) is None:
                continue
            is_wrapper = owner in (_Owner.USER, _Owner.LIKELY_USER)
            block, owner = block._replace(end=block.end if is_wrapper else end), _Owner.APP
        if owner is not _Owner.PERSON:
            owned.append((block, owner))
            at = block.end
    return owned


def _says_something(around: str) -> bool:
    """Whether the text around the blocks is more than labels and an app's orders."""
    lines = filter(has_prose, map(str.strip, around[:4000].split("\n")))
    return any(not line.endswith((":", "：")) and not is_briefing(line) for line in lines)


def _chosen(owned: list[tuple[Block, _Owner]], text: str, around: str) -> tuple[Block | None, bool]:
    """The block that holds the user's words, and whether the text around it is an app's."""
    for block, owner in reversed(owned):
        if owner is _Owner.USER:
            return block, True
    for block, owner in reversed(owned):
        if owner is _Owner.LIKELY_USER and has_prose(text[block.inside]):
            return block, not _says_something(around)
    if not _says_something(around):
        for block, owner in reversed(owned):
            may_hold_it = owner is _Owner.UNKNOWN or known.CHATS.intersection(words_of(block.name))
            if may_hold_it and has_prose(text[block.inside]):
                return block, True
    return None, False


def _is_own_remark(block: Block, inside: str) -> bool:
    """Whether a block with an unknown name is a person's, like <confession>…</confession>."""
    is_plain = block.name.isalpha() and not (block.has_attributes or block.is_ruled)
    return is_despairing(inside) or (is_plain and "<" not in inside and is_personal(inside))


def without_blocks(text: str, asides: Asides, *, alone: bool = True, depth: int = 0) -> str:
    """The text with a GAP for each block, or else what is inside the block that wraps the user.

    `alone` is False if another part of the turn may hold the user's words.
    """
    text = "\n" + text
    owned = _owned_blocks(text)
    if not owned:
        return text[1:]
    edges = [0, *(edge for block, _ in owned for edge in (block.start, block.end)), len(text)]
    between = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    chosen, is_all = _chosen(owned, text, "\n".join(between))
    if chosen and not alone and _owner(chosen, text) in (_Owner.UNKNOWN, _Owner.APP):
        chosen, is_all = None, False

    def opened(block: Block) -> str:
        inside = text[block.inside]
        if block.name == FENCE:
            return _LANGUAGE.sub("", inside, count=1)
        return without_blocks(inside, asides, depth=depth + 1) if depth < _MAX_DEPTH else inside

    kept = []
    for before, (block, owner) in zip(between, owned, strict=False):
        kept.append(before)
        if block.name.lower() in _LAYOUT:
            kept.append(f"\n{text[block.inside]}\n")
            is_all = False
        elif block is chosen:
            kept.append(f"{_CUT}{(words := opened(block))}{_CUT}")
        elif owner is _Owner.UNKNOWN and _is_own_remark(block, text[block.inside]):
            kept.append(text[block.start : block.end])
        else:
            asides.add("code" if block.name == FENCE else "block", text[block.start : block.end])
            kept.append(_CUT)
    if not is_all:
        return "".join([*kept, between[-1]])
    for around in between:
        asides.add("instruction", around)
    return f"{GAP}\n{words}"
