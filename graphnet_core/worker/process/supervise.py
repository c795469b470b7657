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
from typing import Any

import psutil

from graphnet_core.common.files import system_file
from graphnet_core.protocol.messages import ORDER, EndReason, Stopped, WorkerEnded, WorkerStarted, has_paused, to_line
from graphnet_core.protocol.tasks import Request

from .crashes import crash_site
from .descendants import descendants, end_descendants, held_bytes, send_signal, stop_descendants

LOG_HEAD_BYTES = 750_000
LOG_TAIL_BYTES = 250_000
POLL_S = 0.2
QUIET_S = 1.0
"""After an order, memory is not looked at for this long, since that takes a core from the calls that are timed."""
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


class Supervisor:
    def __init__(
        self, pid: int, request: Request[Any], manager: socket.socket, messages: int, output: int, orders: int
    ) -> None:
        """Take over the worker `pid`. The last three arguments are our ends of its pipes."""
        self._pid, self._request, self._manager = pid, request, manager
        self._messages, self._output, self._orders = messages, output, orders
        self._pipes, self._pending, self._log = [messages, output], b"", _Log(request.log)
        self._started = self._resumed = self._next_poll = time.monotonic()
        self._stopped_s = 0.0
        self._held_bytes = 0
        self._inherited_bytes = held_bytes([psutil.Process()], os.getpid())
        """All workers share this much with their parent, so it must count against their common limit only once."""

    def watch(self, scratch: str) -> WorkerEnded:
        """Relay the worker's messages until it ends or is ended, and say how."""
        kills, exit_info = _kernel_oom_kills(), None
        reason: EndReason = "exit"
        try:
            try:
                self._manager.sendall(to_line(WorkerStarted(self._pid, scratch)))
                while reason == "exit" and not (exit_info := _reap(self._pid, os.WNOHANG)):
                    self._relay(POLL_S if self._messages in self._pipes else 0.002)
                    reason = self._exceeded_limit() or "exit"
            finally:
                with suppress(OSError):
                    os.killpg(self._pid, signal.SIGKILL)
                if not exit_info:
                    os.kill(self._pid, signal.SIGKILL)  # it may not have its own group yet
                    exit_info = _reap(self._pid, 0)
                end_descendants()
            while self._pipes and self._relay(0):
                pass
        finally:
            self._log.close()
        assert exit_info
        code, peak = exit_info
        if reason == "exit" and code == -signal.SIGKILL and _kernel_oom_kills() > kills:
            reason = "memory"
        wall_s = time.monotonic() - self._started - self._stopped_s
        site = crash_site(self._log.tail.decode(errors="replace")) if code < 0 and reason == "exit" else ""
        return WorkerEnded(reason, code, peak, wall_s, _lacked_space(self._log.tail, scratch), site)

    def _exceeded_limit(self) -> EndReason | None:
        now, request = time.monotonic(), self._request
        if now - self._resumed > request.timeout or now - self._started > (request.deadline or math.inf):
            return "timeout"
        if now > self._next_poll:
            self._next_poll = now + POLL_S
            self._held_bytes = held_bytes(descendants(), self._pid)
        return "memory" if self._held_bytes > request.memory_limit else None

    def _relay(self, timeout: float) -> bool:
        """Pass on what the worker has written within `timeout`, and say whether there was anything."""
        sources: list[Any] = [*self._pipes, self._manager]
        ready = select.select(sources, [], [], timeout)[0]
        if self._manager in ready:  # It only speaks to a stopped worker, so it is gone.
            raise ConnectionError("the manager has ended")
        for pipe in ready:
            data = os.read(pipe, 1 << 16)
            if not data:
                self._pipes.remove(pipe)
            elif pipe == self._output:
                self._log.write(data)
            else:
                whole, newline, self._pending = (self._pending + data).rpartition(b"\n")
                self._manager.sendall(whole + newline)
                if has_paused(whole):
                    self._stop_until_ordered()
        return bool(ready)

    def _stop_until_ordered(self) -> None:
        """Stop the worker with all that it started, so that no idle thread spins while another worker is timed."""
        began, stopped = time.monotonic(), stop_descendants()
        self._held_bytes = held_bytes(stopped, self._pid)
        self._manager.sendall(to_line(Stopped(max(0, self._held_bytes - self._inherited_bytes))))
        order = self._manager.recv(ORDER.size, socket.MSG_WAITALL)
        if not order:
            raise ConnectionError("the manager has ended")
        self._resumed = time.monotonic()
        self._stopped_s += self._resumed - began
        self._next_poll = self._resumed + QUIET_S
        with suppress(OSError):  # The worker has ended.
            os.write(self._orders, order)
        send_signal(stopped, signal.SIGCONT)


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


def _kernel_oom_kills() -> int:
    match = re.search(r"^oom_kill (\d+)", system_file("/proc/vmstat"), re.MULTILINE)
    return int(match[1]) if match else 0
