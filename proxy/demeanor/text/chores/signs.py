"""Tell an app's background calls from conversation, by adding up signs.

A chore is a task done on a chat and not said in it: a title, a summary, a label, a search query.
People ask for such things too, so naming the task is never enough. It takes signs that a program
wrote the prompt and will read the answer, and no sign that the model is to talk to somebody.
The signs miss many wordings, so a request is also a chore if its learnt odds are high.
"""

import re
from collections.abc import Sequence

from demeanor.text.chores import phrases
from demeanor.text.chores.odds import log_odds
from demeanor.text.chores.prompts import Prompt, read_prompt
from demeanor.text.clues import authorship
from demeanor.text.clues.labels import Meaning, label_of
from demeanor.text.clues.lines import ends

# Too few for a sentence.
FEW_TOKENS = 10
_POINTS = 4
# The log odds from which a request is a chore with no other sign, chosen by cross-validation. It
# takes more where there is a history or there are tools.
_LIKELY, _CERTAIN = 3.0, 5.0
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
        if phrases.TASK.match(sentence):
            return sentence, _SET
    hint = next(filter(phrases.HINT.search, sentences), "")
    return hint, _HINTED if hint else 0


def _demands(text: str) -> int:
    """How many kinds of demand there are for an answer too terse to be a reply."""
    return sum(bool(demand.search(text)) for demand in phrases.TERSE_ANSWERS)


def _names_material(text: str) -> bool:
    return any(not found["joined"] for found in phrases.MATERIAL.finditer(text))


def _system_points(system_prompt: str, few_tokens: bool, offers_tools: bool) -> int:
    text = system_prompt.lower()
    sentences = _opening(text, 4)
    first, opening, demands = sentences[0], " ".join(sentences), _demands(text)
    opens_with_a_chore = bool(phrases.WORKER.search(first) or phrases.TASK.match(first))
    own = authorship.without_quotations(text)
    if (label := label_of(first)) and label.meaning is Meaning.SUPPLIED and not opens_with_a_chore:
        return 0  # "Summary of the chat so far:" is there to be known
    # Further down, a chore's categories or reasons may well mention talking.
    is_talking = phrases.TALKING.search(own) or phrases.REPLY_FIELD.search(text)
    if is_talking and (phrases.TALKING.search(first) or not (opens_with_a_chore and demands)):
        return 0
    task, points = _task_in(sentences)
    if task not in sentences[:2]:
        # A character's prompt may say "Summarise in one sentence" further down.
        points = min(points, _HINTED)
    if not task and (phrases.JUDGING.match(first) or first.endswith("?")):
        task, points = first, _HINTED
    is_set, is_long = points == _SET, len(text) > _SHORT_PROMPT
    if is_long and not is_set:
        return points + bool(demands)

    is_closed = few_tokens or bool(phrases.ONE_OF.search(text))
    has_choices = bool(phrases.CHOICES.search(system_prompt[:_SHORT_PROMPT]))
    is_data = bool(phrases.DATA.search(text))
    demands = demands or min(len(phrases.CONSTANTS.findall(system_prompt[:_SHORT_PROMPT])), 2)
    points += demands + few_tokens + is_data + has_choices
    is_about_the_user = authorship.mentions_the_user(first)
    names_material = phrases.WORKER.search(task or first) or _names_material(opening)
    # A companion is told to judge the user's mood too, but not to extract or rewrite anything.
    works_on_the_user = is_about_the_user and (demands or not phrases.JUDGING.match(first))
    points += bool(names_material or (works_on_the_user and (demands or is_set)))
    points += bool(phrases.POINTER.search(opening))
    # A question about the message, or an order that is all about the answer's form.
    points += not task and is_closed and (few_tokens or bool(phrases.ONE_OF.search(first)))
    points += (is_closed or is_data) and is_about_the_user

    has_manner = phrases.MANNER.search(own)
    is_somebody = phrases.ROLE.match(text) and not opens_with_a_chore
    if phrases.CHARACTER.match(system_prompt) or (
        is_somebody and not phrases.BLANK_ROLE.search(first)
    ):
        points -= 2  # a tutor or a help desk sorts and sums up too, on the way to a reply
    elif is_set:
        points += is_closed or demands > 1 or not has_manner
    elif has_manner or (is_somebody and not (is_closed and has_choices)):
        points -= 1
    else:
        points += bool(task or demands or has_choices) or is_closed or is_data
    return points - (offers_tools and not demands)


