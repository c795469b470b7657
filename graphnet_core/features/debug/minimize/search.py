"""Shrinking a sample that a compiler fails to a bug report."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

from graphnet_core.common.errors import SampleError, UsageError
from graphnet_core.common.settings import MINIMIZE_BUDGET_S, Settings
from graphnet_core.common.variants import Sizes, plan_variants
from graphnet_core.common.vocabulary import PublishedValues
from graphnet_core.features.debug.parts.cutter import Cutter, Draft, OutOfTime, require_time
from graphnet_core.features.debug.parts.opening import open_sample, require_budget
from graphnet_core.features.debug.parts.repro_purposes import showing_failure, shows
from graphnet_core.results.outcome import headline, symptom
from graphnet_core.results.record import Record
from graphnet_core.runner.environments.setups import resolve_setups
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import JobGroup
from graphnet_core.runner.measuring.sample import measure_alone
from graphnet_core.runner.models.targets import Target
from graphnet_core.samples.find import PathLike
from graphnet_core.samples.sample import NATIVE, REPRO

from .bug_report import Reporter
from .shrink import Part, shrink

SHRINKABLE = ("wrong", "compile_error", "runtime_error", "crashed")
ROUNDS = 2
"""A trial that must be timed gets this many rounds, unless the settings give a number. Only the verdict counts."""
STAND_IN_TRIES = 3
"""Up to this many sets of stand-ins are tried. They are random, so a fault that depends on values may miss one."""


@dataclass(frozen=True)
class Trial:
    number: int
    operators: int | None
    """The number of operators tried. None for the first trial, which is the whole sample."""
    status: str
    same: bool
    """Whether the trial failed as the sample does."""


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
    values: PublishedValues = "drawn"
    needs_own_values: bool = False
    """Whether the graph fails on the user's values, but not on the stand-ins that were written in their place."""
    causes: Sequence[str] = ()
    """A sentence for each of the strides, values and sizes without which the script does not fail."""
    native: Path | None = None
    """The folder with the compiler's own input and the commands that fail on it, if there is one."""
    stands_alone: bool = True
    """Whether the script runs without the plugin and GraphNet."""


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
    keep_values: bool = False,
) -> Minimized:
    """Shrink a failing sample, as `graphnet minimize` does. `out` always holds the smallest failing graph so far."""
    settings, folder = settings or Settings(), Path(out).expanduser()
    require_budget(budget)
    if settings.build_only:
        raise UsageError("Failures of --build-only cannot be minimized.")
    setups = resolve_setups([compiler], python)
    opening = open_sample(
        sample,
        replace(settings, trials=settings.trials or ROUNDS, keep_code=False, no_timing=False),
        plan_variants(sizes, dtypes, backward, dynamic),
        options=options,
        prefix=prefix,
        inputs=inputs,
        out=folder,
        overwrite=overwrite,
    )
    with opening as opened, opened.backends(setups) as (session,):
        deadline = time.monotonic() + budget
        jobs, failure = _first_failure(session, opened.groups(compiler))
        on_trial(Trial(1, None, failure.status, True))
        cutter = Cutter(session, jobs, "minimized", keep_values)
        return _Search(cutter, failure, folder, overwrite, deadline, on_trial).run()


def _first_failure(session: BackendSession, groups: Sequence[JobGroup]) -> tuple[JobGroup, Record]:
    """Measure the groups until one fails in a way that can be shrunk. Return its jobs and that failure.

    A group is timed only if it does not fail without, since a false time shows in no other way.
    """
    for group, no_timing in product(groups, (True, False)):
        records = measure_alone(replace(session, settings=replace(session.settings, no_timing=no_timing)), group)
        record = min(records, key=lambda record: (record.status not in SHRINKABLE, not record.right))
        if record.status in SHRINKABLE or (len(groups) == 1 and not record.right):
            break
    if record.right and len(groups) > 1:  # The message names the model, and not its last piece.
        record = replace(record, sample=record.sample.rpartition("/")[0])
    _require_shrinkable(record)
    return [job for job, own in zip(group, records) if own.right or own.against_compiler], record


