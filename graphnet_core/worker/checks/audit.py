"""Cross-checks that the measured time is real."""

from __future__ import annotations

import math
from statistics import median
from time import perf_counter
from typing import Callable, Sequence

import torch

from graphnet_core.common.errors import describe
from graphnet_core.common.tensors import copy_of, with_strides
from graphnet_core.worker.model.workload import TIMED_SETS, UNSEEN_SET, InputSet, Workload
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory
from graphnet_core.worker.tensors.equality import Outputs, identical, is_float
from graphnet_core.worker.tensors.vary import nudged
from graphnet_core.worker.timing.timed_model import TimedModel

SECOND_LOOKS = 10
"""A slow copy may be a busy machine, so it must repeat this often."""
NEW_INPUTS = 5

Typical = Callable[[Sequence[float]], float]


class FalseTime(JobEnded):
    def __init__(self, message: str) -> None:
        super().__init__("wrong", message, "false_time")


def check_wait(compiled: TimedModel, steady: float) -> None:
    """Getting finished outputs to the host is quick. If it is not, they were not finished. A call takes `steady`."""
    reading = math.inf
    for number in range(SECOND_LOOKS):
        call = compiled.call(TIMED_SETS[number % 2])
        reading, results = min(reading, call.read_seconds), call.results or ()
        if reading <= 0.25 * steady + 0.0002 * len(results) or reading <= 0.25 * steady + _copy_allowance(results):
            return
    raise FalseTime(
        f"returned before its work was done: a call and its wait take {steady * 1000:.3g} ms, but reading "
        f"the outputs takes {reading * 1000:.3g} ms more. graphnet_synchronize must wait for them"
    )


def _copy_allowance(results: Outputs) -> float:
    """Return a generous time for bringing these results from a device, by what a copy on the host takes just now."""
    start = perf_counter()
    size = sum(result.clone().numel() * result.element_size() for result in results)
    return 3 * (perf_counter() - start) + size / 1e9 + 0.0002 * len(results)


def check_unseen_input(workload: Workload, eager: TimedModel, compiled: TimedModel, steady: float) -> list[str]:
    """A new input must give the right answer, and take as long as the ones that were timed. Returns warnings."""
    if compiled.call(UNSEEN_SET).seconds < 2 * steady:
        return []

    def unusual_slowdown(sets: Sequence[InputSet], typical: Typical) -> float | None:
        inputs = [workload.arranged(one) for one in sets]
        try:
            _try_on_the_cpu(workload, inputs)
            usual = _slowdown(eager, inputs, typical)
        except Exception as error:  # we made these inputs up
            if is_out_of_memory(error):
                raise
            print(f"Eager rejects a new input, so none is timed: {describe(error)}")
            return None
        factor = _slowdown(compiled, inputs, typical)
        return factor if factor > 2 and factor > 2 * usual else None

    first = len(workload.input_sets)
    try:
        factor = unusual_slowdown([workload.values.inputs(first + number) for number in range(NEW_INPUTS)], median)
    except Exception as error:  # one slow call led here, and noise must not decide a status
        if isinstance(error, JobEnded) or is_out_of_memory(error):
            raise
        return [f"it raised on a further input, which is tried only after a slow call: {describe(error)}"]
    if factor is None:
        return []
    slow = f"new inputs take {factor:.0f} times as long as repeated ones"
    # An input that differs only in its last bits has the same sizes, but is as new to a cache of answers.
    if unusual_slowdown([_nudged_set(workload, step) for step in range(1, 1 + NEW_INPUTS)], min):
        raise FalseTime(f"caches its answers: {slow}")
    return [f"it seems to compile again for each size that depends on data: {slow}, which the time leaves out"]


def _try_on_the_cpu(workload: Workload, new_inputs: Sequence[Outputs]) -> None:
    """Raise if eager rejects one of them. On a GPU, a bad index would end CUDA for the compiled model too."""
    if workload.device.type == "cuda":
        cpu = torch.device("cpu")
        model = workload.module(cpu, lambda tensor: copy_of(tensor, cpu))
        try:
            model(*(copy_of(tensor, cpu) for tensor in workload.inputs(0)))
        except RuntimeError:  # The CPU lacks a kernel, so it can tell nothing about the new inputs.
            return
        for inputs in new_inputs:
            model(*(copy_of(tensor, cpu) for tensor in inputs))


def _slowdown(side: TimedModel, new_inputs: Sequence[Outputs], typical: Typical) -> float:
    new, old = [], []
    for inputs in new_inputs:
        index = side.inputs.add(inputs)
        side.prepare(index)
        side.call(TIMED_SETS[0])
        new.append(side.call(index, inspect=False).seconds)
        old.append(side.call(TIMED_SETS[1]).seconds)
    return typical(new) / (median(old) + 0.00002)


def _nudged_set(workload: Workload, step: int) -> InputSet:
    """A timed set with a slight change to what varies between sets: to the floats, or else to the integers."""
    first, second = (workload.input_sets[index] for index in TIMED_SETS)
    varying = [name for name in workload.values.input_sets[0] if not identical(first[name], second[name])]
    names = [name for name in varying if is_float(second[name])] or varying
    return {**second, **{name: with_strides(nudged(second[name], step), second[name].stride()) for name in names}}
