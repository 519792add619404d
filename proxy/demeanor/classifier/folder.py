"""Find a model's files, and check its labels, before anything heavy is loaded."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from demeanor import resources
from demeanor.affect.emotions import LABELS
from demeanor.affect.flags import FLAGS
from demeanor.config import BUNDLED
from demeanor.errors import SetupError

CPU_FILE, GPU_FILE = "model.onnx", "model.gpu.onnx"
# Most suitable first. The other names are those usual on the Hugging Face Hub.
_CPU_NAMES = ("model_quantized.onnx", "model_int8.onnx", CPU_FILE)
_GPU_NAMES = (GPU_FILE, CPU_FILE, *_CPU_NAMES)
_PLACES = ("", "onnx/")


@dataclass(frozen=True, slots=True)
class ModelFolder:
    cpu_graph: Path
    gpu_graph: Path
    tokenizer: Path
    # The label of each output column.
    labels: Sequence[str]
    thresholds: Mapping[str, float]
    flag_thresholds: Mapping[str, float]
    # How calm a text must be, as a logit, to take the shortcut.
    calm_above: float


def checked_labels(id2label: Any, source: object) -> list[str]:
    by_id = {str(k): str(v) for k, v in id2label.items()} if isinstance(id2label, dict) else {}
    labels = [by_id.get(str(index), "").strip().lower() for index in range(len(by_id))]
    if sorted(labels) != sorted(LABELS):
        missing = ", ".join(label for label in LABELS if label not in labels) or "none"
        unknown = ", ".join([label for label in labels if label not in LABELS][:6]) or "none"
        raise SetupError(
            f"{source}: `id2label` in config.json must name each of the 28 GoEmotions labels once. "
            f"It has {len(labels)} labels; missing: {missing}; unknown: {unknown}"
        )
    return labels


def _download(repository: str) -> Path:
    from huggingface_hub import snapshot_download

    names = (*_GPU_NAMES, "config.json", "tokenizer.json")
    patterns = [f"{place}{name}*" for place in _PLACES for name in names]
    try:
        return Path(snapshot_download(repository, allow_patterns=patterns))
    except Exception as error:  # the client raises its own, its HTTP library's and the system's
        raise SetupError(
            f"classifier.model: '{repository}' is no folder, and could not be fetched from the "
            f"Hugging Face Hub ({type(error).__name__}); check the name and the network"
        ) from error


def find_model(name: str) -> ModelFolder:
    folder = resources.MODEL if name == BUNDLED else Path(name).expanduser()
    if not folder.is_dir():
        if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name):
            raise SetupError(
                f"classifier.model: {folder} is not a folder; use `bundled`, a folder, or a "
                "Hugging Face id such as owner/model"
            )
        folder = _download(name)

    def first(*names: str) -> Path:
        for path in (folder / f"{place}{file}" for file in names for place in _PLACES):
            if path.is_file():
                return path
        raise SetupError(
            f"classifier.model: {name} has no {names[-1]}; make a folder that does with "
            f"`demeanor model export {name}`"
        )

    try:
        config = json.loads(first("config.json").read_bytes())
        labels = checked_labels(config.get("id2label"), f"classifier.model: {name}")
        given = config.get("thresholds", {})
        thresholds = {label: float(given.get(label, 0.5)) for label in LABELS}
        given = config.get("flag_thresholds", {})
        flag_thresholds = {flag: float(given.get(flag, 0.5)) for flag in FLAGS}
        calm_above = float(config.get("calm_above", math.inf))
    except (ValueError, AttributeError, TypeError) as error:
        raise SetupError(f"{first('config.json')}: not a model's config ({error})") from None
    graphs = first(*_CPU_NAMES), first(*_GPU_NAMES)
    return ModelFolder(
        *graphs, first("tokenizer.json"), labels, thresholds, flag_thresholds, calm_above
    )
