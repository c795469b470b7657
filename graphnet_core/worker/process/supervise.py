"""Supervising one worker: its deadline, its memory, its output, and everything that it starts."""

from __future__ import annotations

import math
import os
import re
import resource
import select
import shutil
import signal
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from graphnet_core.protocol.messages import (
    EndReason,
    Held,
    WorkerEnded,
    WorkerStarted,
    more_time_in,
    to_line,
    wants_turn,
)
from graphnet_core.protocol.tasks import Request

from .turns import WorkerPauser

LOG_HEAD_BYTES = 750_000
LOG_TAIL_BYTES = 250_000
POLL_S = 0.2
FULL_DISK_BYTES = 1_000_000
"""With less than this free, a compiler may have failed for want of space without saying so."""
_NO_SPACE = re.compile(rb"No space left on device|Disk quota exceeded")
"""The system's own words. A toolchain deletes what it could not finish, so the disk alone may look well afterwards."""
_OVER_FILE_LIMIT = re.compile(rb"File too large|File size limit exceeded")


class _Log:
    """Keeps the start and the end of the output. A full disk loses the log, not the measurement."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._seen = 0
        self.tail = b""
        self._append(b"", "wb")

    def write(self, data: bytes) -> None:
        if self._seen < LOG_HEAD_BYTES:
            self._append(data[: LOG_HEAD_BYTES - self._seen])
        self._seen += len(data)
        self.tail = (self.tail + data)[-LOG_TAIL_BYTES:]

    def close(self) -> None:
        beyond = self._seen - LOG_HEAD_BYTES
        if beyond > LOG_TAIL_BYTES:
            self._append(f"\n[{beyond - LOG_TAIL_BYTES} bytes left out]\n".encode())
        if beyond > 0:
            self._append(self.tail[-beyond:])

    def _append(self, data: bytes, mode: str = "ab") -> None:
        with suppress(OSError), open(self._path, mode) as file:
            file.write(data)


def supervise(
    pid: int,
    request: Request[Any],
    messages: int,
    output: int,
    manager: socket.socket,
    holder: WorkerPauser,
    scratch: str,
) -> WorkerEnded:
    """Relays the worker's messages until it ends or is ended, and says how."""
    log, pending, pipes = _Log(request.log), b"", [messages, output]
    start = next_poll = time.monotonic()
    kills, exit_info = _kernel_oom_kills(), None
    reason: EndReason = "exit"
    allowed, deadline = request.timeout, request.deadline or math.inf

    def drain(timeout: float) -> bool:
        nonlocal pending, allowed
        sources: list[Any] = [*pipes, manager, holder.orders]
        ready = select.select(sources, [], [], timeout)[0]
        if manager in ready:  # it says nothing during a job, so it is gone
            raise ConnectionError("the manager has ended")
        if holder.orders in ready:  # only `HOLD` comes unasked
            holder.next_order()
            holder.hold(manager, to_line(Held()))
            return True
        for pipe in ready:
            data = os.read(pipe, 1 << 16)
            if not data:
                pipes.remove(pipe)
            elif pipe == output:
                log.write(data)
            else:
                whole, newline, pending = (pending + data).rpartition(b"\n")
                allowed += more_time_in(whole)
                if request.takes_turns and wants_turn(whole + newline):
                    holder.hold(manager, whole + newline)
                else:
                    manager.sendall(whole + newline)
        return bool(ready)

    try:
        try:
            manager.sendall(to_line(WorkerStarted(pid, scratch)))
            while reason == "exit" and not (exit_info := _reap(pid, os.WNOHANG)):
                drain(POLL_S if messages in pipes else 0.002)
                now = time.monotonic()
                if now - start - holder.held_s > min(allowed, deadline):
                    reason = "timeout"
                elif now > next_poll:
                    next_poll = now + POLL_S
                    if _resident_bytes(pid) > request.memory_limit:
                        reason = "memory"
        finally:
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
            if not exit_info:
                os.kill(pid, signal.SIGKILL)  # it may not have its own group yet
                exit_info = _reap(pid, 0)
            _end_descendants()
        while pipes and drain(0):
            pass
    finally:
        log.close()
        os.close(messages)
        os.close(output)
    assert exit_info
    code, peak = exit_info
    if reason == "exit" and code == -signal.SIGKILL and _kernel_oom_kills() > kills:
        reason = "memory"
    disk_full = _lacked_space(log.tail, scratch)
    return WorkerEnded(reason, code, peak, time.monotonic() - start - holder.held_s, disk_full)


def _lacked_space(output: bytes, scratch: str) -> bool:
    files_are_limited = resource.getrlimit(resource.RLIMIT_FSIZE)[0] != resource.RLIM_INFINITY
    if _NO_SPACE.search(output) or (files_are_limited and _OVER_FILE_LIMIT.search(output)):
        return True
    return os.path.isdir(scratch) and shutil.disk_usage(scratch).free < FULL_DISK_BYTES


def _reap(pid: int, flags: int) -> tuple[int, int] | None:
    """The exit code (minus the signal, if one ended it) and the peak resident memory."""
    done, status, usage = os.wait4(pid, flags)
    if not done:
        return None
    code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
    return code, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _resident_bytes(pid: int) -> int:
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            # A compiler's forked helpers share most pages with the worker, and must not count them again.
            total += process.memory_info().rss if process.pid == pid else process.memory_full_info().uss
    return total


def _end_descendants() -> None:
    while children := psutil.Process().children(recursive=True):
        for child in children:
            with suppress(psutil.Error):
                child.kill()
        with suppress(ChildProcessError):
            os.wait()


def _kernel_oom_kills() -> int:
    with suppress(OSError):
        match = re.search(r"^oom_kill (\d+)", Path("/proc/vmstat").read_text(), re.MULTILINE)
        return int(match[1]) if match else 0
    return 0
