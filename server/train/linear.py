"""What the linear models over named features share: the fitting, and the file."""

import json
from collections.abc import Callable, Iterable, Sequence

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from recipes import MODELS


class Bags:
    """Rows of named features. A feature with a larger scale is held less by weight decay.

    `basis` has a vector for each of the first features. Those with like vectors learn together.
    """

    def __init__(
        self, rows: Sequence[Iterable[str]], scales: dict[str, float], basis: Tensor | None = None
    ) -> None:
        self.basis = torch.zeros(0, 0) if basis is None else basis
        self.names = list(scales)
        self.scales = torch.tensor(list(scales.values()))[:, None]
        index = {name: i for i, name in enumerate(self.names)}
        bags = [sorted({index[name] for name in row if name in index}) for row in rows]
        sizes = torch.tensor([len(bag) for bag in bags])
        features = torch.tensor([i for bag in bags for i in bag], dtype=torch.long)
        counts = features.bincount(minlength=len(index))
        self.by_row = features, sizes.cumsum(0) - sizes
        self.by_feature = (
            torch.repeat_interleave(sizes)[features.argsort(stable=True)],
            counts.cumsum(0) - counts,
        )

    def weights(self, parameters: Tensor) -> Tensor:
        weights = parameters[: len(self.names)] * self.scales
        weights[: len(self.basis)] += self.basis @ parameters[len(self.names) :]
        return weights

    def scores(self, parameters: Tensor) -> Tensor:
        members, starts = self.by_row
        return embedding_bag(members, self.weights(parameters), starts, mode="sum")

    def gradient(self, of_scores: Tensor) -> Tensor:
        """Autograd would sort the features again at each step, which takes most of the time."""
        members, starts = self.by_feature
        of_weights = embedding_bag(members, of_scores, starts, mode="sum")
        return torch.cat([of_weights * self.scales, self.basis.T @ of_weights[: len(self.basis)]])


def minimise(
    loss: Callable[[Tensor], Tensor], bags: Bags, width: int, decay: float
) -> dict[str, list[float]]:
    """Each feature's `width` weights, for the least loss of the rows' summed weights."""
    parameters = torch.zeros(len(bags.names) + bags.basis.shape[1], width)
    optimiser = torch.optim.LBFGS(
        [parameters],
        max_iter=200,
        history_size=10,
        tolerance_change=1e-4,
        line_search_fn="strong_wolfe",
    )

    def step() -> Tensor:
        scores = bags.scores(parameters).requires_grad_()
        value = loss(scores)
        value.backward()
        parameters.grad = bags.gradient(scores.grad.contiguous()) + 2 * decay * parameters
        return value.detach() + decay * parameters.square().sum()

    optimiser.step(step)
    return dict(zip(bags.names, bags.weights(parameters).tolist(), strict=True))


def write_weights(model: str, **content: object) -> None:
    text = json.dumps({"format": 1, **content}, ensure_ascii=False, separators=(",", ":"))
    (MODELS / model / "weights.json").write_text(text + "\n", encoding="utf-8")
