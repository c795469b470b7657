"""Finding the constants in a graph's code that may come from a user's values.

Dynamo ends a graph where a model reads a number out of a tensor, as with `.item()`. It writes that number, or what the
model computed from it, into the next graph as a constant. It does the same with an input that is a Python integer.
"""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import ROUND_DOWN
from typing import Collection

import torch

from .anonymous import coarse
from .inputs import Inputs, leaves_of
from .listing import list_calls
from .original import original_results
from .tracing import Capture

_READERS = re.compile(r"^\.(item|tolist|numpy|__(array|float|int|index)__)\(", re.MULTILINE)
_NUMBER = re.compile(r"(?<![\w.'])\d+(?:\.\d+)?(?:e[-+]\d+)?(?![\w.'])")


def with_private_constants(model: torch.nn.Module, inputs: Inputs, capture: Capture, rounded: bool) -> Capture:
    """Round those constants in each graph, or else only list them. One that is a tensor's size has to stay."""
    given = {str(abs(leaf)) for leaf in leaves_of([inputs.positional, inputs.named]) if type(leaf) is int}
    reads = not capture.is_whole and _reads_numbers(model, inputs)
    graphs = []
    for graph in capture.graphs:
        constants = set(_NUMBER.findall(graph.source)) - set(map(str, graph.sizes))
        suspects = constants if reads else constants & given
        if rounded:
            graphs.append(replace(graph, source=without_constants(graph.source, suspects)))
        else:
            graphs.append(replace(graph, private_constants=sorted(one for one in suspects if _rounded(one) != one)))
    return replace(capture, graphs=graphs)


def without_constants(source: str, constants: Collection[str]) -> str:
    """Round those constants in the code."""
    return _NUMBER.sub(lambda number: _rounded(number[0]) if number[0] in constants else number[0], source)


def _rounded(constant: str) -> str:
    """Round down to one digit. A float of up to three digits stays, since a person typed it."""
    if constant.isdigit():
        return constant[0].ljust(len(constant), "0")
    return constant if coarse(float(constant), 3) == float(constant) else repr(coarse(float(constant), 1, ROUND_DOWN))


def _reads_numbers(model: torch.nn.Module, inputs: Inputs) -> bool:
    """Call the model once, and say whether it read more than a truth value out of a tensor."""
    return bool(_READERS.search(list_calls(lambda: original_results(model, inputs))))
