"""Choose the block's form for a scene, and fit it to the token budget."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from demeanor.affect.emotions import NEUTRAL
from demeanor.affect.persona import PLAIN
from demeanor.affect.reaction import GENTLE
from demeanor.block import direction
from demeanor.block import pairs as pairs_form
from demeanor.block.leads import fresh_leads, leads_alone, needs_no_retake
from demeanor.block.notes import note_pairs
from demeanor.block.replies import is_data, tail_of
from demeanor.block.retake import retake, without_leads
from demeanor.block.serious import serious_pair
from demeanor.block.style import STRENGTHS, Pair, StyleTable, pair_count
from demeanor.block.values import TOKENS_PER_MESSAGE, Block, NoBlock, Scene

# The highest intensity that gives one pair, and two.
_FEWER_PAIRS = (33, 66)


def _with_tail(pairs: Sequence[Pair], scene: Scene, closing: str = "") -> list[Pair]:
    """End the last line as the real reply ended, or "yes, please" would answer a hidden line."""
    reply = scene.exchanges[-1].reply if scene.exchanges else ""
    if not pairs or is_data(reply) or not (tail := tail_of(reply, scene.count_tokens)):
        return list(pairs)
    gap = "\n\n" if "\n" in tail else " "
    line = gap.join(filter(None, (pairs[-1].assistant, tail, closing)))
    return [*pairs[:-1], pairs[-1]._replace(assistant=line)]


def _suits_everyday_leads(scene: Scene) -> bool:
    """Not distress, nor a voice that the persona describes itself.

    `plain`'s are bare acknowledgements, which add nothing unless a vivid style is asked for.
    """
    persona = scene.persona
    filler = persona.style == PLAIN and pair_count(scene.intensity) < len(STRENGTHS)
    return not (scene.field in GENTLE or persona.voice or filler)


def _pairs_for(scene: Scene, table: StyleTable | None) -> list[Pair]:
    notes = note_pairs(scene.notes, table)
    brief = [scene.brief] if scene.brief else []
    if not (table or scene.persona.voice):
        return _with_tail(brief, scene)
    if scene.exchanges and is_data(scene.exchanges[-1].reply) and not brief:
        wanted = notes or scene.intensity or scene.motivation
        return [*notes, without_leads(scene, table)] if wanted else []

    leads, motivation = [], None
    if table:
        field = table.nearest(scene.field, scene.persona.may_show)
        own = table.fields[field]
        motivation = table.motivation_pair(scene.motivation, scene.rotation)
        if not (scene.intensity and own.leads) or (scene.persona.block == "pairs" and own.mild):
            examples = pairs_form.example_pairs(scene, table, field, motivation)
            closing = pairs_form.closing(scene, table, field)
            return _with_tail([*notes, *examples, *brief], scene, closing)
        if field != NEUTRAL or _suits_everyday_leads(scene):
            leads = fresh_leads(scene, table, field)
    if not scene.intensity:
        return _with_tail([*notes, *brief], scene)
    if scene.may_call_tools:
        shown = [without_leads(scene, table)]
    else:
        shown = (leads_alone if needs_no_retake(scene, table, leads) else retake)(
            scene, table, leads
        )
    # A small model overlooks facts unless they stand just before the user's message.
    entries, facts = notes[: len(scene.notes.entries)], notes[len(scene.notes.entries) :]
    pairs = [*entries, *filter(None, [motivation]), *shown]
    # What is shown already ends with the reply that the user is answering.
    return _with_tail([*pairs, *facts, *brief], scene) if facts or brief else pairs


def _ever_smaller(scene: Scene) -> Iterator[Scene]:
    """The least fitting notes go first, then the strongest pairs, then motivation. Pinned stay."""
    yield scene
    while notes := scene.notes.fewer():
        yield (scene := replace(scene, notes=notes))
    while (count := pair_count(scene.intensity)) > 1:
        yield (scene := replace(scene, intensity=_FEWER_PAIRS[count - 2]))
    yield (scene := replace(scene, motivation=0))
    yield replace(scene, intensity=0)


def _as_block(pairs: Sequence[Pair], scene: Scene) -> Block:
    if scene.one_reply:
        last = pairs[-1]._replace(user=f"{direction.ONE_REPLY_ONLY}\n\n{pairs[-1].user}")
        pairs = [*pairs[:-1], last]
    lines = tuple(
        {"role": role, "content": text}
        for pair in pairs
        for role, text in (("user", pair.user), ("assistant", pair.assistant))
    )
    if scene.speaks_first:
        lines += ({"role": "user", "content": direction.aside(direction.SPEAK_FIRST)},)
    tokens = sum(scene.count_tokens(line["content"]) + TOKENS_PER_MESSAGE for line in lines)
    return Block(tuple(pair.id for pair in pairs), lines, tokens)


def _must_keep_format(scene: Scene) -> bool:
    """Whether a program reads the replies, and there is no whole one to show as the example."""
    if not scene.exchanges:
        return scene.mentions_json
    reply = scene.exchanges[-1].reply
    return is_data(reply) and (
        len(reply) > 10 * scene.budget or scene.count_tokens(reply) > scene.budget // 2
    )


def compose(scene: Scene) -> Block | NoBlock:
    persona, style = scene.persona, scene.style
    table = style.get(scene.language) or style.get(persona.fallback_language or "")
    if serious := serious_pair(scene):
        # It goes in whatever the language, intensity and budget, and without a room's "be brief".
        brief = [scene.brief] if scene.brief and not scene.in_care else []
        pinned = note_pairs(scene.notes.only_pinned, table)
        return _as_block(_with_tail([*pinned, *brief, serious], scene), scene)
    if not scene.brief:
        if not (table or persona.voice):
            return NoBlock.NO_TABLE
        if _must_keep_format(scene):
            return NoBlock.STRUCTURED_REPLY
    block = None
    for smaller in _ever_smaller(scene):
        if not (pairs := _pairs_for(smaller, table)):
            break
        if (block := _as_block(pairs, scene)).tokens <= scene.budget:
            return block
    if block and (scene.brief or scene.notes.pinned):
        return block
    return NoBlock.OVER_BUDGET if block else NoBlock.NOTHING_TO_SHOW
