import unittest

from choice_zh import fit, held_out_auc


class ChoiceTest(unittest.TestCase):
    def test_ridge_regression_finds_a_line(self) -> None:
        examples = [({"": 1.0, "size": x / 10}, 0.2 + 0.05 * x) for x in range(10)]
        weights = fit(examples, 1e-6, is_logistic=False)
        self.assertAlmostEqual(weights[""], 0.2, places=3)
        self.assertAlmostEqual(weights["size"], 0.5, places=3)

    def test_a_rare_feature_gets_no_weight(self) -> None:
        examples = [({"": 1.0, "once": 1.0}, 1.0), ({"": 1.0}, 0.0), ({"": 1.0}, 0.0)]
        self.assertEqual(list(fit(examples, 1.0, is_logistic=True)), [""])

    def test_a_sign_that_holds_in_one_fold_only_earns_no_credit(self) -> None:
        def fold(good: str, bad: str) -> list[tuple[dict[str, float], float]]:
            return [({good: 1.0}, 1.0), ({bad: 1.0}, 0.0)] * 3

        self.assertEqual(held_out_auc({0: fold("a", "b"), 1: fold("a", "b")}, 1.0), 1)
        self.assertEqual(held_out_auc({0: fold("a", "b"), 1: fold("b", "a")}, 1.0), 0)
