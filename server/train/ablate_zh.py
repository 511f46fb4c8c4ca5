"""The two papers' ablations, on the Chinese generator. Each run takes the same number of steps.

Usage: python ablate_zh.py numbers TOKEN_WORK DIGIT_WORK STEPS | npx tsx ../eval/chinese/figures.ts
       python ablate_zh.py rewards WORK ARTICLES
"""

import json
import random
import sys
from pathlib import Path

import torch
from torch import Tensor

from generator_zh import BATCH_TOKENS
from honestbait import REWARDS, Rewards, reward_of
from pointer import CATEGORY, Pointer
from pointer_batches import Example, batches_of, losses_of, process_loss, read_work, tokens_of
from pointer_sampling import text_of, write
from reinforce_zh import judged, memory_of, reinforce, short_ones, steer_for, tuned_in
from steps import repeat

RATE = 4e-3
TRIAL_ARTICLES = 30


def small_model(
    examples: list[Example], pieces: int, glue: list[str], steps: int, *, pretrained: bool
) -> Pointer:
    torch.manual_seed(0)
    random.seed(0)
    model = Pointer(pieces, len(glue), width=48, depth=1)
    batches = batches_of([e for e in examples if not e.held_out], BATCH_TOKENS)

    def process_at(_: int) -> Tensor:
        batch = next(batches)
        return process_loss(model, batch, model.read(tokens_of(batch)))

    def likelihood_at(_: int) -> Tensor:
        return losses_of(model, next(batches), glue)[0]

    if pretrained:
        repeat(steps // 2, list(model.parameters()), RATE, process_at)
    repeat(steps, list(model.parameters()), RATE, likelihood_at)
    model.eval()
    return model


def print_drafts(system: str, model: Pointer, examples: list[Example], glue: list[str]) -> None:
    held_out = [example for example in examples if example.held_out]
    for start in range(0, len(held_out), 64):
        batch = held_out[start : start + 64]
        steers = [steer_for(example, teaser=False) for example in batch]
        for steer in steers:
            # As a headline with a number was published, even one that the article lacks.
            steer["controls"][:2] = [1, 1]
        with torch.no_grad():
            moves = write(model, model.remember(tokens_of(batch)), steers, glue, sample=False)
        for example, row in zip(batch, moves, strict=True):
            draft = {
                "system": system,
                "source": "".join(example.words),
                "published": example.targets[0]["text"],
                "headline": text_of(row, example, glue),
            }
            print(json.dumps(draft), flush=True)


def ablate_numbers(works: dict[str, Path], steps: int) -> None:
    for form, work in works.items():
        examples, pieces, glue = read_work(work)
        variants = ["", *([" + pre-training"] if form == "digit" else []), " without categories"]
        for variant in variants:
            if "without" in variant:
                for example in examples:
                    example.tokens[:, CATEGORY] = 0
            model = small_model(examples, len(pieces), glue, steps, pretrained="+" in variant)
            print_drafts(form + variant, model, examples, glue)


def ablate_rewards(work: Path, articles: int) -> None:
    examples, pieces, glue = read_work(work)
    rewards = Rewards(work / "readings.jsonl")
    trial = short_ones(examples, TRIAL_ARTICLES, held_out=True)
    runs = {"no RL": None, "all rewards": [], **{f"without {name}": [name] for name in REWARDS}}
    before = None
    for name, without in runs.items():
        model = tuned_in(work, pieces, glue)
        if without is not None:
            reinforce(model, short_ones(examples, articles, held_out=False), glue, rewards, without)
        parts = []
        for example in trial:
            steers = [steer_for(example, teaser) for teaser in (False, True)]
            with torch.no_grad():
                moves = write(model, memory_of(model, example, 2), steers, glue, sample=False)
            parts += judged(rewards, example, moves, steers, glue)
        totals = torch.tensor([reward_of(part) for part in parts])
        before = totals if before is None else before
        gains = (totals - before).view(-1, 2).mean(1)
        means = ", ".join(f"{key} {sum(p[key] for p in parts) / len(parts):.3f}" for key in REWARDS)
        margin = 1.96 * gains.std() / len(gains) ** 0.5
        print(f"{name}: {means}; reward {gains.mean():+.3f} ± {margin:.3f}", flush=True)


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    match sys.argv[1:]:
        case ["numbers", token, digit, steps]:
            ablate_numbers({"token": Path(token), "digit": Path(digit)}, int(steps))
        case ["rewards", work, articles]:
            ablate_rewards(Path(work), int(articles))
        case _:
            sys.exit(__doc__)
