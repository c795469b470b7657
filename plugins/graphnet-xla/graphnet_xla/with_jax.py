"""XLA through torchax and JAX. They read their variables at import, so they are imported only once those are set."""

from __future__ import annotations

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from graphnet_core import BackendUnavailable, BoundModel, Coverage, count_operators, module_source

from .target import Target

_EXTRAS = {"CPU": "jax", "CUDA": "cuda", "TPU": "tpu"}
# JAX's name for each of our precisions.
_MATMUL_PRECISIONS = {"float32": "highest", "tf32": "high", "bfloat16": "default"}

_REPRO = """
os.environ.update({environment!r})

{source}

configure_jax({platform!r}, {gpu}, {precision!r})


def compile_model(model, inputs):
    compiled = JaxModel(model, inputs)
    return BoundModel(compiled) if compiled.can_bind else compiled
"""
_RUN = """import jax
import jax.extend
import numpy as np

jax.config.update("jax_enable_x64", True)
backend = jax.extend.backend.get_backend("cpu")
with open("model.stablehlo.mlir") as program:
    compiled = backend.compile_and_load(program.read(), backend.devices()[:1])
arguments = [jax.device_put(np.load(f"input_{{n}}.npy"), backend.devices()[0]) for n in range({arguments})]
for n, output in enumerate(compiled.execute(arguments)):
    np.save(f"actual_{{n}}.npy", output)
"""


def start(target: Target) -> torch.device:
    if target.kind not in _EXTRAS:
        raise BackendUnavailable(f"runtime=jax takes PJRT_DEVICE {', '.join(_EXTRAS)}, and not {target.kind}.")
    install = f"With Python 3.11 or later, run pip install './plugins/graphnet-xla[{_EXTRAS[target.kind]}]'."
    if not all(map(find_spec, ("jax", "flax", "torchax"))):
        raise BackendUnavailable(f"XLA on {target.kind} through JAX needs jax, flax and torchax. {install}")
    os.environ.update(target.environment())
    try:
        from .jax_model import configure_jax, jax
    except (ImportError, AttributeError) as error:  # the latter for an operator that this torch lacks
        raise BackendUnavailable(
            f"torchax failed to import with torch {torch.__version__}: {error}. {install}"
        ) from error
    configure_jax(target.kind.lower(), target.number, _MATMUL_PRECISIONS[target.precision])
    try:
        jax.devices(target.kind.lower())
    except RuntimeError as error:
        reason = str(error).splitlines()[0].partition(" (set JAX_PLATFORMS")[0].rstrip(".")
        raise BackendUnavailable(f"JAX cannot start on {target.kind}: {reason}. {install}") from error
    _require(target)
    return torch.device("cuda", target.number) if target.kind == "CUDA" else torch.device("cpu")


def _require(target: Target) -> None:
    """Reads back what a product would run with. It is lowered, and not compiled, so nothing is warmed up."""
    import jax

    square = jax.ShapeDtypeStruct((8, 8), "float32")
    product = jax.jit(jax.numpy.matmul).lower(square, square).as_text()
    device = jax.devices()[0]
    found: dict[str, Any] = {
        "platform": "CUDA" if device.platform == "gpu" else device.platform.upper(),
        "precision": "highest" if "HIGHEST" in product else "high" if "HIGH" in product else "default",
    }
    wanted: dict[str, Any] = {"platform": target.kind, "precision": _MATMUL_PRECISIONS[target.precision]}
    if target.kind == "CUDA":
        found["GPU"], wanted["GPU"] = device.local_hardware_id, target.number
    if target.kind == "CPU" and (threads := _pool_threads()):
        found["threads"], wanted["threads"] = threads, torch.get_num_threads()
    if found != wanted:
        raise BackendUnavailable(f"JAX was asked for {wanted}, and runs with {found}.")


def _pool_threads() -> int:
    """The size of XLA's pool on the CPU, which it has no API for. 0 where the system does not name threads."""
    return sum("XLAEigen" in name.read_text() for name in Path("/proc/self/task").glob("*/comm"))


def device_name() -> str:
    import jax

    device = jax.devices()[0]
    if device.platform == "tpu":
        return f"xla:{device.device_kind} (jax)"
    return f"xla:{'CUDA' if device.platform == 'gpu' else 'CPU'} (jax)"


def compile_model(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> Any:
    from .jax_model import JaxModel

    compiled = JaxModel(model, inputs)
    return BoundModel(compiled) if compiled.can_bind else compiled


def spare_memory(compiled: Any) -> int:
    return _unwrapped(compiled).spare_bytes()


def optimized_hlo(compiled: Any) -> dict[str, str]:
    return {"optimized.hlo.txt": _unwrapped(compiled).executable.as_text()}


def coverage(compiled: Any) -> Coverage:
    """The whole graph is lowered, or compiling fails."""
    return Coverage(engines=1, ops_compiled=count_operators(_unwrapped(compiled).program), ops_left={}, graph_breaks=0)


def _unwrapped(compiled: Any) -> Any:
    return compiled.runtime if isinstance(compiled, BoundModel) else compiled


def stablehlo(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> tuple[dict[str, bytes], list[Any]]:
    """Return the model's StableHLO and a script by their names, and that program's arguments."""
    from .jax_model import function_of, jax, program_of, to_jax

    program, weights = program_of(model, inputs)
    arguments = list(map(to_jax, (*weights, *inputs)))
    text = jax.jit(function_of(program), keep_unused=True).lower(*arguments).as_text()
    return {"model.stablehlo.mlir": text.encode(), "run.py": _RUN.format(arguments=len(arguments)).encode()}, arguments


def repro(target: Target) -> str:
    return _REPRO.format(
        environment=target.environment(),
        source=module_source(__file__, "portable.py", "jax_model.py"),
        platform=target.kind.lower(),
        gpu=target.number,
        precision=_MATMUL_PRECISIONS[target.precision],
    )
