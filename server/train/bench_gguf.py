"""Converts a Llama-type model for llama.cpp, which is a baseline of `npm run bench`.

conda-forge's llama.cpp has no converter. This one needs only the `gguf` package.
Usage: python bench_gguf.py MODEL_FOLDER OUTPUT
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
from numpy.typing import NDArray


def tensors_in(file: Path) -> Iterator[tuple[str, NDArray[np.uint16]]]:
    """NumPy has no bfloat16, so each comes as its bits."""
    content = np.memmap(file, np.uint8, "r")
    start = 8 + int(content[:8].view(np.uint64)[0])
    for name, entry in json.loads(content[8:start].tobytes()).items():
        if name != "__metadata__":
            first, end = entry["data_offsets"]
            yield name, content[start + first : start + end].view(np.uint16).reshape(entry["shape"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    controls = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in controls else gguf.TokenType.NORMAL for token in tokens]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def convert(folder: Path, output: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    heads, layers = config["num_attention_heads"], config["num_hidden_layers"]
    writer = gguf.GGUFWriter(output, "llama")
    writer.add_block_count(layers)
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    add_tokenizer(writer, folder)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    for name, bits in tensors_in(folder / "model.safetensors"):
        own = names.get_name(name, try_suffixes=[".weight"])
        if bits.ndim == 1:
            writer.add_tensor(own, (bits.astype(np.uint32) << 16).view(np.float32))
            continue
        # llama.cpp rotates neighbouring channels, where transformers pairs the two halves.
        is_rotated = re.search(r"\.[qk]_proj\.", name)
        rows = bits.reshape(heads, 2, -1, bits.shape[1]).swapaxes(1, 2) if is_rotated else bits
        writer.add_tensor(own, rows.reshape(bits.shape), raw_dtype=gguf.GGMLQuantizationType.BF16)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
