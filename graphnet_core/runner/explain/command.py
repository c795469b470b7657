"""`explain` from start to end: the whole graph, the cost of a call, the search, and the result in `--out`."""

from __future__ import annotations

import time
from dataclasses import replace
from pathlib import Path
from typing import Any, Mapping, Sequence

from graphnet_core.errors import SampleError, UsageError
from graphnet_core.results.explanation import Explanation, Written
from graphnet_core.results.failure import headline
from graphnet_core.results.record import Record
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.job import Job, JobGroup
from graphnet_core.runner.minimize.search import SHRINKABLE
from graphnet_core.runner.models.targets import Target
from graphnet_core.runner.parts.cutter import Cutter, OutOfTime, warn_of_private_values
from graphnet_core.runner.parts.opening import open_sample, require_budget
from graphnet_core.runner.parts.repro_speed import FASTER, SLOWER, speed_script
from graphnet_core.samples.find import PathLike, SampleRef
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample
from graphnet_core.settings import EXPLAIN_BUDGET_S, Settings
from graphnet_core.variants import Sizes, plan_variants

from .investigation import FEWEST_PAIRS, MOST_PAIRS, Investigation, OnPart
from .losses import Loss

_NEXT_TO_NOTHING = """import torch


class GraphModule(torch.nn.Module):
    def forward(self, x):
        return (x + 1,)
"""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, once the search had begun."""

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
) -> Explanation:
    """The arguments are those of `graphnet explain`. A `KeyboardInterrupt` may have the best so far in `so_far`."""
    settings, folder = settings or Settings(), None if out is None else Path(out)
    require_budget(budget)
    if settings.build_only:
        raise UsageError("--build-only runs nothing, so it has no time to explain.")
    with open_sample(
        sample,
        compiler,
        replace(settings, trials=settings.trials and max(FEWEST_PAIRS, settings.trials), keep_code=False),
        plan_variants(sizes, dtypes, backward, dynamic),
        options=options,
        python=python,
        prefix=prefix,
        inputs=inputs,
        out=folder,
        overwrite=overwrite,
    ) as (session, groups):
        deadline = time.monotonic() + budget
        jobs, whole = max((_measure_whole(session, group) for group in groups), key=lambda one: Loss.of(one[1]).ms)
        cutter = Cutter(session, jobs, "explained")
        investigation = Investigation(cutter, whole, _cost_of_a_call(session, jobs[-1]), len(groups) + 1, on_part)
        if folder:
            warn_of_private_values(whole, folder)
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
        script = speed_script(record, draft.code, cutter.compiler_code, cutter.session.client.setup.env)
        cutter.publish(draft, script, out, overwrite)
        found = replace(found, written=Written(out, cutter.as_published(record, out)))
        try:
            if not interrupted:
                cutter.add_code(draft)
                cutter.publish(draft, script, out, overwrite=True)
                found = replace(found, written=_replayed(cutter, record, out))
        except KeyboardInterrupt:
            interrupted = True
    if interrupted:
        raise Interrupted(found)
    return found


def _measure_whole(session: BackendSession, group: JobGroup) -> tuple[JobGroup, Record]:
    """With every check. Returns the jobs of the sizes that it takes, and the record of the largest."""
    records = session.measure(group)
    served = [(job, record) for job, record in zip(group, records) if record.status == "ok"]
    failed = [record for record in records if record.failed]
    if served and not failed:
        return [job for job, _ in served], served[-1][1]
    record = (failed or records)[0]
    advice = " `graphnet minimize` finds the cause." if record.status in SHRINKABLE and record.against_compiler else ""
    raise (SampleError if record.status == "bad_sample" else UsageError)(
        f"{record.sample} is {record.status} with {record.compiler}, so it has no time to explain: "
        f"{headline(record).rstrip('.')}.{advice}"
    )


def _cost_of_a_call(session: BackendSession, job: Job) -> float:
    """What the compiler loses whatever the graph. Each part pays that, and the whole only once."""
    folder = session.client.scratch / "next-to-nothing"
    write_sample(folder, _NEXT_TO_NOTHING, [TensorMeta("x", (8,), "float32", mean=0, std=1)], {})
    variant = {"backward": True} if (job.variant or {}).get("backward") else None
    session = replace(session, settings=replace(session.settings, trials=MOST_PAIRS))
    (record,) = session.measure([Job(SampleRef(folder.name, folder), job.compiler, variant)], audited=False)
    return Loss.of(record).ms if record.status == "ok" else 0.0


def _replayed(cutter: Cutter, record: Record, out: Path) -> Written:
    replayed = cutter.replay(out)
    lines = replayed.printed.strip().splitlines() if replayed else []
    verdicts = [line for line in lines if line.startswith(SLOWER if Loss.of(record).ms > 0 else FASTER)]
    return Written(out, cutter.as_published(record, out), bool(verdicts), "".join((verdicts or lines)[-1:]))
