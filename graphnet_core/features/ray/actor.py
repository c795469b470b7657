"""What runs on a node of a Ray cluster: one slot, with a session for each backend."""

from __future__ import annotations

import socket
import threading
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Mapping, Sequence

from graphnet_core.common.errors import GraphNetError
from graphnet_core.common.ownership import OwnedFolder
from graphnet_core.common.settings import Settings
from graphnet_core.results.record import Record
from graphnet_core.results.store import writing
from graphnet_core.runner.environments.setups import Setup, resolve_setups
from graphnet_core.runner.execution.probing import start_session
from graphnet_core.runner.execution.session import BackendSession
from graphnet_core.runner.execution.slots import reserve_slots
from graphnet_core.runner.execution.worker_client import WorkerClient
from graphnet_core.runner.job import SampleJobs
from graphnet_core.runner.measuring.sample import measure_sample
from graphnet_core.runner.options import RunOptions
from graphnet_core.runner.plan import PlannedBackend
from graphnet_core.samples.find import SampleRef

from .nodes import SlotPlan


@dataclass(frozen=True)
class FinishedJobs:
    """A sample's records, with their logs and artifacts by their paths in the results folder."""

    records: Sequence[Record]
    files: Mapping[str, bytes]


@dataclass(frozen=True)
class SharedWeights:
    origin: str
    """The paths of the files on the manager's machine."""
    pieces: Mapping[str, Sequence[Any]]
    """For its weights and its module, by the file's name, Ray's references to the pieces of the content."""


class SlotActor:
    """The Ray actor of one slot. It returns errors meant for the user, as Ray wraps raised ones in a traceback."""

    def __init__(self, plan: SlotPlan) -> None:
        self._plan = plan
        self._stack = ExitStack()
        self._busy = threading.Lock()
        self._clients: list[WorkerClient] = []
        self._sessions: dict[str, BackendSession] = {}
        self._weights_origin: str | None = None

    def is_ready(self) -> bool:
        """Return True. The answer arrives only once Ray has given the actor its CPUs and its GPU."""
        return True

    def probe(
        self,
        names: Sequence[str],
        python: str | None,
        named: Mapping[str, Setup],
        settings: Settings,
        options: RunOptions,
        cpu_reason: str | None,
    ) -> dict[str, PlannedBackend] | GraphNetError:
        """Look up each backend in the node's own environments, and start a session for it."""
        try:
            (slot,) = self._stack.enter_context(reserve_slots(settings, 1, most_threads=self._plan.threads))
            slot = replace(slot, memory_limit=settings.memory_limit or slot.memory_limit // self._plan.neighbours)
            for setup in resolve_setups(names, python, named):
                with self._busy:
                    self._clients.append(self._stack.enter_context(WorkerClient(setup, slot)))
                    self._sessions[setup.name] = start_session(self._clients[-1], slot, settings, options, cpu_reason)
            return {name: session.planned for name, session in self._sessions.items()}
        except GraphNetError as error:
            return self._with_node_name(error)

    def measure(
        self, groups: SampleJobs, samples: Mapping[Path, Mapping[str, bytes]], weights: SharedWeights | None
    ) -> FinishedJobs | GraphNetError:
        """Measure the jobs. `samples` has their folders' files, since the node need not share the manager's disk."""
        scratch = self._clients[0].scratch
        try:
            with self._busy, writing(scratch), TemporaryDirectory(dir=scratch) as folder:
                copies = {original: Path(folder, f"sample{number}") for number, original in enumerate(samples)}
                for original, copy in copies.items():
                    copy.mkdir()
                    for file, content in samples[original].items():
                        (copy / file).write_bytes(content)
                for local in self._local_weights(weights) if weights else ():
                    Path(folder, local.name).symlink_to(local)
                out = OwnedFolder(Path(folder))
                moved = [
                    [replace(job, sample=SampleRef(job.sample.name, copies[job.sample.path])) for job in jobs]
                    for jobs in groups
                ]
                measured = measure_sample(self._sessions, moved, out)
                made = {file: (out.path / file).read_bytes() for file in out.listed()}
        except GraphNetError as error:
            return self._with_node_name(error)
        records = []
        for job, record in zip((job for jobs in groups for job in jobs), measured):
            on_this_node = self._sessions[job.compiler].client.mask.text(str(copies[job.sample.path]))
            error_text = record.error and record.error.replace(on_this_node, record.path or record.sample)
            records.append(replace(record, error=error_text, node=self._label))
        return FinishedJobs(records, made)

    def _local_weights(self, weights: SharedWeights) -> list[Path]:
        """Return the node's copies of the files, fetched if need be. They stay until another model's replace them."""
        import ray

        files = [self._clients[0].scratch / name for name in weights.pieces]
        if weights.origin != self._weights_origin or not all(file.exists() for file in files):
            self._weights_origin = None
            for file in files:
                with open(file, "wb") as stream:
                    stream.writelines(ray.get(piece) for piece in weights.pieces[file.name])
            self._weights_origin = weights.origin
        return files

    def close(self) -> None:
        """Stop any job, and return when its processes and files are gone. Ray's own kill would leave them."""
        for client in list(self._clients):
            client.interrupt()
        with self._busy:
            self._stack.close()

    @property
    def _label(self) -> str:
        return f"{socket.gethostname()} ({self._plan.node[:8]})"

    def _with_node_name(self, error: GraphNetError) -> GraphNetError:
        return type(error)(f"On the node {self._label}: {error}")
