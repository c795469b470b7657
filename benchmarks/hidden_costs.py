"""Backends whose median call flatters them: python benchmarks/hidden_costs.py OUT

Both are eager, on one thread. One stalls for 0.3 s in every twelfth call, and one spreads its work over two cores.
"""

from __future__ import annotations

import sys
from pathlib import Path

import planted

from graphnet_core import Settings, run
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

SOURCE = """import torch


class GraphModule(torch.nn.Module):
    def forward(self, x, fc_parameters_weight_):
        return (torch.tanh(x @ fc_parameters_weight_).sum(1),)
"""


def main(out: Path) -> None:
    planted.register(out)
    metas = [TensorMeta(name, (1024, 1024), "float32", mean=0.0, std=0.1) for name in ("x", "fc_parameters_weight_")]
    write_sample(out / "sample", SOURCE, metas, {"framework": "torch"})
    for fault in ("none", "stalls", "uses_two_cores"):
        settings, options = Settings(device="cpu", threads=1), {"fault": fault}
        (record,) = run(out / "sample", "faulty", settings, options=options, out=out / fault, overwrite=True).records
        times = f"{record.eager_ms:.1f} ms eager, {record.compiled_ms:.1f} ms compiled, {record.speedup:.2f}x"
        print(f"{fault}: {record.status}, {times}", *record.warnings, sep="\n  ")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
