"""IREE on the CPU, through `torch.export` and Turbine."""

from __future__ import annotations

from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import (
    BackendUnavailable,
    Coverage,
    Dynamic,
    Option,
    dynamic_shapes,
    hookimpl,
    returning_writes,
    unshared,
    write_back,
)

from .iree_model import IreeModel, open_device
from .read_back import require_precision, require_threads

_REPRO = """
{iree_model}
CONFIG = open_device(torch.get_num_threads())


def compile_model(model, inputs):
    model = returning_writes(model, WRITTEN)
    program = torch.export.export(model, inputs, dynamic_shapes=dynamic_shapes(model, inputs, DYNAMIC))
    compiled = IreeModel(program, CONFIG, {flags!r})
    return lambda *inputs: write_back(unshared(compiled(*inputs), inputs), inputs, WRITTEN)
"""


class Compiled:
    def __init__(self, model: IreeModel, written: tuple[int, ...]) -> None:
        self.model, self._written = model, written

    def __call__(self, *inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return write_back(unshared(self.model(*inputs), inputs), inputs, self._written)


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
) -> Compiled:
    model = returning_writes(model, written)
    program = torch.export.export(model, inputs, dynamic_shapes=dynamic_shapes(model, inputs, dynamic))
    compiled = IreeModel(program, _config(), _flags(options))
    require_threads(torch.get_num_threads())
    require_precision(compiled.dispatches, program)
    return Compiled(compiled, written)


@hookimpl
def graphnet_coverage(compiled: Compiled) -> Coverage:
    """IREE compiles a whole graph, or raises."""
    return Coverage(1, compiled.model.operators, ops_left={}, graph_breaks=0, recompilations=0)


@hookimpl
def graphnet_code(compiled: Compiled) -> Mapping[str, str]:
    return {"dispatches.mlir": "\n".join(compiled.model.dispatches.values())}


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {name: version(name) for name in ("iree-base-compiler", "iree-base-runtime", "iree-turbine")}


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    source = Path(__file__).with_name("iree_model.py").read_text(encoding="utf-8").partition("\n")[2]  # no docstring
    return _REPRO.format(iree_model=source, flags=_flags(options))
