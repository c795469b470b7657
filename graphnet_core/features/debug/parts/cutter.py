"""One graph with one backend: writing parts of it as samples, measuring them, and handing one over."""

from __future__ import annotations

import shutil
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Mapping, Sequence

from graphnet_core.common.errors import BackendUnavailable, SampleError
from graphnet_core.common.ownership import OwnedFolder
from graphnet_core.common.variants import is_dynamic
from graphnet_core.common.vocabulary import PublishedValues, Variant
from graphnet_core.features.debug.tasks import (
    CompilerCode,
    CompilerCodeTask,
    CutTask,
    DisguiseTask,
    ModelCode,
    OutlineTask,
    ReplayResult,
    ReplayTask,
)
from graphnet_core.results.record import Record
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import Job, JobGroup
from graphnet_core.runner.measuring.sample import measure_alone
from graphnet_core.runner.plan import target_of
from graphnet_core.samples.find import SampleRef
from graphnet_core.samples.origin import SHAREABLE
from graphnet_core.samples.publish import publish
from graphnet_core.samples.sample import CODE, REPRO, VALUES, read_info
from graphnet_core.samples.write import write_info

from .race import Race, run_quick_race
from .repro import Purpose, repro_source


class OutOfTime(Exception):
    """The budget is spent."""


def require_time(deadline: float) -> None:
    if time.monotonic() >= deadline:
        raise OutOfTime


