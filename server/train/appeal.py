"""Trains the appeal rankers: logistic regression on which of two headlines readers prefer.

Usage: npx tsx examples/appeal.ts DATA_FOLDER | python appeal.py
"""

import json
import math
import sys
from collections import Counter
from typing import TypedDict

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from linear import Bags, minimise, write_weights

# The settings were chosen by cross-validation on upworthy-pairs.train, split by test.
# The mean length of each family's part of a headline's vector, by the letters in appeal.ts.
FAMILIES = {"w": 0.7, "p": 1.0, "t": 0.5, "n": 0.7, "f": 0.6, "c": 1.0, "s": 0.5}
WORD = "w"
MEANING = 1.2
WEIGHT_DECAY = 1.25
FEWEST = 3
# How many features are kept beside the words. The server reads them at each start.
MOST = {"en": 40_000, "zh": 8_000}


class Contest(TypedDict):
    a: int
    b: int
    chance: float


def scales_of(counts: Counter[str], headlines: int) -> dict[str, float]:
    """A rare feature counts for more, as in TF-IDF."""
    rarity = {
        feature: 1 + math.log(headlines / count)
        for feature, count in counts.items()
        if count >= FEWEST
    }
    squares = dict.fromkeys(FAMILIES, 0.0)
    for feature, value in rarity.items():
        squares[feature[0]] += value * counts[feature] / headlines
    return {
        feature: FAMILIES[feature[0]] * math.sqrt(value / squares[feature[0]])
        for feature, value in rarity.items()
    }


def train(
    headlines: list[list[str]], contests: list[Contest], vectors: dict[str, Tensor], most: int
) -> dict[str, float]:
    """A word's vector adds to its weight, so a word that no test used has a weight too."""
    counts = Counter(feature for headline in headlines for feature in headline)
    scales = scales_of(counts, len(headlines))
    words = {WORD + word: scales.get(WORD + word, 0.0) for word in vectors}
    basis = None
    if vectors:
        per_headline = sum(counts[word] for word in words) / len(headlines)
        basis = torch.stack(list(vectors.values())) * MEANING / math.sqrt(per_headline)
    bags = Bags(headlines, words | scales, basis)

    # The server divides a headline's sum by the root of its count of features.
    sizes = torch.tensor([float(len(headline)) for headline in headlines])
    usual = sizes.mean().sqrt().item()
    norms = usual / sizes.sqrt()
    a = torch.tensor([contest["a"] for contest in contests])
    b = torch.tensor([contest["b"] for contest in contests])
    chances = torch.tensor([float(contest["chance"]) for contest in contests])

    def loss(sums: Tensor) -> Tensor:
        scores = sums[:, 0] * norms
        return binary_cross_entropy_with_logits(scores[a] - scores[b], chances, reduction="sum")

    weights = {name: row[0] * usual for name, row in minimise(loss, bags, 1, WEIGHT_DECAY).items()}
    others = sorted(
        (name for name in scales if name not in words),
        key=lambda name: -abs(weights[name]) * math.sqrt(counts[name]),
    )
    return {name: round(weights[name], 2) for name in sorted([*words, *others[:most]])}


if __name__ == "__main__":
    # Here, so that the ranker can be tested without the encoder's library.
    from word_vectors import word_vectors

    rows = [json.loads(line) for line in sys.stdin]
    rankers = {}
    for lang, most in MOST.items():
        own = [row for row in rows if row["lang"] == lang]
        headlines = [row["features"] for row in own if "features" in row]
        seen = (feature[1:] for row in headlines for feature in row if feature[0] == WORD)
        vectors = word_vectors(seen) if lang == "en" else {}
        rankers[lang] = train(headlines, [row for row in own if "chance" in row], vectors, most)
    write_weights("appeal", weights=rankers)
