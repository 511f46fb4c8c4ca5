import random
import unittest

import torch
from torch import Tensor

from pointer import COLUMNS, END, SIZE, WORD, Pointer
from pointer_batches import Example, Target, losses_of, progress_of, tokens_of
from pointer_sampling import text_of, write
from steps import repeat

GLUE = ["", "□", "，"]


def example_of(words: str, moves: list[int]) -> Example:
    tokens = torch.zeros(len(words), COLUMNS, dtype=torch.long)
    tokens[:, 0] = torch.tensor([ord(word) % 50 for word in words])
    tokens[:, WORD] = torch.tensor([words.index(word) for word in words])
    tokens[:, SIZE] = 1
    target: Target = {"text": "", "moves": moves, "controls": [0, 0, 0], "focus": [0, 0]}
    return Example(False, False, list(words), tokens, torch.zeros(len(words)), [target])


class PointerTest(unittest.TestCase):
    def test_a_comma_does_not_move_the_place_that_was_last_copied(self) -> None:
        example = example_of("船到船", [3, 2, 4, END])
        moves = torch.tensor([example.targets[0]["moves"]])
        progress = progress_of(tokens_of([example]), moves, example.targets, GLUE)
        self.assertEqual(progress.last.tolist(), [[-1, 0, 0, 1]])
        self.assertEqual(progress.characters.tolist(), [[0, 1, 2, 3]])
        self.assertEqual(progress.written[0, 1].tolist(), [1, 0, 1])

    def test_it_learns_to_copy_and_to_join_from_sources_of_different_lengths(self) -> None:
        torch.manual_seed(0)
        random.seed(0)
        batch = [example_of("今天船到港了", [5, 6, 2, 7, END]), example_of("桥已开", [3, 5, END])]
        model = Pointer(50, len(GLUE), width=16, depth=1).eval()

        def loss_at(_: int) -> Tensor:
            return losses_of(model, batch, GLUE)[0]

        repeat(60, list(model.parameters()), 2e-2, loss_at)
        steers = [example.targets[0] for example in batch]
        moves = write(model, model.remember(tokens_of(batch)), steers, GLUE, sample=False)
        texts = [text_of(row, example, GLUE) for row, example in zip(moves, batch, strict=True)]
        self.assertEqual(texts, ["船到，港", "桥开"])
