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
from .options import RunOptions
from .plan import target_of


class Session:
    """A backend that was found to work here. Each piece of work gets a fresh worker, with the limits of `Settings`."""

    def __init__(self, backend: BackendSession) -> None:
        self._backend = backend

    @property
    def versions(self) -> Mapping[str, str]:
        """The versions of Python, torch and the compiler in the backend's environment."""
        return self._backend.planned.info.versions

    def measure(self, sample: PathLike) -> Record:
        """Measure one sample as `run` does, and return its record. Nothing is stored."""
        found = find_samples(sample)
        if len(found) != 1:
            raise UsageError(f"{sample} holds {len(found)} samples. Name one, such as {found[0].path}.")
        job = Job(found[0], self._backend.client.setup.name, target=[target_of(found[0].path)])
        (record,) = self._backend.measure([job])
        return replace(record, log=None)

    def call(self, function: Callable[..., Any] | str, /, **arguments: Any) -> Any:
        """Call `function(worker, **arguments)` in a worker, and return its result. Both travel as JSON.

        `function` is a function at the top of a module, or its name as "module:function". Its package need not be
        installed in the backend's environment. `WorkerError` is raised if it raises, crashes or exceeds a limit.
        """
        name = function if isinstance(function, str) else f"{function.__module__}:{function.__qualname__}"
        backend, package = self._backend, name.partition(":")[0].partition(".")[0]
        if package == "__main__" or "<" in name or ":" not in name:
            raise UsageError(f"A worker cannot import {name}. Give a function at the top of a module of its own.")
        try:
            encoded = json.dumps(arguments)
        except (TypeError, ValueError) as error:
            raise UsageError(f"The arguments of {name} must be JSON: {error}.") from None
        with writing(backend.client.scratch):
            link_package(backend.client.import_folder, package)
        task = CallTask(name, encoded, backend.client.setup.backend, backend.info, backend.slot.threads)
        outcome = backend.run_task(task, name)
        if outcome.result is None:
            raise WorkerError(f"{name} failed: its worker {outcome.death}.")
        return json.loads(outcome.result)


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
    with open_backend(setup, settings or Settings(), RunOptions(options or {}, [compiler])) as backend:
        yield Session(backend)


@contextmanager
def open_backend(setup: Setup, settings: Settings, options: RunOptions) -> Iterator[BackendSession]:
    """Reserve a slot of this machine, and probe the backend on it."""
    with reserve_slots(settings, 1) as (slot,), WorkerClient(setup, slot.cores, slot.threads) as client:
        yield start_session(client, slot, settings, options)
