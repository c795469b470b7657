"""For runtimes that read a model through `torch.export`. `repro.py` holds this source after that of `writes`."""

import operator
from typing import Any, Callable, Mapping, Sequence, Set, Tuple

import torch

from .writes import returning_writes, unshared, write_back


def dynamic_shapes(model: torch.nn.Module, inputs: Sequence[torch.Tensor], dynamic: Sequence[Mapping[int, Any]]) -> Any:
    """The argument of that name for `torch.export.export(model, inputs)`. `dynamic` is the hook's."""
    if not dynamic:
        return None
    shapes: Any = torch.export.ShapesCollection()
    hint: Any = torch.export.Dim.DYNAMIC
    for tensor, axes in zip(inputs, dynamic):
        if axes:
            bounded = callable(hint)  # an older torch takes no range
            shapes[tensor] = {axis: hint(min=s.low, max=s.high) if bounded else hint for axis, s in axes.items()}
    return shapes.dynamic_shapes(model, tuple(inputs))


def count_operators(program: Any) -> int:
    """Of an exported program. Picking one of an operator's several results does not count."""
    return sum(node.op == "call_function" and node.target is not operator.getitem for node in program.graph.nodes)


def dtypes_in(program: Any) -> Set[torch.dtype]:
    """Of all the tensors of an exported program, in its autocast regions too."""
    values = (node.meta.get("val") for part in program.graph_module.modules() for node in part.graph.nodes)
    return {value.dtype for value in values if isinstance(value, torch.Tensor)}


class ExportedModel:
    """Exports `model` and compiles it at once, for a runtime that takes tensors, returns tensors and writes to none.

    `build` takes the exported program, and returns the callable that becomes `runtime`.
    """

    def __init__(
        self,
        model: torch.nn.Module,
        inputs: Sequence[torch.Tensor],
        written: Sequence[int],
        dynamic: Sequence[Mapping[int, Any]],
        build: Callable[[Any], Any],
    ) -> None:
        model = returning_writes(model, written)
        self.program = torch.export.export(model, tuple(inputs), dynamic_shapes=dynamic_shapes(model, inputs, dynamic))
        self.runtime = build(self.program)
        self._written = written

    def __call__(self, *inputs: torch.Tensor) -> Tuple[torch.Tensor, ...]:
        return write_back(unshared(self.runtime(*inputs), inputs), inputs, self._written)
