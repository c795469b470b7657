"""Keeping the numbers that a model reads out of its tensors, as with `.item()`, out of a sample's code.

Dynamo ends a graph at such a read, and writes the number into the next graph as a constant.
"""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import ROUND_DOWN
from typing import Any, Callable, Collection, Sequence

import torch

from .anonymous import coarse
from .graphs import CapturedGraph
from .inputs import Inputs, leaves_of
from .original import original_results

_READERS = ("item", "tolist", "__float__", "__int__", "__index__")
_NUMBER = re.compile(r"(?<![\w.'])\d+(\.\d+)?(e[-+]\d+)?(?![\w.'])")


def numbers_read(model: torch.nn.Module, inputs: Inputs) -> list[float]:
    """Call the model once, and return the numbers that it read out of tensors."""
    found: list[float] = []

    class Listening(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function: Callable[..., Any], _: Any, args: Any = (), kwargs: Any = None) -> Any:
            result = function(*args, **(kwargs or {}))
            if getattr(function, "__name__", "") in _READERS:
                found.extend(leaves_of(result))
            return result

    with Listening():
        original_results(model, inputs)
    return found


def without_numbers(graphs: Sequence[CapturedGraph], read: Collection[float]) -> list[CapturedGraph]:
    """Round the constants that may come from `read`. An integer that is also a tensor's size has to stay."""
    sizes = {size for graph in graphs for meta in graph.metas for size in (*meta.shape, meta.numel)}
    integers = {abs(number) for number in read if isinstance(number, int)} - sizes
    reads_floats = any(isinstance(number, float) for number in read)

    def rounded(literal: re.Match[str]) -> str:
        if literal[1] or literal[2]:  # The model may have computed with what it read, so any float may tell of it.
            return repr(coarse(float(literal[0]), 2, ROUND_DOWN)) if reads_floats else literal[0]
        number = int(literal[0])
        return str(int(coarse(number, 1, ROUND_DOWN))) if number in integers and number > 99 else literal[0]

    return [replace(graph, source=_NUMBER.sub(rounded, graph.source)) for graph in graphs]
