"""Run as a script, this file is one of the crew."""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from crew import Crew, leave_with_parent
from schedule import Pace, spend


def work_in(folder):
    """Even batches pull the weight to 1, and odd ones to 3."""
    leave_with_parent()
    crew = Crew(folder, may_use_gpu=False, size=2)
    weight, batches = torch.zeros(1, requires_grad=True), []

    def loss_at(batch):
        batches.append(batch)
        return (weight - (1 + batch % 2 * 2)).square().sum()

    pace = Pace(least_steps=100, most_steps=100)
    spend(1, folder / "run.pt", {"weight": weight}, lambda _: 0.1, loss_at, pace=pace, crew=crew)
    (folder / f"{crew.rank}.json").write_text(json.dumps([weight.item(), batches]))
    crew.disband()
    os._exit(0)


class TwoProcesses(unittest.TestCase):
    def test_they_share_the_batches_and_end_with_the_same_weights(self):
        with TemporaryDirectory() as folder:
            with subprocess.Popen(
                [sys.executable, __file__, folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": str(Path(__file__).resolve().parents[1])},
            ) as leader:
                self.assertEqual(leader.wait(), 0)
            (first, even), (second, odd) = (
                json.loads(Path(folder, f"{rank}.json").read_text()) for rank in range(2)
            )
        self.assertEqual((even, odd), (list(range(0, 200, 2)), list(range(1, 200, 2))))
        self.assertEqual(first, second)
        self.assertAlmostEqual(first, 2, delta=0.1)


if __name__ == "__main__":
    work_in(Path(sys.argv[1]))
