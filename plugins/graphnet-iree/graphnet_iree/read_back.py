"""Checking that IREE follows the settings that it was given."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import Mapping

import torch

from graphnet_core import BackendUnavailable, dtypes_in

_NARROW = {"f16": torch.float16, "bf16": torch.bfloat16}


def require_threads(wanted: int) -> None:
    """IREE has no call that tells, but it names its threads."""
    found = 0
    for file in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):  # that thread has just ended
            found += file.read_text().startswith("iree-worker")
    if found != wanted:
        raise BackendUnavailable(f"IREE was asked for {wanted} threads, and started {found}. Ask for that instead.")


def require_precision(dispatches: Mapping[str, str], program: torch.export.ExportedProgram) -> None:
    """No kernel may hold tensors of a 16-bit float that the graph itself does not have."""
    own = dtypes_in(program)
    for name, source in dispatches.items():
        for kind in set(re.findall(r"[x<](b?f16)[>,]", source)):
            if _NARROW[kind] not in own:
                raise RuntimeError(f"IREE computes {name} in {kind}, which the graph does not use")
