"""The retake: the last real exchanges played again, each reply opening with a lead."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from demeanor.block import direction
from demeanor.block.replies import (
    closing_part,
    fits,
    is_data,
    last_sentence,
    possible_lead,
    sentences,
)
from demeanor.block.values import PastExchange, Scene
from demeanor.core.reaction import GENTLE
from demeanor.core.style import Lead, Pair, StyleTable, pair_count

# Of a reply that had a lead of its own, more than this is cut to its last sentence.
SHORT_TOKENS = 24
# A shorter sentence may well come twice by chance.
DISTINCT_CHARACTERS = 25

# A Chinese or Japanese word has no space after it, so two characters stand for one.
_FIRST_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{1,2}|\w+")
_STATEMENT_END = re.compile(r"[.!。！]")
_EXCLAIMED = re.compile(r"(?:[!！…]|\.\.\.)\s*\Z")


class _Take(NamedTuple):
    """One hidden exchange, before it gets its lead."""

    said: str
    reply: str
    # A stage direction for the user's line.
    aside: str = ""
    takes_lead: bool = True


def _first_word(text: str) -> str:
    found = _FIRST_WORD.search(text, 0, 40)
    return found[0].casefold() if found else ""


def fresh_leads(scene: Scene, table: StyleTable, field: str) -> list[Lead]:
    """The next set whose first word no recent reply began with, or else the longest unused."""
    last_used = {_first_word(reply): n for n, reply in enumerate(scene.recent_replies, 1)}
    turn = min(
        range(scene.rotation, scene.rotation + len(cell := table.fields[field].leads.mildest)),
        key=lambda turn: last_used.get(_first_word(cell[turn % len(cell)]), 0),
    )
    return table.leads(field, scene.intensity, scene.faint, turn)


def _without_old_lead(past: PastExchange, table: StyleTable | None) -> str:
    """The reply, less an opening sentence that shows the mood of its own turn."""
    opening = possible_lead(past.reply)
    if not opening:
        return past.reply
    rest = past.reply[len(opening) :]
    is_lead = past.opens_with_feeling or "\n\n" in opening
    if table and opening.strip() in table.all_leads:
        is_lead = True
    # Before nothing but a question, "Okay, it is booked." is the answer.
    elif len(opening.split()) > 1 and _STATEMENT_END.search(rest):
        interjects = table and opening.startswith(table.interjections)
        is_lead = is_lead or bool(interjects or _EXCLAIMED.search(opening))
    return rest if is_lead else past.reply


def _may_be_said_again(past: PastExchange, scene: Scene) -> bool:
    """An order could be carried out twice, and an insult or a sorrow would be met twice."""
    unfit = past.used_tools or past.hostile or (past.distressed and scene.field not in GENTLE)
    return bool(past.said) and not unfit and fits(past.said, scene.count_tokens)


def _already_repeats(text: str, scene: Scene) -> bool:
    """Whether the model has said one of these statements in two replies.

    A small model that sees it once more says it in every reply from then on.
    """
    statements = (s for s in sentences(text) if not s.endswith(("?", "？")))
    return any(
        sum(statement in reply for reply in scene.recent_replies[-4:]) > 1
        for statement in statements
        if len(statement) >= DISTINCT_CHARACTERS
    )


def _last_take(past: PastExchange, reply: str, scene: Scene, *, had_lead: bool) -> _Take | None:
    """The exchange that carries the thread. `reply` is its reply, less any lead."""
    closing = closing_part(reply, scene.count_tokens)
    if (had_lead and scene.count_tokens(closing) > SHORT_TOKENS) or _already_repeats(
        closing, scene
    ):
        closing = last_sentence(closing)
    if not closing or _already_repeats(closing, scene):
        return None
    cut = direction.ONLY_THE_END if closing != reply else ""
    # No mood but a gentle one may be shown in front of a reply to someone's distress.
    takes_lead = not past.distressed or scene.field in GENTLE
    if not _may_be_said_again(past, scene):
        return _Take("", closing, f"{direction.SAY_AGAIN} {cut}".strip(), takes_lead)
    return _Take(past.said, closing, cut, takes_lead)


def _real_takes(scene: Scene, table: StyleTable | None, count: int) -> list[_Take]:
    """Whatever is replayed stands in the prompt twice, which tempts a model to say it again.

    So once its own replies open with leads, and show it the shape, only the thread is replayed.
    """
    if not scene.exchanges or scene.brief:
        return []
    *earlier, last = scene.exchanges[-count:]
    answer = _without_old_lead(last, table)
    had_lead = answer != last.reply
    if not (thread := _last_take(last, answer, scene, had_lead=had_lead)):
        return []
    takes = [thread]
    for past in reversed(earlier) if thread.said and not had_lead else ():
        reply = _without_old_lead(past, table)
        whole = not is_data(reply) and fits(reply, scene.count_tokens)
        if not (whole and _may_be_said_again(past, scene)) or _already_repeats(reply, scene):
            break
        takes.insert(0, _Take(past.said, reply))
    return takes


def _warmups(scene: Scene, table: StyleTable | None, count: int) -> list[_Take]:
    if not (table and table.warmups):
        return [_Take("", direction.AGREED)] * count
    chosen = (table.warmups[(scene.rotation + n) % len(table.warmups)] for n in range(count))
    return [_Take(warmup.user, warmup.assistant) for warmup in chosen]


def retake(scene: Scene, table: StyleTable | None, leads: Sequence[Lead]) -> list[Pair]:
    """As many pairs as the intensity asks for. Warm-ups stand in for what cannot be replayed."""
    count = pair_count(scene.intensity)
    real = _real_takes(scene, table, count)
    takes = [*_warmups(scene, table, count - len(real)), *real]
    pairs = []
    for n, take in enumerate(takes):
        notes = [direction.PRAISE if n else direction.for_retake(scene, table)]
        notes += [direction.KEEP_IT_UP if n == count - 1 else "", take.aside]
        lead = leads[n] if leads and take.takes_lead else Lead(f"{scene.field}.retake", "")
        # A lead in a paragraph of its own leaves a heading, a list or code after it intact.
        lines = ((direction.aside(*notes), take.said), (lead.text, take.reply))
        pairs.append(Pair(lead.id, *("\n\n".join(filter(None, parts)) for parts in lines)))
    return pairs


def without_leads(scene: Scene, table: StyleTable | None) -> Pair:
    """One pair: the direction, and the last reply said again as it was.

    It is for a reply that may have to be a tool call or JSON. A small model that has seen a lead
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
