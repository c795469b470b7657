"""What a backend may want to know about a program from `torch.export`."""

import operator
from typing import Any, Set

import torch


def count_operators(program: Any) -> int:
    """Count the operators of an exported program. Picking one of an operator's several results does not count."""
    return sum(node.op == "call_function" and node.target is not operator.getitem for node in program.graph.nodes)


def dtypes_in(program: Any) -> Set[torch.dtype]:
    """Return the dtypes of all tensors in an exported program, including those in its autocast regions."""
    values = (node.meta.get("val") for part in program.graph_module.modules() for node in part.graph.nodes)
    return {value.dtype for value in values if isinstance(value, torch.Tensor)}
