"""Records what PyTorch answers, for the test that holds the graphs to it.

The judge's base runs as transformers ships it, and each adapter as it does in training, so a fault
in the graphs, the tokenizer, the merge or the cache shows. Usage: python reference.py [MODEL...]
"""

import json
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from safetensors.torch import load_file
from transformers import AutoTokenizer, DebertaV2ForSequenceClassification

from articles import Articles
from claims import Claim, Example, judge
from faithfulness import trained_parts
from recipes import MODELS, base_of
from t5_writer import Steer, Writer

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
TITLE = "Write a title for this article: "
# A short plain headline; one on the 18%; and a question that the second sentence answers.
PROMPTS = [
    (TITLE + FERRY, Steer(controls=[0, 11, 15])),
    (TITLE + FERRY, Steer(controls=[1, 15, 20], focus={"start": 139, "end": 142})),
    (TITLE + LONG, Steer(controls=[2, 8, 15], focus={"start": 120, "end": 199})),
]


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


def entailments(name: str, pairs: list[tuple[str, str]]) -> list[dict[str, object]]:
    base = base_of(name)
    tokenizer = AutoTokenizer.from_pretrained(base)
    model = DebertaV2ForSequenceClassification.from_pretrained(base, dtype=torch.float32)
    cases: list[dict[str, object]] = []
    for premise, hypothesis in pairs:
        inputs = tokenizer(premise, hypothesis, return_tensors="pt")
        probabilities = model(**inputs).logits[0].softmax(-1).tolist()
        labels = {model.config.id2label[i]: value for i, value in enumerate(probabilities)}
        cases.append({"premise": premise, "hypothesis": hypothesis, **labels})
    return cases


def faithfulness_cases() -> list[dict[str, object]]:
    cases = zip(entailments("faithfulness", PAIRS), readings(), strict=True)
    return [{**case, "reading": reading} for case, reading in cases]


def proofreader_cases() -> list[dict[str, object]]:
    english = [(premise.strip(), claim) for premise, claim in PAIRS if " " in claim]
    return entailments("proofreader-en", english)


def generator_cases() -> list[dict[str, object]]:
    """Each is written a token at a time, and then scored whole, as in training."""
    with TemporaryDirectory() as folder:
        writer = Writer(Path(folder))
        writer.load(load_file(MODELS / "generator-en" / "adapter.safetensors"))
        cases: list[dict[str, object]] = []
        for text, steer in PROMPTS:
            prompt = writer.read(text)
            [tokens] = writer.draw(prompt, [steer], 0)
            scores = writer.log_probabilities(
                writer.states_of([(prompt, [(steer, tokens)])]), tokens
            )
            cases.append(
                {
                    "prompt": text,
                    "steer": {**steer, "beams": 1},
                    "text": writer.tokenizer.decode(tokens[:-1]),
                    "logProbability": scores.mean().item(),
                }
            )
        return cases


RECORDS = {
    "faithfulness": faithfulness_cases,
    "generator-en": generator_cases,
    "proofreader-en": proofreader_cases,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or RECORDS:
        with torch.no_grad():
            text = json.dumps(RECORDS[name](), ensure_ascii=False, indent="\t")
        (MODELS / name / "reference.json").write_text(text + "\n", encoding="utf-8")
