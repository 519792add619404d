"""Follow an app that says where the user's words are, with a tag or with a config rule."""

from collections.abc import Iterator, Sequence
from itertools import islice

from demeanor.text.clues.lines import GAP, Asides
from demeanor.text.rules import Span

USER_WORDS = Span.model_validate({"from": "<user_words>", "to": "</user_words>"})
_MAX_SPANS = 100


def _find(text: str, span: Span) -> Iterator[tuple[int, int, str]]:
    """Where each span starts and ends, markers included, and the text between the markers."""
    opening, closing, at = span.start or "", span.end or "", 0
    while (start := text.find(opening, at)) >= 0:
        inside = start + len(opening)
        end = text.find(closing, inside) if closing else len(text)
        if end < 0:
            return
        at = end + len(closing)
        yield start, at, text[inside:end]
        if not (opening and closing):
            return


def _split(text: str, span: Span) -> tuple[list[str], list[str]]:
    """The texts inside the markers, and the texts around them."""
    inside, around, at = [], [], 0
    for start, end, between in islice(_find(text, span), _MAX_SPANS):
        inside.append(between)
        around.append(text[at:start])
        at = end
    return inside, [*around, text[at:]]


def without_spans(text: str, spans: Sequence[Span], asides: Asides) -> str:
    for span in spans:
        inside, around = _split(text, span)
        for between in inside:
            asides.add("rule", f"{span.start or ''}{between}{span.end or ''}")
        text = f"\n{GAP}\n".join(around)
    return text


def marked_words(parts: Sequence[str], spans: Sequence[Span], asides: Asides) -> str | None:
    """What the first rule that matches finds. None if no rule matches."""
    for span in (USER_WORDS, *spans):
        splits = [_split(part, span) for part in parts]
        if words := [between for inside, _ in splits for between in inside]:
            for _, around in splits:
                for text in around:
                    asides.add("unmarked", text)
            return "\n".join(words)
    return None
