"""Where the shipped personas and model are: inside a wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

PERSONAS = _ROOT / "personas"
MODEL = _ROOT / "models" / "emotions"
