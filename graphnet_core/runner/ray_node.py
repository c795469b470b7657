"""What runs on a node of a Ray cluster: one lane, with a bench for each backend."""

from __future__ import annotations

import socket
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Mapping, Sequence

from ..errors import GraphNetError
from ..protocol import Settings
from ..results.record import Record
from ..results.store import LOGS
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
                bench.probe(*options.for_setup(setup.name))
            return {name: bench.found for name, bench in self._benches.items()}
        except GraphNetError as error:
            return self._located(error)

    def measure(self, sample: SampleRef, name: str, files: Mapping[str, bytes]) -> Parcel | GraphNetError:
        with tempfile.TemporaryDirectory(prefix="graphnet-") as scratch:
            copy, out = Path(scratch, "sample"), Path(scratch, "out")
            copy.mkdir()
            (out / LOGS).mkdir(parents=True)
            for file, content in files.items():
                (copy / file).write_bytes(content)
            try:
                record = self._benches[name].measure(SampleRef(sample.name, copy), out)
            except GraphNetError as error:
                return self._located(error)
            made = {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}
        error_text = record.error and record.error.replace(str(copy), str(sample.path))
        command = self._benches[name].command(sample)
        return Parcel(replace(record, path=str(sample.path), error=error_text, command=command, node=self._label), made)

    def close(self) -> None:
        self._stack.close()

    @property
    def _label(self) -> str:
        return f"{socket.gethostname()} ({self._plan.node[:8]})"

    def _located(self, error: GraphNetError) -> GraphNetError:
        return type(error)(f"On the node {self._label}: {error}")
