"""Batches of the examples that examples/generator-zh.ts writes, and the losses on them."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence

from pointer import END, SIZE, UNKNOWN, WORD, Memory, Pointer, Progress

# Manners after `plain` and `number` are kinds of teaser.
FIRST_TEASER = 2


class Target(TypedDict):
    text: str
    moves: list[int]
    controls: list[int]
    focus: list[int]


@dataclass
class Example:
    held_out: bool
    rewritten: bool
    words: list[str]
    tokens: Tensor
    processes: Tensor
    targets: list[Target]


def read_work(work: Path) -> tuple[list[Example], list[str], list[str]]:
    """The examples, the pieces and the glue."""
    with (work / "examples.jsonl").open(encoding="utf-8") as lines:
        examples = [
            Example(
                row["heldOut"],
                row["isRewritten"],
                row["words"],
                torch.from_numpy(np.array(row["tokens"], dtype=np.int16)),
                torch.from_numpy(np.array(row["processes"], dtype=np.int8)),
                row["targets"],
            )
            for row in map(json.loads, lines)
        ]
    vocabulary = json.loads((work / "vocabulary.json").read_text(encoding="utf-8"))
    return examples, vocabulary["pieces"], vocabulary["glue"]


def batches_of(examples: list[Example], tokens: int) -> Iterator[list[Example]]:
    """Without end. The articles of a batch are of about one length."""
    while True:
        batches: list[list[Example]] = [[]]
        for example in sorted(examples, key=lambda e: len(e.tokens) + 8 * random.random()):
            if len(batches[-1]) * (len(example.tokens) + 20) > tokens:
                batches.append([])
            batches[-1].append(example)
        random.shuffle(batches)
        yield from batches


def tokens_of(batch: list[Example]) -> Tensor:
    return pad_sequence([example.tokens for example in batch], batch_first=True).long()


def progress_of(tokens: Tensor, moves: Tensor, steers: list[Target], glue: list[str]) -> Progress:
    """Before each of the moves. server/src/headlines/chinese/search.ts keeps the same count."""
    before = pad(moves[:, :-1], (1, 0), value=END)
    steps, places = before.shape[1], (before - len(glue)).clamp(min=-1)
    last = places.gather(1, ((places >= 0) * torch.arange(steps)).cummax(1).values)
    sizes = torch.tensor([len(word) for word in glue]).expand(len(moves), -1)
    characters = torch.cat([sizes, tokens[..., SIZE]], 1).gather(1, before).cumsum(1)
    words = torch.where(places >= 0, tokens[..., WORD].gather(1, places.clamp(min=0)), -1)
    written = (words[..., None] == tokens[:, None, :, WORD]).cumsum(1).clamp(max=1).float()
    span = torch.tensor([steer["focus"] for steer in steers])
    every = torch.arange(tokens.shape[1])
    focus = ((span[:, :1] <= every) & (every < span[:, 1:])).float()
    controls = torch.tensor([steer["controls"] for steer in steers])
    focus, controls = (x[:, None].expand(-1, steps, -1) for x in (focus, controls))
    return Progress(before, last, characters, written, focus, controls)


def loosened(target: Target) -> Target:
    """An order may leave the focus or the length open."""
    manner, voice, length = target["controls"]
    is_open = manner < FIRST_TEASER and random.random() < 0.4
    return {
        **target,
        "focus": [0, 0] if is_open else target["focus"],
        "controls": [manner, voice, length if random.random() < 0.4 else 0],
    }


def process_loss(model: Pointer, batch: list[Example], states: Tensor) -> Tensor:
    """Value process prediction: is each figure unused, copied, rounded or paraphrased?"""
    processes = pad_sequence([example.processes for example in batch], batch_first=True).long()
    losses = cross_entropy(model.process(states).mT, processes, ignore_index=0, reduction="sum")
    return losses / (processes > 0).sum().clamp(min=1)


def salience_loss(model: Pointer, memory: Memory, moves: Tensor, targets: list[Target]) -> Tensor:
    every = torch.arange(memory.tokens.shape[1])
    copied = (moves[..., None] == every + model.glue_count).any(1)
    span = torch.tensor([target["focus"] for target in targets])
    focus = (span[:, :1] <= every) & (every < span[:, 1:])
    plain = torch.tensor([target["controls"][0] < FIRST_TEASER for target in targets])
    counted = (memory.tokens[..., SIZE] > 0) & plain[:, None]
    losses = binary_cross_entropy_with_logits(
        model.salience(memory.states), torch.stack([copied, focus], -1).float(), reduction="none"
    )
    return (losses.sum(-1) * counted).sum() / counted.sum().clamp(min=1)


def losses_of(model: Pointer, batch: list[Example], glue: list[str]) -> tuple[Tensor, Tensor]:
    """The negative log-likelihood of a move, and the loss of the salience head."""
    tokens = tokens_of(batch)
    if model.training:
        tokens[..., 0] *= torch.rand(tokens.shape[:2]) > 0.08
    memory = model.remember(tokens)
    targets = [target for example in batch for target in example.targets]
    if len(targets) > len(batch):
        owners = torch.tensor([i for i, example in enumerate(batch) for _ in example.targets])
        memory = Memory(*(part.index_select(0, owners) for part in memory))
    padded = pad_sequence([torch.tensor(t["moves"]) for t in targets], True, -1)
    moves = padded.clamp(min=0)
    progress = progress_of(memory.tokens, moves, [loosened(t) for t in targets], glue)
    chances = model(memory, progress)[0].gather(-1, moves[..., None])[..., 0]
    # A word that cannot be written is never wanted, so it is hardly worth predicting.
    weights = (padded >= 0) * torch.where(moves == UNKNOWN, 0.3, 1)
    return -(chances * weights).sum() / weights.sum(), salience_loss(model, memory, moves, targets)
