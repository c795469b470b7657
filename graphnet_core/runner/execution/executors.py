"""The places where a run's jobs can go: this machine, or a cluster."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable, ContextManager, Generator, Mapping, Protocol, Sequence

from graphnet_core.common.errors import UsageError
from graphnet_core.common.ownership import OwnedFolder
from graphnet_core.common.settings import Settings
from graphnet_core.plugin.discovery import load_target
from graphnet_core.results.record import Record
from graphnet_core.runner.job import OnPhase, SampleJobs
from graphnet_core.runner.options import RunOptions
from graphnet_core.runner.plan import PlannedBackend
from graphnet_core.samples.find import PathLike

EXECUTORS = {
    "local": "graphnet_core.runner.local:local_machine",
    "ray": "graphnet_core.features.ray.cluster:ray_cluster",
}
"""Each names a context manager that takes the arguments of `open_executor`, and gives an `Executor`."""


@dataclass(frozen=True)
class Where:
    """The arguments of `run` that say where its jobs go."""

    python: PathLike | None
    jobs: int
    ray: str | None

    def __post_init__(self) -> None:
        if self.ray and self.jobs != 1:
            raise UsageError("--jobs is for one machine. With --ray, --threads decides how many jobs share a node.")


class Executor(Protocol):
    @property
    def backends(self) -> Mapping[str, PlannedBackend]:
        """What the probe found for each compiler, by its name."""

    def turn(self) -> ContextManager[None]:
        """Keep other runs from timing on the jobs' cores, while this one does work of its own there."""

    def execute(
        self, samples: Sequence[SampleJobs], files: OwnedFolder, on_phase: OnPhase
    ) -> Generator[Record, None, None]:
        """Run the jobs, write their files, and yield a sample's records when all its jobs have ended."""


def open_executor(
    compilers: Sequence[str], where: Where, settings: Settings, options: RunOptions, notice: Callable[[str], None]
) -> ContextManager[Executor]:
    """Probe every compiler wherever it will run. An unavailable one raises before any job starts."""
    return load_target(EXECUTORS["ray" if where.ray else "local"])(compilers, where, settings, options, notice)
