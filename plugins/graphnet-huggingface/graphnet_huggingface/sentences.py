"""The layers that a checkpoint of sentence-transformers lists in `modules.json`. transformers itself ignores them."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Mapping

import torch
from safetensors.torch import load_file

from graphnet_core import UsageError

from .source import Source

_POOLING_FLAGS = {
    "pooling_mode_cls_token": "cls",
    "pooling_mode_max_tokens": "max",
    "pooling_mode_mean_tokens": "mean",
    "pooling_mode_mean_sqrt_len_tokens": "mean_sqrt_len_tokens",
    "pooling_mode_weightedmean_tokens": "weightedmean",
    "pooling_mode_lasttoken": "lasttoken",
}
"""Older checkpoints have a flag for each mode. Several modes are joined in this order."""


class Pooling(torch.nn.Module):
    """Reduces the tokens of each row to one vector. Any padding must follow the tokens."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__()
        modes = settings.get("pooling_mode") or [mode for flag, mode in _POOLING_FLAGS.items() if settings.get(flag)]
        self.modes = [modes] if isinstance(modes, str) else modes or ["mean"]

    def forward(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return torch.cat([self._pool(mode, states, mask[:, :, None]) for mode in self.modes], -1)

    def _pool(self, mode: str, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        if mode == "cls":
            return states[:, 0]
        if mode == "max":
            return states.masked_fill(mask == 0, torch.finfo(states.dtype).min).amax(1)
        if mode == "lasttoken":
            mask = mask * (mask.cumsum(1) == mask.sum(1, keepdim=True))
        if mode == "weightedmean":
            mask = mask * mask.cumsum(1)
        count = mask.sum(1).clamp(min=1).to(states.dtype)
        return (states * mask).sum(1) / (count.sqrt() if mode == "mean_sqrt_len_tokens" else count)


class Dense(torch.nn.Module):
    def __init__(self, settings: Mapping[str, Any], activation: torch.nn.Module) -> None:
        super().__init__()
        self.linear = torch.nn.Linear(settings["in_features"], settings["out_features"], settings.get("bias", True))
        self.activation_function = activation

    def forward(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.activation_function(self.linear(states))


class Normalize(torch.nn.Module):
    def forward(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.normalize(states, dim=-1)


class SentenceEncoder(torch.nn.Module):
    def __init__(self, encoder: torch.nn.Module, layers: list[torch.nn.Module]) -> None:
        super().__init__()
        self.encoder, self.layers = encoder, torch.nn.ModuleList(layers)

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor | None = None) -> torch.Tensor:
        mask = torch.ones_like(input_ids) if attention_mask is None else attention_mask
        states = self.encoder(input_ids=input_ids, attention_mask=mask)[0]
        for layer in self.layers:
            states = layer(states, mask)
        return states


def sentence_layers(source: Source) -> list[torch.nn.Module]:
    """Return the layers that follow the transformer. Most checkpoints have none."""
    return [_layer(entry, source) for entry in (_read_json(source, "modules.json") or [])[1:]]


def _layer(entry: Mapping[str, str], source: Source) -> torch.nn.Module:
    kind, folder = entry["type"].rpartition(".")[2], entry["path"]
    settings = _read_json(source, f"{folder}/config.json") or {}
    reads_tokens = settings.get("module_input_name", "sentence_embedding") != "sentence_embedding"
    if not entry["type"].startswith("sentence_transformers.") or reads_tokens or settings.get("use_residual"):
        raise _unsupported(entry, source)
    if kind == "Normalize":
        return Normalize()
    if kind == "Pooling" and settings and set(Pooling(settings).modes) <= set(_POOLING_FLAGS.values()):
        return Pooling(settings)
    package, _, name = settings.get("activation_function", "torch.nn.Tanh").rpartition(".")
    if kind != "Dense" or not package.startswith("torch.nn") or not hasattr(torch.nn, name):
        raise _unsupported(entry, source)
    dense = Dense(settings, getattr(torch.nn, name)())
    if file := source.file(f"{folder}/model.safetensors"):
        dense.load_state_dict(load_file(file))
    elif file := source.file(f"{folder}/pytorch_model.bin"):
        dense.load_state_dict(torch.load(file, map_location="cpu", weights_only=True))
    else:
        raise source.error(f"the weights of its layer {folder} are missing.")
    return dense


def _unsupported(entry: Mapping[str, str], source: Source) -> UsageError:
    return source.error(
        f"this loader cannot build its layer {entry['path']} ({entry['type']}). Load the model in a function and "
        "give that as FILE.py:NAME, or measure the transformer alone with --option hf:class=AutoModel."
    )


def _read_json(source: Source, name: str) -> Any:
    file = source.file(name)
    return json.loads(Path(file).read_text(encoding="utf-8")) if file else None
