import contextlib
import io
import json
import time
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from course import Stage, adjust
from crew import Crew


class Pull:
    """Training pulls a weight from 0 toward 1, and the trials want it somewhere."""

    most_batches, trials = 20, 2

    def __init__(self, wanted):
        self.weight, self.wanted = torch.zeros(1, requires_grad=True), wanted
        self.weights = {"weight": self.weight}

    def rate_of(self, _):
        return 0.05

    def loss_at(self, _):
        return (self.weight - 1).square().sum()

    def trial_loss(self, _):
        return (self.weight.item() - self.wanted) ** 2


def adjusted(wanted):
    course, output = Pull(wanted), io.StringIO()
    with TemporaryDirectory() as folder, contextlib.redirect_stdout(output):
        work = Path(folder)
        adjust(
            course, Stage("checker", 3600, work, Crew(work, may_use_gpu=False), time.monotonic())
        )
    return course.weight.item(), json.loads(output.getvalue().splitlines()[-1])


class Adjusting(unittest.TestCase):
    def test_what_measures_better_is_kept(self):
        weight, end = adjusted(1)
        self.assertGreater(weight, 0.2)
        self.assertEqual(end, {"event": "end", "stage": "checker", "steps": 20, "kept": True})

    def test_what_measures_worse_is_undone(self):
        weight, end = adjusted(-1)
        self.assertEqual((weight, end["kept"]), (0, False))
