import pytest
import torch
from support import needs_dynamo
from torch import nn

from graphnet_core import Model, UsageError
from graphnet_core.capture.resize import Resizer

pytestmark = [pytest.mark.worker, needs_dynamo]


class Calls(nn.Module):
    def __init__(self, function, layer=None):
        super().__init__()
        self.function, self.layer = function, layer

    def forward(self, *inputs):
        return self.function(self.layer, *inputs)


def shapes(module, inputs, **sizes):
    return [tuple(tensor.shape) for tensor in Resizer(Model(module, inputs)).inputs(sizes).tensors()]


@pytest.mark.parametrize(
    ("module", "shape", "sizes", "wanted"),
    [
        (nn.Linear(8, 2), (1, 5, 8), {"batch": 3, "length": 9}, (3, 9, 8)),
        (nn.Linear(8, 2), (1, 8, 8), {"length": 3}, (1, 3, 8)),
        (nn.Conv1d(4, 2, 3), (1, 4, 20), {"length": 4}, (1, 4, 4)),
        (nn.Conv2d(3, 2, 3), (2, 3, 8, 12), {"batch": 1, "side": 16}, (1, 3, 16, 16)),
        (nn.Linear(3, 2), (1, 8, 8, 3), {"side": 5}, (1, 5, 5, 3)),
    ],
)
def test_the_size_goes_to_the_dimension_that_the_model_lets_change(module, shape, sizes, wanted):
    assert shapes(module, torch.randn(shape), **sizes) == [wanted]


def test_masks_follow_the_tokens_and_other_inputs_stay():
    tokens, causal = torch.arange(12).view(2, 6), torch.ones(6, 6).tril().bool()
    inputs = tokens, torch.ones(2, 6), torch.zeros(2, 1, 6, 6), causal, torch.randn(2, 5), torch.tensor(0.5), 3
    found = shapes(Calls(lambda layer, *inputs: inputs[0]), inputs, batch=6, length=2)
    assert found == [(6, 2), (6, 2), (6, 1, 2, 2), (2, 2), (6, 5), ()]


def test_the_users_values_and_layout_are_kept():
    image = torch.randn(2, 3, 4, 4).to(memory_format=torch.channels_last)
    (resized,) = Resizer(Model(nn.Conv2d(3, 2, 1), image)).inputs({"batch": 3, "side": 8}).tensors()
    assert resized.is_contiguous(memory_format=torch.channels_last)
    assert torch.equal(resized[:, :, ::2, ::2], image[[0, 1, 0]])


@pytest.mark.parametrize("inputs", [torch.randn(1, 8), lambda batch=1: torch.randn(batch, 8)])
def test_a_size_that_the_inputs_lack_is_named(inputs):
    with pytest.raises(UsageError, match="have no side"):
        shapes(nn.Linear(8, 2), inputs, side=3)
