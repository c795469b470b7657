"""The tensors of a sample: its weights, and any number of input sets."""

from __future__ import annotations

import copy
import hashlib
from dataclasses import dataclass
from typing import Any, Collection, Mapping, Sequence

import numpy as np
import torch

from graphnet_core.common.tensors import copy_of, with_strides
from graphnet_core.samples.sample import Argument

from . import draw
from .narrow import narrowed
from .stored import Stored
from .vary import vary_boldly, vary_gently


@dataclass(frozen=True)
class Variation:
    """How the other input sets differ from the first."""

    reorder_integers: bool = False
    """Integers in the metadata are reordered, rather than redrawn."""
    bold: bool = False
    """Real inputs change more than they do by default."""
    unvaried: Collection[str] = ()
    """Inputs that are the same in every set, since the graph rejects other values."""


class Values:
    """Draws on the host, where the digest is taken, and hands out tensors on `device`."""

    def __init__(
        self,
        arguments: Sequence[Argument],
        seed: int,
        device: torch.device,
        sets: int,
        variation: Variation,
        stored: Stored | None = None,
        borrow: bool = False,
    ) -> None:
        self.arguments = arguments
        self.stored = stored or {}
        self.borrowed = {a.name for a in arguments if borrow and a.learned and a.name in self.stored}
        """These are the stored tensors themselves, so that a model's weights are not held twice."""
        self.seed = seed
        self._casts: Mapping[str, torch.dtype] = {}
        self._device = device
        self._variation = variation
        self._only_integers = not any(a.role == "input" and not a.meta.integral for a in arguments)
        self._hash = hashlib.sha256()
        self.fixed = {a.name: self._tensor(a, 0) for a in arguments if a.role != "input"}
        self.input_sets = [self.inputs(set_index) for set_index in range(sets)]
        self.digest = self._hash.hexdigest()[:32]
        real = [self.stored[name] for name in self.input_sets[0] if name in self.stored]
        self.real_sets = max(map(len, self.stored.values())) if real else 0
        """How many input sets the sample stores."""
        self.non_finite_inputs = not all(torch.isfinite(tensor).all() for tensors in real for tensor in tensors)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_hash": None}  # It cannot be pickled, and `digest` has its result.

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _hash=hashlib.sha256())

    def inputs(self, set_index: int) -> dict[str, torch.Tensor]:
        """Set 0 uses the recorded data where there is some; the others differ from it."""
        return {a.name: self._tensor(a, set_index) for a in self.arguments if a.role == "input"}

    def with_inputs(self, arguments: Sequence[Argument], stored: Stored) -> Values:
        """The same weights, with inputs of other shapes."""
        other = copy.copy(self)
        other.arguments, other.stored, other._hash = arguments, stored, hashlib.sha256(self.digest.encode())
        other.input_sets = [other.inputs(set_index) for set_index in range(len(self.input_sets))]
        other.digest = other._hash.hexdigest()[:32]
        return other

    def cast(self, dtypes: Mapping[str, torch.dtype]) -> Values:
        """The same values, some in another dtype. `arguments` goes on saying how they are drawn."""
        other = copy.copy(self)
        other._casts = dtypes
        other.fixed, *other.input_sets = (
            {name: other._in_its_dtype(name, tensor) for name, tensor in tensors.items()}
            for tensors in (self.fixed, *self.input_sets)
        )
        return other

    def restore(self, names: Collection[str]) -> None:
        """Makes again those weights that a call has written to."""
        self.fixed.update((a.name, self._tensor(a, 0)) for a in self.arguments if a.role != "input" and a.name in names)

    def stored_states(self, names: Collection[str], set_index: int) -> dict[str, torch.Tensor]:
        """Those of these weights that the sample stores for this set."""
        weights = [a for a in self.arguments if a.role != "input" and a.name in names]
        return {a.name: self._tensor(a, set_index) for a in weights if set_index < len(self.stored.get(a.name, ()))}

    def _in_its_dtype(self, name: str, tensor: torch.Tensor) -> torch.Tensor:
        return narrowed(tensor, self._casts[name]) if name in self._casts else tensor

    def _tensor(self, argument: Argument, set_index: int) -> torch.Tensor:
        return self._in_its_dtype(argument.name, self._as_recorded(argument, set_index))

    def _as_recorded(self, argument: Argument, set_index: int) -> torch.Tensor:
        meta = argument.meta
        real = self.stored.get(meta.name, ())
        if meta.name in self._variation.unvaried and set_index >= len(real):
            set_index = 0
        bits = draw.stream(self.seed, meta.name, set_index)
        if real:
            tensor = real[set_index] if set_index < len(real) else self._varied(argument, real[0], bits)
            plain = tensor.float() if tensor.dtype == torch.bfloat16 else tensor
            self._hash.update(plain.contiguous().flatten().numpy().data)
            is_in_place = meta.name in self.borrowed and tensor.device == self._device
            return tensor if is_in_place else copy_of(tensor, self._device)
        values = self._integers(argument, bits, set_index) if meta.integral else _floats(argument, bits, set_index)
        self._hash.update(f"{meta.name}{meta.shape}{meta.dtype}".encode())
        self._hash.update(values.data)
        # Copied, so that both sides' tensors come from the same allocator with the same alignment.
        tensor = torch.from_numpy(values).reshape(meta.shape)
        tensor = tensor.to(device=self._device, dtype=getattr(torch, meta.dtype), copy=True)
        return with_strides(tensor, meta.stride) if meta.stride else tensor

    def _varied(self, argument: Argument, real: torch.Tensor, bits: np.random.PCG64) -> torch.Tensor:
        if not real.numel():
            return real
        vary = vary_boldly if self._variation.bold else vary_gently
        return with_strides(vary(argument, real, bits), real.stride())

    def _integers(self, argument: Argument, bits: np.random.PCG64, set_index: int) -> np.ndarray:
        meta = argument.meta
        if meta.data is None:
            if meta.dtype == "bool" and meta.min_val is None:
                # Mostly true: a mask that hides everything would hide the input too.
                return (draw.integers(bits, meta.numel, 0, 15) > 0).astype(np.int64)
            low = int(meta.min_val or 0)
            return draw.integers(bits, meta.numel, low, low + 1 if meta.max_val is None else int(meta.max_val))
        recorded = np.array(meta.data, dtype=np.int64)
        if not set_index or not meta.numel or argument.kind in ("mask", "length", "sorted"):
            return recorded
        if self._variation.reorder_integers:
            return draw.shuffled(bits, recorded)
        # Values within the recorded range are valid wherever the recorded ones are used as indices.
        low, high = int(recorded.min()), int(recorded.max())
        if low == high and self._only_integers and argument.kind == "token_ids":
            low, high = 0, max(high, 3)
        return draw.integers(bits, meta.numel, low, high)


def _floats(argument: Argument, bits: np.random.PCG64, set_index: int) -> np.ndarray:
    meta = argument.meta
    if meta.data is not None:
        recorded = np.array(meta.data, dtype=np.float64)
        if not set_index or argument.kind in ("mask", "sorted"):
            return recorded
        varied = recorded * draw.normal(bits, meta.numel, 1.0, 0.25)
        std_of_zeros = 0.0 if recorded.any() else 1.0  # zeros stay, unless there is nothing else to vary
        return np.where(recorded == 0, draw.normal(bits, meta.numel, 0.0, std_of_zeros), varied)
    values = draw.normal(bits, meta.numel, meta.mean or 0.0, meta.std or 0.0)
    if meta.min_val is not None:
        low = np.float32(meta.min_val)
        # Mirrored rather than clamped: a variance of exactly 0 would be as harmful as a negative one.
        values = np.where(values < low, low + (low - values), values)
    return values if meta.max_val is None else np.minimum(values, np.float32(meta.max_val))
