"""Each backend's reported time beside a plain loop: python benchmarks/overhead.py OUT [BACKEND...]

Both are taken in one worker, on one compiled model, since the machine's speed differs between processes.
Run it on an idle machine.
"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from statistics import median

import planted

from graphnet_core import Settings, run
from graphnet_core.runner.environments.setups import Setup, resolve_setups

SAMPLES = ["vision/mobilenet-v2", "text/bert-mini", "graph/gcn"]
PAIRS = 24
BACKENDS = ["inductor", "aotinductor", "xla", "onnxruntime", "openvino", "tvm", "iree"]


def plain_times(log: Path) -> list[float]:
    """For each pair, the time of the first plain loop after it."""
    loops = [json.loads(line) for line in log.read_text().splitlines() if line.startswith('{"plain_ms"')]
    after = {loop["blocks"]: loop["plain_ms"] for loop in loops}  # a series that began again replaces the first
    return [after[min(blocks for blocks in after if blocks >= pair)] for pair in range(1, PAIRS + 1)]


def study(setup: Setup, folder: Path) -> None:
    os.environ["PLAIN_LOOP_BACKEND"] = setup.backend
    settings = Settings(trials=PAIRS)
    result = run(SAMPLES, "plain-loop", settings, python=setup.python, out=folder, resume=True, overlap=False)
    for record in result.records:
        if record.compiled_times_ms is None:
            print(f"{setup.name:12} {record.sample:20} {record.status}: {record.error}")
            continue
        loops = plain_times(folder / str(record.log))
        excess = median(ours / plain for ours, plain in zip(record.compiled_times_ms, loops)) - 1
        print(
            f"{setup.name:12} {record.sample:20} reported {record.compiled_ms:7.2f} ms, "
            f"plain loop {median(loops):7.2f} ms, median of the pairs {excess:+.1%}",
            flush=True,
        )


def main(out: Path, backends: list[str]) -> None:
    planted.register(out)
    for setup in resolve_setups(backends):
        study(setup, out / setup.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or BACKENDS)
