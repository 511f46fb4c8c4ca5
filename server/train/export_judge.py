"""The judge's graphs: deberta_graph.py and heads.py, with no step that can be saved.

`positions` runs once, at load. `article` reads an excerpt with the base model, as far as the last
layer's keys and values. `headline` attends to those, with the adapter merged in. `base` is the
whole base model: the proofreader runs it, and so do the evaluations that compare ours with it.
"""

import math
from dataclasses import dataclass

import numpy as np
import torch
from transformers import DebertaV2Config

from deberta_graph import ADAPTED, FIRST_ADAPTED_LAYER, rows_of_distances
from heads import FAULTS, FORWARD_REFERENCES, POINTERS, SENTENCE_LAYER
from weightless import WHOLE, Graph, Layer, Value, concat


@dataclass
class Distances:
    """Rows of the position table, for each head: by query and key, and by key and query."""

    by_query: Value
    by_key: Value
    # The part of the table that they count from. Cutting it out pays only for a long run of tokens.
    window: tuple[Value, Value] | None


def transposed(heads: Value) -> Value:
    return heads.permute(0, 2, 1)


class Judge:
    def __init__(self, graph: Graph, config: DebertaV2Config) -> None:
        self.graph = graph
        self.config = config
        self.size: int = config.hidden_size
        self.heads: int = config.num_attention_heads
        self.width = self.size // self.heads
        self.layers = range(config.num_hidden_layers)
        self.table_size: int = 2 * config.position_buckets
        self.scale = 1 / math.sqrt(3 * self.width)
        self.adapted = False

    def norm(self, values: Value, name: str) -> Value:
        gain, bias = (
            self.graph.weight(f"deberta.{name}.LayerNorm.{part}", self.size)
            for part in ("weight", "bias")
        )
        return values.op("LayerNormalization", gain, bias, epsilon=self.config.layer_norm_eps)

    def standard(self, values: Value) -> Value:
        return values.op("LayerNormalization", np.ones(self.size), np.zeros(self.size))

    def path_of(self, layer: int, name: str) -> str:
        return f"deberta.encoder.layer.{layer}.{ADAPTED[name]}"

    def project(self, values: Value, layer: int, *names: str) -> Value:
        wide = self.config.intermediate_size
        inputs = wide if names == ("narrow",) else self.size
        outputs = wide if names == ("widen",) else self.size
        parts = [Layer(name=self.path_of(layer, name)) for name in names]
        if self.adapted and layer >= FIRST_ADAPTED_LAYER:
            for part, name in zip(parts, names, strict=True):
                part["lora"] = f"adapter.{name}_{layer}"
        biases = [self.graph.weight(f"{part['name']}.bias", outputs) for part in parts]
        return self.graph.linear(values, parts, inputs, outputs) + concat(biases, 0)

    def by_head(self, values: Value) -> Value:
        return values.reshape(0, -1, self.width).permute(1, 0, 2)

    def joined(self, heads: Value) -> Value:
        return heads.permute(1, 0, 2).reshape(-1, self.size)

    def embedded(self) -> Value:
        return self.norm(self.graph.input("embeddings", "tokens", self.size), "embeddings")

    def distances(self, queries: Value, keys: Value, *, windowed: bool) -> Distances:
        reach = self.config.max_position_embeddings - 1
        table = self.graph.constant(rows_of_distances(self.config).to(torch.int32).numpy())
        apart = (queries.reshape(-1, 1) - keys).op("Clip", -reach, reach)
        rows, window = table.op("Gather", apart + reach), None
        if windowed:
            first, last = (rows.op(peak).reshape(1) for peak in ("ReduceMin", "ReduceMax"))
            rows, window = rows - first, (first, last + np.int32(1))
        by_query, by_key = (
            each.op("Expand", [self.heads, 1, 1]) for each in (rows, rows.permute(1, 0))
        )
        return Distances(by_query, by_key, window)

    def positioned(self, vectors: Value, layer: int, part: str, apart: Distances) -> Value:
        """Each vector's product with each row of the position table."""
        shape = (self.heads, self.width, self.table_size)
        table = self.graph.input(f"positions.{layer}.{part}", *shape)
        if apart.window:
            table = table.op("Slice", *apart.window, np.array([2], np.int32))
        return vectors @ table

    def content_to_position(self, layer: int, query: Value, apart: Distances) -> Value:
        products = self.positioned(query, layer, "keys", apart)
        return products.op("GatherElements", apart.by_query, axis=2)

    def position_to_content(self, layer: int, keys: Value, *each: Distances) -> list[Value]:
        products = self.positioned(keys, layer, "queries", each[0])
        # Gathering along the last axis and transposing is faster than gathering along another.
        return [transposed(products.op("GatherElements", one.by_key, axis=2)) for one in each]

    def attention_inputs(self, hidden: Value, layer: int) -> tuple[Value, Value, Value]:
        """The queries, scaled; the keys; and the values."""
        parts = self.by_head(self.project(hidden, layer, "query", "key", "value"))
        query, key, value = parts.split(3, 0)
        return query * self.scale, key, value

    def attend(
        self, layer: int, parts: tuple[Value, Value, Value], apart: Distances, placed: Value
    ) -> Value:
        query, keys, values = parts
        scores = query @ transposed(keys) + self.content_to_position(layer, query, apart) + placed
        return scores.op("Softmax") @ values

    def finish(self, hidden: Value, layer: int, mixed: Value) -> Value:
        path = f"encoder.layer.{layer}"
        hidden = hidden + self.project(self.joined(mixed), layer, "mix")
        hidden = self.norm(hidden, f"{path}.attention.output")
        wide = self.project(hidden, layer, "widen").op("Gelu")
        return self.norm(hidden + self.project(wide, layer, "narrow"), f"{path}.output")

    def pooled(self, hidden: Value) -> Value:
        first = hidden.between(0, [0], [1])
        return self.graph.affine(first, "pooler.dense", self.size, self.size).op("Gelu")

    def positions(self) -> None:
        graph = self.graph
        table = graph.weight("deberta.encoder.rel_embeddings.weight", self.table_size, self.size)
        table = self.norm(table, "encoder")
        for layer in self.layers:
            keys, queries = (
                self.by_head(graph.affine(table, self.path_of(layer, name), self.size, self.size))
                for name in ("key", "query")
            )
            graph.output(f"positions.{layer}.keys", transposed(keys))
            graph.output(f"positions.{layer}.queries", transposed(queries * self.scale))

    def base(self) -> None:
        hidden, places = self.embedded(), self.graph.input("places", "tokens", kind=WHOLE)
        apart = self.distances(places, places, windowed=True)
        for layer in self.layers:
            parts = self.attention_inputs(hidden, layer)
            [placed] = self.position_to_content(layer, parts[1], apart)
            hidden = self.finish(hidden, layer, self.attend(layer, parts, apart, placed))
        labels = self.config.num_labels
        logits = self.graph.affine(self.pooled(hidden), "classifier", self.size, labels)
        self.graph.output("entailment", logits)

    def article(self) -> None:
        """Also scores each key from the places that a headline will take, so that none has to."""
        graph, hidden = self.graph, self.embedded()
        places = graph.input("places", "tokens", kind=WHOLE)
        ahead = graph.input("ahead", "room", kind=WHOLE)
        both = self.distances(concat([places, ahead], 0), places, windowed=True)
        count = places.size(0)
        own, later = (
            Distances(both.by_query.between(1, *part), both.by_key.between(2, *part), both.window)
            for part in (([0], count), (count, both.by_query.size(1)))
        )
        for layer in self.layers:
            _, keys, values = parts = self.attention_inputs(hidden, layer)
            is_last = layer == self.layers[-1]
            placed = self.position_to_content(layer, keys, *([later] if is_last else [later, own]))
            graph.output(f"past.{layer}.keys", transposed(keys))
            graph.output(f"past.{layer}.values", values)
            graph.output(f"past.{layer}.placed", placed[0])
            if not is_last:
                hidden = self.finish(hidden, layer, self.attend(layer, parts, own, placed[1]))

    def headline(self) -> None:
        self.adapted = True
        graph, hidden = self.graph, self.embedded()
        places = graph.input("places", "past", kind=WHOLE)
        ahead = graph.input("ahead", "tokens", kind=WHOLE)
        # Added to every score of each key.
        mask = graph.input("mask", "all")
        sentences = graph.input("sentences", "sentences", "all")
        among = self.distances(ahead, ahead, windowed=False)
        apart = self.distances(ahead, concat([places, ahead], 0), windowed=False)
        count, length, members = ahead.size(0), places.size(0), sentences.permute(1, 0)
        attention, article_values = [], []
        for layer in self.layers:
            query, keys, values = self.attention_inputs(hidden, layer)
            [own] = self.position_to_content(layer, keys, among)
            past_keys, past_values, past_placed = (
                graph.input(f"past.{layer}.{part}", self.heads, *shape)
                for part, shape in (
                    ("keys", (self.width, "past")),
                    ("values", ("past", self.width)),
                    ("placed", ("room", "past")),
                )
            )
            content = concat([query @ past_keys, query @ transposed(keys)], 2)
            placed = concat([past_placed.between(1, [0], count), own], 2)
            scores = content + self.content_to_position(layer, query, apart) + placed + mask
            weights = scores.op("Softmax")
            attention.append(weights @ members)
            article_values.append(past_values)
            # Two products spare a copy of the article's values.
            mixed = weights.between(2, [0], length) @ past_values
            mixed += weights.between(2, length, mask.size(0)) @ values
            hidden = self.finish(hidden, layer, mixed)
        told = self.joined(sentences.between(1, [0], length) @ article_values[SENTENCE_LAYER])
        self.read_off(hidden, concat(attention, 0), self.standard(told))

    def head(self, values: Value, name: str, outputs: int, inputs: int | None = None) -> Value:
        return self.graph.affine(values, f"heads.{name}", inputs or self.size, outputs)

    def payoff_of(self, tokens: Value, mean: Value, attention: Value, told: Value) -> Value:
        pointers = self.heads * len(self.layers)
        shares = (attention + 1e-4).op("Log").permute(1, 2, 0)
        shares = shares - shares.op("ReduceMean", [1])
        gates = self.head(tokens, "gates", POINTERS).op("Softmax", axis=0).reshape(0, 1, -1)
        attended = self.head(shares.reshape(-1, pointers), "attended", POINTERS, pointers)
        attended = attended.op(
            "Reshape", concat([shares.size(0), shares.size(1), gates.size(2)], 0)
        )
        pointed = (attended * gates).op("ReduceSum", [0, 2], keepdims=0)
        asked = self.head(mean, "asks", 16).op("Tanh").permute(1, 0)
        fit = self.head(told, "tells", 16) @ asked / 8.0 + self.head(told, "tells_alone", 1) / 2.0
        return pointed + fit.reshape(-1)

    def read_off(self, hidden: Value, attention: Value, told: Value) -> None:
        tokens = self.standard(hidden)
        mean = tokens.op("ReduceMean", [0])
        unsupported = self.head(tokens, "unsupported", 1)
        payoff = self.payoff_of(tokens, mean, attention, told)
        peaks = [unsupported.op("ReduceLogSumExp", [0]), payoff.op("ReduceMax").reshape(1, 1)]
        summary = concat([self.pooled(hidden), mean, *peaks], 1)
        self.graph.output("unsupported", unsupported)
        self.graph.output("payoff", payoff)
        for name, outputs in (
            ("support", 1),
            ("faults", len(FAULTS)),
            ("forward_references", len(FORWARD_REFERENCES)),
            ("bait", 1),
        ):
            self.graph.output(name, self.head(summary, name, outputs, 2 * self.size + 2))
