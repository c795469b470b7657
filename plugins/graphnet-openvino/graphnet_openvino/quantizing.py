"""Quantizing a converted model with NNCF. `repro.py` holds this source, so it stands alone."""

import os
from typing import Any, Sequence

import torch


def quantized(model: Any, inputs: Sequence[torch.Tensor]) -> Any:
    """Return the model in int8, calibrated on `inputs`."""
    os.environ["NNCF_CI"] = "1"  # With this, NNCF sends no telemetry.
    import nncf

    kinds = {operator.get_type_name() for operator in model.get_ops()}
    has_attention = "ScaledDotProductAttention" in kinds or {"Softmax", "MVN"} <= kinds
    dropped = len(inputs) - len(model.inputs)  # OpenVINO drops a program's first input if it is unused.
    arrays = [tensor.contiguous().numpy() for tensor in inputs[dropped:]]
    model_type = nncf.ModelType.TRANSFORMER if has_attention else None
    return nncf.quantize(model, nncf.Dataset([arrays]), subset_size=1, model_type=model_type)
