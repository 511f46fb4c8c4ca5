"""What house.py needs of a model that it trains, and the stages that it takes it through."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Protocol

import torch
from torch import Tensor

from crew import Crew
from honestbait import Baseline, Rewards
from schedule import Pace, Step, spend
from storage import write_whole

LEAST_STEPS = 4
BASELINE_RATE = 0.02
# Of the likelihood's rate, for the rewards, whose gradients are far noisier.
REWARD_RATE = 0.15
# Of a stage's time, for each of the two measurements that decide whether it is kept.
MEASURING = 0.2
# How much a loss may rise and still count as no worse.
TOLERANCE = 1.02

# For one example that is not trained on. Each is better when it is lower.
Losses = list[float]


class Course(Protocol):
    weights: dict[str, Tensor]
    # After so many, it would only be learning its examples by heart.
    most_batches: int
    # How many examples are kept aside to measure it by.
    trials: int

    def rate_of(self, name: str) -> float: ...
    def loss_at(self, batch: int) -> Tensor: ...
    def trial_loss(self, trial: int) -> float: ...
    def write(self, folder: Path) -> None: ...


class Generator(Course, Protocol):
    width: int

    def hybrid_loss_at(self, batch: int, rewards: Rewards, baseline: Baseline) -> Tensor: ...
    def trial_reward(self, trial: int, rewards: Rewards) -> float: ...


def announce(**event: object) -> None:
    print(json.dumps(event), flush=True)


@dataclass
class Stage:
    name: str
    seconds: float
    work: Path
    crew: Crew
    # By time.monotonic().
    began: float

    def tell(self, step: Step) -> None:
        announce(
            event="step",
            stage=self.name,
            step=step.number,
            loss=step.loss,
            share=step.share,
            saved=step.saved,
        )

    def end(self, steps: int, *, kept: bool = True) -> None:
        if self.crew.leads:
            announce(event="end", stage=self.name, steps=steps, kept=kept)

    def descend(
        self,
        weights: dict[str, Tensor],
        rate_of: Callable[[str], float],
        loss_at: Callable[[int], Tensor],
        most_batches: int,
        *,
        reserve: float = 0,
    ) -> int:
        seconds = self.seconds * (1 - reserve)
        pace = Pace(
            seconds_per_checkpoint=min(30, max(2, seconds / 10)),
            least_steps=LEAST_STEPS,
            most_steps=max(LEAST_STEPS, most_batches // self.crew.size),
            spent=self.crew.agree(time.monotonic() - self.began)[0],
            saves_first_step=True,
        )
        file = self.work / f"{self.name}.pt"
        return spend(
            seconds / 60, file, weights, rate_of, loss_at, pace=pace, crew=self.crew, tell=self.tell
        )

    @torch.no_grad()
    def measure_first(self, trials: int, measure: Callable[[int], Losses]) -> list[Losses]:
        """On as many trials as there is time for. A resumed run reads them back."""
        file = self.work / f"{self.name}.before.json"
        if not file.exists():
            found: list[Losses] = []
            deadline = time.monotonic() + MEASURING * self.seconds
            while len(found) < trials and (len(found) < 2 or time.monotonic() < deadline):
                found.append(measure(len(found)))
            write_whole(file, json.dumps(found).encode())
        return list(json.loads(file.read_text()))

    def attempt(
        self, course: Course, measure: Callable[[int], Losses], descend: Callable[[], int]
    ) -> bool:
        """Trains, and puts the weights back if they then measure worse on the same trials."""
        start = {name: weight.detach().clone() for name, weight in course.weights.items()}
        before = self.measure_first(course.trials, measure) if self.crew.leads else []
        steps = descend()
        with torch.no_grad():
            kept = is_no_worse(before, [measure(trial) for trial in range(len(before))])
        if not kept:
            for name, weight in course.weights.items():
                weight.data.copy_(start[name])
        self.end(steps, kept=kept)
        return kept


def is_no_worse(before: list[Losses], after: list[Losses]) -> bool:
    """A reward is given as its negative, and gets no tolerance."""
    columns = zip(zip(*before, strict=True), zip(*after, strict=True), strict=True)
    return all(mean(new) <= max(mean(old), TOLERANCE * mean(old)) for old, new in columns)


def learn(course: Course, stage: Stage) -> None:
    stage.end(stage.descend(course.weights, course.rate_of, course.loss_at, course.most_batches))


def adjust(course: Course, stage: Stage) -> bool:
    """For a model that must not lose what it knows."""
    return stage.attempt(
        course,
        lambda trial: [course.trial_loss(trial)],
        lambda: stage.descend(
            course.weights, course.rate_of, course.loss_at, course.most_batches, reserve=MEASURING
        ),
    )


def reinforce(course: Generator, stage: Stage, rewards: Rewards) -> bool:
    """The rewards know nothing of the house's style, so its likelihood is measured beside them."""
    baseline = Baseline(course.width)
    return stage.attempt(
        course,
        lambda trial: [-course.trial_reward(trial, rewards), course.trial_loss(trial)],
        lambda: stage.descend(
            {**course.weights, **dict(baseline.named_parameters("baseline"))},
            lambda name: (
                BASELINE_RATE if "baseline" in name else REWARD_RATE * course.rate_of(name)
            ),
            lambda batch: course.hybrid_loss_at(batch, rewards, baseline),
            course.most_batches,
            reserve=MEASURING,
        ),
    )
