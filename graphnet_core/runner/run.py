"""A whole run: plan, probe, measure, store."""

from __future__ import annotations

from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Collection, Iterable, Mapping, Sequence

from graphnet_core.common.errors import MachineError, UsageError
from graphnet_core.common.files import require_unix
from graphnet_core.common.settings import Settings
from graphnet_core.common.variants import Sizes, plan_variants
from graphnet_core.common.vocabulary import Variant
from graphnet_core.results.answers import Answer, find_answers
from graphnet_core.results.jobs import JobKey
from graphnet_core.results.outcome import exit_code_of, is_unjudged
from graphnet_core.results.reading import RESULTS
from graphnet_core.results.record import Record
from graphnet_core.results.store import MODELS, Store, log_name, new_folder, open_store
from graphnet_core.runner.environments.setups import settings_notices
from graphnet_core.samples.find import PathLike, SampleRef
from graphnet_core.terminal.run_summary import run_as_text

from .execution.executors import Executor, Where, open_executor
from .job import Job, by_sample, group_jobs
from .models.captured import capture_models
from .models.targets import Target, Targets, find_targets
from .options import RunOptions
from .plan import PlannedSample, list_jobs, make_plan, plan_changes, resumed_plan, run_facts
from .progress import Observer, how_to_resume, show_progress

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
        """The fastest compiler that is right, for each size of each model."""
        return find_answers(self.records)

    def __repr__(self) -> str:
        """Return the table that `graphnet run` prints, so that `print` and a notebook show it."""
        return run_as_text(self.records, self.folder)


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
    train: bool = False,
    precisions: Sequence[str] | str | None = None,
) -> RunResult:
    """Measures each sample or model in `paths` with each compiler. The arguments are those of `graphnet run`.

    A model may also be `(module, inputs)`, a `Model`, or a module whose inputs are in `inputs`. A function or a
    bound method can stand for the module. Progress goes to stderr, unless you give an `observer`.
    A failure on a sample is a record. A `GraphNetError` is raised for what stops the whole run.
    """
    require_unix()
    settings = settings or Settings()
    # A command that GraphNet printed may have a quoted `~`.
    output = _Output(None if out is None else Path(out).expanduser(), overwrite, resume, retry_failed, label)
    where = Where(python, jobs, ray)
    names = _compiler_names(compilers)
    if (backward or train) and settings.build_only:
        flag = "--train" if train else "--backward"
        raise UsageError(f"--build-only runs nothing, so it has no backward pass. Leave out {flag}.")
    if train and settings.weights == "inputs":
        raise UsageError("--train measures a module, which holds its weights. Leave out --weights inputs.")
    variants = plan_variants(sizes, dtypes, backward, dynamic, train, precisions)
    what = _What(find_targets(paths, prefix, inputs, options or {}, suite), variants, names)
    with (
        nullcontext(observer) if observer else show_progress(each_phase=True, can_resume=not settings.epilogue)
    ) as following:
        return _run(what, where, output, settings, following)


@dataclass(frozen=True)
class _What:
    """A run measures each target in each variant with each compiler."""

    targets: Targets
    variants: Sequence[Variant | None]
    compilers: Sequence[str]

    @property
    def target_count(self) -> int:
        return len(self.targets.samples) + len(self.targets.models)


@dataclass(frozen=True)
class _Output:
    """The arguments of `run` that say where its results go."""

    folder: Path | None
    overwrite: bool
    resume: bool
    retry_failed: bool
    label: str | None

    def __post_init__(self) -> None:
        if self.resume and (self.overwrite or self.folder is None):
            raise UsageError("--resume needs --out, the folder of the run to continue, and excludes --overwrite.")
        if self.retry_failed and not self.resume:
            raise UsageError("--retry-failed needs --resume.")
        if self.label is not None and (not isinstance(self.label, str) or len(self.label) > MAX_LABEL):
            raise UsageError(f"--label takes a text of up to {MAX_LABEL} characters.")

    def is_done(self, record: Record, settings: Settings) -> bool:
        if record.status == "untimed":
            return settings.no_timing
        return not (self.retry_failed and (record.failed or is_unjudged(record)))


def _compiler_names(compilers: Sequence[str] | str) -> list[str]:
    names = [compilers] if isinstance(compilers, str) else list(dict.fromkeys(compilers))
    if not all(isinstance(name, str) for name in names):
        raise UsageError("The second argument names compilers. Give a module with its inputs as a pair: (module, x).")
    if not names:
        raise UsageError("Name at least one compiler.")
    return names


