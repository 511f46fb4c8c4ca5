"""DeBERTa's forward pass, arranged for onnxruntime.

It takes embeddings in place of token ids, so that the 251,000-row table stays on disk.
Activations are kept two-dimensional: each linear layer then exports as one Gemm on the
weights as they are stored, and nothing has to be transposed when the model loads.
"""

import math

import torch
from torch import Tensor, nn
from transformers import DebertaV2ForSequenceClassification
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position


class EntailmentGraph(nn.Module):
    def __init__(self, model: DebertaV2ForSequenceClassification) -> None:
        super().__init__()
        config = model.config
        self.model = model
        self.heads = config.num_attention_heads
        self.width = config.hidden_size // self.heads
        self.reach = config.max_position_embeddings - 1
        span = config.position_buckets
        distances = torch.arange(-self.reach, self.reach + 1)
        buckets = make_log_bucket_position(distances, span, config.max_position_embeddings)
        self.register_buffer("row_of_distance", (buckets.long() + span).clamp(0, 2 * span - 1))

    def forward(self, embeddings: Tensor, mask: Tensor) -> Tensor:
        batch, length, size = embeddings.shape
        deberta = self.model.deberta
        hidden = deberta.embeddings.LayerNorm(embeddings) * mask[:, :, None]
        hidden = hidden.reshape(-1, size)
        padding = (mask[:, None, None, :] - 1) * 1e9
        places = torch.arange(length)
        rows = self.row_of_distance[places[:, None] - places[None, :] + self.reach]
        to_keys = rows.expand(batch, self.heads, length, length)
        to_queries = rows.T.expand(batch, self.heads, length, length)
        positions = deberta.encoder.get_rel_embedding()

        for layer in deberta.encoder.layer:
            attention = layer.attention.self
            query = self.by_head(attention.query_proj(hidden), batch)
            key = self.by_head(attention.key_proj(hidden), batch)
            value = self.by_head(attention.value_proj(hidden), batch)
            # These two depend on the weights alone: onnxruntime computes them once, at load.
            position_keys = self.by_head(attention.key_proj(positions), 1).mT
            position_queries = self.by_head(attention.query_proj(positions), 1).mT
            scores = (
                query @ key.mT
                + (query @ position_keys).gather(-1, to_keys)
                + (key @ position_queries).gather(-1, to_queries).mT
            )
            weights = (scores / math.sqrt(3 * self.width) + padding).softmax(-1)
            context = (weights @ value).transpose(1, 2).reshape(-1, size)
            hidden = layer.attention.output(context, hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)

        return self.model.classifier(self.model.pooler(hidden.reshape(batch, length, size)))

    def by_head(self, values: Tensor, batch: int) -> Tensor:
        return values.reshape(batch, -1, self.heads, self.width).transpose(1, 2)
