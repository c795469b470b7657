"""Tracing a model, or exporting it where a trace would not hold. `repro.py` holds this source, so it stands alone."""

import re
from contextlib import contextmanager
from typing import Any, Iterator, Mapping, Sequence

import torch
from torch.utils._python_dispatch import TorchDispatchMode


class _Watch(TorchDispatchMode):
    found = False

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if operator is torch.ops.aten.index.Tensor:  # tagged, although only a mask makes it so
            self.found |= any(index is not None and index.dtype == torch.bool for index in args[1])
        else:
            self.found |= torch.Tag.dynamic_output_shape in operator.tags
        return operator(*args, **(kwargs or {}))


def sizes_depend_on_data(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> bool:
    """A trace would keep such a size as it was in the example."""
    watch = _Watch()
    with watch:
        model(*inputs)
    return watch.found


def as_openvino_reads_it(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], frontend: str, shapes: Any) -> Any:
    """`shapes` is the `dynamic_shapes` of `torch.export`. A trace follows sizes by itself."""
    if frontend == "trace" and not sizes_depend_on_data(model, inputs):
        return torch.jit.trace(model, inputs, check_trace=False)  # the outputs are checked afterwards
    return torch.export.export(model, inputs, dynamic_shapes=shapes)


def input_shapes(inputs: tuple[torch.Tensor, ...], dynamic: Sequence[Mapping[int, Any]]) -> list[list[Any]]:
    """A dimension that changes is a pair of bounds."""
    shapes: list[list[Any]] = [list(tensor.shape) for tensor in inputs]
    for shape, axes in zip(shapes, dynamic):
        for axis, size in axes.items():
            shape[axis] = size.low, size.high
    return shapes


@contextmanager
def cause_first() -> Iterator[None]:
    """OpenVINO's errors begin with a long log, or with the source files that they passed through."""
    try:
        yield
    except Exception as error:
        operators = re.findall(r"^-- (?!normalize)(.+)", str(error), re.MULTILINE)
        if operators:
            raise RuntimeError(" ".join(operators)) from error
        if str(error).startswith("Exception from"):
            lines = [line for line in str(error).splitlines() if not line.startswith(("Exception from", "Check '"))]
            raise RuntimeError(": ".join(filter(None, lines))) from error
        raise
