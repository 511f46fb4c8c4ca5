"""Measures a checkpoint on the held-out examples, and keeps its answers for package.py.

Usage: python validate.py EXAMPLES WORK_FOLDER
"""

import sys
from pathlib import Path
from typing import TypedDict

import torch

from articles import Articles
from claims import Claim, judge, read_examples
from faithfulness import trained_parts
from shortcuts import Shortcut


class Answer(TypedDict):
    set: str
    claim: Claim
    support: float
    bait: float
    payoff: int
    teaser: float


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.3f} of {len(outcomes)}" if outcomes else "none"


def auc(scored: list[tuple[float, bool]]) -> float:
    high = torch.tensor([score for score, label in scored if label])
    low = torch.tensor([score for score, label in scored if not label])
    return float((high[:, None] > low[None, :]).float().mean())


def report(name: str, answers: list[Answer], shortcut: Shortcut) -> None:
    judged = [one for one in answers if one["claim"].get("payoff") != "none"]
    teasers = [one for one in answers if one["claim"].get("payoff") not in (None, "somewhere")]
    paid = [one for one in teasers if one["claim"]["payoff"] != "none"]
    right = [(one["support"] > 0) == one["claim"]["supported"] for one in judged]
    misled = [(shortcut.logit_of(one["claim"]) > 0) != one["claim"]["supported"] for one in judged]
    figures = [
        f"AUC {auc([(one['support'], one['claim']['supported']) for one in judged]):.3f}",
        f"right {share(right)}",
        f"where the bag misleads {share([r for r, m in zip(right, misled, strict=True) if m])}",
    ]
    if paid:
        figures += [
            f"bait AUC {auc([(one['bait'], one not in paid) for one in teasers]):.3f}",
            f"payoff {share([one['payoff'] == one['claim']['payoff'] for one in paid])}",
        ]
    print(f"{name}: {', '.join(figures)}")


if __name__ == "__main__":
    work = Path(sys.argv[2])
    articles = Articles(work)
    parts = trained_parts(articles)
    parts.load_state_dict(torch.load(work / "checkpoint.pt")["parts"])
    held_out = [row for row in read_examples(Path(sys.argv[1])) if row["heldOut"]]
    with torch.no_grad():
        results: list[Answer] = [
            {
                "set": one.example["set"],
                "claim": one.claim,
                "support": one.reading.support.item(),
                "bait": one.reading.bait.item(),
                "payoff": int(one.reading.payoff.argmax()),
                "teaser": one.reading.forward_references.max().item(),
            }
            for start in range(0, len(held_out), 4)
            for one in judge(held_out[start : start + 4], articles, parts["heads"])
        ]
    torch.save(results, work / "answers.pt")
    bag = Shortcut()
    for group in dict.fromkeys(one["set"] for one in results):
        report(group, [one for one in results if one["set"] == group], bag)
    report("all", results, bag)
