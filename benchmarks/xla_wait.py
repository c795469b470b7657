"""XLA's reported time beside a plain loop that copies the outputs to the host. Needs graphnet-xla."""

from __future__ import annotations

import os
from statistics import median
from time import perf_counter

from graphnet_core import run


def plain_loop() -> float:
    os.environ.setdefault("PJRT_DEVICE", "CPU")
    import runpy
    from pathlib import Path

    import torch
    import torch_xla

    nets = runpy.run_path(str(Path(__file__).parent.parent / "scripts" / "architectures.py"))
    device = torch_xla.device()
    model = torch.compile(nets["resnet18"]().eval().to(device), backend="openxla")
    image, times = torch.randn(1, 3, 224, 224).to(device), []
    with torch.no_grad():
        for _ in range(45):
            start = perf_counter()
            model(image).cpu()
            times.append(perf_counter() - start)
    return 1000 * median(times[5:])


if __name__ == "__main__":
    (record,) = run("vision/resnet18", "xla").records
    plain = plain_loop()
    print(
        f"reported {record.compiled_ms:.1f} ms, plain loop {plain:.1f} ms: {(record.compiled_ms or 0) / plain - 1:+.0%}"
    )
