"""One backend on one lane: probed once, then given samples."""

from __future__ import annotations

import shlex
import sys
import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Callable, Mapping

from ..errors import BackendUnavailable, UnknownCompiler
from ..protocol import Request, Settings
from ..results.record import Record
from ..results.store import ARTIFACTS, LOGS, job_stem
from ..samples.find import SampleRef
from ..sizes import format_size
from .lanes import Lane
from .setups import Setup
from .station import Outcome, Station

PROBE_TIMEOUT_S = 300.0


class Bench:
    def __init__(self, setup: Setup, lane: Lane, settings: Settings) -> None:
        self.setup = setup
        self.station = Station(setup, lane.cores, lane.threads)
        self.found: dict[str, Any] = {}
        """What the probe learned: options, device, precision, hardware and versions."""
        self._lane = lane
        self._given: Mapping[str, str] = {}
        self._settings = replace(
            settings,
            threads=lane.threads,
            passes=[*setup.passes, *settings.passes],
            delete_passes=[*setup.delete_passes, *settings.delete_passes],
        )

    def probe(self, shared_options: Mapping[str, str], own_options: Mapping[str, str]) -> None:
        """Raises if the backend cannot run here. Later options win: the set-up's, shared ones, its own."""
        self._given = {**shared_options, **own_options}
        job = {
            "backend": self.setup.backend,
            "settings": asdict(self._settings),
            "options": dict(self.setup.options),
            "shared_options": dict(shared_options),
            "own_options": dict(own_options),
        }
        with tempfile.NamedTemporaryFile(prefix="graphnet-", suffix=".log") as log:
            # The limit is for samples. A backend that cannot even load within it fails on each of them.
            try:
                outcome = self.station.ask(Request("probe", job, log.name, PROBE_TIMEOUT_S, 2**62))
            except UnknownCompiler as error:
                raise UnknownCompiler(f"{self.setup.if_unknown} {error}".strip()) from None
            if outcome.result is None:
                said = log.read().decode(errors="replace").strip().partition("\n")[0][:300]
                raise BackendUnavailable(
                    f"Backend '{self.setup.name}' cannot be loaded: its worker {outcome.death}. "
                    f"Reinstall it, with the torch that it was built for. {said}".strip()
                )
        setup = self.setup
        self.found = {**outcome.result, "backend": setup.backend, "env": dict(setup.env), "threads": self._lane.threads}

    def ask(
        self,
        task: str,
        path: Path,
        folder: Path,
        *,
        log: str = f"{LOGS}/worker.log",
        within: float | None = None,
        on_phase: Callable[[str], None] = lambda _: None,
        **arguments: Any,
    ) -> Outcome:
        """One task, with what the probe found. `log` is under `folder`, and `within` shortens the timeout."""
        found, settings = self.found, replace(self._settings, device=self.found["device"])
        job = {
            "path": str(path),
            "backend": self.setup.backend,
            "options": found["options"],
            "precision": found["precision"],
            "passes": found["passes"],
            "settings": asdict(settings),
            "folder": str(folder.absolute()),
            **arguments,
        }
        timeout = min(settings.timeout, within or settings.timeout)
        request = Request(task, job, str(folder.absolute() / log), timeout, self._lane.memory_limit, found["preload"])
        return self.station.ask(request, on_phase)

    def measure(
        self,
        sample: SampleRef,
        folder: Path,
        on_phase: Callable[[str], None] = lambda _: None,
        within: float | None = None,
    ) -> Record:
        """The worker's log and artifacts go under `folder`."""
        found, settings = self.found, self._settings
        stem = job_stem(self.setup.name, sample.name)
        task, log = "build" if settings.build_only else "measure", f"{LOGS}/{stem}.log"
        artifacts = f"{ARTIFACTS}/{stem}"
        outcome = self.ask(task, sample.path, folder, log=log, within=within, on_phase=on_phase, artifacts=artifacts)
        fields = {
            **{
                key: found[key] for key in ("options", "device", "compiled_device", "precision", "hardware", "versions")
            },
            **{key: outcome.ended.get(key) for key in ("peak_memory_bytes", "wall_s")},
            **outcome.facts,
            **(outcome.result or self._death(outcome)),
        }
        if self._lane.shared and fields["status"] == "ok":
            fields["warnings"] = [*fields["warnings"], "another run was using the same cores"]
        return Record(
            sample=sample.name,
            compiler=self.setup.name,
            category=sample.category,
            task=sample.task,
            path=str(sample.path),
            backend=self.setup.backend,
            threads=settings.threads,
            weights=settings.weights,
            seed=settings.seed,
            target=settings.target,
            log=log,
            command=self.command(sample),
            **fields,
        )

    def command(self, sample: SampleRef) -> str:
        """What measures this sample again in the same way."""
        words = ["graphnet", "run", str(sample.path), "-c", self.setup.name]
        if self.setup.python != sys.executable:
            words += ["--python", self.setup.python]
        flags = {"passes": "--pass", "delete_passes": "--delete-pass"}
        for key, value in asdict(self._settings).items():
            flag = flags.get(key, f"--{key.replace('_', '-')}")
            if value is True:
                words.append(flag)
            elif value != getattr(Settings, key):
                words += [word for item in (value if key in flags else [value]) for word in (flag, str(item))]
        for key, text in self._given.items():
            words += ["--option", f"{key}={text}"] * (key in self.found["options"])
        return shlex.join(words)

    def _death(self, outcome: Outcome) -> dict[str, Any]:
        reason = outcome.ended.get("reason")
        if reason == "timeout":
            status, error = (
                "timeout",
                f"the worker hung or was too slow: stopped at --timeout {self._settings.timeout:g} s",
            )
        elif reason == "memory":
            status, error = (
                "out_of_memory",
                f"the worker ran out of memory (limit {format_size(self._lane.memory_limit)})",
            )
        else:
            status, error = "crashed", f"the worker {outcome.death}"
        return {"status": status, "phase": outcome.phase, "error": error}
