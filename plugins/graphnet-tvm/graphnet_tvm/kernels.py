"""What the kernels of a compiled module show about how TVM compiled it."""

from __future__ import annotations

import re
from typing import Any

import torch
import tvm

from graphnet_core import dtypes_in


def kernels_of(module: Any) -> dict[str, Any]:
    functions = module.functions.items()
    return {name.name_hint: body for name, body in functions if not isinstance(body, tvm.relax.Function)}


def unscheduled(module: Any) -> list[str]:
    """The kernels that tuning left as plain loops, since none of their trials could be built and run."""
    return sorted(name for name, body in kernels_of(module).items() if not body.attrs.get("tirx.is_scheduled", False))


def require_precision(module: Any, program: torch.export.ExportedProgram) -> None:
    """No kernel may use a 16-bit float that the graph does not have."""
    own = {str(dtype).removeprefix("torch.") for dtype in dtypes_in(program)}
    for name, body in kernels_of(module).items():
        added = set(re.findall(r"\bb?float16\b", body.script())) - own
        if added:
            raise RuntimeError(f"TVM computes {name} in {added.pop()}, which the graph does not use")