@dataclass
class _Search:
    cutter: Cutter
    failure: Record
    """The record of the whole sample, which was the first trial."""
    out: Path
    overwrite: bool
    deadline: float
    on_trial: Callable[[Trial], None]
    trials: int = 1
    best: tuple[Draft, Record] | None = None

    def run(self) -> Minimized:
        operators, finished = self.cutter.operators, True
        try:
            shrink([operator.sources for operator in operators], self._fails)
        except OutOfTime:
            finished = False
        if not self.best:
            self._judge(self.cutter.whole, None)
        if not self.best:
            raise _does_not_repeat(self.failure)
        draft, record, still_fails = self._publish_best(*self.best)
        reporter = Reporter(self.cutter, draft, record, self.deadline)
        short = reporter.short_script() if still_fails else None
        has_native_input = short is not None and reporter.add_native_input(short)
        if short:
            self.cutter.publish(draft, {REPRO: short.source}, self.out, overwrite=True)
        replayed = None if short else self.cutter.replay(draft, (draft.folder / REPRO).read_text(encoding="utf-8"))
        if record.status in ("wrong", "runtime_error"):  # Other failures leave no compiled model to ask.
            self.cutter.add_code(draft, self.out)
        return Minimized(
            folder=self.out,
            record=self.cutter.as_published(draft, record, self.out),
            operators=[operators[number].name for number in draft.operators],
            original_operators=len(operators),
            trials=self.trials,
            finished=finished,
            reproduces=bool(short or (replayed and shows(record, replayed.code, replayed.printed))),
            values=self.cutter.published_values,
            needs_own_values=not still_fails,
            causes=short.causes if short else [],
            native=self.out / NATIVE if has_native_input else None,
            stands_alone=self.cutter.compiler.stands_alone,
        )

    def _publish_best(self, draft: Draft, record: Record) -> tuple[Draft, Record, bool]:
        """Look for stand-ins on which the part fails too. Return what is in `out`, and whether that fails."""
        if not self.cutter.hides_values:
            return draft, record, True
        for _ in range(STAND_IN_TRIES):
            shared = self.cutter.shareable(draft)
            found = self._failure_of(shared, None)
            still_fails = symptom(found) == symptom(self.failure)
            if still_fails:
                record = found
                break
        script = self.cutter.script(shared, record, showing_failure(record, quote=still_fails))
        self.cutter.publish(shared, {REPRO: script}, self.out, overwrite=True)
        return shared, record, still_fails

    def _failure_of(self, draft: Draft, deadline: float | None) -> Record:
        """Measure a part. Of the records of its sizes, return one that fails as the sample does, if there is one."""
        trials = self.cutter.session.settings.trials if self.failure.fails_only_when_timed else None
        records = self.cutter.measure(draft, deadline, trials)
        return max(records, key=lambda one: symptom(one) == symptom(self.failure))

    def _fails(self, part: Part) -> bool:
        draft = self.cutter.cut(part, self.deadline)
        if draft and self._judge(draft, self.deadline):
            return True
        if draft:
            draft.delete()
        require_time(self.deadline)  # A trial that the budget cut short proves nothing.
        return False

    def _judge(self, draft: Draft, deadline: float | None) -> bool:
        record = self._failure_of(draft, deadline)
        same = symptom(record) == symptom(self.failure)
        if same:
            overwrite = self.overwrite or self.best is not None
            shared = self.cutter.shareable(draft)
            purpose = showing_failure(record, quote=not self.cutter.hides_values)
            self.cutter.publish(shared, {REPRO: self.cutter.script(shared, record, purpose)}, self.out, overwrite)
            if shared is not draft:
                shared.delete()
            if self.best:
                self.best[0].delete()
            self.best = draft, record
        self.trials += 1
        self.on_trial(Trial(self.trials, len(draft.operators), "ok" if record.right else record.status, same))
        return same


def _does_not_repeat(failure: Record) -> SampleError:
    advice = "The failure may come and go, or need more calls: try a larger --trials."
    if failure.framework:
        advice = (
            "Only its translation to PyTorch can be cut, so the failure may need the graph as "
            f"{failure.framework} stores it. Report the whole sample, with this command: {failure.command}"
        )
    return SampleError(f"{failure.sample} was {failure.status}, but no copy of its graph fails in that way. {advice}")


def _require_shrinkable(record: Record) -> None:
    if record.right:
        if record.speedup and record.speedup < 1:
            advice = f"It takes {1 / record.speedup:.2f} times as long as eager: `graphnet explain` says why."
        else:
            advice = "For where its time goes, use `graphnet explain`."
        raise UsageError(
            f"{record.sample} does not fail with {record.compiler}, so there is nothing to minimize. {advice} "
            "For a failure, use the options, sizes, dtype, --seed and --weights of the run in which it failed."
        )
    if record.status not in SHRINKABLE or not record.against_compiler:
        kind = SampleError if record.status == "bad_sample" else UsageError
        raise kind(
            f"{record.sample} is {record.status} with {record.compiler}: {headline(record)}. "
            "Only a compiler's wrong answers, errors and crashes can be minimized."
        )
