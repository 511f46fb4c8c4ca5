"""Files that appear whole or not at all, wherever their tensors were."""

import io
import os
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save as as_safetensors
from torch import Tensor


def write_whole(file: Path, content: bytes) -> None:
    partial = file.with_name(f"{file.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def save(value: object, file: Path) -> None:
    # Given the file itself, PyTorch reports a full disk as "unexpected pos".
    buffer = io.BytesIO()
    torch.save(value, buffer)
    write_whole(file, buffer.getvalue())


def load(file: Path) -> Any:  # noqa: ANN401
    return torch.load(file, map_location=torch.get_default_device())


def save_adapter(weights: dict[str, Tensor], file: Path) -> None:
    halves = {name: weight.detach().half().cpu().contiguous() for name, weight in weights.items()}
    write_whole(file, as_safetensors(halves))
