"""A supervisor's descendants, which are its worker and all that the worker started."""

from __future__ import annotations

import os
import signal
from contextlib import suppress
from typing import Iterable

import psutil


def descendants() -> list[psutil.Process]:
    return psutil.Process().children(recursive=True)


def send_signal(processes: Iterable[psutil.Process], number: int) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.send_signal(number)


def stop_descendants() -> set[psutil.Process]:
    """Stop them all, and return them. One may start another before it stops, so this goes on until none is new."""
    stopped: set[psutil.Process] = set()
    while running := set(descendants()) - stopped:
        send_signal(running, signal.SIGSTOP)
        stopped |= running
    return stopped


def end_descendants() -> None:
    while children := descendants():
        send_signal(children, signal.SIGKILL)
        with suppress(ChildProcessError):
            os.wait()


def held_bytes(processes: Iterable[psutil.Process], worker: int) -> int:
    """Return the memory that they hold. Mapped files do not count, since the system can drop their pages."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            if process.pid == worker:
                memory = process.memory_info()
                total += memory.rss - getattr(memory, "shared", 0)
            else:  # A compiler's forked helpers share most pages with the worker, and must not count them again.
                total += process.memory_full_info().uss
    return total
