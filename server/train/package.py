"""Calibrates a checkpoint on its held-out answers, and writes it as the faithfulness adapter.

Usage: python package.py WORK_FOLDER   (after validate.py)
"""

import sys
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn.functional import softplus

from recipes import MODELS
from validate import Answer


def platt(scored: list[tuple[float, bool]]) -> tuple[float, float]:
    """The slope and intercept that make logits true odds, with both labels weighed equally."""
    high = torch.tensor([logit for logit, label in scored if label])
    low = torch.tensor([logit for logit, label in scored if not label])
    line = torch.tensor([1.0, 0.0], requires_grad=True)
    optimiser = torch.optim.LBFGS([line], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = (
            softplus(-line[0] * high - line[1]).mean() + softplus(line[0] * low + line[1]).mean()
        )
        value.backward()
        return value

    optimiser.step(loss)
    return line[0].item(), line[1].item()


def scores_of(answers: list[Answer]) -> dict[str, list[tuple[float, bool]]]:
    payoffs = [(one, one["claim"].get("payoff")) for one in answers]
    return {
        "support": [
            (one["support"], one["claim"]["supported"]) for one, to in payoffs if to != "none"
        ],
        "bait": [
            (one["bait"], to == "none") for one, to in payoffs if to not in (None, "somewhere")
        ],
    }


if __name__ == "__main__":
    work = Path(sys.argv[1])
    tensors = torch.load(work / "checkpoint.pt")["parts"]
    for head, scores in scores_of(torch.load(work / "answers.pt")).items():
        slope, intercept = platt(scores)
        print(f"{head}: slope {slope:.2f}, intercept {intercept:.2f}")
        tensors[f"heads.{head}.weight"] *= slope
        tensors[f"heads.{head}.bias"] = tensors[f"heads.{head}.bias"] * slope + intercept
    halves = {name: tensor.half().contiguous() for name, tensor in tensors.items()}
    save_file(halves, MODELS / "faithfulness" / "adapter.safetensors")
