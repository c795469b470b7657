"""Calling the user's own model without changing it, and holding a capture to its results."""

from __future__ import annotations

import random
import re
from contextlib import contextmanager, suppress
from typing import Any, Callable, Iterator, Sequence

import numpy as np
import torch

from graphnet_core.common.errors import InputsRejected, describe

from .function import name_of
from .inputs import Inputs, is_dense, leaves_of
from .state import State, seed_generators

Results = Sequence[torch.Tensor]
"""The numbers that a call returned, and then its input tensors as it left them."""
_MASKED = "<an input's value>"


def original_results(model: torch.nn.Module, inputs: Inputs) -> Results:
    # On padded inputs, the fast path of nn.TransformerEncoder returns zeros where every other path returns values.
    fast_path = torch.backends.mha.get_fastpath_enabled()
    torch.backends.mha.set_fastpath_enabled(False)
    try:
        with _rejecting(model, inputs):
            return results_of(model, model, inputs.converted(lambda tensor: tensor))
    finally:
        torch.backends.mha.set_fastpath_enabled(fast_path)


def fill_lazy_layers(model: torch.nn.Module, inputs: Inputs) -> None:
    """Such layers get their weights in a first call. It is made in eval mode, so that it changes no statistics."""
    modes = {layer: layer.training for layer in model.modules()}
    set_training(model, False)
    try:
        with torch.no_grad(), _rejecting(model, inputs):
            model(*inputs.positional, **inputs.named)
    finally:
        for layer, mode in modes.items():
            layer.training = mode


@contextmanager
def _rejecting(model: torch.nn.Module, inputs: Inputs) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        mask_values(error, inputs)
        reason = describe(error)
        if "Guard failed" in reason:
            reason += ". Export it with dynamic_shapes for other sizes"
        raise InputsRejected(f"{name_of(model)} failed on its inputs ({inputs}): {reason}") from error


def mask_values(error: BaseException, inputs: Inputs) -> None:
    """Mask each tensor, text, token or id that the error quotes, as in "index 48213 is out of bounds"."""
    tensors = inputs.tensors()
    sizes = {size for tensor in tensors for size in tensor.shape}  # These are no secret.
    integers = [tensor for tensor in tensors if not (tensor.is_floating_point() or tensor.is_complex())]
    texts = [leaf for leaf in leaves_of([inputs.positional, inputs.named]) if isinstance(leaf, str) and leaf.strip()]
    quoted = [r"\b(?:tensor|array)\([^()]*\)", *(rf"(?<!\w){re.escape(text)}(?!\w)" for text in texts)]

    def masked(word: re.Match[str]) -> str:
        number = int(word[0])
        is_input = number not in sizes and any((tensor.long() == number).any() for tensor in integers)
        return _MASKED if is_input else word[0]

    message = re.sub(r"(?<![\w.])\d{2,18}(?![\w.])", masked, re.sub("|".join(quoted), _MASKED, str(error)))
    if message != str(error):
        error.args = (message,)
    if earlier := error.__cause__ or error.__context__:
        mask_values(earlier, inputs)


def results_of(function: Callable[..., Any], model: torch.nn.Module, inputs: Inputs) -> Results:
    """`function` stands for `model`. Every call starts from the same state and the same random numbers."""
    given = inputs.tensors()
    device = given[0].device if given else torch.device("cpu")
    with torch.no_grad(), restoring(model, given), _same_random_numbers(device):
        outputs = function(*inputs.positional, **inputs.named)
        numbers = [_as_tensor(leaf) for leaf in leaves_of(outputs)]
        return [tensor.detach().to("cpu", copy=True) for tensor in (*numbers, *given) if tensor is not None]


def difference(found: Results, wanted: Results) -> str | None:
    """Tracing may take another of a library's code paths, so half of the digits must agree."""
    if len(found) != len(wanted):
        return f"it has {len(found)} results, and the model {len(wanted)}"
    for number, (got, right) in enumerate(zip(found, wanted)):
        if (got.shape, got.dtype) != (right.shape, right.dtype):
            return f"result {number} is {got.dtype} {list(got.shape)}, not {right.dtype} {list(right.shape)}"
        if torch.equal(got, right):
            continue
        if not (right.is_floating_point() or right.is_complex()):
            return f"{int((got != right).sum())} of the integers in result {number} differ"
        ordinary = right[right.abs() < 1e30].abs()
        digits = torch.finfo(right.dtype).eps ** 0.5
        margin = digits * float(ordinary.mean()) if ordinary.numel() else 0.0
        close = torch.isclose(got, right, rtol=digits, atol=margin, equal_nan=True)
        if not close.all():
            return f"result {number} is off by up to {float((got - right)[~close].abs().max()):.3g}"
    return None


def _as_tensor(leaf: Any) -> torch.Tensor | None:
    if torch.is_tensor(leaf):
        return leaf if is_dense(leaf) else None
    if isinstance(leaf, (int, float, np.number, np.ndarray)) and np.asarray(leaf).dtype.kind in "bif":
        return torch.tensor(np.array(leaf))
    return None


def set_training(model: torch.nn.Module, training: bool) -> None:
    with suppress(NotImplementedError):  # The mode of an exported module is part of its graph.
        model.train(training)


@contextmanager
def restoring(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Iterator[None]:
    """Within it, the model is in eval mode. Its mode, its state and its inputs are put back afterwards."""
    state = State([model, [tensor.data for tensor in inputs]])
    try:
        set_training(model, False)
        yield
    finally:
        state.restore()


@contextmanager
def _same_random_numbers(device: torch.device) -> Iterator[None]:
    before = random.getstate(), np.random.get_state()
    with torch.random.fork_rng(range(torch.cuda.device_count()) if device.type == "cuda" else []):
        seed_generators(0, device)
        try:
            yield
        finally:
            random.setstate(before[0])
            np.random.set_state(before[1])
