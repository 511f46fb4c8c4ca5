"""Records what PyTorch answers, for the test that holds the graphs to it.

The base models run as transformers ships them, and the adapter as it does in training, so a fault
in the graphs, the tokenizer or the cache shows as a difference. Usage: python reference.py
"""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from safetensors.torch import load_file
from transformers import (
    AutoTokenizer,
    DebertaV2ForSequenceClassification,
    T5ForConditionalGeneration,
)

from articles import Articles
from claims import Claim, Example, judge
from faithfulness import trained_parts
from recipes import MODELS, base_of

FERRY = (
    "The Skerrow ferry will stop running in March after 62 years, its owner said on Tuesday. "
    "Fuel costs rose by 18% last year, and a new bridge took most of its passengers. "
)
# Long enough to reach the logarithmic buckets of both models' relative positions.
LONG = FERRY + " ".join(f"Crossing {n} carried {7 * n} cars." for n in range(1, 40))

PAIRS = [
    (FERRY, "Skerrow ferry to stop after 62 years"),
    (FERRY, "Skerrow ferry adds crossings as passengers return"),
    ("云岭市周二宣布，明年三月起关闭１４座图书馆，以节省经费。", "云岭市将关闭14座图书馆"),
    ("雲嶺市週二宣布，明年三月起關閉14座圖書館。", "雲嶺市將新建圖書館"),
    ("Zoë’s café — “the best in Skerrow” — took €1,250 on Monday…", "Café takes €1,250 in a day"),
    (LONG, "Bridge took the ferry's passengers"),
    (FERRY, "What lured the Skerrow ferry's passengers away"),
]
PROMPTS = [f"Write a title for this article:\n{FERRY}", f"{LONG}\nWhy will the ferry stop?"]


def readings() -> list[dict[str, object]]:
    examples = [
        Example(
            set="",
            heldOut=True,
            sentences=re.split(r"(?<=\.) (?=\S)", premise.strip()),
            claims=[Claim(marked=hypothesis, supported=True, bags={})],
        )
        for premise, hypothesis in PAIRS
    ]
    with TemporaryDirectory() as folder:
        articles = Articles(Path(folder))
        parts = trained_parts(articles)
        parts.load_state_dict(load_file(MODELS / "faithfulness" / "adapter.safetensors"))
        return [
            {
                "sentences": one.example["sentences"],
                "support": one.reading.support.sigmoid().item(),
                "bait": one.reading.bait.sigmoid().item(),
                "payoff": one.reading.payoff.softmax(0).tolist(),
            }
            for one in judge(examples, articles, parts["heads"])
        ]


def faithfulness_cases(base: str) -> list[dict[str, object]]:
    tokenizer = AutoTokenizer.from_pretrained(base)
    model = DebertaV2ForSequenceClassification.from_pretrained(base, dtype=torch.float32)
    cases: list[dict[str, object]] = []
    for (premise, hypothesis), reading in zip(PAIRS, readings(), strict=True):
        inputs = tokenizer(premise, hypothesis, return_tensors="pt")
        probabilities = model(**inputs).logits[0].softmax(-1).tolist()
        labels = {model.config.id2label[i]: value for i, value in enumerate(probabilities)}
        cases.append({"premise": premise, "hypothesis": hypothesis, **labels, "reading": reading})
    return cases


def generator_cases(base: str) -> list[dict[str, object]]:
    tokenizer = AutoTokenizer.from_pretrained(base)
    model = T5ForConditionalGeneration.from_pretrained(base, dtype=torch.float32)
    cases: list[dict[str, object]] = []
    for prompt in PROMPTS:
        inputs = tokenizer(prompt, return_tensors="pt")
        tokens = model.generate(**inputs, max_new_tokens=40, do_sample=False)[:, 1:]
        cases.append(
            {
                "prompt": prompt,
                "text": tokenizer.decode(tokens[0], skip_special_tokens=True),
                "logProbability": -model(**inputs, labels=tokens.contiguous()).loss.item(),
            }
        )
    return cases


if __name__ == "__main__":
    for name, record in (("faithfulness", faithfulness_cases), ("generator-en", generator_cases)):
        with torch.no_grad():
            text = json.dumps(record(base_of(name)), ensure_ascii=False, indent="\t")
        (MODELS / name / "reference.json").write_text(text + "\n", encoding="utf-8")
