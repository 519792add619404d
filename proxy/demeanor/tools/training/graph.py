"""Write the trained network as ONNX, node by node.

Tracing and then pattern-matching fusions gives the same nodes only on a good day: a library
upgrade can silently leave attention unfused. Writing onnxruntime's fused operators directly
cannot.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[np.float32]]

HEADS = 12
EPSILON = 1e-12
FUSED = "com.microsoft"
# Seven bits: without VNNI, x86 multiplies u8 by s8 into a 16-bit sum that full range overflows.
MATRIX_RANGE = 63


def quantise(
    matrix: NDArray[np.float32], axis: int, limit: int
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scale = np.maximum(np.abs(matrix).max(axis=axis, keepdims=True), 1e-9) / limit
    return np.round(matrix / scale).astype(np.int8), scale.astype(np.float32)


class Int8Graph:
    """The encoder and its heads, multiplying in int8."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.tensors: list[TensorProto] = []

    def node(self, kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"{kind}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def constant(self, value: NDArray[Any]) -> str:
        self.tensors.append(numpy_helper.from_array(value, f"tensor_{len(self.tensors)}"))
        return self.tensors[-1].name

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

    def attention(self, x: str, lengths: str, names: list[str]) -> str:
        values, scale = self.matrix(*names)
        small, step, zero = (f"{x}_{part}" for part in ("u8", "step", "zero"))
        self.nodes.append(helper.make_node("DynamicQuantizeLinear", [x], [small, step, zero]))
        inputs = (small, values, self.bias(*names), step, scale, lengths, zero)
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

    def embed(self) -> str:
        prefix = "encoder.embeddings"
        values, scale = quantise(self.weights[f"{prefix}.word_embeddings.weight"], 1, 127)
        rows = self.node("Gather", self.constant(values), "input_ids")
        words = self.node(
            "Mul",
            self.node("Cast", rows, to=TensorProto.FLOAT),
            self.node("Gather", self.constant(scale), "input_ids"),
        )
        table = self.weights[f"{prefix}.position_embeddings.weight"]
        table = table + self.weights[f"{prefix}.token_type_embeddings.weight"][0]
        length = self.node("Shape", "input_ids", start=1)
        positions = self.node("Slice", self.constant(table), self.ints(0), length)
        return self.normalise(self.node("Add", words, positions), prefix)

    def layer(self, x: str, lengths: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        x = self.residual(self.attention(x, lengths, parts), x, f"{name}.attention.output")
        wide = self.node("Gelu", self.dense(x, f"{name}.intermediate.dense"), domain=FUSED)
        return self.residual(wide, x, f"{name}.output")

    def build(self) -> onnx.ModelProto:
        counts = self.node("ReduceSum", "attention_mask", self.ints(1), keepdims=0)
        lengths = self.node("Cast", counts, to=TensorProto.INT32)
        x = self.embed()
        for index in range(sum(name.endswith("query.weight") for name in self.weights)):
            x = self.layer(x, lengths, f"encoder.encoder.layer.{index}")

        mask = self.node("Cast", "attention_mask", to=TensorProto.FLOAT)
        share = self.node("Div", mask, self.node("ReduceSum", mask, self.ints(1)))
        pooled = self.node("MatMul", self.node("Unsqueeze", share, self.ints(1)), x)
        pooled = self.node("Squeeze", pooled, self.ints(1))
        self.head(pooled, "emotions", "logits")
        self.head(x, "entities", "entity_logits")
        self.head(pooled, "meaning", "embedding")
        self.head(x, "topics", "topic_logits")
        self.head(pooled, "address", "address_logits")

        describe = helper.make_tensor_value_info
        graph = helper.make_graph(
            self.nodes,
            "demeanor",
            [
                describe(name, TensorProto.INT64, ["batch", "tokens"])
                for name in ("input_ids", "attention_mask")
            ],
            [
                describe("logits", TensorProto.FLOAT, ["batch", "labels"]),
                describe("entity_logits", TensorProto.FLOAT, ["batch", "tokens", "tags"]),
                describe("embedding", TensorProto.FLOAT, ["batch", "width"]),
                describe("topic_logits", TensorProto.FLOAT, ["batch", "tokens", 1]),
                describe("address_logits", TensorProto.FLOAT, ["batch", 2]),
            ],
            self.tensors,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)


class FloatGraph(Int8Graph):
    """The same weights, widened once at load: CUDA has no kernels for the dynamic int8 nodes."""

    def widened(self, *names: str) -> str:
        values, scale = self.matrix(*names)
        return self.node("Mul", self.node("Cast", values, to=TensorProto.FLOAT), scale)

    def dense(self, x: str, name: str) -> str:
        return self.node("Add", self.node("MatMul", x, self.widened(name)), self.bias(name))

    def attention(self, x: str, lengths: str, names: list[str]) -> str:
        inputs = (x, self.widened(*names), self.bias(*names), lengths)
        return self.node("Attention", *inputs, domain=FUSED, num_heads=HEADS)


def write_graphs(weights: Weights, cpu_file: Path, gpu_file: Path) -> None:
    """The GPU file points at the matrices inside the CPU file, so they ship once."""
    shipped = Int8Graph(weights).build().SerializeToString()
    cpu_file.write_bytes(shipped)
    variant = FloatGraph(weights).build()
    for tensor in variant.graph.initializer:
        if tensor.data_type == TensorProto.INT8:
            offset, length = shipped.index(tensor.raw_data), len(tensor.raw_data)
            for key, value in (("location", cpu_file.name), ("offset", offset), ("length", length)):
                tensor.external_data.add(key=key, value=str(value))
            tensor.data_location = TensorProto.EXTERNAL
            tensor.ClearField("raw_data")
    gpu_file.write_bytes(variant.SerializeToString())
