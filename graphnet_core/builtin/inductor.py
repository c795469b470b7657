"""TorchInductor, PyTorch's own compiler."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch

from graphnet_core import BackendUnavailable, Coverage, Dynamic, Export, Option, hookimpl

try:
    import torch._inductor.compile_fx
    from torch._inductor import config, list_mode_options
except ImportError as error:
    raise BackendUnavailable(
        f"Inductor needs torch 2.1 or later, and this is {torch.__version__}. Upgrade torch, or use --python."
    ) from error

from graphnet_core import DynamoModel

from .inductor_start_up import start_up
from .lowering import LOWERING, QUANTIZE, lowered, lowering_source, lowest_precision, require_tools
from .precision import graphnet_precision as graphnet_precision
from .precision import require_precision
from .toolchain import require_cpp_compiler, require_triton

MODES = ("default", "reduce-overhead", "max-autotune", "max-autotune-no-cudagraphs")
_REPRO = """
import torch._inductor.config

torch._inductor.config.freezing = {freeze}


def compile_model(model, inputs):{lowering}
    return torch.compile(model, mode="{mode}", dynamic=False)
"""


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "mode": Option("default", "torch.compile's mode", choices=MODES),
        "freeze": Option(True, "fold bound weights into the graph as constants"),
        **LOWERING,
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    require_precision(device, options)
    require_tools(options)
    if device == "cpu":
        require_cpp_compiler("Inductor")
    else:
        require_triton("Inductor", device)
    return torch.device(device)


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None], folder: Path) -> None:
    start_up(compile_tiny_graph, folder)


@hookimpl
def graphnet_variants() -> Sequence[str]:
    return ["bfloat16", "float16", "backward", "dynamic", "module"]


@hookimpl
def graphnet_compile(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], options: Mapping[str, Any], dynamic: Dynamic
) -> DynamoModel:
    # A frozen model would be compiled again whenever one of its numbers changes. Dynamo reads this setting too, so it
    # cannot be a patch for the backend alone.
    config.freezing = options["freeze"] and not getattr(model, "has_python_state", False)
    config.fallback_random = True  # A model that draws random numbers gets those of eager, and so can be judged.
    patches = list_mode_options(options["mode"])
    model = lowered(model, inputs, options["precision"])
    return DynamoModel(model, inputs, torch._inductor.compile_fx.compile_fx, dynamic, config_patches=patches)


@hookimpl
def graphnet_compiled_precision(compiled: DynamoModel, options: Mapping[str, Any]) -> str:
    return lowest_precision(compiled.model, options["precision"])


@hookimpl
def graphnet_export(device: torch.device, options: Mapping[str, Any]) -> Export:
    """Inductor compiles in the user's own process, so it has no artifact. AOTInductor has one."""
    precision, context = options["precision"], "torch.no_grad()"
    lines = ["import torch", "import torch._inductor.config", *QUANTIZE.splitlines()[:1] * (precision == "int8"), ""]
    lines += [
        f"torch.set_num_threads({torch.get_num_threads()})",
        f"torch._inductor.config.freezing = {config.freezing}",
    ]
    if device.type == "cuda":
        lines.append(f"torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = {precision == 'tf32'}")
    lines += ["model.eval()", *QUANTIZE.splitlines()[2:] * (precision == "int8")]
    if precision in ("bfloat16", "float16"):
        context += f', torch.autocast("{device.type}", torch.{precision})'
    lines += [f'compiled = torch.compile(model, mode="{options["mode"]}")', f"with {context}:"]
    return Export("\n".join([*lines, "    outputs = compiled(*inputs)"]))


@hookimpl
def graphnet_coverage(compiled: DynamoModel) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_code() -> Mapping[str, str]:
    """A module for each graph, which holds its kernels. The cache began empty, so all in it are this model's."""
    files = sorted(Path(os.environ["TORCHINDUCTOR_CACHE_DIR"]).rglob("*.py"), key=os.path.getmtime)
    sources = (file.read_text(encoding="utf-8") for file in files)
    return {f"graph_{number}.py": source for number, source in enumerate(s for s in sources if "def call(" in s)}


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    return _REPRO.format(lowering=lowering_source(options["precision"]), **options)
