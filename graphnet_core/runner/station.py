"""The manager's handle on one backend's workers."""

from __future__ import annotations

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Callable, Sequence

import psutil

from .. import errors
from ..errors import BackendUnavailable
from ..launch import launch_command
from ..protocol import Request, encode
from ..results.store import writing
from ..system import require_unix
from .setups import Setup

START_TIMEOUT_S = 300
GRACE_S = 60


@dataclass
class Outcome:
    """All that was heard of one worker."""

    phase: str = "start"
    facts: dict[str, Any] = field(default_factory=dict)
    result: dict[str, Any] | None = None
    """The final message. Without one the worker failed, whatever its exit code."""
    ended: dict[str, Any] = field(default_factory=dict)
    """Empty if the worker's parent was lost."""
    last_words: str = ""
    """Of a lost parent."""

    @property
    def death(self) -> str:
        code = self.ended.get("code")
        if self.ended.get("reason") == "timeout":
            return "ran out of time"
        if code is None:
            return "lost its parent process"
        if code >= 0:
            return f"exited with code {code} before it had finished"
        with suppress(ValueError):
            return f"was killed by {signal.Signals(-code).name}"
        return f"was killed by signal {-code}"


class Station:
    """Starts the workers' parent at the first request, and again if it is lost."""

    def __init__(self, setup: Setup, cores: Sequence[int] = (), threads: int | None = None) -> None:
        self._setup = setup
        self._cores = list(cores)
        self._threads = threads
        self._process: subprocess.Popen[bytes] | None = None
        self._interrupted = False

    def __enter__(self) -> Station:
        with writing(Path(tempfile.gettempdir())):
            self.scratch = Path(tempfile.mkdtemp(prefix="graphnet-"))
            """For the manager's own use. The parent deletes it if the manager is killed."""
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.close()
        finally:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def ask(self, request: Request, on_phase: Callable[[str], None] = lambda phase: None) -> Outcome:
        """Runs one worker to its end. An error that it reports for the user is raised here."""
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._start()
        outcome, started, error = Outcome(), None, None
        self._socket.settimeout(min(request.timeout, 1e8) + GRACE_S)
        with suppress(OSError):
            self._socket.sendall(encode(asdict(request)))
        while not outcome.ended:
            message = self._receive()
            if message is None:
                outcome.last_words = self._last_output()
                self._abandon(started)
                break
            started, error = message.get("started", started), message.get("error", error)
            outcome.facts.update(message.get("facts", {}))
            outcome.result = message.get("result", outcome.result)
            outcome.ended = message.get("ended", {})
            if "phase" in message:
                outcome.phase = message["phase"]
                on_phase(outcome.phase)
        if error:
            raise getattr(errors, error["kind"], errors.GraphNetError)(error["message"])
        return outcome

    def _receive(self) -> dict[str, Any] | None:
        while True:
            try:
                line = self._lines.readline()
            except OSError:
                return None
            if not line:
                return None
            with suppress(ValueError):
                message = json.loads(line)
                if isinstance(message, dict):
                    return message

    def _start(self) -> None:
        if self._interrupted:
            raise InterruptedError
        require_unix()
        setup = self._setup
        threads = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS"), str(self._threads)) if self._threads else {}
        self._socket, theirs = socket.socketpair()
        self._lines = self._socket.makefile("rb")
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 (closed by close)
        arguments = theirs.fileno(), self._cores, str(self.scratch)
        with theirs:
            try:
                self._process = subprocess.Popen(
                    launch_command(setup.python, "graphnet_core.worker.parent", "main", *arguments),
                    stdin=subprocess.DEVNULL,
                    stdout=self._output,
                    stderr=subprocess.STDOUT,
                    pass_fds=[theirs.fileno()],
                    env={**os.environ, **threads, **setup.env},
                    start_new_session=True,  # Ctrl-C is for the manager, which then winds the rest down
                )
            except OSError as error:
                self._release()
                raise BackendUnavailable(f"Cannot start {setup.python} for '{setup.name}': {error.strerror}.") from None
        problem = self._greet()
        if problem:
            self.close()
            raise BackendUnavailable(f"Backend '{setup.name}' cannot run under {setup.python}: {problem}")

    def _greet(self) -> str | None:
        self._socket.settimeout(START_TIMEOUT_S)
        ready = self._receive()
        if ready is None:
            return f"the worker did not start. {self._last_output()}"
        return None if ready.get("ready") else f"importing torch and the worker failed: {ready.get('message')}"

    def _last_output(self) -> str:
        self._output.seek(0)
        return self._output.read().decode(errors="replace").strip().rpartition("\n")[2][:500]

    def _abandon(self, started: dict[str, Any] | None) -> None:
        """Does the parent's cleaning up for it, if it was killed."""
        self.close()
        if started and os.path.isdir(started["scratch"]):
            with suppress(OSError):
                os.killpg(started["pid"], signal.SIGKILL)
            # What left the worker's process group still carries its scratch folder, which is unique.
            for process in psutil.process_iter(["environ"]):
                if (process.info["environ"] or {}).get("TMPDIR") == started["scratch"]:
                    with suppress(psutil.Error):
                        process.kill()
            shutil.rmtree(started["scratch"], ignore_errors=True)

    def interrupt(self) -> None:
        """Makes an `ask` in another thread return."""
        self._interrupted = True
        if self._process:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            self._release()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def _release(self) -> None:
        for handle in (self._lines, self._socket, self._output):
            handle.close()
