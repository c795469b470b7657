"""A backend with one faulty operator, `atan`. It runs all others eagerly."""

import ctypes

import torch
from torch.overrides import TorchFunctionMode

from graphnet_core import Option, hookimpl


class Planted(TorchFunctionMode):
    def __init__(self, fault):
        super().__init__()
        self.fault = fault

    def __torch_function__(self, function, types, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        if function is torch.cos and self.fault == "raises":
            self.fault = "raises later"
        if function is not torch.atan:
            return result
        if self.fault == "crashes":
            ctypes.string_at(0)
        if self.fault == "raises later":
            raise RuntimeError(f"no kernel for atan of {list(result.shape)} after cos")
        if self.fault == "raises":
            raise RuntimeError("another failure")
        return result + (args[0] > 20) if self.fault == "large_values" else result * 1.5


@hookimpl
def graphnet_options():
    return {"fault": Option("wrong", choices=("wrong", "large_values", "raises", "crashes"))}


@hookimpl
def graphnet_compile(model, options):
    def call(*inputs):
        with Planted(options["fault"]):
            return tuple(output.clone() for output in model(*inputs))

    return call
