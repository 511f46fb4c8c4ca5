"""Finds a model's folder, and the base model that its recipe pins."""

import json
import os
from pathlib import Path

from huggingface_hub import snapshot_download

MODELS = Path(__file__).resolve().parents[2] / "models"


def base_of(name: str) -> str:
    """The local folder of the pinned base model, downloaded if need be."""
    # The `train` command lays out the server's own files there.
    if bases := os.environ.get("HONEST_HEADLINES_BASES"):
        return str(Path(bases, name))
    base = json.loads((MODELS / name / "recipe.json").read_text())["base"]
    return str(
        snapshot_download(
            base["repository"], revision=base["revision"], allow_patterns=list(base["files"])
        )
    )
