import contextlib
import io
import itertools
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import torch

from schedule import spend


def run(checkpoint, stop_at=None):
    """Ten minutes on a clock that moves ten seconds a step."""
    weight, steps = torch.zeros(1, requires_grad=True), []

    def loss_at(step):
        if step == stop_at:
            raise KeyboardInterrupt
        steps.append(step)
        return (weight - 1).square().sum()

    with (
        patch("schedule.time.monotonic", side_effect=itertools.count(0, 10)),
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.suppress(KeyboardInterrupt),
    ):
        spend(10, checkpoint, {"weight": weight}, lambda _: 0.01, loss_at)
    return weight.item(), steps


class Schedule(unittest.TestCase):
    def test_a_stopped_run_goes_on_from_its_checkpoint_to_the_same_weights(self):
        with TemporaryDirectory() as folder:
            whole, steps = run(Path(folder, "whole.pt"))
            run(Path(folder, "stopped.pt"), stop_at=30)
            resumed, later = run(Path(folder, "stopped.pt"))
        self.assertEqual(steps, list(range(60)))
        self.assertEqual(later, list(range(24, 60)))
        self.assertGreater(whole, 0.2)
        self.assertAlmostEqual(resumed, whole)
