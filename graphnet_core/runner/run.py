"""A whole run: plan, probe, measure, store."""

from __future__ import annotations

import os
import shlex
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Iterable, Mapping, Sequence

from graphnet_core.errors import MachineError, UsageError
from graphnet_core.results.answers import Answer, find_answers
from graphnet_core.results.outcome import exit_code_of, is_unjudged
from graphnet_core.results.reading import RESULTS
from graphnet_core.results.record import Record
from graphnet_core.results.store import MODELS, Store, log_name, new_folder, open_store
from graphnet_core.runner.environments.setups import resolve_setups, settings_notices
from graphnet_core.runner.execution.local import LocalMachine, local_machine
from graphnet_core.runner.ray.cluster import Cluster, ray_cluster
from graphnet_core.samples.find import PathLike, SampleRef
from graphnet_core.settings import Settings
from graphnet_core.system import require_unix
from graphnet_core.variants import Sizes, plan_variants

from .job import group_jobs
from .models.captured import capture_models
from .models.targets import Target, find_targets
from .options import RunOptions
from .plan import PlannedSample, list_jobs, make_plan, plan_changes, resumed_plan, run_facts

MAX_LABEL = 200
LONG_RUN = 10
"""From this many samples on, what the summary will say about devices is also said at the start."""


@dataclass(frozen=True)
class RunResult:
    folder: Path
    records: list[Record]
    """In the order of the plan: by sample, then by variant, then by compiler."""

    @property
    def failed(self) -> bool:
        return any(record.failed for record in self.records)

    @property
    def exit_code(self) -> int:
        """That of `graphnet run`: 0 only if every job was judged and none failed."""
        return exit_code_of(self.records)

    @property
    def answers(self) -> list[Answer]:
        """The fastest compiler that is right, for each size of each model that was captured whole."""
        return find_answers(self.records)


class Observer:
    """Subclass it to follow a run. `phase` is called from other threads."""

    def notice(self, text: str) -> None:
        """Something to know before the run goes on, such as why a backend is not on the GPU."""

    def started(self, folder: Path, total: int, done: int) -> None:
        """`done` of the `total` jobs have a record already."""

    def phase(self, sample: str, compiler: str, phase: str) -> None:
        """A worker begins a phase."""

    def finished(self, record: Record) -> None:
        """The record is on disk."""


