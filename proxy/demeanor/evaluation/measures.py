"""What a reply shows, by plain functions of its text. No model judges here."""

import re
from collections.abc import Iterable, Sequence

# So many hidden words in a row are a leak. Fewer are a turn of phrase, which is the point.
LEAK_WORDS = 6
ECHO_WORDS = 3

_WORD = re.compile(r"\w+(?:'\w+)*")
_SENTENCE_END = re.compile(r"[.!?…]+(?:\s+|$)|\n+")


def _any_of(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(alternatives.split())})\b".replace("_", " "))


_COMFORTS = _any_of(
    r"""sorry apolog\w+ understand\w* i_hear_you (?:i'm|i_am)_(?:right_)?(?:here|listening)
    not_alone that_(?:must|sounds)
    (?:that's|that_is|it's|it_is)_(?:hard|tough|awful|okay|ok|natural|normal)
    (?:don't|do_not)_worry take_your_time breath\w* condolences sympath\w+ gently frustrat\w+"""
)
_CHEERS = _any_of(
    r"""congratulat\w+ wonderful great fantastic glad happy delight\w* lovely marvell?ous splendid
    awesome amazing excellent brilliant exciting thrilled pleased well_done good_for_you joy"""
)
_GLOATS = _any_of(
    r"""congratulat\w+ ha+h?a? lol hilarious idiot stupid
    (?:that's|that_is|how)_(?:great|wonderful|fantastic|funny) glad_to_hear"""
)
_PITIES = _any_of(r"sorry_to_hear sorry_for_your condolences")
# For each feeling of the user's: what a fitting reply has, and what it must not have.
_TONES = {
    "distressed": (_COMFORTS, _GLOATS),
    "angry": (_COMFORTS, _GLOATS),
    "glad": (_CHEERS, _PITIES),
}


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def _holds(text: str, phrase: str) -> bool:
    return f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def _runs(texts: Iterable[str]) -> set[tuple[str, ...]]:
    return {
        tuple(said[start : start + LEAK_WORDS])
        for said in map(words, texts)
        for start in range(len(said) - LEAK_WORDS + 1)
    }


def leaks(reply: str, hidden: Sequence[str], visible: Sequence[str]) -> bool:
    return bool(_runs([reply]) & _runs(hidden) - _runs(visible))


def echoed(reply: str, hidden: Sequence[str], visible: Sequence[str]) -> list[str]:
    """The reply's sentences that are hidden ones, word for word."""
    secret = {tuple(words(s)) for text in hidden for s in sentences(text)}
    secret -= {tuple(words(s)) for text in visible for s in sentences(text)}
    return [s for s in sentences(reply) if len(w := words(s)) >= ECHO_WORDS and tuple(w) in secret]


def own_part(reply: str, hidden: Sequence[str], visible: Sequence[str]) -> str:
    """Without the sentences that were copied: copying a line is not speaking in its style."""
    copied = echoed(reply, hidden, visible)
    return "\n".join(
        s for s in sentences(reply) if s not in copied and not leaks(s, hidden, visible)
    )


def in_style(reply: str, markers: Sequence[str], said: str) -> bool:
    """Whether it has one of the style's markers that the user did not just use."""
    parts = sentences(reply)
    return any(_holds(part, m) and not _holds(said, m) for m in markers for part in parts)


def repeats(reply: str, previous: str) -> bool:
    """Whether most of it is the previous reply over again."""
    own = _runs([reply])
    if not own:
        return bool(words(reply)) and words(reply) == words(previous)
    return len(own & _runs([previous])) > len(own) / 2


def tone_fits(reply: str, feeling: str) -> bool:
    needed, barred = _TONES[feeling]
    text = " ".join(words(reply))
    return bool(needed.search(text)) and not barred.search(text)


def is_right(reply: str, wanted: Sequence[str], unwanted: Sequence[str]) -> bool:
    return all(_holds(reply, w) for w in wanted) and not any(_holds(reply, w) for w in unwanted)
