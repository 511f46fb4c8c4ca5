"""Turns the lines that examples/faithfulness.ts prints into tensors, and runs the model on them."""

import json
import re
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NotRequired, TypedDict

import torch
from torch import Tensor

from articles import Articles
from deberta_graph import Context, Encoding
from heads import Heads, Reading


class Claim(TypedDict):
    marked: str
    supported: bool
    fault: NotRequired[str]
    forwardReferences: NotRequired[list[str]]
    payoff: NotRequired[int | str]
    # The features for shortcuts.py: of the `headline` alone, and of the `pair`.
    bags: dict[str, list[str]]


class Example(TypedDict):
    set: str
    heldOut: bool
    sentences: list[str]
    claims: list[Claim]


@dataclass
class Judged:
    example: Example
    claim: Claim
    # For each token, 1 if it is marked as unsupported.
    marks: Tensor
    reading: Reading


def read_examples(file: Path) -> list[Example]:
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def headline_of(claim: Claim) -> str:
    return re.sub(r"\[\[|\]\]", "", claim["marked"])


def tokens_and_marks(claim: Claim, articles: Articles) -> tuple[list[int], Tensor]:
    parts = re.split(r"\[\[|\]\]", claim["marked"])
    marked = [
        i % 2 == 1 and not letter.isspace() for i, part in enumerate(parts) for letter in part
    ]
    encoded = articles.tokenizer(headline_of(claim), return_offsets_mapping=True)
    marks = [any(marked[start:end]) for start, end in encoded.offset_mapping]
    return encoded.input_ids, torch.tensor(marks).float()


def context_of(sentences: list[str], lengths: list[int], articles: Articles) -> Context:
    """Headlines stand side by side, each placed as if it alone came after the article."""
    ends = list(accumulate(map(len, articles.tokens_of(sentences)), initial=1))
    past = ends[-1] + 1
    # Each headline brings its own [CLS], which takes the place of the article's.
    places = [*range(past), *(n for size in lengths for n in (0, *range(past, past + size - 1)))]
    shared = torch.ones(sum(lengths), past)
    shared[:, 0] = 0
    own = torch.block_diag(*(torch.ones(size, size) for size in lengths))
    members = torch.zeros(len(sentences), len(places))
    for row, (start, end) in enumerate(pairwise(ends)):
        members[row, start:end] = 1
    mask = torch.cat([shared, own], 1)
    return Context(articles.past_of(sentences), torch.tensor(places), mask, members)


def judge(examples: list[Example], articles: Articles, heads: Heads) -> list[Judged]:
    encoder = articles.encoder
    claims = [[tokens_and_marks(claim, articles) for claim in each["claims"]] for each in examples]
    lengths = [[len(ids) for ids, _ in group] for group in claims]
    contexts = [
        context_of(example["sentences"], lengths[i], articles) for i, example in enumerate(examples)
    ]
    embeddings = [articles.embed([n for ids, _ in group for n in ids]) for group in claims]
    judged = []
    for i, together in enumerate(encoder(embeddings, contexts, torch.ones(1), articles.positions)):
        for claim, (_, marks), hidden, attention in zip(
            examples[i]["claims"],
            claims[i],
            together.hidden.split(lengths[i]),
            together.attention.split(lengths[i], 1),
            strict=True,
        ):
            pooled = encoder.model.pooler(hidden[None])[0]
            reading = heads(Encoding(hidden, [], attention), pooled, contexts[i])
            judged.append(Judged(examples[i], claim, marks, reading))
    return judged
