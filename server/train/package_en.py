"""Writes a checkpoint as the English generator's adapter. Usage: python package_en.py CHECKPOINT"""

import sys

import torch

from recipes import MODELS
from storage import save_adapter

if __name__ == "__main__":
    weights = torch.load(sys.argv[1])["weights"]
    own = {name: weight for name, weight in weights.items() if not name.startswith("baseline.")}
    save_adapter(own, MODELS / "generator-en" / "adapter.safetensors")
