"""Trains a model's linear classifiers, one for each language: logistic regression for each label.

Usage: npx tsx examples/MODEL.ts DATA_FOLDER | python classifier.py MODEL
"""

import json
import sys
from collections import Counter
from typing import NotRequired, TypedDict

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from linear import Bags, minimise, write_weights

BIAS = ""
FEWEST = 3
# Chosen by cross-validation within the training rows.
WEIGHT_DECAY = {"forward-references": 0.1, "proposer": 10.0, "sensationalism": 1.0}
# A feature is dropped if no weight of it is this large.
LEAST = 0.02
# How much more freely than a word the bias, a control and a rule's hit may move.
FREEDOM = 5.0


class Example(TypedDict):
    lang: str
    features: list[str]
    targets: dict[str, float]
    weight: float
    controls: NotRequired[list[str]]


def train(examples: list[Example], decay: float) -> dict[str, list[float]]:
    counts = Counter(feature for example in examples for feature in set(example["features"]))
    kept = [BIAS, *sorted(feature for feature, count in counts.items() if count >= FEWEST)]
    controls = [[f"control:{name}" for name in row.get("controls", [])] for row in examples]
    names = [*kept, *sorted({name for row in controls for name in row})]
    bags = Bags(
        [[BIAS, *row["features"], *own] for row, own in zip(examples, controls, strict=True)],
        {
            name: FREEDOM if name == BIAS or name.startswith(("control:", "rule:")) else 1.0
            for name in names
        },
    )
    targets = torch.tensor([list(row["targets"].values()) for row in examples], dtype=torch.float)
    importance = torch.tensor([[row["weight"]] for row in examples], dtype=torch.float)

    def loss(scores: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(scores, targets, importance, reduction="sum")

    weights = minimise(loss, bags, targets.shape[1], decay)
    return {
        name: [round(weight, 2) or 0 for weight in weights[name]]
        for name in kept
        if max(map(abs, weights[name])) >= LEAST
    }


if __name__ == "__main__":
    rows: list[Example] = [json.loads(line) for line in sys.stdin]
    write_weights(
        sys.argv[1],
        labels=list(rows[0]["targets"]),
        weights={
            lang: train([row for row in rows if row["lang"] == lang], WEIGHT_DECAY[sys.argv[1]])
            for lang in sorted({row["lang"] for row in rows})
        },
    )
