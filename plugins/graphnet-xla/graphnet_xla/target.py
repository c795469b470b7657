"""Deciding, without starting XLA, what it is to run on, through which runtime, and at what precision."""

from __future__ import annotations

import os
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Mapping

import torch

from graphnet_core import BackendUnavailable

PCI_DEVICES = Path("/sys/bus/pci/devices")
# Google's vendor number and its TPUs' device numbers, as JAX 0.10 lists them.
_GOOGLE = "0x1ae0"
_TPUS = ("0x0027", "0x0056", "0x005e", "0x0062", "0x0063", "0x006f", "0x0076")

_LOWER_PRECISIONS = {"tf32": "CUDA", "bfloat16": "TPU"}
"""Where each has an effect. Elsewhere XLA would compute in float32, and be judged more loosely than that."""


@dataclass(frozen=True)
class Target:
    kind: str
    """A value of `PJRT_DEVICE`, such as CPU, CUDA or TPU."""
    number: int
    runtime: str
    precision: str

    def environment(self) -> dict[str, str]:
        """What XLA reads once, when it starts."""
        variables = {
            "PJRT_DEVICE": self.kind,
            "PJRT_NPROC": str(torch.get_num_threads()),
            "ENABLE_RUNTIME_UPTIME_TELEMETRY": "0",
        }
        if self.kind == "CUDA":
            variables["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"  # or it takes three quarters of the GPU from eager
        if self.kind == "TPU":
            variables["TPU_VISIBLE_CHIPS"] = str(self.number)
            variables["TPU_CHIPS_PER_PROCESS_BOUNDS"] = variables["TPU_PROCESS_BOUNDS"] = "1,1,1"
            variables["ALLOW_MULTIPLE_LIBTPU_LOAD"] = "1"
        return variables


def accelerators(requested: str) -> list[str]:
    """Those that `PJRT_DEVICE` names, or with `--device auto` the TPU chips that are found."""
    kind = _exported_kind()
    if kind == "TPU" or (not kind and requested == "auto"):
        chips = _tpu_chips()
        if kind and not chips:
            raise BackendUnavailable("PJRT_DEVICE=TPU, and this machine has no TPU. Unset it to use the CPU.")
        return [f"tpu-{chip}" for chip in chips]
    return [] if kind in ("", "CPU", "CUDA") else [kind]


def choose_target(device: str, accelerator: int | None, options: Mapping[str, Any]) -> Target:
    physical = torch.device(device)
    exported = _exported_kind()
    if accelerator is None:
        kind, number = physical.type.upper(), physical.index or 0
        if exported and exported != kind:
            raise BackendUnavailable(
                f"PJRT_DEVICE={exported} is set, so XLA would be timed against eager on other hardware ({device}). "
                "Unset it."
            )
    elif exported and exported != "TPU":
        kind, number = exported, accelerator
    else:
        kind, number = "TPU", _tpu_chips()[accelerator]
        if not (find_spec("libtpu") or "TPU_LIBRARY_PATH" in os.environ):
            raise BackendUnavailable(
                "This machine has a TPU, and libtpu is not installed. "
                "Run pip install './plugins/graphnet-xla[tpu]', or use --device cpu."
            )
    precision = options.get("precision", "float32")
    if _LOWER_PRECISIONS.get(precision, kind) != kind:
        raise BackendUnavailable(
            f"XLA has precision={precision} only on {_LOWER_PRECISIONS[precision]}, and this is {kind}. "
            "Leave out the option."
        )
    return Target(kind, number, _runtime(kind, options.get("runtime", "auto")), precision)


def _exported_kind() -> str:
    return os.environ.get("PJRT_DEVICE", "").upper()


def _runtime(kind: str, wanted: str) -> str:
    if wanted == "auto":
        return "jax" if kind == "CUDA" else "torch-xla"
    if wanted == "torch-xla" and kind == "CUDA":
        raise BackendUnavailable("torch-xla has no CUDA support (2.7 was the last). Use --option runtime=jax.")
    return wanted


def _tpu_chips() -> list[int]:
    """The numbers of the chips that this process may use."""
    found = [
        folder
        for folder in PCI_DEVICES.glob("*")
        if (folder / "vendor").read_text().strip() == _GOOGLE and (folder / "device").read_text().strip() in _TPUS
    ]
    visible = os.environ.get("TPU_VISIBLE_CHIPS")
    allowed = [name.strip() for name in visible.split(",")] if visible else None
    return [chip for chip in range(len(found)) if allowed is None or str(chip) in allowed]
