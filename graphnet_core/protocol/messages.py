"""What a worker and its parent tell the manager.

The parent opens with `Ready`. Each request is answered by `WorkerStarted`, then the worker's own messages, and last
`WorkerEnded`.
"""

import json
from dataclasses import asdict, dataclass
from typing import Any, Dict, List, Literal, Optional, Union, get_args

from graphnet_core.common.validation import validated
from graphnet_core.common.vocabulary import Phase

from . import encode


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
class MoreTime:
    """The worker's timeout grows by these seconds, which it spent on eager."""

    seconds: float


@dataclass(frozen=True)
class TurnWanted:
    """The worker needs its cores to itself. It is stopped until the order `TAKE_TURN`."""


@dataclass(frozen=True)
class TurnEnded:
    pass


@dataclass(frozen=True)
class Held:
    """The parent's answer to `HOLD`. The worker is stopped until the order `GO_ON`."""


HOLD, GO_ON, TAKE_TURN = b"h", b"g", b"t"
"""The manager's orders to a parent whose worker shares its cores. They have a socket of their own."""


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
    """The worker's wall time, without the time for which it was held."""
    disk_full: bool


Message = Union[
    Ready,
    WorkerStarted,
    PhaseBegan,
    RecordFields,
    MoreTime,
    TurnWanted,
    TurnEnded,
    Held,
    TaskResult,
    TaskError,
    WorkerEnded,
]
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


def more_time_in(lines: bytes) -> float:
    """Add up the seconds of the `MoreTime` messages in `lines`, for the parent, which passes the rest on unread."""
    ours = [line for line in lines.splitlines() if line.startswith(b'{"MoreTime": ')]
    return sum(json.loads(line)["MoreTime"]["seconds"] for line in ours)


def wants_turn(lines: bytes) -> bool:
    return to_line(TurnWanted()) in lines.splitlines(keepends=True)
