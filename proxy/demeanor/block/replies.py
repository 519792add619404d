"""Find the parts of a real reply that the block can repeat without breaking its formatting."""

import re

from demeanor.block.values import CountTokens

# Limits on the tail: the end of a real reply, which the block repeats to keep the thread.
TAIL_SENTENCES = 2
TAIL_CHARACTERS = 480
TAIL_TOKENS = 120
# A longer first sentence is not taken for a lead, since it says more than how the speaker feels.
LEAD_CHARACTERS = 100

_FENCE = "```"
_SENTENCE_START = re.compile(r"(?<!\d\.)(?<=[.!?…])[\"'»”)*]*\s+|(?<=[。！？])|\n\s*")
_PARAGRAPH_START = re.compile(r"\n[ \t]*\n\s*")
_LIST_ITEM = re.compile(r"(?:\d+[.)]|[-*•])\s")
_REMARK = rf"[^\d\n`#|\"“«「*]{{2,{LEAD_CHARACTERS}}}?"
_FIRST_PARAGRAPH = re.compile(rf"{_REMARK}[.!?…。！？] *\n\n\s*(?=\S)")
_FIRST_SENTENCE = re.compile(rf"{_REMARK}(?:[.!?…]+\s+|[。！？]+\s*)(?=\S)")
_MARKUP = re.compile(r"\d+[.)]\s|[-*•]\s|[#>|]|```")
# How JSON, XML or a block of code begins. "[laughs]" and "<3" begin prose.
_DATA = re.compile(r"""\{\s*["}]|\[\s*(?:[]["{]|-?[\d.]+\s*(?:,|\]\Z))|<[?\w][^>]*>\s*<|```""")


def is_data(reply: str) -> bool:
    """Whether the reply is JSON, XML or code, which an added sentence would break."""
    if reply.startswith(_FENCE):
        return reply.count(_FENCE) == 1 or (reply.count(_FENCE) == 2 and reply.endswith(_FENCE))
    return bool(_DATA.match(reply))


def possible_lead(reply: str) -> str:
    """Return a short first paragraph or sentence with the space after it, or else nothing."""
    found = _FIRST_PARAGRAPH.match(reply) or _FIRST_SENTENCE.match(reply)
    return found[0] if found else ""


def sentences(text: str) -> list[str]:
    return [sentence for part in _SENTENCE_START.split(text) if (sentence := part.strip())]


def after_lead(lead: str, reply: str) -> str:
    """Put a lead before a reply, on one line unless that would break a list, heading or code.

    One line is preferred because after a paragraph break, a small model tends to copy whatever
    followed the last one.
    """
    gap = "\n\n" if "\n" in reply or _MARKUP.match(reply) else " "
    return gap.join(filter(None, (lead, reply)))


def fits(text: str, count: CountTokens) -> bool:
    """Whether the text is within `TAIL_TOKENS`. It is counted only if its length cannot tell."""
    if len(text) > 10 * TAIL_TOKENS:
        return False
    return (text.isascii() and len(text) <= TAIL_TOKENS) or count(text) <= TAIL_TOKENS


def _starts_outside_code(part: str) -> bool:
    """Whether `part`, the end of a reply, begins outside any code block or JSON."""
    return part.count(_FENCE) % 2 == 0 and part.count("{") >= part.count("}")


def tail_of(reply: str, count: CountTokens) -> str:
    """Return the reply's last two sentences, or its closing list of choices, word for word.

    Return "" if the reply ends in code or JSON that is too long, since that is never cut.
    """
    text = reply[-TAIL_CHARACTERS:]
    starts = [found.end() for found in _SENTENCE_START.finditer(text) if found.end() < len(text)]
    if len(text) == len(reply):
        starts.insert(0, 0)

    first = max(len(starts) - TAIL_SENTENCES, 0)
    if any(_LIST_ITEM.match(text, start) for start in starts[max(first - 1, 0) :]):
        # Keep the whole list, since the user may answer "the second one".
        first = next(
            (n for n, at in enumerate(starts[:first]) if _LIST_ITEM.match(text, at)), first
        )
    for start in starts[first:]:
        if _starts_outside_code(tail := text[start:]) and fits(tail, count):
            return tail
    if not _starts_outside_code(text) or text.endswith((_FENCE, "}", "]")):
        return ""

    # The reply ends in one long sentence, so cut it from the front.
    tail = text.rpartition(_FENCE)[2].strip()
    while not fits(tail, count):
        tail = tail[len(tail) // 4 :]
    cut_mid_word = len(tail) < len(reply) and " " in tail[:30]
    return tail.partition(" ")[2] if cut_mid_word else tail


def closing_part(reply: str, count: CountTokens) -> str:
    """Return the whole reply if it is short, or else as many of its last paragraphs as fit.

    A list, a table or code is taken whole or left out. If its first items were cut, the user's "the
    second one" would point to the wrong item.
    """
    if fits(reply, count):
        return reply
    text = reply[-20 * TAIL_TOKENS :]
    starts = [0, *(found.end() for found in _PARAGRAPH_START.finditer(text))]
    in_list = bool(_LIST_ITEM.match(text))
    for start in starts[1:]:
        continues_list = in_list and bool(_LIST_ITEM.match(text, start) or text[start - 1] in " \t")
        in_list = continues_list or bool(_LIST_ITEM.match(text, start))
        if not continues_list and _starts_outside_code(part := text[start:]) and fits(part, count):
            return part
    last_line = text.rpartition("\n")[2].strip()
    if in_list or _LIST_ITEM.match(last_line) or last_line.startswith("|"):
        return ""
    return tail_of(last_line if "\n" in text[starts[-1] :] and "}" not in text else text, count)
