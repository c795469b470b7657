"""Listing the backends of every known environment, from metadata alone."""

from __future__ import annotations

import platform
import sys
from dataclasses import dataclass, replace
from typing import Sequence

from graphnet_core.plugin.discovery import BACKENDS, OUR_PLUGINS, find_entries, install_hint, installed_version

from .registry import environments
from .setups import CURRENT, inspect_interpreter, read_setups, settings_file


@dataclass(frozen=True)
class ListedBackend:
    name: str
    """What to give to `--compiler`."""
    installed: bool
    distribution: str | None = None
    version: str | None = None
    environment: str | None = None
    """"current", the name of an installed environment, or the settings file."""
    python: str | None = None
    torch: str | None = None
    note: str | None = None
    """What is wrong with it, or how to get it."""


def list_backends() -> list[ListedBackend]:
    """No plugin is imported, so a broken one cannot spoil the list."""
    here = _found(CURRENT, platform.python_version(), sys.path)
    usable: dict[str, ListedBackend] = {}
    qualified: dict[str, ListedBackend] = {}
    for environment in environments():
        for info in _found(environment.name, environment.python_version, environment.import_path):
            full = f"{info.name}@{environment.name}"
            qualified[full] = replace(info, name=full)
            if info.name in environment.backends and info.name not in usable:
                usable[info.name] = info
            elif info.name in environment.backends or not environment.backends:
                usable[full] = qualified[full]
    rows = [
        replace(i, note=f"the one in '{usable[i.name].environment}' is used") if i.name in usable else i for i in here
    ]
    rows += usable.values()
    qualified.update({f"{info.name}@{CURRENT}": info for info in here})
    by_name = {**qualified, **{info.name: info for info in rows}}
    for name, setup in read_setups().items():
        known = {i.name: i for i in _found("", *inspect_interpreter(setup.python))} if setup.python else by_name
        note = f"its compiler '{setup.backend}' is not installed, unless torch.compile has it"
        missing = ListedBackend(name, False, note=note)
        rows.append(replace(known.get(setup.backend, missing), name=name, environment=str(settings_file())))
    return rows + [ListedBackend(name, False, note=install_hint(name)) for name in OUR_PLUGINS if name not in by_name]


def _found(environment: str, python: str, path: Sequence[str]) -> list[ListedBackend]:
    entries, torch = find_entries(BACKENDS, path), installed_version("torch", path)
    names = [entry.name for entry in entries]
    clash = "the name is claimed twice: uninstall one"
    return [
        ListedBackend(
            e.name,
            True,
            e.distribution,
            e.version,
            environment,
            python,
            torch,
            clash if names.count(e.name) > 1 else None,
        )
        for e in entries
    ]
