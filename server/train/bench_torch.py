"""The baselines of `npm run bench`: our weights in PyTorch, in 32 bits, with its default threads.

It answers each line of JSON with a count of arrays, and then each one's length and floats.
Usage: python bench_torch.py transformers|tuned|generator|proofreader
"""

import json
import struct
import sys
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import AutoTokenizer, DebertaV2ForSequenceClassification
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from articles import Articles
from claims import context_of
from deberta_graph import Context, Encoder, Encoding
from heads import SENTENCE_LAYER, Heads
from recipes import MODELS, base_of
from t5_adapter import Lora
from t5_writer import Writer

Request = dict[str, Any]


def merged(base: nn.Linear, lora: nn.Module) -> nn.Linear:
    layer = deepcopy(base)
    layer.weight += lora.lora_B.weight @ lora.lora_A.weight
    return layer


class Judge(Articles):
    def __init__(self) -> None:
        with TemporaryDirectory() as folder:
            super().__init__(Path(folder))
        self.heads = Heads(self.encoder)
        parts = nn.ModuleDict({"adapter": self.encoder.adapter, "heads": self.heads})
        parts.load_state_dict(load_file(MODELS / "faithfulness" / "adapter.safetensors"))

    def encode(self, ids: list[int], sentences: list[str], context: Context) -> Encoding:
        raise NotImplementedError

    def __call__(self, claim: Request) -> list[Tensor]:
        ids = self.tokenizer(claim["headline"]).input_ids
        context = context_of(claim["sentences"], [len(ids)], self)
        encoding = self.encode(ids, claim["sentences"], context)
        read = self.heads(encoding, self.encoder.model.pooler(encoding.hidden[None])[0], context)
        # In the order of HEADS in src/runtime/worker/deberta.ts.
        return [
            *(read.support, read.bait, read.payoff),
            *(read.faults, read.forward_references, read.unsupported),
        ]


