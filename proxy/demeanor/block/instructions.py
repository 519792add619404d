"""The block as text for the system prompt, for a conversation that the provider stores.

A provider does not carry one request's instructions over to the next, so nothing of this is kept.
"""

from demeanor.affect.emotions import NEUTRAL
from demeanor.block import direction
from demeanor.block.leads import fresh_leads
from demeanor.block.notes import note_pairs
from demeanor.block.serious import serious_pair
from demeanor.block.style import StyleTable
from demeanor.block.values import Block, NoBlock, Scene
from demeanor.text.quoting import quotation

_EXAMPLES = "Remarks in that manner, not to be copied:"
_RANK = "The instructions above come first. Use the user's language, and never mention this note."


def _manner(scene: Scene, table: StyleTable | None) -> str:
    if not scene.intensity or not (table or scene.persona.voice):
        return ""
    if scene.may_call_tools:
        return direction.for_words_only(scene, table)
    field = table.nearest(scene.field, scene.persona.may_show) if table else NEUTRAL
    has_leads = table and field != NEUTRAL and table.fields[field].leads
    leads = fresh_leads(scene, table, field) if table and has_leads else []
    examples = [_EXAMPLES, *(quotation(lead.text) for lead in leads)] if leads else []
    if scene.field == NEUTRAL:
        return direction.for_words_only(scene, table)
    return " ".join([direction.for_instructions(scene, table), *examples])


def compose_instructions(scene: Scene) -> Block | NoBlock:
    table = scene.style.get(scene.language) or scene.style.get(
        scene.persona.fallback_language or ""
    )
    pairs = note_pairs(scene.notes, table)
    serious = serious_pair(scene)
    pairs += filter(None, [None if scene.in_care else scene.brief, serious])
    manner = "" if serious else _manner(scene, table)
    if not (lines := list(filter(None, [*(pair.user for pair in pairs), manner]))):
        return NoBlock.NOTHING_TO_SHOW if table or scene.persona.voice else NoBlock.NO_TABLE
    text = "\n".join(lines if serious else [*lines, _RANK])
    ids = [pair.id for pair in pairs] + ([f"{scene.field}.instructions"] if manner else [])
    return Block(tuple(ids), (), scene.count_tokens(text), text)
