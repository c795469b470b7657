"""How long `explain --against` takes on 50 operators: python benchmarks/rival.py

The network has three operators on which ONNX Runtime is slow, so the search has three parts to narrow down.
"""

from __future__ import annotations

import time

import torch
from torch import nn

from graphnet_core import explain

BLOCKS = 10


def network() -> nn.Module:
    layers: list[nn.Module] = []
    for block in range(BLOCKS):
        activation = nn.Mish() if block in (1, 4, 8) else nn.ReLU()
        layers += [nn.Conv2d(32, 32, 3, padding=1), nn.BatchNorm2d(32), activation, nn.Conv2d(32, 32, 1), nn.SiLU()]
    for layer in layers:
        if isinstance(layer, nn.Conv2d):  # With the default weights, the input would fade out on its way.
            nn.init.kaiming_normal_(layer.weight)
    return nn.Sequential(*layers).eval()


if __name__ == "__main__":
    for compiler, rival in (("onnxruntime", "openvino"), ("inductor", "onnxruntime")):
        torch.manual_seed(0)
        began = time.monotonic()
        found = explain((network(), torch.randn(1, 32, 56, 56)), compiler, against=rival)
        parts = [f"{' '.join(part.operators)} {part.lost_ms:+.2f} ms" for part in found.parts]
        work = f"{found.operators} operators, {found.compilations} compilations, {time.monotonic() - began:.0f} s"
        print(f"{compiler} against {rival}: {work}: {parts}", flush=True)
