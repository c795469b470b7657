"""Writing the tensors of a short script as source, as plain and as small as an `Inputs` asks."""

from __future__ import annotations

from typing import Mapping

import torch

from graphnet_core.features.debug.tasks import Inputs
from graphnet_core.plugin.helpers.spelling import spell_tensor
from graphnet_core.samples.sample import VALUES

MOST_SPELLED_RANDOM, MOST_SPELLED_OWN = 16, 64
"""A tensor with more elements is drawn by the script, or loaded from its file."""


def tensor_source(name: str, call: int, original: torch.Tensor, inputs: Inputs, wraps_indices: bool) -> str:
    """Return an expression for the argument `name`, which has the value `original` in that call of the file.

    With `wraps_indices`, integers are brought into the range of the axis that they probably index.
    """
    windows = [inputs.windows.get(size, (0, size)) for size in original.shape]
    # An expanded axis has one element in memory.
    is_strided = not (inputs.contiguous or original.is_contiguous())
    stored = [1 if is_strided and not stride else length for (_, length), stride in zip(windows, original.stride())]
    limit = _index_limit(original, inputs.windows) if wraps_indices else None
    if name in inputs.plain:
        source, most = _random(original, stored, limit), MOST_SPELLED_RANDOM
        with torch.random.fork_rng([]):
            torch.manual_seed(sum(name.encode()) + 1000 * inputs.draw)
            value = eval(source, {"torch": torch})
        value = (value.double() * 100).round().div(100).to(value.dtype) if value.is_floating_point() else value
    else:
        slices = [slice(start, start + length) for (start, _), length in zip(windows, stored)]
        value, most = original[tuple(slices)], MOST_SPELLED_OWN
        source = f'torch.load(HERE / "{VALUES}")["{name}"][{call}]'
        source += f"[{', '.join(f'{one.start}:{one.stop}' for one in slices)}]" if value.shape != original.shape else ""
        source += "" if value.is_contiguous() else ".contiguous()"
        value, source = (value % limit, f"({source} % {limit})") if limit else (value, source)
    if value.numel() <= most or bool((value == value.flatten()[0]).all()):
        source = spell_tensor(value if value.numel() <= most else value.flatten()[:1].reshape(()))
        source += "" if value.numel() <= most else f".repeat({stored})"
    if not is_strided:
        return source
    shape = [length for _, length in windows]
    source = f"torch.empty_strided({stored}, {list(original.stride())}, dtype={original.dtype}).copy_({source})"
    return source if stored == shape else f"{source}.expand({shape})"


def _random(like: torch.Tensor, shape: list[int], limit: int | None) -> str:
    """Return source for random values. They are not negative if the original's are not, as a variance's must be."""
    dtype = "" if like.dtype in (torch.float32, torch.int64) else f", dtype={like.dtype}"
    if like.dtype == torch.bool:
        return f"(torch.rand({shape}) < 0.5)"
    if like.is_complex() or like.is_floating_point():
        return f"torch.{'randn' if like.is_complex() or (like < 0).any() else 'rand'}({shape}{dtype})"
    largest = int(like.max()) if like.numel() else 0
    return f"torch.randint({limit or min(max(largest, 0) + 1, 100)}, {shape}{dtype})"


def _index_limit(tensor: torch.Tensor, windows: Mapping[int, tuple[int, int]]) -> int | None:
    """Return the shortest new length among the axes that these integers can index, if they could index any."""
    if tensor.is_floating_point() or tensor.is_complex() or tensor.dtype == torch.bool or not tensor.numel():
        return None
    return min(
        (length for size, (_, length) in windows.items() if 0 <= tensor.min() <= tensor.max() < size), default=None
    )
