"""Which float formats reach each result of a graph. The coarsest of them decides its tolerance."""

from __future__ import annotations

import re
from typing import Any, Callable, Iterable, Iterator, Mapping

import torch

from graphnet_core.common.interception import intercepting
from graphnet_core.worker.model.workload import Step, Workload
from graphnet_core.worker.tensors.equality import Outputs, dtype_name

from .aliasing import memory_of
from .verdict import RULES

_FORMATS = {"complex64": "float32", "complex128": "float64", **{name: name for name in RULES}}
_SIXTEEN_BITS = re.compile(r"float16|half|autocast")
_FLOAT32 = re.compile(r"float32|\.float\b")


def result_precisions(workload: Workload, model: Step, results: Outputs, requested: str) -> list[str]:
    """For each of `results`, which are those of the first input set. `requested` is the backend's precision."""
    formats = {_FORMATS[dtype] for dtype in (*workload.dtypes, *map(dtype_name, results)) if dtype in _FORMATS}
    reached = _follow(workload, model) if _may_mix(formats, workload.code) else [formats] * len(results)
    lowered = [] if requested == "float32" else [requested]
    return [coarsest([*found, *lowered]) for found in reached]


def _may_mix(formats: set[str], source: str) -> bool:
    """`formats` are those of the arguments and the results. The code may cast to others in between."""
    if len(formats) > 1 or _SIXTEEN_BITS.search(source):
        return True
    return formats == {"float64"} and bool(_FLOAT32.search(source))


def coarsest(formats: Iterable[str]) -> str:
    """Return the format that rounds the most, the first of equals, or float32 if there is none."""
    return max(formats, key=lambda name: RULES[name].floor if name in RULES else 1, default="float32")


def _follow(workload: Workload, model: Step) -> list[set[str]]:
    inputs, reached = workload.ready(model, 0), _Reached()
    with intercepting(reached.watch):
        outputs = model.function(*inputs)
    results = [*outputs, *(inputs[position] for position in workload.written)]
    return [reached.formats(result) | _own_format(result) for result in results]


def _own_format(tensor: torch.Tensor) -> set[str]:
    name = dtype_name(tensor)
    return {_FORMATS[name]} if name in _FORMATS else set()


class _Reached:
    """For the memory behind each tensor, the formats that its values were rounded to."""

    def __init__(self) -> None:
        self._formats: dict[int, set[str]] = {}

    def formats(self, tensor: torch.Tensor) -> set[str]:
        # Nothing has rounded an argument, so one in 16 bits that is only widened loosens nothing.
        untouched = {"float32" if name.endswith("16") else name for name in _own_format(tensor)}
        return self._formats.get(memory_of(tensor).start, untouched)

    def watch(self, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        read = list(_tensors([args, kwargs]))
        versions = [tensor._version for tensor in read]
        made = function(*args, **kwargs)
        written = [tensor for tensor, version in zip(read, versions) if tensor._version != version]
        arriving = {name for tensor in read for name in self.formats(tensor)}
        known = {memory_of(tensor).start for tensor in read}
        new = [tensor for tensor in _tensors(made) if memory_of(tensor).start not in known]
        for tensor in (*written, *new):
            self._formats[memory_of(tensor).start] = arriving | _own_format(tensor)
        return made


def _tensors(value: Any) -> Iterator[torch.Tensor]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, (tuple, list, Mapping)):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _tensors(item)
