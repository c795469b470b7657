"""The two steps of generating text: reading the prompt into a cache, and making one more token from that cache."""

from __future__ import annotations

import inspect
from typing import Any, Callable

import torch

from .source import Source

DESCRIPTIONS = {
    "prefill": "the prefill of {}: it reads the prompt, fills a cache, and scores the next token",
    "decode": "one decoding step of {}: a new token in each row, after a cache of `length` tokens",
}


def is_language_model(module: Any) -> bool:
    """Say whether it continues a text, as GPT and Llama do."""
    return module.can_generate() and bool(_cache_parameter(module)) and not module.config.is_encoder_decoder


def _cache_parameter(module: Any) -> str | None:
    """Its name depends on the release of transformers, and on the model."""
    parameters = inspect.signature(module.forward).parameters
    return next((name for name in ("cache", "past_key_values", "cache_params") if name in parameters), None)


def count_tokens(inputs: Any) -> int:
    """Count the tokens of named inputs, or of those that `--input` made."""
    return inputs["input_ids" if isinstance(inputs, dict) else 0].numel()


def inputs_of_step(module: Any, prompts: Callable[..., Any] | None, source: Source) -> Callable[..., Any]:
    """Return the function that makes the arguments with which `generate` calls the model in that step."""
    if not is_language_model(module) or prompts is None or prompts.__name__ != "text":
        raise source.error(f"hf:step is for a model that continues a text, and this is a {type(module).__name__}.")
    settings: dict[str, Any] = {"use_cache": True}
    if "logits_to_keep" in inspect.signature(module.forward).parameters:
        settings["logits_to_keep"] = 1

    def prefill(batch: int = 1, length: int | None = None) -> dict[str, Any]:
        return {**prompts(batch, length), **settings}

    def decode(batch: int = 1, length: int | None = None) -> dict[str, Any]:
        named = prefill(batch, length)
        with torch.no_grad():
            read = module(**named)
        if "attention_mask" in named:
            named["attention_mask"] = torch.nn.functional.pad(named["attention_mask"], (0, 1), value=1)
        cache = next(value for name, value in read.items() if "cache" in name or name == "past_key_values")
        return {**named, "input_ids": read.logits[:, -1:].argmax(-1), str(_cache_parameter(module)): cache}

    return prefill if source.step == "prefill" else decode
