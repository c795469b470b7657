from pathlib import Path

import pytest
import torch
from support import graphnet, measure, needs_dynamo

import graphnet_core
from graphnet_core import UsageError
from graphnet_core.samples.sample import read_sample
from graphnet_core.worker.model.graph import Graph

pytestmark = [pytest.mark.worker, needs_dynamo]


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
    (folder,) = graphnet_core.extract(net, {"x": x, "gain": 0.000123}, "net", task="nlp", keep="all")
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
    assert [record.status for record in measure("net")] == ["untimed", "untimed"]


def test_a_sample_is_replaced_only_on_request_and_only_by_a_whole_one():
    graphnet_core.extract(Net(splits=True), torch.randn(3, 8), "net")
    with pytest.raises(UsageError, match="--overwrite"):
        graphnet_core.extract(Net(), torch.randn(3, 8), "net")
    with pytest.raises(UsageError, match="failed on its inputs"):
        graphnet_core.extract(Net(), torch.randn(3, 5), "net", overwrite=True)
    assert Path("net/subgraph_1/model.py").exists()
    graphnet_core.extract(Net(), torch.randn(3, 8), "net", overwrite=True)
    assert [sample.path.name for sample in graphnet_core.find_samples("net")] == ["net"]


def test_the_command():
    Path("nets.py").write_text("from torch import nn\ndef make(): return nn.Sequential(nn.Embedding(9, 4), nn.GELU())")
    assert "--input" in graphnet("samples", "extract", "nets.py:make", "--out", "s", code=2).stderr
    assert "no 'mak'" in graphnet("samples", "extract", "nets.py:mak", "--out", "s", code=2).stderr
    graphnet("samples", "extract", "nets.py:make", "--input", "2,5:int64:9", "--out", "s")
    assert [record.status for record in measure("s")] == ["untimed"]


@pytest.mark.parametrize(("keep", "stored", "used"), [("inputs", 1, "inputs"), ("all", 6, "all"), ("none", 0, "drawn")])
def test_what_is_kept_is_used_and_can_be_replaced(keep, stored, used):
    x = torch.randn(8, 3).t()
    for _ in range(2):
        graphnet_core.extract(Net(splits=True), x, "net", keep=keep, overwrite=True)
    (folder,) = graphnet_core.extract(Net(), x, "net", keep=keep, overwrite=True)
    assert not list(folder.glob("subgraph*"))
    values = torch.load(folder / "values.pt") if (folder / "values.pt").exists() else {}
    assert len(values) == stored
    assert not values or (torch.equal(values["L_x_"][0], x) and values["L_x_"][0].stride() == x.stride())
    assert [(record.status, record.values) for record in measure(folder)] == [("untimed", used)]


def test_only_the_input_is_stored_and_not_the_tensor_that_it_is_cut_from():
    private = torch.randn(1000, 16)
    graphnet_core.extract(Net(), private[:3, ::2], "net", keep="inputs")
    (stored,) = torch.load("net/values.pt")["L_x_"]
    memory = torch.tensor([]).set_(stored.untyped_storage())
    assert stored.stride() == (16, 2) and memory.count_nonzero() == stored.numel()


def test_with_nothing_kept_the_metadata_holds_no_tokens():
    graphnet_core.extract(torch.nn.Embedding(999, 4), torch.tensor([[31, 777, 415, 926]]), "net", keep="none")
    assert "777" not in "".join(map(str, (argument.meta.data for argument in read_sample(Path("net")).arguments)))
    assert [record.status for record in measure("net")] == ["untimed"]


def test_the_command_says_what_it_kept_and_what_it_left_out():
    forward = "def forward(self, x): return (x * 2).unique().sin()"
    Path("nets.py").write_text(f"from torch import nn\nclass Net(nn.Module):\n    {forward}")
    arguments = ("samples", "extract", "nets.py:Net", "--input", "9", "--out", "s")
    assert "none, inputs, all" in graphnet(*arguments, "--keep", "weights", code=2).stderr
    printed = " ".join(graphnet(*arguments).stdout.split())
    assert (
        "only as rounded statistics" in printed and "operators: aten::_unique2" in printed and "only a piece" in printed
    )


class Scores(torch.nn.Module):
    def forward(self, masked_ids, logits, chances, mask):
        return masked_ids + logits.exp() * mask + (1 - chances).log() + chances.log()


def test_with_nothing_kept_only_real_masks_stay_and_ranges_hold():
    logits = torch.tensor([0.5, -torch.inf, 2.0, -1.0])
    inputs = torch.tensor([101, 734, 55, 102]), logits, torch.tensor([0.01, 0.99, 0.02, 0.9]), torch.ones(4)
    graphnet_core.extract(Scores(), inputs, "net", keep="none")
    assert [argument.name for argument in read_sample(Path("net")).arguments if argument.meta.data] == ["L_mask_"]
    assert [record.status for record in measure("net")] == ["untimed"]
