"""Recover float weights from an int8 graph that `graph.py` wrote, to go on training from it."""

from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray

from demeanor.errors import SetupError
from demeanor.tools.training.graph import (
    ATTENTION_PARTS,
    LINEAR_HEADS,
    POSITIONS,
    TOKEN_TYPES,
    WORDS,
    Weights,
)

_DENSE = ("attention.output.dense", "intermediate.dense", "output.dense")
_NORMS = ("attention.output.LayerNorm", "output.LayerNorm")


def read_weights(file: Path) -> Weights:
    """The graph's tensors have no names, so each is known by the node that uses it."""
    graph = onnx.load(file).graph
    tensors = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    makers = {node.output[0]: node for node in graph.node}

    def constants(node: onnx.NodeProto) -> list[NDArray[np.float32]]:
        return [tensors[name].astype(np.float32) for name in node.input if name in tensors]

    def each(kind: str) -> list[list[NDArray[np.float32]]]:
        return [constants(node) for node in graph.node if node.op_type == kind]

    if not each("QAttention") or each("If") or not set(LINEAR_HEADS.values()) <= set(makers):
        raise SetupError(f"{file}: not a model of this recipe from before its flags were added")

    [words], [word_scales] = each("Gather")
    positions = each("Slice")[0][0]  # the token type's row is already added in
    weights = {WORDS: words * word_scales, POSITIONS: positions, TOKEN_TYPES: positions[:1] * 0}

    def keep(name: str, weight: NDArray[np.float32], bias: NDArray[np.float32]) -> None:
        weights[f"{name}.weight"], weights[f"{name}.bias"] = weight, bias

    denses, norms = iter(each("DynamicQuantizeMatMul")), iter(each("LayerNormalization"))
    keep("encoder.embeddings.LayerNorm", *next(norms))
    for index, (values, biases, scales) in enumerate(each("QAttention")):
        layer = f"encoder.encoder.layer.{index}"
        thirds = np.split((values * scales).T, 3), np.split(biases, 3)
        for part, weight, bias in zip(ATTENTION_PARTS, *thirds, strict=True):
            keep(f"{layer}.{part}", weight, bias)
        for part in _DENSE:
            values, scales, bias = next(denses)
            keep(f"{layer}.{part}", (values * scales).T, bias)
        for part in _NORMS:
            keep(f"{layer}.{part}", *next(norms))
    for name, output in LINEAR_HEADS.items():
        addition = makers[output]
        keep(name, constants(makers[addition.input[0]])[0].T, constants(addition)[0])
    return weights
