import unittest

import torch

import appeal
import classifier
import linear


def example(features, target, controls=()):
    targets = {"bait": target}
    return {"features": features, "targets": targets, "weight": 1, "controls": list(controls)}


class Classifier(unittest.TestCase):
    def test_a_word_that_tells_nothing_is_dropped(self):
        rows = [example(["wow", "the"], 1), example(["says", "the"], 0)] * 10
        weights = classifier.train(rows, classifier.Settings(decay=0.1, fewest=3, least=0.3))
        self.assertEqual(list(weights), ["", "says", "wow"])
        self.assertGreater(weights["wow"][0], 1)
        self.assertLess(weights["says"][0], -1)

    def test_a_control_takes_the_credit_from_a_word_and_is_not_stored(self):
        def fitted(controls):
            rows = [example(["and"], 1, controls), example([], 0)] * 10
            return classifier.fit(rows, ["and"], 1)

        self.assertEqual(list(fitted(["long"])), ["", "and"])
        self.assertLess(fitted(["long"])["and"][0], fitted([])["and"][0] / 4)


class Appeal(unittest.TestCase):
    def test_a_word_that_no_test_used_scores_like_its_neighbour(self):
        headlines = [["wshocking"], ["wannual"]] * 3
        contests = [{"a": i, "b": i + 1, "chance": 0.9} for i in (0, 2, 4)]
        vectors = {
            "shocking": torch.tensor([1.0, 0]),
            "annual": torch.tensor([0.0, 1]),
            "startling": torch.tensor([0.9, 0.1]),
            "yearly": torch.tensor([0.1, 0.9]),
        }
        weights = appeal.train(headlines, contests, vectors, 0)
        ranked = sorted(weights, key=weights.get)
        self.assertEqual(ranked, ["wannual", "wyearly", "wstartling", "wshocking"])


class Fit(unittest.TestCase):
    def test_a_tiny_first_step_does_not_end_it(self):
        names = [f"word {i}" for i in range(400)]
        bags = linear.Bags([names] * 10, dict.fromkeys(names, 1.0))
        weights = linear.minimise(lambda scores: (scores - 3).square().sum(), bags, 1, 0.0)
        self.assertAlmostEqual(sum(row[0] for row in weights.values()), 3, places=2)
