"""Write a trained network as the folder that `classifier.model` takes."""

import json
from pathlib import Path
from typing import Any

from demeanor.affect.emotions import LABELS
from demeanor.classifier.folder import CPU_FILE, GPU_FILE, find_model
from demeanor.classifier.model import Model
from demeanor.tools.training import calibration
from demeanor.tools.training.graph import Weights, write_graphs


def _write_config(out: Path, **fitted: Any) -> None:
    config = {"id2label": dict(enumerate(LABELS)), **fitted}
    (out / "config.json").write_text(json.dumps(config, indent=1) + "\n")


def write_model(weights: Weights, tokenizer: str, out: Path) -> None:
    """`tokenizer` is the text of a tokenizer.json. The folder serves, with default thresholds."""
    out.mkdir(parents=True, exist_ok=True)
    write_graphs(weights, out / CPU_FILE, out / GPU_FILE)
    (out / "tokenizer.json").write_text(tokenizer, encoding="utf-8")
    _write_config(out)


def calibrate(out: Path, data: Path, own: Path) -> None:
    """Fit the thresholds to the quantised file, since that is what they will be used with."""
    model = Model(find_model(str(out)))
    fitted = {
        "thresholds": calibration.emotion_thresholds(model, data),
        "flag_thresholds": calibration.flag_thresholds(model, data, own),
    }
    _write_config(out, **fitted)
    calm_above = calibration.calm_threshold(find_model(str(out)), data, own)
    _write_config(out, **fitted, calm_above=calm_above)
