"""The English generator as it is trained: scores whole headlines, and samples new ones."""

import hashlib
import re
from pathlib import Path
from typing import NotRequired, TypedDict

import torch
from torch import Tensor
from transformers import AutoTokenizer, T5ForConditionalGeneration

from recipes import base_of
from storage import load, save
from t5_adapter import CONTROLS, Steering, adapt
from t5_graphs import DecoderGraph, EncoderGraph


class Steer(TypedDict):
    controls: list[int]
    # `start` and `end` in the prompt.
    focus: NotRequired[dict[str, int]]


class Target(Steer):
    text: str


class Trial(Steer):
    teaser: bool
    body: str
    plain: str


class Example(TypedDict):
    set: str
    heldOut: bool
    text: str
    targets: list[Target]
    trial: Trial


class Prompt:
    """A text as the encoder read it."""

    def __init__(self, words: list[tuple[int, int]], cross: list[Tensor]) -> None:
        # For each token, the span of its word.
        self.words = words
        self.cross = cross

    def focus_of(self, steer: Steer) -> Tensor:
        span = steer.get("focus") or {"start": 0, "end": 0}
        return torch.tensor([span["start"] < b and a < span["end"] for a, b in self.words]).float()


def controls_of(steer: Steer) -> Tensor:
    return torch.zeros(CONTROLS).index_fill(0, torch.tensor(steer["controls"]).long(), 1)


class Writer:
    def __init__(self, work: Path | None) -> None:
        base = base_of("generator-en")
        self.model = T5ForConditionalGeneration.from_pretrained(base, dtype=torch.float32).eval()
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        self.start = self.model.config.decoder_start_token_id
        self.end = self.model.config.eos_token_id
        steering = Steering(self.model)
        self.encoder = EncoderGraph(self.model)
        self.decoder = DecoderGraph(self.model, steering)
        torch.manual_seed(0)
        self.weights = adapt(self.model, steering)
        self.folder = work / "prompts" if work else None
        if self.folder:
            self.folder.mkdir(parents=True, exist_ok=True)

    def load(self, weights: dict[str, Tensor]) -> None:
        for name, weight in self.weights.items():
            weight.data.copy_(weights[name])

    def read(self, text: str) -> Prompt:
        """The encoder is not trained, so what it made of a text is kept in the work folder."""
        found = list(re.finditer(r"\S+", text))
        pieces = self.tokenizer([word[0] for word in found], add_special_tokens=False).input_ids
        file = self.folder / hashlib.sha256(text.encode()).hexdigest() if self.folder else None
        if file and file.exists():
            hidden = load(file)
        else:
            ids = torch.tensor([*(n for piece in pieces for n in piece), self.end])
            with torch.no_grad():
                hidden = self.encoder.encode(self.model.shared(ids)).half()
            if file:
                save(hidden, file)
        words = [word.span() for word, piece in zip(found, pieces, strict=True) for _ in piece]
        return Prompt([*words, (0, 0)], self.encoder.cross_of(hidden.float()))

    def tokens_of(self, text: str) -> list[int]:
        return list(self.tokenizer(text).input_ids)

    def states_of(self, groups: list[tuple[Prompt, list[tuple[Steer, list[int]]]]]) -> Tensor:
        """The decoder's state before each token of each headline, in one run without padding."""
        decoder = self.decoder
        rows = [row for _, group in groups for row in group]
        inputs = torch.tensor([n for _, ids in rows for n in (self.start, *ids[:-1])])
        controls = torch.cat([controls_of(steer).expand(len(ids), -1) for steer, ids in rows])
        sizes = [sum(len(ids) for _, ids in group) for _, group in groups]
        focuses, biases = [], []
        for (prompt, group), size in zip(groups, sizes, strict=True):
            focuses.append(
                torch.cat([prompt.focus_of(steer).expand(len(ids), -1) for steer, ids in group])
            )
            visible = torch.block_diag(*(torch.ones(len(ids), len(ids)) for _, ids in group)).tril()
            places = torch.arange(size)
            bias = decoder.position_bias(self.model.decoder, places[None, :] - places[:, None])
            biases.append(bias + (visible - 1) * 1e9)

        def recall(_: int, *parts: Tensor) -> Tensor:
            split = (decoder.by_head(part).split(sizes, 1) for part in parts)
            mixed = [
                (query @ key.mT + bias).softmax(-1) @ value
                for query, key, value, bias in zip(*split, biases, strict=True)
            ]
            return decoder.joined(torch.cat(mixed, 1))

        def consult(layer: int, queries: Tensor) -> Tensor:
            each = zip(queries.split(sizes, 1), controls.split(sizes), focuses, groups, strict=True)
            return torch.cat(
                [
                    decoder.attend(layer, query, own, focus, prompt.cross)
                    for query, own, focus, (prompt, _) in each
                ],
                1,
            )

        return decoder.stack(self.model.shared(inputs), controls, recall, consult)

    def log_probabilities(self, states: Tensor, tokens: list[int]) -> Tensor:
        every = self.model.lm_head(states).log_softmax(-1)
        return every.gather(1, torch.tensor(tokens)[:, None])[:, 0]

    def likelihood_loss(self, examples: list[Example]) -> Tensor:
        groups: list[tuple[Prompt, list[tuple[Steer, list[int]]]]] = [
            (self.read(one["text"]), [(to, self.tokens_of(to["text"])) for to in one["targets"]])
            for one in examples
        ]
        tokens = [n for _, group in groups for _, ids in group for n in ids]
        return -self.log_probabilities(self.states_of(groups), tokens).mean()

    @torch.no_grad()
    def draw(
        self, prompt: Prompt, steers: list[Steer], temperature: float, longest: int = 26
    ) -> list[list[int]]:
        """A headline for each steer, by the graph that the server runs. At 0 it is greedy."""
        controls = torch.stack([controls_of(steer) for steer in steers])
        focus = torch.stack([prompt.focus_of(steer) for steer in steers])
        past = [torch.zeros(1, self.decoder.heads, 0, self.decoder.width) for _ in prompt.cross]
        drawn: list[list[int]] = [[] for _ in steers]
        live = list(range(len(steers)))
        parents, last = [0] * len(live), torch.full((len(live),), self.start)
        while live and len(drawn[live[0]]) < longest:
            scores, *past = self.decoder(
                self.model.shared(last),
                torch.tensor(parents),
                controls[live],
                focus[live],
                prompt.cross,
                past,
            )
            noise = -torch.empty_like(scores).exponential_().log()
            last = (scores + temperature * noise).argmax(-1)
            for row, token in zip(live, last.tolist(), strict=True):
                drawn[row].append(token)
            parents = [i for i, token in enumerate(last.tolist()) if token != self.end]
            live, last = [live[i] for i in parents], last[parents]
        return drawn
