"""One thing to measure."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable, Sequence

from graphnet_core.common.variants import is_dynamic, without_sizes
from graphnet_core.common.vocabulary import Variant
from graphnet_core.results.groups import group_by
from graphnet_core.results.jobs import JobKey, variant_text
from graphnet_core.samples.find import SampleRef


@dataclass(frozen=True)
class Job:
    sample: SampleRef
    compiler: str
    """The name of a set-up."""
    variant: Variant | None = None
    target: Sequence[str] = ()
    """The PATH and the flags that name its sample or model in a command. A module from Python has none."""

    @property
    def key(self) -> JobKey:
        return JobKey(self.sample.name, self.compiler, variant_text(self.variant))


OnPhase = Callable[[Job, str], None]

JobGroup = Sequence[Job]
"""What one worker does: a job alone, or all the sizes that one `--dynamic` compilation serves."""


SampleJobs = Sequence[JobGroup]
"""The groups of all compilers and precisions for one sample and variant, which are measured together."""


def group_jobs(jobs: Sequence[Job]) -> list[JobGroup]:
    groups: dict[JobKey, list[Job]] = {}
    for job in jobs:
        shared = without_sizes(job.variant) if is_dynamic(job.variant) else job.variant
        groups.setdefault(job.key._replace(variant=variant_text(shared)), []).append(job)
    return list(groups.values())


def by_sample(groups: Sequence[JobGroup]) -> list[SampleJobs]:
    return list(group_by(groups, lambda jobs: jobs[0].key.rivalry).values())
