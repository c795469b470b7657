"""Paddle Inference on the CPU, with oneDNN."""

from __future__ import annotations

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
import torch._dynamo  # here, so that workers start with it loaded

from graphnet_core import (
    BackendUnavailable,
    BoundModel,
    Coverage,
    Export,
    Option,
    UsageError,
    hookimpl,
    list_passes,
    module_source,
    returning_writes,
)

from .library import paddle
from .original import is_paddle_sample, save_original
from .predictor import PaddleModel, configuration
from .program import save_exported

_NOT_OPERATORS = ("p", "data", "fetch", "feed", "combine", "split", "full", "full_int_array")
_THREADS_SOURCE = module_source(__file__, "threads.py")
_LOAD = """
{threads_source}

def load_runtime():
    keep_one_thread_pool()
    from paddle import inference

    config = inference.Config(str(HERE / "model.json"), str(HERE / "model.pdiparams"))
    config.disable_gpu()
    config.disable_glog_info()
    config.set_cpu_math_library_num_threads({threads})
    config.{switch}_onednn()
    for name in {deleted!r}:
        config.delete_pass(name)
    predictor = inference.create_predictor(config)

    def run(*inputs):
        for name, position in zip(predictor.get_input_names(), {read!r}):
            predictor.get_input_handle(name).copy_from_cpu(as_array(inputs[position]))
        predictor.run()
        return [predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names()]

    return run
"""
_REPRO = """
{threads_source}

keep_one_thread_pool()
import paddle
{sources}

def compile_model(model, inputs):
    folder = Path(tempfile.mkdtemp())
    save_exported(returning_writes(model, WRITTEN), inputs, folder)
    return BoundModel(PaddleModel(folder, {onednn}, {deleted!r}), WRITTEN)
"""


def _deleted(options: Mapping[str, Any]) -> list[str]:
    """Return the deleted passes that are Paddle's. Paddle itself would accept any name."""
    names = [name for name in options["delete_passes"].split(",") if name]
    if not names:
        return []
    owners = {entry.name: entry.distribution for entry in list_passes()}
    for name in names:
        if name not in owners:
            raise UsageError(f"Paddle Inference has no pass '{name}'. `graphnet passes list` shows those that it has.")
    return [name for name in names if owners[name] == "graphnet-paddle"]


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "onednn": Option(True, "use oneDNN's kernels, and the passes for them"),
        "delete_passes": Option("", "the passes that --delete-pass named, with commas between them"),
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    if device != "cpu":
        raise BackendUnavailable("This plugin runs Paddle Inference only on the CPU. Use --device cpu.")
    if options["onednn"] and not paddle.base.core.is_compiled_with_onednn():
        raise BackendUnavailable("This build of Paddle has no oneDNN. Add --option onednn=false.")
    _deleted(options)
    return torch.device("cpu")


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None]) -> None:
    compile_tiny_graph()


@hookimpl
def graphnet_variants() -> Sequence[str]:
    return []


@hookimpl
def graphnet_compile(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], options: Mapping[str, Any], written: tuple[int, ...]
) -> BoundModel:
    model, folder = returning_writes(model, written), Path(tempfile.mkdtemp())  # It goes with the worker.
    (save_original if is_paddle_sample(model) else save_exported)(model, inputs, folder)
    return BoundModel(PaddleModel(folder, options["onednn"], _deleted(options)), written)


@hookimpl
def graphnet_coverage(compiled: BoundModel) -> Coverage:
    """The program holds the whole graph, or building it raises."""
    operators = [name for name in _operators(compiled.runtime.folder / "model.json") if name not in _NOT_OPERATORS]
    return Coverage(engines=1, ops_compiled=len(operators), ops_left={}, graph_breaks=0)


@hookimpl
def graphnet_code(compiled: BoundModel) -> Mapping[str, str]:
    """Only a starting predictor saves the optimised program, so this starts one."""
    folder, cache = compiled.runtime.folder, Path(tempfile.mkdtemp())
    config = configuration(folder, *compiled.runtime.settings)
    config.enable_save_optim_model(True)
    config.set_optim_cache_dir(str(cache))
    paddle.inference.create_predictor(config)
    return {
        "optimized.json": (cache / "_optimized.json").read_text(encoding="utf-8"),
        "operators.txt": "".join(f"{name}\n" for name in _operators(cache / "_optimized.json") if name != "p"),
    }


def _operators(program: Path) -> list[str]:
    """List a saved program's operators without their dialects. Paddle calls a weight "p"."""
    (block,) = json.loads(program.read_bytes())["program"]["regions"][0]["blocks"]
    return [operator["#"].rpartition(".")[2] for operator in block["ops"]]


@hookimpl(optionalhook=True)
def graphnet_spare_memory(weights: Sequence[torch.Tensor]) -> int:
    """The predictor has its own copy of every weight."""
    return sum(weight.nbytes for weight in weights)


@hookimpl(optionalhook=True)
def graphnet_export(compiled: BoundModel, folder: Path) -> Export:
    for name in ("model.json", "model.pdiparams"):
        shutil.copy(compiled.runtime.folder / name, folder)
    threads, onednn, deleted = compiled.runtime.settings
    settings = {"switch": "enable" if onednn else "disable", "deleted": deleted, "read": compiled.runtime.read}
    return Export(_LOAD.format(threads_source=_THREADS_SOURCE, threads=threads, **settings), ["paddlepaddle"])


@hookimpl
def graphnet_versions() -> Mapping[str, str]:
    return {"paddlepaddle": paddle.__version__}


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    sources = module_source(__file__, "aten.py", "program.py", "predictor.py")
    return _REPRO.format(
        threads_source=_THREADS_SOURCE, sources=sources, onednn=options["onednn"], deleted=_deleted(options)
    )
