"""Which GPUs each TensorRT takes, and which precisions each GPU has."""

from __future__ import annotations

from typing import Any, Mapping

from graphnet_core import BackendUnavailable

from .version import TensorRT

RTX_TARGETS = ("sm75", "sm80", "sm86", "sm89", "sm120", "sm121")
"""TensorRT-RTX has no H100 or H200 (sm90), and no B200 (sm100)."""
_TURING, _AMPERE = (7, 5), (8, 0)


def capability_of(target: str) -> tuple[int, int]:
    return divmod(int(target.removeprefix("sm")), 10)


def lacking_precision(capability: tuple[int, int], options: Mapping[str, Any]) -> str | None:
    """The precision that is asked for, if the GPU lacks it."""
    asked = options["precision"]
    return asked if asked in ("tf32", "bfloat16") and capability < _AMPERE else None


def require_usable(name: str, capability: tuple[int, int], tensorrt: TensorRT, options: Mapping[str, Any]) -> None:
    gpu = f"{name} (sm{capability[0]}{capability[1]})"
    if capability < _TURING:
        raise BackendUnavailable(f"{tensorrt} needs a GPU of sm75 or later, and this is {gpu}.")
    if tensorrt.rtx and capability not in map(capability_of, RTX_TARGETS):
        raise BackendUnavailable(
            f"{tensorrt} does not run on {gpu}. Install TensorRT itself in its place: "
            "graphnet backends install './plugins/graphnet-tensorrt[cuda]'."
        )
    lacking = lacking_precision(capability, options)
    if lacking:
        raise BackendUnavailable(f"{gpu} has no {lacking}. Use float32 or float16.")
