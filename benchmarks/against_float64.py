"""Who is to blame for a small error: python benchmarks/against_float64.py SAMPLE COMPILER...

It prints how far eager and each compiler are from eager in float64, on the corpus sample's first input set.
"""

from __future__ import annotations

import sys
from typing import Any

import torch
from in_process import as_job

from graphnet_core import Settings, Worker, open_session
from graphnet_core.worker.checks.noise import float64_results
from graphnet_core.worker.variants.recorded import prepare_judged


def distance(results: Any, exact: Any) -> float:
    """Return the RMS error of the worst output, as a share of its RMS."""
    return max(float((got - want).norm() / want.norm()) for got, want in zip(results, exact))


def errors(worker: Worker, sample: str) -> list[float]:
    workload = prepare_judged(*as_job(sample)).workload
    eager = workload.run(workload.eager(), 0)
    _, exact = next(float64_results(workload, {0: eager}))
    inputs = workload.copies(0)
    compiled = worker.compile(workload.module(worker.device, torch.clone), tuple(inputs))
    return [distance(eager, exact), distance(compiled(*inputs), exact)]


def main(sample: str, compilers: list[str]) -> None:
    for compiler in compilers:
        with open_session(compiler, Settings(device="cpu", threads=1)) as session:
            eager, compiled = session.call("against_float64:errors", sample=sample)
        print(f"{compiler}: {compiled:.1e} from float64, which is {compiled / eager:.0f} times eager's {eager:.1e}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
