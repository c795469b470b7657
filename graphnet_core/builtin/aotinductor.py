"""AOTInductor: Inductor's kernels, compiled ahead of time into a shared library that runs without Python."""

from __future__ import annotations

import re
import shutil
import tempfile
import zipfile
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
from torch import nn

from graphnet_core import (
    BackendUnavailable,
    Coverage,
    Dynamic,
    Export,
    Option,
    count_operators,
    dynamic_shapes,
    hookimpl,
)

try:
    import torch._inductor.compile_fx  # here, so that workers start with it loaded
    from torch._inductor import aoti_compile_and_package, aoti_load_package
except ImportError as error:
    raise BackendUnavailable(
        f"AOTInductor needs torch 2.6 or later, and this is {torch.__version__}. Upgrade torch, or use --python."
    ) from error

from .inductor_start_up import start_up
from .lowering import LOWERING, lowered, lowering_source, lowest_precision, require_tools
from .precision import graphnet_precision as graphnet_precision
from .precision import require_precision
from .toolchain import require_cpp_compiler, require_cuda_toolkit, require_triton

_REPRO = """
import torch._inductor


def compile_model(model, inputs):{lowering}
    program = torch.export.export(model, inputs, dynamic_shapes=dynamic_shapes(model, inputs, DYNAMIC))
    configs = {{**{configs!r}, "cpp.threads": torch.get_num_threads()}}
    package = torch._inductor.aoti_compile_and_package(program, inductor_configs=configs)
    loader = torch._inductor.aoti_load_package(package).loader
    return lambda *inputs: loader.run(list(inputs))
"""
_LOAD = """
import torch
import torch._inductor


def in_order(tensor, order):
    if order is None:
        return tensor.contiguous()
    return tensor.permute(order).contiguous().permute([order.index(axis) for axis in range(len(order))])


def load_runtime():
    torch.set_num_threads({threads}){settings}
    loader = torch._inductor.aoti_load_package(str(HERE / "model.pt2")).loader

    def run(*inputs):
        # The compiled code trusts its inputs to have the dtypes and the order in memory that it was compiled for.
        tensors = [torch.as_tensor(one).detach().to("{device}", dtype) for one, dtype in zip(inputs, {dtypes})]
        tensors = [in_order(one, order) for one, order in zip(tensors, {orders})]
        return [*loader.run(tensors), *(tensors[position] for position in {written})]

    return run
"""


class Package:
    """Compiles `program` at once, and loads it."""

    def __init__(self, program: torch.export.ExportedProgram, configs: Mapping[str, Any], precision: str) -> None:
        self.operators = count_operators(program)
        self.precision = precision
        self.interface: Mapping[str, Any] = {}
        """What `load.py` must know of the inputs."""
        self.file = str(Path(tempfile.mkdtemp(), "model.pt2"))  # It goes with the worker.
        aoti_compile_and_package(program, package_path=self.file, inductor_configs=dict(configs))
        with zipfile.ZipFile(self.file) as archive:
            names = [name for name in archive.namelist() if name.endswith(".cpp")]
            # Each name begins with a long hash.
            self.sources = {Path(name).name.split(".", 1)[1]: archive.read(name).decode() for name in names}
        self.model = aoti_load_package(self.file)

    def __call__(self, *inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
        """Calling `model` itself would first parse the nesting of its arguments, which here are flat."""
        return tuple(self.model.loader.run(list(inputs)))

    def require_threads(self, wanted: int) -> None:
        """A kernel either names its thread count, or takes torch's."""
        found = {int(number) for text in self.sources.values() for number in re.findall(r"num_threads\((\d+)\)", text)}
        if found - {wanted}:
            raise BackendUnavailable(f"AOTInductor was asked for {wanted} threads, and uses {sorted(found)}.")


def _configs(options: Mapping[str, Any]) -> dict[str, Any]:
    return {"freezing": options["freeze"], "max_autotune": options["max_autotune"]}


def _generate_tiny_source(device: torch.device, options: Mapping[str, Any]) -> None:
    """Loads the passes and code generators that a first compilation would. `compile_tiny_graph` cannot stop there."""
    with torch.random.fork_rng(devices=[]):  # a sample may draw from the generator
        model = nn.Sequential(nn.Conv2d(8, 8, 1), nn.ReLU(), nn.Flatten(), nn.Linear(32, 32), nn.Softmax(-1))
    program = torch.export.export(model.to(device).eval(), (torch.ones(2, 8, 2, 2, device=device),))
    with tempfile.TemporaryDirectory() as folder:
        configs = {**_configs(options), "aot_inductor.package_cpp_only": True}
        aoti_compile_and_package(program, package_path=str(Path(folder, "tiny.pt2")), inductor_configs=configs)


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "freeze": Option(True, "fold bound weights into the graph as constants"),
        "max_autotune": Option(False, "measure several kernels for each matrix product, and keep the fastest"),
        **LOWERING,
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    require_precision(device, options)
    require_tools(options)
    require_cpp_compiler("AOTInductor")
    if device != "cpu":
        require_triton("AOTInductor", device)
        require_cuda_toolkit("AOTInductor")
    return torch.device(device)


@hookimpl
def graphnet_start_up(
    compile_tiny_graph: Callable[[], None], folder: Path, device: torch.device, options: Mapping[str, Any]
) -> None:
    """Jobs only generate a tiny graph's C++. Building it takes ten seconds each time, and spares them nothing."""
    first_of_the_run = not any(folder.iterdir())

    def warm_up() -> None:
        if first_of_the_run:
            compile_tiny_graph()
        _generate_tiny_source(device, options)  # the first time too: if it fails there, jobs do without this hook

    start_up(warm_up, folder)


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
) -> Package:
    threads, model = torch.get_num_threads(), lowered(model, inputs, options["precision"])
    program = torch.export.export(model, inputs, dynamic_shapes=dynamic_shapes(model, inputs, dynamic))
    package = Package(
        program, {**_configs(options), "cpp.threads": threads}, lowest_precision(model, options["precision"])
    )
    package.require_threads(threads)
    orders = [None if one.is_contiguous() else sorted(range(one.dim()), key=one.stride, reverse=True) for one in inputs]
    package.interface = {"dtypes": [one.dtype for one in inputs], "orders": orders, "written": list(written)}
    return package


@hookimpl
def graphnet_coverage(compiled: Package) -> Coverage:
    """It compiles a whole graph, or raises. As with Inductor, the compiled code may call ATen's kernels."""
    return Coverage(1, compiled.operators, ops_left={}, graph_breaks=0, recompilations=0)


@hookimpl
def graphnet_code(compiled: Package) -> Mapping[str, str]:
    return compiled.sources


@hookimpl
def graphnet_compiled_precision(compiled: Package) -> str:
    return compiled.precision


@hookimpl
def graphnet_export(compiled: Package, folder: Path, device: torch.device, options: Mapping[str, Any]) -> Export:
    shutil.copy(compiled.file, folder)
    tf32 = "\n    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = {}"
    settings = tf32.format(options["precision"] == "tf32") if device.type == "cuda" else ""
    source = _LOAD.format(threads=torch.get_num_threads(), settings=settings, device=device.type, **compiled.interface)
    return Export(source, ["torch"])


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    return _REPRO.format(lowering=lowering_source(options["precision"]), configs=_configs(options))
