"""Reading a sample's real values, where it brings some instead of having them drawn."""

from __future__ import annotations

import inspect
from pathlib import Path
from typing import Any, Mapping, Sequence

import torch

from graphnet_core.common.errors import SampleError, intended_key
from graphnet_core.common.vocabulary import ValuesUsed
from graphnet_core.samples.origin import shared_weights
from graphnet_core.samples.sample import VALUES, Argument, Sample

from .equality import dtype_name

Stored = Mapping[str, Sequence[torch.Tensor]]
"""For some arguments, their values in the first input sets. A weight that is only read has one."""

MAX_SETS = 16


def read_stored(sample: Sample) -> Stored:
    """Empty for a sample without the file."""
    path = sample.path / VALUES
    if not path.exists():
        return {}
    content = _load(path)
    weights_file = shared_weights(sample.path, sample.info)
    if weights_file:
        weights = _load(weights_file)
        for name, key in content.items():
            if isinstance(key, str) and key not in weights:
                raise SampleError(f"{weights_file}: does not hold the weight {name} of {sample.path.name}")
        content = {name: weights[given] if isinstance(given, str) else given for name, given in content.items()}
    arguments = {argument.name: argument for argument in sample.arguments}
    try:
        return {name: _tensors(_argument(str(name), arguments), given) for name, given in content.items()}
    except ValueError as error:
        raise SampleError(f"{path}: {error}") from None


def _load(path: Path) -> Mapping[Any, Any]:
    if not path.exists():
        raise SampleError(f"{path}: no such file. It holds the weights of the samples beside it.")
    only_data = {"weights_only": True} if "weights_only" in inspect.signature(torch.load).parameters else {}
    try:
        content = torch.load(path, map_location="cpu", **only_data)
    except Exception as error:
        cause = type(error).__name__
        raise SampleError(f"{path}: not a file of tensors that torch can read ({cause}). Save only tensors.") from error
    if not isinstance(content, Mapping):
        raise SampleError(f"{path}: holds a {type(content).__name__}. Save a dict from arguments' names to tensors.")
    return content


def _argument(name: str, arguments: Mapping[str, Argument]) -> Argument:
    if name not in arguments:
        meant = intended_key(name, list(arguments))
        advice = (
            f"Did you mean '{meant}'?"
            if meant
            else f"Its inputs are {', '.join(a.name for a in arguments.values() if a.role == 'input'):.300}."
        )
        raise ValueError(f"forward has no argument {name!r:.200}. {advice}")
    return arguments[name]


def _tensors(argument: Argument, given: Any) -> list[torch.Tensor]:
    meta = argument.meta
    tensors = list(given) if isinstance(given, (list, tuple)) else [given]
    if not tensors or not all(torch.is_tensor(tensor) and tensor.layout == torch.strided for tensor in tensors):
        raise ValueError(f"{meta.name} is not a dense tensor or a list of them. Leave it out to have it drawn.")
    if len(tensors) > MAX_SETS:
        raise ValueError(f"{meta.name} has {len(tensors)} input sets, and the limit is {MAX_SETS}")
    for tensor in tensors:
        if (tuple(tensor.shape), dtype_name(tensor)) != (meta.shape, meta.dtype):
            found = f"{dtype_name(tensor)} {list(tensor.shape)}"
            raise ValueError(f"{meta.name} is not {meta.dtype} {list(meta.shape)}, as its metadata says, but {found}")
    return [tensor.detach().resolve_conj().resolve_neg() for tensor in tensors]


def values_used(arguments: Sequence[Argument], stored: Stored) -> ValuesUsed:
    if not any(argument.role == "input" and argument.name in stored for argument in arguments):
        return "drawn"
    weights = [argument.name for argument in arguments if argument.role == "weight"]
    return "all" if weights and all(name in stored for name in weights) else "inputs"
