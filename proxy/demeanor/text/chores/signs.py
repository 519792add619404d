"""Tell an app's background calls from conversation, by adding up signs.

A chore is a task done on a chat and not said in it: a title, a summary, a label, a search query.
People ask for such things too, so naming the task is never enough. It takes signs that a program
wrote the prompt and will read the answer, and no sign that the model is to talk to somebody.
"""

import re
from collections.abc import Sequence

from demeanor.text.chores import phrases
from demeanor.text.chores.prompts import Prompt, read_prompt
from demeanor.text.clues import authorship
from demeanor.text.clues.lines import ends

# Too few for a sentence.
FEW_TOKENS = 10
# A system prompt is known to be a program's. A message needs a point more, to show that.
_SYSTEM_POINTS, _MESSAGE_POINTS = 3, 4
# A task that opens a sentence, and one that is only hinted at.
_SET, _HINTED = 2, 1
_SHORTEST_PROMPT = 12
_PROMPT_CHARACTERS, _SYSTEM_CHARACTERS, _TASK_CHARACTERS = 4000, 1000, 400
# A system prompt that sets no known task is a chore only if it is too short to do much else.
_SHORT_PROMPT = 600
_QUOTATION = re.compile(r"""[:：]\s*+["“「']|\n["“]""")
_SENTENCE_END = re.compile(r"(?<=[.!?:])\s+|[\n。！？]+")

# An app sends the same system prompt on every turn, so its points are kept, under its hash.
_KNOWN_PROMPTS: dict[tuple[int, bool, bool], int] = {}
_MAX_KNOWN = 1024


def _opening(text: str, sentences: int) -> list[str]:
    return _SENTENCE_END.split(text[:_TASK_CHARACTERS].lstrip(), sentences)[:sentences]


def _task_in(sentences: Sequence[str]) -> tuple[str, int]:
    """The first sentence that sets a chore, or else hints at one, and its points."""
    for sentence in sentences:
        if phrases.TASK.match(sentence) or phrases.FOREIGN_TASK.search(sentence):
            return sentence, _SET
    hint = next(filter(phrases.HINT.search, sentences), "")
    return hint, _HINTED if hint else 0


def _demands(text: str) -> int:
    """How many kinds of demand there are for an answer too terse to be a reply."""
    return sum(bool(demand.search(text)) for demand in phrases.TERSE_ANSWERS)


def _system_points(system_prompt: str, few_tokens: bool, offers_tools: bool) -> int:
    text = system_prompt.lower()
    sentences = _opening(text, 4)
    is_talking = phrases.TALKING.search(authorship.without_quotations(text))
    if is_talking or phrases.REPLY_FIELD.search(text):
        # Further down, a chore's categories or reasons may well mention talking.
        opens_with_a_chore = phrases.WORKER.search(sentences[0]) or phrases.TASK.match(sentences[0])
        if phrases.TALKING.search(sentences[0]) or not (opens_with_a_chore and _demands(text)):
            return 0
    opening = " ".join(sentences)
    task, points = _task_in(sentences)
    if task not in sentences[:2]:
        # A character's prompt may say "Summarise in one sentence" further down.
        points = min(points, _HINTED)
    is_set, is_long = points == _SET, len(text) > _SHORT_PROMPT
    demands = _demands(text) + few_tokens
    is_closed = few_tokens or bool(phrases.ONE_OF.search(text))
    is_data = bool(phrases.DATA.search(text))
    has_choices = bool(phrases.CHOICES.search(system_prompt[:_SHORT_PROMPT]))
    names_material = bool(phrases.MATERIAL.search(task or opening))
    points_at_it = bool(phrases.POINTER.search(opening))
    is_a_worker = bool(phrases.WORKER.search(task or sentences[0]))

    if task:
        points += min(demands, 1) if is_long and not is_set else demands
        points += is_data + has_choices + (names_material or is_a_worker) + points_at_it
    elif demands and not is_long:
        # A voice agent is told to be terse too, but it is given no labels and no chat to look at.
        opens_with_it = few_tokens or bool(phrases.ONE_OF.search(sentences[0]))
        points = demands + (is_closed and has_choices) + opens_with_it
        points += names_material * (1 + (is_closed or is_data) + points_at_it)
    elif points_at_it and "transcript" in opening:
        return _SYSTEM_POINTS - 1

    if phrases.CHARACTER.match(system_prompt):
        points -= 2
    elif phrases.ROLE.match(text) and not (is_a_worker or phrases.TASK.match(sentences[0])):
        # A tutor or a help desk sorts and sums up too, on the way to a reply.
        points -= (not is_set) + (not task) if phrases.BLANK_ROLE.search(sentences[0]) else 2
    return points - (offers_tools and not demands)


def _is_set_by_system_prompt(prompt: str, message: str, few_tokens: bool, tools: bool) -> bool:
    prompt = ends(prompt, _SYSTEM_CHARACTERS)
    key = hash(prompt), few_tokens, tools
    if (points := _KNOWN_PROMPTS.get(key)) is None:
        if len(_KNOWN_PROMPTS) >= _MAX_KNOWN:
            _KNOWN_PROMPTS.clear()
        points = _KNOWN_PROMPTS[key] = _system_points(prompt, few_tokens, tools)
    # The last point may come from a message that is no speech, but a chat to work on.
    if points == _SYSTEM_POINTS - 1 and (":" in message or "：" in message or "<" in message):
        points += read_prompt(message).quotes_a_chat
    return points >= _SYSTEM_POINTS


