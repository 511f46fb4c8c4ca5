"""The English generator, trained on a house's headlines from the shipped adapter."""

import random
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from generator_en import batches_of, rate_factor, read_examples
from honestbait import Baseline, Rewards, Sample, hybrid_loss, reward_of
from recipes import MODELS
from reinforce_en import episodes_of
from storage import save_adapter
from t5_writer import Writer

RATE = 1.2e-3
# On a CPU, more steps teach more than larger ones.
HEADLINES_PER_STEP = {"cpu": 8, "cuda": 16}
PASSES = 3
# What the encoder made of so many articles takes half a gigabyte.
MOST_KEPT_READINGS = 2_000


class English:
    def __init__(self, work: Path) -> None:
        examples = read_examples(work / "examples.jsonl")
        self.learned = [one for one in examples if not one["heldOut"]]
        self.aside = [one for one in examples if one["heldOut"]]
        self.writer = Writer(work if len(examples) <= MOST_KEPT_READINGS else None)
        self.writer.load(load_file(MODELS / "generator-en" / "adapter.safetensors"))
        size = HEADLINES_PER_STEP[torch.get_default_device().type]
        self.batches = batches_of(self.learned, size)
        self.weights: dict[str, Tensor] = dict(self.writer.weights)
        self.most_batches = PASSES * sum(len(one["targets"]) for one in self.learned) // size
        self.trials = len(self.aside)
        self.width: int = self.writer.model.config.d_model

    def rate_of(self, name: str) -> float:
        return RATE * rate_factor(name)

    def loss_at(self, batch: int) -> Tensor:
        return self.writer.likelihood_loss(self.batches[batch % len(self.batches)])

    def hybrid_loss_at(self, batch: int, rewards: Rewards, baseline: Baseline) -> Tensor:
        torch.manual_seed(batch)
        example = random.Random(batch).choice(self.learned)
        group = episodes_of(example, self.writer, rewards, [])
        return hybrid_loss(self.writer.likelihood_loss([example]), [group], baseline)

    def trial_loss(self, trial: int) -> float:
        return float(self.writer.likelihood_loss([self.aside[trial]]))

    def trial_reward(self, trial: int, rewards: Rewards) -> float:
        asked, writer = self.aside[trial]["trial"], self.writer
        [tokens] = writer.draw(writer.read(self.aside[trial]["text"]), [asked], 0)
        text = writer.tokenizer.decode(tokens, skip_special_tokens=True)
        [parts] = rewards(
            asked["body"], asked["plain"], [Sample(text=text, teaser=asked["teaser"])]
        )
        return reward_of(parts)

    def write(self, folder: Path) -> None:
        save_adapter(self.weights, folder / "adapter.safetensors")
