"""Shrinking a sample that a compiler fails to a bug report."""

from __future__ import annotations

import math
import shutil
import time
import warnings
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

from graphnet_core.errors import SampleError, UsageError
from graphnet_core.protocol.tasks import CutTask, ModelCode, Outline, OutlineTask, ReplayTask
from graphnet_core.results.failure import headline, symptom
from graphnet_core.results.record import Record
from graphnet_core.results.store import writing
from graphnet_core.runner.environments.setups import resolve_setups
from graphnet_core.runner.execution.probing import start_session
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.execution.slots import reserve_slots
from graphnet_core.runner.execution.worker_client import WorkerClient
from graphnet_core.runner.job import Job, JobGroup, group_jobs
from graphnet_core.runner.models.captured import capture_models
from graphnet_core.runner.models.targets import Target, find_targets
from graphnet_core.runner.options import RunOptions
from graphnet_core.runner.plan import PlannedSample, list_jobs
from graphnet_core.samples.find import PathLike, SampleRef
from graphnet_core.samples.publish import publish, require_room
from graphnet_core.samples.sample import REPRO, VALUES
from graphnet_core.settings import MINIMIZE_BUDGET_S, Settings
from graphnet_core.variants import Sizes, is_dynamic, plan_variants
from graphnet_core.vocabulary import Variant

from .repro import repro_source, shows
from .shrink import Part, shrink

SHRINKABLE = ("wrong", "compile_error", "runtime_error", "crashed")
_WHOLE = "whole"
"""The scratch folder that holds the whole graph, with its real values."""
PAIRS = 2
"""Timed in each trial, unless the settings ask for more. Only the verdict counts."""
_REAL_VALUES = {
    "all": f"holds real weights in {VALUES}, and values from real inputs. If they are private, do not publish it.",
    "inputs": f"holds values from the sample's real inputs in {VALUES}. If they are private, do not publish it.",
}


class PrivateValues(UserWarning):
    """A bug report is made to be shared, and this one holds values that came from the user."""


@dataclass(frozen=True)
class Trial:
    number: int
    operators: int | None
    """None for the first, which is the sample as it came."""
    status: str
    same: bool
    """It failed as the sample does."""


@dataclass(frozen=True)
class Minimized:
    folder: Path
    record: Record
    """The failure of the sample in `folder`."""
    operators: list[str]
    original_operators: int
    trials: int
    finished: bool
    """False if the budget ended the search."""
    reproduces: bool
    """Whether `repro.py` showed the failure when it was run."""


def minimize(
    sample: Target,
    compiler: str,
    out: PathLike,
    settings: Settings | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    python: PathLike | None = None,
    prefix: PathLike | None = None,
    budget: float = MINIMIZE_BUDGET_S,
    overwrite: bool = False,
    on_trial: Callable[[Trial], None] = lambda trial: None,
    inputs: Any = None,
    sizes: Sizes | None = None,
    dtypes: Sequence[str] | str | None = None,
    backward: bool = False,
    dynamic: bool = False,
) -> Minimized:
    """The arguments are those of `graphnet minimize`. `out` always holds the smallest failing graph so far."""
    settings, folder = settings or Settings(), Path(out)
    if not 0 < budget < math.inf:
        raise UsageError(f"--budget must be a number of seconds above 0, not {budget}.")
    if settings.build_only:
        raise UsageError("Failures of --build-only cannot be minimized.")
    variants = plan_variants(sizes, dtypes, backward, dynamic)
    if len({(variant or {}).get("dtype") for variant in variants}) > 1:
        raise UsageError("Give one --dtype: that in which the compiler fails.")
    if len(variants) > 1 and not dynamic:
        raise UsageError("Give one number for each --size: that at which the compiler fails.")
    targets = find_targets([sample], prefix, inputs, options or {})
    if len(targets.samples) > 1:
        raise UsageError(f"{sample} holds {len(targets.samples)} samples. Name one, such as {targets.samples[0].path}.")
    if any(folder.resolve() == found.path.resolve() for found in targets.samples):
        raise UsageError(f"{folder}: is the sample itself, and so not free for a result. Choose a new or empty folder.")
    require_room(folder, overwrite, minimized=True)
    (setup,) = resolve_setups([compiler], python)
    run_options = RunOptions(targets.compiler_options, [compiler])
    settings = replace(settings, trials=settings.trials or PAIRS)
    with ExitStack() as stack:
        captured = stack.enter_context(capture_models(targets.models, variants, settings, lambda text: None))
        samples = [*captured.samples(captured.draft), *(PlannedSample.of(ref, variants) for ref in targets.samples)]
        (slot,) = stack.enter_context(reserve_slots(settings, 1))
        client = stack.enter_context(WorkerClient(setup, slot.cores, slot.threads))
        session = start_session(client, slot, settings, run_options)
        deadline = time.monotonic() + budget
        with writing(client.scratch):
            job, failure, tried = _first_failure(session, group_jobs(list_jobs(samples, variants, [compiler])))
            if failure.values in _REAL_VALUES:
                warnings.warn(f"{folder} {_REAL_VALUES[failure.values]}", PrivateValues, stacklevel=2)
            on_trial(Trial(1, None, failure.status, True))
            outline = _outline(session, job, tried)
            return _Search(session, job, tried, failure, outline, folder, overwrite, deadline, on_trial).run()


