"""Opening one backend on this machine, for a command that gives it work of its own."""

from __future__ import annotations

import json
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Callable, Iterator, Mapping

from graphnet_core.common.errors import UsageError, WorkerError
from graphnet_core.common.settings import Settings
from graphnet_core.protocol.launch import link_package
from graphnet_core.protocol.tasks import CallTask
from graphnet_core.results.record import Record
from graphnet_core.results.store import writing
from graphnet_core.samples.find import PathLike, find_samples

from .environments.setups import Setup, resolve_setups
from .execution.probing import start_session
from .execution.session import BackendSession
from .execution.slots import reserve_slots
from .execution.worker_client import WorkerClient
from .job import Job
from .measuring.sample import measure_alone
from .options import RunOptions
from .plan import target_of


class Session:
    """A backend that was found to work here. Each piece of work gets a fresh worker, with the limits of `Settings`."""

    def __init__(self, session: BackendSession) -> None:
        self._session = session

    @property
    def versions(self) -> Mapping[str, str]:
        """The versions of Python, torch and the compiler in the backend's environment."""
        return self._session.planned.info.versions

    @property
    def device(self) -> str:
        """The name of the hardware that runs compiled models."""
        return self._session.planned.info.compiled_device

    @property
    def seats(self) -> int:
        """How many calls can run at once, from as many threads. It is 1 unless the settings have `no_timing`."""
        return self._session.seats

    def measure(self, sample: PathLike) -> Record:
        """Measure one sample as `run` does, and return its record. Nothing is stored."""
        found = find_samples(sample)
        if len(found) != 1:
            raise UsageError(f"{sample} holds {len(found)} samples. Name one, such as {found[0].path}.")
        job = Job(found[0], self._session.client.setup.name, target=[target_of(found[0].path)])
        (record,) = measure_alone(self._open(), [job])
        return replace(record, log=None)

    def call(self, function: Callable[..., Any] | str, /, **arguments: Any) -> Any:
        """Call `function(worker, **arguments)` in a worker, and return its result. Both travel as JSON.

        `function` is a function at the top of a module, or its name as "module:function". Its package need not be
        installed in the backend's environment. `WorkerError` is raised if it raises, crashes or exceeds a limit.
        """
        name = function if isinstance(function, str) else f"{function.__module__}:{function.__qualname__}"
        session, package = self._open(), name.partition(":")[0].partition(".")[0]
        if package == "__main__" or "<" in name or ":" not in name:
            raise UsageError(f"A worker cannot import {name}. Give a function at the top of a module of its own.")
        try:
            encoded = json.dumps(arguments)
        except (TypeError, ValueError) as error:
            raise UsageError(f"The arguments of {name} must be JSON: {error}.") from None
        with writing(session.client.scratch):
            neighbours = link_package(session.client.import_folder, package)
        setup = session.client.setup
        task = CallTask(name, encoded, neighbours, setup.backend, session.info, session.settings, list(setup.env))
        outcome = session.run_task(task, name)
        if outcome.result is None:
            raise WorkerError(f"{name} failed: its worker {outcome.death}.", outcome.death)
        return json.loads(outcome.result)

    def _open(self) -> BackendSession:
        if not self._session.client.scratch.exists():
            raise UsageError("This session has ended. Use it inside the `with` block of open_session.")
        return self._session


@contextmanager
def open_session(
    compiler: str,
    settings: Settings | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    python: PathLike | None = None,
) -> Iterator[Session]:
    """Start a backend or a set-up, as `graphnet run` does. Its processes end with the `with` block."""
    (setup,) = resolve_setups([compiler], python)
    with open_backend(setup, settings or Settings(), RunOptions(options or {}, [compiler])) as session:
        yield Session(session)


@contextmanager
def open_backend(setup: Setup, settings: Settings, options: RunOptions) -> Iterator[BackendSession]:
    """Reserve a slot of this machine, and probe the backend on it."""
    with reserve_slots(settings, 1) as (slot,), WorkerClient(setup, slot) as client:
        yield start_session(client, slot, settings, options)
