"""How a measurement ends early."""

from __future__ import annotations

import re
import sys
import traceback
from contextlib import contextmanager
from dataclasses import asdict
from typing import Callable, Iterator

from graphnet_core.common.errors import BackendUnavailable, MachineError, NotCompiled, UsageError, describe
from graphnet_core.common.vocabulary import SAMPLE_PHASES, Fault, Phase, Status
from graphnet_core.protocol.tasks import JobResult

from .channel import Channel

# Python and C++; torch on the CPU; torch, CUDA and TensorRT; cuBLAS, cuDNN and their kin; XLA; ONNX Runtime.
_OUT_OF_MEMORY = re.compile(
    r"MemoryError|std::bad_alloc"
    r"|can't allocate memory"
    r"|out[ _]?of[ _]?memory|cudaErrorMemoryAllocation"
    r"|_ALLOC_FAILED|_ALLOCATION_FAILED"
    r"|RESOURCE_EXHAUSTED"
    r"|failed to allocate memory",
    re.IGNORECASE,
)
_OF_THE_RUN = (BackendUnavailable, UsageError, MachineError)
"""These errors stop the whole run, and give no job a status."""


class JobEnded(Exception):
    """Ends the measurement with a status other than `ok`."""

    def __init__(self, status: Status, message: str, fault: Fault | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.fault = fault


def is_out_of_memory(error: BaseException) -> bool:
    """Also where a compiler wrapped the allocator's error in one of its own."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__
    return any(_OUT_OF_MEMORY.search(f"{type(link).__name__}: {link}") for link in chain)


def status_of(error: BaseException, phase: Phase) -> Status:
    """Whose fault an exception is."""
    if is_out_of_memory(error):
        return "out_of_memory"
    if phase in SAMPLE_PHASES:
        return "bad_sample"
    if isinstance(error, NotCompiled):
        return "not_compiled"
    compiling = phase in ("plugin", "passes", "compile") or _is_from_torch_compile(error)
    return "compile_error" if compiling else "runtime_error"


def _is_from_torch_compile(error: BaseException) -> bool:
    """It compiles in the first call, and wraps any backend's failure there in an exception of its own."""
    exceptions = sys.modules.get("torch._dynamo.exc")
    return exceptions is not None and isinstance(error, exceptions.TorchDynamoException)


def run_to_status(work: Callable[[], None], success: Status, channel: Channel, jobs: int) -> JobResult:
    """The status of `work` and its cause. What concerns the whole run is raised instead."""
    channel.unfinished = list(range(jobs))
    try:
        work()
    except _OF_THE_RUN:
        raise
    except Exception as error:
        return _result_of(error, channel.current)
    return JobResult(success)


@contextmanager
def ending_one_job(position: int, channel: Channel) -> Iterator[None]:
    """What goes wrong within it ends this job, and the worker's others go on. The last one ends the work."""
    with channel.only_for([position]):
        try:
            yield
        except Exception as error:
            if isinstance(error, _OF_THE_RUN) or channel.unfinished == [position]:
                raise
            finish_job(position, _result_of(error, channel.current), channel)


def finish_job(position: int, result: JobResult, channel: Channel) -> None:
    """Nothing that happens to the worker later changes its record."""
    with channel.only_for([position]):
        channel.record(**asdict(result))
    channel.unfinished.remove(position)


def _result_of(error: Exception, phase: Phase) -> JobResult:
    if isinstance(error, JobEnded):
        print(f"{error.status}: {error}")
        return JobResult(error.status, phase, str(error), error.fault)
    traceback.print_exc()
    status = status_of(error, phase)
    return JobResult(status, "compile" if status == "compile_error" and phase == "run" else phase, describe(error))
