"""Apache TVM on the CPU, through `torch.export` and Relax."""

from __future__ import annotations

from importlib.metadata import version
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded
import tvm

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

from .kernels import kernels_of, require_precision, unscheduled
from .tvm_model import TvmModel, set_threads

_REPRO = """
{tvm_model}

def compile_model(model, inputs):
    set_threads(torch.get_num_threads())
    model = returning_writes(model, WRITTEN)
    program = torch.export.export(model, inputs, dynamic_shapes=dynamic_shapes(model, inputs, DYNAMIC))
    compiled = TvmModel(program, trials={tune})
    return lambda *inputs: write_back(unshared(compiled(*inputs), inputs), inputs, WRITTEN)
"""


class Compiled:
    def __init__(self, model: TvmModel, written: tuple[int, ...], reasons: Sequence[str]) -> None:
        self.model, self.reasons, self._written = model, reasons, written

    def __call__(self, *inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return write_back(unshared(self.model(*inputs), inputs), inputs, self._written)


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {"tune": Option(0, "how many schedules MetaSchedule may measure for each kernel", minimum=0)}


@hookimpl
def graphnet_qualifier(options: Mapping[str, Any]) -> str:
    return f"tune={options['tune']}" if options["tune"] else "untuned"


@hookimpl
def graphnet_prepare_device(device: str) -> torch.device:
    if device != "cpu":
        raise BackendUnavailable("This plugin runs TVM only on the CPU. Use --device cpu.")
    wanted = torch.get_num_threads()
    found = set_threads(wanted)
    if found != wanted:
        raise BackendUnavailable(f"TVM was asked for {wanted} threads, and uses {found} here. Ask for that instead.")
    return torch.device("cpu")


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None], options: Mapping[str, Any]) -> None:
    if not options["tune"]:  # tuning even a tiny graph takes far longer than the start-up that it would save
        compile_tiny_graph()


@hookimpl
def graphnet_variants(options: Mapping[str, Any]) -> Sequence[str]:
    """A schedule is tuned for one size."""
    return ["bfloat16", "float16"] if options["tune"] else ["bfloat16", "float16", "dynamic"]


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
    compiled = TvmModel(program, options["tune"])
    require_precision(compiled.module, program)
    plain = unscheduled(compiled.module) if options["tune"] else []
    if plain and len(plain) == len(kernels_of(compiled.module)):
        raise RuntimeError("tuning gave no kernel a schedule: every trial failed. The log says why")
    return Compiled(compiled, written, [f"tuning gave {name} no schedule" for name in plain])


@hookimpl
def graphnet_coverage(compiled: Compiled) -> Coverage:
    """TVM converts a whole graph, or raises."""
    operators = compiled.model.operators
    return Coverage(1, operators, ops_left={}, graph_breaks=0, reasons=compiled.reasons, recompilations=0)


@hookimpl
def graphnet_code(compiled: Compiled) -> Mapping[str, str]:
    return {"module.py": compiled.model.module.script()}


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    llvm = tvm.target.codegen.llvm_version_major()
    return {"tvm": tvm.__version__, "tvm-ffi": version("apache-tvm-ffi"), "llvm": str(llvm)}


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    source = Path(__file__).with_name("tvm_model.py").read_text(encoding="utf-8").partition("\n")[2]  # no docstring
    return _REPRO.format(tvm_model=source, tune=options["tune"])
