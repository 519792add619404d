"""Open an ONNX graph on the best device that really works."""

import logging
from importlib import metadata

import onnxruntime

from demeanor.classifier.folder import ModelFolder
from demeanor.errors import SetupError

log = logging.getLogger(__name__)

CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
_SWAP = (
    "pip uninstall -y onnxruntime onnxruntime-gpu"
    " && pip install 'onnxruntime-gpu[cuda,cudnn]>=1.28,<1.33'"
)


def _installed(distribution: str) -> bool:
    return any(metadata.distributions(name=distribution))


def check_device(device: str) -> None:
    if _installed("onnxruntime") and _installed("onnxruntime-gpu"):
        log.warning("onnxruntime and onnxruntime-gpu overwrite each other's files. Run: %s", _SWAP)
    if device == "cuda" and CUDA not in onnxruntime.get_available_providers():
        raise SetupError(f"classifier.device: this onnxruntime has no CUDA. Run: {_SWAP}")


def open_session(folder: ModelFolder, device: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # A message is too little work to split; requests run side by side instead.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    if device != "cpu" and CUDA in onnxruntime.get_available_providers():
        if hasattr(onnxruntime, "preload_dlls"):  # finds CUDA and cuDNN where pip puts them
            onnxruntime.preload_dlls()
        session = onnxruntime.InferenceSession(str(folder.gpu_graph), options, [CUDA, CPU])
        if CUDA in session.get_providers():
            return session
        fault = "CUDA did not start; check the driver and the CUDA and cuDNN libraries"
        if device == "cuda":
            raise SetupError(f"classifier.device: {fault}")
        log.warning("%s. The classifier runs on the CPU.", fault)
    return onnxruntime.InferenceSession(str(folder.cpu_graph), options, [CPU])
