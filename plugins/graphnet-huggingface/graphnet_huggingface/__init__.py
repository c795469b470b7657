"""`hf:NAME`: a model of the Hugging Face Hub, or a local folder, with inputs of any size."""

from __future__ import annotations

import os
from typing import Mapping

from graphnet_core import GraphNetError, Model

from .source import Source, read_source


def load(name: str, options: Mapping[str, str]) -> Model:
    # transformers reads these as it is imported. Without the second, it asks the Hub to convert old checkpoints.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    from .failures import explain

    source = read_source(name, options)
    try:
        return _load(source.pinned())
    except GraphNetError:
        raise
    except Exception as error:
        raise explain(error, source) from None  # the original error may quote a token


def _load(source: Source) -> Model:
    from .data import inputs_from_data
    from .examples import examples_for
    from .sentences import SentenceEncoder, sentence_layers
    from .steps import DESCRIPTIONS, count_tokens, inputs_of_step, is_language_model
    from .weights import load_checkpoint

    layers = [] if source.class_name else sentence_layers(source)
    loaded = load_checkpoint(source, headless=bool(layers))
    module = loaded.module
    inputs, task = examples_for(module, source)
    if source.data:
        inputs = inputs_from_data(inputs, source)
    if source.step:
        inputs = inputs_of_step(module, inputs, source)
    note = DESCRIPTIONS.get(source.step or "", "one forward pass of {}").format(type(module).__name__)
    if layers:
        note += f" with the checkpoint's sentence layers ({', '.join(type(one).__name__ for one in layers)})"
    note += ", in float32" if source.step else " in float32"
    if module.can_generate() and not source.step:
        note += ", without a cache. It is not generation"
        note += ": for that, add --option hf:step=prefill or decode" if is_language_model(module) else ""
    if loaded.missing:
        note += f". The checkpoint lacks {len(loaded.missing)} of its weights, such as {min(loaded.missing)}"
        note += ", so those are random"
    if loaded.unused:
        note += f". The class has no use for {len(loaded.unused)} saved weights, such as {min(loaded.unused)}"
    whole = SentenceEncoder(module, layers).eval() if layers else module
    tokens = count_tokens if task == "nlp" and is_language_model(module) and not layers else None
    facts = {"task": task, "note": f"{note}.", "revision": source.commit}
    return Model(whole, inputs, tokens=tokens, made_up=not source.data, **facts)
