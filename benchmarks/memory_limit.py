"""The least --memory-limit with which a sample is right: python benchmarks/memory_limit.py OUT [COMPILER...]

The sample has 403 MB of weights. Under another checkout's `graphnet_core`, this gives that one's figures.
"""

from __future__ import annotations

import sys
from pathlib import Path

from graphnet_core import Settings, run
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

LAYERS, WIDTH = 6, 4096
STEP_MB = 100


def write(folder: Path) -> Path:
    names = [f"fc{number}_parameters_weight_" for number in range(LAYERS)]
    lines = [f"def forward(self, x, {', '.join(names)}):", *(f"    x = (x @ {name}).tanh()" for name in names)]
    source = "\n    ".join(["import torch\n\n\nclass GraphModule(torch.nn.Module):", *lines, "    return (x,)\n"])
    weights = [TensorMeta(name, (WIDTH, WIDTH), "float32", mean=0.0, std=WIDTH**-0.5) for name in names]
    write_sample(folder, source, [TensorMeta("x", (4, WIDTH), "float32", mean=0.0, std=1.0), *weights], {})
    return folder


def main(out: Path, compilers: list[str]) -> None:
    sample = write(out / "sample")
    for compiler in compilers:
        for megabytes in range(1600, 4000, STEP_MB):
            settings = Settings(trials=3, memory_limit=megabytes * 10**6)
            (record,) = run(sample, compiler, settings, out=out / "results", overwrite=True).records
            if record.right:
                print(f"{compiler}: {megabytes} MB", flush=True)
                break


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["eager", "onnxruntime"])
