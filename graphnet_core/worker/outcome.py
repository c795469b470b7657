"""How a measurement ends early."""

from __future__ import annotations

import re
import traceback
from typing import Any, Callable

from ..errors import BackendUnavailable, NotCompiled, UsageError, describe
from ..results.record import SAMPLE_PHASES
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


class Stop(Exception):
    """Ends the measurement with a status other than `ok`."""

    def __init__(self, status: str, message: str, **facts: Any) -> None:
        super().__init__(message)
        self.status = status
        self.facts = facts


def is_out_of_memory(error: BaseException) -> bool:
    """Also where a compiler wrapped the allocator's error in one of its own."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__
    return any(_OUT_OF_MEMORY.search(f"{type(link).__name__}: {link}") for link in chain)


def status_of(error: BaseException, phase: str) -> str:
    """Whose fault an exception is."""
    if is_out_of_memory(error):
        return "out_of_memory"
    if phase in SAMPLE_PHASES:
        return "bad_sample"
    if isinstance(error, NotCompiled):
        return "not_compiled"
    # torch.compile does its work in the first call, so its failures arrive there.
    lazy = type(error).__module__.startswith(("torch._dynamo", "torch._inductor"))
    return "compile_error" if lazy or phase in ("plugin", "passes", "compile") else "runtime_error"


def conclude(work: Callable[[], None], success: str, channel: Channel) -> dict[str, Any]:
    """The status of `work` and its cause. What concerns the whole run is raised instead."""
    try:
        work()
    except (BackendUnavailable, UsageError):
        raise
    except Stop as stop:
        print(f"{stop.status}: {stop}")
        return {"status": stop.status, "phase": channel.current, "error": str(stop), **stop.facts}
    except Exception as error:
        traceback.print_exc()
        status = status_of(error, channel.current)
        phase = "compile" if status == "compile_error" and channel.current == "run" else channel.current
        return {"status": status, "phase": phase, "error": describe(error)}
    return {"status": success}
