"""The manager's handle on one backend's workers."""

from __future__ import annotations

import os
import shutil
import socket
import subprocess
import tempfile
import threading
from contextlib import suppress
from multiprocessing.reduction import sendfds
from pathlib import Path
from typing import Callable, Mapping, Sequence

from graphnet_core.common.errors import BackendUnavailable
from graphnet_core.common.files import require_unix
from graphnet_core.common.privacy import Mask
from graphnet_core.protocol import messages
from graphnet_core.protocol.launch import WORKER_REQUIREMENTS, launch_command, link_core
from graphnet_core.protocol.tasks import Request, Result
from graphnet_core.results.store import writing
from graphnet_core.runner.environments.setups import Setup

from .running_task import Line, RunningTask, TaskOutcome
from .slots import Slot

START_TIMEOUT_S = 300
_PARENT = "graphnet_core.worker.process.parent"


class WorkerClient:
    """Starts the workers' parent at the first task, and again if it is lost. Use it in a `with` block."""

    def __init__(self, setup: Setup, slot: Slot | None = None) -> None:
        require_unix()
        self.setup = setup
        self.mask = Mask(setup.env, setup.options)
        """It is applied to all that a worker says, before that is stored or printed."""
        self._slot = slot
        self._parent: _ParentProcess | None = None
        self._starting = threading.Lock()
        self._interrupted = False
        with writing(Path(tempfile.gettempdir())):
            self.scratch = Path(tempfile.mkdtemp(prefix="graphnet-"))
            """For the manager's own use. The parent deletes it if the manager is killed."""

    @property
    def import_folder(self) -> Path:
        """This folder comes first on the workers' import path, and offers this very copy of the core."""
        return self.scratch / "core"

    def __enter__(self) -> WorkerClient:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._close_parent()
        finally:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def start(self) -> None:
        """Start the parent ahead of any task. Only a running parent can delete `scratch` after a kill."""
        self._running_parent()

    def start_task(
        self, request: Request[Result], on_phase: Callable[[str], None] = lambda phase: None
    ) -> RunningTask[Result]:
        """Run a worker until it ends or is ready to be timed. Several threads may do so at once."""
        with self._starting:
            parent = self._running_parent()
            line = parent.new_line()
        return RunningTask(request, line, on_phase, self.mask, parent.last_output)

    def run_task(
        self, request: Request[Result], on_phase: Callable[[str], None] = lambda phase: None
    ) -> TaskOutcome[Result]:
        """Run a worker to its end."""
        return self.start_task(request, on_phase).finish()

    def interrupt(self) -> None:
        """End all workers, and make the threads that wait for them return."""
        self._interrupted = True
        if self._parent:
            self._parent.hang_up()

    def require_uninterrupted(self) -> None:
        if self._interrupted:
            raise InterruptedError

    def _running_parent(self) -> _ParentProcess:
        self.require_uninterrupted()
        if self._parent and self._parent.is_running():
            return self._parent
        self._close_parent()
        setup, cores = self.setup, self._slot.cores if self._slot else []
        try:
            self._parent = _ParentProcess(setup.python, cores, self.scratch, self._variables())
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
        if self._slot:
            variables["OMP_NUM_THREADS"] = variables["MKL_NUM_THREADS"] = str(self._slot.threads)
        if self._slot and self._slot.seats.count > 1:
            variables["OMP_WAIT_POLICY"] = "PASSIVE"  # Idle threads would spin on the cores that other workers need.
        variables.update(self.setup.env)
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [str(core), variables.get("PYTHONPATH")]))
        return variables

    def _close_parent(self) -> None:
        parent, self._parent = self._parent, None
        if parent:
            parent.close()


class _ParentProcess:
    """The process that forks the workers, with our line to it and those to its workers."""

    def __init__(self, python: str, cores: Sequence[int], scratch: Path, variables: Mapping[str, str]) -> None:
        ours, theirs = socket.socketpair()
        self._line = Line(ours)
        self._task_lines: list[Line] = []
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 (closed by close)
        with theirs:
            try:
                self._process = subprocess.Popen(
                    launch_command(python, _PARENT, "main", theirs.fileno(), cores, str(scratch)),
                    stdin=subprocess.DEVNULL,
                    stdout=self._output,
                    stderr=subprocess.STDOUT,
                    pass_fds=[theirs.fileno()],
                    env=variables,
                    start_new_session=True,  # Ctrl-C is for the manager, which then winds the rest down
                )
            except OSError:
                self._release()
                raise

    def is_running(self) -> bool:
        return self._process.poll() is None

    def start_up_problem(self) -> str | None:
        ready = self._line.receive(START_TIMEOUT_S)
        if not isinstance(ready, messages.Ready):
            problem = f"the worker did not start. {self.last_output()}"
        elif ready.problem:
            problem = f"importing torch and the worker failed: {ready.problem}"
        else:
            return None
        if "No module named" in problem:
            problem += f". Install what a worker needs with that interpreter's pip: {', '.join(WORKER_REQUIREMENTS)}."
        return problem

    def new_line(self) -> Line:
        """Hand the parent a new socket, on which it then expects a request."""
        ours, theirs = socket.socketpair()
        line = Line(ours)
        self._task_lines = [*(other for other in self._task_lines if other.socket.fileno() >= 0), line]
        with theirs, suppress(OSError):  # If the parent is lost, the line's `receive` will tell.
            sendfds(self._line.socket, [theirs.fileno()])
        return line

    def last_output(self) -> str:
        if self._output.closed:
            return ""
        self._output.seek(0)
        return self._output.read().decode(errors="replace").strip().rpartition("\n")[2][:500]

    def hang_up(self) -> None:
        for line in (self._line, *self._task_lines):
            line.hang_up()

    def close(self) -> None:
        self._release()
        try:
            self._process.wait(10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _release(self) -> None:
        self.hang_up()
        for line in (self._line, *self._task_lines):
            line.close()
        self._output.close()
