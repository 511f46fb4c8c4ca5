"""Trains the value-process model: which figure of the body a masked headline figure comes from.

Usage: npx tsx value_process.ts DATA_FOLDER | python value_process.py
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from recipes import MODELS

HIDDEN = 24
OPERATIONS = 3
# A feature must be seen beside this many headline figures.
RAREST = 25
EPOCHS = 5
BATCH = 64
LEARNING_RATE = 0.004
WEIGHT_DECAY = 0.15
FEATURE_DROPOUT = 0.15
# Feature weights are stored as whole multiples of this.
SCALE = 0.005


@dataclass
class Example:
    # A row of feature numbers for each source, and last for "none"; 0 pads.
    features: Tensor
    # Which pairs of a source and an operation give the headline's figure.
    answers: Tensor
    held_out: bool


def read(lines: Iterable[str]) -> tuple[list[Example], list[str]]:
    """The examples and the names of their features, with the rare ones left out."""
    numbers = {"": 0}
    counts: Counter[int] = Counter()
    examples = []
    for example in map(json.loads, lines):
        rows = [[numbers.setdefault(n, len(numbers)) for n in row] for row in example["features"]]
        counts.update({number for row in rows for number in row})
        answers = torch.zeros(len(rows), OPERATIONS, dtype=torch.bool)
        for source, operation in example["answers"]:
            answers[source, operation] = True
        padded = [row + [0] * (len(rows[0]) - len(row)) for row in rows]
        examples.append(Example(torch.tensor(padded).int(), answers, example["heldOut"]))

    names = ["", *sorted(name for name, number in numbers.items() if counts[number] >= RAREST)]
    renumbered = torch.zeros(len(numbers), dtype=torch.int)
    renumbered[[numbers[name] for name in names]] = torch.arange(len(names)).int()
    for example in examples:
        example.features = renumbered[example.features]
    return examples, names


class Scorer(nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.features = nn.EmbeddingBag(features, HIDDEN, mode="sum", padding_idx=0)
        self.operations = nn.Linear(HIDDEN, OPERATIONS, bias=False)
        nn.init.normal_(self.features.weight, std=0.02)

    def forward(self, batch: list[Example]) -> Tensor:
        """The log of the chance that the model gives to each example's right answers."""
        features = torch.cat([example.features for example in batch])
        if self.training:
            features = features * (torch.rand(features.shape) > FEATURE_DROPOUT)
        rows = self.operations(self.features(features).relu())
        sizes = [len(example.features) for example in batch]
        scores = pad_sequence(rows.split(sizes), batch_first=True, padding_value=-1e4).flatten(1)
        right = pad_sequence([example.answers for example in batch], batch_first=True).flatten(1)
        return scores.masked_fill(~right, -1e4).logsumexp(1) - scores.logsumexp(1)


def batches(examples: list[Example]) -> list[list[Example]]:
    return [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)]


def train(examples: list[Example], features: int) -> Scorer:
    training = [example for example in examples if not example.held_out]
    held_out = [example for example in examples if example.held_out]
    model = Scorer(features)
    optimiser = torch.optim.AdamW(model.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY)
    steps = EPOCHS * len(batches(training))
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
    print(f"{len(training)} examples, {len(held_out)} held out, {features} features")
    for epoch in range(EPOCHS):
        random.shuffle(training)
        model.train()
        for batch in batches(training):
            optimiser.zero_grad()
            (-model(batch).mean()).backward()
            optimiser.step()
            schedule.step()
        model.eval()
        with torch.no_grad():
            loss = -torch.cat([model(batch) for batch in batches(held_out)]).mean()
        print(f"epoch {epoch + 1}: held-out loss {loss:.3f}")
    return model


def save(model: Scorer, names: list[str]) -> None:
    steps = (model.features.weight / SCALE).round().int().tolist()
    weights = {
        "version": 1,
        "scale": SCALE,
        "features": dict(zip(names[1:], steps[1:], strict=True)),
        "operations": [[round(w, 4) for w in row] for row in model.operations.weight.tolist()],
    }
    text = json.dumps(weights, ensure_ascii=False, separators=(",", ":"))
    (MODELS / "value-process" / "weights.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    random.seed(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    all_examples, feature_names = read(sys.stdin)
    save(train(all_examples, len(feature_names)), feature_names)
