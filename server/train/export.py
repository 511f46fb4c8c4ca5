"""Writes the weightless graphs into models/. Usage: python export.py"""

import json
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import onnx
import torch
from torch import nn
from torch.export import Dim
from transformers import AutoConfig, PreTrainedConfig

from eight_bit import EightBitGraph
from export_generator import Generator
from export_judge import Judge
from recipes import MODELS, base_of
from weightless import OPSET, Graph, Layout

ANY = Dim.DYNAMIC


def traced(
    graph: nn.Module,
    examples: tuple[Any, ...],
    shapes: tuple[Any, ...],
    inputs: list[str],
    outputs: list[str],
) -> onnx.ModelProto:
    """For a model that is small enough to keep its weights in its graph."""
    return torch.onnx.export(
        graph.eval(),
        examples,
        dynamic_shapes=shapes,
        input_names=inputs,
        output_names=outputs,
        opset_version=OPSET,
        optimize=False,
        verbose=False,
    ).model_proto


def export(name: str, author: Callable[[Graph, PreTrainedConfig], object]) -> None:
    """Each graph that the recipe names is a method of the author. It is written in both forms."""
    config = AutoConfig.from_pretrained(base_of(name))
    recipe = json.loads((MODELS / name / "recipe.json").read_text())
    for folder, form in ((MODELS / name, EightBitGraph), (MODELS / name / "fp32", Graph)):
        folder.mkdir(exist_ok=True)
        layout = Layout()
        for part in recipe["graphs"]:
            graph = form(layout)
            getattr(author(graph, config), part)()
            graph.write(folder / f"{part}.onnx")
        layout.write(folder)


def export_probe() -> None:
    """A run of matrix products, on which the server tries each GPU provider."""
    names = ["matrix", *(f"power_{n}" for n in range(2, 17)), "product"]
    nodes = [
        onnx.helper.make_node("Gemm", [a, "matrix", "matrix"], [b]) for a, b in pairwise(names)
    ]
    matrix, product = (
        onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [512, 512])
        for name in ("matrix", "product")
    )
    model = onnx.helper.make_model(
        onnx.helper.make_graph(nodes, "probe", [matrix], [product]),
        opset_imports=[onnx.helper.make_opsetid("", OPSET)],
        ir_version=10,
    )
    (MODELS / "probe.onnx").write_bytes(model.SerializeToString())


def export_saturation() -> None:
    graph = EightBitGraph(Layout())
    graph.saturation()
    graph.write(MODELS / "saturation.onnx")


if __name__ == "__main__":
    export("faithfulness", Judge)
    export("generator-en", Generator)
    export("proofreader-en", Judge)
    export_probe()
    export_saturation()
