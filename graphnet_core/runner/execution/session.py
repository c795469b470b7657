"""One backend on one slot, which has been probed and is now given jobs."""

from __future__ import annotations

import shlex
import sys
from contextlib import ExitStack
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Callable, Iterable, Iterator, Mapping, Sequence

from graphnet_core.common.ownership import OwnedFolder, pieces_of
from graphnet_core.common.privacy import shown_path
from graphnet_core.common.settings import Settings
from graphnet_core.common.units import format_size
from graphnet_core.common.variants import variant_flags
from graphnet_core.common.vocabulary import Variant
from graphnet_core.protocol.tasks import BackendInfo, BuildTask, JobResult, MeasureTask, Request, Result, Subject, Task
from graphnet_core.results.masking import masked
from graphnet_core.results.record import Record
from graphnet_core.results.store import ARTIFACTS, CODE, job_stem, log_name, writing
from graphnet_core.runner.job import Job, JobGroup
from graphnet_core.runner.plan import PlannedBackend

from .blame import may_be_killed_from_outside, ran_out_of_memory, require_sound_machine
from .overlap import Seat
from .slots import Slot
from .worker_client import TaskOutcome, WorkerClient

_REPEATED_FLAGS = {"passes": "--pass", "delete_passes": "--delete-pass"}


