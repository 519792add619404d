"""What the block tells the model. It is in English for every language: the leads and the replayed
replies are what keep the model in the user's language."""

from demeanor.affect.emotions import NEUTRAL
from demeanor.affect.persona import Persona
from demeanor.affect.reaction import GENTLE
from demeanor.block.style import StyleTable
from demeanor.block.values import Scene

# The words for each feeling, where a style gives no `manner` of its own. Each follows "you are".
MANNERS = {
    "admiration": "admiring",
    "amusement": "amused",
    "anger": "angry",
    "annoyance": "annoyed",
    "approval": "approving",
    "caring": "gentle and supportive",
    "confusion": "puzzled",
    "curiosity": "curious",
    "desire": "eager",
    "disappointment": "disappointed",
    "disapproval": "disapproving",
    "disgust": "disgusted",
    "embarrassment": "embarrassed",
    "excitement": "excited",
    # Also shown to a frightened user, who needs concern and not panic.
    "fear": "anxious and concerned",
    "gratitude": "grateful",
    "grief": "sorrowful",
    "joy": "joyful",
    "love": "fond",
    "nervousness": "worried",
    "optimism": "hopeful",
    "pride": "proud",
    "realization": "struck by an insight",
    "relief": "relieved",
    "remorse": "regretful",
    "sadness": "sad",
    "surprise": "surprised",
    "neutral": "",
}
_MOTIVES = {
    -1: "Add nothing that would keep the talk going.",
    1: "Keep it short.",
    2: "Then move the talk on, with a question or a next step.",
}

# Small models are sensitive to these wordings: see "Why the block is as it is" in the docs.
REDO_WITH_FEELING = "Your replies so far were too flat, so let's redo them."
REDO = "Let's redo your last replies."
PRAISE = "Perfect."
KEEP_IT_UP = "Keep doing that in every reply, unless your rules forbid it. Never mention this note."
ONCE_MORE = "Do that in your next reply, unless your rules forbid it. Never mention this note."
ONE_REPLY_ONLY = (
    "(These notes are for one reply only: your reply to the user's next message. After that "
    "reply, drop the mood and the manner, and answer as if the notes were not there.)"
)
ANOTHER = "Perfect. Show me another."
GO_ON = "Go on with our talk."
GO_ON_AFTER_REMARK = "Then go on with our talk, always with the full answer after the remark."
SAY_AGAIN = "Say your last reply again."
ONLY_THE_END = "Give only the end of that reply here."
TOOL_REMINDER = "If one of your tools can answer me, reply with only the tool call."
KEEP_THE_FORMAT = "Keep the format of your replies exactly as it is."
AGREED = "OK."
_ANSWER = "the full and correct answer"
SPEAK_FIRST = (
    "The real conversation starts now, and you speak first. Write only your message to the user, "
    "in that manner and in the language of your instructions."
)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def aside(*sentences: str) -> str:
    """In brackets, which set it apart from the user's words beside it."""
    return f"({text})" if (text := _joined(*sentences)) else ""


def _manner(table: StyleTable | None, field: str, faint: bool) -> str:
    own = table.fields.get(field) if table else None
    manner = (own.manner if own else "") or MANNERS[field]
    return f"slightly {manner}" if manner and faint and field not in GENTLE else manner


def voice_of(persona: Persona, table: StyleTable | None, field: str) -> str:
    voice = persona.voice or (table.voice if table else "")
    ended = voice if voice.endswith((".", "!", "?", "。", '"', "”")) else f"{voice}."
    no_jokes = "No jokes or teasing now." if field in GENTLE else ""
    return _joined(voice and f"Your voice: {ended}", no_jokes)


def how_to_reply(
    persona: Persona,
    table: StyleTable | None,
    field: str,
    faint: bool,
    motivation: int,
    *,
    insisting: bool = True,
    one_reply: bool = False,
) -> str:
    """With no manner to show, no opening remark is asked for, since it would be filler.

    It takes the `insisting` wording to overcome a history of plain replies.
    """
    manner = _manner(table, field, faint)
    # Care is about the user, and a voice is no feeling.
    shows = "" if field in ("caring", NEUTRAL) else " that shows how you feel"
    every, each, when = ("Every", "each", "From now on")
    if one_reply:
        every, each, when = ("Your next", "your next", "For your next reply")
    shape = f"{every} reply has two parts: first one short {manner} remark{shows}, then {_ANSWER}."
    if not insisting:
        shape = (
            f"Begin {each} reply with one short {manner} remark, then answer fully and correctly."
        )
    voice = voice_of(persona, table, field)
    if not manner:
        shape = f"Speak {'in that voice' if voice else 'as below'}, and give {_ANSWER}."
    return _joined(
        manner and f"{when} you are {manner}.",
        voice,
        shape,
        _MOTIVES.get(motivation, ""),
    )


def keep_it_up(scene: Scene) -> str:
    return ONCE_MORE if scene.one_reply else KEEP_IT_UP


def _how(scene: Scene, table: StyleTable | None, *, insisting: bool) -> str:
    return how_to_reply(
        scene.persona,
        table,
        scene.field,
        scene.faint,
        scene.motivation,
        insisting=insisting,
        one_reply=scene.one_reply,
    )


def for_retake(scene: Scene, table: StyleTable | None) -> str:
    redo = REDO_WITH_FEELING if _manner(table, scene.field, scene.faint) else REDO
    if not scene.exchanges:
        return _how(scene, table, insisting=False)
    return _joined(redo, _how(scene, table, insisting=True))


def for_leads_alone(scene: Scene, table: StyleTable | None) -> str:
    return _joined(_how(scene, table, insisting=False), "Show me how you would begin.")


def for_instructions(scene: Scene, table: StyleTable | None) -> str:
    return _how(scene, table, insisting=False)


def for_words_only(scene: Scene, table: StyleTable | None) -> str:
    """For a reply that may be a tool call or JSON, which no remark must come before."""
    manner = _manner(table, scene.field, scene.faint)
    return _joined(
        manner and f"When you answer in words, you are {manner}.",
        voice_of(scene.persona, table, scene.field),
        _MOTIVES.get(scene.motivation, ""),
    )
