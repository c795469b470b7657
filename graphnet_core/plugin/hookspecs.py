"""The hooks that a backend may implement. Only `graphnet_compile` is required. docs/plugins.md has examples.

An implementation names only the arguments that it needs. "The probe" is the check of a backend before its first job.
"""

# mypy: disable-error-code="empty-body"
from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable, Mapping, Sequence

import pluggy

if TYPE_CHECKING:
    from pathlib import Path

    import torch

    from .types import Build, Coverage, Dynamic, Export, Option

PROJECT = "graphnet"
hookimpl = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)


@hookspec(firstresult=True)
def graphnet_options() -> Mapping[str, Option]:
    """Return the backend's options by name. The probe calls this first, and the core checks, converts and records them.

    Without the hook, `options` holds strings, and the plugin must reject unknown ones.
    """


@hookspec(firstresult=True)
def graphnet_accelerators(requested: str, options: Mapping[str, Any]) -> Sequence[str]:
    """Return the names of the chips that the backend would run on and torch cannot, such as TPUs.

    The probe calls this with `--device` as typed, and the core claims one chip for each job. Without it there are none.
    """


@hookspec(firstresult=True)
def graphnet_prepare_device(device: str, accelerator: int | None, options: Mapping[str, Any]) -> torch.device:
    """Return the device for the compiled model and its inputs. The probe calls this, as does a job before it compiles.

    `device` is the physical device, "cpu" or "cuda:N", which is used without the hook. `accelerator` is the position of
    this job's chip in `graphnet_accelerators`, or None if that named none.
    """


@hookspec(firstresult=True)
def graphnet_start_up(
    compile_tiny_graph: Callable[[], None], folder: Path, device: torch.device, options: Mapping[str, Any]
) -> None:
    """Pay what the toolchain costs whatever the graph, usually by calling `compile_tiny_graph()`.

    The first call of a run is timed, and gets an empty `folder`. Each job calls the hook again before its compile clock
    starts, with a copy of what the first call left there. Files from 1 MB are links in it, so do not write to those.
    Without the hook, or if its first call fails, compile times include the start-up.
    """


@hookspec(firstresult=True)
def graphnet_compile(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    device: torch.device,
    options: Mapping[str, Any],
    written: tuple[int, ...],
    dynamic: Dynamic,
) -> Callable[..., Any]:
    """Return a callable that does what `model(*inputs)` does. Raise rather than fall back.

    This hook is required. A measurement calls and times it after the graph passes, with grad mode on for `--backward`.
    `written` has the positions of the inputs that the model writes to, and the callable must write them too. `dynamic`
    has the dimensions that will change from call to call.
    """


@hookspec(firstresult=True)
def graphnet_variants(device: torch.device, options: Mapping[str, Any]) -> Sequence[str]:
    """Return which of "bfloat16", "float16", "backward", "dynamic" and "module" the backend supports.

    With "module", the compile hook gets a user's module whole, and not its graphs. The probe calls this. Without the
    hook, the backend supports the two dtypes.
    """


@hookspec(firstresult=True)
def graphnet_synchronize(device: torch.device, outputs: Any) -> None:
    """Return once `outputs` really exist. The inputs that the model writes to come last in `outputs`.

    It is called after each call of the model, inside the clock, and after inputs are copied to the device. The core
    waits for CUDA with or without the hook.
    """


@hookspec(firstresult=True)
def graphnet_versions(options: Mapping[str, Any]) -> Mapping[str, str]:
    """Return the versions of the compiler and its parts by name, without needing a device.

    The probe calls this. Without the hook, only the plugin's own version is recorded for the backend.
    """


@hookspec(firstresult=True)
def graphnet_coverage(compiled: Callable[..., Any]) -> Coverage:
    """Return how much of the model was compiled.

    It is called after timing, so it may profile. Without the hook, the coverage is `unverified`.
    """


@hookspec(firstresult=True)
def graphnet_spare_memory(compiled: Callable[..., Any], weights: Sequence[torch.Tensor]) -> int:
    """Return the bytes of memory that are in use now, and that a deployment of `compiled` would not need.

    Those are any of the model's `weights` of which the runtime has its own copy, and what its allocator keeps from
    tuning. It is called after the first calls. Without the hook, all counts as the model's memory.
    """