def _is_set_by_system_prompt(prompt: str, message: str, few_tokens: bool, tools: bool) -> bool:
    prompt = ends(prompt, _SYSTEM_CHARACTERS)
    key = hash(prompt), few_tokens, tools
    if (points := _KNOWN_PROMPTS.get(key)) is None:
        if len(_KNOWN_PROMPTS) >= _MAX_KNOWN:
            _KNOWN_PROMPTS.clear()
        points = _KNOWN_PROMPTS[key] = _system_points(prompt, few_tokens, tools)
    # The rest may come from a message that is no speech, but a chat to work on.
    if 0 < points < _POINTS and (":" in message or "：" in message or "<" in message):
        quoted = read_prompt(message)
        points += quoted.quotes_a_chat + 2 * quoted.is_answered
    return points >= _POINTS


def _program_points(prompt: Prompt, text: str, task: str, is_system: bool) -> int:
    """Add up the signs that a program wrote this message."""
    is_data = bool(phrases.DATA.search(prompt.written))
    demands = (_demands(prompt.written) or bool(phrases.CONSTANTS.search(text))) + is_data
    is_about_a_chat = bool(phrases.CHAT.search(task))
    names_material = is_about_a_chat or _names_material(task) or bool(phrases.POINTER.search(task))
    points_at_it = bool(phrases.POINTER.search(prompt.own))
    has_quotation = bool(_QUOTATION.search(prompt.written))
    is_processing = bool(names_material or demands or phrases.CHAT.search(prompt.own[:200]))
    strong = (
        bool(phrases.PROGRAM.search(prompt.own)),
        prompt.is_answered or (is_processing and (prompt.quotes_a_chat or is_system)),
        is_about_a_chat and bool(phrases.TITLE.search(task)) and not text.endswith("?"),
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
        bool(phrases.PURPOSE.search(prompt.own)),
        # An order in several sentences.
        is_about_a_chat and len(_opening(prompt.own.rstrip(".。"), 2)) > 1 and text[-1] in ".。",
        points_at_it and text.endswith(":"),
        authorship.mentions_the_user(prompt.own) or prompt.labels_the_user,
        is_about_a_chat and authorship.mentions_the_user(task),
        text.startswith("[") and (text.endswith("]") or text[1:7].lower() == "system"),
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
    has_reply_cue = phrases.REPLY_CUE.match(prompt.last_line)
    is_a_form = phrases.TASK_HEADING.match(prompt.own) and prompt.quotes_a_chat
    if is_a_form and "<context>" not in text and not has_reply_cue:
        return True  # whatever the task is, unless it is to answer from sources
    if few_tokens and prompt.quotes_a_message and phrases.PROGRAM.search(prompt.own):
        return True  # a program's order about a message, with no room for a reply
    cue = None if has_reply_cue else phrases.CUE.search(prompt.last_line)
    if cue and len(text) > len(cue[0]) + 5:
        has_examples = text.lower().count(f"\n{prompt.last_line}") > 1
        if cue["query"] or prompt.quotes_a_chat or has_examples:
            return True
    is_for_a_reply = has_reply_cue or phrases.TALKING.search(prompt.own)
    # Orders above a chat that needs no reply are a chore, whatever they say.
    if prompt.is_answered and phrases.CHAT.search(prompt.own) and not is_for_a_reply:
        is_own = authorship.is_personal(prompt.own) or authorship.is_casual(text)
        if not (is_own or phrases.ROLE.match(prompt.own) or "your" in prompt.own[:80]):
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
    if not task or authorship.is_personal(task) or authorship.is_despairing(prompt.own):
        return False
    if is_for_a_reply and not cue and not (points == _SET and is_closed):
        return False
    points += _program_points(prompt, text, task, is_system) + few_tokens + 2 * bool(cue)
    points -= bool(phrases.OURS.search(task))
    # Further on, the first person may be that of a message quoted with no label or marks.
    points -= 2 * authorship.is_personal(prompt.own.partition("\n")[0].partition(":")[0])
    return points >= _POINTS


def is_chore(
    system_prompt: str,
    said: Sequence[str],
    trailing_system: Sequence[str],
    max_tokens: int | None,
    *,
    offers_tools: bool = False,
    has_history: bool = False,
) -> bool:
    """`said` holds the texts of the last user message."""
    few_tokens = max_tokens is not None and max_tokens <= FEW_TOKENS
    text = ends("\n".join(said).strip(), _PROMPT_CHARACTERS)
    if log_odds(system_prompt, text) >= (_CERTAIN if has_history or offers_tools else _LIKELY):
        return True
    if system_prompt and _is_set_by_system_prompt(system_prompt, text, few_tokens, offers_tools):
        return True
    return _is_set_by_message(text, few_tokens) or any(
        _is_set_by_message(ends(order.strip(), _PROMPT_CHARACTERS), few_tokens, is_system=True)
        for order in trailing_system
    )
