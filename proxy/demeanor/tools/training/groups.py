"""How the coarse labels of other data sets map to the 28."""

from demeanor.classifier.merging import COMPLAINT

# fmt: off
# The grouping published with GoEmotions; coarse sets are scored by it.
EKMAN = {
    "anger": ("anger", "annoyance", "disapproval"),
    "disgust": ("disgust",),
    "fear": ("fear", "nervousness"),
    "joy": (
        "joy", "amusement", "approval", "excitement", "gratitude", "love", "optimism", "relief",
        "pride", "admiration", "desire", "caring",
    ),
    "sadness": ("sadness", "disappointment", "embarrassment", "grief", "remorse"),
    "surprise": ("surprise", "realization", "confusion", "curiosity"),
}
# fmt: on

# Training leans on narrower groups: "no surprise here" should not teach "no question here".
CORE = {
    **EKMAN,
    "anger": ("anger", "annoyance"),
    "joy": ("joy", "amusement", "excitement", "gratitude", "love", "relief", "pride", "admiration"),
    "sadness": ("sadness", "disappointment", "grief"),
    "surprise": ("surprise",),
    "abuse": COMPLAINT,
}
