"""Choose a turn's leads, and show them with no retake once the model does not need one.

A reply that is retaken stands in the prompt twice. In a long conversation, a small model then says
it a third time, and goes on repeating it.
"""

from collections.abc import Sequence

from demeanor.affect.emotions import MOURNING
from demeanor.block import direction
from demeanor.block.replies import possible_lead, sentences
from demeanor.block.style import Lead, Pair, StyleTable, first_words, pair_count
from demeanor.block.values import Scene
from demeanor.text.quoting import quotation

# How many of the latest replies are searched for leads and repeats.
LATEST = 4
# Only a sentence this long counts as a repeat. A shorter one may come twice by chance.
DISTINCT_CHARACTERS = 25
# How much of the end of a reply is searched for a closing question.
QUESTION_CHARACTERS = 300


def fresh_leads(scene: Scene, table: StyleTable, field: str) -> list[Lead]:
    """Pick the next set of leads whose first word began no recent reply.

    If every set's first word did, pick the set that was used longest ago.
    """
    last_used = {first_words(reply, 1): n for n, reply in enumerate(scene.recent_replies, 1)}
    cell = table.fields[field].leads.mildest
    turn = min(
        range(scene.rotation, scene.rotation + len(cell)),
        key=lambda turn: last_used.get(first_words(cell[turn % len(cell)], 1), 0),
    )
    return table.leads(field, scene.intensity, scene.faint, turn)


def _has_begun_to_repeat(scene: Scene) -> bool:
    *earlier, last = scene.recent_replies[-LATEST:]
    distinct = (s for s in sentences(last[-1000:]) if len(s) >= DISTINCT_CHARACTERS)
    return any(sentence in reply[-2000:] for sentence in distinct for reply in earlier)


def _opens_with_leads(scene: Scene, table: StyleTable) -> bool:
    """Whether the model's recent replies already have a retake's shape: remark, then answer."""
    latest = scene.recent_replies[-LATEST:]
    like_leads = [first_words(reply, 2) in table.lead_starts for reply in latest]
    if len(list(filter(None, latest))) == 1:
        return any(like_leads)
    remarks = (r.startswith(table.interjections) or "\n\n" in possible_lead(r) for r in latest)
    return sum(a or b for a, b in zip(like_leads, remarks, strict=True)) > 1


def needs_no_retake(scene: Scene, table: StyleTable | None, leads: Sequence[Lead]) -> bool:
    """Whether to skip the retake: the model is repeating itself, or already opens with leads."""
    if not scene.exchanges or not scene.recent_replies or scene.brief:
        return False
    # If it sees a sad lead with no answer after it, a small model gives no answer either.
    if scene.field in MOURNING:
        return False
    return _has_begun_to_repeat(scene) or bool(table and leads and _opens_with_leads(scene, table))


def leads_alone(scene: Scene, table: StyleTable | None, leads: Sequence[Lead]) -> list[Pair]:
    """Build pairs whose replies are only leads.

    If the last real reply ended in a new question, that is quoted to keep the thread.
    """
    closing = sentences(scene.exchanges[-1].reply[-QUESTION_CHARACTERS:])[-1]
    # Quoting a question that the model has asked twice would make it end every later reply with it.
    is_new = not any(reply.endswith(closing) for reply in scene.recent_replies[-LATEST:-1])
    is_question = closing.endswith(("?", "？"))
    asked = f"Your last words were: {quotation(closing)}" if is_question and is_new else ""
    if not leads:
        note = direction.aside(direction.for_words_only(scene, table), direction.GO_ON, asked)
        return [Pair(f"{scene.field}.direction", note, direction.AGREED)]
    last = pair_count(scene.intensity) - 1
    return [
        Pair(
            lead.id,
            direction.aside(
                direction.ANOTHER if n else direction.for_leads_alone(scene, table),
                *((direction.GO_ON_AFTER_REMARK, asked) if n == last else ()),
            ),
            lead.text,
        )
        for n, lead in enumerate(leads)
    ]
