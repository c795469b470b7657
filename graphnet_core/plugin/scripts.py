"""Giving a backend's part of a bug report's script the names that `graphnet_repro` may use, and no others."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from .helpers import sources
from .types import Dynamic


def with_helpers(source: str) -> str:
    """Prefix the source with that of the core's helpers that it names."""
    # Each module may use only those after it.
    for file in ("programs.py", "exported_model.py", "bound_model.py", "exporting.py", "writes.py"):
        helpers = sources.module_source(sources.__file__, file)
        defined = {node.name for node in ast.parse(helpers).body if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
        if _names_in(source) & defined:
            source = helpers + "\n" + source
    return source


def script_opening(source: str, device: str, written: Sequence[int], dynamic: Dynamic, before_torch: str = "") -> str:
    """Prefix the source with the imports and constants that it needs. `torch` is always imported."""
    used = set(re.findall(r"(?<![\w.])\w+", before_torch + source))  # With a secret masked, it may no longer parse.
    has_ranges = "DYNAMIC" in used and bool(dynamic)
    standard = {"import os": "os" in used, "import sys": "sys" in used}
    standard.update({"from collections import namedtuple": has_ranges, "from pathlib import Path": "HERE" in used})
    constants = {
        "HERE = Path(__file__).resolve().parent": "HERE" in used,
        f"WRITTEN = {tuple(written)!r}  # the positions of the inputs that the model writes to": "WRITTEN" in used,
        'SizeRange = namedtuple("SizeRange", "name low high")': has_ranges,
        f"DYNAMIC = {dynamic!r}  # the dimensions that change from call to call": "DYNAMIC" in used,
        f'DEVICE = torch.device("{device}")': "DEVICE" in used or device != "cpu",
    }
    lines = {**standard, f"{before_torch}import torch": True, **constants}
    return "".join(f"{line}\n" for line, is_needed in lines.items() if is_needed) + source.lstrip("\n").rstrip()


def _names_in(source: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
