"""Take one text part of a turn out of its envelope, from the outside in.

The sure steps cut text away: a chat template, a payload, tagged blocks, the sections around a
question, a transcript. The rest mostly mark lines as suspect: notes, pastes, labelled sections,
prefixes, briefings. The reader decides once it has seen every part of the turn.
"""

from typing import NamedTuple

from demeanor.text.clues.lines import (
    END_CHARACTERS,
    OWN,
    UNLIKELY,
    Asides,
    Line,
    as_lines,
    ends,
    joined,
)
from demeanor.text.envelopes.briefings import suspect_briefings, suspect_introduction
from demeanor.text.envelopes.chat_templates import last_user_turn
from demeanor.text.envelopes.notes import suspect_notes
from demeanor.text.envelopes.pastes import suspect_pastes
from demeanor.text.envelopes.payloads import without_payload
from demeanor.text.envelopes.prefixes import unquoted, without_prefixes, without_suffixes
from demeanor.text.envelopes.sections import question_section, suspect_sections
from demeanor.text.envelopes.tags import without_blocks
from demeanor.text.envelopes.transcripts import find_entries, last_speech


class Opened(NamedTuple):
    lines: list[Line]
    earlier_lines: str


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
        (lines, earlier), expect_name = speech, speech[0][0] in lines

    suspect_notes(lines, alone=parts == 1)
    suspect_pastes(lines)
    suspect_sections(lines, alone=parts == 1)
    # After an app's lines, whatever labels the rest is the app's too.
    start = next((n for n, line in enumerate(lines) if line.text and line.doubt == OWN), 0)
    if any(line.kind in ("context", "header") for line in lines[:start]):
        expect_name = not joined(lines[start + 1 :]) or expect_name
    first = True
    for line in lines:
        if line.text and line.doubt <= UNLIKELY:
            # Further down, "User:" is more likely part of something that was pasted.
            if first or line.text[0] in "[【" or line.text[0].isdigit():
                line.text = without_prefixes(line.text, asides, expect_name=expect_name and first)
            line.text = without_suffixes(line.text, asides)
            suspect_notes([line], alone=True)  # the last of several notes on one line
            first = False
    if any(aside.kind == "block" for aside in asides):
        suspect_introduction(lines)
    suspect_briefings(lines, alone=parts == 1)
    own = [line for line in lines if line.text and line.doubt == OWN]
    if len(own) == 1 and (own[0].text[0] == "#" or any(one.kind == "instruction" for one in lines)):
        own[0].text = unquoted(own[0].text)
    return Opened(lines, ends(earlier, END_CHARACTERS))


def marked_lines(text: str, asides: Asides) -> list[Line]:
    """The lines of a text that is known to be the user's, with only code and logs marked."""
    pieces = text.split("```", 200)
    for code in pieces[1::2]:
        asides.add("code", code)
    lines = as_lines("\n".join(pieces[::2]))
    suspect_pastes(lines)
    return lines
