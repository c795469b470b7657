"""Checking the outputs of every call of the compiled model, and naming the fault."""

from __future__ import annotations

import time
from typing import Any, NoReturn

import torch

from .case import UNSEEN_SET, to_host
from .channel import Channel
from .outcome import Stop
from .reference import Reference
from .side import Call, Side
from .verdict import Judgement, Outputs, judge, lowest_step, structure_fault


class Mirror:
    """Does to eager's calls what an `Inspector` does to a right one, so that both sides find the caches alike."""

    def __init__(self, reference: Reference, channel: Channel) -> None:
        self._reference = reference
        self._channel = channel

    def __call__(self, call: Call) -> None:
        self._channel.extend(call.seconds)
        values = [wanted.value for wanted in self._reference.expected[call.index]]
        if not structure_fault(call.returned, values):
            all(map(torch.equal, call.outputs or (), values))


class Inspector:
    def __init__(self, side: Side, reference: Reference, eager_seconds: float) -> None:
        self._side = side
        self._reference = reference
        self._patience = min(0.3 + 3 * eager_seconds, 10.0)
        self._accepted: dict[int, Outputs] = {}
        self._calls = 0
        self._judgements: list[Judgement] = []
        self._steps: list[int | None] = []

    def __call__(self, call: Call) -> None:
        self._calls += 1
        expected = self._reference.expected[call.index]
        fault = structure_fault(call.returned, [wanted.value for wanted in expected])
        if fault or call.outputs is None:
            self._steps.append(None)
            raise Stop("wrong", fault or "the outputs are not tensors")
        accepted = self._accepted.get(call.index)
        if accepted and all(map(torch.equal, call.outputs, accepted)):
            return
        judgement = judge(call.outputs, expected)
        self._judgements.append(judgement)
        self._steps.append(lowest_step(call.outputs, expected))
        if judgement.fault:
            self._fail(call, call.outputs, judgement.fault)
        if judgement.doubt:
            raise Stop("inconclusive", judgement.doubt)
        if not accepted:
            self.check_inputs()
        self._accepted[call.index] = call.outputs

    def check_inputs(self) -> None:
        name = self._side.changed_input()
        if name:
            raise Stop("wrong", f"changed its input {name}, which eager leaves alone")

    def _fail(self, call: Call, outputs: Outputs, fault: str) -> NoReturn:
        self.check_inputs()
        if self._reference.random:
            raise Stop("inconclusive", f"{fault}, but the graph draws random numbers")
        time.sleep(self._patience)
        if not judge(to_host(call.returned), self._reference.expected[call.index]).fault:
            fault = "returned before its work was done: the outputs became right only after the wait had ended"
        elif any(all(map(torch.equal, outputs, o)) for i, o in self._accepted.items() if i != call.index):
            fault = "returned stale outputs: those of an earlier call with another input"
        elif call.index == UNSEEN_SET:
            fault += ", on an input that it had not seen before"
        elif call.index in self._accepted:
            fault += f", in call {self._calls}, after earlier calls were right"
        raise Stop("wrong", fault)

    def figures(self) -> dict[str, Any]:
        """The worst over all calls so far."""

        def worst(values: list[Any]) -> Any:
            return None if not values or None in values else max(values)

        return {
            "tolerance": worst(self._steps),
            "max_abs_error": worst([j.max_abs_error for j in self._judgements]),
            "relative_error": worst([j.relative_error for j in self._judgements]),
        }
