"""Trains the English generator's adapter by likelihood, for a given number of minutes."""

import argparse
import json
import random
from itertools import cycle
from pathlib import Path

import torch

from schedule import spend
from t5_writer import Example, Writer

HEADLINES_PER_STEP = 16
# How often an article is drawn from each set. A set that is not named here has a weight of 1.
MIX = {"numhg": 60, "rewritten": 30, "written": 6, "bbc": 4, "house": 80}
# A shift reaches every layer and every word: at a higher rate its noise outweighs all it learns.
FACTORS = {"steering.shifts": 0.25, "steering.pulls": 10}


def rate_factor(name: str) -> float:
    return FACTORS.get(name.rpartition(".")[0], 1)


def read_examples(file: Path) -> list[Example]:
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def drawn_from(examples: list[Example]) -> list[Example]:
    shuffled = random.Random(0).sample(examples, len(examples))
    names = sorted({example["set"] for example in examples})
    sets = [cycle([one for one in shuffled if one["set"] == name]) for name in names]
    weights = [MIX.get(name, 1) for name in names]
    return [next(one) for one in random.Random(0).choices(sets, weights, k=10 * len(examples))]


def batches_of(examples: list[Example], size: int = HEADLINES_PER_STEP) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    for example in drawn_from(examples):
        if sum(len(member["targets"]) for member in batches[-1]) >= size:
            batches.append([])
        batches[-1].append(example)
    return batches


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("checkpoint", type=Path, help="its folder also holds the encoder's output")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--rate", type=float, default=1.2e-3)
    parser.add_argument("--start", type=Path, help="begin from this checkpoint's weights")
    options = parser.parse_args()
    writer = Writer(options.checkpoint.parent)
    if options.start:
        writer.load(torch.load(options.start)["weights"])
    batches = batches_of([row for row in read_examples(options.examples) if not row["heldOut"]])
    spend(
        options.minutes,
        options.checkpoint,
        writer.weights,
        lambda name: options.rate * rate_factor(name),
        lambda step: writer.likelihood_loss(batches[step % len(batches)]),
    )
