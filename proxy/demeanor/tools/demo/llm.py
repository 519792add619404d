"""A local SmolLM model on an OpenAI-compatible port, through llama.cpp."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import xllamacpp

from demeanor.tools.demo.models import LocalModel
from demeanor.tools.demo.weights import gguf_file


@contextmanager
def local_llm(model: LocalModel, slots: int = 1) -> Iterator[str]:
    """Serve the model and yield its base URL. `slots` is how many requests it answers at once."""
    params = xllamacpp.CommonParams()
    params.model.path = str(gguf_file(model))
    params.model_alias = {model.name}
    if model.name.startswith("SmolLM2"):  # its own template leaves out tools
        params.chat_template = Path(__file__).with_name("chat_template.jinja").read_text("utf-8")
    params.enable_reasoning = 0
    params.default_template_kwargs = {"enable_thinking": "false"}
    with socket.create_server(("127.0.0.1", 0)) as probe:
        params.hostnames, params.port = ["127.0.0.1"], probe.getsockname()[1]
    params.n_ctx, params.n_parallel = max(8192, 4096 * slots), slots
    params.verbosity, params.ui = 0, False
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = min(os.cpu_count() or 1, 8)
    server = xllamacpp.Server(params)
    try:
        yield f"http://127.0.0.1:{params.port}/v1"
    finally:
        del server
