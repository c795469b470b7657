from pathlib import Path

import pytest
import torch
from support import graphnet, measure, needs_dynamo

import graphnet_core
from graphnet_core import UsageError
from graphnet_core.samples.sample import read_sample
from graphnet_core.worker.model.graph import Graph

pytestmark = needs_dynamo


class Net(torch.nn.Module):
    def __init__(self, splits=False):
        super().__init__()
        self.fc, self.norm = torch.nn.Linear(8, 8), torch.nn.LayerNorm(8, eps=1e-12)
        self.drop, self.splits = torch.nn.Dropout(), splits
        self.register_buffer("tiny", torch.tensor(1.2345678901234e-9, dtype=torch.float64))

    def forward(self, x, gain=1.0):
        x = self.drop(self.fc(x)) * gain
        if self.splits and x.abs().sum() > 0:
            x = x.relu()
        return self.norm(x).clamp(max=float("inf")) + (self.tiny * 1e9).float()


def test_the_sample_computes_what_the_module_does_and_keeps_its_scalars():
    net, x = Net(), torch.randn(3, 8)
    (folder,) = graphnet_core.extract(net, {"x": x, "gain": 0.000123}, "net", task="nlp")
    assert net.training
    sample = read_sample(folder)
    assert "1e-12" in sample.source and "0.000123" in sample.source
    assert [a.meta.data for a in sample.arguments if "tiny" in a.name] == [[1.2345678901234e-9]]
    state = net.state_dict()
    weights = {a.name: v for a in sample.arguments for k, v in state.items() if all(p in a.name for p in k.split("."))}
    torch.testing.assert_close(Graph(sample).build(weights, x.device)(x), (net.eval()(x, 0.000123),))


def test_a_model_that_splits_gives_one_runnable_sample_for_each_graph():
    folders = graphnet_core.extract(Net(splits=True), torch.randn(3, 8), "net")
    assert folders == [Path("net/subgraph_0"), Path("net/subgraph_1")]
    assert [record.status for record in measure("net")] == ["ok", "ok"]


def test_a_sample_is_replaced_only_on_request_and_only_by_a_whole_one():
    graphnet_core.extract(Net(splits=True), torch.randn(3, 8), "net")
    with pytest.raises(UsageError, match="--overwrite"):
        graphnet_core.extract(Net(), torch.randn(3, 8), "net")
    with pytest.raises(UsageError, match="failed on its example inputs"):
        graphnet_core.extract(Net(), torch.randn(3, 5), "net", overwrite=True)
    assert Path("net/subgraph_1/model.py").exists()
    graphnet_core.extract(Net(), torch.randn(3, 8), "net", overwrite=True)
    assert [sample.path.name for sample in graphnet_core.find_samples("net")] == ["net"]


def test_the_command():
    Path("nets.py").write_text("from torch import nn\ndef make(): return nn.Sequential(nn.Embedding(9, 4), nn.GELU())")
    assert "--input" in graphnet("samples", "extract", "nets.py:make", "--out", "s", code=2).stderr
    assert "no 'mak'" in graphnet("samples", "extract", "nets.py:mak", "--out", "s", code=2).stderr
    graphnet("samples", "extract", "nets.py:make", "--input", "2,5:int64:9", "--out", "s")
    assert [record.status for record in measure("s")] == ["ok"]
