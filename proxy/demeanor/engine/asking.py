"""Turn a message's embedding toward those of the notes that would bear on it.

"What do I do for a living?" is nearer to other questions than to "Works as a nurse." A matrix that
`tools/training/asking.py` fits corrects for that. Stored embeddings are not touched.
"""

from pathlib import Path

import numpy as np

from demeanor.recall.index import Vector

MATRIX_FILE = Path(__file__).with_name("asking.npy")
_MATRIX = np.load(MATRIX_FILE).astype(np.float32)


def as_question(embedding: Vector) -> Vector:
    turned: Vector = np.einsum("d,de->e", embedding, _MATRIX)
    return turned / (np.linalg.norm(turned) or np.float32(1))