@dataclass(frozen=True)
class BackendSession:
    """`start_session` makes one."""

    client: WorkerClient
    slot: Slot
    settings: Settings
    given_options: Mapping[str, str]
    """As the user typed them."""
    info: BackendInfo
    device_shared: bool
    """Another run holds its GPU or accelerator."""

    @property
    def planned(self) -> PlannedBackend:
        setup = self.client.setup
        return PlannedBackend(setup.backend, dict(setup.env), self.slot.threads, masked(self.info, self.client.mask))

    def subject(self, path: Path, variant: Variant | None = None) -> Subject:
        settings = replace(self.settings, device=self.info.device)
        return Subject(str(path), variant, self.client.setup.backend, self.info, settings, self.slot.memory_limit)

    def run_task(
        self,
        task: Task[Result],
        about: str,
        *,
        log: Path | None = None,
        within: float | None = None,
        on_phase: Callable[[str], None] = lambda _: None,
        jobs: int = 1,
        seat: Seat | None = None,
    ) -> TaskOutcome[Result]:
        """It has the timeout for each of its `jobs`, but ends `within` seconds. With a `seat`, it shares the slot.

        A fault of the machine is raised, naming `about`.
        """
        request = Request(
            task,
            str((log or self.client.scratch / "worker.log").absolute()),
            self.settings.timeout * jobs,
            self.slot.memory_limit,
            self.info.preload,
            tf32=self.info.precision == "tf32",
            deadline=within,
        )
        if seat is None:
            outcome = self._run_with_a_second_try(request, on_phase, None)
        else:
            share = replace(request, memory_limit=request.memory_limit // seat.slot.capacity, takes_turns=True)
            outcome = self._run_with_a_second_try(share, on_phase, seat)
            if ran_out_of_memory(outcome):
                seat.slot.wait_until_alone(seat)
                outcome = self._run_with_a_second_try(request, on_phase, None)
        require_sound_machine(outcome, f"{about} with {self.client.setup.name}")
        return outcome

    def _run_with_a_second_try(
        self, request: Request[Result], on_phase: Callable[[str], None], seat: Seat | None
    ) -> TaskOutcome[Result]:
        outcome = self.client.run_task(request, on_phase, seat)
        return self.client.run_task(request, on_phase, seat) if may_be_killed_from_outside(outcome) else outcome

    def measure(
        self,
        jobs: JobGroup,
        files: OwnedFolder | None = None,
        on_phase: Callable[[str], None] = lambda _: None,
        within: float | None = None,
        seat: Seat | None = None,
        audited: bool = True,
    ) -> list[Record]:
        """The worker's log, artifacts and code go to `files` under the first job's name, or else are not kept."""
        key = jobs[0].key
        files, log = files or OwnedFolder(self.client.scratch), log_name(key)
        subjects = [self.subject(job.sample.path, job.variant) for job in jobs]
        mask = self.client.mask
        keeps_code = self.settings.keep_code and self.info.can_keep_code
        with writing(files.path), ExitStack() as stack:
            built, generated, logs = (stack.enter_context(TemporaryDirectory(dir=self.client.scratch)) for _ in "123")
            log_file = Path(logs, "worker.log")
            log_file.touch()
            stack.callback(files.write, {log: _masked_text(log_file, mask.text)})  # This runs after Ctrl-C too.
            task: Task[JobResult]
            if self.settings.build_only:
                task = BuildTask(subjects, built, generated if keeps_code else None)
            else:
                task = MeasureTask(subjects, generated if keeps_code else None, audited)
            outcome = self.run_task(
                task, key.label, log=log_file, within=within, on_phase=on_phase, jobs=len(jobs), seat=seat
            )
            artifacts = _keep(Path(built), files, f"{ARTIFACTS}/{job_stem(key)}", pieces_of)
            code = _keep(Path(generated), files, f"{CODE}/{job_stem(key)}", partial(_masked_text, mask=mask.code))
        records = []
        for position, job in enumerate(jobs):
            command = self.command(job.target, [one.variant for one in jobs])
            record = replace(self._record(job, outcome, log, command), **outcome.record_fields.get(position, {}))
            record = replace(record, overlap=seat.slot.capacity if seat else 1)
            if record.status == "ok":
                record = replace(record, warnings=[*record.warnings, *self._warnings()])
            if record.status == "built":
                record = replace(record, artifacts=list(artifacts), artifact_bytes=sum(artifacts.values()))
            if code:
                record = replace(record, code=list(code))
            elif keeps_code and record.status in ("ok", "built"):
                record = replace(record, warnings=[*record.warnings, "no code was kept: its log may say why"])
            records.append(Record.from_json(masked(record, mask).to_json()))  # what is saved must open again
        return records

    def _record(self, job: Job, outcome: TaskOutcome[JobResult], log: str, command: str | None) -> Record:
        """All that the manager knows without the worker's own figures."""
        assert outcome.ended
        result, info, settings = outcome.result or self._result_of_death(outcome), self.info, self.settings
        return Record(
            sample=job.sample.name,
            compiler=job.compiler,
            variant=job.variant,
            status=result.status,
            phase=result.phase,
            error=result.error,
            fault=result.fault,
            startup_s=info.start_up.seconds if info.start_up else None,
            wall_s=outcome.ended.wall_s,
            peak_memory_bytes=outcome.ended.peak_memory_bytes,
            category=job.sample.category,
            task=job.sample.task,
            path=job.target[0] if job.target else None,
            backend=self.client.setup.backend,
            options=info.options,
            qualifier=info.qualifier,
            device=info.device,
            device_reason=info.device_reason,
            compiled_device=info.compiled_device,
            precision=info.precision,
            hardware=info.hardware,
            versions=info.versions,
            threads=settings.threads,
            weights=settings.weights,
            seed=settings.seed,
            target=settings.target,
            log=log,
            command=command,
        )

    def _result_of_death(self, outcome: TaskOutcome[JobResult]) -> JobResult:
        assert outcome.ended
        reason = outcome.ended.reason
        if reason == "timeout":
            limit = f"--timeout {self.settings.timeout:g} s"
            return JobResult("timeout", outcome.phase, f"the worker hung or was too slow: stopped at {limit}")
        if reason == "memory":
            limit = format_size(self.slot.memory_limit)
            return JobResult("out_of_memory", outcome.phase, f"the worker ran out of memory (limit {limit})")
        return JobResult("crashed", outcome.phase, f"the worker {outcome.death}")

    def _warnings(self) -> Iterator[str]:
        if self.info.start_up_problem:
            yield f"its compile time includes start-up, since graphnet_start_up failed: {self.info.start_up_problem}"
        if self.slot.shared:
            yield "another run was using the same cores"
        if self.device_shared:
            yield f"another run was using the same {'GPU' if self.info.accelerator is None else 'accelerator'}"
        if self.info.accelerator is not None:
            yield (
                f"unlike hardware: eager ran on {self.info.device} and the compiled model on "
                f"{self.info.compiled_device}, so the speedup is not the compiler's alone"
            )

    def command(self, target: Sequence[str], variants: Sequence[Variant | None]) -> str | None:
        """Return the command that measures `target` again in the same way, if a command can name it."""
        if not target:
            return None
        setup = self.client.setup
        words = ["graphnet", "run", *target, "-c", setup.name, *variant_flags(variants)]
        if setup.python != sys.executable:
            words += ["--python", shown_path(setup.python)]
        for name, value in asdict(self.settings).items():
            flag = f"--{name.replace('_', '-')}"
            if name in _REPEATED_FLAGS:
                for item in value:
                    words += [_REPEATED_FLAGS[name], item]
            elif value is True:
                words.append(flag)
            elif value != getattr(Settings, name):
                words += [flag, str(value)]
        for key, text in self.given_options.items():
            if key in self.info.options:
                words += ["--option", f"{key}={text}"]
        return shlex.join(words)


def _keep(made: Path, files: OwnedFolder, folder: str, read: Callable[[Path], Iterable[bytes]]) -> dict[str, int]:
    """Copy what a worker `made` to `folder`, and return the sizes by the files' new names.

    Code and engines can hold weights, so only their owner can read them.
    """
    found = {f"{folder}/{file.name}": file for file in sorted(made.iterdir(), key=lambda f: (len(f.name), f.name))}
    if found:
        files.write({name: read(file) for name, file in found.items()}, private=True)
    return {name: file.stat().st_size for name, file in found.items()}


def _masked_text(file: Path, mask: Callable[[str], str]) -> Iterator[bytes]:
    """Yield the masked content of a file, which is read only then. A binary file would break, and stays as it is."""
    content = file.read_bytes()
    is_binary = b"\0" in content and file.suffix != ".log"
    yield content if is_binary else mask(content.decode(errors="surrogateescape")).encode(errors="surrogateescape")
