"""The source of a model in a bug report's script. Workers import this module too."""

from __future__ import annotations

import re
from typing import Mapping, Sequence

from graphnet_core.features.debug.tasks import ModelCode
from graphnet_core.samples.kinds import is_learned

MISMATCH = "MISMATCH"
"""A script prints this if the results differ from eager's."""

_VARIABLE = re.compile(r"(?<![\w.'])\w+\b(?! ?=[^=])")
_FREEING = re.compile(r"(\w+ = )+None")


def short_names(names: Sequence[str]) -> dict[str, str]:
    """Shorten the whole paths by which Dynamo names weights. Keep the end, with a number to make it distinct."""
    ends = (re.split("_parameters_|_buffers_", name)[-1].strip("_") for name in names)
    return {name: f"w{number}_{end}" for number, (name, end) in enumerate(zip(names, ends))}


def forward_body(model: ModelCode, short: Mapping[str, str]) -> str:
    """Return the statements of `forward`, which read each weight from the attribute with its `short` name."""
    body = "\n".join(line for line in model.body if not _FREEING.fullmatch(line))
    return _VARIABLE.sub(lambda word: f"self.{short[word[0]]}" if word[0] in short else word[0], body)


def binding(name: str, attribute: str, value: str, has_gradient: bool = False) -> str:
    """Return the statement by which the model holds the weight `name`, whose source is `value`."""
    if is_learned(name) or has_gradient:
        return f"self.{attribute} = torch.nn.Parameter({value}, requires_grad={has_gradient})"
    return f'self.register_buffer("{attribute}", {value})'
