"""The hooks that a backend may implement. Only `graphnet_compile` is required."""

# mypy: disable-error-code="empty-body"
from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable, Mapping, Sequence

import pluggy

if TYPE_CHECKING:
    from pathlib import Path

    import torch

    from .types import Build, Coverage, Dynamic, Option

PROJECT = "graphnet"
hookimpl = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)


@hookspec(firstresult=True)
def graphnet_options() -> Mapping[str, Option]:
    """The options that this backend takes. The core then checks, converts and records them."""


@hookspec(firstresult=True)
def graphnet_accelerators(requested: str, options: Mapping[str, Any]) -> Sequence[str]:
    """Names of the chips that it would run on and torch cannot, such as TPUs. `requested` is `--device` as typed."""


@hookspec(firstresult=True)
def graphnet_prepare_device(device: str, accelerator: int | None, options: Mapping[str, Any]) -> torch.device:
    """Where the compiled model and its inputs live, given the physical device ("cpu" or "cuda:N").

    `accelerator` is the position of this job's chip in `graphnet_accelerators`, if that named any.
    """


@hookspec(firstresult=True)
def graphnet_start_up(
    compile_tiny_graph: Callable[[], None], folder: Path, device: torch.device, options: Mapping[str, Any]
) -> None:
    """Pay what the toolchain costs whatever the graph, usually by calling `compile_tiny_graph()`.

    It is timed once for a run, with `folder` empty. Each job calls it again, with a copy of what that left there.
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
    """A callable that does what `model(*inputs)` does. Raise rather than fall back.

    `written` has the positions of the inputs that the model writes to. The callable must write them too.
    `dynamic` has the dimensions that will change from call to call. With `--backward`, grad mode is on.
    """


@hookspec(firstresult=True)
def graphnet_variants(device: torch.device, options: Mapping[str, Any]) -> Sequence[str]:
    """Which of "bfloat16", "float16", "backward" and "dynamic" it does. Without the hook, the first two."""


@hookspec(firstresult=True)
def graphnet_synchronize(device: torch.device, outputs: Any) -> None:
    """Return once `outputs` really exist."""


@hookspec(firstresult=True)
def graphnet_versions(options: Mapping[str, Any]) -> Mapping[str, str]:
    """Versions of the compiler and its parts. Works without a device."""


@hookspec(firstresult=True)
def graphnet_coverage(compiled: Callable[..., Any]) -> Coverage:
    """How much of the model was compiled."""


@hookspec(firstresult=True)
def graphnet_code(compiled: Any, model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> Mapping[str, str | bytes]:
    """What the compiler produced, by file name. Nothing is timed or checked afterwards, so it may compile again.

    With `--build-only`, `compiled` is what `graphnet_build` returned.
    """


@hookspec(firstresult=True)
def graphnet_precision(options: Mapping[str, Any]) -> str:
    """What float32 graphs are computed in: "float32", "tf32", "float16" or "bfloat16"."""


@hookspec(firstresult=True)
def graphnet_compiled_precision(compiled: Callable[..., Any]) -> str:
    """Read from the runtime the lowest precision that this model's kernels compute in, which may also be "float64".

    It is called before the first call of `compiled`. The record shows it, and `graphnet_precision` sets the tolerance.
    """


@hookspec(firstresult=True)
def graphnet_qualifier(options: Mapping[str, Any]) -> str:
    """A word or two without which its figures would mislead, such as "untuned", or "". It is shown after its name."""


@hookspec(firstresult=True)
def graphnet_device_name(device: torch.device) -> str:
    """The hardware that really runs the compiled model, where `device` does not say."""


@hookspec(firstresult=True)
def graphnet_default_passes(options: Mapping[str, Any]) -> Sequence[str]:
    """The graph passes that this backend wants, unless the user deletes them."""


@hookspec(firstresult=True)
def graphnet_targets(options: Mapping[str, Any]) -> Sequence[str]:
    """The values of `--target` that `graphnet_build` takes."""


@hookspec(firstresult=True)
def graphnet_build(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], target: str, options: Mapping[str, Any], dynamic: Dynamic
) -> Build:
    """Compile for a device that is not here. `model` and `inputs` are on the CPU."""


@hookspec(firstresult=True)
def graphnet_repro(device: torch.device, accelerator: int | None, options: Mapping[str, Any]) -> str:
    """Python source for a bug report, which defines `compile_model(model, inputs)` without GraphNet."""
