"""Running jobs on a Ray cluster. Each slot holds its cores and its GPU for the whole run."""

from __future__ import annotations

import os
from collections import deque
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import Any, Callable, ContextManager, Generator, Iterator, Sequence

from graphnet_core.common.errors import BackendUnavailable, GraphNetError, SampleError, UsageError, describe
from graphnet_core.common.ownership import OwnedFolder, pieces_of
from graphnet_core.common.privacy import Mask
from graphnet_core.common.settings import Settings
from graphnet_core.results.masking import masked
from graphnet_core.results.record import Record
from graphnet_core.results.store import LOGS, writing
from graphnet_core.runner.environments.setups import read_setups
from graphnet_core.runner.execution.executors import Where
from graphnet_core.runner.job import Job, OnPhase, SampleJobs
from graphnet_core.runner.options import RunOptions
from graphnet_core.runner.plan import PlannedBackend
from graphnet_core.samples.find import SampleRef
from graphnet_core.samples.origin import module_file, shared_weights
from graphnet_core.samples.sample import FILES, VALUES, read_info
from graphnet_core.samples.symbols import SYMBOLS
from graphnet_core.samples.text import MAX_FILE_BYTES

from .actor import SharedWeights
from .connection import connected
from .nodes import find_slots
from .slots import Slots, starting

MAX_LOSSES = 3
"""A sample during which this many slots were lost is taken to be the cause."""
PIECE_BYTES = 32 << 20


class Cluster:
    def __init__(self, ray: Any, slots: Slots, backends: dict[str, PlannedBackend]) -> None:
        self._ray = ray
        self._slots = slots
        self._weights: SharedWeights | None = None
        self.backends = backends

    def turn(self) -> ContextManager[None]:
        return nullcontext()  # The manager's own work does not run on the slots' cores.

    def execute(
        self, samples: Sequence[SampleJobs], files: OwnedFolder, on_phase: OnPhase
    ) -> Generator[Record, None, None]:
        """Run the jobs, and yield each sample's records as it ends. A lost slot's sample goes back in the queue."""
        waiting, idle = deque((groups, 0) for groups in samples), self._slots.actors
        running: dict[Any, tuple[Any, SampleJobs, int]] = {}
        while waiting or running:
            while waiting and idle:
                slot, (groups, losses) = idle.pop(), waiting.popleft()
                folders = {job.sample.path: _files(job.sample) for job in groups[0]}
                with _explaining_errors():
                    running[slot.measure.remote(groups, folders, self._weights_of(groups[0]))] = slot, groups, losses
                on_phase(groups[0][0], "on a node")
            if not running:
                raise BackendUnavailable("Every node of the Ray cluster was lost. Continue with --resume.")
            with _explaining_errors():
                (finished,), _ = self._ray.wait(list(running))
            slot, groups, losses = running.pop(finished)
            jobs = [job for group in groups for job in group]
            try:
                with _explaining_errors(self._ray.exceptions.RayError):
                    answer = self._ray.get(finished)
            except self._ray.exceptions.RayTaskError as error:  # The job raised, and its node is well.
                idle.append(slot)
                yield from self._unmeasured(jobs, f"the node could not run it: {describe(error.cause)}")
                continue
            except self._ray.exceptions.RayError as error:  # The actor died or cannot be reached. Its node may be well.
                with _explaining_errors():
                    idle += self._slots.replace(slot)
                if losses + 1 < MAX_LOSSES:
                    waiting.appendleft((groups, losses + 1))
                else:
                    cause = f"{MAX_LOSSES} slots were lost while they ran it: {describe(error)}"
                    yield from self._unmeasured(jobs, cause)
                continue
            if isinstance(answer, GraphNetError):
                raise answer
            idle.append(slot)
            with writing(files.path):
                for name, content in answer.files.items():
                    files.write({name: [content]}, private=not name.startswith(LOGS))
            yield from answer.records

    def _weights_of(self, jobs: Sequence[Job]) -> SharedWeights | None:
        """Put the jobs' shared weights in the cluster. That happens once for a model, as its jobs follow each other."""
        with suppress(SampleError, OSError):  # The worker reports these errors.
            samples = [(job.sample.path, read_info(job.sample.path)) for job in jobs]
            files = {file for sample in samples for file in (shared_weights(*sample), module_file(*sample)) if file}
            if not files:
                return None
            origin = str(sorted(files))
            if self._weights is None or self._weights.origin != origin:
                pieces = {file.name: list(map(self._ray.put, pieces_of(file, PIECE_BYTES))) for file in files}
                self._weights = SharedWeights(origin, pieces)
            return self._weights
        return None

    def _unmeasured(self, jobs: Sequence[Job], cause: str) -> Iterator[Record]:
        """Yield a `crashed` record for each job. Its phase, "start", keeps it from counting against the compiler."""
        for job in jobs:
            record = Record(job.sample.name, job.compiler, "crashed", "start", cause, variant=job.variant)
            backend, path = self.backends[job.compiler], job.target[0] if job.target else None
            yield masked(replace(record, path=path, qualifier=backend.info.qualifier), Mask(backend.env))


@contextmanager
def _explaining_errors(*passing: type[Exception]) -> Iterator[None]:
    """Explain any error of Ray's but the `passing` ones. Its client raises many kinds, gRPC's among them."""
    try:
        yield
    except Exception as error:
        if isinstance(error, (GraphNetError, *passing)):
            raise
        cause = describe(error).partition("\n")[0].rstrip(".")
        raise BackendUnavailable(
            f"Ray failed, or the connection to it was lost ({cause}). Continue with --resume."
        ) from None


def _files(sample: SampleRef) -> dict[str, bytes]:
    """Read a sample's files. The worker reports one that is missing, unreadable or too large, as in a local run."""
    files = {}
    for name in (*FILES, SYMBOLS):
        if (sample.path / name).is_file():
            with suppress(OSError), open(sample.path / name, "rb") as file:
                files[name] = file.read(MAX_FILE_BYTES + 1)
    with suppress(OSError):
        files[VALUES] = (sample.path / VALUES).read_bytes()
    return files


@contextmanager
def ray_cluster(
    compilers: Sequence[str], where: Where, settings: Settings, options: RunOptions, notice: Callable[[str], None]
) -> Iterator[Cluster]:
    """Connect to Ray, probe every backend on every node, and only then yield the cluster."""
    if ":" in settings.device:
        raise UsageError(f"With --ray, the cluster assigns the GPUs. Use --device cuda, not {settings.device}.")
    with connected(where.ray or "local") as ray:
        with starting(ray):
            plans, cpu_reason = find_slots(ray, settings, notice)
        python = where.python and os.fspath(where.python)
        with closing(Slots(ray, (compilers, python, read_setups(), settings, options, cpu_reason))) as slots:
            found = slots.start(plans)
            options.require_used({name: backend.info for name, backend in found.items()}, notice)
            yield Cluster(ray, slots, found)
