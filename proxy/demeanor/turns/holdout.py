"""A live A/B test: which conversations get no hidden block."""

from hashlib import sha256

HOLDOUT, TREATED = "holdout", "treated"


def group_of(share: float, persona: str, unit: str) -> str:
    """The hash has no key, so replicas, restarts and the app's own analytics all agree on it.
    Raising the share only ever moves a unit into the holdout."""
    digest = sha256(f"{persona}\n{unit}".encode()).digest()
    return HOLDOUT if int.from_bytes(digest[:4]) < share * 2**32 else TREATED
