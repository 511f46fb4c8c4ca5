"""Spends a budget of time on gradient steps. A stopped run goes on from its checkpoint."""

import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from crew import Crew
from storage import load, save

WARM_UP_STEPS = 12


@dataclass(frozen=True)
class Pace:
    seconds_per_checkpoint: float = 120
    # So many are taken even if the time runs out, and no more than the most even if it does not.
    least_steps: int = 1
    most_steps: float = math.inf
    # What loading has taken from the budget.
    spent: float = 0
    # A run that is killed early then has something to go on from.
    saves_first_step: bool = False


USUAL_PACE = Pace()


@dataclass
class Step:
    number: int
    loss: float
    spent: float
    # Of the whole, from 0 to 1.
    share: float
    saved: bool


class Printer:
    """A line for each checkpoint."""

    def __init__(self) -> None:
        self.losses: list[float] = []

    def __call__(self, step: Step) -> None:
        self.losses.append(step.loss)
        if step.saved:
            mean = sum(self.losses) / len(self.losses)
            print(f"step {step.number}, loss {mean:.3f}, {step.spent / 60:.1f} min", flush=True)
            self.losses.clear()


def spend(
    minutes: float,
    checkpoint: Path,
    weights: Mapping[str, Tensor],
    rate_of: Callable[[str], float],
    loss_at: Callable[[int], Tensor],
    *,
    pace: Pace = USUAL_PACE,
    crew: Crew | None = None,
    tell: Callable[[Step], None] | None = None,
) -> int:
    """Lowers each weight's rate to nothing as the time runs out. Returns the count of steps."""
    groups = [{"params": [weight], "peak": rate_of(name)} for name, weight in weights.items()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)
    step, spent = 0, pace.spent
    if checkpoint.exists():
        state = load(checkpoint)
        for name, weight in weights.items():
            weight.data.copy_(state["weights"][name])
        optimiser.load_state_dict(state["optimiser"])
        step, spent = state["step"], state["spent"]

    def share_done() -> float:
        by_clock = min(spent / max(60 * minutes, 1e-6), step / pace.least_steps)
        return min(1, max(by_clock, step / pace.most_steps))

    tell = tell or Printer()
    began, saved, share = time.monotonic() - spent, spent, share_done()
    while share < 1:
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min((step + 1) / WARM_UP_STEPS, 1, 1.5 * (1 - share))
        loss = loss_at(crew.share_of(step) if crew else step)
        optimiser.zero_grad()
        loss.backward()
        if crew:
            crew.pool_gradients(weights.values())
        if not nn.utils.clip_grad_norm_(weights.values(), 1).isfinite():
            raise FloatingPointError(f"Training diverged at step {step + 1}.")
        optimiser.step()
        step, value, spent = step + 1, loss.item(), time.monotonic() - began
        if crew:
            # Each must stop at the same step, so they keep one clock.
            value, spent = crew.agree(value, spent)
        share = share_done()
        is_due = spent - saved >= pace.seconds_per_checkpoint or share == 1
        saves = is_due or (step == 1 and pace.saves_first_step)
        if saves:
            saved = spent
        if crew and not crew.leads:
            continue
        if saves:
            kept = {name: weight.detach() for name, weight in weights.items()}
            state = {"weights": kept, "optimiser": optimiser.state_dict()}
            save({**state, "step": step, "spent": spent}, checkpoint)
        tell(Step(step, value, spent, share, saves))
    return step
