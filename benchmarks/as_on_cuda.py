"""Verdicts with the operators that torch picks on CUDA, without a GPU: python benchmarks/as_on_cuda.py OUT ROUTE...

A ROUTE is jax, tensorrt-export or tensorrt-compile. Run it where that plugin is installed. The bundled samples come
first, and then the standard suite, the cheapest first. Each failure is tried again with the CPU's operators.
It resumes.
"""

from __future__ import annotations

import os
import sys
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import planted
from corpus import selection

from graphnet_core import Record, Settings, find_samples, run

ROOT = Path(__file__).resolve().parents[1]


def measure(samples: list[str], route: str, out: Path) -> list[Record]:
    settings = Settings(device="cpu", no_timing=True, threads=1)
    return run(samples, "as-on-cuda", settings, options={"route": route}, out=out, resume=True).records


def main(out: Path, routes: list[str]) -> None:
    planted.register(out)
    samples = [*(str(sample.path) for sample in find_samples([ROOT / "samples"])), *selection("leaderboard")]
    for route in routes:
        records = measure(samples, route, out / route)
        print(f"{route}: {dict(Counter(record.status for record in records))}")
        failures = [record for record in records if not record.right]
        with patch.dict(os.environ, AS_ON_THE_CPU="1"):
            controls = [
                measure([str(record.path)], route, out / "controls" / route / record.sample) for record in failures
            ]
        for record, (control,) in zip(failures, controls):
            print(f"  {record.sample}: {record.status}, and as on the CPU {control.status}: {record.error!r:.200}")
        left = sum((Counter((record.coverage or {}).get("ops_left") or {}) for record in records), Counter[str]())
        print(f"  left to PyTorch: {dict(left)}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
