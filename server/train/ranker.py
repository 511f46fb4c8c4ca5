"""Trains a model's linear rankers: logistic regression on which of two headlines is the better.

Usage: npx tsx examples/MODEL.ts DATA_FOLDER | python ranker.py MODEL
"""

import json
import sys
from collections import Counter

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, softplus

from linear import write_weights

# A feature must occur in this share of the headlines, and in three at least.
RAREST = 1 / 10_000
WEIGHT_DECAY = 0.1

Headline = tuple[str, ...]


def train(pairs: list[tuple[Headline, Headline]], decay: float = WEIGHT_DECAY) -> dict[str, float]:
    headlines = {headline for pair in pairs for headline in pair}
    counts = Counter(feature for headline in headlines for feature in headline)
    fewest = max(3, RAREST * len(headlines))
    features = sorted(feature for feature, count in counts.items() if count >= fewest)
    index = {feature: i for i, feature in enumerate(features)}

    sides = [headline for pair in pairs for headline in pair]
    bags = [[index[feature] for feature in side if feature in index] for side in sides]
    members = torch.tensor([i for bag in bags for i in bag])
    starts = torch.tensor([0, *map(len, bags[:-1])]).cumsum(0)
    norms = torch.tensor([max(1, len(side)) for side in sides]).sqrt()

    weights = torch.zeros(len(features), 1, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        scores = embedding_bag(members, weights, starts, mode="sum")[:, 0] / norms
        value = softplus(scores[1::2] - scores[::2]).sum() + decay * weights.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    return {feature: round(weights[i].item(), 2) for feature, i in index.items()}


if __name__ == "__main__":
    examples: dict[str, list[tuple[Headline, Headline]]] = {}
    for row in map(json.loads, sys.stdin):
        examples.setdefault(row["ranker"], []).append((tuple(row["better"]), tuple(row["worse"])))
    write_weights(sys.argv[1], weights={name: train(pairs) for name, pairs in examples.items()})
