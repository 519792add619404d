"""Find the last user turn in a prompt that an app has already put through a chat template."""

import re

from demeanor.text.clues.lines import Asides

# What opens a user's turn in ChatML, Llama, Mistral, Gemma, Phi and DeepSeek, and what ends it.
_OPENINGS = (
    "<|im_start|>user",
    "<|start_header_id|>user<|end_header_id|>",
    "[INST]",
    "<start_of_turn>user",
    "<|user|>",
    "<｜User｜>",
)
_CLOSING = re.compile(r"<[|｜][\w▁]{1,30}[|｜]>|\[/INST\]|<end_of_turn>|</s>")
_FIRST_TOKEN = re.compile(r"\s*+(?:<[|｜]|<s>|<bos>|<start_of_turn>|\[INST\]|\[SYSTEM_PROMPT\])")


def last_user_turn(text: str, asides: Asides) -> tuple[str, str] | None:
    """The turn and all that comes before it. None unless the text opens with a template's token."""
    if not _FIRST_TOKEN.match(text):
        return None
    start, opening = max((text.rfind(opening), opening) for opening in _OPENINGS)
    if start < 0:
        return None
    inside = start + len(opening)
    closing = _CLOSING.search(text, inside)
    turn = text[inside : closing.start() if closing else None]
    system_prompt, _, words = turn.rpartition("<</SYS>>")
    asides.add("transcript", text[:start] + system_prompt)
    return words, text[:start]
