"""A default run beside that of another checkout: python benchmarks/against_release.py CHECKOUT OUT

Each runs three compilers on five graphs of sweep20, which are drawn with a seed. Run it on an idle machine. It resumes.
"""

from __future__ import annotations

import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Mapping

from corpus import selection, the_corpus

from graphnet_core import Record, read_records

COMPILERS = ("inductor", "onnxruntime", "openvino")
GRAPHS = 5


def installed(checkout: Path, site: Path) -> dict[str, str]:
    """Install a checkout and its plugins in `site`, and return the variables under which they hide this one's."""
    packages = [checkout, *(checkout / "plugins" / f"graphnet-{name}" for name in COMPILERS[1:])]
    if not site.exists():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site]
        subprocess.run(list(map(str, [*install, *packages])), check=True)
    return {"PYTHONPATH": str(site)}


def sweep(out: Path, variables: Mapping[str, str], *flags: str) -> tuple[float, list[Record]]:
    clock = out.with_suffix(".seconds")
    if not clock.exists():
        samples = [str(the_corpus() / name) for name in random.Random(0).sample(selection("sweep20"), GRAPHS)]
        command = [sys.executable, "-m", "graphnet_core", "run", *samples, "--out", str(out), "--overwrite", *flags]
        command += [f"--compiler={compiler}" for compiler in COMPILERS]
        start = perf_counter()
        subprocess.run(command, cwd=out.parent, env={**os.environ, **variables}, stdout=subprocess.DEVNULL)
        clock.write_text(str(perf_counter() - start))
    return float(clock.read_text()), read_records(out)


def describe(name: str, seconds: float, records: list[Record]) -> None:
    widths = [(r.speedup_ci[1] / r.speedup_ci[0]) ** 0.5 - 1 for r in records if r.speedup_ci]
    right = sum(record.status in ("ok", "untimed") for record in records)
    print(f"{name}: {seconds:.0f} s; {right} of {len(records)} are right, and {len(widths)} timed")
    if widths:
        print(f"  intervals: ±{median(widths):.1%} at the median, and ±{max(widths):.1%} at most")
        print(f"  compile times: {sum(record.compile_s or 0 for record in records):.0f} s in all")


def main(other: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    theirs, records = sweep(out / "other", installed(other, out / "site"))
    describe("other", theirs, records)
    for name, flags in (("this", []), ("this-no-timing", ["--no-timing"])):
        ours, records = sweep(out / name, {}, *flags)
        describe(name, ours, records)
        print(f"  {theirs / ours:.2f} times as fast as the other")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
