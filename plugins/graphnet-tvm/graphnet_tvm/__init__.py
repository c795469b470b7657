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
    Export,
    ExportedModel,
    Option,
    count_operators,
    hookimpl,
    module_source,
)

from .kernels import kernels_of, require_precision, unscheduled
from .tvm_model import TvmModel, set_threads

_LOAD = """
os.environ.update(TVM_NUM_THREADS="{threads}", TVM_BIND_THREADS="0")
import tvm
from tvm.runtime.vm import VirtualMachine


def load_runtime():
    main = VirtualMachine(tvm.runtime.load_module(str(HERE / "model.so")), tvm.cpu())["main"]
    return lambda *inputs: [one.numpy() for one in main(*(tvm.runtime.tensor(as_array(one)) for one in inputs))]
"""
_REPRO = """
{tvm_model}

def compile_model(model, inputs):
    set_threads(torch.get_num_threads())
    return ExportedModel(model, inputs, WRITTEN, DYNAMIC, lambda program: TvmModel(program, trials={tune}))
"""
_BRIEF_REPRO = """
import tvm
from tvm.relax.frontend.torch import from_exported_program


def compile_model(model, inputs):
    module = from_exported_program(torch.export.export(model, inputs))
    module = tvm.relax.transform.DecomposeOpsForInference()(module)
    main = tvm.relax.VirtualMachine(tvm.compile(module, "llvm"), tvm.cpu())["main"]
    return lambda *xs: list(map(torch.from_dlpack, main(*(tvm.runtime.tensor(x.numpy()) for x in xs))))
"""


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
) -> ExportedModel:
    compiled = ExportedModel(model, inputs, written, dynamic, lambda program: TvmModel(program, options["tune"]))
    module = compiled.runtime.module
    require_precision(module, compiled.program)
    if options["tune"] and 0 < len(kernels_of(module)) == len(unscheduled(module)):
        raise RuntimeError("tuning gave no kernel a schedule: every trial failed. The log says why")
    return compiled


@hookimpl
def graphnet_coverage(compiled: ExportedModel) -> Coverage:
    """TVM converts a whole graph, or raises."""
    runtime = compiled.runtime
    reasons = [f"tuning gave {name} no schedule" for name in unscheduled(runtime.module)] if runtime.trials else []
    return Coverage(1, count_operators(runtime.program), ops_left={}, graph_breaks=0, reasons=reasons, recompilations=0)


@hookimpl
def graphnet_code(compiled: ExportedModel) -> Mapping[str, str]:
    return {"module.py": compiled.runtime.module.script()}


@hookimpl(optionalhook=True)
def graphnet_spare_memory(weights: Sequence[torch.Tensor]) -> int:
    """The compiled module has its own copy of every weight."""
    return sum(weight.nbytes for weight in weights)


@hookimpl(optionalhook=True)
def graphnet_export(compiled: ExportedModel, folder: Path) -> Export:
    """Linking the library needs a C compiler."""
    compiled.runtime.executable.export_library(str(folder / "model.so"))
    return Export(_LOAD.format(threads=torch.get_num_threads()), ["apache-tvm", "apache-tvm-ffi"])


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    llvm = tvm.target.codegen.llvm_version_major()
    return {"tvm": tvm.__version__, "tvm-ffi": version("apache-tvm-ffi"), "llvm": str(llvm)}


@hookimpl
def graphnet_repro(options: Mapping[str, Any], brief: bool) -> str:
    if brief and not options["tune"]:
        return _BRIEF_REPRO
    source = module_source(__file__, "tvm_model.py")
    return _REPRO.format(tvm_model=source, tune=options["tune"])
