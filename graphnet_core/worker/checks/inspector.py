"""Checking the results of calls of the compiled model, and naming the fault."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import Any, Mapping, NoReturn

import torch

from graphnet_core.common.tensors import bytes_of
from graphnet_core.worker.model.workload import SETS, to_host
from graphnet_core.worker.process.status import JobEnded
from graphnet_core.worker.tensors.equality import Outputs, identical, same_bits
from graphnet_core.worker.timing.device_inputs import DeviceInputs
from graphnet_core.worker.timing.timed_model import Call

from .aliasing import eager_aliases, find_aliases
from .reference import Reference
from .verdict import Judgement, Mismatch, lowest_step, structure_mismatch


class Inspector:
    def __init__(self, inputs: DeviceInputs, weights: Mapping[str, torch.Tensor], reference: Reference) -> None:
        """`weights` are those that the compiled model holds."""
        self._inputs = inputs
        self._weights = weights
        self._reference = reference
        self._patience = min(0.3 + 3 * min(reference.workload.calls), 10.0)
        self._accepted: dict[int, Outputs] = {}
        self._judgements: list[Judgement] = []
        self._on_real_inputs: list[Judgement] = []
        self._steps: list[int | None] = []
        self._failure: tuple[int, Mismatch] | None = None
        """The input set that failed, and how."""

    def __call__(self, call: Call) -> bool:
        """Raise `JobEnded` unless the results are right. Say whether they had to be judged, which uses torch."""
        expected = self._reference.expected.get(call.index)
        if expected is None:  # This call of a sequence has no right answer that could be told from a wrong one.
            return False
        mismatch = structure_mismatch(call.returned, [wanted.value for wanted in expected if not wanted.argument])
        if mismatch or call.results is None:
            self._steps.append(None)
            raise self._wrong(call, mismatch or Mismatch("structure", "the outputs are not tensors"))
        accepted = self._accepted.get(call.index)
        if accepted and all(map(same_bits, call.results, accepted)):
            return False
        results = to_host(call.results)
        judgement = self._reference.judge(call.index, results)
        self._judgements.append(judgement)
        if call.index < self._reference.workload.values.real_sets:
            self._on_real_inputs.append(judgement)
        self._steps.append(lowest_step(results, expected))
        if judgement.mismatch:
            self._fail(call, results, judgement.mismatch)
        if judgement.doubt:
            raise JobEnded("inconclusive", judgement.doubt)
        if not accepted:
            self.check_inputs()
            self._fail_if_unwritten(call, results)  # a small update of a large total is within its tolerance
            self._check_aliases(call)
        if call.index not in self._reference.workload.sequence:  # Those calls are made only once.
            self._accepted[call.index] = results
        return True

    @property
    def held_bytes(self) -> int:
        """The memory of the results that it keeps."""
        return sum(bytes_of(results) for results in self._accepted.values())

    def check_inputs(self) -> None:
        name = self._inputs.changed()
        if name:
            raise JobEnded("wrong", f"changed its input {name}, which eager leaves alone", "changed_input")

    def _check_aliases(self, call: Call) -> None:
        workload = self._reference.workload
        aliases = find_aliases(call.returned, {**self._weights, **dict(zip(workload.input_names, call.inputs))})
        if aliases:
            aliases -= eager_aliases(workload, call.index)
        if aliases:
            number, name = min(aliases)
            message = f"output {number} shares memory with the argument {name}, where eager's does not"
            raise self._wrong(call, Mismatch("aliasing", message))

    def _fail(self, call: Call, results: Outputs, mismatch: Mismatch) -> NoReturn:
        self.check_inputs()
        if self._reference.random:
            raise JobEnded("inconclusive", f"{mismatch.message}, but the model draws random numbers")
        time.sleep(self._patience)
        later = to_host([*call.returned, *(call.inputs[position] for position in self._inputs.written)])
        if not self._reference.judge(call.index, later).mismatch:
            message = "returned before its work was done: the outputs became right only after the wait had ended"
            raise JobEnded("wrong", message, "false_time")
        if mismatch.kind == "written_argument":
            self._fail_if_unwritten(call, results)
        repeats = (all(map(identical, results, other)) for i, other in self._accepted.items() if i != call.index)
        if call.index < SETS and any(repeats):
            message = "returned stale outputs: those of an earlier call with another input"
            mismatch = replace(mismatch, kind="stale_outputs", message=message)
        raise self._wrong(call, mismatch)

    def _fail_if_unwritten(self, call: Call, results: Outputs) -> None:
        workload = self._reference.workload
        before = dict(zip(workload.input_names, workload.inputs(call.index)))
        for got, wanted in zip(results, self._reference.expected[call.index]):
            if wanted.argument and identical(got, before[wanted.argument].cpu()) and _differs(got, wanted.value):
                message = f"did not write to its argument {wanted.argument}, which eager updates"
                raise self._wrong(call, Mismatch("written_argument", message))

    def _wrong(self, call: Call, mismatch: Mismatch) -> JobEnded:
        """Keep the failure for `figures`, and make the error that names its input set."""
        self._failure = call.index, mismatch
        workload = self._reference.workload
        where = workload.describe_set(call.index)
        if call.index in self._accepted:
            where += f", in call {call.number}, after earlier calls were right"
        elif 0 in self._accepted:
            where += f". It is right {workload.describe_set(0)}"
        return JobEnded("wrong", f"{mismatch.message}, {where}", mismatch.kind)

    def figures(self, is_wrong: bool) -> dict[str, Any]:
        """Return the record's errors: the worst of all calls so far, or for a wrong job those of the failed check."""
        figures = {"tolerance": _worst(self._steps), "allowed_error": self._reference.allowed_error}
        if not is_wrong:
            return {
                **figures,
                "max_abs_error": _worst([j.max_abs_error for j in self._judgements]),
                "relative_error": _worst([j.relative_error for j in self._judgements]),
                "real_input_error": _worst([j.relative_error for j in self._on_real_inputs]),
            }
        figures.update(max_abs_error=None, relative_error=None, real_input_error=None)
        if self._failure:
            index, mismatch = self._failure
            figures.update(max_abs_error=mismatch.max_abs_error, relative_error=mismatch.relative_error)
            figures["allowed_error"] = mismatch.allowed or self._reference.allowed_error
            if index < self._reference.workload.values.real_sets:
                figures["real_input_error"] = mismatch.relative_error
        return figures


def _worst(values: list[Any]) -> Any:
    return None if not values or None in values else max(values)


def _differs(a: torch.Tensor, b: torch.Tensor) -> bool:
    """By more than a few rounding errors."""
    if a.shape != b.shape or not a.is_floating_point():
        return not identical(a, b)
    return not torch.allclose(a.double(), b.double(), rtol=8 * torch.finfo(a.dtype).eps, atol=0, equal_nan=True)
