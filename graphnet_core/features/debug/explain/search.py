"""`explain` from start to end: the whole graph, the cost of a call, the search, and the result in `--out`."""

from __future__ import annotations

import time
from dataclasses import replace
from pathlib import Path
from typing import Any, Mapping, Sequence

from graphnet_core.common.errors import GraphNetError, SampleError, UsageError
from graphnet_core.common.settings import EXPLAIN_BUDGET_S, Settings
from graphnet_core.common.variants import Sizes, plan_variants
from graphnet_core.features.debug.minimize.search import SHRINKABLE
from graphnet_core.features.debug.parts.cutter import Cutter, Draft, OutOfTime
from graphnet_core.features.debug.parts.opening import open_sample, require_budget
from graphnet_core.features.debug.parts.race import Race, run_quick_race, run_race
from graphnet_core.features.debug.parts.repro_purposes import FASTER, SLOWER, printed_time, showing_speed
from graphnet_core.results.outcome import headline
from graphnet_core.results.record import Record
from graphnet_core.runner.environments.setups import resolve_setups
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import Job, JobGroup
from graphnet_core.runner.models.targets import Target
from graphnet_core.samples.find import PathLike, SampleRef
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.sample import REPRO, RIVALS_REPRO
from graphnet_core.samples.write import write_sample

from .explanation import Explanation, Written
from .investigation import FEWEST_ROUNDS, Investigation, OnPart, rounds_for
from .losses import Loss

_NEXT_TO_NOTHING = """import torch


class GraphModule(torch.nn.Module):
    def forward(self, x):
        return ({expression},)
"""
_TRIVIAL_EXPRESSIONS = ("x + 1", "x.abs()")
"""These measure the cost of a call. There are two, since the compiler may be slow on the operator of either."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C was pressed after the search began."""

    def __init__(self, so_far: Explanation) -> None:
        self.so_far = so_far


def explain(
    sample: Target,
    compiler: str,
    settings: Settings | None = None,
    *,
    out: PathLike | None = None,
    options: Mapping[str, Any] | None = None,
    python: PathLike | None = None,
    prefix: PathLike | None = None,
    budget: float = EXPLAIN_BUDGET_S,
    overwrite: bool = False,
    on_part: OnPart = lambda part: None,
    inputs: Any = None,
    sizes: Sizes | None = None,
    dtypes: Sequence[str] | str | None = None,
    backward: bool = False,
    dynamic: bool = False,
    keep_values: bool = False,
    against: str | None = None,
) -> Explanation:
    """Find where a compiler loses or gains time, as `graphnet explain` does with the same arguments.

    A `KeyboardInterrupt` may have the best result so far in `so_far`.
    """
    settings, folder = settings or Settings(), None if out is None else Path(out).expanduser()
    require_budget(budget)
    if settings.build_only or settings.no_timing:
        raise UsageError("--build-only and --no-timing time nothing, so they leave no time to explain.")
    if settings.trials is not None and settings.trials < FEWEST_ROUNDS:
        settings = replace(settings, trials=FEWEST_ROUNDS)
    if against == compiler:
        raise UsageError(f"--against {against} is the compiler itself. For another build or options, name a set-up.")
    setups = resolve_setups([compiler] if against in (None, "eager") else [compiler, str(against)], python)
    opening = open_sample(
        sample,
        replace(settings, keep_code=False),
        plan_variants(sizes, dtypes, backward, dynamic),
        options=options,
        prefix=prefix,
        inputs=inputs,
        out=folder,
        overwrite=overwrite,
    )
    with opening as opened, opened.backends(setups) as sessions:
        deadline, groups = time.monotonic() + budget, opened.groups(compiler)
        jobs, whole = _measure_whole(sessions, groups)
        cutter = Cutter(sessions[0], jobs, "explained", keep_values, sessions[1:])
        call_ms = min((_loss_on(expression, sessions, jobs[-1]) for expression in _TRIVIAL_EXPRESSIONS), key=abs)
        compilations = len(sessions) * (len(groups) + len(_TRIVIAL_EXPRESSIONS))
        investigation = Investigation(cutter, whole, call_ms, compilations, on_part)
        return _search_and_write(investigation, cutter, deadline, folder, overwrite)


