"""A backend that runs eagerly, and waits in `atan` and `asinh`. It may also be slow to call."""

import time
from unittest.mock import patch

import torch

from graphnet_core import Coverage, Option, hookimpl


@hookimpl
def graphnet_options():
    return {"wait_ms": Option(20.0), "call_ms": Option(0.0)}


@hookimpl
def graphnet_variants():
    return ["bfloat16", "backward", "dynamic"]


@hookimpl
def graphnet_compile(model, options):
    def slowed(function, factor):
        return lambda x: time.sleep(factor * options["wait_ms"] / 1000) or function(x)

    def call(*inputs):
        if options["call_ms"]:
            time.sleep(options["call_ms"] / 1000)
        with patch.multiple(torch, atan=slowed(torch.atan, 1), asinh=slowed(torch.asinh, 0.6)):
            return model(*inputs)

    return call


@hookimpl
def graphnet_coverage():
    return Coverage(control=True, graph_breaks=1, reasons=["a planted break"], ops_left={"aten::atan": 1})


@hookimpl
def graphnet_code(model):
    return {"kernel.txt": f"compiled from {type(model).__name__}"}
