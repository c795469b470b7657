"""How a measurement ends early."""

from __future__ import annotations

import traceback
from typing import Any, Callable

from ..errors import BackendUnavailable, NotCompiled, UsageError, describe
from ..results.record import SAMPLE_PHASES
from .channel import Channel


class Stop(Exception):
    """Ends the measurement with a status other than `ok`."""

    def __init__(self, status: str, message: str, **facts: Any) -> None:
        super().__init__(message)
        self.status = status
        self.facts = facts


def is_out_of_memory(error: BaseException) -> bool:
    text = str(error)
    signs = ("can't allocate memory", "CUDA out of memory", "std::bad_alloc")
    return isinstance(error, MemoryError) or any(sign in text for sign in signs)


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
