"""The control: eager PyTorch against itself. Its speedups show the noise of the method."""

from __future__ import annotations

from typing import Sequence

import torch

from graphnet_core import Coverage, hookimpl


@hookimpl
def graphnet_variants() -> Sequence[str]:
    return ["bfloat16", "float16", "backward", "dynamic"]


@hookimpl
def graphnet_compile(model: torch.nn.Module) -> torch.nn.Module:
    return model


@hookimpl
def graphnet_coverage() -> Coverage:
    return Coverage(control=True, recompilations=0)