@hookspec(firstresult=True)
def graphnet_code(compiled: Any, model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> Mapping[str, str | bytes]:
    """Return what the compiler produced, by file name. Without the hook, no code is kept.

    It is called last, so it may compile again, and its failure changes no status. With `--build-only`, `compiled` is
    what `graphnet_build` returned.
    """


@hookspec(firstresult=True)
def graphnet_precision(options: Mapping[str, Any]) -> str:
    """Return what float32 graphs are to be computed in: "float32", "tf32", "float16", "bfloat16" or "int8".

    The probe calls this. With any of the last three, the model is judged by `--max-error`.
    Without the hook it is "float32".
    """


@hookspec(firstresult=True)
def graphnet_compiled_precision(compiled: Callable[..., Any], options: Mapping[str, Any]) -> str:
    """Return the lowest precision of this model's kernels, as read from the runtime. It may also be "float64".

    It is called before the first call of `compiled`. The record shows the answer or the graph's dtype, whichever is
    lower. Without the hook, the record trusts `graphnet_precision`, which decides how it is judged in either case.
    """


@hookspec(firstresult=True)
def graphnet_qualifier(options: Mapping[str, Any]) -> str:
    """Return a word or two without which the backend's figures would mislead, such as "untuned", or else "".

    The probe calls this, and tables show the answer after the backend's name. Without the hook there is none.
    """


@hookspec(firstresult=True)
def graphnet_device_name(device: torch.device) -> str:
    """Return the name of the hardware that really runs the compiled model.

    The probe calls this. Without the hook, the name is `str(device)`.
    """


@hookspec(firstresult=True)
def graphnet_default_passes(options: Mapping[str, Any]) -> Sequence[str]:
    """Return the names of the graph passes to apply unless the user deletes them.

    The probe calls this. Without the hook there are no default passes.
    """


@hookspec(firstresult=True)
def graphnet_targets(options: Mapping[str, Any]) -> Sequence[str]:
    """Return the values of `--target` that `graphnet_build` takes.

    The probe calls this for `--build-only`. Without the hook, any name is accepted.
    """


@hookspec(firstresult=True)
def graphnet_build(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    target: str,
    options: Mapping[str, Any],
    written: tuple[int, ...],
    dynamic: Dynamic,
) -> Build:
    """Compile for a device that is not here, and return the artifacts. `model` and `inputs` are on the CPU.

    `--build-only` calls this in place of `graphnet_compile`, and is refused without the hook.
    """


@hookspec(firstresult=True)
def graphnet_repro(device: torch.device, accelerator: int | None, options: Mapping[str, Any], brief: bool) -> str:
    """Return Python source for a bug report, which defines `compile_model(model, inputs)` without GraphNet.

    `minimize`, `explain` and `hunt` call this for their scripts. With `brief`, a few lines of the compiler's own API
    are best: the model is on the CPU, writes to no input, keeps its sizes and is not timed. If those do not show the
    failure, the hook is called again without. Without the hook, the script calls the plugin's hooks.
    """


@hookspec(firstresult=True)
def graphnet_native_input(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], folder: Path, options: Mapping[str, Any]
) -> Sequence[str]:
    """Write the model into `folder` in the compiler's own format, and return shell commands that compile and run it.

    `minimize` calls this for a model that fails, so the hook must not compile. The model is on the CPU, and writes to
    no input. The commands run in `folder`, read `input_0.npy` and so on, and write `actual_0.npy` and so on.
    """


@hookspec(firstresult=True)
def graphnet_export(
    compiled: Callable[..., Any], model: torch.nn.Module, folder: Path, device: torch.device, options: Mapping[str, Any]
) -> Export:
    """Write the artifact of `compiled` into the empty `folder`, and return the source that loads it without GraphNet.

    `graphnet export` calls this last, for a model that is right. `model` is what the compile hook got. The source may
    use `os`, `sys`, `np`, `HERE` and `as_array`, and must set all that the time or the answers depend on. Without the
    hook, the user gets the source of `graphnet_repro`, if there is one.
    """
