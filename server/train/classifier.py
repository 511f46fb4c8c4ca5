"""Trains a model's linear classifiers, one for each language: logistic regression for each label.

Usage: npx tsx examples/MODEL.ts DATA_FOLDER | python classifier.py MODEL
"""

import json
import sys
from collections import Counter
from typing import NamedTuple, NotRequired, TypedDict

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from linear import Bags, minimise, write_weights

BIAS = ""
# How much more freely than a word the bias, a control and a rule's hit may move.
FREEDOM = 5.0


class Settings(NamedTuple):
    decay: float
    # A feature must occur this often, and one of its weights must be this large.
    fewest: int
    least: float


SETTINGS = {
    "forward-references": Settings(decay=0.1, fewest=3, least=0.3),
    "proposer": Settings(decay=15, fewest=15, least=0.02),
    "rater-en": Settings(decay=200, fewest=10, least=0.01),
    "sensationalism": Settings(decay=2, fewest=4, least=0.06),
}


class Example(TypedDict):
    lang: str
    features: list[str]
    targets: dict[str, float]
    weight: float
    controls: NotRequired[list[str]]


def fit(examples: list[Example], features: list[str], decay: float) -> dict[str, list[float]]:
    kept = [BIAS, *features]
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
    return {name: [round(weight, 2) or 0 for weight in weights[name]] for name in kept}


def train(examples: list[Example], settings: Settings) -> dict[str, list[float]]:
    """Fits twice: the second time without the features that hardly mattered."""
    counts = Counter(feature for example in examples for feature in set(example["features"]))
    common = sorted(feature for feature, count in counts.items() if count >= settings.fewest)
    first = fit(examples, common, settings.decay)
    useful = [feature for feature in common if max(map(abs, first[feature])) >= settings.least]
    return fit(examples, useful, settings.decay)


if __name__ == "__main__":
    rows: list[Example] = [json.loads(line) for line in sys.stdin]
    write_weights(
        sys.argv[1],
        labels=list(rows[0]["targets"]),
        weights={
            lang: train([row for row in rows if row["lang"] == lang], SETTINGS[sys.argv[1]])
            for lang in sorted({row["lang"] for row in rows})
        },
    )