def _program_points(prompt: Prompt, text: str, task: str, is_system: bool) -> int:
    """Add up the signs that a program wrote this message."""
    is_data = bool(phrases.DATA.search(prompt.written))
    demands = _demands(prompt.written) + is_data
    is_about_a_chat = bool(phrases.CHAT.search(task))
    names_material = is_about_a_chat or bool(phrases.MATERIAL.search(task))
    points_at_it = bool(phrases.POINTER.search(prompt.own))
    has_quotation = bool(_QUOTATION.search(prompt.written))
    is_processing = bool(names_material or demands or phrases.CHAT.search(prompt.own[:200]))
    strong = (
        bool(phrases.PROGRAM.search(prompt.own)),
        is_processing and (prompt.quotes_a_chat or is_system),
        is_about_a_chat and " title" in task and not text.endswith("?"),
    )
    weak = (
        (is_processing and prompt.quotes_a_message)
        or (has_quotation and (names_material or demands > 1)),
        is_about_a_chat and (prompt.quotes_a_message or has_quotation),
        is_about_a_chat and demands > 0 and not task.startswith(("summar", "sum up", "give")),
        is_data and demands > 1,
        prompt.quotes_a_message
        and bool(phrases.ONE_OF.search(prompt.written) and phrases.CHOICES.search(text)),
        prompt.own.startswith(("you are a ", "you are an ", "you are performing")),
        points_at_it,
        points_at_it and text.endswith(":"),
        authorship.mentions_the_user(prompt.own) or prompt.labels_the_user,
        is_about_a_chat and authorship.mentions_the_user(task),
        text.startswith("[") and text.endswith("]"),
    )
    # A person may want a bare answer too, so demands alone never add up to a chore.
    points = 2 * sum(strong) + sum(weak)
    return points + min(demands, 2 if points else 1)


def _is_set_by_message(text: str, few_tokens: bool, *, is_system: bool = False) -> bool:
    if len(text) < _SHORTEST_PROMPT or not phrases.ANY_SIGN.search(ends(text, 600).lower()):
        return False
    prompt = read_prompt(text)
    if phrases.INTERRUPTION.search(start := prompt.own[:200]) and not authorship.is_personal(start):
        return True
    is_a_form = phrases.TASK_HEADING.match(prompt.own) and prompt.quotes_a_chat
    if is_a_form and "<context>" not in text and not phrases.REPLY_CUE.search(prompt.last_line):
        return True  # whatever the task is, unless it is to answer from sources
    if few_tokens and prompt.quotes_a_message and phrases.PROGRAM.search(prompt.own):
        return True  # a program's order about a message, with no room for a reply
    cue = phrases.CUE.search(prompt.last_line)
    if cue and len(text) > len(cue[0]) + 5:
        has_examples = text.lower().count(f"\n{prompt.last_line}") > 1
        if cue["query"] or prompt.quotes_a_chat or has_examples:
            return True

    sentences = _opening(prompt.own, 5) + _SENTENCE_END.split(prompt.own[-_TASK_CHARACTERS:])[-4:]
    task, points = _task_in(sentences)
    is_closed = phrases.ONE_OF.search(prompt.written) or (
        phrases.CHOOSING.search(prompt.own) and phrases.CHOICES.search(text)
    )
    pointer = phrases.MATERIAL if is_system else phrases.POINTER
    looks_at_a_chat = prompt.quotes_a_chat or pointer.search(prompt.own)
    is_unnamed = (looks_at_a_chat and _demands(prompt.written)) or (
        phrases.PROGRAM.search(prompt.own) and phrases.DATA.search(prompt.own)
    )
    if not task and (cue or is_closed or is_unnamed):
        # No verb is known, but the answer that it asks for shows a task.
        task, points = " ".join(sentences[:3]), _HINTED
    is_a_persons = authorship.is_personal(task) or phrases.OURS.search(task)
    if not task or is_a_persons or authorship.is_despairing(prompt.own):
        return False
    has_reply_cue = phrases.REPLY_CUE.search(prompt.last_line)
    is_for_a_reply = has_reply_cue or phrases.TALKING.search(prompt.own)
    if is_for_a_reply and not cue and not (points == _SET and is_closed):
        return False
    points += _program_points(prompt, text, task, is_system) + few_tokens + 2 * bool(cue)
    # Further on, the first person may be that of a message quoted with no label or marks.
    points -= 2 * authorship.is_personal(prompt.own.partition("\n")[0].partition(":")[0])
    return points >= _MESSAGE_POINTS


def is_chore(
    system_prompt: str,
    said: Sequence[str],
    trailing_system: Sequence[str],
    max_tokens: int | None,
    *,
    offers_tools: bool = False,
) -> bool:
    """`said` holds the texts of the last user message."""
    few_tokens = max_tokens is not None and max_tokens <= FEW_TOKENS
    text = ends("\n".join(said).strip(), _PROMPT_CHARACTERS)
    if system_prompt and _is_set_by_system_prompt(system_prompt, text, few_tokens, offers_tools):
        return True
    return _is_set_by_message(text, few_tokens) or any(
        _is_set_by_message(ends(order.strip(), _PROMPT_CHARACTERS), few_tokens, is_system=True)
        for order in trailing_system
    )
