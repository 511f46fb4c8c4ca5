"""Trains the faithfulness adapter and its heads. A stopped run goes on from its checkpoint."""

import argparse
import random
import time
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from articles import Articles
from claims import Example, Judged, judge, read_examples
from heads import FAULTS, FORWARD_REFERENCES, Heads
from shortcuts import Shortcut

CLAIMS_PER_STEP = 26
STEPS_PER_CHECKPOINT = 20
# These sets have one or two headlines for an article, where the others have up to sixteen.
WEIGHTS = {"zh-debunk": 2.0, "xent": 2.0, "xsum-faith": 1.5}


def binary(logits: Tensor, labels: Tensor | list[bool]) -> Tensor:
    return binary_cross_entropy_with_logits(logits, torch.as_tensor(labels).float())


def loss_of(judged: Judged, support: Tensor) -> Tensor:
    claim, reading = judged.claim, judged.reading
    payoff = claim.get("payoff")
    # Bait is flagged either way, so it matters little whether its premise is thought sound.
    loss = binary(support[None], [claim["supported"]]) * (0.3 if payoff == "none" else 1)
    if claim["supported"] or judged.marks.any():
        loss = loss + binary(reading.unsupported, judged.marks)
    if "fault" in claim:
        loss = loss + 0.2 * cross_entropy(
            reading.faults, torch.tensor(FAULTS.index(claim["fault"]))
        )
    if "forwardReferences" in claim:
        types = [name in claim["forwardReferences"] for name in FORWARD_REFERENCES]
        loss = loss + 1.5 * binary(reading.forward_references, types)
    if payoff is not None:
        # A published headline is seldom a teaser, and is only presumed to be paid off.
        loss = loss + binary(reading.bait, [payoff == "none"]) * (
            0.3 if payoff == "somewhere" else 1
        )
    if isinstance(payoff, int):
        loss = loss + 0.7 * cross_entropy(reading.payoff, torch.tensor(payoff))
    return loss * WEIGHTS.get(judged.example["set"], 1.0)


def batches_of(examples: list[Example], epochs: int) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    for epoch in range(epochs):
        for example in random.Random(epoch).sample(examples, len(examples)):
            if sum(len(member["claims"]) for member in batches[-1]) >= CLAIMS_PER_STEP:
                batches.append([])
            batches[-1].append(example)
    return batches


def trained_parts(articles: Articles) -> nn.ModuleDict:
    torch.manual_seed(0)
    return nn.ModuleDict({"adapter": articles.encoder.adapter, "heads": Heads(articles.encoder)})


def train(examples: list[Example], articles: Articles, options: argparse.Namespace) -> None:
    parts = trained_parts(articles)
    if options.start:
        parts.load_state_dict(torch.load(options.start)["parts"])
    groups = [{"params": part.parameters()} for part in parts.values()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    checkpoint, done = options.work / "checkpoint.pt", 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        parts.load_state_dict(state["parts"])
        optimiser.load_state_dict(state["optimiser"])
        done = state["step"]

    batches = batches_of(examples, options.epochs)
    shortcut = Shortcut() if options.debias else None
    losses, began = [], time.monotonic()
    for step, batch in enumerate(batches[done:], done + 1):
        rate = options.rate * min(step / 15, 1, 1.6 * (1.02 - step / len(batches)))
        for group, factor in zip(optimiser.param_groups, (1, 1.5), strict=True):
            group["lr"] = rate * factor
        judged = judge(batch, articles, parts["heads"])
        support = torch.cat([one.reading.support for one in judged])
        if shortcut:
            support = shortcut.project_out(support, [one.claim for one in judged])
        loss = torch.stack(list(map(loss_of, judged, support))).mean()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(parts.parameters(), 1)
        optimiser.step()
        losses.append(loss.item())
        if step % STEPS_PER_CHECKPOINT == 0 or step == len(batches):
            state = {"parts": parts.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            minutes = (time.monotonic() - began) / 60
            mean = sum(losses) / len(losses)
            print(f"step {step} of {len(batches)}, loss {mean:.3f}, {minutes:.1f} min", flush=True)
            losses.clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--start", type=Path, help="begin from this checkpoint's weights")
    parser.add_argument("--debias", action="store_true", help="train through the HEX projection")
    arguments = parser.parse_args()
    rows = [row for row in read_examples(arguments.examples) if not row["heldOut"]]
    train(rows, Articles(arguments.work), arguments)
