"""A report, a comparison or a history as plain text and tables, and how the terminal and Markdown show it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Sequence, Union

from rich.cells import cell_len
from rich.console import Console

from graphnet_core.terminal.text import print_table, printable, say

BASICS = "A sample is the computation graph of a PyTorch model, and eager is PyTorch running it without a compiler."


@dataclass(frozen=True)
class Table:
    headers: list[str]
    rows: list[list[str]]
    left: int = 1
    """How many leading columns are text."""
    grouped: bool = False
    """Whether the first column has long names that repeat. A terminal then gives each name a line of its own."""


@dataclass(frozen=True)
class Failure:
    title: str
    message: str
    command: str
    against_compiler: bool


Block = Union[str, Table, Failure]
"""One block of a section. A string is a paragraph."""


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Document:
    conclusion: str
    dateline: str
    """When and where the records were measured."""
    sections: Sequence[Section]


def print_document(console: Console, document: Document) -> None:
    say(console, document.conclusion, "bold")
    say(console, document.dateline)
    for section in document.sections:
        say(console, f"\n{section.title}", "bold")
        for block in section.blocks:
            _print_block(console, block)


def _print_block(console: Console, block: Block) -> None:
    if isinstance(block, str):
        say(console, block)
    elif isinstance(block, Failure):
        say(console, block.title, "red" if block.against_compiler else "yellow")
        say(console, f"  {block.message}")
        if block.command:
            say(console, f"  {block.command}", "cyan")
    elif block.grouped:
        _print_grouped(console, block)
    else:
        print_table(console, block.headers, block.rows, block.left)


def _print_grouped(console: Console, table: Table) -> None:
    header, *rows = ([one_line(cell) for cell in row] for row in (table.headers, *table.rows))
    widths = [max(map(cell_len, column)) for column in zip(header, *rows)]
    gap = "  " if sum(widths[1:]) + 2 * len(widths) <= console.width else " "

    def indented(row: Sequence[str]) -> str:
        cells = []
        for column in range(1, len(row)):
            padding = " " * (widths[column] - cell_len(row[column]))
            cells.append(row[column] + padding if column < table.left else padding + row[column])
        return (gap + gap.join(cells)).rstrip()

    say(console, indented(header), "bold")
    previous = None
    for row in rows:
        if row[0] != previous:
            say(console, row[0])
        say(console, indented(row))
        previous = row[0]


def markdown_of(document: Document) -> str:
    parts = [f"**{_escaped(document.conclusion)}**", _escaped(document.dateline)]
    for section in document.sections:
        parts += [f"## {_escaped(section.title)}", *map(_block_markdown, section.blocks)]
    return "\n\n".join(parts) + "\n"


def _block_markdown(block: Block) -> str:
    if isinstance(block, str):
        return _escaped(block)
    if isinstance(block, Failure):
        return f"**{_escaped(block.title)}**: {_escaped(block.message)}\n\n    {one_line(block.command)}".rstrip()
    header, *rows = ([_escaped(cell) for cell in row] for row in (block.headers, *block.rows))
    rule = [":--" if column < block.left else "--:" for column in range(len(header))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def _escaped(text: str) -> str:
    escaped = re.sub(r"[\\`*\[\]<>|&~$!#]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])", r"\\\g<0>", one_line(text).strip())
    return re.sub(r"(?<!\w)@(?=\w)", "@&#8203;", escaped)  # In a pull request, @name would notify someone.
