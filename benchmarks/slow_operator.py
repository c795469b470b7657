"""Whether `explain` finds planted slow operators, and blames none without them: python benchmarks/slow_operator.py OUT

The graph has 300 operators. Each study is repeated with other places, drawn with a seed.
"""

from __future__ import annotations

import random
import sys
from pathlib import Path
from typing import Sequence

import planted

from graphnet_core import Explanation, explain
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

LAYERS, WIDTH, REPEATS = 60, 256, 3
WAIT_MS = 3
SLOW = ("atan", "asinh")
"""The backend waits `WAIT_MS` in the first, and 0.6 times that in the second."""


def explained(folder: Path, places: Sequence[int]) -> Explanation:
    functions = dict(zip(places, SLOW))
    lines = ["import torch", "class GraphModule(torch.nn.Module):", "    def forward(self, x, fc_parameters_weight_):"]
    steps = [f"h = torch.{functions.get(n, 'tanh')}(h @ fc_parameters_weight_ * 0.9 + x) + h" for n in range(LAYERS)]
    lines += [f"        {line}" for line in ("h = x", *steps, "return (h,)")]
    scales = {"x": 1, "fc_parameters_weight_": 0.002}
    metas = [TensorMeta(name, (WIDTH, WIDTH), "float32", mean=0, std=std) for name, std in scales.items()]
    write_sample(folder, "\n".join(lines) + "\n", metas, {})
    return explain(folder, "slow", options={"wait_ms": WAIT_MS})


def show(title: str, found: Explanation) -> None:
    parts = [f"{' '.join(part.operators[:3])} ({len(part.operators)}) {part.lost_ms:+.2f} ms" for part in found.parts]
    print(
        f"{title}: eager {found.record.eager_ms:.1f} ms, {found.compilations} compilations, blames {parts}", flush=True
    )


if __name__ == "__main__":
    out = Path(sys.argv[1])
    planted.register(out)
    for count in (1, 2):
        for seed in range(REPEATS):
            places = random.Random(f"{count} {seed}").sample(range(LAYERS), count)
            show(f"planted in layers {places}", explained(out / f"planted-{count}-{seed}", places))
    for name in ("vision/resnet18", "vision/mobilenet-v2", "text/bert-mini"):
        show(f"eager on {name}", explain(name, "eager"))
