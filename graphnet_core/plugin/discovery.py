"""Finding backends, commands, model loaders and graph passes from package metadata, without importing them."""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass
from typing import Any, Callable, Sequence

import importlib_metadata

from graphnet_core.common.errors import BackendUnavailable, UnknownCompiler, UsageError, describe, suggest

CORE = "graphnet-core"
BACKENDS = "graphnet.backends"
COMMANDS = "graphnet.commands"
PASSES = "graphnet.passes"
LOADERS = "graphnet.loaders"
FRAMEWORKS = "graphnet.frameworks"

# These only tell users what else they can install. No behaviour depends on the names.
OUR_PLUGINS = {
    "xla": "./plugins/graphnet-xla",
    "tensorrt": "'./plugins/graphnet-tensorrt[cuda]'",
    "bladedisc": "./plugins/graphnet-bladedisc",
    "onnxruntime": "./plugins/graphnet-onnxruntime",
    "openvino": "./plugins/graphnet-openvino",
    "tvm": "./plugins/graphnet-tvm",
    "iree": "./plugins/graphnet-iree",
    "paddle": "./plugins/graphnet-paddle",
}
OUR_FRAMEWORKS = {"paddle": "./plugins/graphnet-paddle"}
OUR_COMMANDS = {"hunt": "./plugins/graphnet-hunt"}
OUR_LOADERS = {"hf": "./plugins/graphnet-huggingface"}


@dataclass(frozen=True)
class Entry:
    """One entry point, and the distribution that declares it."""

    name: str
    target: str
    distribution: str
    version: str


def load_target(target: str) -> Any:
    """Import and return what a text such as "module" or "module:function" names."""
    return importlib_metadata.EntryPoint("", target, "").load()


def core_distribution() -> Any:
    return importlib_metadata.distribution(CORE)


def find_entries(group: str, path: Sequence[str] | None = None) -> list[Entry]:
    """Return the entry points of `group` on `path` (by default this interpreter's), sorted by name.

    The core's own are those of the running core, whichever copy `path` has.
    """
    found: dict[tuple[str, str], Entry] = {}
    core = core_distribution()
    for dist in (core, *importlib_metadata.distributions(path=list(sys.path if path is None else path))):
        try:
            if group not in (dist.read_text("entry_points.txt") or ""):
                continue
            owner = re.sub(r"[-_.]+", "-", dist.name).lower()
            if owner == CORE and dist is not core:
                continue
            for point in dist.entry_points.select(group=group):
                found.setdefault((point.name, owner), Entry(point.name, point.value, owner, dist.version))
        except Exception:  # One package's damaged metadata must not hide the others.
            continue
    return [found[key] for key in sorted(found)]


def installed_version(distribution: str, path: Sequence[str] | None = None) -> str | None:
    search = list(sys.path if path is None else path)
    return next((d.version for d in importlib_metadata.distributions(name=distribution, path=search)), None)


def install_hint(name: str) -> str:
    return f"pip install {OUR_PLUGINS[name]}"


def unknown_backend(name: str, known: Sequence[str]) -> Exception:
    if name in OUR_PLUGINS:
        return BackendUnavailable(
            f"Backend '{name}' is not installed. From a GraphNet checkout run `{install_hint(name)}`, or "
            f"`graphnet backends install {OUR_PLUGINS[name]}` to give it an environment of its own."
        )
    return UnknownCompiler(
        f"Unknown compiler '{name}'.{suggest(name, [*known, *OUR_PLUGINS])} "
        f"Installed: {', '.join(sorted(set(known))) or 'none'}."
    )


def find_backend(name: str) -> Entry:
    entries = find_entries(BACKENDS)
    claims = [entry for entry in entries if entry.name == name]
    if not claims:
        raise unknown_backend(name, [entry.name for entry in entries])
    if len(claims) > 1:
        owners = " and ".join(entry.distribution for entry in claims)
        raise BackendUnavailable(f"The backend name '{name}' is claimed by {owners}. Uninstall all but one.")
    return claims[0]


def find_loader(prefix: str) -> Entry | None:
    claims = [entry for entry in find_entries(LOADERS) if entry.name == prefix]
    if len(claims) > 1:
        owners = " and ".join(entry.distribution for entry in claims)
        raise UsageError(f"The prefix '{prefix}:' is claimed by {owners}. Uninstall all but one.")
    if not claims and prefix in OUR_LOADERS:
        raise UsageError(
            f"The loader for '{prefix}:' is not installed. "
            f"From a GraphNet checkout run `pip install {OUR_LOADERS[prefix]}`."
        )
    return claims[0] if claims else None


def unknown_loader(text: str) -> UsageError:
    installed = ", ".join(f"{entry.name}:" for entry in find_entries(LOADERS)) or "none"
    return UsageError(
        f"{text}: no such file or folder, and '{text.partition(':')[0]}' is neither a Python module nor a loader. "
        f"Installed loaders: {installed}"
    )


def list_passes() -> list[Entry]:
    """Return the graph passes that are installed in this environment."""
    return find_entries(PASSES)


def choose_passes(defaults: Sequence[str], added: Sequence[str], deleted: Sequence[str]) -> list[str]:
    """Return the default and added passes, without any that is `deleted`. Raise if a name is unknown or ambiguous."""
    known = [entry.name for entry in list_passes()]
    chosen = [name for name in dict.fromkeys([*defaults, *added]) if name not in deleted]
    for name in [*chosen, *deleted]:
        if name not in known:
            raise UsageError(f"Unknown pass '{name}'.{suggest(name, known)} `graphnet passes list` shows them all.")
        if name in chosen and known.count(name) > 1:
            raise UsageError(f"The pass name '{name}' is claimed by two packages. See `graphnet passes list`.")
    return chosen


def load_pass(name: str) -> Callable[..., Any]:
    """Import and return the pass's function. The import also defines the operators that the pass introduces."""
    choose_passes((), [name], ())
    entry = next(entry for entry in list_passes() if entry.name == name)
    try:
        function = load_target(entry.target)
    except Exception as error:
        raise UsageError(f"Pass '{name}' ({entry.distribution}) failed to import: {describe(error)}") from error
    if not callable(function):
        raise UsageError(f"Pass '{name}' ({entry.distribution}) must name a function, as in module:function.")
    return function
