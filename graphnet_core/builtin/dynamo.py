"""Any backend that is registered with `torch.compile`. A compiler name that no plugin claims comes here."""

from __future__ import annotations

import json
import sys
from importlib import import_module
from importlib.metadata import distributions
from typing import Any, Callable, Mapping, Sequence

import torch

from graphnet_core import BackendUnavailable, Coverage, Dynamic, Export, Option, UnknownCompiler, UsageError, hookimpl

try:
    import torch._dynamo
except ImportError as error:
    raise UnknownCompiler(f"torch {torch.__version__} has no torch.compile.") from error

from graphnet_core import DynamoModel

from .precision import PRECISION, require_precision
from .precision import graphnet_precision as graphnet_precision

_REPRO = """
{imports}

def compile_model(model, inputs):
    return torch.compile(model, backend={backend!r}, dynamic=False, **{arguments!r})
"""


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "backend": Option("inductor", "the name that torch.compile knows it by"),
        "module": Option("", "a module to import first, which registers the backend"),
        "mode": Option("", "torch.compile's mode"),
        "options": Option("", "torch.compile's options, as a JSON object"),
        **PRECISION,
    }


@hookimpl
def graphnet_prepare_device(device: str, options: Mapping[str, Any]) -> torch.device:
    require_precision(device, options)
    name = options["backend"]
    if options["module"]:
        try:
            import_module(options["module"])
        except ImportError as error:
            raise BackendUnavailable(f"Cannot import the module '{options['module']}': {error}.") from error
    if name not in torch._dynamo.list_backends(exclude_tags=()):
        raise UnknownCompiler(
            f"torch.compile has no backend '{name}'. It has {', '.join(torch._dynamo.list_backends())}. "
            "If importing a module registers it, add --option module=NAME."
        )
    if _arguments(options) and name == "inductor":
        raise UsageError("For Inductor's modes, use --compiler inductor.")
    return torch.device(device)


def _arguments(options: Mapping[str, Any]) -> dict[str, Any]:
    try:
        settings = json.loads(options["options"] or "{}")
    except ValueError:
        settings = None
    if not isinstance(settings, dict):
        raise UsageError(f"The option 'options' must be a JSON object, not '{options['options']}'.")
    return {key: value for key, value in (("mode", options["mode"]), ("options", settings)) if value}


@hookimpl
def graphnet_start_up(compile_tiny_graph: Callable[[], None]) -> None:
    compile_tiny_graph()


@hookimpl
def graphnet_variants() -> Sequence[str]:
    return ["bfloat16", "float16", "backward", "dynamic", "module"]


@hookimpl
def graphnet_compile(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], options: Mapping[str, Any], dynamic: Dynamic
) -> DynamoModel:
    return DynamoModel(model, inputs, options["backend"], dynamic, **_arguments(options))


@hookimpl
def graphnet_coverage(compiled: DynamoModel) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_versions(options: Mapping[str, Any]) -> Mapping[str, str]:
    """Of the module that was named, of its package, and of the package that defines the backend."""
    defining = getattr(torch._dynamo.lookup_backend(options["backend"]), "__module__", None) or ""
    versions = {}
    for name in {options["module"], options["module"].partition(".")[0], defining.partition(".")[0]} - {"", "torch"}:
        version = getattr(sys.modules.get(name), "__version__", None)
        version = version or next((found.version for found in distributions(name=name)), None)
        if version:
            versions[name] = str(version)
    return dict(sorted(versions.items()))


@hookimpl
def graphnet_export(options: Mapping[str, Any]) -> Export:
    """A backend of `torch.compile` works in the user's own process, so it has no artifact."""
    arguments = "".join(
        f", {key}={value!r}" for key, value in {"backend": options["backend"], **_arguments(options)}.items()
    )
    lines = ["import torch", *([f"import {options['module']}"] if options["module"] else []), ""]
    lines += [f"torch.set_num_threads({torch.get_num_threads()})", f"compiled = torch.compile(model.eval(){arguments})"]
    return Export("\n".join([*lines, "with torch.no_grad():", "    outputs = compiled(*inputs)"]))


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    imports = f"import {options['module']}\n" if options["module"] else ""
    return _REPRO.format(imports=imports, backend=options["backend"], arguments=_arguments(options))
