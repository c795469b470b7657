"""Whether `.item()` is folded on every bound scalar of the corpus: python benchmarks/items.py

Each graph is rewritten as for a run with weights as constants, and nothing is executed. What counts as left is
worked out apart from the folding: any `.item()` whose operand is, by way of any assignments, a bound argument.
"""

from __future__ import annotations

import ast
import sys

import torch
from corpus import the_corpus

from graphnet_core import find_samples
from graphnet_core.samples.sample import Sample, find_forward, read_sample
from graphnet_core.worker.model.edits import Source
from graphnet_core.worker.model.rewrite import fold_items


def items_on_bound(forward: ast.FunctionDef, bound: set[str]) -> int:
    names, found = set(bound), 0
    for statement in forward.body:
        for call in ast.walk(statement):
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr == "item":
                found += getattr(call.func.value, "id", None) in names
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            value = statement.value.value if isinstance(statement.value, ast.Subscript) else statement.value
            if getattr(value, "id", None) in names:
                names.add(statement.targets[0].id)
    return found


def before_and_after(sample: Sample) -> tuple[int, int]:
    metas = [argument.meta for argument in sample.arguments if argument.role != "input"]
    bound = {meta.name: torch.ones(()).expand(meta.shape) for meta in metas}
    forward = find_forward(sample.tree, sample.path)
    source = Source(sample.source, forward.body)
    folded = find_forward(ast.parse(source.apply(fold_items(source, bound))), sample.path)
    return items_on_bound(forward, set(bound)), items_on_bound(folded, set(bound))


if __name__ == "__main__":
    corpus = the_corpus()
    complete = [ref for ref in find_samples(corpus) if (ref.path / "weight_meta.py").exists()]
    reading = [ref for ref in complete if ".item()" in (ref.path / "model.py").read_text()]
    counts = {ref.name: before_and_after(read_sample(ref.path)) for ref in reading}
    calls = sum(before for before, _ in counts.values())
    print(f"{len(reading)} of {len(complete)} samples call .item(), {calls} times on a bound value")
    left = {name: after for name, (_, after) in counts.items() if after}
    print(f"left after folding: {sum(left.values())}, in {len(left)} samples", *left, sep="\n  ")
    sys.exit(bool(left))
