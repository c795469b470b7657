"""The typed facade over one plugin. The default for each optional hook lives here."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import torch
import torch.nn.functional as F

from graphnet_core.common.errors import BackendUnavailable
from graphnet_core.common.variants import ABILITIES, USUAL_ABILITIES
from graphnet_core.common.vocabulary import BACKEND_PRECISIONS, Precision

from .discovery import find_backend
from .loading import load_plugin
from .scripts import with_helpers
from .types import Build, Coverage, Dynamic, Export, Option


class Backend:
    def __init__(self, name: str) -> None:
        self.name = name
        self.entry = find_backend(name)
        self._hooks = load_plugin(self.entry).hook

    def implements(self, hook: str) -> bool:
        return bool(getattr(self._hooks, hook).get_hookimpls())

    def _call_hook(self, hook: str, kind: Any, default: Any, **arguments: Any) -> Any:
        if not self.implements(hook):
            return default
        answer = getattr(self._hooks, hook)(**arguments)
        if not isinstance(answer, kind) or (kind is Sequence and isinstance(answer, str)):
            expected = getattr(kind, "__name__", str(kind).rpartition(".")[2])
            raise BackendUnavailable(
                f"{hook} of backend '{self.name}' must return a {expected}, not {type(answer).__name__}."
            )
        return answer

    def declared_options(self) -> Mapping[str, Option] | None:
        """Return the options that the plugin declares, or None if it reads options without declaring them."""
        hooks = (caller for name, caller in vars(self._hooks).items() if name.startswith("graphnet_"))
        reads = any("options" in impl.argnames for caller in hooks for impl in caller.get_hookimpls())
        return self._call_hook("graphnet_options", Mapping, None if reads else {})

    def accelerators(self, requested: str, options: Mapping[str, Any]) -> Sequence[str]:
        return self._call_hook("graphnet_accelerators", Sequence, (), requested=requested, options=options)

    def prepare_device(self, device: str, accelerator: int | None, options: Mapping[str, Any]) -> torch.device:
        arguments = {"device": device, "accelerator": accelerator, "options": options}
        return self._call_hook("graphnet_prepare_device", torch.device, torch.device(device), **arguments)

    def start_up(self, folder: Path, device: torch.device, options: Mapping[str, Any]) -> None:
        def compile_tiny_graph() -> None:
            inputs = tiny_inputs(device)
            compiled = self.compile(TinyGraph(device).eval(), inputs, device, options, written=(), dynamic=())
            self.waiter(device)(compiled(*inputs))

        arguments = {"folder": folder, "device": device, "options": options}
        self._hooks.graphnet_start_up(compile_tiny_graph=compile_tiny_graph, **arguments)

    def compile(
        self,
        model: torch.nn.Module,
        inputs: tuple[torch.Tensor, ...],
        device: torch.device,
        options: Mapping[str, Any],
        written: tuple[int, ...],
        dynamic: Dynamic,
    ) -> Callable[..., Any]:
        arguments = {"model": model, "inputs": inputs, "device": device, "options": options, "written": written}
        compiled = self._hooks.graphnet_compile(**arguments, dynamic=dynamic)
        if not callable(compiled):
            raise TypeError(f"graphnet_compile must return a callable, not {type(compiled).__name__}")
        return compiled

    def abilities(self, device: torch.device, options: Mapping[str, Any]) -> list[str]:
        named = self._call_hook("graphnet_variants", Sequence, USUAL_ABILITIES, device=device, options=options)
        if not set(named) <= {"float32", *ABILITIES}:
            raise BackendUnavailable(
                f"graphnet_variants of backend '{self.name}' must return a list of some of {', '.join(ABILITIES)}, "
                f"not {named!r:.100}."
            )
        return list(named)

    def waiter(self, device: torch.device) -> Callable[[Any], None]:
        """Return a function that waits until the outputs exist. It waits for a GPU whatever the plugin does."""
        physical = wait_for(device)
        if not self.implements("graphnet_synchronize"):
            return physical
        # The hook is called without pluggy's dispatch, because the call is timed.
        (impl,) = self._hooks.graphnet_synchronize.get_hookimpls()

        def wait(outputs: Any) -> None:
            impl.function(*[device if name == "device" else outputs for name in impl.argnames])
            physical(outputs)

        return wait

    def versions(self, options: Mapping[str, Any]) -> dict[str, str]:
        own = self._call_hook("graphnet_versions", Mapping, {}, options=options)
        return {self.entry.distribution: self.entry.version, **{str(k): str(v) for k, v in own.items()}}

    def coverage(self, compiled: Callable[..., Any]) -> Coverage:
        return self._call_hook("graphnet_coverage", Coverage, Coverage(), compiled=compiled)

    def spare_memory(self, compiled: Callable[..., Any], weights: Sequence[torch.Tensor]) -> int:
        return self._call_hook("graphnet_spare_memory", int, 0, compiled=compiled, weights=weights)

    def code(
        self, compiled: Any, model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]
    ) -> Mapping[str, str | bytes]:
        return self._call_hook("graphnet_code", Mapping, {}, compiled=compiled, model=model, inputs=inputs)

    def export(
        self, compiled: Any, model: torch.nn.Module, folder: Path, device: torch.device, options: Mapping[str, Any]
    ) -> Export | None:
        arguments = {"compiled": compiled, "model": model, "folder": folder, "device": device, "options": options}
        return self._call_hook("graphnet_export", Export, None, **arguments)

    def precision(self, options: Mapping[str, Any]) -> Precision:
        return self._checked_precision(
            self._call_hook("graphnet_precision", str, "float32", options=options), BACKEND_PRECISIONS
        )

    def compiled_precision(self, compiled: Callable[..., Any], options: Mapping[str, Any]) -> Precision | None:
        """Return the lowest precision of the model's kernels, or None if the plugin does not read it back."""
        found = self._call_hook("graphnet_compiled_precision", str, None, compiled=compiled, options=options)
        return None if found is None else self._checked_precision(found, (*BACKEND_PRECISIONS, "float64"))

    def _checked_precision(self, precision: Any, known: Sequence[Precision]) -> Precision:
        if precision not in known:
            raise BackendUnavailable(
                f"Backend '{self.name}' reports the precision '{precision}'. Known: {', '.join(known)}."
            )
        return precision

    def qualifier(self, options: Mapping[str, Any]) -> str | None:
        return self._call_hook("graphnet_qualifier", str, "", options=options) or None

    def device_name(self, device: torch.device) -> str:
        return self._call_hook("graphnet_device_name", str, str(device), device=device)

    def default_passes(self, options: Mapping[str, Any]) -> Sequence[str]:
        return self._call_hook("graphnet_default_passes", Sequence, (), options=options)

    def targets(self, options: Mapping[str, Any]) -> Sequence[str]:
        """Return the names that `--target` takes, or none if the backend does not list them."""
        return self._call_hook("graphnet_targets", Sequence, (), options=options)

    def build(
        self,
        model: torch.nn.Module,
        inputs: tuple[torch.Tensor, ...],
        target: str,
        options: Mapping[str, Any],
        written: tuple[int, ...],
        dynamic: Dynamic,
    ) -> Build:
        arguments = {"model": model, "inputs": inputs, "target": target, "options": options, "written": written}
        return self._call_hook("graphnet_build", Build, None, **arguments, dynamic=dynamic)

    def native_input(
        self, model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], folder: Path, options: Mapping[str, Any]
    ) -> Sequence[str]:
        arguments = {"model": model, "inputs": inputs, "folder": folder, "options": options}
        return self._call_hook("graphnet_native_input", Sequence, (), **arguments)

    def repro(
        self, device: torch.device, accelerator: int | None, options: Mapping[str, Any], brief: bool = False
    ) -> str:
        """Return source that defines `compile_model`. Without `graphnet_repro`, it calls the plugin's other hooks."""
        if self.implements("graphnet_repro"):
            arguments = {"device": device, "accelerator": accelerator, "options": options, "brief": brief}
            source = self._call_hook("graphnet_repro", str, "", **arguments)
            try:
                return with_helpers(source)
            except SyntaxError as error:
                raise BackendUnavailable(
                    f"graphnet_repro of backend '{self.name}' must return Python source. "
                    f"In its line {error.lineno}: {error.msg}."
                ) from None

        def call(hook: str, **values: str) -> str:
            (impl,) = getattr(self._hooks, hook).get_hookimpls()
            name = next(name for name in dir(impl.plugin) if getattr(impl.plugin, name, None) == impl.function)
            given = {"device": "DEVICE", "written": "WRITTEN", "dynamic": "DYNAMIC", "accelerator": repr(accelerator)}
            given.update(options=repr(dict(options)), **values)
            return f"backend.{name}({', '.join(f'{key}={given.get(key, key)}' for key in impl.argnames)})"

        module, _, attribute = self.entry.target.partition(":")
        lines = [f"from {module} import {attribute} as backend" if attribute else f"import {module} as backend", ""]
        if self.implements("graphnet_prepare_device"):
            lines += [f"DEVICE = {call('graphnet_prepare_device', device='str(DEVICE)')}", ""]
        lines += ["", "def compile_model(model, inputs):", f"    compiled = {call('graphnet_compile')}"]
        if self.implements("graphnet_synchronize"):
            lines += ["", "    def call(*inputs):", "        outputs = compiled(*inputs)"]
            lines += [f"        {call('graphnet_synchronize')}", "        return outputs", "", "    return call"]
        else:
            lines += ["    return compiled"]
        return "\n".join(lines)


class TinyGraph(torch.nn.Module):
    """A graph with one operator of each common kind, because toolchains load much only when they first need it."""

    def __init__(self, device: torch.device) -> None:
        super().__init__()
        self.kernel = torch.nn.Parameter(_ramp(8, 8, 1, 1).to(device), requires_grad=False)
        self.weight = torch.nn.Parameter(_ramp(32, 32).to(device), requires_grad=False)

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor]:
        features = F.relu(F.conv2d(image, self.kernel)).flatten(1)
        return (F.softmax(F.linear(features, self.weight), -1),)


def tiny_inputs(device: torch.device) -> tuple[torch.Tensor]:
    return (_ramp(2, 8, 2, 2).to(device),)


def _ramp(*shape: int) -> torch.Tensor:
    """Return evenly spaced values. Random ones would advance the generator that a sample may draw from."""
    return torch.linspace(-1, 1, torch.Size(shape).numel()).reshape(shape)


def wait_for(device: torch.device) -> Callable[[Any], None]:
    if device.type == "cuda":
        return lambda outputs: torch.cuda.synchronize(device)
    return lambda outputs: None
