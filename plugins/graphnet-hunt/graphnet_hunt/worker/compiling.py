"""Compiling some cases as one model, and judging each on its sets of values."""

from __future__ import annotations

import re
import tempfile
from itertools import accumulate
from typing import Any, Callable, Sequence

import torch

from graphnet_core import Worker
from graphnet_hunt.findings import is_unsupported

from .case import Case, Inputs
from .judge import Failure, judge

LONGEST_MESSAGE = 400


class Together(torch.nn.Module):
    """This calls several models, each on its own share of the inputs."""

    def __init__(self, models: Sequence[torch.nn.Module], starts: Sequence[int]) -> None:
        super().__init__()
        self.models, self.starts = torch.nn.ModuleList(models), starts

    def forward(self, *inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
        outputs: list[torch.Tensor] = []
        for position, model in enumerate(self.models):
            outputs += model(*inputs[self.starts[position] : self.starts[position + 1]])
        return tuple(outputs)


class Compiled:
    def __init__(self, worker: Worker, cases: Sequence[Case]) -> None:
        """Compile at once. Only a case that is alone may have gradients, or sizes that change."""
        self._cases, self._device = cases, worker.device
        self._models = [case.model(lambda weight: weight.to(worker.device, copy=True)) for case in cases]
        starts = [0, *accumulate(len(case.inputs) for case in cases)]
        model = Together(self._models, starts).eval() if len(cases) > 1 else self._models[0]
        examples = [tensor for case in cases for tensor in case.given(case.inputs, worker.device)]
        written = [start + position for case, start in zip(cases, starts) for position in case.habits.written]
        torch._dynamo.reset()
        with torch.set_grad_enabled(cases[0].gradients):
            self._function: Callable[..., Any] = worker.compile(model, examples, written, cases[0].shapes)

    def call(self, inputs: Sequence[Inputs]) -> list[list[Any]]:
        """Call the model with these inputs for each case, and return each case's results."""
        given = [case.given(own, self._device) for case, own in zip(self._cases, inputs)]
        with torch.set_grad_enabled(self._cases[0].gradients):
            outputs = list(self._function(*(tensor for own in given for tensor in own)))
            if len(self._cases) == 1:
                return [self._cases[0].results(self._models[0], outputs, given[0])]
        starts = [0, *accumulate(case.habits.outputs for case in self._cases)]
        if len(outputs) != starts[-1]:
            raise ValueError("the outputs cannot be told apart")
        parts = zip(self._cases, self._models, given, starts, starts[1:])
        return [case.results(model, outputs[start:end], own) for case, model, own, start, end in parts]


def as_failure(worker: Worker, error: Exception, status: str) -> Failure:
    scratch = re.escape(tempfile.gettempdir()) + r"/(\S*/)?"  # Its name differs from hunt to hunt.
    message = " ".join(re.sub(scratch, "", worker.describe(error)).split())
    return Failure("unsupported" if is_unsupported(message[:1000]) else status, message[:LONGEST_MESSAGE])


def try_alone(worker: Worker, case: Case) -> Failure | None:
    """Compile one case and make its calls in order. Return the failure of the last, or an error before that."""
    try:
        want = case.eager(case.calls[-1]) if case.is_valid() else None
    except Exception:
        want = None
    if want is None:
        return None
    status = "compile_error"
    try:
        compiled, status = Compiled(worker, [case]), "runtime_error"
        results = [compiled.call([call])[0] for call in case.calls]
    except Exception as error:
        return as_failure(worker, error, status)
    return judge(case, case.calls[-1], results[-1], want, worker.device)
