"""What we train on top of T5's decoder: low-rank updates, and a way to steer it.

Style tags in the prompt hardly move a small model, and each would cost another pass of the
encoder. Here a control shifts every decoder layer, and decides how much each head attends to the
focus: the figure, sentence or payoff that the headline is to be built on.
"""

import torch
from torch import Tensor, nn
from transformers import T5ForConditionalGeneration

# Room for the list in src/headlines/english/controls.ts.
CONTROLS = 32
RANK = 16
SCALE = 1.0


class Steering(nn.Module):
    def __init__(self, model: T5ForConditionalGeneration) -> None:
        super().__init__()
        config = model.config
        layers = range(config.num_decoder_layers)
        self.shifts = nn.ParameterList(torch.zeros(CONTROLS, config.d_model) for _ in layers)
        self.pulls = nn.ParameterList(torch.full((CONTROLS, config.num_heads), 0.3) for _ in layers)

    def shift(self, layer: int, controls: Tensor) -> Tensor:
        return controls @ self.shifts[layer]

    def pull(self, layer: int, controls: Tensor, focus: Tensor) -> Tensor:
        """Added to the cross-attention scores, as (heads, rows, tokens of the prompt)."""
        return (controls @ self.pulls[layer]).T[:, :, None] * focus[None]


class Lora(nn.Module):
    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.base = base
        self.lora_A = nn.Linear(base.in_features, RANK, bias=False)
        self.lora_B = nn.Linear(RANK, base.out_features, bias=False)
        nn.init.zeros_(self.lora_B.weight)

    def forward(self, values: Tensor) -> Tensor:
        return torch.addmm(
            self.base(values), self.lora_A(values), self.lora_B.weight.T, alpha=SCALE
        )


def adapt(model: T5ForConditionalGeneration, steering: Steering) -> dict[str, nn.Parameter]:
    """Wraps the decoder's layers, and returns the weights to train under their stored names."""
    model.requires_grad_(False)
    for name, layer in list(model.decoder.block.named_modules()):
        if isinstance(layer, nn.Linear):
            model.decoder.block.set_submodule(name, Lora(layer))
    return {
        **{name: weight for name, weight in model.named_parameters() if weight.requires_grad},
        **dict(steering.named_parameters("steering")),
    }
