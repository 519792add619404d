"""What counts as a calm message, which is the only kind that the shortcut may answer."""

from collections import defaultdict

from demeanor.affect.appraisal import APPRAISAL
from demeanor.affect.emotions import Emotions, strongest
from demeanor.affect.memory import FELT
from demeanor.affect.state import NOISE
from demeanor.classifier.merging import COMPLAINT


def is_calm(emotions: Emotions, advance: float) -> bool:
    """No complaint, no advance, and nothing that the default appraisal would make memorable."""
    stirred: dict[str, float] = defaultdict(float)
    for label, score in emotions.items():
        for feeling, effect in APPRAISAL[label].items() if score > NOISE else ():
            stirred[feeling] += max(effect, 0.0) * score
    felt = max(stirred.values(), default=0.0) >= FELT
    return not felt and advance < 0.5 and strongest(emotions) not in COMPLAINT
