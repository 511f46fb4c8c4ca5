"""Finds a model's folder, and the base model that its recipe pins."""

import json
from pathlib import Path

from huggingface_hub import snapshot_download

MODELS = Path(__file__).resolve().parents[2] / "models"


def base_of(name: str) -> str:
    """The local folder of the pinned base model, downloaded if need be."""
    base = json.loads((MODELS / name / "recipe.json").read_text())["base"]
    return str(
        snapshot_download(
            base["repository"], revision=base["revision"], allow_patterns=list(base["files"])
        )
    )
