"""Exports the weightless graphs into models/. Usage: python export.py"""

from itertools import pairwise
from typing import Any

import onnx
import torch
from torch import nn
from torch.export import Dim
from transformers import DebertaV2ForSequenceClassification, T5ForConditionalGeneration

from deberta_graph import Encoder
from heads import JudgeGraph, Reading
from recipes import MODELS, base_of
from t5_adapter import CONTROLS, Steering
from t5_graphs import DecoderGraph, EncoderGraph
from weightless import WeightlessWriter

ANY = Dim.DYNAMIC
OPSET = 20


def traced(
    graph: nn.Module,
    examples: tuple[Any, ...],
    shapes: tuple[Any, ...],
    inputs: list[str],
    outputs: list[str],
) -> onnx.ModelProto:
    # The optimiser would fold weights into new constants, which no base model holds.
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


def export_judge(name: str) -> None:
    model = DebertaV2ForSequenceClassification.from_pretrained(base_of(name), dtype=torch.float32)
    encoder = Encoder(model)
    parts = [f"{layer}.{part}" for layer in encoder.layers for part in ("keys", "values")]
    past = [torch.zeros(encoder.heads, 5, encoder.width) for _ in parts]
    tokens = torch.zeros(9, model.config.hidden_size)
    graph = traced(
        JudgeGraph(encoder),
        (tokens, torch.ones(1), torch.arange(14), torch.ones(9, 14), torch.ones(3, 14), past),
        ({0: ANY}, None, {0: ANY}, {0: ANY, 1: ANY}, {0: ANY, 1: ANY}, [{1: ANY}] * len(past)),
        ["embeddings", "strength", "places", "mask", "sentences", *(f"past.{p}" for p in parts)],
        ["entailment", *Reading._fields[1:], *(f"present.{part}" for part in parts)],
    )
    sources = {"encoder.model.": "", "encoder.adapter.": "adapter.", "heads.": "heads."}
    WeightlessWriter(MODELS / name, sources).write("classifier", graph)


def export_generator(name: str) -> None:
    model = T5ForConditionalGeneration.from_pretrained(base_of(name), dtype=torch.float32)
    config = model.config
    writer = WeightlessWriter(MODELS / name, {"model.": "", "steering.": "steering."})

    def per_layer(prefix: str) -> list[str]:
        layers = range(config.num_decoder_layers)
        return [f"{prefix}.{layer}.{part}" for layer in layers for part in ("keys", "values")]

    encoder, prompt = EncoderGraph(model), torch.zeros(9, config.d_model)
    graph = traced(encoder, (prompt,), ({0: ANY},), ["embeddings"], per_layer("cross"))
    writer.write("encoder", graph)

    cross = [tensor.contiguous() for tensor in encoder(prompt)]
    past = [torch.zeros(3, config.num_heads, 5, config.d_kv) for _ in cross]
    tokens, controls, focus = (torch.zeros(4, n) for n in (config.d_model, CONTROLS, len(prompt)))
    graph = traced(
        DecoderGraph(model, Steering(model)),
        (tokens, torch.tensor([0, 1, 1, 2]), controls, focus, cross, past),
        (
            {0: ANY},
            {0: ANY},
            {0: ANY},
            {0: ANY, 1: ANY},
            [{2: ANY}, {1: ANY}] * config.num_decoder_layers,
            [{0: ANY, 2: ANY}] * len(past),
        ),
        ["embeddings", "parents", "controls", "focus", *per_layer("cross"), *per_layer("past")],
        ["log_probabilities", *per_layer("present")],
    )
    writer.write("decoder", graph)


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


if __name__ == "__main__":
    with torch.no_grad():
        export_judge("faithfulness")
        export_generator("generator-en")
    export_probe()
