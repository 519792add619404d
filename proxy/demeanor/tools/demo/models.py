"""The local models that the demo and `scripts/eval` can run."""

from typing import NamedTuple

from demeanor.errors import SetupError, quoted


class LocalModel(NamedTuple):
    # Its name under HuggingFaceTB at huggingface.co.
    name: str
    # llama.cpp's format for the weights. Four bits run about 1.5 times as fast as eight.
    quantised: str
    # The size of the download, as shown to the user.
    download: str


MODELS = {
    "360M": LocalModel("SmolLM2-360M-Instruct", "Q8_0", "720 MB"),
    "1.7B": LocalModel("SmolLM2-1.7B-Instruct", "Q4_0", "3.4 GB"),
    "3B": LocalModel("SmolLM3-3B", "Q4_0", "6.2 GB"),
}


def local_model(size: str) -> LocalModel:
    if size.upper() not in MODELS:
        raise SetupError(f"there is no local model {quoted(size)}; use one of: {', '.join(MODELS)}")
    return MODELS[size.upper()]
