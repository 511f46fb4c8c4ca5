"""The bag-of-words model, and the HEX projection that keeps the judge from leaning on it.

Usage: python shortcuts.py EXAMPLES   (writes the two bags that `npm run eval` reports on)
"""

import json
import sys
from pathlib import Path

import torch
from torch import Tensor

from claims import Claim, Example, read_examples
from ranker import Headline, train
from recipes import MODELS

FILE = MODELS / "faithfulness" / "shortcuts.json"
# Far more than a ranker's: a bag that has learned its rows by heart is no longer a shortcut.
WEIGHT_DECAY = 0.5


def fit(examples: list[Example], headline_only: bool) -> dict[str, float]:
    """Logistic regression, as a ranking of each headline against an empty one."""
    pairs: list[tuple[Headline, Headline]] = []
    for claim in (claim for example in examples for claim in example["claims"]):
        bag = tuple(claim["bags"]["headline" if headline_only else "pair"])
        pairs.append((bag, ()) if is_honest(claim) else ((), bag))
    return train(pairs, WEIGHT_DECAY)


def is_honest(claim: Claim) -> bool:
    return claim["supported"] and claim.get("payoff") != "none"


class Shortcut:
    def __init__(self) -> None:
        self.weights: dict[str, float] = json.loads(FILE.read_text("utf-8"))["weights"]["pair"]

    def logit_of(self, claim: Claim) -> float:
        bag = claim["bags"]["pair"]
        return float(sum(self.weights.get(feature, 0) for feature in bag) / len(bag) ** 0.5)

    def project_out(self, logits: Tensor, claims: list[Claim]) -> Tensor:
        """HEX (Wang et al. 2019): the part of a batch's logits that the bag's do not explain."""
        shortcut = torch.tensor([self.logit_of(claim) for claim in claims])
        return logits - shortcut * (shortcut @ logits) / (shortcut @ shortcut + 1e-6)


if __name__ == "__main__":
    rows = [row for row in read_examples(Path(sys.argv[1])) if not row["heldOut"]]
    weights = {"pair": fit(rows, False), "headline": fit(rows, True)}
    text = json.dumps({"format": 1, "weights": weights}, ensure_ascii=False, separators=(",", ":"))
    FILE.write_text(text + "\n", encoding="utf-8")
