"""English words' vectors from a frozen sentence encoder that reads each word alone."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.nn.functional import normalize
from transformers import AutoModel, AutoTokenizer

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
# The middle of the encoder knows more of a word's tone than its last layer does.
LAYERS = 3
BATCH = 256


@torch.no_grad()
def word_vectors(words: Iterable[str]) -> dict[str, Tensor]:
    """Centred unit vectors for these words, and for every whole word that the encoder knows."""
    tokenizer = AutoTokenizer.from_pretrained(ENCODER, revision=REVISION)
    encoder = AutoModel.from_pretrained(ENCODER, revision=REVISION, num_hidden_layers=LAYERS)
    known = {word for word in tokenizer.get_vocab() if word.isascii() and word.isalpha()}
    listed = sorted(known | set(words))
    # Words with as many pieces go together, so that nothing is padded.
    by_size: dict[int, dict[str, list[int]]] = {}
    for word, pieces in zip(listed, tokenizer(listed)["input_ids"], strict=True):
        by_size.setdefault(len(pieces), {})[word] = pieces
    vectors = torch.cat(
        [
            encoder(batch).last_hidden_state.mean(1)
            for group in by_size.values()
            for batch in torch.tensor(list(group.values())).split(BATCH)
        ]
    )
    ordered = [word for group in by_size.values() for word in group]
    return dict(zip(ordered, normalize(vectors - vectors.mean(0)), strict=True))
