"""Running this very copy of the core under another interpreter.

A backend's environment holds a copy of its own, which may be older. That copy only supplies the dependencies and
the entry points, so an upgrade never leaves old rules running.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

NOT_INSTALLED = "graphnet-core is not installed there. Install it with that interpreter's pip."

# The current folder leaves the path first: a stray `random.py` there would be imported.
_START = f"""
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util, json
if not importlib.util.find_spec("graphnet_core"):
    sys.exit({NOT_INSTALLED!r})
package, module, function, arguments = json.loads(sys.argv[1])
spec = importlib.util.spec_from_file_location("graphnet_core", package)
sys.modules["graphnet_core"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["graphnet_core"])
getattr(importlib.import_module(module), function)(*arguments)
"""


def launch_command(python: str, module: str, function: str, *arguments: Any) -> list[str]:
    """The command line that calls `function` of the core's `module`. The arguments travel as JSON."""
    package = str(Path(__file__).resolve().with_name("__init__.py"))
    return [python, "-u", "-c", _START, json.dumps([package, module, function, arguments])]
