"""`hf:NAME`: a model of the Hugging Face Hub, or a local folder, with inputs of any size."""

from __future__ import annotations

import os
from typing import Mapping

from graphnet_core import Model

from .source import read_source


def load(name: str, options: Mapping[str, str]) -> Model:
    # transformers reads these as it is imported. Without the second, it asks the Hub to convert old checkpoints.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    from .examples import examples_for
    from .weights import load_module

    source = read_source(name, options)
    module, untrained = load_module(source)
    inputs, task = examples_for(module, source)
    note = f"one forward pass of {type(module).__name__} in float32"
    if module.can_generate():
        note += ", without a cache. It is not generation"
    if untrained:
        note += f". The checkpoint lacks {len(untrained)} of its weights, such as {min(untrained)}, so those are random"
    return Model(module, inputs, task=task, note=f"{note}.")
