"""Our harness beside upstream's on sweep20: python benchmarks/against_upstream.py UPSTREAM_CHECKOUT

Both time eager against itself with 3 warm-ups and 5 trials, under this interpreter. Run it on an idle machine.
Upstream's does not start if torch_tensorrt is installed without a GPU.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from corpus import selection

from graphnet_core import read_records

FLAGS = ["--compiler", "nope", "--device", "cpu", "--warmup", "3", "--trials", "5"]


def timed(*arguments: str, cwd: Path) -> tuple[float, str]:
    start = perf_counter()
    environment = {**os.environ, "PYTHONPATH": str(cwd)}
    done = subprocess.run([sys.executable, "-m", *arguments], cwd=cwd, env=environment, capture_output=True, text=True)
    return perf_counter() - start, done.stdout + done.stderr


def main(upstream: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        listed = Path(scratch, "list.txt")
        listed.write_text("".join(f"samples/{name}\n" for name in selection("sweep20")))
        flags = [*FLAGS, "--allow-list", str(listed), "--model-path-prefix", str(upstream)]
        theirs, log = timed("graph_net_bench.torch.test_compiler", *flags, cwd=upstream)
        if "[Processing]" not in log:
            sys.exit(log)
        ours, _ = timed("graphnet_core", "run", *flags, "--out", "out", cwd=Path(scratch))
        records = read_records(Path(scratch, "out"))
    print(f"upstream: {theirs:.1f} s, {log.count('[Result] status: success')} of {log.count('[Processing]')} succeed")
    print(f"graphnet: {ours:.1f} s, {sum(record.status == 'ok' for record in records)} of {len(records)} ok")
    inside = sum(record.model_s or 0 for record in records)
    print(f"{theirs / ours:.2f} times as fast; {inside:.1f} s in calls of the models, {1 - inside / ours:.0%} outside")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
