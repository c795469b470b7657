"""The README of an exported folder."""

from __future__ import annotations

import re
from typing import Iterator, Sequence

from graphnet_core.common.units import format_size
from graphnet_core.common.variants import only_sizes, variant_label
from graphnet_core.results.record import Record
from graphnet_core.terminal.answers import RANDOM_INPUTS
from graphnet_core.terminal.cells import error_text, likeness_cells
from graphnet_core.terminal.text import UNKNOWN, count, figure, printable

from .outcome import Outcome

_USE = """```
pip install -r requirements.txt
```

```python
from load import load

model = load()
outputs = model(*inputs)
```

`model` takes the inputs below in that order, as numpy arrays or torch tensors, and returns a tuple of the outputs.
Threads may share it, and their calls then take turns. To run calls side by side, load one for each thread.
`load()` also makes the process keep up to 1 GiB of freed memory for reuse, as it did while it was measured.
This folder holds the model's weights."""


def readme(records: Sequence[Record], outcome: Outcome) -> str:
    first = records[0]
    tensors = [[one.name, one.dtype, one.shape] for one in (*outcome.inputs, *outcome.outputs)]
    versions = ", ".join(f"{name} {number}" for name, number in (first.versions or {}).items())
    options = ", ".join(f"{name}={value!r}" for name, value in (first.options or {}).items())
    parts = [
        f"# {_plain(first.sample)} on {_plain(first.choice)}",
        _USE,
        _table(["Tensor", "Dtype", "Shape"], tensors),
        *([_plain(f"These arguments are fixed: {', '.join(outcome.fixed)}.")] if outcome.fixed else []),
        "## What was measured",
        _plain(f"It ran on {first.machine}, with {count(first.threads or 0, 'thread')}, in {first.precision}.")
        + " On other hardware the time will differ, and compiled code may not run.",
        _measurements(records),
        " ".join(_remarks(records, outcome)),
        _plain(f"Options: {options or 'none'}. Versions: {versions}."),
    ]
    return "\n\n".join(parts) + "\n"


def _measurements(records: Sequence[Record]) -> str:
    rows = []
    for record in records:
        memory = format_size(record.model_memory_bytes) if record.model_memory_bytes else UNKNOWN
        times = [figure(record.compiled_ms, " ms"), figure(record.eager_ms, " ms"), figure(record.speedup, "×")]
        errors = [error_text(record.real_input_error), error_text(record.relative_error)]
        rows.append([variant_label(only_sizes(record.variant)), *times, memory, *errors, *likeness_cells(record)])
    headers = ["Size", "Time", "Eager", "Speedup", "Memory", "Error on the example", "Worst error", "Cosine", "Top-1"]
    return _table(headers, rows)


def _remarks(records: Sequence[Record], outcome: Outcome) -> Iterator[str]:
    yield "An error is the RMS difference from the original model's outputs, as a share of their RMS: first on the"
    yield "example inputs, and then the worst on those and on variations of them."
    if records[0].is_lowered and records[0].random_inputs:
        yield RANDOM_INPUTS
    yield "The folder was loaded in a fresh process without GraphNet, and was right there on unseen inputs."
    if records[0].status == "untimed":
        yield "It was not timed."
    if outcome.loaded_ms:
        own, other = (figure(times[0], " ms") for times in (outcome.loaded_ms, outcome.measured_ms))
        size = " at the largest size" if len(records) > 1 else ""
        yield f"There a call took {own}{size}, while the measured model took {other} when it was timed again beside it."


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [headers, ["---" for _ in headers], *([_plain(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _plain(text: str) -> str:
    """Keep a name from being read as Markdown or HTML. An underscore within a word is harmless."""
    return re.sub(r"([\\`*\[\]<>|&]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", " ".join(printable(text).split()))
