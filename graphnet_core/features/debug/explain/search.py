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
from graphnet_core.features.debug.parts.repro_purposes import FASTER, SLOWER, showing_speed
from graphnet_core.results.outcome import headline
from graphnet_core.results.record import Record
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import Job, JobGroup
from graphnet_core.runner.measuring.sample import measure_alone
from graphnet_core.runner.models.targets import Target
from graphnet_core.samples.find import PathLike, SampleRef
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

from .explanation import Explanation, Written
from .investigation import FEWEST_ROUNDS, MOST_ROUNDS, Investigation, OnPart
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
    with open_sample(
        sample,
        compiler,
        replace(settings, keep_code=False),
        plan_variants(sizes, dtypes, backward, dynamic),
        options=options,
        python=python,
        prefix=prefix,
        inputs=inputs,
        out=folder,
        overwrite=overwrite,
    ) as (session, groups):
        deadline = time.monotonic() + budget
        jobs, whole = _measure_whole(session, groups)
        cutter = Cutter(session, jobs, "explained", keep_values)
        call_ms = min((_loss_on(expression, session, jobs[-1]) for expression in _TRIVIAL_EXPRESSIONS), key=abs)
        compilations = len(groups) + len(_TRIVIAL_EXPRESSIONS)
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
        draft, record = investigation.draft_of(found.main_part)
        draft = cutter.shareable(draft)
        # The part is first published without its code, so that Ctrl-C still leaves a result.
        cutter.publish(draft, record, showing_speed(record, draft.code), out, overwrite)
        found = replace(
            found, written=Written(out, cutter.as_published(draft, record, out), values=cutter.published_values)
        )
        try:
            if not interrupted:
                cutter.add_code(draft, out)
                found = replace(found, written=_replayed(cutter, draft, record, out))
        except KeyboardInterrupt:
            interrupted = True
    if interrupted:
        raise Interrupted(found)
    return found


def _measure_whole(session: BackendSession, groups: Sequence[JobGroup]) -> tuple[JobGroup, Record]:
    """Measure the whole graph with every check. Return the jobs of the sizes that work, and the largest one's record.

    Among a model's pieces, pick the one whose time differs most from eager's.
    """
    timed = []
    for group in groups:
        records = measure_alone(session, group)
        for record in records:
            if record.failed:
                raise _nothing_to_explain(record)
        served = [(job, record) for job, record in zip(group, records) if record.status == "ok"]
        if served:
            timed.append(([job for job, _ in served], served[-1][1]))
    if not timed:
        raise _nothing_to_explain(records[0])
    return max(timed, key=lambda piece: abs(Loss.of(piece[1]).ms))


def _nothing_to_explain(record: Record) -> GraphNetError:
    advice = " `graphnet minimize` finds the cause." if record.status in SHRINKABLE and record.against_compiler else ""
    kind = SampleError if record.status == "bad_sample" else UsageError
    return kind(
        f"{record.sample} is {record.status} with {record.compiler}, so it has no time to explain: "
        f"{headline(record).rstrip('.')}.{advice}"
    )


def _loss_on(expression: str, session: BackendSession, job: Job) -> float:
    """Measure what any call loses, on a tiny tensor. Each part pays that, and the whole graph pays it only once."""
    folder = session.client.scratch / "next-to-nothing"
    source = _NEXT_TO_NOTHING.format(expression=expression)
    write_sample(folder, source, [TensorMeta("x", (8,), "float32", mean=0, std=1)], {})
    variant = {"backward": True} if (job.variant or {}).get("backward") else None
    session = replace(session, settings=replace(session.settings, trials=session.settings.trials or MOST_ROUNDS))
    (record,) = measure_alone(session, [Job(SampleRef(folder.name, folder), job.compiler, variant)], audited=False)
    return Loss.of(record).ms if record.status == "ok" else 0.0


def _replayed(cutter: Cutter, draft: Draft, record: Record, out: Path) -> Written:
    published, replayed = cutter.as_published(draft, record, out), cutter.replay(out)
    lines = replayed.printed.strip().splitlines() if replayed else []
    expected = SLOWER if Loss.of(record).ms > 0 else FASTER
    for line in lines:
        if line.startswith(expected):
            return Written(out, published, True, line, cutter.published_values)
    return Written(out, published, False, lines[-1] if lines else "", cutter.published_values)
