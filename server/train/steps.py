"""A fixed number of gradient steps, for runs that are compared and so must get the same."""

from collections.abc import Callable

import torch
from torch import Tensor, nn


def repeat(
    steps: int, weights: list[Tensor], rate: float, loss_at: Callable[[int], Tensor]
) -> None:
    optimiser = torch.optim.Adam(weights, betas=(0.9, 0.98), fused=True)
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 8, 1, 2 * (1 - step / steps))
        optimiser.zero_grad()
        loss_at(step).backward()
        nn.utils.clip_grad_norm_(weights, 1)
        optimiser.step()
