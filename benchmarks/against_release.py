"""A default run beside that of another checkout: python benchmarks/against_release.py CHECKOUT OUT [ROUNDS]

Both run eager on sweep20, in turn. Eager compiles nothing, so the checks have their largest share of the time.
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter

from corpus import LISTS

from graphnet_core import Record, read_records


def sweep(checkout: Path, out: Path) -> tuple[float, list[Record]]:
    command = [sys.executable, "-m", "graphnet_core", "run", str(LISTS / "sweep20.txt"), "-c", "eager"]
    start = perf_counter()
    subprocess.run(
        [*command, "--out", str(out)],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": str(checkout)},
        capture_output=True,
    )
    return perf_counter() - start, read_records(out)


def outside_timing(records: list[Record]) -> float:
    """The number of timed pairs follows the machine's noise, so their time is left out."""
    timed = sum(sum(r.eager_times_ms or ()) + sum(r.compiled_times_ms or ()) for r in records) / 1000
    return sum(record.wall_s or 0 for record in records) - timed


def main(other: Path, out: Path, rounds: int) -> None:
    checkouts = {"other": other, "this": Path(__file__).resolve().parent.parent}
    verdicts = {}
    for number in range(rounds):
        for name, checkout in checkouts.items():
            seconds, records = sweep(checkout, out / f"{name}-{number}")
            verdicts[name] = {(record.sample, record.status, record.input_digest) for record in records}
            print(f"{name}: {seconds:.1f} s, {outside_timing(records):.1f} s of it outside the timed pairs", flush=True)
    same = verdicts["this"] & verdicts["other"]
    print(f"{len(same)} of {len(verdicts['other'])} samples have the same status and input digest")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), int(sys.argv[3]) if len(sys.argv) > 3 else 2)
