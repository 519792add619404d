"""Download a SmolLM model and repack it for llama.cpp, once."""

import json
import os
import struct
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from rich.progress import track

from demeanor.errors import SetupError
from demeanor.tools.demo.models import LocalModel

FILES = ["*.json", "model*.safetensors", "*.jinja"]
# For each `model_type` in config.json: llama.cpp's architecture, and its name for the tokeniser.
_FAMILIES = {
    "llama": (gguf.MODEL_ARCH.LLAMA, "smollm"),
    "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}
# GGUF's names for the settings in config.json.
_INTEGER_SETTINGS = {
    "context_length": "max_position_embeddings",
    "embedding_length": "hidden_size",
    "block_count": "num_hidden_layers",
    "feed_forward_length": "intermediate_size",
    "attention.head_count": "num_attention_heads",
    "attention.head_count_kv": "num_key_value_heads",
}
_FLOAT_SETTINGS = {
    "rope.freq_base": "rope_theta",
    "attention.layer_norm_rms_epsilon": "rms_norm_eps",
}


def _bfloat16_tensors(path: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """Read a safetensors file's bfloat16 tensors as float32.

    numpy has no bfloat16, but a bfloat16 is the upper half of a float32.
    """
    with path.open("rb") as file:
        index = json.loads(file.read(struct.unpack("<Q", file.read(8))[0]))
        index.pop("__metadata__", None)
        origin = file.tell()
        for name, entry in track(index.items(), "Converting for llama.cpp", transient=True):
            first, last = entry["data_offsets"]
            file.seek(origin + first)
            wide = np.zeros(((last - first) // 2, 2), "<u2")
            wide[:, 1] = np.frombuffer(file.read(last - first), "<u2")
            yield name, wide.view("<f4").reshape(entry["shape"])


def _write_metadata(writer: Any, folder: Path, config: dict[str, Any]) -> None:
    for key, name in _INTEGER_SETTINGS.items():
        writer.add_uint32(f"{writer.arch}.{key}", config[name])
    for key, name in _FLOAT_SETTINGS.items():
        writer.add_float32(f"{writer.arch}.{key}", config[name])
    spec = json.loads((folder / "tokenizer.json").read_bytes())
    by_id = {index: piece for piece, index in spec["model"]["vocab"].items()}
    by_id |= {added["id"]: added["content"] for added in spec["added_tokens"]}
    kinds = [gguf.TokenType.NORMAL] * len(by_id)
    for added in spec["added_tokens"]:
        kinds[added["id"]] = gguf.TokenType["CONTROL" if added["special"] else "USER_DEFINED"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_FAMILIES[config["model_type"]][1])
    writer.add_token_list([by_id[index] for index in range(len(by_id))])
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)
    writer.add_add_bos_token(False)


def _convert(folder: Path, target: Path, quantised: str) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    architecture = _FAMILIES[config["model_type"]][0]
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])
    _write_metadata(writer, folder, config)
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    # Rotary embeddings pair row n of a head with row n + half; llama.cpp wants them adjacent.
    head = config["hidden_size"] // config["num_attention_heads"]
    adjacent = np.arange(head).reshape(2, -1).T.ravel()
    shards = sorted(folder.glob("model*.safetensors"))
    for name, tensor in chain.from_iterable(map(_bfloat16_tensors, shards)):
        if ".q_proj." in name or ".k_proj." in name:
            tensor = tensor[(np.arange(0, len(tensor), head)[:, None] + adjacent).ravel()]
        matrix = "Q8_0" if "embed_tokens" in name else quantised
        kind = gguf.GGMLQuantizationType[matrix if tensor.ndim == 2 else "F32"]
        known_as = f"{names.get_name(name.removesuffix('.weight'))}.weight"
        writer.add_tensor(known_as, gguf.quantize(tensor, kind), raw_dtype=kind)
    for write in (writer.write_header_to_file, writer.write_kv_data_to_file):
        write()
    writer.write_tensors_to_file()
    writer.close()


def gguf_file(model: LocalModel) -> Path:
    """Return the path of the model's GGUF file, downloading and converting it on first use."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "demeanor"
    repository = f"HuggingFaceTB/{model.name}"
    target = cache / f"{model.name}-{model.quantised}.gguf"
    if not target.exists():
        try:
            folder = snapshot_download(repository, allow_patterns=FILES, ignore_patterns="*/*")
        except Exception as error:  # the client raises its own, its HTTP library's and the system's
            raise SetupError(
                f"could not download {repository} ({type(error).__name__}); the first run needs "
                "to reach huggingface.co"
            ) from error
        cache.mkdir(parents=True, exist_ok=True)
        partial = target.with_suffix(f".{os.getpid()}.partial")
        try:
            _convert(Path(folder), partial, model.quantised)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    return target
