"""Searching a compiler for bugs. Names load on first use, since a backend's worker imports this package too."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .bugs import Bug as Bug
    from .outcome import Hunt as Hunt
    from .search import hunt as hunt

_HOMES = {"Bug": "bugs", "Hunt": "outcome", "hunt": "search"}
__all__ = sorted(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
