"""What a worker and its parent tell the manager.

The parent opens with `Ready`. Each request has a socket of its own, and is answered by `WorkerStarted`, then the
worker's own messages, and last `WorkerEnded`. A worker that is timed sends `Paused` whenever it awaits an `ORDER`.
"""

import json
import struct
from dataclasses import asdict, dataclass
from typing import Any, Dict, List, Literal, Optional, Union, get_args

from graphnet_core.common.validation import validated
from graphnet_core.common.vocabulary import Phase

from . import encode
from .blocks import Block


@dataclass(frozen=True)
class Ready:
    problem: Optional[str] = None
    """Why the parent cannot serve, if it cannot."""


@dataclass(frozen=True)
class WorkerStarted:
    pid: int
    scratch: str


@dataclass(frozen=True)
class PhaseBegan:
    phase: Phase


@dataclass(frozen=True)
class RecordFields:
    """Fields for records. A worker sends them as soon as it knows them, so that they survive a crash."""

    values: Dict[str, Any]
    jobs: List[int]
    """The jobs whose records get the values, by position among the task's subjects."""


@dataclass(frozen=True)
class Paused:
    block: Optional[Block]
    """The block that was ordered last. It is None before the first order, and for a job that has ended."""


@dataclass(frozen=True)
class Stopped:
    """The supervisor has stopped a paused worker, and awaits the manager's order."""

    held_bytes: int
    """The memory that the worker holds, beyond what it inherited."""


ORDER = struct.Struct("i")
"""An order is the position of the job of which to time a block, or `FINISH`."""
FINISH = -1


@dataclass(frozen=True)
class TaskResult:
    value: Any
    """The task's answer, which has the task's `result_type`."""


@dataclass(frozen=True)
class TaskError:
    """A `GraphNetError`, which the manager raises again."""

    class_name: str
    message: str


EndReason = Literal["exit", "timeout", "memory"]


@dataclass(frozen=True)
class WorkerEnded:
    reason: EndReason
    code: int
    """The worker's exit code, or minus the number of the signal that ended it."""
    peak_memory_bytes: int
    wall_s: float
    """The worker's wall time, without the time for which it was stopped."""
    disk_full: bool
    crash_site: str = ""
    """The function in which the worker crashed, if that is known."""


Message = Union[Ready, WorkerStarted, PhaseBegan, RecordFields, Paused, Stopped, TaskResult, TaskError, WorkerEnded]
_BY_NAME = {kind.__name__: kind for kind in get_args(Message)}


def to_line(message: Message) -> bytes:
    return encode({type(message).__name__: asdict(message)})


def from_line(line: bytes) -> Optional[Message]:
    """Parse a line from the socket. Return None if it is not a message."""
    try:
        ((name, fields),) = json.loads(line).items()
        return validated(fields, _BY_NAME[name])
    except (ValueError, KeyError, AttributeError):
        return None


def has_paused(lines: bytes) -> bool:
    """Say whether the last line is `Paused`, for the supervisor, which passes all lines on unread."""
    return lines.rpartition(b"\n")[2].startswith(b'{"Paused": ')
