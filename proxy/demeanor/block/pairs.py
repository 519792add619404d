"""The `pairs` form: a style's own example exchanges, with their cue, opening and closing."""

import re

from demeanor.affect.reaction import GENTLE
from demeanor.block import direction
from demeanor.block.style import Pair, StyleTable
from demeanor.block.values import Scene

_INTERJECTION = re.compile(r"^(?:Oh|Ah|Well), ")
_KEEPS_CAPITAL = re.compile(r"I\b|\w\w*[A-Z]")


def _with_opening(line: str, opening: str) -> str:
    """Put the style's opening before a line, in place of the line's own interjection.

    The opening "Aye, matey," and the line "Oh, it does." make "Aye, matey, it does."
    """
    if line.startswith(opening.rstrip(",")):
        return line
    if not opening.endswith(","):
        return f"{opening} {line}"
    line = _INTERJECTION.sub("", line.removeprefix(opening.partition(",")[0] + ", "))
    return f"{opening} {line if _KEEPS_CAPITAL.match(line) else line[0].lower() + line[1:]}"


def _this_turns_variant(lines: tuple[str, ...], scene: Scene) -> str:
    return lines[scene.rotation % len(lines)] if lines else ""


def closing(scene: Scene, table: StyleTable, field: str) -> str:
    return _this_turns_variant(table.fields[field].closing, scene)


def example_pairs(
    scene: Scene, table: StyleTable, field: str, motivation: Pair | None
) -> list[Pair]:
    style_field = table.fields[field]
    pairs = table.style_pairs(field, scene.intensity, scene.faint, scene.rotation)
    cue, opening = style_field.cue, _this_turns_variant(style_field.opening, scene)
    if not pairs or (scene.field in GENTLE and field not in GENTLE):
        # No pairs were asked for, or this field stands in for a gentle one and may not suit
        # distress.
        cue = opening = ""
    if pairs and scene.persona.voice:
        cue = f"{cue} {direction.voice_of(scene.persona, table, scene.field)}".strip()
    if scene.may_call_tools:
        opening = ""  # a small model that begins with the opening never calls a tool
    pairs += [motivation] if motivation else []
    pairs = [pair._replace(assistant=_with_opening(pair.assistant, opening)) for pair in pairs]
    if cue:
        pairs[0] = pairs[0]._replace(user=f"{pairs[0].user} {cue}")
    if pairs and scene.may_call_tools and table is scene.style.get("en"):
        pairs[-1] = pairs[-1]._replace(user=f"{pairs[-1].user} {direction.TOOL_REMINDER}")
    return pairs
