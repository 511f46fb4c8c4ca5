"""Writes a trained Chinese generator into a model folder, as two graphs that hold their weights.

Usage: python package_zh.py CHECKPOINT FOLDER. The checkpoint lies in its work folder.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from export import ANY, traced
from pointer import COLUMNS, Memory, Pointer, Progress


class Reader(nn.Module):
    def __init__(self, model: Pointer) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: Tensor) -> tuple[Tensor, ...]:
        _, states, keys = self.model.remember(tokens)
        return states, keys, self.model.salience(states[0]).sigmoid()


class Stepper(nn.Module):
    """One move for many drafts of one article, which stand where training has its steps."""

    def __init__(self, model: Pointer) -> None:
        super().__init__()
        self.model = model

    def forward(self, memory: Memory, progress: Progress, hidden: Tensor) -> tuple[Tensor, Tensor]:
        inputs = self.model.inputs_of(memory, progress)
        after = self.model.cell(inputs[0], hidden)
        return self.model.predict(memory, progress, inputs + after)[0], after


def save_small(graph: onnx.ModelProto, file: Path) -> None:
    """With 16-bit weights, which are widened as it loads, and without the exporter's notes."""
    for weight in graph.graph.initializer:
        values, name = numpy_helper.to_array(weight), weight.name
        if values.dtype == np.float32 and values.size > 1000:
            weight.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            widen = helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
            graph.graph.node.insert(0, widen)
    parts = graph.graph
    for part in (parts, *parts.node, *parts.input, *parts.output, *parts.initializer):
        del part.metadata_props[:]
    del parts.value_info[:]
    onnx.save(graph, file)


def package(checkpoint: Path, folder: Path) -> None:
    vocabulary = checkpoint.with_name("vocabulary.json")
    known = json.loads(vocabulary.read_text(encoding="utf-8"))
    model = Pointer(len(known["pieces"]), len(known["glue"]))
    model.load_state_dict(torch.load(checkpoint)["weights"])
    model.eval().requires_grad_(False)
    length, drafts = 9, 7
    tokens = torch.ones(1, length, COLUMNS, dtype=torch.long)
    reader = traced(
        Reader(model), (tokens,), ({1: ANY},), ["tokens"], ["states", "keys", "salience"]
    )
    save_small(reader, folder / "encoder.onnx")

    move, last, characters = (torch.zeros(1, drafts, dtype=torch.long) for _ in range(3))
    written, focus = (torch.zeros(1, drafts, length) for _ in range(2))
    controls = torch.zeros(1, drafts, 3, dtype=torch.long)
    progress = Progress(move, last, characters, written, focus, controls)
    rows, cells = {1: ANY}, {1: ANY, 2: ANY}
    stepper = traced(
        Stepper(model),
        (model.remember(tokens), progress, torch.zeros(drafts, model.width)),
        (Memory(rows, rows, rows), Progress(rows, rows, rows, cells, cells, rows), {0: ANY}),
        [*Memory._fields, *Progress._fields, "hidden"],
        ["chances", "after"],
    )
    save_small(stepper, folder / "decoder.onnx")
    shutil.copy(vocabulary, folder)


if __name__ == "__main__":
    package(Path(sys.argv[1]), Path(sys.argv[2]))
