"""What is particular to a GPU: finding one that torch can use, and accounting for its memory."""

from __future__ import annotations

import ctypes
import gc
import os
import uuid

import torch

from graphnet_core.common.errors import BackendUnavailable


def find_gpus(requested: str) -> dict[str, int]:
    """The GPUs that satisfy `--device`, by a name that is the same in every process, with their numbers.

    If there is none, `BackendUnavailable` says why.
    """
    if not torch.cuda.is_available():
        raise BackendUnavailable(f"torch {torch.__version__} {_why_no_gpu()}")
    count = torch.cuda.device_count()
    numbers = [int(requested.partition(":")[2])] if ":" in requested else list(range(count))
    if numbers[0] >= count:
        raise BackendUnavailable(f"torch {torch.__version__} sees {count} GPU(s), numbered from 0.")
    return {_name(number): number for number in numbers}


def _why_no_gpu() -> str:
    if not torch.version.cuda:
        return "was built without CUDA."
    hidden_by = os.environ.get("CUDA_VISIBLE_DEVICES")
    if hidden_by in ("", "-1"):
        return f"sees no GPU, as CUDA_VISIBLE_DEVICES is '{hidden_by}'."
    try:
        torch.cuda.init()  # unlike `is_available`, it gives its reason, such as a driver that is too old
    except (RuntimeError, AssertionError) as error:
        return f"cannot start CUDA {torch.version.cuda}: {str(error).partition('. ')[0].rstrip('.')}."
    return "sees no GPU."


def _name(number: int) -> str:
    found = getattr(torch.cuda.get_device_properties(number), "uuid", None)
    return f"gpu-{found or _uuid_from_driver(number)}"


def _uuid_from_driver(number: int) -> uuid.UUID:
    """An old torch does not give it."""
    driver, handle, raw = ctypes.CDLL("libcuda.so.1"), ctypes.c_int(), ctypes.create_string_buffer(16)
    driver.cuDeviceGet(ctypes.byref(handle), number)
    driver.cuDeviceGetUuid(raw, handle)
    return uuid.UUID(bytes=raw.raw)


def require_kernels(device: torch.device) -> None:
    """Run a product and a convolution. torch calls any GPU available, also one for which it has no kernels."""
    try:
        square = torch.ones(8, 8).to(device)
        image = (square @ square).relu()[None, None]
        torch.nn.functional.conv2d(image, image).to("cpu")
    except RuntimeError as error:
        major, minor = torch.cuda.get_device_capability(device)
        cause = str(error).partition("\n")[0].rstrip(".")
        raise BackendUnavailable(
            f"torch {torch.__version__} cannot compute on {torch.cuda.get_device_name(device)} (sm{major}{minor}): "
            f"{cause}. Install a torch that was built for this GPU, or use --device cpu."
        ) from error


def release_cached_memory() -> None:
    """torch keeps what it has freed, and a runtime with an allocator of its own would find the GPU full."""
    gc.collect()
    torch.cuda.empty_cache()


def used_memory(device: torch.device) -> int:
    """As the driver sees it, so with every runtime's allocations."""
    free, total = torch.cuda.mem_get_info(device)
    return total - free
