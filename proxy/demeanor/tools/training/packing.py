"""Write a trained network as the folder that `classifier.model` takes."""

import json
from pathlib import Path

from tokenizers import Tokenizer

from demeanor.affect.emotions import LABELS
from demeanor.classifier.folder import CPU_FILE, GPU_FILE, find_model
from demeanor.classifier.model import WINDOW, Model
from demeanor.tools.training.graph import Weights, write_graphs
from demeanor.tools.training.scoring import fit_thresholds

_POSITIONS = "encoder.embeddings.position_embeddings.weight"


def write_model(weights: Weights, tokenizer: Tokenizer, data: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    trimmed = {**weights, _POSITIONS: weights[_POSITIONS][: WINDOW + 2]}
    write_graphs(trimmed, out / CPU_FILE, out / GPU_FILE)
    tokenizer.no_padding()
    tokenizer.save(str(out / "tokenizer.json"), pretty=False)
    config = {"id2label": dict(enumerate(LABELS))}
    (out / "config.json").write_text(json.dumps(config))
    # Fitted to the quantised file, since that is what they will be used with.
    thresholds = fit_thresholds(Model(find_model(str(out))), data)
    (out / "config.json").write_text(
        json.dumps({**config, "thresholds": thresholds}, indent=1) + "\n"
    )
