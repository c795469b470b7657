"""Checking the outputs of every call of the compiled model, and naming the fault."""

from __future__ import annotations

import time
from typing import Any, NoReturn

import torch

from graphnet_core.worker.model.workload import UNSEEN_SET, to_host
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import JobEnded
from graphnet_core.worker.tensors.device_inputs import DeviceInputs
from graphnet_core.worker.timing.timed_model import Call

from .reference import Reference
from .verdict import Judgement, Mismatch, Outputs, judge, lowest_step, structure_mismatch


class EagerInspector:
    """Does to eager's calls what an `Inspector` does to a right one, so that both sides find the caches alike."""

    def __init__(self, reference: Reference, channel: Channel) -> None:
        self._reference = reference
        self._channel = channel

    def __call__(self, call: Call) -> None:
        self._channel.extend(call.seconds)
        values = [wanted.value for wanted in self._reference.expected[call.index]]
        if not structure_mismatch(call.returned, values):
            all(map(torch.equal, call.outputs or (), values))  # for the memory that it reads


class Inspector:
    def __init__(self, inputs: DeviceInputs, reference: Reference, eager_seconds: float) -> None:
        self._inputs = inputs
        self._reference = reference
        self._patience = min(0.3 + 3 * eager_seconds, 10.0)
        self._accepted: dict[int, Outputs] = {}
        self._calls = 0
        self._judgements: list[Judgement] = []
        self._steps: list[int | None] = []

    def __call__(self, call: Call) -> None:
        self._calls += 1
        expected = self._reference.expected[call.index]
        mismatch = structure_mismatch(call.returned, [wanted.value for wanted in expected])
        if mismatch or call.outputs is None:
            self._steps.append(None)
            raise _wrong(mismatch or Mismatch("structure", "the outputs are not tensors"))
        accepted = self._accepted.get(call.index)
        if accepted and all(map(torch.equal, call.outputs, accepted)):
            return
        judgement = judge(call.outputs, expected)
        self._judgements.append(judgement)
        self._steps.append(lowest_step(call.outputs, expected))
        if judgement.mismatch:
            self._fail(call, call.outputs, judgement.mismatch)
        if judgement.doubt:
            raise JobEnded("inconclusive", judgement.doubt)
        if not accepted:
            self.check_inputs()
        self._accepted[call.index] = call.outputs

    def check_inputs(self) -> None:
        name = self._inputs.changed()
        if name:
            raise JobEnded("wrong", f"changed its input {name}, which eager leaves alone", "changed_input")

    def _fail(self, call: Call, outputs: Outputs, mismatch: Mismatch) -> NoReturn:
        self.check_inputs()
        if self._reference.random:
            raise JobEnded("inconclusive", f"{mismatch.message}, but the graph draws random numbers")
        time.sleep(self._patience)
        if not judge(to_host(call.returned), self._reference.expected[call.index]).mismatch:
            message = "returned before its work was done: the outputs became right only after the wait had ended"
            raise _wrong(Mismatch("false_time", message))
        if any(all(map(torch.equal, outputs, o)) for i, o in self._accepted.items() if i != call.index):
            raise _wrong(
                Mismatch("stale_outputs", "returned stale outputs: those of an earlier call with another input")
            )
        if call.index == UNSEEN_SET:
            raise _wrong(mismatch, ", on an input that it had not seen before")
        if call.index in self._accepted:
            raise _wrong(mismatch, f", in call {self._calls}, after earlier calls were right")
        raise _wrong(mismatch)

    def figures(self) -> dict[str, Any]:
        """The worst over all calls so far."""

        def worst(values: list[Any]) -> Any:
            return None if not values or None in values else max(values)

        return {
            "tolerance": worst(self._steps),
            "max_abs_error": worst([j.max_abs_error for j in self._judgements]),
            "relative_error": worst([j.relative_error for j in self._judgements]),
        }


def _wrong(mismatch: Mismatch, circumstance: str = "") -> JobEnded:
    return JobEnded("wrong", mismatch.message + circumstance, mismatch.kind)
