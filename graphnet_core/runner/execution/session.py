"""One backend on one slot, which has been probed and is now given jobs."""

from __future__ import annotations

import shlex
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Callable, ContextManager, Mapping, Sequence

from graphnet_core.common.privacy import shown_path
from graphnet_core.common.settings import Settings
from graphnet_core.common.variants import variant_flags
from graphnet_core.common.vocabulary import Variant
from graphnet_core.protocol.tasks import BackendInfo, Request, Result, Subject, Task
from graphnet_core.results.masking import masked
from graphnet_core.runner.plan import PlannedBackend

from .blame import may_be_killed_from_outside, ran_out_of_memory, require_sound_machine
from .claims import turn_on
from .running_task import TaskOutcome
from .slots import Slot
from .worker_client import WorkerClient

_REPEATED_FLAGS = {"passes": "--pass", "delete_passes": "--delete-pass"}


@dataclass(frozen=True)
class BackendSession:
    """`start_session` makes one."""

    client: WorkerClient
    slot: Slot
    settings: Settings
    given_options: Mapping[str, str]
    """The options that the backend took, as the user typed them."""
    info: BackendInfo
    device_shared: bool
    """Another run holds its GPU or accelerator."""

    @property
    def planned(self) -> PlannedBackend:
        setup = self.client.setup
        return PlannedBackend(setup.backend, dict(setup.env), self.slot.threads, masked(self.info, self.client.mask))

    @property
    def seats(self) -> int:
        """How many workers that are not timed can run at once."""
        return self.slot.seats.count if self.info.device == "cpu" and self.info.accelerator is None else 1

    def for_variant(self, variant: Variant | None) -> BackendSession:
        """Return the session in which the backend's own option `precision` has the variant's value."""
        precision = (variant or {}).get("precision")
        if precision is None or f"--precision {precision}" not in self.info.abilities:
            return self
        info = replace(self.info, options={**self.info.options, "precision": precision}, precision=precision)
        return replace(self, info=info, given_options={k: v for k, v in self.given_options.items() if k != "precision"})

    def subject(self, path: Path, variant: Variant | None = None) -> Subject:
        settings = replace(self.settings, device=self.info.device)
        return Subject(str(path), variant, self.client.setup.backend, self.info, settings, self.slot.memory_limit)

    def request(
        self, task: Task[Result], log: Path | None = None, deadline: float | None = None, jobs: int = 1
    ) -> Request[Result]:
        """Return a request with the timeout for each of its `jobs`. `deadline` is a time by `time.monotonic`."""
        return Request(
            task,
            str((log or self.client.scratch / "worker.log").absolute()),
            self.settings.timeout * jobs,
            self.slot.memory_limit,
            self.info.preload,
            tf32=self.info.precision == "tf32",
            deadline=None if deadline is None else max(1e-3, deadline - time.monotonic()),
        )

    def run_task(self, task: Task[Result], about: str, deadline: float | None = None) -> TaskOutcome[Result]:
        return self.run(self.request(task, deadline=deadline), about)

    def run(
        self, request: Request[Result], about: str, on_phase: Callable[[str], None] = lambda phase: None
    ) -> TaskOutcome[Result]:
        """Run a worker that is not timed. A fault of the machine is raised, naming `about`.

        On the CPU it takes one of the slot's seats, with that share of the memory. If the share is too small, or the
        worker may have been killed from outside, it runs once more, alone.
        """
        seats, shares = self.slot.seats, self.seats
        share = replace(request, memory_limit=request.memory_limit // shares, timeout=request.timeout * shares)
        with seats.taken(alone=shares == 1):
            outcome = self.client.run_task(share, on_phase)
        if may_be_killed_from_outside(outcome) or (shares > 1 and ran_out_of_memory(outcome)):
            with seats.taken(alone=True):
                outcome = self.client.run_task(request, on_phase)
        self.require_sound_machine(outcome, about)
        return outcome

    def require_sound_machine(self, outcome: TaskOutcome[Any], about: str) -> None:
        require_sound_machine(outcome, f"{about} with {self.client.setup.name}")

    def turn(self, on_wait: Callable[[], None]) -> ContextManager[None]:
        """Wait until no other run is timing on the slot's cores or device, and keep the others waiting meanwhile."""

        def waiting() -> None:
            self.client.require_uninterrupted()
            on_wait()

        return turn_on(self.slot.names, waiting)

    def command(self, target: Sequence[str], variants: Sequence[Variant | None]) -> str | None:
        """Return the command that measures `target` again in the same way, if a command can name it."""
        if not target:
            return None
        setup = self.client.setup
        words = ["graphnet", "run", *target, "-c", setup.name, *variant_flags(variants)]
        if setup.python != sys.executable:
            words += ["--python", shown_path(setup.python)]
        for name, value in self.settings.flags().items():
            flag = f"--{name.replace('_', '-')}"
            if name in _REPEATED_FLAGS:
                for item in value:
                    words += [_REPEATED_FLAGS[name], item]
            elif value is True:
                words.append(flag)
            elif value != getattr(Settings, name):
                words += [flag, str(value)]
        for key, text in self.given_options.items():
            words += ["--option", f"{key}={text}"]
        return shlex.join(words)
