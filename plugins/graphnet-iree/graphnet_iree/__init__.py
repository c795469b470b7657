"""IREE on the CPU, through `torch.export` and Turbine."""

from __future__ import annotations

from functools import cache
from importlib.metadata import version
from typing import Any, Callable, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import (
    BackendUnavailable,
    Coverage,
    Dynamic,
    ExportedModel,
    Option,
    count_operators,
    hookimpl,
    module_source,
)

from .iree_model import IreeModel, open_device
from .read_back import require_precision, require_threads

_REPRO = """
{iree_model}
CONFIG = open_device(torch.get_num_threads())


def compile_model(model, inputs):
    return ExportedModel(model, inputs, WRITTEN, DYNAMIC, lambda program: IreeModel(program, CONFIG, {flags!r}))
"""


@cache
def _config() -> Any:
    """One for the process, since each has threads of its own."""
    return open_device(torch.get_num_threads())


def _flags(options: Mapping[str, Any]) -> list[str]:
    flags = [f"--iree-opt-level={options['level']}"]
    if options["data_tiling"]:
        flags.append("--iree-opt-data-tiling")
    return flags


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "level": Option("O3", "--iree-opt-level", choices=("O0", "O1", "O2", "O3")),
        "data_tiling": Option(False, "pack the operands of matrix products into tiles"),
    }


@hookimpl
def graphnet_prepare_device(device: str) -> torch.device:
    if device != "cpu":
        raise BackendUnavailable("This plugin runs IREE only on the CPU. Use --device cpu.")
    return torch.device("cpu")


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None]) -> None:
    compile_tiny_graph()


@hookimpl
def graphnet_variants() -> Sequence[str]:
    return ["bfloat16", "float16", "dynamic"]


@hookimpl
def graphnet_compile(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    options: Mapping[str, Any],
    written: tuple[int, ...],
    dynamic: Dynamic,
) -> ExportedModel:
    flags = _flags(options)
    compiled = ExportedModel(model, inputs, written, dynamic, lambda program: IreeModel(program, _config(), flags))
    require_threads(torch.get_num_threads())
    require_precision(compiled.runtime.dispatches, compiled.program)
    return compiled


@hookimpl
def graphnet_coverage(compiled: ExportedModel) -> Coverage:
    """IREE compiles a whole graph, or raises."""
    return Coverage(1, count_operators(compiled.runtime.program), ops_left={}, graph_breaks=0, recompilations=0)


@hookimpl
def graphnet_code(compiled: ExportedModel) -> Mapping[str, str]:
    return {"dispatches.mlir": "\n".join(compiled.runtime.dispatches.values())}


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {name: version(name) for name in ("iree-base-compiler", "iree-base-runtime", "iree-turbine")}


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    source = module_source(__file__, "iree_model.py")
    return _REPRO.format(iree_model=source, flags=_flags(options))