class TransformersJudge(Judge):
    """One pass of the library's encoder over the article and the headline, under our mask."""

    def __init__(self) -> None:
        super().__init__()
        self.past = self.length = 0
        self.values = torch.zeros(0)
        for key, lora in self.encoder.adapter.items():
            name, layer = key.split("_")
            self.encoder.linear(int(layer), name).register_forward_hook(partial(self.adapt, lora))
        self.encoder.linear(SENTENCE_LAYER, "value").register_forward_hook(self.keep_values)

    def adapt(self, lora: nn.Module, _: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        # The position table goes through the same layers, and is not adapted.
        if output.shape[1] == self.length:
            output[:, self.past :] += lora(inputs[0][:, self.past :], 1)

    def keep_values(self, _: nn.Module, __: tuple[Tensor], output: Tensor) -> None:
        self.values = self.encoder.by_head(output[0, : self.past])

    def past_of(self, sentences: list[str]) -> list[Tensor]:
        return []

    def encode(self, ids: list[int], sentences: list[str], context: Context) -> Encoding:
        model, places = self.encoder.model, context.places
        self.past, self.length = len(places) - len(ids), len(places)
        mask = torch.zeros(self.length, self.length)
        mask[: self.past, : self.past] = 1
        mask[self.past :] = context.mask
        distances = make_log_bucket_position(
            places[:, None] - places,
            model.config.position_buckets,
            model.config.max_position_embeddings,
        )
        article = [ids[0], *chain.from_iterable(self.tokens_of(sentences)), ids[-1]]
        output = model.deberta.encoder(
            model.deberta.embeddings(torch.tensor([article + ids])),
            mask[None],
            output_attentions=True,
            relative_pos=distances.long()[None],
        )
        # The heads take only one layer's values from the past.
        context.past = [self.values] * 2 * len(self.encoder.layers)
        attention = torch.cat([layer[0, :, self.past :] for layer in output.attentions])
        hidden = output.last_hidden_state[0, self.past :]
        return Encoding(hidden, [], attention @ context.sentences.T)


class MergedEncoder(Encoder):
    def __init__(self, trained: Encoder) -> None:
        super().__init__(trained.model)
        self.merged = {}
        for key, lora in trained.adapter.items():
            name, layer = key.split("_")
            self.merged[int(layer), name] = merged(self.linear(int(layer), name), lora)

    def project(self, layer: int, name: str, values: Tensor, strength: Tensor) -> Tensor:
        base = self.linear(layer, name)
        return (self.merged.get((layer, name), base) if strength else base)(values)


class TunedJudge(Judge):
    """As the server does it: the adapter merged, the positions made once, and an article kept."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = MergedEncoder(self.encoder)
        self.remembered = lru_cache(3)(lambda *sentences: self.read(list(sentences)))

    def past_of(self, sentences: list[str]) -> list[Tensor]:
        return self.remembered(*sentences)

    def encode(self, ids: list[int], sentences: list[str], context: Context) -> Encoding:
        [encoding] = self.encoder.forward(
            [self.embed(ids)], [context], torch.ones(1), self.positions
        )
        return encoding


class Proofreader:
    """As the server does it: the positions made once."""

    def __init__(self) -> None:
        base = base_of("proofreader-en")
        model = DebertaV2ForSequenceClassification.from_pretrained(base, dtype=torch.float32)
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        self.encoder = MergedEncoder(Encoder(model.eval()))
        self.positions = self.encoder.positions()

    def __call__(self, pair: Request) -> list[Tensor]:
        model = self.encoder.model
        ids = torch.tensor(self.tokenizer(pair["premise"], pair["hypothesis"]).input_ids)
        embeddings = model.deberta.embeddings.word_embeddings(ids)
        hidden = self.encoder.read_alone(embeddings, self.positions).hidden
        return [model.classifier(model.pooler(hidden[None]))[0]]


class Generator(Writer):
    """The adapter merged, one encoder pass for a prompt, and all drafts in one cached batch."""

    def __init__(self) -> None:
        super().__init__(None)
        self.load(load_file(MODELS / "generator-en" / "adapter.safetensors"))
        blocks = self.model.decoder.block
        for name, layer in list(blocks.named_modules()):
            if isinstance(layer, Lora):
                blocks.set_submodule(name, merged(layer.base, layer))
        self.cross_of = lru_cache(2)(
            lambda *ids: self.encoder(self.model.shared(torch.tensor(ids)))
        )

    def __call__(self, request: Request) -> list[Tensor]:
        if "ids" in request:
            self.cross = self.cross_of(*request["ids"])
            self.controls, self.focus = (
                torch.tensor([group[part] for group in request["groups"]]).float()
                for part in ("controls", "focus")
            )
            empty = torch.zeros(1, self.decoder.heads, 0, self.decoder.width)
            self.past = [empty] * len(self.cross)
            return []
        tokens, parents, groups = torch.tensor(request["rows"]).T
        steering = self.controls[groups], self.focus[groups]
        scores, *self.past = self.decoder(
            self.model.shared(tokens), parents, *steering, self.cross, self.past
        )
        return list(scores)


def serve(answer: Callable[[Request], Sequence[Tensor]]) -> None:
    output = sys.stdout.buffer
    for line in sys.stdin.buffer:
        arrays = [tensor.numpy().tobytes() for tensor in answer(json.loads(line))]
        output.write(struct.pack("I", len(arrays)))
        output.writelines(struct.pack("I", len(array)) + array for array in arrays)
        output.flush()


PARTS: dict[str, Callable[[], Callable[[Request], Sequence[Tensor]]]] = {
    "transformers": TransformersJudge,
    "tuned": TunedJudge,
    "generator": Generator,
    "proofreader": Proofreader,
}

if __name__ == "__main__":
    with torch.no_grad():
        part = PARTS[sys.argv[1]]()
    with torch.inference_mode():
        serve(part)
