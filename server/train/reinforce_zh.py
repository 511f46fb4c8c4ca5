"""HonestBait's reinforcement learning for the Chinese generator, after generator_zh.py.

Usage: python reinforce_zh.py WORK ARTICLES. Writes reinforced.pt into the work folder.
"""

import random
import sys
from collections.abc import Collection
from pathlib import Path

import torch
from torch import Tensor

from honestbait import Baseline, Episode, Rewards, Sample, hybrid_loss, reward_of
from pointer import END, SENTENCE, Memory, Pointer
from pointer_batches import (
    FIRST_TEASER,
    Example,
    Target,
    losses_of,
    progress_of,
    read_work,
    tokens_of,
)
from pointer_sampling import text_of, write
from steps import repeat

SAMPLES = 4
RATE = 1e-4
INTERROGATIVE = 7


def steer_for(example: Example, teaser: bool) -> Target:
    """A plain headline, or a question that the lead answers."""
    lead = int((example.tokens[:, SENTENCE] == 0).sum())
    return {
        "text": "",
        "moves": [],
        "controls": [INTERROGATIVE if teaser else 0, 0, 0],
        "focus": [0, lead if teaser else 0],
    }


def judged(
    rewards: Rewards, example: Example, moves: Tensor, steers: list[Target], glue: list[str]
) -> list[dict[str, float]]:
    samples: list[Sample] = [
        {"text": text_of(row, example, glue), "teaser": steer["controls"][0] >= FIRST_TEASER}
        for row, steer in zip(moves, steers, strict=True)
    ]
    return rewards("".join(example.words), example.targets[0]["text"], samples)


def memory_of(model: Pointer, example: Example, rows: int) -> Memory:
    return Memory(*(part.expand(rows, -1, -1) for part in model.remember(tokens_of([example]))))


def reinforce(
    model: Pointer,
    examples: list[Example],
    glue: list[str],
    rewards: Rewards,
    without: Collection[str] = (),
) -> None:
    """One step for each article. Plain headlines and teasers take turns."""
    baseline = Baseline(model.width)
    model.eval()

    def loss_at(step: int) -> Tensor:
        # Runs that differ in one reward then draw many of the same samples, which are cached.
        torch.manual_seed(step)
        random.seed(step)
        example = examples[step]
        steers = [steer_for(example, teaser=step % 2 == 1)] * SAMPLES
        memory = memory_of(model, example, SAMPLES)
        moves = write(model, memory, steers, glue, sample=True)
        chances, states = model(memory, progress_of(memory.tokens, moves, steers, glue))
        taken = chances.gather(-1, moves[..., None])[..., 0]
        lengths = (moves != END).sum(1) + 1
        group = [
            Episode(reward_of(parts, without), taken[row, :length], states[row, :length])
            for row, (parts, length) in enumerate(
                zip(judged(rewards, example, moves, steers, glue), lengths, strict=True)
            )
        ]
        return hybrid_loss(losses_of(model, [example], glue)[0], [group], baseline)

    repeat(len(examples), [*model.parameters(), *baseline.parameters()], RATE, loss_at)


def short_ones(examples: list[Example], count: int, *, held_out: bool) -> list[Example]:
    """The judge's time grows with the article."""
    short = [e for e in examples if e.held_out == held_out and 30 < len(e.tokens) < 70]
    return random.Random(0).sample(short, min(count, len(short)))


def tuned_in(work: Path, pieces: list[str], glue: list[str]) -> Pointer:
    model = Pointer(len(pieces), len(glue))
    model.load_state_dict(torch.load(work / "tuned.pt")["weights"])
    model.eval()
    return model


def main(work: Path, articles: int) -> None:
    examples, pieces, glue = read_work(work)
    model = tuned_in(work, pieces, glue)
    chosen = short_ones(examples, articles, held_out=False)
    reinforce(model, chosen, glue, Rewards(work / "readings.jsonl"))
    torch.save({"weights": model.state_dict()}, work / "reinforced.pt")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
