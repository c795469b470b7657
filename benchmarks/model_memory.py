"""Peak memory for a model of 1 GB at two sizes: python benchmarks/model_memory.py OUT [COMPILER...]"""

from __future__ import annotations

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from graphnet_core import read_records

LAYERS, WIDTH = 15, 4096
WEIGHT_BYTES = LAYERS * (WIDTH + 1) * WIDTH * 4
SOURCE = f"""import torch
from torch import nn

def make():
    layers = [part for _ in range({LAYERS}) for part in (nn.Linear({WIDTH}, {WIDTH}), nn.LayerNorm({WIDTH}), nn.GELU())]
    return nn.Sequential(*layers), torch.randn(1, {WIDTH})
"""


def largest_process(processes: list[psutil.Process]) -> int:
    sizes = [0]
    for process in processes:
        with suppress(psutil.Error):
            sizes.append(process.memory_info().rss)
    return max(sizes)


def multiple(size: int) -> str:
    return f"{size / 1e9:.2f} GB, {size / WEIGHT_BYTES:.2f} times the weights"


def main(out: Path, compilers: list[str]) -> None:
    out.mkdir(parents=True)
    (out / "large.py").write_text(SOURCE)
    command = [sys.executable, "-m", "graphnet_core", "run", "large.py:make", "--size", "batch=1,4", "--no-timing"]
    command += ["--out", "results", *(f"--compiler={name}" for name in compilers)]
    run, manager, capture = psutil.Popen(command, cwd=out, stdout=subprocess.DEVNULL), 0, 0
    while run.poll() is None:
        manager = max(manager, largest_process([run]))
        if not (out / "results").exists():
            with suppress(psutil.Error):
                capture = max(capture, largest_process(run.children(recursive=True)))
        time.sleep(0.02)
    print(f"the command itself: {multiple(manager)}\ncapturing: {multiple(capture)}")
    for record in read_records(out / "results"):
        print(f"{record.key.label} {record.compiler}: {record.status}, {multiple(record.peak_memory_bytes or 0)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["eager"])
