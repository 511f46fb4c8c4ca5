"""Reads each example's article with the base model, and keeps the result on disk.

That takes about 37 kB a token. Training does it as it goes; to do it ahead, or on another core:
python articles.py EXAMPLES WORK_FOLDER
"""

import hashlib
import json
import os
import sys
from itertools import chain
from pathlib import Path

import torch
from torch import Tensor
from transformers import AutoTokenizer, DebertaV2ForSequenceClassification

from deberta_graph import Encoder
from recipes import base_of


class Articles:
    def __init__(self, folder: Path) -> None:
        base = base_of("faithfulness")
        model = DebertaV2ForSequenceClassification.from_pretrained(base, dtype=torch.float32)
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        self.encoder = Encoder(model.eval())
        self.positions = self.encoder.positions()
        self.folder = folder / "articles"
        self.folder.mkdir(parents=True, exist_ok=True)

    def embed(self, ids: list[int]) -> Tensor:
        return self.encoder.model.deberta.embeddings.word_embeddings(torch.tensor(ids))

    def tokens_of(self, sentences: list[str]) -> list[list[int]]:
        return list(self.tokenizer(sentences, add_special_tokens=False).input_ids)

    def file_of(self, sentences: list[str]) -> Path:
        return self.folder / hashlib.sha256(json.dumps(sentences).encode()).hexdigest()

    def read(self, sentences: list[str]) -> list[Tensor]:
        tokens = chain.from_iterable(self.tokens_of(sentences))
        ids = [self.tokenizer.cls_token_id, *tokens, self.tokenizer.sep_token_id]
        with torch.no_grad():
            return self.encoder.read_alone(self.embed(ids), self.positions).present

    def past_of(self, sentences: list[str]) -> list[Tensor]:
        file = self.file_of(sentences)
        if not file.exists():
            partial = file.with_suffix(f".{os.getpid()}")
            torch.save(torch.stack(self.read(sentences)).half(), partial)
            partial.replace(file)
        return list(torch.load(file).float())


if __name__ == "__main__":
    articles = Articles(Path(sys.argv[2]))
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        sentences = json.loads(line)["sentences"]
        if not articles.file_of(sentences).exists():
            articles.past_of(sentences)
