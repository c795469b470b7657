"""How the arguments and the outputs of the user's model map to those of what was compiled."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Sequence

import numpy as np
import torch

from graphnet_core.capture.function import named_arguments
from graphnet_core.capture.inputs import Inputs, named_leaves
from graphnet_core.features.export.outcome import Described
from graphnet_core.plugin.types import Dynamic
from graphnet_core.samples.origin import INTERFACE
from graphnet_core.samples.sample import read_info
from graphnet_core.worker.measurement import Measurement
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.model.module_workload import ModuleWorkload
from graphnet_core.worker.tensors.equality import dtype_name

_TIED = "two of the example's arguments share their memory, so the artifact would take only one. Give each a clone()"


class NoInterface(Exception):
    """No `load()` could stand for the model, and this says why."""


@dataclass(frozen=True)
class Interface:
    inputs: list[Described]
    outputs: list[Described]
    arguments: Sequence[int]
    """For each argument of the compiled model, its position among `inputs`."""
    results: Sequence[int]
    """For each of `outputs`, its position among the compiled model's."""
    written: Sequence[int]
    """The positions among `inputs` of those that the model writes to."""
    ranges: dict[int, list[tuple[int, int]]]
    """By position, for each input that the model reads, the least and the largest size of each dimension."""
    result_count: int
    fixed: list[str]
    """The arguments that are no tensors, with the values that the artifact holds."""

    @classmethod
    def of(cls, jobs: Sequence[Measurement], dynamic: Dynamic, sample: Path) -> Interface:
        workload, info = jobs[0].reference.workload, read_info(sample)
        tensors = workload.inputs(0)
        made = [[one.value for one in job.reference.expected[0] if not one.argument] for job in jobs]
        if any(tensor.dtype == torch.bfloat16 for tensor in (*tensors, *made[0])):
            raise NoInterface("numpy has no bfloat16 for its inputs and outputs. Use --precision bfloat16 on float32")
        names, arguments, results = workload.input_names, list(range(len(tensors))), list(range(len(made[0])))
        paths, fixed = _as_the_user_sees_it(workload) if isinstance(workload, ModuleWorkload) else ({}, [])
        if isinstance(workload, GraphWorkload) and "captured_from" in info:
            # A captured graph has its arguments and its outputs in an order of its own.
            found: Any = info.get(INTERFACE)
            if not found or not found["arguments"].keys() >= set(names):
                raise NoInterface("the captured graph, which was measured, has other inputs or outputs than the model")
            names, arguments, results = found["inputs"], [found["arguments"][name] for name in names], found["outputs"]
            if len(set(names)) < len(names):
                raise NoInterface(_TIED)
        ranges = {
            position: [
                (axes[n].low, axes[n].high) if n in axes else (size, size) for n, size in enumerate(tensor.shape)
            ]
            for position, tensor, axes in zip(arguments, tensors, dynamic or [{} for _ in tensors])
        }
        inputs = [Described(name, "any", "not read") for name in names]
        for position, tensor in zip(arguments, tensors):
            inputs[position] = Described(names[position], dtype_name(tensor), _shape_text(ranges[position]))
        outputs = []
        for number, result in enumerate(results):
            sizes = zip(*(own[result].shape for own in made))
            shape = _shape_text([(min(size), max(size)) for size in sizes])
            outputs.append(Described(f"output {number}{paths.get(result, '')}", dtype_name(made[0][result]), shape))
        written = [arguments[position] for position in workload.written]
        return cls(inputs, outputs, arguments, results, written, ranges, len(made[0]), fixed)


def _as_the_user_sees_it(workload: ModuleWorkload) -> tuple[dict[int, str], list[str]]:
    """Return each output's place in what the model returns, and the arguments that are no tensors."""
    flat, inputs = workload.module(), workload.copies(0)
    call = flat.bound(inputs)
    leaves = dict(named_arguments(Inputs(call.args, call.keywords), flat.module))
    if sum(isinstance(leaf, (torch.Tensor, np.ndarray)) for leaf in leaves.values()) > len(inputs):
        raise NoInterface(_TIED)
    fixed = [f"{name}={leaf!r}" for name, leaf in leaves.items() if isinstance(leaf, (int, float, str))]
    with torch.no_grad():
        returned = call()
    places = {id(leaf): f", was {path}" for path, leaf in named_leaves(returned, "result") if path != "result"}
    outputs = flat.signature.outputs(returned, call, inputs)
    return {number: places.get(id(output), "") for number, output in enumerate(outputs)}, fixed


def _shape_text(ranges: Sequence[tuple[int, int]]) -> str:
    return " × ".join(str(low) if low == high else f"{low} to {high}" for low, high in ranges) or "a scalar"
