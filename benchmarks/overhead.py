"""Each backend's reported time beside a plain loop: python benchmarks/overhead.py OUT [BACKEND...]

Both are taken in one worker, on one compiled model, since the machine's speed differs between processes.
Run it on an idle machine.
"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from statistics import geometric_mean

import planted

from graphnet_core import run
from graphnet_core.runner.setups import resolve_setups

SAMPLES = ["vision/resnet18", "vision/mobilenet-v2", "text/bert-mini", "graph/gcn"]
BACKENDS = ["inductor", "xla", "onnxruntime", "openvino"]


def main(out: Path, backends: list[str]) -> None:
    planted.register(out)
    for setup in resolve_setups(backends):
        os.environ["PLAIN_LOOP_BACKEND"] = setup.backend
        for record in run(SAMPLES, "plain-loop", python=setup.python, out=out / setup.name, resume=True).records:
            if record.compiled_ms is None:
                sys.exit(f"{setup.name} {record.sample}: {record.status}: {record.error}")
            log = (out / setup.name / str(record.log)).read_text().splitlines()
            loops = [json.loads(line)["plain_ms"] for line in log if line.startswith('{"plain_ms"')]
            print(
                f"{setup.name:12} {record.sample:20} reported {record.compiled_ms:7.2f} ms, plain loop before and "
                f"after {loops[0]:7.2f} and {loops[-1]:7.2f} ms: {record.compiled_ms / geometric_mean(loops) - 1:+.0%}"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or BACKENDS)
