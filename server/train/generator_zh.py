"""Trains the Chinese generator on a work folder from examples/generator-zh.ts.

Usage: python generator_zh.py WORK MINUTES. A stopped run goes on from its checkpoints.
"""

import json
import random
import sys
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from safetensors import safe_open
from torch import Tensor

from pointer import Pointer
from pointer_batches import Example, batches_of, losses_of, process_loss, read_work, tokens_of
from schedule import spend

SEED_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SEED_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
BATCH_TOKENS = 1800
RATE = 1.5e-3


def seed(model: Pointer, pieces: list[str]) -> None:
    """Starts the table from the main axes of MiniLM's. A word that it lacks is its characters."""
    files = ["tokenizer.json", "model.safetensors"]
    folder = Path(snapshot_download(SEED_MODEL, revision=SEED_REVISION, allow_patterns=files))
    known = json.loads((folder / files[0]).read_text(encoding="utf-8"))["model"]["vocab"]
    rows = {piece: row for row, (piece, _) in enumerate(known)}
    with safe_open(folder / files[1], "pt") as tensors:
        table = tensors.get_tensor("embeddings.word_embeddings.weight")
    parts = [[rows[p]] if p in rows else [rows.get(c, 0) for c in p] or [0] for p in pieces]
    vectors = torch.stack([table[part].mean(0) for part in parts])
    vectors -= vectors.mean(0)
    reduced = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[: model.width].T
    model.pieces.weight.data = 0.5 * reduced / reduced.std()


def pretrain(model: Pointer, examples: list[Example], minutes: float, checkpoint: Path) -> None:
    batches = batches_of([e for e in examples if (e.processes > 1).any()], BATCH_TOKENS)

    def loss_at(_: int) -> Tensor:
        batch = next(batches)
        return process_loss(model, batch, model.read(tokens_of(batch)))

    spend(minutes, checkpoint, dict(model.named_parameters()), lambda _: RATE / 2, loss_at)


def fit(
    model: Pointer,
    examples: list[Example],
    glue: list[str],
    minutes: float,
    checkpoint: Path,
    *,
    rewritten: float = 0,
    rate: float = RATE,
) -> None:
    """`rewritten` is the share of the batches that hold model-written headlines."""
    published = batches_of([e for e in examples if not e.rewritten], BATCH_TOKENS)
    rewrites = batches_of([e for e in examples if e.rewritten], BATCH_TOKENS // 3)

    def loss_at(_: int) -> Tensor:
        batch = next(rewrites if random.random() < rewritten else published)
        likelihood, salience = losses_of(model, batch, glue)
        return likelihood + salience

    def rate_of(name: str) -> float:
        return 2 * rate if name.startswith(("pieces", "traits", "controls")) else rate

    spend(minutes, checkpoint, dict(model.named_parameters()), rate_of, loss_at)


def report(model: Pointer, examples: list[Example], glue: list[str]) -> None:
    model.eval()
    for rewritten in (False, True):
        chosen = [e for e in examples if e.held_out and e.rewritten == rewritten]
        batches = [chosen[i::16] for i in range(min(16, len(chosen)))]
        with torch.no_grad():
            losses = [losses_of(model, batch, glue)[0].item() for batch in batches]
        kind = "model-written" if rewritten else "published"
        print(f"held-out loss, {kind}: {sum(losses) / max(1, len(losses)):.3f}", flush=True)
    model.train()


def train(work: Path, minutes: float) -> None:
    examples, pieces, glue = read_work(work)
    learned = [example for example in examples if not example.held_out]
    model = Pointer(len(pieces), len(glue))
    seed(model, pieces)
    pretrain(model, learned, 0.02 * minutes, work / "pretrained.pt")
    fit(model, learned, glue, 0.86 * minutes, work / "fitted.pt", rewritten=0.08)
    report(model, examples, glue)
    fit(model, learned, glue, 0.12 * minutes, work / "tuned.pt", rewritten=0.5, rate=RATE / 3)
    report(model, examples, glue)


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    random.seed(0)
    train(Path(sys.argv[1]), float(sys.argv[2]))
