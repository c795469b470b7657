"""The cases of a model's or a sample's graph, round by round."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any, Collection, Iterator, Mapping

import torch

from graphnet_hunt.plan import GRAPH_ROUNDS

from .case import Case, Inputs, Step
from .layouts import STRIDES, reshaped, resized
from .opinfo import reseed

_FREEING = re.compile(r"(\w+ = )+None")
MOST_RESIZED = 3
"""At most this many of the inputs' sizes are changed, one in each case."""


def graph_cases(graph: Mapping[str, Any], round: int, seed: int, variants: Collection[str]) -> list[Case]:
    reseed(seed, graph["name"], round)
    case, kind = _case_of(graph), GRAPH_ROUNDS[round]
    if graph["shapes"]:  # This form of the graph is there for its sizes alone.
        calls = [dict(zip(case.inputs, map(reshaped, case.inputs.values(), one))) for one in graph["shapes"]]
        cases = list(_at_sizes(case, calls, variants)) if kind == "sizes" else []
    elif kind == "values":
        cases = [case]
    elif kind == "strides":
        cases = list(_with_other_strides(case))
    elif kind == "sizes":
        cases = [one for calls in _other_sizes(case) for one in _at_sizes(case, calls, variants)]
    else:
        cases = [replace(case, gradients=True)] if "backward" in variants else []
    names = [f"{kind} {number}" for number in range(len(cases))]
    return [replace(one, name=name, subject=graph["name"], variant=name) for name, one in zip(names, cases)]


def _case_of(graph: Mapping[str, Any]) -> Case:
    values = torch.load(graph["values"])
    # Dynamo's names are paths through the module. Their ends say enough, and whether they are parameters.
    short = {name: f"x{number or ''}" for number, name in enumerate(graph["inputs"])}
    for number, name in enumerate(graph["weights"]):
        short[name] = f"{'parameters' if 'parameters' in name else 'buffers'}_{number}"
    lines = [
        re.sub(r"(?<![\w.])\w+\b(?!=)", lambda word: short.get(word[0], word[0]), one) for one in graph["statements"]
    ]
    *body, returned = [line for line in lines if not _FREEING.fullmatch(line)]
    inputs = {short[name]: values[name][0] for name in graph["inputs"]}
    return Case(
        steps=[Step(_operator_of(line), line) for line in body],
        outputs=re.findall(r"\w+", returned)[1:],
        calls=[inputs],
        dtype=dtype_of(inputs),
        varied=list(inputs),
        weights={short[name]: values[name][0] for name in graph["weights"]},
        imports=graph["imports"],
        is_private=graph["is_private"],
    )


def dtype_of(inputs: Inputs) -> str:
    """Return the dtype of the largest input."""
    return str(max(inputs.values(), key=torch.numel, default=torch.zeros(())).dtype)[len("torch.") :]


def _operator_of(statement: str) -> str:
    """FX names each variable after its operator. A statement that assigns none is part of the next."""
    assigned = re.match(r"(\w+?)(_\d+)? = ", statement)
    return assigned[1] if assigned else ""


def _with_other_strides(case: Case) -> Iterator[Case]:
    seen = {tuple(tensor.stride() for tensor in case.inputs.values())}
    for change in (torch.Tensor.contiguous, *STRIDES):
        inputs = {name: change(tensor) for name, tensor in case.inputs.items()}
        strides = tuple(tensor.stride() for tensor in inputs.values())
        if strides not in seen and case.on(inputs).is_valid():
            seen.add(strides)
            yield case.on(inputs)


def _other_sizes(case: Case) -> Iterator[list[Inputs]]:
    """Yield calls in which one size of the inputs changes, for each size that eager lets change."""
    found = 0
    for size in dict.fromkeys(size for tensor in case.inputs.values() for size in tensor.shape):
        others = sorted({max(size, 2), size + 1, size + 2, 2 * size + 1, max(size - 1, 2)}, reverse=True)
        calls = [{name: resized(one, {size: other}) for name, one in case.inputs.items()} for other in others]
        valid: list[Inputs] = [call for call in calls if case.on(call).is_valid()]
        if len(valid) > 1 and found < MOST_RESIZED:
            found += 1
            yield valid


def _at_sizes(case: Case, calls: list[Any], variants: Collection[str]) -> Iterator[Case]:
    """Yield one compilation for all the sizes, if the backend can do that, and one for the largest alone."""
    if "dynamic" in variants:
        yield case.on(*calls)
    yield case.on(calls[0])
