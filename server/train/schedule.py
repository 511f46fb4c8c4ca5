"""Spends a budget of time on gradient steps. A stopped run goes on from its checkpoint."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path

import torch
from torch import Tensor, nn

SECONDS_PER_CHECKPOINT = 120
WARM_UP_STEPS = 12


def spend(
    minutes: float,
    checkpoint: Path,
    weights: Mapping[str, Tensor],
    rate_of: Callable[[str], float],
    loss_at: Callable[[int], Tensor],
) -> None:
    """Lowers each weight's rate to nothing as the time runs out."""
    groups = [{"params": [weight], "peak": rate_of(name)} for name, weight in weights.items()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)
    step, spent = 0, 0.0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        for name, weight in weights.items():
            weight.data.copy_(state["weights"][name])
        optimiser.load_state_dict(state["optimiser"])
        step, spent = state["step"], state["spent"]

    budget, began, saved = 60 * minutes, time.monotonic() - spent, spent
    losses: list[float] = []
    while spent < budget:
        share = min((step + 1) / WARM_UP_STEPS, 1, 1.5 * (1 - spent / budget))
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * share
        loss = loss_at(step)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(weights.values(), 1)
        optimiser.step()
        losses.append(loss.item())
        step, spent = step + 1, time.monotonic() - began
        if spent - saved >= SECONDS_PER_CHECKPOINT or spent >= budget:
            state = {
                "weights": {name: weight.detach() for name, weight in weights.items()},
                "optimiser": optimiser.state_dict(),
                "step": step,
                "spent": spent,
            }
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            mean = sum(losses) / len(losses)
            print(f"step {step}, loss {mean:.3f}, {spent / 60:.1f} of {minutes} min", flush=True)
            saved, losses = spent, []
