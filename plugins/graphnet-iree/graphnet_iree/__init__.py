"""IREE on the CPU, through `torch.export` and Turbine."""

from __future__ import annotations

import shlex
import shutil
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded
from iree.turbine import aot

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

from .iree_model import ALIGNMENT, FLAGS, KERNEL_STACK_BYTES, IreeModel, decompositions_for, open_device
from .read_back import require_precision, require_threads

_LOAD = """
from iree import runtime


def load_runtime():
    runtime.flags.parse_flags("--task_topology_group_count={threads}", "--task_worker_stack_size={stack}")
    config = runtime.Config("local-task")
    module = runtime.VmModule.copy_buffer(config.vm_instance, (HERE / "model.vmfb").read_bytes())
    context = runtime.SystemContext(vm_modules=[*config.default_vm_modules, module], config=config)
    main, device = module.lookup_function("main"), config.device

    def run(*inputs):
        arguments, results = runtime.VmVariantList(len(inputs)), runtime.VmVariantList(1)
        for array in map(as_array, inputs):
            # IREE shares only memory that is aligned.
            if array.ctypes.data % {alignment} or not array.flags.writeable:
                spare = np.empty(array.nbytes + {alignment}, np.uint8)
                start = -spare.ctypes.data % {alignment}
                aligned = spare[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
                aligned[...] = array
                array = aligned
            arguments.push_ref(device.from_dlpack_capsule(array.__dlpack__()))
        context.vm_context.invoke(main, arguments, results)
        views = [results.get_as_object(position, runtime.HalBufferView) for position in range(len(results))]
        arrays = [np.array(runtime.DeviceArray(device, view).to_host()) for view in views]
        return [one.view(np.uint8) if unsigned else one for one, unsigned in zip(arrays, {unsigned})]

    return run
"""
_REPRO = """
{iree_model}
CONFIG = open_device(torch.get_num_threads())


def compile_model(model, inputs):
    return ExportedModel(model, inputs, WRITTEN, DYNAMIC, lambda program: IreeModel(program, CONFIG, {flags!r}))
"""
_BRIEF_REPRO = """
from iree import compiler, runtime
from iree.turbine import aot

FLAGS = {flags!r}


def compile_model(model, inputs):
    mlir = str(aot.export(torch.export.export(model, inputs)).mlir_module)
    binary = compiler.compile_str(mlir, input_type="torch", extra_args=FLAGS)
    main = runtime.load_vm_flatbuffer(binary, driver="local-sync").main
    as_tensors = lambda ys: [torch.tensor(y.to_host()) for y in (ys if isinstance(ys, tuple) else [ys])]
    return lambda *xs: as_tensors(main(*(x.contiguous().numpy() for x in xs)))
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


@hookimpl(optionalhook=True)
def graphnet_spare_memory(weights: Sequence[torch.Tensor]) -> int:
    """The compiled module has its own copy of every weight."""
    return sum(weight.nbytes for weight in weights)


@hookimpl(optionalhook=True)
def graphnet_export(compiled: ExportedModel, folder: Path) -> Export:
    shutil.copy(compiled.runtime.file, folder)
    settings = {"threads": torch.get_num_threads(), "stack": 2 * KERNEL_STACK_BYTES, "alignment": ALIGNMENT}
    return Export(_LOAD.format(unsigned=compiled.runtime.unsigned, **settings), ["iree-base-runtime"])


@hookimpl(optionalhook=True)
def graphnet_native_input(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], folder: Path, options: Mapping[str, Any]
) -> Sequence[str]:
    program = torch.export.export(model, inputs)
    program = program.run_decompositions(decompositions_for(program))
    (folder / "model.mlir").write_text(str(aot.export(program).mlir_module), encoding="utf-8")
    files = [f"--input=@input_{number}.npy" for number in range(len(inputs))]
    files += [f"--output=@actual_{number}.npy" for number in range(len(program.graph_signature.user_outputs))]
    return [
        shlex.join(
            ["iree-compile", "model.mlir", "--iree-input-type=torch", *FLAGS, *_flags(options), "-o", "model.vmfb"]
        ),
        shlex.join(["iree-run-module", "--module=model.vmfb", "--device=local-sync", "--function=main", *files]),
    ]


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {name: version(name) for name in ("iree-base-compiler", "iree-base-runtime", "iree-turbine")}


@hookimpl
def graphnet_repro(options: Mapping[str, Any], brief: bool) -> str:
    if brief:
        return _BRIEF_REPRO.format(flags=[*FLAGS, *_flags(options)])
    source = module_source(__file__, "iree_model.py")
    return _REPRO.format(iree_model=source, flags=_flags(options))
