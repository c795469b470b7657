"""Kills a run at 20 random moments and resumes it each time: python benchmarks/kills.py"""

from __future__ import annotations

import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from graphnet_core import read_records
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

KILLS, SAMPLES = 20, 200
SOURCE = "import torch\nclass GraphModule(torch.nn.Module):\n    def forward(self, x):\n        return (x.sin(),)\n"


def main(folder: Path) -> None:
    for number in range(SAMPLES):
        write_sample(folder / "graphs" / str(number), SOURCE, [TensorMeta("x", (64,), "float32", mean=0, std=1)], {})
    results, moments = folder / "out" / "results.jsonl", random.Random(0)
    command = [sys.executable, "-m", "graphnet_core", "run", "graphs", "-c", "eager", "--trials", "2", "--threads", "1"]
    command += ["--out", "out", "--resume"]
    seen: set[bytes] = set()
    killed = 0
    for number in range(KILLS):
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            assert process.stderr
            # Most kills come while records are being written, and the rest during start-up.
            while number % 4 and b"eager:" not in (process.stderr.readline() or b"eager:"):
                pass
            time.sleep(moments.uniform(0, 0.3 if number % 4 else 2))
            killed += process.poll() is None
            process.kill()
        seen.update(results.read_bytes().split(b"\n")[:-1] if results.exists() else ())
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    counts = Counter(record.sample for record in read_records(results))
    lost = len(seen - set(results.read_bytes().split(b"\n"))) + SAMPLES - len(counts)
    doubled = sum(counts.values()) - len(counts)
    print(f"{killed} kills, with {len(seen)} records before the last: {lost} lost, {doubled} doubled")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
