"""Calling a model in a forked copy of this process, so that neither the model nor the process is changed.

Some of torch's operators do not check their shapes, and corrupt the memory of the process that calls them.
"""

from __future__ import annotations

import copy
import faulthandler
import os
import pickle
import signal
import warnings
from contextlib import suppress
from typing import Any, BinaryIO, Callable, NoReturn, TypeVar

import torch

from graphnet_core.common.errors import GraphNetError, UsageError, describe

from .inputs import Inputs
from .state import reachable

T = TypeVar("T")

PROBE_LIMIT_S = 600


class CopyDied(UsageError):
    """The forked process ended without an answer."""


def is_on_the_cpu(*values: Any) -> bool:
    return all(one.device.type == "cpu" for one in reachable(values) if isinstance(one, torch.Tensor))


def on_the_cpu(model: torch.nn.Module, inputs: Inputs) -> tuple[torch.nn.Module, Inputs]:
    """Return the model and its inputs, copied from a GPU if need be, since a forked process cannot use one."""
    if not is_on_the_cpu(model):
        model = copy.deepcopy(model).cpu()
    return model, inputs.converted(lambda tensor: tensor.cpu())


def in_a_copy(work: Callable[[], T], limit_s: int = PROBE_LIMIT_S) -> T:
    """Return what `work` returns in a forked process, or raise its `GraphNetError`. It is ended after `limit_s`."""
    if not hasattr(os, "fork"):
        raise CopyDied("other sizes can be tried only on Linux or macOS")
    reading, writing = os.pipe()
    with open(reading, "rb") as answers, open(writing, "wb") as child_end:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # Python warns of threads, and the copy uses none.
            pid = os.fork()
        if not pid:
            _answer(work, child_end, limit_s)
        child_end.close()
        try:
            answer = answers.read()
        finally:
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
    if not answer:
        raise CopyDied("the model crashed or hung")
    result = pickle.loads(answer)
    if isinstance(result, GraphNetError):
        raise result
    return result


def _answer(work: Callable[[], object], pipe: BinaryIO, limit_s: int) -> NoReturn:
    try:
        silence = os.open(os.devnull, os.O_WRONLY)
        for descriptor in (1, 2):
            os.dup2(silence, descriptor)
        faulthandler.disable()
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(limit_s)
        torch.set_num_threads(1)  # The thread pool did not come along, and waiting for it would hang.
        torch.cuda.is_available = lambda: False  # Dynamo would read the GPU's random state, which raises here.
        try:
            result = work()
        except GraphNetError as error:
            result = error
        except Exception as error:
            result = UsageError(describe(error))
        pipe.write(pickle.dumps(result))
        pipe.flush()
    finally:
        os._exit(0)
