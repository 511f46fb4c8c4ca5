"""Writes ONNX graphs that hold no weights.

Each weight is left as a reference into `weights.bin`, which the server builds from the base
model and the adapter. `layout.json` tells it which tensor goes where.
"""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path

import onnx

# The largest mapping granularity among the platforms (Windows).
ALIGNMENT = 65536


@dataclass
class WeightlessWriter:
    folder: Path
    # The prefixes of the graph's weights, and what each becomes in the file that holds them.
    sources: dict[str, str]
    tensors: list[dict[str, object]] = field(default_factory=list)
    end: int = 0

    def write(self, name: str, model: onnx.ModelProto) -> None:
        graph = model.graph
        used = {value for node in graph.node for value in node.input}
        for tensor in list(graph.initializer):
            if tensor.name not in used:
                graph.initializer.remove(tensor)
            elif prefix := next(filter(tensor.name.startswith, self.sources), None):
                self.move_out(tensor, self.sources[prefix] + tensor.name.removeprefix(prefix))
        # The exporter's notes hold stack traces, with the exporting machine's paths.
        for part in (model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
            del part.metadata_props[:]
        del graph.value_info[:]
        (self.folder / f"{name}.onnx").write_bytes(model.SerializeToString())
        lines = ",\n".join(f"\t{json.dumps(tensor)}" for tensor in self.tensors)
        (self.folder / "layout.json").write_text(f"[\n{lines}\n]\n")

    def move_out(self, tensor: onnx.TensorProto, name: str) -> None:
        offset, length = self.end, 4 * math.prod(tensor.dims)
        self.end += math.ceil(length / ALIGNMENT) * ALIGNMENT
        self.tensors.append({"name": name, "shape": list(tensor.dims), "offset": offset})
        tensor.ClearField("raw_data")
        tensor.data_location = onnx.TensorProto.EXTERNAL
        for key, value in (("location", "weights.bin"), ("offset", offset), ("length", length)):
            tensor.external_data.add(key=key, value=str(value))
