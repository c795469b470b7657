"""A backend that runs eagerly, with a fault of another kind in each of a few operators."""

import ctypes
import time

import torch
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from graphnet_core import hookimpl


class Faults(TorchFunctionMode):
    def __init__(self, first_shape):
        super().__init__()
        self.first_shape, self.last_product = first_shape, None

    def __torch_function__(self, function, types, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        x = args[0] if args else None
        if function is torch.atan:
            ctypes.string_at(0)
        if function is torch.atanh:
            time.sleep(600)
        if function is torch.tan:
            raise NotImplementedError("aten.tan is not supported")
        if function is torch.cosh:
            raise AssertionError("<b>the scheduler</b> lost a buffer")
        if function is functional.linear:
            self.last_product = result
        if function is functional.gelu and x is self.last_product:
            return result + 1
        if function in (functional.relu, torch.relu):
            return torch.where(x.isnan(), 0, result)
        if function is torch.neg and x.dtype == torch.int64:
            return result.float().long()
        if function is torch.sin and not x.is_contiguous():
            return result + 1
        if function is torch.cos and x.dim() and x.size(-1) > 32 and x.size(-1) % 16:
            return torch.cat([result[..., :-1], result[..., -1:] + 1], -1)
        if function is torch.tanh and x.shape != self.first_shape:
            return result * 2
        if function is torch.sigmoid and x.requires_grad:
            return 2 * result - result.detach()
        return _another_right_answer(function, args, kwargs or {}, result)


def _another_right_answer(function, args, kwargs, result):
    """These differ from eager only where torch promises nothing."""
    if function is torch.Tensor.int and args[0].is_floating_point():
        return torch.where(args[0].abs() < 2**31, result, 7)
    if function is torch.topk and args[0].dim():
        dim = args[2] if len(args) > 2 else -1
        values, indices = torch.topk(args[0].flip(dim), *args[1:], **kwargs)
        return values, args[0].size(dim) - 1 - indices
    if function is torch.prod and args[0].dim() and len(args) == 1:
        return function(args[0].flatten().flip(0), **kwargs)
    if function is torch.sum and args[0].dtype == torch.float32:
        return function(args[0].double(), *args[1:], **kwargs).float()
    return result


@hookimpl
def graphnet_variants():
    return ["backward", "dynamic"]


@hookimpl
def graphnet_compile(model, inputs):
    def call(*given):
        with Faults(inputs[0].shape):
            return model(*given)

    return call
