"""Take one text part of a turn out of its envelope, from the outside in.

The steps that are sure of themselves cut text away. The later ones only mark lines as suspect,
and the reader decides once it has seen every part of the turn.
"""

from typing import NamedTuple

from demeanor.text.asides import UNLIKELY, Asides, Line, ends, first_and_last
from demeanor.text.briefings import suspect_briefings, suspect_introduction
from demeanor.text.chat_templates import last_user_turn
from demeanor.text.notes import suspect_notes
from demeanor.text.pastes import suspect_pastes
from demeanor.text.payloads import without_payload
from demeanor.text.prefixes import without_prefixes, without_suffixes
from demeanor.text.sections import question_section, suspect_sections
from demeanor.text.tags import without_blocks
from demeanor.text.transcripts import find_entries, last_speech

# Of the text that is left between the blocks of a turn, this much is looked at, at either end.
_CHARACTERS, _LINES = 8000, 120


class Opened(NamedTuple):
    lines: list[Line]
    earlier_lines: str


def as_lines(text: str, parts: int = 1) -> list[Line]:
    """The lines at the two ends of a text. The parts of a turn share one allowance."""
    text = ends(text.strip(), max(_CHARACTERS // parts, 1000))
    return [Line(line) for line in first_and_last(text.split("\n"), max(_LINES // parts, 15))]


def open_envelope(text: str, asides: Asides, *, parts: int, expect_name: bool) -> Opened:
    """`parts` counts the texts of the turn. `expect_name` is as for `without_prefixes`."""
    text, earlier = last_user_turn(text, asides) or (text, "")
    text = without_payload(text, asides)
    text = without_blocks(text, asides, alone=parts == 1)
    lines = as_lines(text, parts)

    if section := question_section(lines, asides):
        # After a chat's history, the new message is likely to have a speaker too.
        lines, expect_name = section, expect_name or len(find_entries(lines)) > 2
    if speech := last_speech(lines, asides):
        (lines, earlier), expect_name = speech, False

    suspect_notes(lines, alone=parts == 1)
    suspect_pastes(lines)
    suspect_sections(lines, alone=parts == 1)
    first = True
    for line in lines:
        if line.text and line.doubt <= UNLIKELY:
            # Further down, "User:" is more likely part of something that was pasted.
            if first or line.text[0] in "[【" or line.text[0].isdigit():
                line.text = without_prefixes(line.text, asides, expect_name=expect_name and first)
            line.text = without_suffixes(line.text, asides)
            first = False
    if any(aside.kind == "block" for aside in asides):
        suspect_introduction(lines)
    suspect_briefings(lines, alone=parts == 1)
    return Opened(lines, ends(earlier, _CHARACTERS))


def marked_lines(text: str, asides: Asides) -> list[Line]:
    """The lines of a text that is known to be the user's, with only code and logs marked."""
    pieces = text.split("```", 200)
    for code in pieces[1::2]:
        asides.add("code", code)
    lines = as_lines("\n".join(pieces[::2]))
    suspect_pastes(lines)
    return lines
