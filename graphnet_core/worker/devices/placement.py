"""From `--device` to the hardware that a backend runs on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Mapping

import torch

from graphnet_core.common.errors import BackendUnavailable
from graphnet_core.plugin.backend import Backend
from graphnet_core.protocol.tasks import Candidates

from .gpu import find_gpus, require_kernels


@dataclass(frozen=True)
class Placement:
    physical: str
    """Where eager runs: "cpu" or "cuda:N"."""
    device: torch.device
    """Where the backend wants its model and inputs."""
    accelerator: int | None = None
    cpu_reason: str | None = None


def find_devices(backend: Backend, requested: str, options: Mapping[str, Any], cpu_reason: str | None) -> Candidates:
    """With `cpu_reason`, the manager has ruled out the GPUs already."""
    accelerators = backend.accelerators(requested, options)
    if accelerators:
        if requested.startswith("cuda"):
            raise BackendUnavailable(
                f"Backend '{backend.name}' would run on {accelerators[0]}, not on a GPU. Leave out --device."
            )
        return Candidates({name: number for number, name in enumerate(accelerators)})
    if requested == "cpu" or cpu_reason:
        return Candidates({}, cpu_reason=cpu_reason)
    try:
        return Candidates(find_gpus(requested), are_gpus=True)
    except BackendUnavailable as reason:
        if requested == "auto":
            return Candidates({}, cpu_reason=str(reason))
        raise BackendUnavailable(f"Device '{requested}' is not available: {reason} Use --device cpu.") from None


def place_backend(
    backend: Backend, options: Mapping[str, Any], candidates: Candidates, number: int | None
) -> Placement:
    """`number` is that of the candidate which the manager claimed."""
    if not candidates.are_gpus:
        return Placement("cpu", backend.prepare_device("cpu", number, options), number, candidates.cpu_reason)
    require_kernels(torch.device(f"cuda:{number}"))
    return Placement(f"cuda:{number}", backend.prepare_device(f"cuda:{number}", None, options))
