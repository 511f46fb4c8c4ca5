"""The English generator's graphs: t5_graphs.py, with the adapter merged in."""

from transformers import T5Config

from t5_adapter import CONTROLS
from t5_graphs import buckets_of_distances
from weightless import WHOLE, Graph, Layer, Value, concat


class Generator:
    def __init__(self, graph: Graph, config: T5Config) -> None:
        self.graph = graph
        self.config = config
        self.size: int = config.d_model
        self.heads: int = config.num_heads
        self.width: int = config.d_kv

    def gain(self, path: str) -> Value:
        return self.graph.weight(f"{path}.weight", self.size)

    def norm(self, values: Value, path: str) -> Value:
        epsilon = self.config.layer_norm_epsilon
        return values.op("SimplifiedLayerNormalization", self.gain(path), epsilon=epsilon, axis=-1)

    def project(self, values: Value, path: str, *names: str) -> Value:
        inputs = self.config.d_ff if names == ("wo",) else self.size
        outputs = self.config.d_ff if names[0] == "wi_0" else self.size
        layers = [Layer(name=f"{path}.{name}", lora=f"{path}.{name}") for name in names]
        return self.graph.linear(values, layers, inputs, outputs)

    def feed_forward(self, normed: Value, path: str) -> Value:
        dense = f"{path}.DenseReluDense"
        gate, wide = self.project(normed, dense, "wi_0", "wi_1").split(2, 1)
        return self.project(gate.op("Gelu", approximate="tanh") * wide, dense, "wo")

    def by_head(self, rows: Value) -> Value:
        return rows.reshape(0, -1, self.width).permute(1, 0, 2)

    def joined(self, heads: Value) -> Value:
        return heads.permute(1, 0, 2).reshape(-1, self.size)

    def position_bias(self, stack: str, distances: Value) -> Value:
        reach = self.config.relative_attention_max_distance
        buckets = buckets_of_distances(self.config, bidirectional=stack == "encoder").numpy()
        table = self.graph.weight(
            f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight",
            self.config.relative_attention_num_buckets,
            self.heads,
        )
        rows = distances.op("Clip", -reach, reach) + reach
        return table.op("Gather", buckets).op("Gather", rows).permute(2, 0, 1)

    def counting(self, start: object, end: Value) -> Value:
        return self.graph.node("Range", [start, end, 1], 1, {})[0]

    def encoder(self) -> None:
        hidden = self.graph.input("embeddings", "tokens", self.size)
        places = self.counting(0, hidden.size(0).op("Squeeze"))
        bias = self.position_bias("encoder", places - places.reshape(-1, 1))
        for layer in range(self.config.num_layers):
            own, wide = (f"encoder.block.{layer}.layer.{part}" for part in range(2))
            normed = self.norm(hidden, f"{own}.layer_norm")
            parts = self.project(normed, f"{own}.SelfAttention", "q", "k", "v")
            query, keys, values = self.by_head(parts).split(3, 0)
            mixed = (query @ keys.permute(0, 2, 1) + bias).op("Softmax") @ values
            hidden += self.project(self.joined(mixed), f"{own}.SelfAttention", "o")
            hidden += self.feed_forward(self.norm(hidden, f"{wide}.layer_norm"), wide)
        hidden = self.norm(hidden, "encoder.final_layer_norm")
        for layer in range(self.config.num_decoder_layers):
            path = f"decoder.block.{layer}.layer.1.EncDecAttention"
            keys, values = self.by_head(self.project(hidden, path, "k", "v")).split(2, 0)
            self.graph.output(f"cross.{layer}.keys", keys.permute(0, 2, 1))
            self.graph.output(f"cross.{layer}.values", values)

    def past(self, layer: int, part: str) -> Value:
        return self.graph.input(f"past.{layer}.{part}", "before", self.heads, "steps", self.width)

    def decoder(self) -> None:
        graph, layers = self.graph, range(self.config.num_decoder_layers)
        hidden = graph.input("embeddings", "rows", self.size)
        parents = graph.input("parents", "rows", kind=WHOLE)
        controls = graph.input("controls", "rows", CONTROLS)
        focus = graph.input("focus", "rows", "tokens")
        past = [[self.past(layer, part) for part in ("keys", "values")] for layer in layers]
        steps = past[0][0].size(2).op("Squeeze")
        bias = self.position_bias("decoder", (self.counting(0, steps + 1) - steps).reshape(1, -1))
        for layer in layers:
            own, cross, wide = (f"decoder.block.{layer}.layer.{part}" for part in range(3))
            shift = controls @ graph.weight(f"steering.shifts.{layer}", CONTROLS, self.size)
            normed = self.shifted(hidden, own, shift)
            parts = self.project(normed, f"{own}.SelfAttention", "q", "k", "v")
            query, *latest = parts.reshape(0, -1, 1, self.width).split(3, 1)
            keys, values = (
                concat([earlier.op("Gather", parents), last], 2)
                for earlier, last in zip(past[layer], latest, strict=True)
            )
            graph.output(f"present.{layer}.keys", keys)
            graph.output(f"present.{layer}.values", values)
            scores = (keys @ query.reshape(0, 0, -1, 1)).reshape(0, 0, 1, -1) + bias
            mixed = (scores.op("Softmax") @ values).reshape(0, -1)
            hidden += self.project(mixed, f"{own}.SelfAttention", "o")

            normed = self.shifted(hidden, cross, shift)
            query = self.by_head(self.project(normed, f"{cross}.EncDecAttention", "q"))
            keys = graph.input(f"cross.{layer}.keys", self.heads, self.width, "tokens")
            values = graph.input(f"cross.{layer}.values", self.heads, "tokens", self.width)
            pull = controls @ graph.weight(f"steering.pulls.{layer}", CONTROLS, self.heads)
            scores = query @ keys + pull.permute(1, 0).reshape(0, 0, 1) * focus
            mixed = self.joined(scores.op("Softmax") @ values)
            hidden += self.project(mixed, f"{cross}.EncDecAttention", "o")
            hidden += self.feed_forward(self.shifted(hidden, wide, shift), wide)
        hidden = self.norm(hidden, "decoder.final_layer_norm")
        logits = graph.linear(hidden, [Layer(name="lm_head")], self.size, self.config.vocab_size)
        graph.output("log_probabilities", logits.op("LogSoftmax"))

    def shifted(self, hidden: Value, path: str, shift: Value) -> Value:
        return self.norm(hidden, f"{path}.layer_norm") + shift * self.gain(f"{path}.layer_norm")
