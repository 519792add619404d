"""Write the trained network as ONNX, node by node.

An exporter traces the network and then looks for patterns to fuse, and a library upgrade can
silently leave attention unfused and slow. So onnxruntime's fused operators are written directly.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from demeanor.affect.emotions import LABELS
from demeanor.classifier.model import CALM_ABOVE
from demeanor.classifier.windows import WINDOW

Weights = Mapping[str, NDArray[np.float32]]

HEADS = 12
EPSILON = 1e-12
FUSED = "com.microsoft"
# Seven bits: without VNNI, x86 multiplies u8 by s8 into a 16-bit sum that full range overflows.
MATRIX_RANGE = 63

WORDS, POSITIONS, TOKEN_TYPES = (
    f"encoder.embeddings.{table}_embeddings.weight" for table in ("word", "position", "token_type")
)
ATTENTION_PARTS = tuple(f"attention.self.{part}" for part in ("query", "key", "value"))
# The output that each of the network's linear heads gives.
LINEAR_HEADS = {
    "emotions": "logits",
    "entities": "entity_logits",
    "meaning": "embedding",
    "topics": "topic_logits",
    "address": "address_logits",
}
SHAPES = {
    "logits": ("batch", "labels"),
    "entity_logits": ("batch", "tokens", "tags"),
    "embedding": ("batch", "width"),
    "topic_logits": ("batch", "tokens", "topic"),
    "address_logits": ("batch", "addresses"),
    "flag_logits": ("batch", "flags"),
}
# The shortcut's head sits on this many layers. Its first column says how calm the text is, and
# the rest stand in for these outputs. The other outputs come back empty.
SHORTCUT_LAYERS = 1
GUESSED = {"logits": len(LABELS), "address_logits": 2}

FLOAT = TensorProto.FLOAT
_describe = helper.make_tensor_value_info


def quantise(
    matrix: NDArray[np.float32], axis: int, limit: int
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scale = np.maximum(np.abs(matrix).max(axis=axis, keepdims=True), 1e-9) / limit
    return np.round(matrix / scale).astype(np.int8), scale.astype(np.float32)


class Int8Graph:
    """The encoder and its heads, multiplying in int8."""

    def __init__(self, weights: Weights, prefix: str = "") -> None:
        """A branch of a graph takes a `prefix`, to keep its names apart from the trunk's."""
        self.weights, self.prefix = weights, prefix
        self.outputs = [*LINEAR_HEADS.values()]
        if "flags.scores.bias" in weights:
            self.outputs.append("flag_logits")
        self.nodes: list[onnx.NodeProto] = []
        self.tensors: list[TensorProto] = []

    def node(self, kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"{self.prefix}{kind}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def constant(self, value: NDArray[Any]) -> str:
        name = f"{self.prefix}tensor_{len(self.tensors)}"
        self.tensors.append(numpy_helper.from_array(value, name))
        return name

    def ints(self, *values: int) -> str:
        return self.constant(np.array(values, dtype=np.int64))

    def weight(self, name: str) -> str:
        return self.constant(self.weights[name])

    def matrix(self, *names: str) -> tuple[str, str]:
        joined = np.concatenate([self.weights[f"{name}.weight"] for name in names]).T
        values, scale = quantise(np.ascontiguousarray(joined), 0, MATRIX_RANGE)
        return self.constant(values), self.constant(scale[0])

    def bias(self, *names: str) -> str:
        return self.constant(np.concatenate([self.weights[f"{name}.bias"] for name in names]))

    def dense(self, x: str, name: str) -> str:
        inputs = (x, *self.matrix(name), "", self.bias(name))
        return self.node("DynamicQuantizeMatMul", *inputs, domain=FUSED)

    def attention(self, x: str, names: list[str]) -> str:
        values, scale = self.matrix(*names)
        small, step, zero = (f"{self.prefix}{x}_{part}" for part in ("u8", "step", "zero"))
        self.nodes.append(helper.make_node("DynamicQuantizeLinear", [x], [small, step, zero]))
        inputs = (small, values, self.bias(*names), step, scale, "lengths", zero)
        return self.node("QAttention", *inputs, domain=FUSED, num_heads=HEADS)

    def normalise(self, x: str, name: str) -> str:
        scale, shift = (self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self.node("LayerNormalization", x, scale, shift, epsilon=EPSILON)

    def residual(self, x: str, skip: str, name: str) -> str:
        # Sum and not Add, which onnxruntime would fuse into its far slower SkipLayerNormalization.
        return self.normalise(self.node("Sum", self.dense(x, f"{name}.dense"), skip), name)

    def head(self, x: str, name: str, output: str) -> str:
        product = self.node("MatMul", x, self.constant(self.weights[f"{name}.weight"].T))
        return self.node("Add", product, self.bias(name), output=output)

    def mean(self, x: str) -> str:
        """The mean over the tokens, leaving out padding."""
        return self.node("Squeeze", self.node("MatMul", "shares", x), self.ints(1))

    def spotter(self, x: str, name: str, output: str) -> str:
        features = self.node("Mul", self.node("Relu", self.dense(x, f"{name}.features")), "present")
        peaks = self.node("ReduceMax", features, axes=[1], keepdims=0)
        both = self.node("Concat", self.mean(features), peaks, axis=1)
        return self.head(both, f"{name}.scores", output)

    def masks(self) -> None:
        """The attention mask, in the three forms that other nodes take."""
        counts = self.node("ReduceSum", "attention_mask", self.ints(1), keepdims=0)
        self.node("Cast", counts, to=TensorProto.INT32, output="lengths")
        mask = self.node("Cast", "attention_mask", to=FLOAT)
        self.node("Unsqueeze", mask, self.ints(2), output="present")
        share = self.node("Div", mask, self.node("ReduceSum", mask, self.ints(1)))
        self.node("Unsqueeze", share, self.ints(1), output="shares")

    def embed(self) -> str:
        values, scale = quantise(self.weights[WORDS], 1, 127)
        rows = self.node("Gather", self.constant(values), "input_ids")
        words = self.node(
            "Mul",
            self.node("Cast", rows, to=FLOAT),
            self.node("Gather", self.constant(scale), "input_ids"),
        )
        table = self.weights[POSITIONS][: WINDOW + 2] + self.weights[TOKEN_TYPES][0]
        length = self.node("Shape", "input_ids", start=1)
        positions = self.node("Slice", self.constant(table), self.ints(0), length)
        return self.normalise(self.node("Add", words, positions), "encoder.embeddings")

    def layers(self, x: str, which: slice) -> str:
        for index in range(sum(name.endswith("query.weight") for name in self.weights))[which]:
            name = f"encoder.encoder.layer.{index}"
            attended = self.attention(x, [f"{name}.{part}" for part in ATTENTION_PARTS])
            x = self.residual(attended, x, f"{name}.attention.output")
            wide = self.node("Gelu", self.dense(x, f"{name}.intermediate.dense"), domain=FUSED)
            x = self.residual(wide, x, f"{name}.output")
        return x

    def heads(self, x: str) -> None:
        pooled = self.mean(x)
        for name, output in LINEAR_HEADS.items():
            self.head(x if "tokens" in SHAPES[output] else pooled, name, self.prefix + output)
        if "flag_logits" in self.outputs:
            self.spotter(x, "flags", self.prefix + "flag_logits")

    def finished(self, inputs: Sequence[onnx.ValueInfoProto] = ()) -> onnx.GraphProto:
        outputs = [_describe(self.prefix + name, FLOAT, SHAPES[name]) for name in self.outputs]
        return helper.make_graph(self.nodes, f"{self.prefix}reader", inputs, outputs, self.tensors)

    def shortcut(self, x: str) -> None:
        """Answer from the low layers if the text is calm enough, and else run the rest."""
        early, late = Int8Graph(self.weights, "early_"), Int8Graph(self.weights, "late_")
        late.heads(late.layers(x, slice(SHORTCUT_LAYERS, None)))

        guesses, start = self.spotter(x, "shortcut", "guesses"), 1
        for name in self.outputs:
            if count := GUESSED.get(name):
                columns = early.ints(start), early.ints(start + count), early.ints(1)
                early.node("Slice", guesses, *columns, output=f"early_{name}")
                start += count
            else:
                empty = np.zeros((1, 0, 0)[: len(SHAPES[name])], np.float32)
                early.node("Identity", early.constant(empty), output=f"early_{name}")

        calm = self.node("Gather", guesses, self.ints(0), axis=1)
        sure = self.node("Greater", self.node("ReduceMin", calm, keepdims=0), CALM_ABOVE)
        # An input with a default: a caller that does not pass it never takes the shortcut.
        self.tensors.append(numpy_helper.from_array(np.array(np.inf, np.float32), CALM_ABOVE))
        # The trunk holds every tensor: onnxruntime keeps spare copies of those inside a branch.
        self.tensors += early.tensors + late.tensors
        early.tensors = late.tensors = []
        branches: dict[str, Any] = {"then_branch": early.finished(), "else_branch": late.finished()}
        self.nodes.append(helper.make_node("If", [sure], self.outputs, **branches))

    def build(self) -> onnx.ModelProto:
        inputs = [
            _describe(name, TensorProto.INT64, ("batch", "tokens"))
            for name in ("input_ids", "attention_mask")
        ]
        self.masks()
        if "shortcut.scores.bias" in self.weights:
            self.shortcut(self.layers(self.embed(), slice(SHORTCUT_LAYERS)))
            inputs.append(_describe(CALM_ABOVE, FLOAT, ()))
        else:
            self.heads(self.layers(self.embed(), slice(None)))
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(self.finished(inputs), opset_imports=opsets, ir_version=8)


class FloatGraph(Int8Graph):
    """The same weights, widened once at load: CUDA has no kernels for the dynamic int8 nodes."""

    def widened(self, *names: str) -> str:
        values, scale = self.matrix(*names)
        return self.node("Mul", self.node("Cast", values, to=FLOAT), scale)

    def dense(self, x: str, name: str) -> str:
        return self.node("Add", self.node("MatMul", x, self.widened(name)), self.bias(name))

    def attention(self, x: str, names: list[str]) -> str:
        inputs = (x, self.widened(*names), self.bias(*names), "lengths")
        return self.node("Attention", *inputs, domain=FUSED, num_heads=HEADS)


def write_graphs(weights: Weights, cpu_file: Path, gpu_file: Path) -> None:
    """The GPU file points at the matrices inside the CPU file, so they ship once."""
    shipped = Int8Graph(weights).build().SerializeToString()
    cpu_file.write_bytes(shipped)
    # No shortcut on a GPU: a branch makes it stop and wait for the host.
    variant = FloatGraph(
        {k: v for k, v in weights.items() if not k.startswith("shortcut.")}
    ).build()
    for tensor in variant.graph.initializer:
        if tensor.data_type == TensorProto.INT8:
            offset, length = shipped.index(tensor.raw_data), len(tensor.raw_data)
            for key, value in (("location", cpu_file.name), ("offset", offset), ("length", length)):
                tensor.external_data.add(key=key, value=str(value))
            tensor.data_location = TensorProto.EXTERNAL
            tensor.ClearField("raw_data")
    gpu_file.write_bytes(variant.SerializeToString())
