"""T5's encoder and one step of its decoder, as training runs them.

The encoder runs once per prompt and returns every layer's cross-attention keys and values.
All candidates share those. Each candidate has its own row in the self-attention cache, and
`parents` says which row of the last step it continues, so a search can fork and drop rows
without touching the cache itself. export_generator.py writes the same sums for the server.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers import T5Config, T5ForConditionalGeneration
from transformers.models.t5.modeling_t5 import T5Attention

from t5_adapter import Steering

# A layer's attention: to the headline so far, from queries, keys and values; and to the prompt.
Recall = Callable[..., Tensor]
Consult = Callable[[int, Tensor], Tensor]


def buckets_of_distances(config: T5Config, *, bidirectional: bool) -> Tensor:
    reach = config.relative_attention_max_distance
    return T5Attention._relative_position_bucket(
        torch.arange(-reach, reach + 1),
        bidirectional=bidirectional,
        num_buckets=config.relative_attention_num_buckets,
        max_distance=reach,
    )


class T5Graph(nn.Module):
    def __init__(self, model: T5ForConditionalGeneration, *, bidirectional: bool) -> None:
        super().__init__()
        config = model.config
        self.model = model
        self.heads = config.num_heads
        self.width = config.d_kv
        self.reach = config.relative_attention_max_distance
        buckets = buckets_of_distances(config, bidirectional=bidirectional)
        self.register_buffer("bucket_of_distance", buckets)

    def position_bias(self, stack: nn.Module, distances: Tensor) -> Tensor:
        table = stack.block[0].layer[0].SelfAttention.relative_attention_bias
        buckets = self.bucket_of_distance[distances.clamp(-self.reach, self.reach) + self.reach]
        return table(buckets).permute(2, 0, 1)

    def by_head(self, rows: Tensor) -> Tensor:
        return rows.reshape(-1, self.heads, self.width).transpose(0, 1)

    def joined(self, heads: Tensor) -> Tensor:
        return heads.transpose(0, 1).reshape(-1, self.heads * self.width)


def shifted(layer: nn.Module, hidden: Tensor, shift: Tensor) -> Tensor:
    return layer.layer_norm(hidden) + shift * layer.layer_norm.weight


def feed_forward(layer: nn.Module, hidden: Tensor, normed: Tensor) -> Tensor:
    dense = layer.DenseReluDense
    return hidden + dense.wo(gelu(dense.wi_0(normed), approximate="tanh") * dense.wi_1(normed))


class EncoderGraph(T5Graph):
    def __init__(self, model: T5ForConditionalGeneration) -> None:
        super().__init__(model, bidirectional=True)

    def encode(self, embeddings: Tensor) -> Tensor:
        encoder = self.model.encoder
        places = torch.arange(embeddings.shape[0])
        bias = self.position_bias(encoder, places[None, :] - places[:, None])
        hidden = embeddings
        for block in encoder.block:
            attention, normed = block.layer[0].SelfAttention, block.layer[0].layer_norm(hidden)
            query, key, value = (
                self.by_head(project(normed)) for project in (attention.q, attention.k, attention.v)
            )
            hidden = hidden + attention.o(self.joined((query @ key.mT + bias).softmax(-1) @ value))
            hidden = feed_forward(block.layer[1], hidden, block.layer[1].layer_norm(hidden))
        return encoder.final_layer_norm(hidden)

    def cross_of(self, hidden: Tensor) -> list[Tensor]:
        cross = []
        for block in self.model.decoder.block:
            attention = block.layer[1].EncDecAttention
            cross += [self.by_head(attention.k(hidden)).mT, self.by_head(attention.v(hidden))]
        return cross

    def forward(self, embeddings: Tensor) -> list[Tensor]:
        return self.cross_of(self.encode(embeddings))


class DecoderGraph(T5Graph):
    def __init__(self, model: T5ForConditionalGeneration, steering: Steering) -> None:
        super().__init__(model, bidirectional=False)
        self.steering = steering

    def stack(self, hidden: Tensor, controls: Tensor, recall: Recall, consult: Consult) -> Tensor:
        """The decoder's layers. A step and a whole headline differ only in how they attend."""
        decoder = self.model.decoder
        for index, block in enumerate(decoder.block):
            own, cross, wide = block.layer
            shift = self.steering.shift(index, controls)
            attention, normed = own.SelfAttention, shifted(own, hidden, shift)
            parts = (project(normed) for project in (attention.q, attention.k, attention.v))
            hidden = hidden + attention.o(recall(index, *parts))

            attention = cross.EncDecAttention
            query = self.by_head(attention.q(shifted(cross, hidden, shift)))
            hidden = hidden + attention.o(self.joined(consult(index, query)))
            hidden = feed_forward(wide, hidden, shifted(wide, hidden, shift))
        return decoder.final_layer_norm(hidden)

    def attend(
        self, layer: int, query: Tensor, controls: Tensor, focus: Tensor, cross: list[Tensor]
    ) -> Tensor:
        scores = query @ cross[2 * layer] + self.steering.pull(layer, controls, focus)
        return scores.softmax(-1) @ cross[2 * layer + 1]

    def forward(
        self,
        embeddings: Tensor,
        parents: Tensor,
        controls: Tensor,
        focus: Tensor,
        cross: list[Tensor],
        past: list[Tensor],
    ) -> list[Tensor]:
        step = past[0].shape[2]
        bias = self.position_bias(self.model.decoder, torch.arange(step + 1)[None, :] - step)
        present = []

        def recall(layer: int, *parts: Tensor) -> Tensor:
            query, key, value = (part.reshape(-1, self.heads, 1, self.width) for part in parts)
            keys = torch.cat([past[2 * layer].index_select(0, parents), key], 2)
            values = torch.cat([past[2 * layer + 1].index_select(0, parents), value], 2)
            present.extend([keys, values])
            context = (query @ keys.mT + bias).softmax(-1) @ values
            return context.reshape(-1, self.heads * self.width)

        def consult(layer: int, query: Tensor) -> Tensor:
            return self.attend(layer, query, controls, focus, cross)

        hidden = self.stack(embeddings, controls, recall, consult)
        return [self.model.lm_head(hidden).log_softmax(-1), *present]
