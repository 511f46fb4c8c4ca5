"""Goes on from a checkpoint of generator_en.py with HonestBait's rewards."""

import argparse
import random
from pathlib import Path

import torch
from torch import Tensor

from generator_en import rate_factor, read_examples
from honestbait import REWARDS, Baseline, Episode, Rewards, Sample, hybrid_loss, reward_of
from schedule import spend
from t5_writer import Example, Steer, Writer

SAMPLES = 5
ARTICLES_PER_STEP = 2
# At 1 most samples are too far from what beam search writes to teach anything about it.
TEMPERATURE = 0.8
BASELINE_RATE = 0.02


def episodes_of(
    example: Example, writer: Writer, rewards: Rewards, without: list[str]
) -> list[Episode]:
    trial, prompt = example["trial"], writer.read(example["text"])
    steers: list[Steer] = [trial] * SAMPLES
    drawn = writer.draw(prompt, steers, TEMPERATURE)
    texts = writer.tokenizer.batch_decode(drawn, skip_special_tokens=True)
    samples = [Sample(text=text, teaser=trial["teaser"]) for text in texts]
    states = writer.states_of([(prompt, list(zip(steers, drawn, strict=True)))])
    scores = writer.log_probabilities(states, [n for tokens in drawn for n in tokens])
    lengths = [len(tokens) for tokens in drawn]
    return [
        Episode(reward_of(parts, without), own_scores, own_states)
        for parts, own_scores, own_states in zip(
            rewards(trial["body"], trial["plain"], samples),
            scores.split(lengths),
            states.split(lengths),
            strict=True,
        )
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("start", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--rate", type=float, default=3e-4)
    parser.add_argument("--without", nargs="*", choices=REWARDS, default=[])
    options = parser.parse_args()
    writer = Writer(options.checkpoint.parent)
    writer.load(torch.load(options.start)["weights"])
    rewards = Rewards(options.checkpoint.parent / "readings.jsonl")
    baseline = Baseline(writer.model.config.d_model)
    # Only an article with several headlines has a teaser to be asked for.
    examples = [
        one for one in read_examples(options.examples) if not one["heldOut"] and one["targets"][1:]
    ]

    def loss_at(step: int) -> Tensor:
        chance = random.Random(step)
        batch = chance.sample(examples, ARTICLES_PER_STEP)
        groups = [episodes_of(one, writer, rewards, options.without) for one in batch]
        fewer: list[Example] = [
            {**one, "targets": chance.sample(one["targets"], 2)} for one in batch
        ]
        return hybrid_loss(writer.likelihood_loss(fewer), groups, baseline)

    spend(
        options.minutes,
        options.checkpoint,
        {**writer.weights, **dict(baseline.named_parameters("baseline"))},
        lambda name: BASELINE_RATE if "baseline" in name else options.rate * rate_factor(name),
        loss_at,
    )
