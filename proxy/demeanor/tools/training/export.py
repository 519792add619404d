"""Export someone else's 28-label checkpoint through optimum, and check the result against it."""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from demeanor.classifier.folder import CPU_FILE, GPU_FILE, checked_labels, find_model
from demeanor.classifier.model import Model
from demeanor.errors import SetupError

PROBES = (
    "Thank you, that was exactly what I needed!",
    "You are useless and I am sick of this.",
    "I need a ticket for Monday.",
    "What time does it open?",
    "I'm scared that something has happened to her.",
    "Мне очень грустно без него.",
    "Простите, я был неправ.",
    "¡Qué sorpresa tan bonita!",
    "这太让人失望了。",
)
# How far any one score may be from the original's.
FLOAT_TOLERANCE, INT8_TOLERANCE = 0.005, 0.2


def _differences(source: str, labels: list[str], folder: Path) -> tuple[float, float]:
    tokenizer = AutoTokenizer.from_pretrained(source)
    original = AutoModelForSequenceClassification.from_pretrained(source).eval()
    with torch.inference_mode():
        logits = [original(**tokenizer(text, return_tensors="pt")).logits[0] for text in PROBES]
    expected = torch.stack(logits).float().sigmoid().numpy()

    def largest(graph: Path) -> float:
        model = Model(replace(find_model(str(folder)), cpu_graph=graph))
        found = [[model.read(text).emotions[label] for label in labels] for text in PROBES]
        return float(np.abs(expected - found).max())

    return largest(folder / GPU_FILE), largest(folder / CPU_FILE)


def export(source: str, out: Path) -> tuple[float, float]:
    """Returns the largest change in a score, for the float file and for the int8 one."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise SetupError(f"{out} is in use; choose a new or empty folder with --out")
    try:
        labels = checked_labels(AutoConfig.from_pretrained(source).id2label, source)
        AutoTokenizer.from_pretrained(source)
    except (OSError, ValueError, TypeError) as error:
        raise SetupError(
            f"{source}: not a checkpoint that transformers can load: {error}"
        ) from None

    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        main_export(source, folder, task="text-classification")
        (folder / CPU_FILE).rename(folder / GPU_FILE)
        quantize_dynamic(
            folder / GPU_FILE,
            folder / CPU_FILE,
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        exact, small = _differences(source, labels, folder)
        if exact > FLOAT_TOLERANCE or small > INT8_TOLERANCE:
            raise SetupError(
                f"{source}: the export does not match the original (scores differ by {exact:.3f} "
                f"in float and {small:.3f} in int8), so nothing was written. A float export made "
                "with optimum-cli can be served as it is."
            )
        shutil.copytree(folder, out, dirs_exist_ok=True)
        out.chmod(0o755)  # a temporary folder is private
    return exact, small
