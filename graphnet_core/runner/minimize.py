"""Shrinking a sample that a compiler fails to a bug report."""

from __future__ import annotations

import math
import shutil
import time
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Callable, Mapping

from ..errors import SampleError, UsageError
from ..protocol import MINIMIZE_BUDGET_S, Settings
from ..results.failure import headline, symptom
from ..results.record import Record
from ..results.store import writing
from ..samples.find import PathLike, SampleRef, find_samples
from ..samples.publish import publish, require_room
from ..samples.sample import REPRO
from .bench import Bench
from .lanes import reserve_lanes
from .options import RunOptions
from .repro import repro_source, shows
from .setups import resolve_setups
from .shrink import Part, shrink

SHRINKABLE = ("wrong", "compile_error", "runtime_error", "crashed")
PAIRS = 2
"""Timed in each trial, unless the settings ask for more. Only the verdict counts."""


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
    sample: PathLike,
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
) -> Minimized:
    """The arguments are those of `graphnet minimize`. `out` always holds the smallest failing graph so far."""
    settings, folder = settings or Settings(), Path(out)
    if not 0 < budget < math.inf:
        raise UsageError(f"--budget must be a number of seconds above 0, not {budget}.")
    if settings.build_only:
        raise UsageError("Failures of --build-only cannot be minimized.")
    found = find_samples([sample], prefix)
    if len(found) != 1:
        raise UsageError(f"{sample} holds {len(found)} samples. Name one, such as {found[0].path}.")
    if folder.resolve() == found[0].path.resolve():
        raise UsageError(f"{folder}: is the sample itself, and so not free for a result. Choose a new or empty folder.")
    require_room(folder, overwrite, minimized=True)
    (setup,) = resolve_setups([compiler], python)
    settings = replace(settings, trials=settings.trials or PAIRS)
    with ExitStack() as stack:
        (lane,) = stack.enter_context(reserve_lanes(settings, 1))
        bench = Bench(setup, lane, settings)
        stack.enter_context(bench.station)
        bench.probe(*RunOptions(options or {}, [compiler]).for_setup(compiler))
        with writing(bench.station.scratch):
            return _Search(bench, found[0], folder, overwrite, budget, on_trial).run()


class _OutOfTime(Exception):
    pass


class _Search:
    def __init__(
        self, bench: Bench, sample: SampleRef, out: Path, overwrite: bool, budget: float, tell: Callable[[Trial], None]
    ) -> None:
        self._bench, self._sample, self._out, self._overwrite, self._tell = bench, sample, out, overwrite, tell
        self._scratch = bench.station.scratch
        self._deadline = time.monotonic() + budget
        self._trials = 0
        self._best: tuple[Part, Record] | None = None

    def run(self) -> Minimized:
        first = self._bench.measure(self._sample)
        _require_shrinkable(first)
        self._symptom = symptom(first)
        self._count(None, first.status, True)
        whole = self._scratch / "whole"
        outcome = self._bench.ask("cut", self._sample.path, **self._cut_job(whole, None))
        if outcome.result is None:
            raise SampleError(f"{self._sample.path}: the worker that took its graph apart {outcome.death}.")
        self._outline = outcome.result
        names, finished = self._outline["names"], True
        try:
            shrink(self._outline["sources"], self._fails)
        except _OutOfTime:
            finished = False
        if not self._best and not self._judge(tuple(range(len(names))), whole, self._outline, None):
            raise SampleError(
                f"{self._sample.name} was {first.status}, but no copy of its graph fails in that way. "
                "The failure may come and go, or need more calls: try a larger --trials."
            )
        assert self._best
        part, record = self._best
        record = replace(record, path=str(self._out), log=None, command=self._bench.command(SampleRef("", self._out)))
        return Minimized(
            self._out, record, [names[n] for n in part], len(names), self._trials, finished, self._replay(record)
        )

    def _cut_job(self, to: Path, keep: Part | None) -> dict[str, Any]:
        return {"to": str(to), "keep": keep, "name": f"{self._sample.name}, minimized"}

    def _time_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise _OutOfTime
        return left

    def _fails(self, part: Part) -> bool:
        draft = self._scratch / "part"
        job = self._cut_job(draft, part)
        model = self._bench.ask("cut", self._scratch / "whole", within=self._time_left(), **job).result
        if model is not None and "uncuttable" not in model and self._judge(part, draft, model, self._time_left()):
            return True
        self._time_left()  # a trial that the budget cut short proves nothing
        return False

    def _judge(self, part: Part, draft: Path, model: Mapping[str, Any], within: float | None) -> bool:
        record = self._bench.measure(SampleRef(self._sample.name, draft), within=within)
        same = symptom(record) == self._symptom
        if same:
            source = repro_source(record, model, self._outline["compiler"], self._bench.setup.env)
            (draft / REPRO).write_text(source, encoding="utf-8")
            publish(draft, self._out, overwrite=self._overwrite or self._best is not None)
            self._best = part, record
        self._count(len(part), record.status, same)
        return same

    def _count(self, operators: int | None, status: str, same: bool) -> None:
        self._trials += 1
        self._tell(Trial(self._trials, operators, status, same))

    def _replay(self, record: Record) -> bool:
        copy = shutil.copytree(self._out, self._scratch / "replay")  # the script may write beside itself
        result = self._bench.ask("replay", copy / REPRO).result
        return result is not None and shows(record, result["code"], result["printed"])


def _require_shrinkable(record: Record) -> None:
    if record.status == "ok":
        raise UsageError(
            f"{record.sample} does not fail with {record.compiler}, so there is nothing to minimize. "
            "Use the options, --seed and --weights of the run in which it failed."
        )
    if record.status not in SHRINKABLE or not record.against_compiler:
        kind = SampleError if record.status == "bad_sample" else UsageError
        raise kind(
            f"{record.sample} is {record.status} with {record.compiler}: {headline(record)}. "
            "Only a compiler's wrong answers, errors and crashes can be minimized."
        )
