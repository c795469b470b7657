"""A PyTorch model compiled by IREE for this CPU. `repro.py` holds this source, so it stands alone."""

import re
import tempfile
from functools import partial
from pathlib import Path
from typing import Any, Callable, Sequence

import torch
from iree import compiler, runtime
from iree.compiler import ir
from iree.turbine import aot
from torch.utils.dlpack import to_dlpack

ALIGNMENT = 64
"""Bytes. IREE shares only memory that is aligned so."""
DLPACK_CPU = 1
KERNEL_STACK_BYTES = 4 * 2**20
"""IREE refuses a kernel that needs over 32 kB of stack, as those of some real graphs do."""
FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    f"--iree-llvmcpu-stack-allocation-limit={KERNEL_STACK_BYTES}",
    "--iree-input-demote-f64-to-f32=false",  # left alone, it computes float64 in float32
]


def open_device(threads: int) -> Any:
    """IREE reads these flags once, for its first device. Threads that are counted so are not pinned to cores."""
    stack = 2 * KERNEL_STACK_BYTES
    runtime.flags.parse_flags(f"--task_topology_group_count={threads}", f"--task_worker_stack_size={stack}")
    return runtime.Config("local-task")


def decompositions_for(program: torch.export.ExportedProgram) -> dict[Any, Any]:
    """Turbine's own, and torch's for each operator that IREE has no name for, such as `_weight_norm`."""
    table, of_torch = dict(aot.current_aot_decompositions()), torch.export.default_decompositions()
    context = ir.Context()
    context.load_all_available_dialects()
    nodes = [node for part in program.graph_module.modules() for node in part.graph.nodes]
    for called in {node.target for node in nodes if isinstance(node.target, torch._ops.OpOverload)}:
        name = f"torch.{called}".removesuffix(".default")
        if called not in table and called in of_torch and not context.is_registered_operation(name):
            table[called] = of_torch[called]
    return table


def first_diagnostic(printed: str) -> str:
    """Of all that `iree-compile` printed. Its exception begins with the same words whatever went wrong."""
    missing = re.search(r"error: failed to legalize operation 'torch.operator'.*?name = .torch\.([\w.]+)", printed)
    if missing:
        return f"IREE cannot lower {missing[1]}"
    found = re.search(r"\berror: (.+)|(.*Assertion .+|LLVM ERROR: .+)", printed)
    if found:
        return (found[1] or found[2]).strip()
    signal = re.search(r"Error code: -(\d+)", printed)
    if not signal:
        return " ".join(printed.split())
    # The top frame is the first with a name below the signal's handler.
    frame = re.search(r"^ *#\d+ 0x\w+ (?!\(/)(.+?)\(", printed.rpartition("SignalHandler(")[2], re.MULTILINE)
    return f"iree-compile crashed with signal {signal[1]}" + (f" in {frame[1]}" if frame else "")


class IreeModel:
    """Compiles `program` at once, with its weights as constants."""

    def __init__(self, program: torch.export.ExportedProgram, config: Any, flags: Sequence[str]) -> None:
        self.program = program.run_decompositions(decompositions_for(program))
        returned = self.program.graph.output_node().args[0]
        self.unsigned = [node.meta["val"].dtype == torch.uint8 for node in returned]
        with tempfile.TemporaryDirectory() as folder:
            source, dispatches = Path(folder, "model.mlirbc"), Path(folder, "dispatches")
            aot.export(self.program).save_mlir(source)
            arguments = [*FLAGS, *flags, f"--iree-hal-dump-executable-sources-to={dispatches}"]
            try:
                binary = compiler.compile_file(str(source), input_type="torch", extra_args=arguments)
            except compiler.CompilerToolError as error:
                raise RuntimeError(first_diagnostic(str(error))) from error
            self.dispatches = {file.name: file.read_text(encoding="utf-8") for file in sorted(dispatches.glob("*"))}
        self.file = Path(tempfile.mkdtemp(), "model.vmfb")
        self.file.write_bytes(binary)
        module = runtime.VmModule.copy_buffer(config.vm_instance, binary)
        self.context = runtime.SystemContext(vm_modules=[*config.default_vm_modules, module], config=config)
        self._main, self._device = module.lookup_function("main"), config.device

    def bind_inputs(self, *inputs: torch.Tensor) -> Callable[[], Any]:
        return partial(self._run, list(map(self._share, inputs)))

    def _run(self, shared: Sequence[Any]) -> Any:
        arguments, results = runtime.VmVariantList(len(shared)), runtime.VmVariantList(1)
        for view in shared:
            arguments.push_ref(view)
        self.context.vm_context.invoke(self._main, arguments, results)  # returns when the work is done
        return results

    def to_torch(self, results: Any) -> tuple[torch.Tensor, ...]:
        views = (results.get_as_object(position, runtime.HalBufferView) for position in range(len(results)))
        return tuple(map(self._receive, views, self.unsigned))

    def _receive(self, view: Any, unsigned: bool) -> torch.Tensor:
        """IREE's integers have no sign, and all come out as signed."""
        tensor = torch.from_dlpack(self._device.create_dlpack_capsule(view, DLPACK_CPU, 0))
        return tensor.view(torch.uint8) if unsigned else tensor

    def _share(self, tensor: torch.Tensor) -> Any:
        if not tensor.is_contiguous() or tensor.data_ptr() % ALIGNMENT:
            tensor = tensor.clone(memory_format=torch.contiguous_format)
        return self._device.from_dlpack_capsule(to_dlpack(tensor))
