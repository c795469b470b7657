"""The manager's handle on one backend's workers."""

from __future__ import annotations

import os
import pickle
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable, Generic, Mapping, Sequence

import psutil

from graphnet_core.common import errors
from graphnet_core.common.errors import BackendUnavailable
from graphnet_core.common.files import require_unix
from graphnet_core.common.privacy import Mask
from graphnet_core.common.validation import validated
from graphnet_core.common.vocabulary import Phase
from graphnet_core.protocol import messages
from graphnet_core.protocol.launch import WORKER_REQUIREMENTS, launch_command, link_core
from graphnet_core.protocol.tasks import Request, Result
from graphnet_core.results.store import writing
from graphnet_core.runner.environments.setups import Setup

from .overlap import Seat

START_TIMEOUT_S = 300
GRACE_S = 60
_PARENT = "graphnet_core.worker.process.parent"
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


class WorkerClient:
    """Starts the workers' parent at the first task, and again if it is lost. Use it in a `with` block."""

    def __init__(
        self, setup: Setup, cores: Sequence[int] = (), threads: int | None = None, inside: Path | None = None
    ) -> None:
        require_unix()
        self.setup = setup
        self.mask = Mask(setup.env, setup.options)
        """It is applied to all that a worker says, before that is stored or printed."""
        self._cores = list(cores)
        self._threads = threads
        self._parent: _ParentProcess | None = None
        self._interrupted = False
        self._twins: list[WorkerClient] = []
        with writing(Path(tempfile.gettempdir())):
            self.scratch = Path(tempfile.mkdtemp(prefix="graphnet-", dir=inside))
            """For the manager's own use. The parent deletes it if the manager is killed."""

    @property
    def import_folder(self) -> Path:
        """This folder comes first on the workers' import path, and offers this very copy of the core."""
        return self.scratch / "core"

    def __enter__(self) -> WorkerClient:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            for client in (*self._twins, self):
                client._close_parent()
        finally:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def twins(self, count: int) -> list[WorkerClient]:
        """For more workers at the same time. They end with this client, and have their scratch folders inside its."""
        while len(self._twins) < count:
            self._twins.append(WorkerClient(self.setup, self._cores, self._threads, inside=self.scratch))
        for twin in self._twins:
            twin.mask = self.mask
        return self._twins[:count]

    def start(self) -> None:
        """Starts the parent ahead of any task. Only a running parent can delete `scratch` after a kill."""
        self._running_parent()

    def run_task(
        self, request: Request[Result], on_phase: Callable[[str], None] = lambda phase: None, seat: Seat | None = None
    ) -> TaskOutcome[Result]:
        """Runs one worker to its end. An error that it reports for the user is raised here.

        A request that takes turns needs a `seat`.
        """
        parent = self._running_parent()
        phase: Phase = "start"
        fields: dict[int, dict[str, Any]] = {}
        result: Result | None = None
        started = error = None
        parent.send(request)
        while True:
            message = parent.receive(min(request.timeout, 1e8) + GRACE_S)
            if seat:
                seat.slot.on_message(seat, message, parent.order)
            if message is None:
                last_output = self.mask.text(parent.last_output())
                self._close_parent()
                if started:
                    _clean_up_after(started)
                return TaskOutcome(result, None, phase, fields, last_output)
            if isinstance(message, messages.WorkerStarted):
                started = message
            elif isinstance(message, messages.PhaseBegan):
                phase = message.phase
                on_phase(phase)
            elif isinstance(message, messages.RecordFields):
                for job in message.jobs:
                    fields.setdefault(job, {}).update(message.values)
            elif isinstance(message, messages.TaskResult):
                result = validated(message.value, request.task.result_type)
            elif isinstance(message, messages.TaskError):
                error = message
            elif isinstance(message, messages.WorkerEnded):
                if error:
                    raise getattr(errors, error.class_name, errors.GraphNetError)(self.mask.text(error.message))
                return TaskOutcome(result, message, phase, fields)

    def interrupt(self) -> None:
        """Makes a `run_task` in another thread return."""
        self._interrupted = True
        if self._parent:
            self._parent.hang_up()
        for twin in self._twins:
            twin.interrupt()

    def _running_parent(self) -> _ParentProcess:
        if self._parent and self._parent.is_running():
            return self._parent
        self._close_parent()
        if self._interrupted:
            raise InterruptedError
        setup = self.setup
        try:
            self._parent = _ParentProcess(setup.python, self._cores, self.scratch, self._variables())
        except OSError as error:
            raise BackendUnavailable(f"Cannot start {setup.python} for '{setup.name}': {error.strerror}.") from None
        problem = self._parent.start_up_problem()
        if problem:
            self._close_parent()
            raise BackendUnavailable(
                f"Backend '{setup.name}' cannot run under {setup.python}: {self.mask.text(problem)}"
            )
        return self._parent

    def _variables(self) -> dict[str, str]:
        core = self.import_folder
        if not core.exists():
            with writing(core):
                link_core(core)
        variables = dict(os.environ)
        if self._threads:
            variables["OMP_NUM_THREADS"] = variables["MKL_NUM_THREADS"] = str(self._threads)
        variables.update(self.setup.env)
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [str(core), variables.get("PYTHONPATH")]))
        return variables

    def _close_parent(self) -> None:
        parent, self._parent = self._parent, None
        if parent:
            parent.close()


