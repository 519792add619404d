"""Build the retake: the last real exchanges played again, each reply opening with a lead."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from demeanor.affect.reaction import GENTLE
from demeanor.block import direction
from demeanor.block.replies import after_lead, closing_part, fits, is_data, possible_lead
from demeanor.block.style import Lead, Pair, StyleTable, pair_count
from demeanor.block.values import PastExchange, Scene

_STATEMENT_END = re.compile(r"[.!。！]")
_EXCLAIMED = re.compile(r"(?:[!！…]|\.\.\.)\s*\Z")


class _Take(NamedTuple):
    """One hidden exchange, before it gets its lead."""

    said: str
    reply: str
    # A note to the model, added to the hidden user line.
    aside: str = ""
    takes_lead: bool = True


def _without_old_lead(past: PastExchange, table: StyleTable | None) -> str:
    """Return a past reply without its opening sentence, if that shows the mood of its own turn."""
    opening = possible_lead(past.reply)
    if not opening:
        return past.reply
    rest = past.reply[len(opening) :]
    is_lead = past.opens_with_feeling or "\n\n" in opening
    if table and opening.strip() in table.all_leads:
        is_lead = True
    # If only a question follows, an opening such as "Okay, it is booked." is the answer, not a
    # lead.
    elif len(opening.split()) > 1 and _STATEMENT_END.search(rest):
        interjects = table and opening.startswith(table.interjections)
        is_lead = is_lead or bool(interjects or _EXCLAIMED.search(opening))
    return rest if is_lead else past.reply


def _may_be_said_again(past: PastExchange, scene: Scene) -> bool:
    """Whether the block may repeat the user's message from a past exchange.

    Not if it led to a tool call, which could be made twice. Nor if it was hostile, or distressed
    while the field is not gentle: the model would react to it a second time.
    """
    unfit = past.used_tools or past.hostile or (past.distressed and scene.field not in GENTLE)
    return bool(past.said) and not unfit and fits(past.said, scene.count_tokens)


def _real_takes(scene: Scene, table: StyleTable | None, count: int) -> list[_Take]:
    """Take the last exchange, which keeps the thread, and the earlier ones that can go in whole."""
    if not scene.exchanges or scene.brief:
        return []
    *earlier, last = scene.exchanges[-count:]
    answer = _without_old_lead(last, table)
    if not (closing := closing_part(answer, scene.count_tokens)):
        return []
    cut = direction.ONLY_THE_END if closing != answer else ""
    # Only a gentle lead may go before a reply to someone in distress.
    takes_lead = not last.distressed or scene.field in GENTLE
    if not _may_be_said_again(last, scene):
        return [_Take("", closing, f"{direction.SAY_AGAIN} {cut}".strip(), takes_lead)]
    takes = [_Take(last.said, closing, cut, takes_lead)]
    for past in reversed(earlier):
        reply = _without_old_lead(past, table)
        whole = not is_data(reply) and fits(reply, scene.count_tokens)
        if not (whole and _may_be_said_again(past, scene)):
            break
        takes.insert(0, _Take(past.said, reply))
    return takes


def _warmups(scene: Scene, table: StyleTable | None, count: int) -> list[_Take]:
    if not (table and table.warmups):
        return [_Take("", direction.AGREED)] * count
    chosen = (table.warmups[(scene.rotation + n) % len(table.warmups)] for n in range(count))
    return [_Take(warmup.user, warmup.assistant) for warmup in chosen]


def retake(scene: Scene, table: StyleTable | None, leads: Sequence[Lead]) -> list[Pair]:
    """Build as many pairs as the intensity asks for. Warm-ups fill in for missing exchanges."""
    count = pair_count(scene.intensity)
    real = _real_takes(scene, table, count)
    takes = [*_warmups(scene, table, count - len(real)), *real]
    pairs = []
    for n, take in enumerate(takes):
        notes = [direction.PRAISE if n else direction.for_retake(scene, table)]
        notes += [direction.keep_it_up(scene) if n == count - 1 else "", take.aside]
        lead = leads[n] if leads and take.takes_lead else Lead(f"{scene.field}.retake.{n}", "")
        line = f"{direction.aside(*notes)}\n\n{take.said}".strip()
        pairs.append(Pair(lead.id, line, after_lead(lead.text, take.reply)))
    return pairs


def without_leads(scene: Scene, table: StyleTable | None) -> Pair:
    """Build one pair with no lead: the direction, and the last reply repeated as it was.

    This is for a reply that may have to be a tool call or JSON. A small model that has seen a lead
    begins with one, and then neither calls a tool nor keeps the format.
    """
    reply = scene.exchanges[-1].reply if scene.exchanges else ""
    if not is_data(reply):
        reply = closing_part(reply, scene.count_tokens)
    note = direction.aside(
        direction.for_words_only(scene, table),
        direction.KEEP_THE_FORMAT if is_data(reply) else "",
        direction.TOOL_REMINDER if scene.may_call_tools else "",
        direction.SAY_AGAIN if reply and not scene.brief else "",
    )
    return Pair(f"{scene.field}.direction", note, (not scene.brief and reply) or direction.AGREED)
