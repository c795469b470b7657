"""Preparing a model for OpenVINO's converter. `repro.py` holds this source, so it stands alone."""

import re
from contextlib import contextmanager
from typing import Any, Iterator, Mapping, Sequence

import torch


def as_openvino_reads_it(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], frontend: str, shapes: Any) -> Any:
    """Export or trace the model. `shapes` is the `dynamic_shapes` of `torch.export`. A trace needs none."""
    if frontend == "trace":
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
        # Each entry of the log ends with its reason. Constants fail only because the operator that reads them did.
        entries = [entry.strip().splitlines() for entry in re.split(r"^-- |^Summary:", str(error), flags=re.MULTILINE)]
        causes = [
            f"{lines[0].split(' with')[0]}: {lines[-1]}" if len(lines) > 1 else lines[0]
            for lines in entries[1:]
            if lines and not lines[0].startswith(("torch::None", "inlined.constant", "Conversion is failed"))
        ]
        if causes:
            raise RuntimeError(" ".join(sorted(causes, key=lambda cause: "No conversion rule" not in cause))) from error
        if str(error).startswith("Exception from"):
            lines = [line for line in str(error).splitlines() if not line.startswith(("Exception from", "Check '"))]
            raise RuntimeError(": ".join(filter(None, lines))) from error
        raise
