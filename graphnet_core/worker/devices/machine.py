"""The physical device: choosing it, describing it, waiting for it, and fixing how it computes."""

from __future__ import annotations

import platform
import re
from typing import Any

import numpy
import psutil
import torch

from graphnet_core import __version__
from graphnet_core.common.files import system_file
from graphnet_core.common.vocabulary import Precision


def pin_state(device: torch.device, threads: int, precision: Precision) -> None:
    """Set the process-wide switches that eager and the compilers share, whatever a sample or a plugin did."""
    torch.set_grad_enabled(False)
    torch.set_default_dtype(torch.float32)
    if torch.get_num_threads() != threads:
        torch.set_num_threads(threads)
    torch.backends.mkldnn.enabled = True  # type: ignore[assignment]
    if device.type == "cuda":
        torch.cuda.set_device(device)
        torch.backends.cudnn.enabled = True
        torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = precision == "tf32"


def hardware(device: torch.device) -> dict[str, Any]:
    gpu = torch.cuda.get_device_name(device) if device.type == "cuda" else None
    return {
        "cpu": _processor(),
        "cores": psutil.cpu_count(),
        "memory_bytes": psutil.virtual_memory().total,
        "gpu": gpu,
        "system": f"{platform.system()} {platform.machine()}",
    }


def versions() -> dict[str, str]:
    found = {
        "python": platform.python_version(),
        "torch": str(torch.__version__),
        "numpy": numpy.__version__,
        "graphnet-core": __version__,
    }
    return {**found, "cuda": torch.version.cuda} if torch.version.cuda else found


def torch_release(version: str = torch.__version__) -> tuple[int, ...]:
    return tuple(int(part) for part in re.findall(r"\d+", version)[:2])


def _processor() -> str | None:
    match = re.search(r"^model name\s*: (.+)", system_file("/proc/cpuinfo"), re.MULTILINE)
    return match[1] if match else platform.processor() or None