def _first_failure(session: BackendSession, groups: Sequence[JobGroup]) -> tuple[Job, Record, list[Variant | None]]:
    """The job to take apart, its failure, and the variants to try the parts at.

    There are several groups for a model that splits into fragments.
    """
    for group in groups:
        records = session.measure(group)
        record = min(records, key=lambda record: (record.status not in SHRINKABLE, record.status != "ok"))
        if record.status in SHRINKABLE:
            break
    if record.status == "ok" and record.model:  # and not its last fragment
        record = replace(record, sample=record.model)
    _require_shrinkable(record)
    served = [job for job, own in zip(group, records) if own.status == "ok" or own.against_compiler]
    return served[-1], record, [_for_parts(job.variant or {}) for job in served]  # the last is the largest


def _for_parts(variant: Variant) -> Variant | None:
    """A part is written in the job's dtype and at its sizes, so those need no setting, unless they are to change."""
    still_needed = ("sizes", "backward", "dynamic") if is_dynamic(variant) else ("backward",)
    return {name: variant[name] for name in still_needed if name in variant} or None


def _outline(session: BackendSession, job: Job, variants: Sequence[Variant | None]) -> Outline:
    subject = session.subject(job.sample.path, job.variant)
    task = OutlineTask(subject, str(session.client.scratch / _WHOLE), _name(job), variants)
    outcome = session.run_task(task, job.key.label)
    if outcome.result is None:
        raise SampleError(f"{job.sample.path}: the worker that took its graph apart {outcome.death}.")
    return outcome.result


def _name(job: Job) -> str:
    return f"{job.sample.name}, minimized"


class _OutOfTime(Exception):
    pass


@dataclass
class _Search:
    session: BackendSession
    job: Job
    variants: Sequence[Variant | None]
    failure: Record
    """Of the sample as it came, which was the first trial."""
    outline: Outline
    out: Path
    overwrite: bool
    deadline: float
    on_trial: Callable[[Trial], None]
    trials: int = 1
    best: tuple[Part, Record] | None = None

    def run(self) -> Minimized:
        names, finished = self.outline.operators, True
        try:
            shrink(self.outline.sources, self._fails)
        except _OutOfTime:
            finished = False
        if not self.best:
            self._judge(tuple(range(len(names))), self._scratch / _WHOLE, self.outline.code, None)
        if not self.best:
            raise SampleError(
                f"{self.job.sample.name} was {self.failure.status}, but no copy of its graph fails in that way. "
                "The failure may come and go, or need more calls: try a larger --trials."
            )
        part, record = self.best
        record = replace(record, path=str(self.out), log=None, command=self.session.command(self.out, self.variants))
        kept = [names[number] for number in part]
        return Minimized(self.out, record, kept, len(names), self.trials, finished, self._replay(record))

    @property
    def _scratch(self) -> Path:
        return self.session.client.scratch

    def _time_left(self) -> float:
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise _OutOfTime
        return left

    def _fails(self, part: Part) -> bool:
        draft = self._scratch / "part"
        task = CutTask(self.session.subject(self._scratch / _WHOLE), part, str(draft), _name(self.job), self.variants)
        cut = self.session.run_task(task, self.job.key.label, within=self._time_left()).result
        if cut and cut.code and self._judge(part, draft, cut.code, self._time_left()):
            return True
        self._time_left()  # a trial that the budget cut short proves nothing
        return False

    def _judge(self, part: Part, draft: Path, code: ModelCode, within: float | None) -> bool:
        jobs = [Job(SampleRef(self.job.sample.name, draft), self.job.compiler, variant) for variant in self.variants]
        record = max(self.session.measure(jobs, within=within), key=lambda one: symptom(one) == symptom(self.failure))
        same = symptom(record) == symptom(self.failure)
        if same:
            source = repro_source(record, code, self.outline.compiler_code, self.session.client.setup.env)
            (draft / REPRO).write_text(source, encoding="utf-8")
            publish(draft, self.out, overwrite=self.overwrite or self.best is not None)
            self.best = part, record
        self.trials += 1
        self.on_trial(Trial(self.trials, len(part), record.status, same))
        return same

    def _replay(self, record: Record) -> bool:
        copy = self._scratch / "replay"  # the script may write beside itself
        copy.mkdir()
        for name in (REPRO, VALUES):
            shutil.copy(self.out / name, copy)
        result = self.session.run_task(ReplayTask(str(copy / REPRO)), REPRO).result
        return result is not None and shows(record, result.code, result.printed)


def _require_shrinkable(record: Record) -> None:
    if record.status == "ok":
        raise UsageError(
            f"{record.sample} does not fail with {record.compiler}, so there is nothing to minimize. "
            "Use the options, sizes, dtype, --seed and --weights of the run in which it failed."
        )
    if record.status not in SHRINKABLE or not record.against_compiler:
        kind = SampleError if record.status == "bad_sample" else UsageError
        raise kind(
            f"{record.sample} is {record.status} with {record.compiler}: {headline(record)}. "
            "Only a compiler's wrong answers, errors and crashes can be minimized."
        )
