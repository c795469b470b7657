"""Writing a tensor as Python source, for a bug report's script."""

from __future__ import annotations

import re

import torch


def spell_tensor(tensor: torch.Tensor) -> str:
    """Return source that makes a contiguous tensor with exactly these values."""
    shape = list(tensor.shape)
    dtype = "" if tensor.dtype == torch.float32 else f", dtype={tensor.dtype}"
    numbers = [re.sub(r"(nan|inf)\b", r"torch.\1", _shortest(element)) for element in tensor.flatten()]
    if len(set(numbers)) <= 1:
        if tensor.numel() == 1 and tensor.dim() <= 1:
            return f"torch.tensor({f'[{numbers[0]}]' if shape else numbers[0]}{dtype})"
        return f"torch.full({shape}, {numbers[0] if numbers else 0.0}{dtype})"
    return f"torch.tensor([{', '.join(numbers)}]{dtype})" + (f".view({str(shape)[1:-1]})" if tensor.dim() > 1 else "")


def _shortest(element: torch.Tensor) -> str:
    """Return the fewest digits that give this element back."""
    number = element.item()
    if not element.is_floating_point() or element.dtype == torch.float64:
        return repr(number)
    rounded = (float(f"{number:.{digits}g}") for digits in range(1, 10))
    return repr(next((one for one in rounded if torch.tensor(one, dtype=element.dtype).item() == number), number))
