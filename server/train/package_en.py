"""Writes a checkpoint as the English generator's adapter. Usage: python package_en.py CHECKPOINT"""

import sys

import torch
from safetensors.torch import save_file

from recipes import MODELS

if __name__ == "__main__":
    weights = torch.load(sys.argv[1])["weights"]
    halves = {
        name: weight.half().contiguous()
        for name, weight in weights.items()
        if not name.startswith("baseline.")
    }
    save_file(halves, MODELS / "generator-en" / "adapter.safetensors")