@dataclass(frozen=True)
class Draft:
    """Some of the graph's operators, as a sample in a scratch folder."""

    operators: tuple[int, ...]
    folder: Path
    code: ModelCode

    def delete(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


class Cutter:
    def __init__(
        self,
        session: BackendSession,
        jobs: JobGroup,
        purpose: str,
        keep_values: bool,
        rivals: Sequence[BackendSession] = (),
    ) -> None:
        """Outline the graph in a worker. `purpose` goes into the parts' names.

        `jobs` has one job, or the sizes of `--dynamic` with the largest last.
        """
        self.session, self.sessions, self.job = session, [session, *rivals], jobs[-1]
        self._compilers = {one.client.setup.name: _compiler_code(one) for one in self.sessions}
        path = self.job.sample.path
        self.has_own_values = (path / VALUES).exists() and read_info(path).get(SHAREABLE) is not True
        """Whether the graph runs on a user's weights or inputs."""
        self.hides_values = self.has_own_values and not keep_values
        self._variants = [_for_parts(job.variant or {}) for job in jobs]
        self._name = f"{self.job.sample.name}, {purpose}"
        folder = self.new_folder()
        subject = session.subject(self.job.sample.path, self.job.variant)
        task = OutlineTask(subject, str(folder), self._name, self._variants, self.hides_values)
        outcome = session.run_task(task, self.job.key.label)
        if outcome.result is None:
            raise SampleError(f"{self.job.sample.name}: the worker that took its graph apart {outcome.death}.")
        self.operators = outcome.result.operators
        self.whole = Draft(tuple(range(len(self.operators))), folder, outcome.result.code)

    @property
    def published_values(self) -> PublishedValues:
        return "stand-ins" if self.hides_values else "own" if self.has_own_values else "drawn"

    @property
    def compiler(self) -> CompilerCode:
        return self._compilers[self.session.client.setup.name]

    def cut(self, operators: Sequence[int], deadline: float) -> Draft | None:
        """Write these operators as a sample. Return None if they make none by themselves, or if it took too long."""
        require_time(deadline)
        folder = self.new_folder()
        task = CutTask(self.session.subject(self.whole.folder), operators, str(folder), self._name, self._variants)
        result = self.session.run_task(task, self.job.key.label, deadline).result
        return Draft(tuple(operators), folder, result.code) if result and result.code else None

    def measure(self, draft: Draft, deadline: float | None, trials: int | None) -> list[Record]:
        """Measure a part, and return a record for each size. Without `trials`, it is not timed."""
        session = replace(self.session, settings=replace(self.session.settings, trials=trials, no_timing=not trials))
        return measure_alone(session, self._jobs(draft), deadline=deadline)

    def race(self, draft: Draft, deadline: float, trials: int) -> Race:
        """Time a part quickly at its largest size, in turns with eager and any rival."""
        return run_quick_race(self.sessions, self._jobs(draft), trials, deadline)

    def shareable(self, draft: Draft) -> Draft:
        """Return what may be published of a part: the part itself, or a copy with stand-ins for the user's values."""
        if not self.hides_values:
            return draft
        folder = self.new_folder()
        outcome = self.session.run_task(DisguiseTask(str(draft.folder), str(folder)), self.job.key.label)
        if outcome.result is None:
            raise SampleError(f"{self.job.sample.name}: the worker that replaces its values {outcome.death}.")
        return replace(draft, folder=folder)

    def script(self, draft: Draft, record: Record, purpose: Purpose, session: BackendSession | None = None) -> str:
        """Return the script that checks all that a measurement checks, for the compiler or for a rival's `session`."""
        setup = (session or self.session).client.setup
        return repro_source(purpose, record, draft.code, self._compilers[setup.name].whole, setup.env)

    def publish(self, draft: Draft, scripts: Mapping[str, str], out: Path, overwrite: bool) -> None:
        """Write a draft from `shareable` to `out`, with the source of each script by its file's name."""
        if not self.has_own_values:
            write_info(draft.folder, {**read_info(draft.folder), SHAREABLE: True})
        for name, source in scripts.items():
            (draft.folder / name).write_text(source, encoding="utf-8")
        publish(draft.folder, out, overwrite)

    def add_code(self, draft: Draft, out: Path) -> None:
        """Compile the part once more, and add what the compiler produces to the published copy in `out`."""
        if not self.session.info.can_keep_code:
            return
        files = OwnedFolder(self.new_folder())
        session = replace(self.session, settings=replace(self.session.settings, no_timing=True, keep_code=True))
        code = measure_alone(session, self._jobs(draft), files, audited=False)[0].code
        if code:
            (files.path / code[0]).parent.rename(draft.folder / CODE)
            publish(draft.folder, out, overwrite=True)

    def as_published(self, draft: Draft, record: Record, out: Path) -> Record:
        code = [f"{CODE}/{file.name}" for file in sorted((draft.folder / CODE).glob("*"))]
        path = target_of(out.absolute())
        command = self.session.client.mask.code(self.session.command([path], self._variants) or "")
        return replace(record, path=path, log=None, command=command, code=code or None)

    def replay(self, draft: Draft, source: str, session: BackendSession | None = None) -> ReplayResult | None:
        """Run a script of the draft in a fresh process."""
        session, copy = session or self.session, self.new_folder()  # The script may write beside itself.
        (copy / REPRO).write_text(source, encoding="utf-8")
        shutil.copy(draft.folder / VALUES, copy)
        result = session.run_task(ReplayTask(str(copy / REPRO)), REPRO).result
        return result and replace(result, printed=session.client.mask.text(result.printed))

    def _jobs(self, draft: Draft) -> JobGroup:
        sample = SampleRef(self.job.sample.name, draft.folder)
        return [Job(sample, self.job.compiler, variant) for variant in self._variants]

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.session.client.scratch))


def _compiler_code(session: BackendSession) -> CompilerCode:
    setup, mask = session.client.setup, session.client.mask
    outcome = session.run_task(CompilerCodeTask(setup.backend, session.info), "graphnet_repro")
    if outcome.result is None:
        raise BackendUnavailable(f"graphnet_repro of backend '{setup.name}' failed: its worker {outcome.death}.")
    return replace(outcome.result, whole=mask.code(outcome.result.whole), brief=mask.code(outcome.result.brief))


def _for_parts(variant: Variant) -> Variant | None:
    """Return the variant at which to measure parts. They are written in the job's dtype and at its sizes.

    So the dtype needs no setting, and the sizes need one only if they are to change.
    """
    still_needed = ("sizes", "backward", "dynamic") if is_dynamic(variant) else ("backward",)
    return {name: variant[name] for name in still_needed if name in variant} or None
