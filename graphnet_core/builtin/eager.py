"""The control: eager PyTorch against itself. Its speedups show the noise of the method."""

from __future__ import annotations

from typing import Any, Mapping, Sequence

import torch

from graphnet_core import Coverage, Option, hookimpl

from .precision import PRECISION, require_precision
from .precision import graphnet_precision as graphnet_precision


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return PRECISION


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    require_precision(device, options)
    return torch.device(device)


@hookimpl
def graphnet_variants() -> Sequence[str]:
    return ["bfloat16", "float16", "backward", "dynamic", "module"]


@hookimpl
def graphnet_compile(model: torch.nn.Module) -> torch.nn.Module:
    return model


@hookimpl
def graphnet_coverage() -> Coverage:
    return Coverage(control=True, recompilations=0)
