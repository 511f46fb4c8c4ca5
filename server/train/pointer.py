"""The Chinese generator: a Transformer reads the source, and a recurrent pointer copies from it.

A move is a glue word's number, or the count of glue words plus the place of a source token.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, pad, scaled_dot_product_attention

# The columns of a token, as server/src/headlines/chinese/encoding.ts writes them. The first three
# are rows of the table: the word, and its first and last characters. From SIZE on they are traits.
WORD, CLAUSE, SENTENCE, SIZE, CATEGORY = 3, 4, 5, 6, 7
COLUMNS = 16
END, UNKNOWN = 0, 1
PROCESSES = 5
HEADS = 4
SLOTS = 64
RELATIONS = 13
NEVER = -1e4


class Memory(NamedTuple):
    """All are (articles, tokens, ...)."""

    tokens: Tensor
    states: Tensor
    # A key and a value for each decoder layer, and then the pointer's key.
    keys: Tensor


class Progress(NamedTuple):
    """How far each headline has come. All are (articles, steps, ...)."""

    move: Tensor
    # The place of the last token that was copied, or -1.
    last: Tensor
    characters: Tensor
    # For each token: whether its word has been written, and whether it is in the focus.
    written: Tensor
    focus: Tensor
    # The manner, the voice and the length.
    controls: Tensor


def attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
    query, key, value = (x.unflatten(-1, (HEADS, -1)).transpose(1, 2) for x in (query, key, value))
    return scaled_dot_product_attention(query, key, value, bias).transpose(1, 2).flatten(2)


def feed_forward(width: int) -> nn.Module:
    return nn.Sequential(
        nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
    )


def padding_of(tokens: Tensor) -> Tensor:
    return (tokens[:, None, :, SIZE] == 0) * NEVER


def rows_at(table: Tensor, places: Tensor) -> Tensor:
    return table.gather(1, places[..., None].expand(-1, -1, table.shape[-1]))


class EncoderLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.neighbours = nn.Parameter(0.3 * torch.randn(2, width))
        self.project = nn.Linear(width, 3 * width)
        self.out = nn.Linear(width, width)
        self.feed = feed_forward(width)

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        # Attention is slow to discover word order, so each word is also given its neighbours.
        around = pad(x, (0, 0, 1, 1))
        x = x + around[:, :-2] * self.neighbours[0] + around[:, 2:] * self.neighbours[1]
        query, key, value = self.project(self.norm(x)).chunk(3, -1)
        x = x + self.out(attend(query, key, value, bias))
        return x + self.feed(x)


class DecoderLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width))
        self.out = nn.Linear(width, width)
        self.feed = feed_forward(width)

    def forward(self, x: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
        x = x + dropout(self.out(attend(self.query(x), key, value, bias)), 0.1, self.training)
        return x + dropout(self.feed(x), 0.1, self.training)


class Pointer(nn.Module):
    def __init__(self, pieces: int, glue: int, width: int = 160, depth: int = 3) -> None:
        super().__init__()
        self.width, self.glue_count = width, glue
        self.pieces = nn.Embedding(pieces, width)
        self.spelling = nn.Parameter(torch.tensor([[1.0], [0.5], [0.5]]).repeat(1, width))
        self.traits = nn.EmbeddingBag((COLUMNS - SIZE) * SLOTS, width, mode="sum")
        self.encoder = nn.ModuleList(EncoderLayer(width) for _ in range(depth))
        self.norm = nn.LayerNorm(width)
        self.process = nn.Linear(width, PROCESSES)
        # Whether a headline copies a token, and whether it is in the focus.
        self.salience = nn.Linear(width, 2)
        self.keys = nn.Linear(width, 5 * width)

        self.glue = nn.Embedding(glue, width)
        self.controls = nn.Embedding(4 * SLOTS, width)
        self.context = nn.Linear(3 * width, width)
        self.cell = nn.GRUCell(width, width)
        self.decoder = nn.ModuleList(DecoderLayer(width) for _ in range(2))
        self.looks = nn.Parameter(torch.tensor([[2.0, 0, 0], [0, 2, -2], [0, 0, -2], [0, 0, 2]]))
        self.final = nn.LayerNorm(width)
        self.query = nn.Linear(width, width)
        self.gates = nn.Linear(width, RELATIONS + 3)
        self.generate = nn.Linear(width, glue)
        for table in (self.pieces, self.traits, self.controls):
            nn.init.normal_(table.weight, std=0.15)
        with torch.no_grad():
            self.gates.bias[1] = 3
            self.generate.bias.fill_(-2)

    def read(self, tokens: Tensor) -> Tensor:
        x = (self.pieces(tokens[..., :WORD]) * self.spelling).sum(2)
        traits = tokens[..., SIZE:] + SLOTS * torch.arange(COLUMNS - SIZE)
        x = x + self.traits_of(traits)
        places = torch.arange(tokens.shape[1])
        distance = (places[:, None] - places).abs().float()
        word, clause, sentence = (
            (tokens[:, :, None, column] == tokens[:, None, :, column]).float()
            for column in (WORD, CLAUSE, SENTENCE)
        )
        # Each head starts with a range of its own.
        bias = torch.stack(
            [
                clause - distance / 2,
                4 * clause - distance / 16,
                3 * sentence - distance / 32,
                2 * word,
            ],
            1,
        )
        bias = bias + padding_of(tokens)[:, None]
        for layer in self.encoder:
            x = layer(x, bias)
        return self.norm(x)

    def traits_of(self, traits: Tensor) -> Tensor:
        if self.training:
            return self.traits(traits.flatten(0, 1)).unflatten(0, traits.shape[:2])
        # The bag is faster to train, but ONNX has no such operator.
        return self.traits.weight[traits].sum(2)

    def remember(self, tokens: Tensor) -> Memory:
        states = self.read(tokens)
        return Memory(tokens, states, self.keys(states))

    def inputs_of(self, memory: Memory, progress: Progress) -> Tensor:
        move, last, characters, _, focus, controls = progress
        states = memory.states
        previous = torch.where(
            (move < self.glue_count)[..., None],
            self.glue(move.clamp(max=self.glue_count - 1)),
            rows_at(states, last.clamp(min=0)),
        )
        following = rows_at(pad(states, (0, 0, 0, 1)), last + 1)
        gist = focus @ states / focus.sum(-1, keepdim=True).clamp(min=1)
        steer = torch.cat([controls, (characters[..., None] // 2).clamp(max=20)], -1)
        steering = self.controls(steer + SLOTS * torch.arange(4)).sum(2)
        context = self.context(torch.cat([previous, following, gist], -1))
        return dropout(context + previous / 2, 0.1, self.training) + 2 * steering

    def relations_of(self, tokens: Tensor, last: Tensor) -> tuple[Tensor, Tensor]:
        """Where each token lies from the last one copied, and whether it follows that word."""
        here = rows_at(tokens, last.clamp(min=0))[:, :, None]
        ahead = torch.arange(tokens.shape[1]) - last[..., None]
        clauses, sentences = (tokens[:, None, :, c] - here[..., c] for c in (CLAUSE, SENTENCE))
        forward = torch.where(
            clauses == 0,
            (ahead > 1).long() + (ahead > 2).long() + (ahead > 4).long() + 1,
            torch.where(sentences == 0, 4 + clauses.clamp(max=2), 6 + sentences.clamp(max=2)),
        )
        backward = 9 + (clauses < 0).long() + (sentences < 0).long()
        relation = torch.where(ahead > 0, forward, torch.where(ahead == 0, 12, backward))
        before = pad(tokens[:, None, :-1, WORD], (1, 0), value=-1)
        begun = (last >= 0)[..., None]
        return relation.clamp(min=0) * begun, ((before == here[..., WORD]) & begun).float()

    def predict(self, memory: Memory, progress: Progress, x: Tensor) -> Tensor:
        """The log-probability of every move."""
        relation, follows = self.relations_of(memory.tokens, progress.last)
        padding = padding_of(memory.tokens)
        near = ((relation >= 1) & (relation <= 4)).float()
        cues = torch.stack([near, progress.focus, progress.written], -1)
        bias = (cues @ self.looks.T).permute(0, 3, 1, 2) + padding[:, None]
        keys = memory.keys.chunk(5, -1)
        for index, layer in enumerate(self.decoder):
            x = layer(x, keys[2 * index], keys[2 * index + 1], bias)
        x = self.final(x)
        gates = self.gates(x)
        copying = self.query(x) @ keys[-1].transpose(1, 2) / self.width**0.5
        copying = copying + gates.gather(-1, relation) + padding
        for index, cue in enumerate([follows, progress.focus, progress.written]):
            copying = copying + gates[..., RELATIONS + index, None] * cue
        return torch.cat([self.generate(x), copying], -1).log_softmax(-1)

    def forward(self, memory: Memory, progress: Progress) -> tuple[Tensor, Tensor]:
        """For whole headlines: the log-probabilities, and the decoder's states."""
        inputs = self.inputs_of(memory, progress)
        hidden, steps = torch.zeros_like(inputs[:, 0]), []
        for step in inputs.unbind(1):
            hidden = self.cell(step, hidden)
            steps.append(hidden)
        states = inputs + torch.stack(steps, 1)
        return self.predict(memory, progress, states), states
