"""Finding graph passes from metadata, and choosing those of a run."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import importlib_metadata

from graphnet_core.errors import UsageError, describe, suggest

from .discovery import Entry, find_entries

PASSES = "graphnet.passes"


def list_passes() -> list[Entry]:
    """The passes installed in this environment."""
    return find_entries(PASSES)


def choose_passes(defaults: Sequence[str], added: Sequence[str], deleted: Sequence[str]) -> list[str]:
    """A deleted pass stays out, whoever asks for it."""
    known = [entry.name for entry in list_passes()]
    chosen = [name for name in dict.fromkeys([*defaults, *added]) if name not in deleted]
    for name in [*chosen, *deleted]:
        if name not in known:
            raise UsageError(f"Unknown pass '{name}'.{suggest(name, known)} Installed: {', '.join(known) or 'none'}.")
        if name in chosen and known.count(name) > 1:
            raise UsageError(f"The pass name '{name}' is claimed by two packages. See `graphnet passes list`.")
    return chosen


def load_pass(name: str) -> Callable[..., Any]:
    """The pass's function. Loading it also defines the operators that it introduces."""
    choose_passes((), [name], ())
    entry = next(entry for entry in list_passes() if entry.name == name)
    try:
        function = importlib_metadata.EntryPoint(name, entry.target, PASSES).load()
    except Exception as error:
        raise UsageError(f"Pass '{name}' ({entry.distribution}) failed to import: {describe(error)}") from error
    if not callable(function):
        raise UsageError(f"Pass '{name}' ({entry.distribution}) must name a function, as in module:function.")
    return function