def _run(what: _What, where: Where, output: _Output, settings: Settings, observer: Observer) -> RunResult:
    targets, variants = what.targets, what.variants
    facts = run_facts((output.label or "").strip() or None, where.jobs)
    options = RunOptions(targets.compiler_options, what.compilers)
    if output.overwrite and output.folder is not None:
        _require_outside(targets.samples, output.folder / MODELS)
    for text in settings_notices(what.compilers):
        observer.notice(text)

    with ExitStack() as stack:
        # An existing folder is looked at before the slow probes. A new one is made only once they pass.
        store = _take_folder(output, stack) if output.folder is not None and output.folder.exists() else None
        executor = stack.enter_context(open_executor(what.compilers, where, settings, options, observer.notice))
        _describe_backends(executor, settings, len(targets.samples), observer)
        with executor.turn() if targets.models else nullcontext():
            captured = stack.enter_context(capture_models(targets.models, variants, settings, observer.notice))
        if captured.errors and what.target_count == 1:
            raise UsageError(captured.errors[0])
        store = store or _take_folder(output, stack)

        models, samples = captured.samples, [PlannedSample.of(ref, variants) for ref in targets.samples]
        plan = {**make_plan([*models, *samples], variants, settings, executor.backends), **facts}
        if settings.keep_model:
            store.files.require_free(captured.file_names())
        records = _start_or_resume(store, plan, output.resume)
        if settings.keep_model:
            models = captured.copy_to(store.files)

        planned = list_jobs([*models, *samples], variants, what.compilers)
        done = {key: record for key, record in records.items() if output.is_done(record, settings)}
        if settings.keep_code and not all(record.code for record in done.values()):
            observer.notice("Jobs that are done already are not run again for their code. For that, use another --out.")
        records.update(_measure(planned, done, executor, store, observer))
    return RunResult(store.folder, [records[job.key] for job in planned])


def _describe_backends(executor: Executor, settings: Settings, samples: int, observer: Observer) -> None:
    for name, backend in executor.backends.items():
        if backend.info.device_reason and samples >= LONG_RUN:
            observer.notice(f"{name} is on the CPU: {backend.info.device_reason}")
        if backend.info.start_up_problem:
            observer.notice(f"The start-up of {name} failed, so each job pays for it: {backend.info.start_up_problem}")
        if settings.keep_code and not backend.info.can_keep_code:
            observer.notice(f"No code is kept for {name}: its backend has no graphnet_code hook.")


def _start_or_resume(store: Store, plan: Mapping[str, Any], resume: bool) -> dict[JobKey, Record]:
    """Return the records that the folder has already."""
    if not (resume and store.has_results):
        store.start(plan)
        return {}
    _require_same(store, plan)
    return {record.key: record for record in store.resume(resumed_plan(store.stored_plan(), plan))}


def _measure(
    planned: Sequence[Job], done: Collection[JobKey], executor: Executor, store: Store, observer: Observer
) -> dict[JobKey, Record]:
    """Run the jobs that are not `done`, and save each record as it comes."""
    todo = {job.key for job in planned if job.key not in done}
    groups = [group for group in group_jobs(planned) if any(job.key in todo for job in group)]
    store.files.require_free(log_name(group[0].key) for group in groups)
    observer.started(store.folder, len(planned), len(planned) - len(todo))
    records = {}
    finished = executor.execute(
        by_sample(groups), store.files, lambda job, phase: observer.phase(job.key.label, job.compiler, phase)
    )
    try:
        with closing(finished):
            for measured in finished:
                if measured.key in todo:  # Any other is a size that was only measured again along with its group.
                    record = records[measured.key] = replace(measured, planned=len(planned))
                    store.save(record)
                    observer.finished(record)
    except MachineError as error:
        raise MachineError(f"{error} Records written so far are kept. {how_to_resume(store.folder)}") from None
    return records


def _require_outside(samples: Sequence[SampleRef], models: Path) -> None:
    for sample in samples:
        if models.resolve() in sample.path.resolve().parents:
            raise UsageError(f"--overwrite would delete {sample.path}, which is to be measured. Choose another --out.")


def _take_folder(output: _Output, stack: ExitStack) -> Store:
    """Looked into only under its lock, since another run may have filled it a moment ago."""
    folder = output.folder or new_folder()
    store = stack.enter_context(open_store(folder))
    if store.has_results and not (output.resume or output.overwrite):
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