def _search_and_write(
    investigation: Investigation, cutter: Cutter, deadline: float, out: Path | None, overwrite: bool
) -> Explanation:
    interrupted = finished = False
    try:
        investigation.search(deadline)
        finished = True
    except OutOfTime:
        pass
    except KeyboardInterrupt:
        interrupted = True
    found = investigation.explanation(finished)
    if out and found.main_part:
        draft, race = investigation.draft_of(found.main_part)
        draft = cutter.shareable(draft)
        scripts = {
            name: cutter.script(draft, record, showing_speed(record, draft.code), session)
            for name, record, session in zip((REPRO, RIVALS_REPRO), race.records, cutter.sessions)
        }
        # The part is first published without its code, so that Ctrl-C still leaves a result.
        cutter.publish(draft, scripts, out, overwrite)
        published = cutter.as_published(draft, race.record, out)
        found = replace(found, written=Written(out, published, values=cutter.published_values))
        try:
            if not interrupted:
                cutter.add_code(draft, out)
                found = replace(found, written=_replayed(cutter, draft, race, scripts, out))
        except KeyboardInterrupt:
            interrupted = True
    if interrupted:
        raise Interrupted(found)
    return found


def _measure_whole(sessions: Sequence[BackendSession], groups: Sequence[JobGroup]) -> tuple[JobGroup, Race]:
    """Measure the whole graph with every check. Return the jobs of the sizes that work, and the largest one's race.

    Among a model's pieces, pick the one whose time differs most from its baseline's.
    """
    timed = []
    for group in groups:
        races = run_race(sessions, group)
        failed = [record for race in races for record in race.records if record.failed]
        if failed:
            raise _nothing_to_explain(failed[0])
        served = [(job, race) for job, race in zip(group, races) if not race.untimed]
        if served:
            timed.append(([job for job, _ in served], served[-1][1]))
    if not timed:
        raise _nothing_to_explain(races[0].untimed or races[0].record)
    return max(timed, key=lambda piece: abs(Loss.of(piece[1]).ms))


def _nothing_to_explain(record: Record) -> GraphNetError:
    advice = " `graphnet minimize` finds the cause." if record.status in SHRINKABLE and record.against_compiler else ""
    kind = SampleError if record.status == "bad_sample" else UsageError
    return kind(
        f"{record.sample} is {record.status} with {record.compiler}, so it has no time to explain: "
        f"{headline(record).rstrip('.')}.{advice}"
    )


def _loss_on(expression: str, sessions: Sequence[BackendSession], job: Job) -> float:
    """Measure what any call loses, on a tiny tensor. Each part pays that, and the whole graph pays it only once."""
    folder = sessions[0].client.scratch / "next-to-nothing"
    source = _NEXT_TO_NOTHING.format(expression=expression)
    write_sample(folder, source, [TensorMeta("x", (8,), "float32", mean=0, std=1)], {})
    variant = {"backward": True} if (job.variant or {}).get("backward") else None
    jobs = [Job(SampleRef(folder.name, folder), job.compiler, variant)]
    race = run_quick_race(sessions, jobs, rounds_for(sessions, 0), deadline=None)
    return 0.0 if race.untimed else Loss.of(race).ms


def _replayed(cutter: Cutter, draft: Draft, race: Race, scripts: Mapping[str, str], out: Path) -> Written:
    """Run the scripts, and say whether they show the loss or the gain too."""
    published, is_loss = cutter.as_published(draft, race.record, out), Loss.of(race).ms > 0
    runs = [cutter.replay(draft, source, session) for source, session in zip(scripts.values(), cutter.sessions)]
    printed = [run.printed.strip() if run else "" for run in runs]
    own, rivals = printed_time(printed[0]), printed_time(printed[-1])
    if race.rival and own and rivals:
        line = f"{race.record.title} takes {own:.3g} ms there, and {race.baseline} {rivals:.3g} ms"
        return Written(out, published, (own > rivals) == is_loss, line, cutter.published_values)
    for line in () if race.rival else printed[0].splitlines():
        if line.startswith(SLOWER if is_loss else FASTER):
            return Written(out, published, True, line, cutter.published_values)
    return Written(out, published, False, printed[-1 if own else 0].rpartition("\n")[2], cutter.published_values)
