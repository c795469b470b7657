"""Any backend of `torch.compile`, by name or as MODULE:CALLABLE. A compiler that no plugin claims comes here."""

from __future__ import annotations

import json
import os
import sys
from importlib import import_module
from importlib.metadata import distributions
from operator import attrgetter
from pathlib import Path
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
    return torch.compile(model, {arguments}, dynamic=False)
"""


@hookimpl
def graphnet_options() -> Mapping[str, Option]:
    return {
        "backend": Option("inductor", "the name that torch.compile knows it by, or MODULE:CALLABLE"),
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
    if ":" in name:
        _backend(name)
    elif name not in torch._dynamo.list_backends(exclude_tags=()):
        raise UnknownCompiler(
            f"torch.compile has no backend '{name}'. It has {', '.join(torch._dynamo.list_backends())}. "
            "For a function of your own, write -c MODULE:CALLABLE."
        )
    if _arguments(options) and name == "inductor":
        raise UsageError("For Inductor's modes, use --compiler inductor.")
    return torch.device(device)


def _place_of(name: str) -> tuple[str, str, str]:
    """Split MODULE:CALLABLE into the folder to search, the module's name and the callable's. MODULE may be a file."""
    module, _, attribute = name.rpartition(":")
    folder, module = (str(Path(module).parent), Path(module).stem) if module.endswith(".py") else (".", module)
    if not all(part.isidentifier() for part in f"{module}.{attribute}".split(".")):
        raise UsageError(f"-c {name} is not MODULE:CALLABLE, as my_compiler:compile and my/compiler.py:compile are.")
    return folder, module, attribute


def _backend(name: str) -> Any:
    """Return the function that `torch.compile` is to call for each graph."""
    if ":" not in name:
        return torch._dynamo.lookup_backend(name)
    folder, module, attribute = _place_of(name)
    file = Path(name.rpartition(":")[0]).expanduser()
    if file.suffix == ".py" and not file.is_file():
        raise UsageError(f"-c {name}: there is no file {file}.")
    # A file comes first, as a script's folder does. The current folder comes last, so that it hides no package.
    sys.path.insert(0 if file.suffix == ".py" else len(sys.path), os.path.abspath(os.path.expanduser(folder)))
    try:
        loaded = import_module(module)
        found = attrgetter(attribute)(loaded)
    except (Exception, SystemExit) as error:
        raise BackendUnavailable(f"Cannot load {name}: {type(error).__name__}: {error}") from error
    if file.suffix == ".py" and not file.samefile(loaded.__file__ or "."):
        raise UsageError(f"-c {name}: another module is called '{module}' too. Rename the file.")
    if not callable(found):
        raise UsageError(f"-c {name} is a {type(found).__name__}, and not a function of a graph and its inputs.")
    return found


def _source(options: Mapping[str, Any]) -> tuple[list[str], str]:
    """Return the imports of a script that uses the backend, and its arguments for `torch.compile`."""
    imports, backend = [f"import {options['module']}"] if options["module"] else [], repr(options["backend"])
    if ":" in options["backend"]:
        folder, module, attribute = _place_of(options["backend"])
        note = f"or put {module.partition('.')[0]} beside this script"
        imports += [f"sys.path.append(os.path.expanduser({folder!r}))  # {note}", f"import {module}"]
        backend = f"{module}.{attribute}"
    others = (f"{key}={value!r}" for key, value in _arguments(options).items())
    return imports, ", ".join([f"backend={backend}", *others])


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
    return DynamoModel(model, inputs, _backend(options["backend"]), dynamic, **_arguments(options))


@hookimpl
def graphnet_coverage(compiled: DynamoModel) -> Coverage:
    return compiled.coverage()


@hookimpl
def graphnet_versions(options: Mapping[str, Any]) -> Mapping[str, str]:
    """Return the versions of the module that was named, of its package, and of the backend's package."""
    backend = options["backend"]
    defining = _place_of(backend)[1] if ":" in backend else getattr(_backend(backend), "__module__", None) or ""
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
    imports, arguments = _source(options)
    lines = [*["import os", "import sys"] * (":" in options["backend"]), "import torch", *imports, ""]
    lines += [
        f"torch.set_num_threads({torch.get_num_threads()})",
        f"compiled = torch.compile(model.eval(), {arguments})",
    ]
    return Export("\n".join([*lines, "with torch.no_grad():", "    outputs = compiled(*inputs)"]))


@hookimpl
def graphnet_repro(options: Mapping[str, Any]) -> str:
    imports, arguments = _source(options)
    return _REPRO.format(imports="".join(f"{line}\n" for line in imports), arguments=arguments)
