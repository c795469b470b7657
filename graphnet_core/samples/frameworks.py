"""Samples of other frameworks, which a package in the entry-point group `graphnet.frameworks` translates to PyTorch."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Mapping, Sequence

from graphnet_core.plugin.discovery import FRAMEWORKS, OUR_FRAMEWORKS, Entry, find_entries

from .meta import TensorMeta


@dataclass(frozen=True)
class Translation:
    """What a framework's `translate(path, source, arguments)` returns."""

    source: str
    """The text of a PyTorch sample's `model.py`."""
    arguments: Sequence[TensorMeta]
    """These describe the arguments of its `forward`."""
    repairs: Sequence[str] = ()
    """A line for each way in which it departs from the original."""


class Untranslatable(Exception):
    """A framework's `translate` raises this for a sound sample that it cannot read, which is then `skipped`."""


def framework_of(info: Mapping[str, Any]) -> str | None:
    """Return the framework that a sample's `graph_net.json` names, or None for PyTorch."""
    name = str(info.get("framework") or "torch").strip().lower()
    return None if name in ("torch", "pytorch") else name


def find_reader(framework: str) -> Entry | None:
    return next((entry for entry in find_entries(FRAMEWORKS) if entry.name == framework), None)


def why_unreadable(framework: str) -> str | None:
    if find_reader(framework):
        return None
    hint = f". From a checkout, run `pip install {OUR_FRAMEWORKS[framework]}`" if framework in OUR_FRAMEWORKS else ""
    return f"it is a {framework} sample, and no installed package reads those{hint}"
