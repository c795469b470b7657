"""Printing an FX graph as a sample's `model.py`."""

from __future__ import annotations

import re
from typing import Any, Mapping

import torch

from graphnet_core.common.errors import UsageError

_IMPORTS = {
    "device(": "from torch import device",
    "inf": "from torch import inf",
    "nan": "from torch import nan",
    "math.": "import math",
    "operator.": "import operator",
}


def model_source(graph: torch.fx.Graph, arguments: Mapping[str, Any], names: Mapping[Any, str] | None = None) -> str:
    """`arguments` has the name and the value of each placeholder, in order."""
    imports, body = print_graph(graph, names or {})
    lines = ["import torch", *imports, "", "", "class GraphModule(torch.nn.Module):", "    def forward("]
    lines += ["        self,", *(f"        {name}: {annotation_of(value)}," for name, value in arguments.items())]
    lines += ["    ):", *(f"        {line}" for line in body)]
    return "\n".join(lines) + "\n"


def print_graph(graph: torch.fx.Graph, names: Mapping[Any, str]) -> tuple[list[str], list[str]]:
    """The imports besides torch, and the statements. `names` says what to print for functions outside torch."""
    code = graph.python_code("self")
    text = code.src[code.src.index("def forward(") :]
    body = [line.strip() for line in text.splitlines()[1:] if line.strip()]
    # One statement a line, without the annotations that FX adds.
    body = [part.strip() for line in body for part in re.split(r";  (?=\w+ = )", line)]
    joined = "\n".join(body)
    for name, value in code.globals.items():
        if name in ("torch", "device", "inf", "nan") or not re.search(rf"(?<![\w.]){re.escape(name)}\b(?! =)", joined):
            continue
        module = getattr(value, "__module__", "")
        known = next((text for function, text in names.items() if function is value), None)
        if not known and module not in ("math", "_operator"):
            raise UsageError(
                f"The graph calls {module}.{getattr(value, '__name__', name)}, which is not part of torch. "
                "A sample must run with torch alone."
            )
        joined = re.sub(rf"(?<![\w.]){name}\b", known or f"{module.lstrip('_')}.{value.__name__}", joined)
    imports = [line for word, line in _IMPORTS.items() if re.search(rf"(?<![\w.]){re.escape(word)}", joined)]
    return imports, joined.splitlines()


def annotation_of(value: Any) -> str:
    if isinstance(value, torch.nn.Parameter):
        return "torch.nn.parameter.Parameter"
    return "torch.SymInt" if isinstance(value, int) else "torch.Tensor"
