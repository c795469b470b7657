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
PAIRS = 16
BACKENDS = ["inductor", "aotinductor", "xla", "onnxruntime", "openvino", "tvm", "iree"]


def study(setup: Setup, samples: list[str], inputs: int, folder: Path) -> None:
    """The plain loop takes `inputs` input sets in turn. The core always takes two."""
    os.environ.update(PLAIN_LOOP_BACKEND=setup.backend, PLAIN_LOOP_INPUTS=str(inputs))
    settings = Settings(trials=PAIRS)
    result = run(samples, "plain-loop", settings, python=setup.python, out=folder, resume=True, overlap=False)
    for record in result.records:
        if record.compiled_times_ms is None:
            print(f"{setup.name:12} {record.sample:20} {record.status}: {record.error}")
            continue
        log = (folder / str(record.log)).read_text().splitlines()
        loops = [json.loads(line)["plain_ms"] for line in log if line.startswith('{"plain_ms"')][-PAIRS:]
        excess = median(ours / plain for ours, plain in zip(record.compiled_times_ms, loops)) - 1
        print(
            f"{setup.name:12} {record.sample:20} reported {record.compiled_ms:7.2f} ms, "
            f"plain loop over {inputs} input(s) {median(loops):7.2f} ms, median of the pairs {excess:+.1%}",
            flush=True,
        )


def main(out: Path, backends: list[str]) -> None:
    planted.register(out)
    for setup in resolve_setups(backends):
        study(setup, SAMPLES, 1, out / setup.name)
        # Its input is 15 MB, so a loop that repeats one finds it in the cache.
        study(setup, ["graph/gcn"], 2, out / f"{setup.name}-two")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or BACKENDS)
