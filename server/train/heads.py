"""What is read off a headline's encoding."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import layer_norm

from deberta_graph import Context, Encoder, Encoding

# The server lists these two in the same order: FAULTS in runtime/models.ts, and the contract.
FAULTS = [
    "wrong-actor",
    "negated",
    "may-as-will",
    "allegation-as-fact",
    "rumour-as-fact",
    "correlation-as-cause",
    "overgeneralised",
    "invented-detail",
    "false-premise",
]
FORWARD_REFERENCES = [
    "demonstrative",
    "personal-pronoun",
    "definite-article",
    "ellipsis",
    "imperative",
    "interrogative",
    "general-noun",
    "location-adverb",
]
POINTERS = 4
SENTENCE_LAYER = 7


class Reading(NamedTuple):
    """Logits, but for `summary`."""

    summary: Tensor
    support: Tensor
    # For each token: that the article does not support it.
    unsupported: Tensor
    faults: Tensor
    forward_references: Tensor
    # That a teaser has no payoff.
    bait: Tensor
    # For each sentence: that it is the payoff.
    payoff: Tensor


def zeros(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


def standard(values: Tensor) -> Tensor:
    return layer_norm(values, values.shape[-1:])


class Heads(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        model = encoder.model
        size = model.config.hidden_size
        summary = 2 * size + 2
        self.unsupported = zeros(size, 1)
        self.support = zeros(summary, 1)
        self.faults = zeros(summary, len(FAULTS))
        self.forward_references = zeros(summary, len(FORWARD_REFERENCES))
        self.bait = zeros(summary, 1)
        self.gates = nn.Linear(size, POINTERS)
        self.attended = zeros(encoder.heads * len(encoder.layers), POINTERS)
        self.asks = nn.Linear(size, 16)
        self.tells = zeros(size, 16)
        self.tells_alone = zeros(size, 1)
        # Training starts from the base model's own answer: entailment against the other two.
        labels = model.config.label2id
        weights = model.classifier.weight
        others = (weights[labels["neutral"]] + weights[labels["contradiction"]]) / 2
        with torch.no_grad():
            self.support.weight[0, :size] = 0.4 * (weights[labels["entailment"]] - others)
            self.support.weight[0, -2] = -0.3
            self.bait.weight[0, -1] = -0.3
            self.unsupported.bias.fill_(-2)

    def payoff_of(self, tokens: Tensor, attention: Tensor, context: Context) -> Tensor:
        """A few of the headline's words point, each with the attention heads that suit it."""
        shares = (attention + 1e-4).log().permute(1, 2, 0)
        shares = shares - shares.mean(1, keepdim=True)
        gates = self.gates(tokens).softmax(0)
        pointed = (self.attended(shares) * gates[:, None, :]).sum((0, 2))
        values = context.past[2 * SENTENCE_LAYER + 1].transpose(0, 1).flatten(1)
        told = standard(context.sentences[:, : values.shape[0]] @ values)
        asked = self.asks(tokens.mean(0, keepdim=True)).tanh()
        return pointed + (self.tells(told) @ asked.T / 8 + self.tells_alone(told) / 2)[:, 0]

    def forward(self, encoding: Encoding, pooled: Tensor, context: Context) -> Reading:
        """Takes the encoding of one headline, and the base model's pooling of its first token."""
        tokens = standard(encoding.hidden)
        unsupported = self.unsupported(tokens)[:, 0]
        payoff = self.payoff_of(tokens, encoding.attention, context)
        peaks = [unsupported.logsumexp(0, keepdim=True), payoff.amax(0, keepdim=True)]
        summary = torch.cat([pooled, tokens.mean(0), *peaks])[None]
        return Reading(
            summary=summary[0],
            support=self.support(summary)[0],
            unsupported=unsupported,
            faults=self.faults(summary)[0],
            forward_references=self.forward_references(summary)[0],
            bait=self.bait(summary)[0],
            payoff=payoff,
        )


class JudgeGraph(nn.Module):
    """One graph reads both the article and the headline, so the weights are in memory once."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.heads = Heads(encoder)

    def forward(
        self,
        embeddings: Tensor,
        strength: Tensor,
        places: Tensor,
        mask: Tensor,
        sentences: Tensor,
        past: list[Tensor],
    ) -> tuple[Tensor, ...]:
        model, context = self.encoder.model, Context(past, places, mask, sentences)
        [encoding] = self.encoder([embeddings], [context], strength, self.encoder.positions())
        pooled = model.pooler(encoding.hidden[None])
        _, *reading = self.heads(encoding, pooled[0], context)
        return (model.classifier(pooled)[0], *reading, *encoding.present)
