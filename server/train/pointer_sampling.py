"""Free decoding of the Chinese generator, without the server's rules: for rewards and ablations."""

import torch
from torch import Tensor
from torch.nn.functional import pad

from pointer import END, NEVER, UNKNOWN, Memory, Pointer, Progress
from pointer_batches import Example, Target, progress_of

MOST_MOVES = 28


def write(
    model: Pointer, memory: Memory, steers: list[Target], glue: list[str], *, sample: bool
) -> Tensor:
    """The moves of one headline for each row of the memory. After its end come more ends."""
    moves = torch.zeros(len(steers), 0, dtype=torch.long)
    hidden = torch.zeros(len(steers), model.width)
    ended = torch.zeros(len(steers), dtype=torch.bool)
    while moves.shape[1] < MOST_MOVES and not ended.all():
        whole = progress_of(memory.tokens, pad(moves, (0, 1)), steers, glue)
        progress = Progress(*(part[:, -1:] for part in whole))
        with torch.no_grad():
            inputs = model.inputs_of(memory, progress)
            hidden = model.cell(inputs[:, 0], hidden)
            chances = model.predict(memory, progress, inputs + hidden[:, None])[:, 0]
        chances[:, UNKNOWN] = NEVER
        move = chances.softmax(-1).multinomial(1)[:, 0] if sample else chances.argmax(-1)
        ended |= move == END
        moves = torch.cat([moves, torch.where(ended, END, move)[:, None]], 1)
    return moves


def text_of(moves: Tensor, example: Example, glue: list[str]) -> str:
    words = [*glue, *example.words]
    return "".join(words[move] for move in moves.tolist()).replace(":", "：").replace("?", "？")
