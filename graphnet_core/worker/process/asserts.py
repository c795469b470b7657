"""Making a failed kernel on a GPU an ordinary error while a sample is prepared, as it is on a CPU.

After a device-side assert, as for an index out of range, a process cannot use CUDA again. So the worker starts afresh
and repeats its steps, which are seeded. This time the step that failed raises its error without being run.
"""

from __future__ import annotations

import json
import os
from contextlib import contextmanager
from itertools import count
from typing import Iterator

import torch

from .dispatch import StartAgain

MOST_RESTARTS = 20
_FAILED_STEPS = "GRAPHNET_FAILED_STEPS"
"""This variable holds the message of each step that failed, by the step's number, as JSON."""
_step_numbers: Iterator[int] | None = None


def allow_restarts() -> None:
    """Call this only in a worker that can begin again, which is one that has not loaded a plugin."""
    global _step_numbers
    _step_numbers = _step_numbers or count()


@contextmanager
def surviving_asserts(device: torch.device) -> Iterator[None]:
    """Run one step of eager on `device`. If a kernel fails, raise a RuntimeError and leave CUDA usable."""
    if device.type != "cuda" or _step_numbers is None:
        yield
        return
    step, failed = str(next(_step_numbers)), json.loads(os.environ.get(_FAILED_STEPS, "{}"))
    if step in failed:
        raise RuntimeError(failed[step])
    try:
        yield
    finally:
        try:
            torch.cuda.synchronize(device)
        except RuntimeError as error:
            if len(failed) >= MOST_RESTARTS:
                raise
            raise StartAgain({_FAILED_STEPS: json.dumps({**failed, step: str(error).partition("\n")[0]})}) from None
