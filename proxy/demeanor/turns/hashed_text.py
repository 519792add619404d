"""The text of a turn as it is hashed. This is part of the stored format: never change it.

It has nothing to do with how the user's words are read (`text/`), which is free to improve.
"""

import re
from collections.abc import Iterable

# How a retrieval template ends, and the marks that its question follows.
_ANSWER = re.compile(r"(?:^|\s)(?:(?:Helpful|Refined|New) )?Answer:\Z")
_QUESTION = re.compile(r"(?:^|\n)[ \t]*(?:Query|Question|The original query is as follows):")
_AFTER_QUESTION = re.compile(
    r"\n[ \t]*(?:Context:|Original Answer:|We have provided an existing answer:|[-=]{5})"
)
_USER_QUERY = re.compile(r"\s*<user_query>(.*?)</user_query>", re.DOTALL)


def _without_retrieval_template(text: str) -> str:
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
            return _AFTER_QUESTION.split(question[:8000], maxsplit=1)[0].strip()
    return text


def hashed_text(messages: Iterable[str]) -> str:
    """`messages` are the texts of a turn's run of user messages."""
    return "\n".join(map(_without_retrieval_template, messages)).strip()
