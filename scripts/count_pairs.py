"""Count which operators feed which in the corpus, and print `pairs.txt` of the hunt.

GRAPHNET_CORPUS=... python scripts/count_pairs.py > plugins/graphnet-hunt/graphnet_hunt/worker/pairs.txt
"""

from __future__ import annotations

import ast
import os
from collections import Counter
from pathlib import Path
from typing import Collection

from graphnet_hunt.worker.opinfo import database

FEWEST_GRAPHS = 5
LARGEST_FILE = 1_000_000
HEADER = f"""\
# Each line has a producer, a consumer, and the number of graphs in which the first feeds the second.
# scripts/count_pairs.py counted them in the samples of PaddlePaddle/GraphNet.
# It kept those in {FEWEST_GRAPHS} graphs or more. The names are OpInfo's."""
SYMBOLS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
    ast.MatMult: "matmul",
    ast.Pow: "pow",
    ast.FloorDiv: "floor_divide",
    ast.Mod: "remainder",
    ast.BitAnd: "bitwise_and",
    ast.BitOr: "bitwise_or",
    ast.USub: "neg",
    ast.Invert: "bitwise_not",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
}


def operator_of(node: ast.expr | ast.AugAssign, known: Collection[str]) -> str | None:
    if isinstance(node, (ast.BinOp, ast.UnaryOp, ast.AugAssign)):
        return SYMBOLS.get(type(node.op))
    if isinstance(node, ast.Compare):
        return SYMBOLS.get(type(node.ops[0]))
    if isinstance(node, ast.Subscript):
        return "__getitem__"
    name = getattr(getattr(node, "func", None), "attr", "").rstrip("_")
    return next((one for one in (name, f"nn.functional.{name}") if one in known), None)


def pairs_in(source: str, known: Collection[str]) -> set[tuple[str, str]]:
    makers: dict[str, str | None] = {}
    pairs = set()
    statements = (node for node in ast.walk(ast.parse(source)) if isinstance(node, (ast.Assign, ast.AugAssign)))
    for statement in statements:
        value, target = (
            (statement.value, statement.targets[0])
            if isinstance(statement, ast.Assign)
            else (statement, statement.target)
        )
        operator = makers.get(value.id) if isinstance(value, ast.Name) else operator_of(value, known)
        if operator and not isinstance(value, ast.Name):
            producers = (makers.get(node.id) for node in ast.walk(value) if isinstance(node, ast.Name))
            pairs |= {(producer, operator) for producer in producers if producer}
        if isinstance(target, ast.Name):
            makers[target.id] = operator
    return pairs


def main() -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for file in Path(os.environ["GRAPHNET_CORPUS"]).rglob("model.py"):
        if file.stat().st_size <= LARGEST_FILE:
            counts.update(pairs_in(file.read_text(encoding="utf-8"), database()))
    print(HEADER)
    for (producer, consumer), graphs in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        if graphs >= FEWEST_GRAPHS:
            print(producer, consumer, graphs)


if __name__ == "__main__":
    main()
