"""From `--device` to the hardware that a backend runs on."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Mapping

import torch

from ..errors import BackendUnavailable
from .backend import Backend
from .gpu import find_gpus


@dataclass(frozen=True)
class Offer:
    """The devices that a backend could use besides the CPU."""

    devices: Mapping[str, int] = field(default_factory=dict)
    """Their numbers, by the names that runs claim them with."""
    are_gpus: bool = False
    cpu_reason: str | None = None
    """Why `--device auto` found none."""


@dataclass(frozen=True)
class Placement:
    physical: str
    """Where eager runs: "cpu" or "cuda:N"."""
    device: torch.device
    """Where the backend wants its model and inputs."""
    accelerator: int | None = None
    cpu_reason: str | None = None


def find_devices(backend: Backend, requested: str, options: Mapping[str, Any], cpu_reason: str | None) -> Offer:
    """With `cpu_reason`, the manager has ruled out the GPUs already."""
    accelerators = backend.accelerators(requested, options)
    if accelerators:
        if requested.startswith("cuda"):
            raise BackendUnavailable(
                f"Backend '{backend.name}' would run on {accelerators[0]}, not on a GPU. Leave out --device."
            )
        return Offer({name: number for number, name in enumerate(accelerators)})
    if requested == "cpu" or cpu_reason:
        return Offer(cpu_reason=cpu_reason)
    try:
        return Offer(find_gpus(requested), are_gpus=True)
    except BackendUnavailable as reason:
        if requested == "auto":
            return Offer(cpu_reason=str(reason))
        raise BackendUnavailable(f"Device '{requested}' is not available: {reason} Use --device cpu.") from None


def place_backend(
    backend: Backend, requested: str, options: Mapping[str, Any], offer: Offer, number: int | None
) -> Placement:
    """`number` is that of the offered device which the manager claimed."""
    if not offer.are_gpus:
        return Placement("cpu", backend.prepare_device("cpu", number, options), number, offer.cpu_reason)
    try:
        return Placement(f"cuda:{number}", backend.prepare_device(f"cuda:{number}", None, options))
    except BackendUnavailable as reason:
        if requested != "auto":
            raise
        print(f"Not using cuda:{number}: {reason}")
        return _on_the_cpu_instead(backend, options, str(reason))


def _on_the_cpu_instead(backend: Backend, options: Mapping[str, Any], reason: str) -> Placement:
    try:
        return Placement("cpu", backend.prepare_device("cpu", None, options), cpu_reason=reason)
    except BackendUnavailable:
        # It runs nowhere. On a machine with a GPU, what keeps it from the GPU is the thing to mend.
        raise BackendUnavailable(reason) from None
