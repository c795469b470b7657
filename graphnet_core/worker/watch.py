"""Watching one worker: its deadline, its memory, its output, and everything that it starts."""

from __future__ import annotations

import json
import math
import os
import re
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

from ..protocol import Request, encode

LOG_HEAD_BYTES = 750_000
LOG_TAIL_BYTES = 250_000
POLL_S = 0.2
FULL_DISK_BYTES = 1_000_000
"""With less than this free, a compiler may have failed for want of space without saying so."""
_NO_SPACE = re.compile(rb"No space left on device|Disk quota exceeded|File too large|File size limit exceeded")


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


def watch(
    pid: int, request: Request, messages: int, output: int, manager: socket.socket, scratch: str
) -> dict[str, Any]:
    """Relays the worker's messages until it ends or is ended, and says how."""
    log, pending, pipes = _Log(request.log), b"", [messages, output]
    start = next_poll = time.monotonic()
    kills, reason, exit_info = _kernel_oom_kills(), "exit", None
    allowed, deadline = request.timeout, request.deadline or math.inf

    def drain(timeout: float) -> bool:
        nonlocal pending, allowed
        sources: list[Any] = [*pipes, manager]
        ready = select.select(sources, [], [], timeout)[0]
        if manager in ready:  # it says nothing during a job, so it is gone
            raise ConnectionError("the manager has ended")
        for pipe in ready:
            data = os.read(pipe, 1 << 16)
            if not data:
                pipes.remove(pipe)
            elif pipe == output:
                log.write(data)
            else:
                whole, newline, pending = (pending + data).rpartition(b"\n")
                allowed += _extensions(whole)
                manager.sendall(whole + newline)
        return bool(ready)

    try:
        try:
            manager.sendall(encode({"started": {"pid": pid, "scratch": scratch}}))
            while reason == "exit" and not (exit_info := _reap(pid, os.WNOHANG)):
                drain(POLL_S if messages in pipes else 0.002)
                now = time.monotonic()
                if now - start > min(allowed, deadline):
                    reason = "timeout"
                elif now > next_poll:
                    next_poll = now + POLL_S
                    reason = "memory" if _resident_bytes(pid) > request.memory_limit else reason
        finally:
            for kill in (os.killpg, os.kill) if not exit_info else (os.killpg,):
                with suppress(OSError):
                    kill(pid, signal.SIGKILL)
            exit_info = exit_info or _reap(pid, 0)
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
    return {
        "reason": reason,
        "code": code,
        "peak_memory_bytes": peak,
        "wall_s": time.monotonic() - start,
        "disk_full": bool(_NO_SPACE.search(log.tail)) or code == -signal.SIGXFSZ or _is_full(scratch),
    }


def _extensions(messages: bytes) -> float:
    return sum(json.loads(line)["extend"] for line in messages.splitlines() if line.startswith(b'{"extend": '))


def _is_full(folder: str) -> bool:
    return os.path.isdir(folder) and shutil.disk_usage(folder).free < FULL_DISK_BYTES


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
