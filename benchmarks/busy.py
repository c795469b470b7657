"""Speedups beside busy processes, against those of a quiet machine: python benchmarks/busy.py OUT

Two compilers are measured on five graphs under six kinds of load, which takes about ten minutes. It resumes.
"""

from __future__ import annotations

import subprocess
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from typing import Iterator

from noise import finished_run, print_repeats
from overhead import NETWORKS, write_network

from graphnet_core import Observer, Record

COMPILERS = ["onnxruntime", "openvino"]
QUIET_RUNS = 3
STEADY = "while True: pass"
IN_BURSTS = """
import random, sys, time
draws = random.Random(sys.argv[1])
while True:
    end = time.monotonic() + draws.expovariate(1 / 0.3)
    while time.monotonic() < end:
        pass
    time.sleep(draws.expovariate(1 / 0.7))
"""
"""A burst takes 0.3 s on average, and a pause 0.7 s."""


@contextmanager
def busy_processes(count: int, code: str) -> Iterator[None]:
    with ExitStack() as stack:
        for seed in range(count):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", code, str(seed)])).kill)
        yield


def measure(graphs: list[str], out: Path, count: int = 0, code: str = STEADY) -> list[Record]:
    """Measure each graph in a rotation of its own. The load begins once the backends have started, to save time."""
    with ExitStack() as stack:

        class StartsTheLoad(Observer):
            def started(self, folder: Path, total: int, done: int) -> None:
                stack.enter_context(busy_processes(count, code))

        return finished_run(graphs, COMPILERS, out, observer=StartsTheLoad())


def main(out: Path) -> None:
    made = [str(write_network(out / name, *NETWORKS[name])) for name in ("short", "wide")]
    graphs = [*made, "graph/gcn", "text/bert-mini", "vision/resnet18"]
    quiet_runs = [measure(graphs, out / f"quiet-{number}") for number in range(QUIET_RUNS)]
    print_repeats(quiet_runs)
    quiet = [record for records in quiet_runs for record in records]
    for count, (kind, code) in product((1, 2, 4), (("steady", STEADY), ("bursts", IN_BURSTS))):
        records = measure(graphs, out / f"{kind}-{count}", count, code)
        gaps = [
            record.speedup / median(one.speedup for one in quiet if one.key == record.key and one.speedup) - 1
            for record in records
            if record.speedup
        ]
        statuses, shown = dict(Counter(record.status for record in records)), " ".join(f"{gap:+.0%}" for gap in gaps)
        print(f"{count} {kind}: {statuses}; {sum(abs(gap) > 0.1 for gap in gaps)} beyond 10%: {shown}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