class _ParentProcess:
    """The process that forks the workers, and our socket to it."""

    def __init__(self, python: str, cores: Sequence[int], scratch: Path, variables: Mapping[str, str]) -> None:
        self._socket, theirs = socket.socketpair()
        self._orders, their_orders = socket.socketpair()
        self._lines = self._socket.makefile("rb")
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 (closed by close)
        with theirs, their_orders:
            descriptors = [theirs.fileno(), their_orders.fileno()]
            try:
                self._process = subprocess.Popen(
                    launch_command(python, _PARENT, "main", *descriptors, cores, str(scratch)),
                    stdin=subprocess.DEVNULL,
                    stdout=self._output,
                    stderr=subprocess.STDOUT,
                    pass_fds=descriptors,
                    env=variables,
                    start_new_session=True,  # Ctrl-C is for the manager, which then winds the rest down
                )
            except OSError:
                self._release()
                raise

    def is_running(self) -> bool:
        return self._process.poll() is None

    def start_up_problem(self) -> str | None:
        ready = self.receive(START_TIMEOUT_S)
        if not isinstance(ready, messages.Ready):
            problem = f"the worker did not start. {self.last_output()}"
        elif ready.problem:
            problem = f"importing torch and the worker failed: {ready.problem}"
        else:
            return None
        if "No module named" in problem:
            problem += f". Install what a worker needs with that interpreter's pip: {', '.join(WORKER_REQUIREMENTS)}."
        return problem

    def send(self, request: Request[Any]) -> None:
        with suppress(OSError):  # `receive` will tell
            self._socket.sendall(pickle.dumps(request, _PICKLE_PROTOCOL))

    def order(self, order: bytes) -> None:
        with suppress(OSError):
            self._orders.sendall(order)

    def receive(self, timeout: float) -> messages.Message | None:
        """None if the process is gone, or silent for too long."""
        with suppress(OSError):
            self._socket.settimeout(timeout)
            for line in self._lines:
                message = messages.from_line(line)
                if message:
                    return message
        return None

    def last_output(self) -> str:
        self._output.seek(0)
        return self._output.read().decode(errors="replace").strip().rpartition("\n")[2][:500]

    def hang_up(self) -> None:
        for line in (self._socket, self._orders):
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._release()
        try:
            self._process.wait(10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _release(self) -> None:
        for handle in (self._lines, self._socket, self._orders, self._output):
            handle.close()


def _clean_up_after(worker: messages.WorkerStarted) -> None:
    """Does the parent's cleaning up for it, if it was killed."""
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
