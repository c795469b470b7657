"""What a sample's model is for."""

from __future__ import annotations

import re
from pathlib import Path

from .sample import read_info
from .text import read_text


def task_of(folder: Path) -> str | None:
    """Its tag. Upstream tags a model `other` if its name says nothing, and then the graph's inputs decide."""
    tag = read_info(folder).get("heuristic_tag")
    if tag != "other":
        return str(tag) if tag else None
    source = read_text(folder / "model.py")
    takes_images = re.search(r"L_\w*pixel_values_\b", source)
    takes_text = re.search(r"L_\w*input_ids_\b", source) and "embedding(" in source  # time series use the name too
    if takes_images:
        return "multimodal" if takes_text else "computer_vision"
    return "nlp" if takes_text else "other"
