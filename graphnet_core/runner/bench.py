"""One backend on one lane: probed once, then given samples."""

from __future__ import annotations

import shlex
import sys
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Callable, Iterator, Mapping

from ..errors import BackendUnavailable, UnknownCompiler
from ..ownership import OwnedFolder, pieces_of
from ..protocol import Request, Settings
from ..results.record import Record
from ..results.store import ARTIFACTS, job_stem, log_name, writing
from ..samples.find import SampleRef
from ..sizes import format_size
from .blame import may_be_killed_from_outside, require_sound_machine
from .lanes import Lane
from .setups import Setup
from .station import Outcome, Station

PROBE_TIMEOUT_S = 300.0
_PROBED_FIELDS = ("options", "device", "device_reason", "compiled_device", "precision", "hardware", "versions")


class Bench:
    def __init__(self, setup: Setup, lane: Lane, settings: Settings, cpu_reason: str | None = None) -> None:
        """`cpu_reason` makes `--device auto` take the CPU, and says why."""
        self.setup = setup
        self.station = Station(setup, lane.cores, lane.threads)
        self.found: dict[str, Any] = {}
        """What the probe learned: options, device, precision, hardware and versions."""
        self._lane = lane
        self._asked = settings
        self._cpu_reason = cpu_reason
        self._device_shared = False
        self._given: Mapping[str, str] = {}
        self._settings = replace(
            settings,
            threads=lane.threads,
            passes=[*setup.passes, *settings.passes],
            delete_passes=[*setup.delete_passes, *settings.delete_passes],
        )

    def on_another_lane(self, lane: Lane) -> Bench:
        """The same backend, on the same kind of device."""
        return Bench(self.setup, lane, self._asked, self.found["device_reason"])

    def probe(self, shared_options: Mapping[str, str], own_options: Mapping[str, str]) -> None:
        """Raises if the backend cannot run here. Later options win: the set-up's, shared ones, its own."""
        self._given = {**shared_options, **own_options}
        job = {
            "backend": self.setup.backend,
            "settings": asdict(self._settings),
            "options": dict(self.setup.options),
            "shared_options": dict(shared_options),
            "own_options": dict(own_options),
            "cpu_reason": self._cpu_reason,
        }
        found = self._ask_probe(job, None)
        if "candidates" in found:
            found = self._probe_on_a_device(job, found["candidates"], found["are_gpus"])
        setup = self.setup
        self.found = {**found, "backend": setup.backend, "env": dict(setup.env), "threads": self._lane.threads}

    def _probe_on_a_device(
        self, job: Mapping[str, Any], candidates: Mapping[str, int], are_gpus: bool
    ) -> dict[str, Any]:
        """A device is claimed before it is tried, so that trying disturbs no other run."""
        devices = self._lane.devices
        with devices.lock:
            taken = devices.take(self._lane.number, list(candidates))
            try:
                found = self._ask_probe(job, candidates[taken.name])
            except BackendUnavailable as refusal:
                devices.give_back(taken)
                if not are_gpus or self._settings.device != "auto":
                    raise
                return self._probe_on_the_cpu_instead(job, refusal)
        self._device_shared = taken.shared
        return found

    def _probe_on_the_cpu_instead(self, job: Mapping[str, Any], refusal: BackendUnavailable) -> dict[str, Any]:
        """In a new worker, since a runtime that has tried the GPU may stay set up for it."""
        try:
            return self._ask_probe({**job, "cpu_reason": str(refusal)}, None)
        except BackendUnavailable:
            raise refusal from None  # it runs nowhere, and what keeps it from the GPU is the thing to mend

    def _ask_probe(self, job: Mapping[str, Any], device_number: int | None) -> dict[str, Any]:
        job = {**job, "device_number": device_number}
        log = self.station.scratch / "probe.log"
        try:
            # The limit is for samples. A backend that cannot even load within it fails on each of them.
            outcome = self.station.ask(Request("probe", job, str(log), PROBE_TIMEOUT_S, 2**62))
        except UnknownCompiler as error:
            raise UnknownCompiler(f"{self.setup.if_unknown} {error}".strip()) from None
        if outcome.result is None:
            require_sound_machine(outcome, f"the check of {self.setup.name}")
            said = log.read_text(errors="replace").strip().partition("\n")[0][:300]
            raise BackendUnavailable(
                f"Backend '{self.setup.name}' cannot be loaded: its worker {outcome.death}. "
                f"Reinstall it, with the torch that it was built for. {said}".strip()
            )
        return outcome.result

    def ask(
        self,
        task: str,
        path: Path,
        *,
        log: Path | None = None,
        within: float | None = None,
        on_phase: Callable[[str], None] = lambda _: None,
        **arguments: Any,
    ) -> Outcome:
        """One task, with what the probe found, that ends `within` seconds whatever the timeout.

        If it fails for the machine's fault, that is raised.
        """
        found, settings = self.found, replace(self._settings, device=self.found["device"])
        job = {
            "path": str(path),
            "backend": self.setup.backend,
            "options": found["options"],
            "precision": found["precision"],
            "passes": found["passes"],
            "accelerator": found["accelerator"],
            "settings": asdict(settings),
            **arguments,
        }
        request = Request(
            task,
            job,
            str((log or self.station.scratch / "worker.log").absolute()),
            settings.timeout,
            self._lane.memory_limit,
            found["preload"],
            tf32=found["precision"] == "tf32",
            deadline=within,
        )
        outcome = self.station.ask(request, on_phase)
        if outcome.ended and may_be_killed_from_outside(outcome):
            outcome = self.station.ask(request, on_phase)
        require_sound_machine(outcome, f"{path} with {self.setup.name}")
        return outcome

    def measure(
        self,
        sample: SampleRef,
        files: OwnedFolder | None = None,
        on_phase: Callable[[str], None] = lambda _: None,
        within: float | None = None,
    ) -> Record:
        """The worker's log and artifacts go to `files`, and without that are not kept."""
        found, settings = self.found, self._settings
        files = files or OwnedFolder(self.station.scratch)
        task, log = "build" if settings.build_only else "measure", log_name(self.setup.name, sample.name)
        with writing(files.path), files.growing(log) as log_file, TemporaryDirectory(dir=self.station.scratch) as made:
            outcome = self.ask(task, sample.path, log=log_file, within=within, on_phase=on_phase, artifacts=made)
            artifacts = _keep_artifacts(Path(made), files, f"{ARTIFACTS}/{job_stem(self.setup.name, sample.name)}")
        fields = {
            **{key: found[key] for key in _PROBED_FIELDS},
            **{key: outcome.ended.get(key) for key in ("peak_memory_bytes", "wall_s")},
            **outcome.facts,
            **artifacts,
            **(outcome.result or self._death(outcome)),
        }
        if fields["status"] == "ok":
            fields["warnings"] = [*fields["warnings"], *self._warnings()]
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

    def _warnings(self) -> Iterator[str]:
        if self._lane.shared:
            yield "another run was using the same cores"
        if self._device_shared:
            yield f"another run was using the same {'GPU' if self.found['accelerator'] is None else 'accelerator'}"
        if self.found["accelerator"] is not None:
            yield (
                f"unlike hardware: eager ran on {self.found['device']} and the compiled model on "
                f"{self.found['compiled_device']}, so the speedup is not the compiler's alone"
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


def _keep_artifacts(made: Path, files: OwnedFolder, folder: str) -> dict[str, Any]:
    """Returns the record's fields about them."""
    built = {f"{folder}/{file.name}": file for file in sorted(made.iterdir(), key=lambda f: (len(f.name), f.name))}
    if not built:
        return {}
    files.write({name: pieces_of(file) for name, file in built.items()})
    return {"artifacts": list(built), "artifact_bytes": sum(file.stat().st_size for file in built.values())}
