"""Running jobs on this machine, one at a time on each lane."""

from __future__ import annotations

import queue
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Callable, Generator, Iterator, Mapping, Sequence, Tuple

from ..errors import UsageError
from ..ownership import OwnedFolder
from ..protocol import Settings
from ..results.record import Record
from ..samples.find import SampleRef
from .bench import Bench
from .lanes import reserve_lanes
from .options import RunOptions
from .setups import Setup

Job = Tuple[SampleRef, str]
"""A sample, and the name of a set-up."""
OnPhase = Callable[[Job, str], None]


class LocalMachine:
    def __init__(self, lanes: Sequence[Mapping[str, Bench]]) -> None:
        self._lanes = lanes
        self.backends = {name: bench.found for name, bench in lanes[0].items()}

    def execute(self, jobs: Sequence[Job], files: OwnedFolder, on_phase: OnPhase) -> Generator[Record, None, None]:
        """Yields each record as its job ends."""
        waiting = deque(jobs)
        done: queue.SimpleQueue[Record | BaseException] = queue.SimpleQueue()

        def work(benches: Mapping[str, Bench]) -> None:
            while True:
                try:
                    job = waiting.popleft()
                except IndexError:
                    return
                try:
                    done.put(benches[job[1]].measure(job[0], files, partial(on_phase, job)))
                except BaseException as error:
                    done.put(error)
                    return

        threads = [threading.Thread(target=work, args=(benches,), daemon=True) for benches in self._lanes]
        for thread in threads:
            thread.start()
        try:
            for _ in jobs:
                result = done.get()
                if isinstance(result, BaseException):
                    raise result
                yield result
        finally:
            waiting.clear()
            for bench in (bench for benches in self._lanes for bench in benches.values()):
                bench.station.interrupt()
            for thread in threads:
                thread.join()


@contextmanager
def local_machine(
    setups: Sequence[Setup], settings: Settings, options: RunOptions, jobs: int
) -> Iterator[LocalMachine]:
    """Probes every backend on every lane, so that nothing starts up while something else is timed."""
    if jobs > 1 and ":" in settings.device:
        raise UsageError(f"Jobs cannot share {settings.device}. Use --device cuda, which gives each job its own GPU.")
    with ExitStack() as stack:
        lanes = stack.enter_context(reserve_lanes(settings, jobs))

        def probed(benches: Sequence[Bench]) -> Sequence[Bench]:
            for bench in benches:
                stack.enter_context(bench.station)
            with ThreadPoolExecutor(len(lanes[0].cores) * jobs) as pool:
                try:
                    list(pool.map(lambda bench: bench.probe(*options.for_setup(bench.setup.name)), benches))
                except BaseException:
                    for bench in benches:
                        bench.station.interrupt()
                    raise
            return benches

        first = probed([Bench(setup, lanes[0], settings) for setup in setups])
        options.require_used([bench.found["options"] for bench in first])
        rows = [first]
        for lane in lanes[1:]:
            rows.append(probed([bench.on_another_lane(lane) for bench in first]))
        yield LocalMachine([{bench.setup.name: bench for bench in row} for row in rows])
