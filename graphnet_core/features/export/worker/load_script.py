"""Writing `load.py`: the backend's `load_runtime`, within a `load` that takes the model's own arguments."""

from __future__ import annotations

import keyword
import re
from typing import Sequence

from graphnet_core.plugin.helpers.sources import module_source
from graphnet_core.worker.devices import allocator

from .interface import Interface

_SCRIPT = '''"""Loads the exported model with the settings that were measured. README.md says how to call it."""

import os
import sys
import threading
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent


def as_array(tensor):
    """Return a numpy array or a torch tensor as a contiguous array, which shares its memory if it can."""
    return np.asarray(tensor.detach().cpu().numpy() if hasattr(tensor, "detach") else tensor, order="C")


def dtype_of(tensor):
    return str(getattr(tensor, "dtype", type(tensor).__name__)).rpartition(".")[2]


{source}


def load():
    """Return the model as a function. It takes numpy arrays or torch tensors, and returns a tuple of outputs."""
    keep_freed_memory()
    run = load_runtime()
    lock = threading.Lock()  # A runtime may keep a call's tensors in itself, so threads must take turns.

    def model({parameters}):
{body}

    return model
'''
_TAKEN = {"run", "lock", "model", "results", "tuple", "zip", "hasattr", "value", "given", "as_array", "dtype_of"}
"""The body of `model` uses these names."""


def load_script(source: str, interface: Interface) -> str:
    names = _parameter_names([one.name for one in interface.inputs])
    lines = []
    for position, ranges in interface.ranges.items():
        # Some runtimes check nothing, and would read past the end of an input.
        name, described = names[position], interface.inputs[position]
        if all(low == high for low, high in ranges):
            misfits = f"{name}.shape != {tuple(low for low, _ in ranges)}"
        else:
            within = " and ".join(f"{low} <= {name}.shape[{axis}] <= {high}" for axis, (low, high) in enumerate(ranges))
            misfits = f"not ({name}.ndim == {len(ranges)} and {within})"
        lines += [
            f"if dtype_of({name}) != {described.dtype!r}:",
            f'    raise TypeError(f"{name} must be an array of {described.dtype}, not {{dtype_of({name})}}")',
            f"if {misfits}:",
            f'    raise ValueError(f"{name} must be {described.shape}, not {{tuple({name}.shape)}}")',
        ]
    lines += ["with lock:", f"    results = run({', '.join(names[position] for position in interface.arguments)})"]
    if interface.written:
        written = "".join(f"{names[position]}, " for position in interface.written)
        lines.append(f"for given, value in zip(({written.strip()}), results[{interface.result_count}:]):")
        lines.append('    given[...] = given.new_tensor(value) if hasattr(given, "new_tensor") else as_array(value)')
    if list(interface.results) == list(range(interface.result_count)):
        lines.append(f"return tuple(results{f'[:{interface.result_count}]' if interface.written else ''})")
    else:
        lines.append(f"return ({' '.join(f'results[{position}],' for position in interface.results)})")
    body = "\n".join(f"        {line}" for line in lines)
    return _SCRIPT.format(source=_after_the_allocator(source), parameters=", ".join(names), body=body)


def setting_up_lines(source: str) -> str:
    """Return what stands in place of `load.py` for a backend without an artifact."""
    return _after_the_allocator(f"keep_freed_memory()\n\n{source}")


def _after_the_allocator(source: str) -> str:
    return f"{module_source(allocator.__file__, 'allocator.py').strip()}\n\n\n{source.strip()}"


def _parameter_names(names: Sequence[str]) -> list[str]:
    """Make a distinct name for Python from each input's, which may be any text, such as `batch['mask']`."""
    made: list[str] = []
    for position, name in enumerate(names):
        plain = "_".join(re.findall(r"[A-Za-z0-9]+", re.sub(r"^L_", "", name)))
        is_free = plain.isidentifier() and not keyword.iskeyword(plain) and plain not in {*made, *_TAKEN}
        made.append(plain if is_free else f"_input_{position}")
    return made
