from importlib.util import find_spec

import pytest
from support import add_plugin, graphnet, make_sample, measure, tensor

pytestmark = pytest.mark.skipif(not find_spec("graphnet_xla"), reason="graphnet-xla is not installed")


def test_graphs_with_cpu_and_cuda_literals_compile_whole():
    for record in measure(["graph/gcn", "text/gpt2-mini-cuda"], "xla"):
        assert (record.status, record.device, record.compiled_device) == ("ok", "cpu", "xla:CPU"), record.error
        assert (record.coverage["engines"], record.coverage["share"]) == (1, 1)
        assert record.versions["torch-xla"].startswith("2.9")


def test_weights_as_inputs_and_a_fused_graph():
    (record,) = measure("text/bert-pruned", "xla", weights="inputs", passes=["skip_layernorm"])
    assert (record.status, record.passes, record.coverage["ops_left"]) == ("ok", {"skip_layernorm": 8}, {})


def test_an_operator_that_falls_back_is_named():
    sample = make_sample("s", "return (torch.lgamma(x.exp() + 1).sin() * 2,)", tensor("x", 64, 64))
    (record,) = measure(sample, "xla")
    assert record.status == "ok", record.error
    assert list(record.coverage["ops_left"]) == ["aten::lgamma"] and 0 < record.coverage["share"] < 1


def test_without_its_wait_the_core_refuses_the_time(site):
    add_plugin(site, "hasty", "from graphnet_xla import graphnet_compile, graphnet_prepare_device")
    (record,) = measure("vision/resnet18", "hasty")
    assert record.status == "wrong" and "before its work was done" in record.error


def test_the_users_pjrt_device_is_respected():
    assert "PJRT_DEVICE=NONSENSE" in graphnet("backends", "check", "xla", code=2, PJRT_DEVICE="NONSENSE").stderr


def test_a_mismatched_torch_is_explained(site):
    info = site / "torch_xla-2.4.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: torch-xla\nVersion: 2.4.0\n")
    assert "needs torch 2.4, and this is torch 2.9" in graphnet("backends", "check", "xla", code=2).stderr
