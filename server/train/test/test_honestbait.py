import unittest

import torch
from torch import nn

from honestbait import Baseline, Episode, hybrid_loss, reward_of

WORDS = ["why", "ferry", "stops", "sinks", "62", "26"]
LENGTH = 3


def parts_of(words):
    return {
        "forwardReference": float(words[0] == "why"),
        "faithfulness": float("sinks" not in words),
        "sensation": float("stops" in words),
        "numbers": float("26" not in words),
    }


class Toy(nn.Module):
    """Writes three words, each from the place it stands in."""

    def __init__(self):
        super().__init__()
        self.states = nn.Parameter(torch.randn(LENGTH, 8))
        self.head = nn.Linear(8, len(WORDS))

    def scores(self):
        return self.head(self.states).log_softmax(-1)

    def sample(self, without=()):
        scores = self.scores()
        tokens = scores.exp().multinomial(1)
        parts = parts_of([WORDS[n] for n in tokens[:, 0]])
        episode = Episode(reward_of(parts, without), scores.gather(1, tokens)[:, 0], self.states)
        return episode, parts


def means_of(toy):
    drawn = [toy.sample() for _ in range(400)]
    means = {name: sum(parts[name] for _, parts in drawn) / 400 for name in drawn[0][1]}
    return {**means, "reward": sum(episode.reward for episode, _ in drawn) / 400}


def trained(without=()):
    torch.manual_seed(0)
    toy, baseline = Toy(), Baseline(8)
    before = means_of(toy)
    optimiser = torch.optim.Adam([*toy.parameters(), *baseline.parameters()], 0.03)
    for _ in range(200):
        group = [toy.sample(without)[0] for _ in range(8)]
        # The likelihood favours every word alike, so any gain is the rewards' doing.
        loss = hybrid_loss(-toy.scores().mean() / 10, [group], baseline)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    return before, means_of(toy), baseline(toy.states).mean().item()


class Reinforcement(unittest.TestCase):
    def test_the_reward_is_the_papers_with_one_for_numbers(self):
        parts = {"forwardReference": 0.9, "faithfulness": 0.5, "sensation": 0.25, "numbers": 1}
        self.assertAlmostEqual(reward_of(parts), 0.9 + 0.4 * 0.5 + 0.6 * 0.25 + 0.5)
        self.assertAlmostEqual(reward_of(parts, ["numbers", "sensation"]), 0.9 + 0.4 * 0.5)

    def test_training_raises_each_reward_and_the_baseline_follows(self):
        before, after, guess = trained()
        for name in before:
            self.assertGreater(after[name], before[name] + 0.1, name)
        self.assertAlmostEqual(guess, after["reward"], delta=0.25)

    def test_a_reward_that_is_left_out_is_not_learned(self):
        _, after, _ = trained(without=["forwardReference"])
        self.assertLess(after["forwardReference"], 0.5)
        self.assertGreater(after["sensation"], 0.8)

    def test_likelihood_has_a_fifth_of_the_loss(self):
        likelihood = torch.tensor(1.0, requires_grad=True)
        episode = Episode(1.0, torch.zeros(2), torch.zeros(2, 8))
        hybrid_loss(likelihood, [[episode]], Baseline(8)).backward()
        self.assertAlmostEqual(likelihood.grad.item(), 0.2)
