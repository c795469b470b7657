"""A backend that is eager, slowed by a known share, and the means to register it for a run."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from time import perf_counter
from typing import Any, Callable, Mapping

from graphnet_core import Coverage, Option, hookimpl

HERE = Path(__file__).resolve().parent


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {"slowdown": Option(0.05, "the share of each call's time that is added to it")}


@hookimpl
def graphnet_compile(model: Callable[..., Any], options: Mapping[str, Any]) -> Callable[..., Any]:
    def call(*inputs: Any) -> Any:
        start = perf_counter()
        outputs = model(*inputs)
        end = start + (perf_counter() - start) * (1 + options["slowdown"])
        while perf_counter() < end:
            pass
        return outputs

    return call


@hookimpl
def graphnet_coverage() -> Coverage:
    return Coverage(control=True)


def register(folder: Path) -> None:
    """Makes `planted` and the tests' `faulty`, `slow` and `as-on-cuda` known to this process and its workers."""
    info = folder.absolute() / "site" / "benchmark_backends-0.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: benchmark-backends\nVersion: 0\n")
    entries = ["[graphnet.backends]", "planted = planted", "faulty = faulty_backend"]
    entries += ["slow = slow_backend", "as-on-cuda = as_on_cuda_backend"]
    (info / "entry_points.txt").write_text("\n".join(entries))
    sys.path.append(str(info.parent))
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, [info.parent, HERE, HERE.parent / "tests" / "doubles"]))
