"""DeBERTa's forward pass, arranged to read an article once and then any number of headlines.

The article is read by the base model alone, and leaves its keys and values. A headline attends
to those, through the adapter. So training takes no gradient through the article, which is most
of the text, and the server reads one article for many candidates.

This is what training runs. export_judge.py writes the same sums as graphs for the server.
"""

import math
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

RANK = 16
FIRST_ADAPTED_LAYER = 2
ADAPTED = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mix": "attention.output.dense",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
}


@dataclass
class Context:
    """What a run of new tokens attends to: an article's tokens, then the new ones themselves."""

    # Each layer's keys, then its values, as (heads, tokens, width).
    past: list[Tensor]
    # The position of every token, old and new.
    places: Tensor
    # For each new token, 1 for every token that it may attend to.
    mask: Tensor
    # For each sentence, 1 for each of its tokens.
    sentences: Tensor


@dataclass
class Encoding:
    hidden: Tensor
    # The new tokens' own keys and values, in the form of `Context.past`.
    present: list[Tensor]
    # How much each head of each layer attends from each new token to each sentence.
    attention: Tensor


def rows_of_distances(config: DebertaV2Config) -> Tensor:
    """The position table's row for each distance, from the furthest back to the furthest on."""
    span, longest = config.position_buckets, config.max_position_embeddings
    buckets = make_log_bucket_position(torch.arange(1 - longest, longest), span, longest)
    return (buckets.long() + span).clamp(0, 2 * span - 1)


class Lora(nn.Module):
    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.lora_A = nn.Linear(base.in_features, RANK, bias=False)
        self.lora_B = nn.Linear(RANK, base.out_features, bias=False)
        nn.init.zeros_(self.lora_B.weight)

    def forward(self, values: Tensor, strength: Tensor) -> Tensor:
        return self.lora_B(self.lora_A(values) * strength)


class Encoder(nn.Module):
    def __init__(self, model: DebertaV2ForSequenceClassification) -> None:
        super().__init__()
        config = model.config
        self.model = model.requires_grad_(False)
        self.layers = range(config.num_hidden_layers)
        self.heads = config.num_attention_heads
        self.width = config.hidden_size // self.heads
        self.reach = config.max_position_embeddings - 1
        self.register_buffer("row_of_distance", rows_of_distances(config))
        self.adapter = nn.ModuleDict(
            {
                f"{name}_{layer}": Lora(self.linear(layer, name))
                for layer in self.layers[FIRST_ADAPTED_LAYER:]
                for name in ADAPTED
            }
        )

    def linear(self, layer: int, name: str) -> nn.Linear:
        return self.model.deberta.encoder.layer[layer].get_submodule(ADAPTED[name])

    def project(self, layer: int, name: str, values: Tensor, strength: Tensor) -> Tensor:
        projected = self.linear(layer, name)(values)
        if layer < FIRST_ADAPTED_LAYER:
            return projected
        return projected + self.adapter[f"{name}_{layer}"](values, strength)

    def by_head(self, values: Tensor) -> Tensor:
        return values.reshape(-1, self.heads, self.width).transpose(0, 1)

    def positions(self) -> list[tuple[Tensor, Tensor]]:
        """These depend on the base weights alone, and need computing only once."""
        table = self.model.deberta.encoder.get_rel_embedding()
        return [
            (
                self.by_head(self.linear(layer, "key")(table)).mT,
                self.by_head(self.linear(layer, "query")(table)).mT,
            )
            for layer in self.layers
        ]

    def rows_of(self, context: Context) -> Tensor:
        own = context.places[context.places.shape[0] - context.mask.shape[0] :]
        distances = (own[:, None] - context.places[None, :]).clamp(-self.reach, self.reach)
        return self.row_of_distance[distances + self.reach].expand(self.heads, -1, -1)

    def weights_of(
        self, query: Tensor, key: Tensor, rows: Tensor, mask: Tensor, place: tuple[Tensor, Tensor]
    ) -> Tensor:
        position_keys, position_queries = place
        scores = (
            query @ key.mT
            + (query @ position_keys).gather(-1, rows)
            + (key @ position_queries).gather(-1, rows.mT).mT
        )
        return (scores / math.sqrt(3 * self.width) + (mask - 1) * 1e9).softmax(-1)

    def forward(
        self,
        embeddings: list[Tensor],
        contexts: list[Context],
        strength: Tensor,
        positions: list[tuple[Tensor, Tensor]],
    ) -> list[Encoding]:
        """Reads runs of tokens, each in its own context. A strength of 0 gives the base model."""
        deberta = self.model.deberta

        def apart(values: Tensor) -> list[Tensor]:
            if len(embeddings) == 1:
                return [values]
            return list(values.split([len(run) for run in embeddings]))

        hidden = deberta.embeddings.LayerNorm(torch.cat(embeddings))
        rows = [self.rows_of(context) for context in contexts]
        present: list[list[Tensor]] = [[] for _ in contexts]
        attention: list[list[Tensor]] = [[] for _ in contexts]
        for layer, block in enumerate(deberta.encoder.layer):
            queries, keys, values = (
                [self.by_head(run) for run in apart(self.project(layer, name, hidden, strength))]
                for name in ("query", "key", "value")
            )
            mixed = []
            for i, context in enumerate(contexts):
                present[i] += [keys[i], values[i]]
                key = torch.cat([context.past[2 * layer], keys[i]], 1)
                value = torch.cat([context.past[2 * layer + 1], values[i]], 1)
                weights = self.weights_of(queries[i], key, rows[i], context.mask, positions[layer])
                attention[i].append(weights @ context.sentences.T)
                mixed.append((weights @ value).transpose(0, 1).reshape(-1, hidden.shape[1]))
            hidden = hidden + self.project(layer, "mix", torch.cat(mixed), strength)
            hidden = block.attention.output.LayerNorm(hidden)
            wide = gelu(self.project(layer, "widen", hidden, strength))
            hidden = block.output.LayerNorm(hidden + self.project(layer, "narrow", wide, strength))
        return [
            Encoding(run, present[i], torch.cat(attention[i]))
            for i, run in enumerate(apart(hidden))
        ]

    def read_alone(self, embeddings: Tensor, positions: list[tuple[Tensor, Tensor]]) -> Encoding:
        """Reads one text with the base model."""
        length = len(embeddings)
        context = Context(
            past=[torch.zeros(self.heads, 0, self.width)] * 2 * len(self.layers),
            places=torch.arange(length),
            mask=torch.ones(length, length),
            sentences=torch.ones(1, length),
        )
        [encoding] = self.forward([embeddings], [context], torch.zeros(1), positions)
        return encoding
