"""Printing text and tables. Names and errors come from samples and compilers, and always stay plain text."""

from __future__ import annotations

import json
import os
import re
from typing import Any, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from graphnet_core.common.privacy import process_mask
from graphnet_core.results.record import Record

UNKNOWN = "-"
NARROWEST = 14

VALUES_NOTES = {
    "stand-ins": "values.pt holds stand-ins, and none of your weights or inputs.",
    "own": "values.pt and code/ hold your own weights and inputs, so they are private.",
}
"""What to tell the user about the files that `minimize` or `explain` wrote, by the result's `values`."""

_CONTROLS = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Remove what a terminal would obey, and mask home folders and secrets."""
    return process_mask().text(_CONTROLS.sub("", text))


def print_json(data: Any) -> None:
    """Print masked JSON. A `#` is written as its escape, so that no text in it can look like a CI system's command."""
    print(json.dumps(process_mask().data(data), indent=2).replace("##", "#\\u0023"))


def make_console(stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, highlight=False, emoji=False, force_jupyter=False)
    if not console.is_terminal and "COLUMNS" not in os.environ:
        console.width = 10_000  # A pipe has no width, so nothing is cut or wrapped.
    return console


def say(console: Console, text: str = "", style: str = "") -> None:
    """Print one line, after any blank ones that `text` starts with. The terminal wraps it, so it can be copied."""
    line = text.lstrip("\n")
    blank = "\n" * (len(text) - len(line))
    console.print(Text(blank + printable(line).replace("\n", " "), style), soft_wrap=True)


def print_table(
    console: Console,
    headers: Sequence[str],
    rows: Sequence[Sequence[str | Text]],
    left: int = 1,
    shorten: int = 0,
) -> None:
    """Print a table whose first `left` columns align left. On a narrow terminal, column `shorten` is shortened."""
    cells = [[Text(printable(c).replace("\n", " ")) if isinstance(c, str) else c for c in row] for row in rows]
    widths = [max(cell_len(header), *(row[n].cell_len for row in cells), 0) for n, header in enumerate(headers)]
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= console.width else 1
    room = max(NARROWEST, console.width - sum(widths) + widths[shorten] - gap * (len(widths) - 1))
    table = Table(box=None, padding=(0, gap, 0, 0), pad_edge=False, header_style="bold")
    for number, header in enumerate(headers):
        table.add_column(Text(header), justify="left" if number < left else "right", overflow="fold")
    for row in cells:
        if row[shorten].cell_len > room:
            row[shorten] = Text(_without_start(row[shorten].plain, room))
        table.add_row(*row)
    console.print(table)


def print_long_table(console: Console, headers: Sequence[str], rows: Sequence[Sequence[str]], left: int) -> None:
    """Print thousands of rows, which `print_table` takes seconds to lay out. The first column is shortened to fit."""
    lines = [list(headers), *([printable(cell).replace("\n", " ") for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines)]
    widths[0] = min(widths[0], max(NARROWEST, console.width - sum(width + 2 for width in widths[1:])))
    for line in lines:
        if cell_len(line[0]) > widths[0]:
            line[0] = _without_start(line[0], widths[0])
        for number, cell in enumerate(line):
            padding = " " * (widths[number] - cell_len(cell))
            line[number] = cell + padding if number < left else padding + cell
    say(console, "  ".join(lines[0]), "bold")
    console.out("\n".join("  ".join(line) for line in lines[1:]))


def _without_start(name: str, room: int) -> str:
    """Shorten a name to `room` by cutting its start, because names differ most at their ends."""
    name = name[-room:]
    while cell_len(name) > room - 2:
        name = name[1:]
    return ".." + name


def figure(value: float | None, suffix: str = "") -> str:
    """Format a number with about three digits and no exponent."""
    if value is None:
        return UNKNOWN
    decimals = 0 if value >= 99.95 else 1 if value >= 9.995 else 2 if value >= 0.1 else 3
    return f"{value:.{decimals}f}{suffix}"


def percent(ratio: float) -> str:
    """Format a ratio as a change, such as "-9.1%"."""
    return f"{ratio - 1:+.1%}"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def status_cell(record: Record) -> Text:
    is_as_asked = record.worked and not record.error
    return Text(record.status, "red" if record.failed else "green" if is_as_asked else "yellow")


def listed(names: Sequence[str], most: int = 4, rest: str = "more") -> str:
    """Join names as in "a, b and c". If there are more than `most`, count the last ones as `rest`."""
    shown = [*names[: most - 1], f"{len(names) - most + 1} {rest}"] if len(names) > most else list(names)
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)
