"""The Chinese generator, trained on a house's headlines from the weights in the shipped graphs."""

import random
import shutil
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor

from honestbait import Baseline, Episode, Rewards, hybrid_loss, reward_of
from pointer import END, Pointer
from pointer_batches import batches_of, losses_of, progress_of, read_work
from pointer_sampling import write
from recipes import MODELS
from reinforce_zh import SAMPLES, judged, memory_of, steer_for
from storage import write_whole

SHIPPED = MODELS / "generator-zh"
GRAPHS = ["encoder.onnx", "decoder.onnx"]
RATE = 3e-4
BATCH_TOKENS = 1_200
PASSES = 4


def stored_in(graph: onnx.ModelProto) -> dict[str, onnx.TensorProto]:
    """By the names that the network gives them."""
    return {
        stored.name.removeprefix("model.").removesuffix(".half"): stored
        for stored in graph.graph.initializer
        if stored.name.startswith("model.")
    }


class Chinese:
    def __init__(self, work: Path) -> None:
        examples, pieces, self.glue = read_work(work)
        for example in examples:
            example.tokens = example.tokens.to(torch.get_default_device())
        self.learned = [one for one in examples if not one.held_out]
        self.aside = [one for one in examples if one.held_out]
        self.model = Pointer(len(pieces), len(self.glue))
        self.graphs = {name: onnx.load(SHIPPED / name) for name in GRAPHS}
        shipped = {
            name: torch.tensor(numpy_helper.to_array(stored))
            for graph in self.graphs.values()
            for name, stored in stored_in(graph).items()
        }
        # This head serves only pre-training, so no graph holds it.
        unused = self.model.process.state_dict(prefix="process.")
        self.model.load_state_dict({**unused, **shipped})
        self.weights: dict[str, Tensor] = {
            name: weight for name, weight in self.model.named_parameters() if name in shipped
        }

        random.seed(0)
        self.batches, drawn, seen = [], batches_of(self.learned, BATCH_TOKENS), 0
        while seen < PASSES * len(self.learned):
            self.batches.append(next(drawn))
            seen += len(self.batches[-1])
        self.most_batches = len(self.batches)
        self.trials = len(self.aside)
        self.width = self.model.width

    def rate_of(self, name: str) -> float:
        return RATE

    def loss_at(self, batch: int) -> Tensor:
        self.model.train()
        likelihood, salience = losses_of(
            self.model, self.batches[batch % len(self.batches)], self.glue
        )
        return likelihood + salience

    def hybrid_loss_at(self, batch: int, rewards: Rewards, baseline: Baseline) -> Tensor:
        torch.manual_seed(batch)
        model, glue = self.model.eval(), self.glue
        example = random.Random(batch).choice(self.learned)
        steers = [steer_for(example, teaser=batch % 2 == 1)] * SAMPLES
        memory = memory_of(model, example, SAMPLES)
        moves = write(model, memory, steers, glue, sample=True)
        chances, states = model(memory, progress_of(memory.tokens, moves, steers, glue))
        taken = chances.gather(-1, moves[..., None])[..., 0]
        each = zip(
            judged(rewards, example, moves, steers, glue), (moves != END).sum(1), strict=True
        )
        group = [
            Episode(reward_of(parts), taken[row, : length + 1], states[row, : length + 1])
            for row, (parts, length) in enumerate(each)
        ]
        return hybrid_loss(losses_of(model, [example], glue)[0], [group], baseline)

    def trial_loss(self, trial: int) -> float:
        # The controls are loosened by chance, which must fall the same way each time.
        random.seed(trial)
        return float(losses_of(self.model.eval(), [self.aside[trial]], self.glue)[0])

    def trial_reward(self, trial: int, rewards: Rewards) -> float:
        model, example = self.model.eval(), self.aside[trial]
        steers = [steer_for(example, teaser=trial % 2 == 1)]
        moves = write(model, memory_of(model, example, 1), steers, self.glue, sample=False)
        return reward_of(judged(rewards, example, moves, steers, self.glue)[0])

    def write(self, folder: Path) -> None:
        for file, graph in self.graphs.items():
            for name, stored in stored_in(graph).items():
                kind = numpy_helper.to_array(stored).dtype
                values = self.weights[name].detach().cpu().numpy().astype(kind)
                stored.CopyFrom(numpy_helper.from_array(values, stored.name))
            write_whole(folder / file, graph.SerializeToString())
        shutil.copyfile(SHIPPED / "vocabulary.json", folder / "vocabulary.json")
