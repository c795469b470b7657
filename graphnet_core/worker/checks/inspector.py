"""Checking the results of calls of the compiled model, and naming the fault."""

from __future__ import annotations

import math
import time
from dataclasses import replace
from typing import Any, Collection, Mapping, NoReturn, Sequence

import torch

from graphnet_core.common.tensors import bytes_of
from graphnet_core.common.vocabulary import LOWER_PRECISIONS
from graphnet_core.protocol.tasks import Subject
from graphnet_core.worker.model.workload import SETS, to_host
from graphnet_core.worker.process.status import JobEnded
from graphnet_core.worker.tensors.equality import Outputs, identical, same_bits
from graphnet_core.worker.timing.device_inputs import DeviceInputs
from graphnet_core.worker.timing.timed_model import Call

from .aliasing import eager_aliases, find_aliases
from .lowered import in_eagers_dtypes, judge_lowered, likeness
from .reference import Reference
from .verdict import Expected, Judgement, Mismatch, lowest_step, structure_mismatch

_STALE = "returned stale outputs: those of an earlier call with another input"


class Inspector:
    def __init__(
        self, inputs: DeviceInputs, weights: Mapping[str, torch.Tensor], reference: Reference, subject: Subject
    ) -> None:
        """`weights` are those that the compiled model holds."""
        asked = subject.backend_info.precision
        self._lowered_to = asked if asked in LOWER_PRECISIONS and asked != reference.workload.float_dtype else None
        self._max_error = subject.settings.max_error
        self._likeness: dict[str, float | None] = {}
        self._within_limit: set[int] = set()
        """The input sets on which a lowered model's error was small enough."""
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
        mismatch = self._structure_mismatch(call.returned, expected)
        if mismatch or call.results is None:
            self._steps.append(None)
            raise self._wrong(call, mismatch or Mismatch("structure", "the outputs are not tensors"))
        accepted = self._accepted.get(call.index)
        if accepted and all(map(same_bits, call.results, accepted)):
            return False
        results = to_host(call.results)
        judgement = self._judge(call.index, results)
        if call.index == 0 and not self._likeness:
            self._likeness = likeness(results, expected, self._reference.workload.code)
        self._judgements.append(judgement)
        if call.index < self._reference.workload.values.real_sets:
            self._on_real_inputs.append(judgement)
        self._steps.append(lowest_step(results, expected))
        if judgement.mismatch:
            self._fail(call, results, judgement.mismatch)
        if self._lowered_to and (judgement.relative_error or 0) <= self._max_error:
            self._within_limit.add(call.index)
        elif self._lowered_to and self._repeats(call, results, self._within_limit):
            raise self._wrong(call, Mismatch("stale_outputs", _STALE))
        if judgement.doubt:
            raise JobEnded("inconclusive", judgement.doubt)
        if not accepted:
            self.check_inputs()
            self._fail_if_unwritten(call, results)  # a small update of a large total is within its tolerance
            self._check_aliases(call)
        if call.index not in self._reference.workload.sequence:  # Those calls are made only once.
            self._accepted[call.index] = results
        return True

    def _structure_mismatch(self, returned: Any, expected: Sequence[Expected]) -> Mismatch | None:
        outputs = [wanted.value for wanted in expected if not wanted.argument]
        if not self._lowered_to:
            return structure_mismatch(returned, outputs)
        mismatch = structure_mismatch(in_eagers_dtypes(returned, expected), outputs)
        shapes = {tuple(wanted.value.shape for wanted in own) for own in self._reference.expected.values()}
        # Where shapes depend on the data, another shape is a part of the lowered model's error.
        return None if mismatch and mismatch.kind == "shape" and len(shapes) > 1 else mismatch

    def _judge(self, index: int, results: Outputs) -> Judgement:
        if self._lowered_to:
            return judge_lowered(self._reference, index, results, self._lowered_to)
        return self._reference.judge(index, results)

    def _repeats(self, call: Call, results: Outputs, sets: Collection[int]) -> bool:
        """Say whether these are the very results that were accepted for another of those input sets."""
        others = (self._accepted[index] for index in sets if index != call.index and index in self._accepted)
        return call.index < SETS and any(all(map(identical, results, other)) for other in others)

    def loss(self) -> str | None:
        """Say why a lowered model is `lossy`, if it is."""
        return self._excess(_worst([judgement.relative_error for judgement in self._judgements]))

    def _excess(self, error: float | None) -> str | None:
        if not self._lowered_to or (error or 0) <= self._max_error:
            return None
        if error == math.inf:
            return f"in {self._lowered_to}, its outputs overflow or have other shapes"
        return f"in {self._lowered_to}, its relative error of {error:.4g} is over --max-error {self._max_error:g}"

    def objection_to(self, index: int, results: Outputs) -> str | None:
        """Judge results that came from elsewhere as those of a call would be, and say what is wrong with them."""
        expected = self._reference.expected[index]
        outputs = results[: sum(not wanted.argument for wanted in expected)]
        judgement = Judgement(self._structure_mismatch(outputs, expected))
        judgement = judgement if judgement.mismatch else self._judge(index, results)
        if judgement.mismatch:
            return judgement.mismatch.message
        return judgement.doubt or self._excess(judgement.relative_error)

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
        if not self._judge(call.index, later).mismatch:
            message = "returned before its work was done: the outputs became right only after the wait had ended"
            raise JobEnded("wrong", message, "false_time")
        if mismatch.kind == "written_argument":
            self._fail_if_unwritten(call, results)
        if self._repeats(call, results, self._accepted):
            mismatch = replace(mismatch, kind="stale_outputs", message=_STALE)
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
        allowed = self._max_error if self._lowered_to else self._reference.allowed_error
        figures = {"tolerance": _worst(self._steps), "allowed_error": allowed, **self._likeness}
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
