"""Running this very copy of the core under another interpreter.

A backend's environment holds only what a worker imports. It may also hold a copy of the core, which may be older and
is never run, so an upgrade never leaves old rules running.
"""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import importlib_metadata

from graphnet_core import __version__
from graphnet_core.plugin.discovery import CORE, FRAMEWORKS, core_distribution, find_entries

WORKER_REQUIREMENTS = ("importlib-metadata>=6", "numpy>=1.20", "pluggy>=1.5", "psutil>=5.9", "torch>=1.12")
"""A worker may import only these. The list cannot grow, because the first release's environments have just these."""

# The current folder is first taken off the path, or a checkout or a stray `random.py` in it would be imported.
_START = """
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib, json
module, function, arguments = json.loads(sys.argv[1])
getattr(importlib.import_module(module), function)(*arguments)
"""


def link_core(folder: Path) -> None:
    """Fill `folder` so that, on an import path, it offers this core with its entry points."""
    info = folder / f"graphnet_core-{__version__}.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {CORE}\nVersion: {__version__}\n")
    # A sample of another framework must be readable in every backend's environment.
    readers = find_entries(FRAMEWORKS)
    lines = [f"[{FRAMEWORKS}]", *(f"{entry.name} = {entry.target}" for entry in readers)]
    (info / "entry_points.txt").write_text("\n".join([core_distribution().read_text("entry_points.txt") or "", *lines]))
    for entry in readers:
        link_package(folder, re.split("[.:]", entry.target)[0])
    (folder / "graphnet_core").symlink_to(Path(__file__).resolve().parents[1])
    link_package(folder, "cloudpickle")  # A user's module is read with the release that saved it.


def link_package(folder: Path, name: str) -> str | None:
    """Offer this interpreter's package or module `name` in `folder` too, with the rest of its distribution.

    If it lies outside any environment, as in a checkout, return the folder that holds it and its neighbours.
    """
    spec = find_spec(name)
    places = [*(spec.submodule_search_locations or [spec.origin or ""])] if spec else []
    if not places or not os.path.exists(places[0]):
        return None
    source = Path(places[0]).absolute()
    is_installed = source.parent.name in ("site-packages", "dist-packages")
    links = {name if source.is_dir() else source.name: source}
    for distribution in importlib_metadata.distributions(path=[str(source.parent)]) if is_installed else ():
        tops = {file.parts[0] for file in distribution.files or ()}
        if source.name in tops:
            links.update((top, source.parent / top) for top in tops if top.isidentifier() or top.endswith(".py"))
    for link, target in links.items():
        if link != "__pycache__":
            with suppress(FileExistsError):
                (folder / link).symlink_to(target)
    return None if is_installed else str(source.parent)


def launch_command(python: str, module: str, function: str, *arguments: Any) -> list[str]:
    """Return the command line that calls `function` of `module`. The arguments travel as JSON."""
    return [python, "-u", "-c", _START, json.dumps([module, function, arguments])]