def run(
    paths: Iterable[Target] | Target = (),
    compilers: Sequence[str] | str = "inductor",
    settings: Settings | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    python: PathLike | None = None,
    prefix: PathLike | None = None,
    out: PathLike | None = None,
    overwrite: bool = False,
    resume: bool = False,
    retry_failed: bool = False,
    jobs: int = 1,
    ray: str | None = None,
    observer: Observer | None = None,
    inputs: Any = None,
    sizes: Sizes | None = None,
    dtypes: Sequence[str] | str | None = None,
    backward: bool = False,
    dynamic: bool = False,
    label: str | None = None,
    suite: str | None = None,
    overlap: bool = True,
) -> RunResult:
    """Measures each sample or model in `paths` with each compiler. The arguments are those of `graphnet run`.

    A model may also be `(module, inputs)`, a `Model`, or a module whose inputs are in `inputs`.
    A failure on a sample is a record. A `GraphNetError` is raised for what stops the whole run.
    """
    require_unix()
    settings, observer = settings or Settings(), observer or Observer()
    out = None if out is None else os.path.expanduser(out)  # A command that GraphNet printed may have a quoted `~`.
    if resume and (overwrite or out is None):
        raise UsageError("--resume needs --out, the folder of the run to continue, and excludes --overwrite.")
    if retry_failed and not resume:
        raise UsageError("--retry-failed needs --resume.")
    if ray and jobs != 1:
        raise UsageError("--jobs is for one machine. With --ray, --threads decides how many jobs share a node.")
    names = [compilers] if isinstance(compilers, str) else list(dict.fromkeys(compilers))
    if not all(isinstance(name, str) for name in names):
        raise UsageError("The second argument names compilers. Give a module with its inputs as a pair: (module, x).")
    for text in settings_notices(names):
        observer.notice(text)
    setups = [] if ray else resolve_setups(names, python)
    if not names:
        raise UsageError("Name at least one compiler.")
    if backward and settings.build_only:
        raise UsageError("--build-only runs nothing, so it has no backward pass. Leave out --backward.")
    if label is not None and (not isinstance(label, str) or len(label) > MAX_LABEL):
        raise UsageError(f"--label takes a text of up to {MAX_LABEL} characters.")
    facts = run_facts((label or "").strip() or None, jobs)
    variants = plan_variants(sizes, dtypes, backward, dynamic)
    targets = find_targets(paths, prefix, inputs, options or {}, suite)
    run_options = RunOptions(targets.compiler_options, names)
    if overwrite and out is not None:
        _require_outside(targets.samples, Path(out) / MODELS)

    with ExitStack() as stack:
        # An existing folder is looked at before the slow probes. A new one is made only once they pass.
        store = None
        if out is not None and os.path.exists(out):
            store = _take_folder(Path(out), resume or overwrite, stack)
        machine: Cluster | LocalMachine
        if ray:
            machine = stack.enter_context(ray_cluster(ray, names, python, settings, run_options, observer.notice))
        else:
            overlap = overlap and (len(targets.samples) + len(targets.models)) * len(names) * len(variants) > 1
            machine = stack.enter_context(local_machine(setups, settings, run_options, jobs, overlap))
        for name, backend in machine.backends.items():
            if backend.info.device_reason and len(targets.samples) >= LONG_RUN:
                observer.notice(f"{name} is on the CPU: {backend.info.device_reason}")
            if backend.info.start_up_problem:
                observer.notice(
                    f"The start-up of {name} failed, so each job pays for it: {backend.info.start_up_problem}"
                )
            if settings.keep_code and not backend.info.can_keep_code:
                observer.notice(f"No code is kept for {name}: its backend has no graphnet_code hook.")
        captured = stack.enter_context(capture_models(targets.models, variants, settings, observer.notice))
        if captured.errors and len(targets.models) + len(targets.samples) == 1:
            raise UsageError(captured.errors[0])
        store = store or _take_folder(new_folder() if out is None else Path(out), resume or overwrite, stack)

        models, samples = captured.samples, [PlannedSample.of(ref, variants) for ref in targets.samples]
        plan = {**make_plan([*models, *samples], variants, settings, machine.backends), **facts}
        if settings.keep_model:
            store.files.require_free(captured.file_names())
        if resume and store.has_results:
            _require_same(store, plan)
            records = {record.key: record for record in store.resume(resumed_plan(store.stored_plan(), plan))}
        else:
            store.start(plan)
            records = {}
        if settings.keep_model:
            models = captured.copy_to(store.files)

        planned = list_jobs([*models, *samples], variants, names)
        done = {key for key, record in records.items() if not (retry_failed and (record.failed or is_unjudged(record)))}
        todo = {job.key for job in planned} - done
        if settings.keep_code and any(key not in todo and not record.code for key, record in records.items()):
            observer.notice("Jobs that are done already are not run again for their code. For that, use another --out.")
        groups = [group for group in group_jobs(planned) if any(job.key in todo for job in group)]
        store.files.require_free(log_name(group[0].key) for group in groups)
        observer.started(store.folder, len(planned), len(planned) - len(todo))
        finished = machine.execute(
            groups, store.files, lambda job, phase: observer.phase(job.key.label, job.compiler, phase)
        )
        try:
            for measured in stack.enter_context(closing(finished)):
                if measured.key not in todo:  # a size that was only measured again along with its group
                    continue
                record = records[measured.key] = replace(measured, planned=len(planned))
                store.save(record)
                observer.finished(record)
        except MachineError as error:
            raise MachineError(f"{error} Records written so far are kept. {how_to_resume(store.folder)}") from None
    return RunResult(store.folder, [records[job.key] for job in planned])


def how_to_resume(folder: Path) -> str:
    return f"To continue, repeat the command with --out {shlex.quote(str(folder))} --resume"


def _require_outside(samples: Sequence[SampleRef], models: Path) -> None:
    for sample in samples:
        if models.resolve() in sample.path.resolve().parents:
            raise UsageError(f"--overwrite would delete {sample.path}, which is to be measured. Choose another --out.")


def _take_folder(folder: Path, may_hold_results: bool, stack: ExitStack) -> Store:
    """Looked into only under its lock, since another run may have filled it a moment ago."""
    store = stack.enter_context(open_store(folder))
    if store.has_results and not may_hold_results:
        raise UsageError(
            f"{folder / RESULTS} already holds results. "
            "Choose another --out, continue with --resume, or replace them with --overwrite."
        )
    return store


def _require_same(store: Store, plan: Mapping[str, Any]) -> None:
    changes = plan_changes(store.stored_plan(), plan)
    if changes:
        more = f"; and {len(changes) - 5} more" if len(changes) > 5 else ""
        raise UsageError(
            f"Cannot resume {store.folder}: {'; '.join(changes[:5])}{more}. "
            "Repeat the first command, or start afresh in another --out."
        )
