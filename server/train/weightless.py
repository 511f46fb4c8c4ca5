"""Builds ONNX graphs that hold no weights.

Each weight is a reference into `weights.bin`, which the server makes from the base model and the
adapter. `layout.json` tells it what goes where, and in which form.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NotRequired, TypedDict

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

# The largest mapping granularity among the platforms (Windows).
ALIGNMENT = 65536
OPSET = 20
FLOAT, BYTE, WHOLE = TensorProto.FLOAT, TensorProto.INT8, TensorProto.INT64


class Layer(TypedDict):
    """A linear layer of the base model, and the name of the low-rank update to merge into it."""

    name: str
    lora: NotRequired[str]


@dataclass
class Layout:
    """One `weights.bin`, which all of a model's graphs share."""

    entries: dict[str, dict[str, Any]] = field(default_factory=dict)
    end: int = 0

    def reserve(self, length: int) -> int:
        offset = math.ceil(self.end / ALIGNMENT) * ALIGNMENT
        self.end = offset + length
        return offset

    def place(self, entry: dict[str, Any], **lengths: int) -> dict[str, Any]:
        key = json.dumps(entry)
        if key not in self.entries:
            self.entries[key] = entry | {name: self.reserve(n) for name, n in lengths.items()}
        return self.entries[key]

    def write(self, folder: Path) -> None:
        lines = ",\n".join(f"\t{json.dumps(entry)}" for entry in self.entries.values())
        (folder / "layout.json").write_text(f"[\n{lines}\n]\n")


@dataclass(frozen=True, eq=False)
class Value:
    graph: "Graph"
    name: str

    def op(self, kind: str, *others: object, **attributes: object) -> "Value":
        return self.graph.node(kind, [self, *others], 1, attributes)[0]

    def __add__(self, other: object) -> "Value":
        return self.op("Add", other)

    def __sub__(self, other: object) -> "Value":
        return self.op("Sub", other)

    def __mul__(self, other: object) -> "Value":
        return self.op("Mul", other)

    def __truediv__(self, other: object) -> "Value":
        return self.op("Div", other)

    def __matmul__(self, other: object) -> "Value":
        return self.op("MatMul", other)

    def reshape(self, *shape: int) -> "Value":
        return self.op("Reshape", shape)

    def permute(self, *order: int) -> "Value":
        return self.op("Transpose", perm=order)

    def size(self, axis: int) -> "Value":
        return self.op("Shape", start=axis, end=axis + 1)

    def between(self, axis: int, start: object, end: object) -> "Value":
        return self.op("Slice", start, end, [axis])

    def split(self, count: int, axis: int) -> list["Value"]:
        return self.graph.node("Split", [self], count, {"axis": axis, "num_outputs": count})


def concat(values: Sequence[Value], axis: int) -> Value:
    return values[0].op("Concat", *values[1:], axis=axis)


class Graph:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.proto = helper.make_graph([], "graph", [], [])
        self.known: dict[object, Value] = {}

    def input(self, name: str, *shape: int | str, kind: int = FLOAT) -> Value:
        self.proto.input.append(helper.make_tensor_value_info(name, kind, shape))
        return Value(self, name)

    def output(self, name: str, value: Value) -> None:
        self.proto.node.append(helper.make_node("Identity", [value.name], [name]))
        self.proto.output.append(helper.make_tensor_value_info(name, FLOAT, None))

    def constant(self, content: object) -> Value:
        array = np.asarray(content)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        key = (array.dtype, array.shape, array.tobytes())
        if key not in self.known:
            self.known[key] = Value(self, f"c{len(self.known)}")
            self.proto.initializer.append(numpy_helper.from_array(array, self.known[key].name))
        return self.known[key]

    def node(
        self, kind: str, inputs: list[object], count: int, attributes: dict[str, Any]
    ) -> list[Value]:
        given = [one if isinstance(one, Value) else self.constant(one) for one in inputs]
        names = [f"v{len(self.proto.node)}.{i}" for i in range(count)]
        self.proto.node.append(
            helper.make_node(kind, [one.name for one in given], names, **attributes)
        )
        return [Value(self, name) for name in names]

    def stored(self, offset: int, shape: Sequence[int], kind: int = FLOAT) -> Value:
        if offset not in self.known:
            self.known[offset] = Value(self, f"w{offset}")
            tensor = self.proto.initializer.add(name=f"w{offset}", data_type=kind, dims=shape)
            tensor.data_location = TensorProto.EXTERNAL
            length = math.prod(shape) * (4 if kind == FLOAT else 1)
            for key, value in (("location", "weights.bin"), ("offset", offset), ("length", length)):
                tensor.external_data.add(key=key, value=str(value))
        return self.known[offset]

    def weight(self, name: str, *shape: int) -> Value:
        """A tensor as the adapter or the base model holds it, in 32 bits."""
        entry = self.layout.place({"name": name, "shape": shape}, offset=4 * math.prod(shape))
        return self.stored(entry["offset"], shape)

    def affine(self, values: Value, name: str, inputs: int, outputs: int) -> Value:
        """A layer that is small or seldom run, and so stays in 32 bits."""
        weight = self.weight(f"{name}.weight", outputs, inputs)
        return values.op("Gemm", weight, self.weight(f"{name}.bias", outputs), transB=1)

    def linear(self, values: Value, layers: list[Layer], inputs: int, outputs: int) -> Value:
        """Layers of one shape that read the same rows, as one product. No bias is added."""
        shape = [outputs * len(layers), inputs]
        entry = self.layout.place({"layers": layers, "shape": shape}, offset=4 * math.prod(shape))
        return values.op("Gemm", self.stored(entry["offset"], shape), transB=1)

    def write(self, file: Path) -> None:
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid("com.microsoft", 1)]
        model: onnx.ModelProto = helper.make_model(self.proto, opset_imports=opsets, ir_version=10)
        file.write_bytes(model.SerializeToString())
