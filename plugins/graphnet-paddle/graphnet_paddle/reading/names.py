"""Naming a Paddle graph's weights as Dynamo would, since GraphNet draws and repairs a weight by its name."""

from __future__ import annotations

import re
from typing import Sequence

from graphnet_core import TensorMeta

_NORM = re.compile(r"_C_ops\.(?:sync_)?(batch|layer|group)_norm_?\(\s*\w+,([\w\s,]+)")
_ROLES = ("buffers_running_mean", "buffers_running_var", "parameters_weight", "parameters_bias")


def torch_names(source: str, arguments: Sequence[TensorMeta]) -> dict[str, str]:
    """Map each argument's name to its new one. Upstream calls every weight `parameter_N`."""
    roles: dict[str, str] = {}
    for kind, operands in _NORM.findall(source):
        roles.update(zip(re.findall(r"\w+", operands), _ROLES if kind == "batch" else _ROLES[2:]))
    names = {}
    for meta in arguments:
        by_form = "buffers_table" if meta.integral else _ROLES[2] if len(meta.shape) > 1 else _ROLES[3]
        is_weight = meta.name.startswith("parameter_")
        names[meta.name] = f"{meta.name}_{roles.get(meta.name, by_form)}_" if is_weight else meta.name
    return names
