"""Exporting a model to the same operators on every device. `repro.py` holds this source, so it stands alone."""

from typing import Any, Optional, Sequence

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import linear


def export_portably(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> torch.export.ExportedProgram:
    """Return a program of core ATen operators. On CUDA, torch would pick fused ones that only it can run."""
    program = torch.export.export(model, tuple(tensor.detach().clone() for tensor in inputs), strict=False)
    _allow_any_strides(program)
    cells = {torch.ops.aten.lstm_cell.default: _lstm_cell, torch.ops.aten.gru_cell.default: _gru_cell}
    with sdpa_kernel(SDPBackend.MATH), torch.backends.cudnn.flags(enabled=False):
        return program.run_decompositions({**torch.export.default_decompositions(), **cells})


def _allow_any_strides(program: torch.export.ExportedProgram) -> None:
    """Turn views into reshapes. The graph may count on a fused operator's strides, which its parts do not have."""
    for module in program.graph_module.modules():
        for node in module.graph.find_nodes(op="call_function", target=torch.ops.aten.view.default):
            node.target = torch.ops.aten.reshape.default
        module.recompile()


def _lstm_cell(
    x: torch.Tensor,
    state: Sequence[torch.Tensor],
    w_ih: torch.Tensor,
    w_hh: torch.Tensor,
    b_ih: Optional[torch.Tensor] = None,
    b_hh: Optional[torch.Tensor] = None,
) -> Any:
    admit, keep, candidate, show = (linear(x, w_ih, b_ih) + linear(state[0], w_hh, b_hh)).chunk(4, -1)
    cell = keep.sigmoid() * state[1] + admit.sigmoid() * candidate.tanh()
    return show.sigmoid() * cell.tanh(), cell


def _gru_cell(
    x: torch.Tensor,
    state: torch.Tensor,
    w_ih: torch.Tensor,
    w_hh: torch.Tensor,
    b_ih: Optional[torch.Tensor] = None,
    b_hh: Optional[torch.Tensor] = None,
) -> torch.Tensor:
    new, old = linear(x, w_ih, b_ih).chunk(3, -1), linear(state, w_hh, b_hh).chunk(3, -1)
    reset, keep = (new[0] + old[0]).sigmoid(), (new[1] + old[1]).sigmoid()
    candidate = (new[2] + reset * old[2]).tanh()
    return candidate + keep * (state - candidate)
