"""Models without a compiler bug, which a careless capture or verdict gets wrong. Each returns (module, inputs)."""

import torch
from bugs import Function, normal
from torch import nn
from torch.nn import functional


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.up, self.down, self.norm = nn.Linear(256, 1024), nn.Linear(1024, 256), nn.LayerNorm(256)

    def forward(self, x):
        return self.norm(x + self.down(functional.gelu(self.up(x))))


def transposed_input():
    """It runs only with the input's strides."""
    return Function(lambda x: (x.t().view(-1).tanh(),)), (normal((6, 10))[0].t(),)


def small_sigmoid():
    """ONNX Runtime is off by 1e-7, on outputs near 1e-4."""
    return Function(lambda x: (torch.sigmoid(x - 9),)), normal((64, 256))


def exported():
    """It has no eval mode."""
    inputs = normal((8, 256))
    return torch.export.export(Block().eval(), inputs).module(), inputs


def quantized():
    """Dynamo leaves both linear layers out, so capture must refuse it."""
    return torch.ao.quantization.quantize_dynamic(Block().eval(), {nn.Linear}, torch.qint8), normal((8, 256))


SOUND = {make.__name__: make for make in (transposed_input, small_sigmoid, exported)}
