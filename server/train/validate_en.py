"""Prints the rewards that each checkpoint earns on held-out articles.

Usage: python validate_en.py EXAMPLES CHECKPOINT...
"""

import sys
from pathlib import Path
from statistics import mean, stdev

import torch

from generator_en import read_examples
from honestbait import REWARDS, Rewards, Sample, reward_of
from t5_writer import Writer

ARTICLES = 20

if __name__ == "__main__":
    file, *checkpoints = map(Path, sys.argv[1:])
    examples = [one for one in read_examples(file) if one["heldOut"] and one["targets"][1:]]
    del examples[ARTICLES:]
    writer = Writer(checkpoints[0].parent)
    rewards = Rewards(checkpoints[0].parent / "readings.jsonl")
    for checkpoint in checkpoints:
        writer.load(torch.load(checkpoint)["weights"])
        found = []
        with torch.no_grad():
            for example in examples:
                trial = example["trial"]
                [tokens] = writer.draw(writer.read(example["text"]), [trial], 0)
                text = writer.tokenizer.decode(tokens, skip_special_tokens=True)
                sample = Sample(text=text, teaser=trial["teaser"])
                found += rewards(trial["body"], trial["plain"], [sample])
        totals = [reward_of(parts) for parts in found]
        margin = 1.96 * stdev(totals) / len(totals) ** 0.5
        means = ", ".join(f"{name} {mean(one[name] for one in found):.2f}" for name in REWARDS)
        print(f"{checkpoint.name}: {mean(totals):.2f} ± {margin:.2f} on {len(found)}; {means}")
