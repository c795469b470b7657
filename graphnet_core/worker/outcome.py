"""How a measurement ends early."""

from __future__ import annotations

from ..errors import NotCompiled


class Stop(Exception):
    """Ends the measurement with a status other than `ok`."""

    def __init__(self, status: str, message: str) -> None:
        super().__init__(message)
        self.status = status


def is_out_of_memory(error: BaseException) -> bool:
    text = str(error)
    signs = ("can't allocate memory", "CUDA out of memory", "std::bad_alloc")
    return isinstance(error, MemoryError) or any(sign in text for sign in signs)


def status_of(error: BaseException, phase: str) -> str:
    """Whose fault an exception is."""
    if isinstance(error, Stop):
        return error.status
    if is_out_of_memory(error):
        return "out_of_memory"
    if phase in ("start", "load", "inputs", "eager"):
        return "bad_sample"
    if isinstance(error, NotCompiled):
        return "not_compiled"
    # torch.compile does its work in the first call, so its failures arrive there.
    lazy = type(error).__module__.startswith(("torch._dynamo", "torch._inductor"))
    return "compile_error" if lazy or phase in ("plugin", "passes", "compile") else "runtime_error"
