"""The manager's end of the line to one worker."""

from __future__ import annotations

import os
import pickle
import shutil
import signal
import socket
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Callable, Generic, Mapping

import psutil

from graphnet_core.common import errors
from graphnet_core.common.privacy import Mask
from graphnet_core.common.validation import validated
from graphnet_core.common.vocabulary import Phase
from graphnet_core.protocol import messages
from graphnet_core.protocol.blocks import Block
from graphnet_core.protocol.tasks import Request, Result

GRACE_S = 60
_PICKLE_PROTOCOL = 4  # which every Python that a worker may run under reads


@dataclass(frozen=True)
class TaskOutcome(Generic[Result]):
    """All that was heard of one worker."""

    result: Result | None
    """Without one the worker failed, whatever its exit code."""
    ended: messages.WorkerEnded | None
    """None if the worker's parent was lost."""
    phase: Phase = "start"
    record_fields: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    """By the position of their job."""
    parents_last_output: str = ""
    """If it was lost."""

    @property
    def death(self) -> str:
        if self.ended is None:
            return "lost its parent process"
        if self.ended.reason == "timeout":
            return "ran out of time"
        if self.ended.code >= 0:
            return f"exited with code {self.ended.code} before it had finished"
        with suppress(ValueError):
            return f"was killed by {signal.Signals(-self.ended.code).name}"
        return f"was killed by signal {-self.ended.code}"


class Line:
    """A socket on which a parent or a supervisor sends messages."""

    def __init__(self, own_end: socket.socket) -> None:
        self.socket = own_end
        self._lines = own_end.makefile("rb")

    def send(self, data: bytes) -> None:
        with suppress(OSError):  # `receive` will tell
            self.socket.sendall(data)

    def receive(self, timeout: float) -> messages.Message | None:
        """Return the next message, or None if the other end is gone, or silent for too long."""
        with suppress(OSError):
            self.socket.settimeout(timeout)
            for line in self._lines:
                message = messages.from_line(line)
                if message:
                    return message
        return None

    def hang_up(self) -> None:
        """Make the other end wind down, and a `receive` in another thread return."""
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._lines.close()
        self.socket.close()


class RunningTask(Generic[Result]):
    """A worker, which between these methods has either ended or is stopped. An error for the user is raised here."""

    def __init__(
        self,
        request: Request[Result],
        line: Line,
        on_phase: Callable[[str], None],
        mask: Mask,
        parents_last_output: Callable[[], str],
    ) -> None:
        """Send the request, and wait until the worker ends or is ready to be timed."""
        self._request, self._line, self._on_phase = request, line, on_phase
        self._mask, self._parents_last_output = mask, parents_last_output
        self._phase: Phase = "start"
        self._fields: dict[int, dict[str, Any]] = {}
        self._started: messages.WorkerStarted | None = None
        self.outcome: TaskOutcome[Result] | None = None
        """It is None while the worker lives."""
        self.held_bytes = 0
        """The memory that the worker holds now."""
        self._order(pickle.dumps(request, _PICKLE_PROTOCOL))

    def time_block(self, position: int) -> Block | None:
        """Have the worker time one block of a job. Return None if the job or the worker has ended."""
        return None if self.outcome else self._order(messages.ORDER.pack(position))

    def finish(self) -> TaskOutcome[Result]:
        while self.outcome is None:
            self._order(messages.ORDER.pack(messages.FINISH))
        return self.outcome

    def abandon(self) -> None:
        """Have the worker killed, unless it has ended."""
        self._line.close()

    def _order(self, order: bytes) -> Block | None:
        self._line.send(order)
        result: Result | None = None
        block = error = None
        while True:
            message = self._line.receive(min(self._request.timeout, 1e8) + GRACE_S)
            if isinstance(message, messages.WorkerStarted):
                self._started = message
            elif isinstance(message, messages.PhaseBegan):
                self._phase = message.phase
                self._on_phase(message.phase)
            elif isinstance(message, messages.RecordFields):
                for job in message.jobs:
                    self._fields.setdefault(job, {}).update(message.values)
            elif isinstance(message, messages.Paused):
                block = message.block
            elif isinstance(message, messages.Stopped):
                self.held_bytes = message.held_bytes
                return block
            elif isinstance(message, messages.TaskResult):
                result = validated(message.value, self._request.task.result_type)
            elif isinstance(message, messages.TaskError):
                error = message
            elif message is None or isinstance(message, messages.WorkerEnded):
                self._end(result, message)
                if error:
                    raise getattr(errors, error.class_name, errors.GraphNetError)(self._mask.text(error.message))
                return None

    def _end(self, result: Result | None, ended: messages.WorkerEnded | None) -> None:
        self._line.close()
        if ended is None and self._started:
            _clean_up_after(self._started)
        last_output = "" if ended else self._mask.text(self._parents_last_output())
        self.outcome, self.held_bytes = TaskOutcome(result, ended, self._phase, self._fields, last_output), 0


def _clean_up_after(worker: messages.WorkerStarted) -> None:
    """Do the supervisor's cleaning up for it, in case it was killed."""
    if not os.path.isdir(worker.scratch):
        return
    with suppress(OSError):
        os.killpg(worker.pid, signal.SIGKILL)
    # What left the worker's process group still carries its scratch folder, which is unique.
    for process in psutil.process_iter(["environ"]):
        if (process.info["environ"] or {}).get("TMPDIR") == worker.scratch:
            with suppress(psutil.Error):
                process.kill()
    shutil.rmtree(worker.scratch, ignore_errors=True)
