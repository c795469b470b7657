"""Changing source text at the positions of syntax nodes.

Editing the text, rather than the tree, keeps the sample's line numbers in errors, and leaves real source
for tools that read it, such as TorchScript.
"""

from __future__ import annotations

import ast
import re
from bisect import bisect_right
from itertools import accumulate
from typing import Iterable, Iterator, NamedTuple, Sequence


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Source:
    def __init__(self, text: str, statements: Sequence[ast.stmt]) -> None:
        self._bytes = text.encode()  # the tree counts columns in UTF-8 bytes
        self._lines = [0, *accumulate(len(line) + 1 for line in self._bytes.split(b"\n"))]
        self.statements = statements
        self._starts = [self.start(statement) for statement in statements]

    def start(self, node: ast.stmt | ast.expr) -> int:
        return self._lines[node.lineno - 1] + node.col_offset

    def end(self, node: ast.stmt | ast.expr) -> int:
        assert node.end_lineno is not None and node.end_col_offset is not None
        return self._lines[node.end_lineno - 1] + node.end_col_offset

    def replace(self, node: ast.stmt | ast.expr, text: str) -> Edit:
        return Edit(self.start(node), self.end(node), text)

    def wrap(self, node: ast.expr, function: str) -> list[Edit]:
        start, end = self.start(node), self.end(node)
        return [Edit(start, start, f"{function}("), Edit(end, end, ")")]

    def statements_with(self, *words: str) -> list[ast.stmt]:
        """Searching the text first spares walking a tree of up to a million nodes."""
        found = {
            bisect_right(self._starts, match.start()) - 1
            for word in words
            for match in re.finditer(re.escape(word.encode()), self._bytes)
        }
        return [self.statements[index] for index in sorted(found - {-1})]

    def mentions(self, name: str) -> int:
        """How often the whole text has this variable."""
        return len(re.findall(rb"(?<![\w.'\"])" + re.escape(name.encode()) + rb"(?!\w)", self._bytes))

    def nodes_with(self, *words: str) -> Iterator[ast.AST]:
        for statement in self.statements_with(*words):
            yield from ast.walk(statement)

    def apply(self, edits: Iterable[Edit]) -> str:
        """The edited text. Of two edits that overlap, the outer one counts."""
        parts, position = [], 0
        for start, end, text in sorted(edits, key=lambda e: (e.start, e.end > e.start, -e.end)):
            if start < position:
                continue
            lost = self._bytes.count(b"\n", start, end) - text.count("\n")
            if lost > 0 and text.endswith(")"):
                text = text[:-1] + "\n" * lost + ")"
            parts += [self._bytes[position:start], text.encode()]
            position = end
        return b"".join([*parts, self._bytes[position:]]).decode()


def dotted(node: ast.AST) -> str:
    """`torch.nn.functional.relu` for that expression, and "" for anything but names and attributes."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return f"{owner}.{node.attr}" if owner else ""
    return ""
