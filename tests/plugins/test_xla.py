import subprocess
import sys
import textwrap

import pytest
from building import make_sample, tensor
from support import add_plugin, graphnet, measure, measure_variants, needs

from graphnet_core import BackendUnavailable
from graphnet_core.testing import Conformance

pytestmark = [pytest.mark.compiler, needs("graphnet_xla")]


def test_graphs_with_cpu_and_cuda_literals_compile_whole():
    for record in measure(["graph/gcn", "text/gpt2-mini-cuda"], "xla"):
        assert (record.status, record.device, record.compiled_device) == ("untimed", "cpu", "xla:CPU"), record.error
        assert (record.coverage["engines"], record.coverage["share"]) == (1, 1)
        assert record.versions["torch-xla"].startswith("2.9")


def test_weights_as_inputs_and_a_fused_graph():
    (record,) = measure("text/bert-pruned", "xla", weights="inputs", passes=["skip_layernorm"])
    assert (record.status, record.passes, record.coverage["ops_left"]) == ("untimed", {"skip_layernorm": 8}, {})


def test_scatter_gradient_is_wrong_with_the_inductor_of_this_torch():
    """pytorch/pytorch#180164, in torch 2.9. Outputs are checked first, so the forward pass is right."""
    body = "return (base.slice_scatter(patch, 1, 0, 3).sum(1),)"
    sample = make_sample("s", body, tensor("base", 4, 9, 8), tensor("patch", 4, 3, 8))
    (record,) = measure_variants(sample, "inductor", backward=True)
    assert (record.status, record.fault) == ("wrong", "gradient"), record.error


def test_an_operator_that_falls_back_is_named():
    sample = make_sample("s", "return (torch.lgamma(x.exp() + 1).sin() * 2,)", tensor("x", 64, 64))
    (record,) = measure(sample, "xla")
    assert record.status == "untimed", record.error
    assert list(record.coverage["ops_left"]) == ["aten::lgamma"] and 0 < record.coverage["share"] < 1


@pytest.mark.alone
def test_without_its_wait_the_core_refuses_the_time(site):
    add_plugin(site, "hasty", "from graphnet_xla import graphnet_compile, graphnet_prepare_device")
    (record,) = measure("vision/resnet18", "hasty", trials=6)
    assert record.status == "wrong" and "before its work was done" in record.error


def test_the_users_pjrt_device_is_respected():
    assert "PJRT_DEVICE=NONSENSE" in graphnet("backends", "check", "xla", code=2, PJRT_DEVICE="NONSENSE").stderr


def test_a_mismatched_torch_is_explained(site):
    info = site / "torch_xla-2.4.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: torch-xla\nVersion: 2.4.0\n")
    assert "needs torch 2.4, and this is torch 2.9" in graphnet("backends", "check", "xla", code=2).stderr


def test_a_precision_that_would_have_no_effect_is_refused(mlp):
    with pytest.raises(BackendUnavailable, match="precision=bfloat16 only on TPU, and this is CPU"):
        measure(mlp, "xla", {"precision": "bfloat16"})


@needs("jax")
class TestThroughJax:
    def measure(self, paths, **settings):
        return measure(paths, "xla", {"runtime": "jax"}, **settings)

    def test_a_real_graph_and_odd_arguments(self):
        body = "x += 1\nreturn ((x @ w.t()).t(), ids * 0.5, (ids << 40) + 1, half * 2, keep & (ids > 3), x)"
        odd = [tensor("unused", 3), tensor("x", 4, 8), tensor("w", 8, 8), tensor("half", 64, dtype="bfloat16")]
        odd += [tensor("ids", 64, dtype="int64", min_val=0, max_val=9), tensor("keep", 64, dtype="bool")]
        for record in self.measure(["text/gpt2-mini-cuda", make_sample("odd", body, *odd)]):
            assert (record.status, record.compiled_device) == ("untimed", "xla:CPU (jax)"), record.error
            assert (record.coverage["engines"], record.coverage["share"]) == (1, 1)

    def test_max_pools_have_gradients(self):
        pools = ["2", "3, 2, 1", "(3, 2), (2, 1), ceil_mode=True", "3, 3, 1, ceil_mode=True"]
        body = "return (" + "".join(f"torch.nn.functional.max_pool2d(x, {pool}), " for pool in pools) + ")"
        sample = make_sample("s", body, tensor("x", 2, 3, 10, 8))
        (record,) = measure_variants(sample, "xla", {"runtime": "jax"}, backward=True)
        assert record.status == "untimed", record.error

    def test_an_operator_that_it_lacks_is_named(self):
        (record,) = self.measure(make_sample("s", "return (torch.special.airy_ai(x),)", tensor("x", 8, 8)))
        assert record.status == "compile_error" and "airy_ai" in record.error

    def test_weights_are_arguments_and_what_the_graph_writes_is_written(self):
        code = """
            import torch
            from graphnet_xla import graphnet_compile, graphnet_prepare_device

            class Net(torch.nn.Linear):
                def forward(self, x, total):
                    total += x
                    return (super().forward(x),)

            device = graphnet_prepare_device("cpu", None, {"runtime": "jax"})
            x, total = torch.ones(8), torch.zeros(8)
            with torch.no_grad():
                compiled = graphnet_compile(Net(8, 8), (x, total), device)
            assert not total.any() and len(compiled(x, total)) == 1 and torch.equal(total, x)
            assert len(compiled.executable.args_info[0]) == 4
        """
        subprocess.run([sys.executable, "-c", textwrap.dedent(code)], check=True)

    def test_a_thread_count_that_did_not_take_is_noticed(self, site, mlp):
        early = "import os; os.environ['PJRT_NPROC'] = '3'\nimport jax; jax.devices('cpu')\nfrom graphnet_xla import *"
        add_plugin(site, "early", early)
        with pytest.raises(BackendUnavailable, match=r"'threads': 1.*runs with.*'threads': 3"):
            measure(mlp, "early", {"runtime": "jax"})

    def test_cuda_takes_jax_and_says_what_it_lacks(self, simulated_gpus, mlp):
        with pytest.raises(BackendUnavailable, match=r"JAX cannot start on CUDA.*graphnet-xla\[cuda\]"):
            measure(mlp, "xla", device="cuda")
        # Only the choice of device: Dynamo asks more of a GPU than the simulated one has, so nothing compiles here.
        (record,) = measure(mlp, "xla", device="auto")
        assert (record.device, record.compiled_device) == ("cpu", "xla:CPU") and "[cuda]" in record.device_reason


class TestXla(Conformance):
    compiler, versions, dtypes = "xla", ("torch-xla",), ("bfloat16",)


@needs("jax")
class TestXlaThroughJax(Conformance):
    compiler, options, versions = "xla", {"runtime": "jax"}, ("jax", "jaxlib", "torchax")
    dtypes = ("bfloat16",)
