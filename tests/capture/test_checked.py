"""A capture gives the model's own results, or says that it does not."""

import itertools
import time

import numpy as np
import pytest
import torch
from support import needs_dynamo
from torch import nn

from graphnet_core import UsageError, extract
from graphnet_core.capture.inputs import Inputs
from graphnet_core.capture.tracing import capture_graphs

pytestmark = [pytest.mark.worker, needs_dynamo]


def module(forward):
    return type("Net", (nn.Module,), {"forward": lambda self, *inputs: forward(*inputs)})()


def capture(net, *inputs, **arguments):
    return capture_graphs(net, Inputs.of(inputs), "all", **arguments)


def test_a_model_that_traces_to_something_else_is_refused():
    net = module(lambda x: x * (1.01 if torch.compiler.is_compiling() else 1.0))
    with pytest.raises(UsageError, match="does not give the model's own results: result 0 is off"):
        extract(net, torch.randn(4), "net")


def test_writes_to_inputs_that_overlap_are_refused():
    whole = torch.randn(6)
    with pytest.raises(UsageError, match="overlap"):
        capture(module(lambda a, b: a.mul_(2) + b), whole[:4], whole[2:])


def test_the_model_and_its_inputs_are_left_as_they_were():
    class Stateful(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("total", torch.ones(4))
            self.steps = 0

        def forward(self, x, history):
            self.steps += 1
            history.append(x)
            return self.total.add_(x.mul_(2)) * self.steps * len(history) + torch.rand(4)

    net, x, history = Stateful(), torch.ones(4), []
    found = capture(net, x, history)
    assert found.is_checked and all(value.tolist() == [1] * 4 for value in found.graphs[0].values.values())
    assert (net.steps, net.total.tolist(), x.tolist(), history) == (0, [1] * 4, [1] * 4, [])


def test_a_model_that_never_repeats_itself_is_not_called_checked():
    counter = itertools.count()
    step = torch.compiler.disable(lambda: next(counter))
    assert not capture(module(lambda x: x + step()), torch.ones(2)).is_checked


def test_parameters_are_not_copied():
    net = nn.Linear(8, 8)
    (graph,) = capture(net, torch.randn(2, 8)).graphs
    assert {graph.values[name].data_ptr() for name in graph.weights} == {p.data_ptr() for p in net.parameters()}


def test_an_encoder_with_padding_is_whole():
    net = nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 16, batch_first=True), 1)
    padding = torch.tensor([[False, False, True], [False, False, False]])
    found = capture(net, torch.randn(2, 3, 8), None, padding, prefer_whole=True)
    assert found.is_checked and found.is_whole


def test_work_outside_torch_makes_even_one_graph_a_fragment():
    @torch.compiler.disable
    def elsewhere(x):
        time.sleep(0.05)
        return torch.from_numpy(np.cbrt(x.numpy()))

    found = capture(module(lambda x: elsewhere(x).sin()), torch.randn(4), prefer_whole=True)
    assert len(found.graphs) == 1 and found.breaks and not found.is_whole


def test_printing_and_sizes_that_depend_on_data_leave_a_model_whole():
    def forward(x):
        print("called")
        return x[x > 0].sum() * x

    assert capture(module(forward), torch.randn(9), prefer_whole=True).is_whole


def test_a_list_that_the_model_appends_to_is_put_back():
    class Remembering(nn.Module):
        def __init__(self):
            super().__init__()
            self.cache = {"keys": [torch.ones(1, 4)]}

        def forward(self, x):
            self.cache["keys"].append(x.sin())
            return torch.cat(self.cache["keys"]).mean(0)

    net = Remembering()
    captured = capture(net, torch.randn(1, 4))
    assert captured.is_checked and len(captured.graphs[0].metas) == 2 and len(net.cache["keys"]) == 1


def test_a_split_names_its_cause_and_its_line():
    (reason,) = capture(module(lambda x: x.sin() if x.sum() > 0 else x.cos()), torch.ones(3)).breaks
    assert "branch" in reason and "test_checked.py, line" in reason
