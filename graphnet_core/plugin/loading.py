"""Importing one plugin and checking its hooks."""

from __future__ import annotations

import inspect
from typing import Any

import pluggy

from graphnet_core.common.errors import BackendUnavailable, UnknownCompiler, describe, suggest

from . import hookspecs
from .discovery import Entry, load_target

_SPECS = {name: spec for name, spec in vars(hookspecs).items() if name.startswith("graphnet_")}


def load_plugin(entry: Entry) -> pluggy.PluginManager:
    """Import the plugin, check its hooks, and return a plugin manager that holds it alone."""
    label = f"Backend '{entry.name}' ({entry.distribution} {entry.version})"
    try:
        plugin = load_target(entry.target)
    except (BackendUnavailable, UnknownCompiler):
        raise
    except (Exception, SystemExit) as error:
        raise BackendUnavailable(
            f"{label} failed to import: {describe(error)}. Reinstall it, with the torch that it was built for."
        ) from error
    manager = pluggy.PluginManager(hookspecs.PROJECT)
    manager.add_hookspecs(hookspecs)
    problem = _problem(manager, plugin)
    if problem:
        raise BackendUnavailable(f"{label} {problem}")
    manager.register(plugin, entry.name)
    return manager


def _problem(manager: pluggy.PluginManager, plugin: Any) -> str | None:
    implemented = set()
    for attribute in dir(plugin):
        function = getattr(plugin, attribute, None)
        marks = manager.parse_hookimpl_opts(plugin, attribute)
        if marks is None:
            if attribute.startswith("graphnet_") and inspect.isroutine(function):
                return f"defines {attribute} without the @hookimpl decorator."
            continue
        name = marks.get("specname") or attribute
        if name not in _SPECS:
            if marks.get("optionalhook"):  # The hook belongs to a later core.
                continue
            return f"implements the unknown hook {name}.{suggest(name, _SPECS)}"
        allowed = inspect.signature(_SPECS[name]).parameters
        for argument in inspect.signature(getattr(plugin, attribute)).parameters.values():
            if argument.name not in allowed:
                offered = ", ".join(allowed) or "none"
                return f"asks for the unknown argument '{argument.name}' in {name}. Its arguments: {offered}."
            if argument.default is not argument.empty or argument.kind is argument.KEYWORD_ONLY:
                return (
                    f"gives the argument '{argument.name}' of {name} a default or makes it keyword-only. "
                    "Make it a plain argument: pluggy's versions differ on whether they pass such arguments."
                )
        implemented.add(name)
    if "graphnet_compile" not in implemented:
        return "does not implement graphnet_compile, the one required hook."
    return None
