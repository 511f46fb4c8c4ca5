"""Fits the linear models of models/choice-zh, whose features have values.

Usage: npx tsx examples/choice-zh.ts DATA_FOLDER | python choice_zh.py

A teaser's features hold the rating of its statement, so run it twice after a change to `statement`.
"""

import json
import sys
from collections import Counter, defaultdict

import torch

from linear import write_weights

Example = tuple[dict[str, float], float]

RAREST = 3
FOLDS = 5
NEWTON_STEPS = 8
# Each model's weight decay, and whether its target is a label.
MODELS = {"overlap": (30.0, False), "statement": (2.0, True), "teaser": (2.0, True)}


def fit(examples: list[Example], decay: float, is_logistic: bool) -> dict[str, float]:
    """Ridge or logistic regression. There are few features, so Newton's method is the quickest."""
    counts = Counter(name for features, _ in examples for name in features)
    names = sorted(name for name, count in counts.items() if count >= RAREST)
    rows = torch.tensor(
        [[features.get(name, 0.0) for name in names] for features, _ in examples],
        dtype=torch.float64,
    )
    targets = torch.tensor([target for _, target in examples], dtype=torch.float64)
    weights = torch.zeros(len(names), dtype=torch.float64)
    for _ in range(NEWTON_STEPS if is_logistic else 1):
        scores = rows @ weights
        guesses = scores.sigmoid() if is_logistic else scores
        slopes = guesses * (1 - guesses) if is_logistic else torch.ones_like(guesses)
        curvature = (rows.T * slopes) @ rows + decay * torch.eye(len(names))
        weights -= torch.linalg.solve(curvature, rows.T @ (guesses - targets) + decay * weights)
    return {name: round(weight, 4) for name, weight in zip(names, weights.tolist(), strict=True)}


def held_out_auc(examples: dict[int, list[Example]], decay: float) -> float:
    """How often a usable candidate outscores another, by models fitted without their folds."""
    scores, labels = [], []
    for fold, own in examples.items():
        rest = [example for other in examples if other != fold for example in examples[other]]
        weights = fit(rest, decay, is_logistic=True)
        for features, label in own:
            scores.append(sum(value * weights.get(name, 0) for name, value in features.items()))
            labels.append(label)
    ranked = torch.tensor(labels, dtype=torch.float64)[torch.tensor(scores).argsort()]
    return float(((1 - ranked).cumsum(0) * ranked).sum() / ranked.sum() / (1 - ranked).sum())


def main() -> None:
    folds: dict[str, dict[int, list[Example]]] = {name: defaultdict(list) for name in MODELS}
    for row in map(json.loads, sys.stdin):
        folds[row["model"]][int(row["id"], 16) % FOLDS].append((row["features"], row["target"]))
    weights = {}
    for name, (decay, is_logistic) in MODELS.items():
        examples = [example for fold in folds[name].values() for example in fold]
        weights[name] = fit(examples, decay, is_logistic)
        if is_logistic:
            print(f"{name}: AUC {held_out_auc(folds[name], decay):.3f} on {len(examples)} labels")
    write_weights("choice-zh", weights=weights)


if __name__ == "__main__":
    main()
