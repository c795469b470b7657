"""A backend with one faulty operator, `atan`. It runs all others eagerly."""

import ctypes
from unittest.mock import patch

import torch

from graphnet_core import Option, hookimpl

ATAN, COS = torch.atan, torch.cos


@hookimpl
def graphnet_options():
    return {
        "fault": Option("wrong", choices=("wrong", "large_values", "raises", "crashes", "strided", "long", "outliers"))
    }


@hookimpl
def graphnet_compile(model, options):
    fault, cosines = options["fault"], []

    def atan(x):
        if fault == "crashes":
            ctypes.string_at(0)
        if fault == "raises":
            raise RuntimeError(f"no kernel for atan of {list(x.shape)} after cos" if cosines else "another failure")
        if fault in ("strided", "long"):
            return ATAN(x) + (not x.is_contiguous() if fault == "strided" else x.size(-1) > 11)
        if fault == "outliers":
            return ATAN(x) + (x > 2.5)
        return ATAN(x) + (x > 20) if fault == "large_values" else ATAN(x) * 1.5

    def call(*inputs):
        with patch.object(torch, "atan", atan), patch.object(torch, "cos", lambda x: cosines.append(x) or COS(x)):
            return tuple(output * 1 for output in model(*inputs))

    return call
