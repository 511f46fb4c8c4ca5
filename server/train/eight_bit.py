"""Linear layers in 8-bit arithmetic, for the CPU.

Both models have a few tokens, and a few channels, whose values are a hundred times the rest. One
scale for a whole tensor rounds everything else to zero. So each token gets a scale of its own,
and first each block of channels is turned by a Hadamard matrix, which shares an outlier out among
its block. The server turns the weights to match (src/runtime/store/quantise.ts). Nothing is
calibrated, so the same graphs suit any adapter.

Weights are signed, which VNNI multiplies twice as fast. Without VNNI that instruction saturates at
16 bits, so the server tries `saturation` first, and has ONNX Runtime make them unsigned if need be.
"""

import math

import numpy as np
from numpy.typing import NDArray

from weightless import BYTE, Graph, Layer, Layout, Value

ZERO = np.uint8(128)
STEP = 1 / 127


def hadamard(size: int) -> NDArray[np.float64]:
    matrix = np.ones((1, 1))
    while len(matrix) < size:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return matrix / math.sqrt(size)


def block_for(inputs: int) -> int:
    """A larger block is more exact, and costs more."""
    return 64 if inputs < 1024 else 32


def product(rows: Value, weights: Value, scales: Value) -> Value:
    # ONNX Runtime cannot make weights unsigned if they share a zero point, so they are given none.
    return rows.op("MatMulIntegerToFloat", weights, STEP, scales, ZERO, domain="com.microsoft")


class EightBitGraph(Graph):
    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self.rounded: dict[Value, tuple[Value, Value]] = {}

    def round(self, values: Value, inputs: int) -> tuple[Value, Value]:
        """Each row in bytes, and the value that its largest byte stands for."""
        if values not in self.rounded:
            block = block_for(inputs)
            turned = (values.reshape(-1, block) @ hadamard(block)).reshape(-1, inputs)
            peaks = turned.op("Abs").op("ReduceMax", [1]) + 1e-20
            self.rounded[values] = (turned / peaks).op("QuantizeLinear", STEP, ZERO), peaks
        return self.rounded[values]

    def linear(self, values: Value, layers: list[Layer], inputs: int, outputs: int) -> Value:
        width = outputs * len(layers)
        entry = self.layout.place(
            {"layers": layers, "shape": [width, inputs], "block": block_for(inputs)},
            offset=width * inputs,
            scales=4 * width,
        )
        weights = self.stored(entry["offset"], [inputs, width], BYTE)
        scales = self.stored(entry["scales"], [width])
        rows, peaks = self.round(values, inputs)
        return product(rows, weights, scales) * peaks

    def saturation(self) -> None:
        """The largest bytes times the largest weights, over what that should come to."""
        rows = self.constant(np.full((4, 64), 255, np.uint8))
        weights = self.constant(np.full((64, 16), 127, np.int8))
        self.output("shares", product(rows, weights, self.input("scales", 16)) / (64.0 * 127))
