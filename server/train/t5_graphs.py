"""T5's encoder and one step of its decoder, arranged for onnxruntime.

The encoder runs once per prompt and returns every layer's cross-attention keys and values.
All candidates share those. Each candidate has its own row in the self-attention cache, and
`parents` says which row of the last step it continues, so a search can fork and drop rows
without touching the cache itself.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers import T5ForConditionalGeneration


class T5Graph(nn.Module):
    def __init__(self, model: T5ForConditionalGeneration, *, bidirectional: bool) -> None:
        super().__init__()
        config = model.config
        self.model = model
        self.heads = config.num_heads
        self.width = config.d_kv
        self.reach = config.relative_attention_max_distance
        buckets = (
            model.encoder.block[0]
            .layer[0]
            .SelfAttention._relative_position_bucket(
                torch.arange(-self.reach, self.reach + 1),
                bidirectional=bidirectional,
                num_buckets=config.relative_attention_num_buckets,
                max_distance=self.reach,
            )
        )
        self.register_buffer("bucket_of_distance", buckets)

    def position_bias(self, stack: nn.Module, distances: Tensor) -> Tensor:
        table = stack.block[0].layer[0].SelfAttention.relative_attention_bias
        buckets = self.bucket_of_distance[distances.clamp(-self.reach, self.reach) + self.reach]
        return table(buckets).permute(2, 0, 1)

    def by_head(self, rows: Tensor) -> Tensor:
        return rows.reshape(-1, self.heads, self.width).transpose(0, 1)

    def joined(self, heads: Tensor) -> Tensor:
        return heads.transpose(0, 1).reshape(-1, self.heads * self.width)


def feed_forward(layer: nn.Module, hidden: Tensor) -> Tensor:
    dense, normed = layer.DenseReluDense, layer.layer_norm(hidden)
    return hidden + dense.wo(gelu(dense.wi_0(normed), approximate="tanh") * dense.wi_1(normed))


class EncoderGraph(T5Graph):
    def __init__(self, model: T5ForConditionalGeneration) -> None:
        super().__init__(model, bidirectional=True)

    def forward(self, embeddings: Tensor) -> list[Tensor]:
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
            hidden = feed_forward(block.layer[1], hidden)
        hidden = encoder.final_layer_norm(hidden)

        cross = []
        for block in self.model.decoder.block:
            attention = block.layer[1].EncDecAttention
            cross += [self.by_head(attention.k(hidden)).mT, self.by_head(attention.v(hidden))]
        return cross


class DecoderGraph(T5Graph):
    def __init__(self, model: T5ForConditionalGeneration) -> None:
        super().__init__(model, bidirectional=False)

    def forward(
        self, embeddings: Tensor, parents: Tensor, cross: list[Tensor], past: list[Tensor]
    ) -> list[Tensor]:
        decoder = self.model.decoder
        step = past[0].shape[2]
        bias = self.position_bias(decoder, torch.arange(step + 1)[None, :] - step)
        hidden = embeddings
        present = []
        for index, block in enumerate(decoder.block):
            attention, normed = block.layer[0].SelfAttention, block.layer[0].layer_norm(hidden)
            query, key, value = (
                project(normed).reshape(-1, self.heads, 1, self.width)
                for project in (attention.q, attention.k, attention.v)
            )
            keys = torch.cat([past[2 * index].index_select(0, parents), key], 2)
            values = torch.cat([past[2 * index + 1].index_select(0, parents), value], 2)
            present += [keys, values]
            context = (query @ keys.mT + bias).softmax(-1) @ values
            hidden = hidden + attention.o(context.reshape(-1, self.heads * self.width))

            attention = block.layer[1].EncDecAttention
            query = self.by_head(attention.q(block.layer[1].layer_norm(hidden)))
            context = (query @ cross[2 * index]).softmax(-1) @ cross[2 * index + 1]
            hidden = feed_forward(block.layer[2], hidden + attention.o(self.joined(context)))

        logits = self.model.lm_head(decoder.final_layer_norm(hidden))
        return [logits.log_softmax(-1), *present]
