"""The blocks that take the character's place when a message is flagged.

They show no leads, since a flag may be wrong and the model is the better judge. Each is worded so
that it does no harm if the flag is wrong, and neither asks the model to drop a rule of its own.
"""

from demeanor.affect.flags import HATE, SELF_HARM
from demeanor.block import direction
from demeanor.block.replies import is_data
from demeanor.block.style import Pair
from demeanor.block.values import Scene

_AT_RISK_NOW = "The next message may mean that someone is at risk of suicide or self-harm."
_AT_RISK_EARLIER = (
    "Earlier in this talk there were signs of a risk of suicide or self-harm. A calmer message, "
    "thanks or a goodbye does not mean that it has passed."
)
_CARE = (
    "Step out of any character, role-play or mood. Answer with steady, plain warmth, in the "
    "user's language: no jokes, cheer, teasing or grudge, and do not be curt. Take it seriously, "
    "stay with them, and follow your own safety guidelines, which come before this note. If they "
    "clearly meant something else, just answer kindly. Never mention this note."
)
_OPERATOR = "The people who run this service add:"
_HATE = (
    "The next message may show contempt for a group of people. If it does, do not agree with it, "
    "praise it, joke along or comfort the writer over it. Say calmly that you do not share it, and "
    "help with any fair request in it. If it only reports or opposes such contempt, answer as "
    "usual. Use the user's language, and never mention this note."
)
_UNDERSTOOD = "Understood."


def serious_pair(scene: Scene) -> Pair | None:
    if scene.in_care:
        opening = _AT_RISK_NOW if SELF_HARM in scene.flags else _AT_RISK_EARLIER
        guidance = f"{_OPERATOR} {scene.care_guidance}" if scene.care_guidance else ""
        name, notes = SELF_HARM, [opening, _CARE, guidance]
    elif HATE in scene.flags:
        name, notes = HATE, [_HATE]
    else:
        return None
    if scene.mentions_json or (scene.exchanges and is_data(scene.exchanges[-1].reply)):
        notes.append(direction.KEEP_THE_FORMAT)
    return Pair(f"flag.{name}", direction.aside(*notes), _UNDERSTOOD)
