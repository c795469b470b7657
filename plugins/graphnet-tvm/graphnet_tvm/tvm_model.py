"""A PyTorch model compiled by TVM for this CPU. `repro.py` holds this source, so it stands alone."""

import os
import sys
import tempfile
from functools import partial
from types import ModuleType
from typing import Any, Callable

import torch
import tvm
from tvm import relax
from tvm.relax.frontend.torch import from_exported_program
from tvm.s_tir import meta_schedule

ALIGNMENT = 64
"""Bytes. TVM's kernels assume it of their arguments."""
TRIALS_PER_ROUND = 32


def set_threads(threads: int) -> int:
    """Returns how many TVM then has. It reads these variables once, and so do the processes in which it tunes."""
    os.environ["TVM_NUM_THREADS"] = str(threads)
    os.environ["TVM_BIND_THREADS"] = "0"  # The cores are the harness's choice.
    return tvm.runtime.num_threads()


def skip_accelerator_intrinsics() -> None:
    """The tuner, and each process that it builds in, would first spend over a minute defining these."""
    for kind in ("cuda", "rocm", "hexagon"):
        name = f"tvm.s_tir.tensor_intrin.{kind}"
        sys.modules.setdefault(name, ModuleType(name))


def tune(module: Any, target: Any, trials: int) -> Any:
    """Measures up to `trials` schedules of each kernel, and applies the fastest. Weights are repacked to suit it."""
    skip_accelerator_intrinsics()
    module = relax.transform.AttachAttrLayoutFreeBuffers()(module)
    kernels = meta_schedule.relax_integration.extract_tasks(module, target)
    if not kernels:
        return module
    threads = torch.get_num_threads()
    with tempfile.TemporaryDirectory() as folder:
        tasks, weights = meta_schedule.relax_integration.extracted_tasks_to_tune_contexts(
            kernels, folder, num_threads=threads, seed=0
        )
        database = meta_schedule.tune_tasks(
            tasks=tasks,
            task_weights=weights,
            work_dir=folder,
            max_trials_global=trials * len(tasks),
            max_trials_per_task=trials,
            num_trials_per_iter=min(trials, TRIALS_PER_ROUND),
            builder=meta_schedule.builder.LocalBuilder(max_workers=threads, initializer=skip_accelerator_intrinsics),
            task_scheduler="round-robin",
            database="memory",
        )
    with database:
        steps = [
            relax.transform.MetaScheduleApplyDatabase(),
            relax.transform.SplitLayoutRewritePreproc(),
            relax.transform.FoldConstant(),
            relax.transform.DeadCodeElimination(),
        ]
        return tvm.transform.Sequential(steps)(module)


class TvmModel:
    """Compiles `program` at once, with its weights as constants. With 0 `trials`, its kernels are plain loops."""

    def __init__(self, program: torch.export.ExportedProgram, trials: int) -> None:
        self.program, self.trials = program.run_decompositions(), trials
        cpu = tvm.target.codegen.llvm_get_system_cpu()
        target = tvm.target.Target({"kind": "llvm", "mcpu": cpu, "num-cores": torch.get_num_threads()})
        module = from_exported_program(self.program, run_ep_decomposition=False)
        steps = [
            relax.transform.DecomposeOpsForInference(),
            relax.transform.CanonicalizeBindings(),
            *relax.pipeline.library_dispatch_passes(target),
            relax.get_pipeline("zero"),
        ]
        with target:
            module = tvm.transform.Sequential(steps)(module)
            self.module = tune(module, target, trials) if trials else module
        self.executable = tvm.compile(self.module, target)
        self.main = relax.VirtualMachine(self.executable, tvm.cpu())["main"]

    def bind_inputs(self, *inputs: torch.Tensor) -> Callable[[], Any]:
        return partial(self.main, *map(to_tvm, inputs))

    def to_torch(self, results: Any) -> list[torch.Tensor]:
        return [torch.from_dlpack(result) for result in results]


def to_tvm(tensor: torch.Tensor) -> Any:
    """Shares the tensor's memory, where TVM can read it as it is."""
    if not tensor.is_contiguous() or tensor.data_ptr() % ALIGNMENT:
        tensor = tensor.clone(memory_format=torch.contiguous_format)
    return tvm.runtime.from_dlpack(tensor)
