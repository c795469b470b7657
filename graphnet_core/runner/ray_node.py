"""What runs on a node of a Ray cluster: one lane, with a bench for each backend."""

from __future__ import annotations

import socket
import threading
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Mapping, Sequence

from ..errors import GraphNetError
from ..ownership import OwnedFolder
from ..protocol import Settings
from ..results.record import Record
from ..results.store import writing
from ..samples.find import SampleRef
from .bench import Bench
from .lanes import reserve_lanes
from .options import RunOptions
from .ray_slots import SlotPlan
from .setups import Setup, resolve_setups


@dataclass(frozen=True)
class Parcel:
    """A record with its log and artifacts, by their paths in the results folder."""

    record: Record
    files: Mapping[str, bytes]


class Slot:
    """A Ray actor. It returns errors that are meant for the user, since Ray would wrap them in a traceback."""

    def __init__(self, plan: SlotPlan) -> None:
        self._plan = plan
        self._stack = ExitStack()
        self._busy = threading.Lock()
        self._benches: dict[str, Bench] = {}

    def is_ready(self) -> bool:
        """Answers once Ray has found it its CPUs and its GPU."""
        return True

    def probe(
        self,
        names: Sequence[str],
        python: str | None,
        named: Mapping[str, Setup],
        settings: Settings,
        options: RunOptions,
        cpu_reason: str | None,
    ) -> dict[str, dict[str, Any]] | GraphNetError:
        """Backends are looked up here, in the node's own environments."""
        try:
            (lane,) = self._stack.enter_context(reserve_lanes(settings, 1, most_threads=self._plan.threads))
            lane = replace(lane, memory_limit=settings.memory_limit or lane.memory_limit // self._plan.neighbours)
            for setup in resolve_setups(names, python, named):
                bench = self._benches[setup.name] = Bench(setup, lane, settings, cpu_reason)
                self._stack.enter_context(bench.station)
                with self._busy:
                    bench.probe(*options.for_setup(setup.name))
            return {name: bench.found for name, bench in self._benches.items()}
        except GraphNetError as error:
            return self._located(error)

    def measure(self, sample: SampleRef, name: str, files: Mapping[str, bytes]) -> Parcel | GraphNetError:
        bench = self._benches[name]
        try:
            with self._busy, writing(bench.station.scratch), TemporaryDirectory(dir=bench.station.scratch) as scratch:
                copy, out = Path(scratch, "sample"), OwnedFolder(Path(scratch))
                copy.mkdir()
                for file, content in files.items():
                    (copy / file).write_bytes(content)
                record = bench.measure(SampleRef(sample.name, copy), out)
                made = {file: (out.path / file).read_bytes() for file in out.listed()}
        except GraphNetError as error:
            return self._located(error)
        error_text = record.error and record.error.replace(str(copy), str(sample.path))
        command = bench.command(sample)
        return Parcel(replace(record, path=str(sample.path), error=error_text, command=command, node=self._label), made)

    def close(self) -> None:
        """Stops any job, and returns when its processes and files are gone: Ray's own kill would leave them."""
        for bench in list(self._benches.values()):
            bench.station.interrupt()
        with self._busy:
            self._stack.close()

    @property
    def _label(self) -> str:
        return f"{socket.gethostname()} ({self._plan.node[:8]})"

    def _located(self, error: GraphNetError) -> GraphNetError:
        return type(error)(f"On the node {self._label}: {error}")
