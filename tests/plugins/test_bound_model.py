"""A `BoundModel` is timed without its conversions, but never with values that are out of date."""

import pytest
from building import make_sample, tensor
from support import add_plugin, measure

pytestmark = pytest.mark.worker

PLUGIN = """
import time
import torch
from graphnet_core import BoundModel, hookimpl, returning_writes

class Runtime:
    def __init__(self, model):
        self.model = model

    def bind_inputs(self, *inputs):
        time.sleep(0.02)
        shared = [tensor.contiguous() for tensor in inputs]
        return lambda: [(output * 1).numpy() for output in self.model(*shared)]

    def to_torch(self, results):
        return [torch.from_numpy(array) for array in results]

@hookimpl
def graphnet_compile(model, written):
    return BoundModel(Runtime(returning_writes(model, written)), written)
"""


@pytest.mark.parametrize(
    ("body", "stride", "binds_in_each_call"),
    [
        ("return (x.sin(),)", None, False),
        ("return (x.sin(),)", (1, 8), True),
        ("return (x.add_(1).sin(),)", None, True),
    ],
)
def test_only_inputs_that_the_runtime_can_share_are_bound_outside_the_clock(site, body, stride, binds_in_each_call):
    add_plugin(site, "bound", PLUGIN)
    (record,) = measure(make_sample("s", body, tensor("x", 8, 8, stride=stride)), "bound", trials=3)
    assert record.status == "ok" and (record.compiled_ms >= 20) == binds_in_each_call, record.error
