"""Tell the user's own words from what an app wraps around them or sends in their name.

Every search here is linear or runs on a bounded slice: a message may be megabytes long.
"""

import re
from collections.abc import Sequence

_EDGE = 4000

# How a retrieval template ends, and the marks that its question follows.
_ANSWER = re.compile(r"(?:^|\s)(?:(?:Helpful|Refined|New) )?Answer:\Z")
_QUESTION = re.compile(r"(?:^|\n)[ \t]*(?:Query|Question|The original query is as follows):")
_AFTER_QUESTION = re.compile(
    r"\n[ \t]*(?:Context:|Original Answer:|We have provided an existing answer:|[-=]{5})"
)
_USER_QUERY = re.compile(r"\s*<user_query>(.*?)</user_query>", re.DOTALL)

_CONDENSE = re.compile(r"standalone question\W{0,3}\Z", re.IGNORECASE)
_ROLEPLAY_CHORE = re.compile(
    r"write your next reply from the point of view of"
    r"|summarize the most important facts and events"
    r"|^\W*pause your roleplay",
    re.IGNORECASE,
)

_FENCE = re.compile(r"```|^~~~", re.MULTILINE)
_INLINE = re.compile(r"`[^`\n]{1,200}`|https?://\S+")
_MACHINE_LINE = re.compile(
    r"""
      ^\W{0,2}\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d            # a time stamp
    | ^\W{0,2}(?:[A-Z][a-z]{2}\ +\d+\ )?\d\d:\d\d:\d\d
    | ^(?:npm\ )?\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|ERR!|FATAL|CRITICAL)(?:[]:]|\ .*[a-z])
    | ^(?:error|warning|fatal|panic)(?:\[\w+\])?:[ ]
    | ^Traceback\ \( | ^File\ ".*",\ line\ \d | ^at\ \S+\ ?\(.*\)$
    | ^(?:Caused\ by:\ |Uncaught\ )?[\w.]+(?:Error|Exception)(?::|$) | ^Exception\ in\ thread
    | ^(?:def|class|function|func|fn)\ \w+\ ?[(:{]
    | ^(?:from\ [\w.]+\ )?import\ [\w.]+(?:(?:,|\ as)\ \w+)*;?$
    | ^(?:const|let|var)\ \w+\ ?= | ^[\w.\[\]]+\ [-+]?=\ \S | ^\#include | ^(?:\$|>>>)[ ]
    | ^(?:SELECT\ .+\ FROM|INSERT\ INTO|CREATE\ TABLE)[ ]
    | ^(?:raise\ |throw\ new\ |return\ )?[\w.]+\(.*\);?$
    | [)\]];$ | \{$ | ^[]})]+[,;]?$ | ^"[^"]*":\ | ^</?\w[^>]*>.*>$ | ^[{[]\s*["{[].*[]}]$
    """,
    re.VERBOSE,
)
_PROSE = re.compile(r"[^\W\d_]|[\u2600-\u27bf\U0001f300-\U0001faff]")


def unwrap(text: str) -> str:
    """The question inside a retrieval prompt; any other text as it is."""
    text = text.strip()
    if "</context>" in text:
        rest = text.rpartition("</context>")[2]
        tagged = _USER_QUERY.match(rest)
        question = tagged[1] if tagged else rest
        # With the question first, the context is all that has to go.
        text = (question.strip() or text.partition("<context>")[0]).strip()
    if text.endswith("Answer:") and (answer := _ANSWER.search(text, max(len(text) - 20, 0))):
        marks = list(_QUESTION.finditer(text))
        if marks:
            question = text[marks[-1].end() : answer.start()]
            return _AFTER_QUESTION.split(question[: 2 * _EDGE], maxsplit=1)[0].strip()
    return text


def own_words(said: str) -> str:
    """The prose of a message, without pasted code and logs. Empty if there is none."""
    text = "\n".join(_FENCE.split(said)[::2])
    if len(text) > 2 * _EDGE:
        text = f"{text[:_EDGE]}\n{text[-_EDGE:]}"
    kept, in_paste = [], False
    for line in filter(str.strip, text.split("\n")):
        indented = line.startswith(("  ", "\t"))
        line = line.strip()
        ends = line if len(line) < 400 else line[:200] + line[-200:]
        in_paste = (in_paste and indented) or bool(_MACHINE_LINE.search(ends))
        if not in_paste:
            kept.append(line)
    words = _INLINE.sub("", "\n".join(kept)).strip()
    return words if _PROSE.search(words) else ""


def is_chore(prompts: Sequence[str]) -> bool:
    """Whether an app is asking for a title, a summary or a search query, not a reply."""
    return any(
        (text.startswith("### Task:") and "<context>" not in text)
        or _CONDENSE.search(text[-40:])
        or _ROLEPLAY_CHORE.search(text[:200])
        for text in map(str.strip, prompts)
    )
