"""The faithfulness checker, moved gently from the shipped adapter toward a desk's decisions."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from articles import Articles
from claims import Example, judge, read_examples
from faithfulness import loss_of, trained_parts
from recipes import MODELS
from storage import save_adapter

# A tenth of the rate that made the shipped adapter.
RATE = 1e-4
ARTICLES_PER_STEP = 2
PASSES = 2


class ForgetfulArticles(Articles):
    """A reading takes 15 MB of disk, and would be used only once more."""

    def past_of(self, sentences: list[str]) -> list[Tensor]:
        return self.read(sentences)


class Checker:
    def __init__(self, work: Path) -> None:
        examples = read_examples(work / "examples.jsonl")
        self.learned = [one for one in examples if not one["heldOut"]]
        self.aside = [one for one in examples if one["heldOut"]]
        self.articles = ForgetfulArticles(work)
        self.parts = trained_parts(self.articles)
        self.parts.load_state_dict(load_file(MODELS / "faithfulness" / "adapter.safetensors"))
        self.weights: dict[str, Tensor] = dict(self.parts.named_parameters())
        self.most_batches = PASSES * len(self.learned) // ARTICLES_PER_STEP
        self.trials = len(self.aside)

    def rate_of(self, name: str) -> float:
        return RATE

    def loss_on(self, examples: list[Example]) -> Tensor:
        judged = judge(examples, self.articles, self.parts["heads"])
        return torch.stack([loss_of(one, one.reading.support[0]) for one in judged]).mean()

    def loss_at(self, batch: int) -> Tensor:
        places = range(batch * ARTICLES_PER_STEP, (batch + 1) * ARTICLES_PER_STEP)
        return self.loss_on([self.learned[place % len(self.learned)] for place in places])

    def trial_loss(self, trial: int) -> float:
        return float(self.loss_on([self.aside[trial]]))

    def write(self, folder: Path) -> None:
        save_adapter(self.weights, folder / "adapter.safetensors")
