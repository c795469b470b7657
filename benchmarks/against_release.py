"""A default run beside that of another checkout: python benchmarks/against_release.py CHECKOUT OUT

Each runs three compilers on every second sample of sweep20, with its own plugins. Run it on an idle machine.
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from corpus import selection, the_corpus

from graphnet_core import Record, read_records

COMPILERS = ("inductor", "onnxruntime", "openvino")
THIS = Path(__file__).resolve().parent.parent


def sweep(checkout: Path, out: Path) -> tuple[float, list[Record]]:
    samples = [str(the_corpus() / name) for name in selection("sweep20")[1::2]]
    flags = [f"--compiler={compiler}" for compiler in COMPILERS]
    packages = os.pathsep.join(map(str, [checkout, *(checkout / "plugins").iterdir()]))
    start = perf_counter()
    subprocess.run(
        [sys.executable, "-m", "graphnet_core", "run", *samples, *flags, "--out", str(out)],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": packages},
        stdout=subprocess.DEVNULL,
    )
    return perf_counter() - start, read_records(out)


def half_width(record: Record) -> float:
    low, high = record.speedup_ci or (0, 0)
    return (high - low) / 2 / (record.speedup or 1)


def describe(name: str, seconds: float, records: list[Record]) -> None:
    timed = [record for record in records if record.speedup_ci]
    print(f"{name}: {seconds:.0f} s, with a median interval of ±{median(map(half_width, timed)):.2%}")
    for compiler in COMPILERS:
        own = [record for record in timed if record.compiler == compiler]
        compile_times = [record.compile_s or 0 for record in own]
        start_up = f", and {own[0].startup_s:.1f} s to start" if own[0].startup_s else ""
        compiling = f"{min(compile_times):.1f} s or more, {median(compile_times):.1f} s at the median"
        print(f"  {compiler} compiles for {compiling}{start_up}")


def main(other: Path, out: Path) -> None:
    their_seconds, theirs = sweep(other, out / "other")
    describe("other", their_seconds, theirs)
    our_seconds, ours = sweep(THIS, out / "this")
    describe("this", our_seconds, ours)
    before, now = ({(r.path, r.compiler, r.status) for r in records} for records in (theirs, ours))
    print(f"{their_seconds / our_seconds:.2f} times as fast; {len(before & now)} of {len(before)} have the same status")
    compiling = sum(record.compile_s or 0 for record in ours) / (ours[0].threads or 1)
    timed = sum(record.timed_s or 0 for record in ours)
    print(f"the limit is {compiling + timed:.0f} s: {compiling:.0f} s compiling on each core, {timed:.0f} s timed")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
