"""What the assistant said, as opposed to what it thought.

Models and chat apps leave reasoning in a reply's text in many forms. All but a few are an opening
and a closing marker, either of which may be missing: the template wrote the first, or the token
limit cut off the second.
"""

import re

from demeanor.text.clues.lines import ends

_NAME = r"""
    (?:\w{1,12}:)?(?:think|thinking|thoughts?|reason|reasoning|reflection|analysis|scratch_?pad
      |inner[_-]?(?:monologue|thoughts?)|thought[_-]?process|chain[_-]of[_-]thought|cot|tool_call)
"""
_FLAGS = re.VERBOSE | re.IGNORECASE
# Each form's opening and closing.
_FORMS = {
    "tag": (rf"<{_NAME}(?:\s[^<>]{{0,200}}+)?>", rf"</{_NAME}\s?>"),
    "square": (
        r"\[(?:think|thinking|thought|reasoning)\]",
        r"\[/(?:think\w{0,3}|thought|reasoning)\]",
    ),
    "triangle": (r"◁think▷", r"◁/think▷"),
    "token": (
        r"<\|(?:begin_of_thought|start_thinking|think|thinking|inner_prefix)\|>|<\|channel>thought",
        r"<\|(?:end_of_thought|end_thinking|/think|/thinking|inner_suffix)\|>|<channel\|>",
    ),
    "details": (
        r"""<details\s[^<>]{0,200}?type=["']?(?:reasoning|tool_calls|code_interpreter)
          | <details[^<>]{0,200}+>\s{0,9}<summary>\W{0,9}(?:think|thought|reasoning)""",
        r"</details>",
    ),
    "fenced": (r"```(?:think|thinking|thoughts?|reasoning)[ \r]*+\n", r"\n```[ \r]*+(?=\n|\Z)"),
    "prose": (
        r"\AHere\ is\ my\ thought\ process:|\AThinking\.\.\.\n(?!\s*>)",
        r"Here\ is\ my\ response:|\.\.\.done\ thinking\.",
    ),
}
_OPENING = "|".join(f"(?P<{form}>{opening})" for form, (opening, _) in _FORMS.items())
_LONE_CLOSING = "|".join(_FORMS[form][1] for form in ("tag", "square", "triangle", "token"))
_CLOSINGS = {form: re.compile(closing, _FLAGS) for form, (_, closing) in _FORMS.items()}
_ANY = re.compile(rf"(?=[<\[◁`HT])(?:{_OPENING}|(?P<closing>{_LONE_CLOSING}))", _FLAGS)
_NEXT = re.compile(rf"{_ANY.pattern}|(?P<fence>`{{3,}}+)|(?P<code>`[^`\n]{{1,200}}+`)", _FLAGS)
_TAG_NAME = re.compile(r"</?([\w:-]+)")
_GOES_ON = re.compile(r" [a-z]|[,.;)\"'](?:\s|\Z)")
_WRAPPERS = re.compile(
    r"""
      </?(?:answer|final(?:_answer)?|response|output)>
    | <\|(?:(?:begin|end)_of_(?:solution|box)|(?:start|end)_response)\|>
    """,
    _FLAGS,
)
_CHANNEL = "<|channel|>"
_FINAL_CHANNEL = re.compile(r"final[^<]{0,40}+<\|message\|>")
_QUOTED_THOUGHTS = re.compile(r"[*_]{0,2}Thinking(?:\.\.\.|…)[*_]{0,2}\s*+(?:>[^\n]*+\s*+)++")
_PROSE = ("Here is my thought process:", "Thinking...")
# The block uses only the start and the end of a reply, so a very long one loses its middle.
_CHARACTERS, _MAX_MARKERS = 24_000, 2000


def _final_channel(reply: str) -> str:
    """The final messages of a reply in OpenAI's harmony format."""
    finals = (
        message[found.end() :].partition("<|")[0]
        for message in reply.split(_CHANNEL, _MAX_MARKERS)[1:]
        if (found := _FINAL_CHANNEL.match(message))
    )
    return "\n\n".join(finals)


def _is_mentioned(marker: re.Match[str], reply: str) -> bool:
    """Whether a marker is a word in a sentence, as in "the <think> tag", or a stage direction."""
    if marker["square"] and marker[0] != "[THINK]":
        return "[/" not in reply
    before = reply[max(marker.start() - 2, 0) : marker.start()]
    follows_a_word = len(before) == 2 and before[1] in " (\"'" and before[0] not in ".!?\n"
    return follows_a_word and bool(_GOES_ON.match(reply, marker.end()))


def _end_of_thought(marker: re.Match[str], reply: str) -> int:
    form = marker.lastgroup or ""
    name = _TAG_NAME.match(marker[0]) if form == "tag" else None
    for closing in _CLOSINGS[form].finditer(reply, marker.end()):
        # A <reflection> inside a <thinking> does not end it.
        if name is None or closing[0][2:-1].strip().lower() == name[1].lower():
            return closing.end()
    # Some models go straight on to their answer without closing the thought.
    answer = _WRAPPERS.search(reply, marker.end())
    return answer.start() if answer else len(reply)


def _without_thoughts(reply: str) -> str:
    said: list[str] = []
    start = at = 0
    for _ in range(_MAX_MARKERS):
        if (marker := _NEXT.search(reply, at)) is None:
            break
        at = marker.end()
        if marker["fence"]:
            if (closing := reply.find(marker[0], at)) >= 0:
                at = closing + len(marker[0])
        elif marker["code"] or _is_mentioned(marker, reply):
            continue
        elif marker["closing"]:
            said, start = [], at
        else:
            said.append(reply[start : marker.start()])
            start = at = _end_of_thought(marker, reply)
    else:
        return ""  # too many markers to tell what was said
    pieces = [*said, reply[start:]]
    return "\n\n".join(piece.strip() for piece in pieces if piece.strip())


def spoken(reply: str) -> str:
    """The reply without its reasoning. Empty if the model did nothing but think."""
    reply = reply.strip()
    if _CHANNEL in reply and "<|message|>" in reply and "`" + _CHANNEL not in reply:
        reply = _final_channel(reply).strip()
    elif reply.startswith("analysis") and "assistantfinal" in reply:
        # The same format, from a server that drops special tokens.
        reply = reply.rpartition("assistantfinal")[2].strip()
    elif quoted := _QUOTED_THOUGHTS.match(reply):
        reply = reply[quoted.end() :]
    if "<" in reply or "[" in reply or "`" in reply or "◁" in reply or reply.startswith(_PROSE):
        sample = ends(reply, _CHARACTERS)
        if _ANY.search(sample):
            reply = _without_thoughts(sample)
    if reply.endswith("</answer>") and (start := reply.rfind("\n<answer>")) > 0:
        reply = reply[start + 1 :]
    if _WRAPPERS.match(reply):
        reply = _WRAPPERS.sub("", ends(reply, _CHARACTERS)).strip()
    return reply
