"""HonestBait's hybrid training: REINFORCE with a learned baseline, mixed with likelihood.

From Chen, Wu and Ku, "HonestBait: Forward References for Attractive but Faithful Headline
Generation" (Findings of ACL 2023), equations 2, 4 and 5, with a reward for right numbers added.
"""

import json
import subprocess
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor, nn
from torch.nn.functional import layer_norm

ALPHA = 0.4
LAMBDA = 0.2
REWARDS = {"forwardReference": 1.0, "faithfulness": ALPHA, "sensation": 1 - ALPHA, "numbers": 0.5}
IN_CHECKOUT = ("node", "--import", "tsx", "../src/training/rewards/main.ts")


class Sample(TypedDict):
    text: str
    # Whether a teaser was asked for. If not, the types to match are none.
    teaser: bool


@dataclass
class Episode:
    """One sampled headline."""

    reward: float
    # For each of its tokens.
    log_probabilities: Tensor
    # The decoder's state before each token, from which the baseline guesses the reward.
    states: Tensor


def reward_of(parts: dict[str, float], without: Collection[str] = ()) -> float:
    return sum(weight * parts[name] for name, weight in REWARDS.items() if name not in without)


class Rewards:
    """Asks the server's code, so that training is judged by the very code that judges an editor."""

    def __init__(self, cache: Path, command: Sequence[str] = IN_CHECKOUT) -> None:
        self.server = subprocess.Popen(
            [*command, str(cache.resolve())],
            cwd=Path(__file__).parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __call__(self, body: str, plain: str, samples: list[Sample]) -> list[dict[str, float]]:
        """Each sample's parts of the reward. `plain` is the headline that the proposer reads."""
        assert self.server.stdin and self.server.stdout
        request = {"body": body, "plain": plain, "samples": samples}
        print(json.dumps(request), file=self.server.stdin, flush=True)
        reply = self.server.stdout.readline()
        if not reply:
            raise RuntimeError(f"The reward server ended with status {self.server.wait()}.")
        return list(json.loads(reply))


class Baseline(nn.Module):
    """A linear guess at the reward, at each step."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(width))
        self.bias = nn.Parameter(torch.tensor(1.5))

    def forward(self, states: Tensor) -> Tensor:
        return layer_norm(states.detach(), states.shape[-1:]) @ self.weight / 16 + self.bias


def reinforce_loss(group: list[Episode], baseline: Baseline) -> Tensor:
    """Takes samples for one article and one steer, and includes the baseline's own loss.

    Articles differ more than the samples for any one do, and a short run cannot teach the
    baseline that. So each advantage is also taken relative to the rest of its group.
    """
    errors = [episode.reward - baseline(episode.states) for episode in group]
    means = torch.stack([error.detach().mean() for error in errors])
    others = (means.sum() - means) / max(1, len(group) - 1)
    losses = [
        error.square().mean() - ((error.detach() - other) * episode.log_probabilities).mean()
        for episode, error, other in zip(group, errors, others, strict=True)
    ]
    return torch.stack(losses).mean()


def hybrid_loss(likelihood: Tensor, groups: list[list[Episode]], baseline: Baseline) -> Tensor:
    reinforcement = torch.stack([reinforce_loss(group, baseline) for group in groups]).mean()
    return LAMBDA * likelihood + (1 - LAMBDA) * reinforcement
