"""TorchScript is real here. torch_blade is the double in tests/doubles. `scripts/test-gpu` has the real one."""

from importlib.util import find_spec

import pytest
import torch
from building import make_sample, tensor
from support import QUICK, graphnet, measure, needs

from graphnet_core import BackendUnavailable, Settings, run
from graphnet_core.testing import Conformance

pytestmark = [pytest.mark.worker, needs("graphnet_bladedisc")]
REAL = find_spec("torch_blade")


@pytest.mark.compiler
@pytest.mark.parametrize("convert", ["trace", "script"])
def test_graphs_from_a_newer_torch_convert_and_match_eager(site, convert):
    for record in measure(["text/bert-pruned", "text/gpt2-mini-cuda"], "bladedisc", {"convert": convert}):
        assert record.status == "untimed", record.error
        assert record.versions["torch-blade"] == "0.0+double"
        assert any("scaled_dot_product_attention" in line for line in record.repairs) == (torch.__version__ < "2.5")


def test_by_default_no_value_of_the_example_is_frozen(site):
    unscriptable = "y = torch.nn.functional.dropout(x, 0, False).sin().cos()\n"  # TorchScript wants 0.0
    bodies = {
        "item": "return (x.tanh() / x.abs().max().item(),)",
        "unscriptable": unscriptable + "return (y.exp(),)",
        "both": unscriptable + "return (y / x.abs().max().item(),)",
    }
    records = measure([make_sample(name, body, tensor("x", 64)) for name, body in bodies.items()], "bladedisc")
    assert {r.sample: r.status for r in records} == {
        "item": "untimed",
        "unscriptable": "untimed",
        "both": "compile_error",
    }


@pytest.mark.compiler
def test_a_fused_graph_can_be_scripted(site):
    (record,) = measure("text/bert-pruned", "bladedisc", {"convert": "script"}, passes=["skip_layernorm"])
    assert (record.status, record.passes) == ("untimed", {"skip_layernorm": 8}), record.error


def test_a_write_to_an_argument_survives_its_removal_of_in_place_operators(site):
    sample = make_sample("s", "cache.add_(x)\nreturn (cache.sin().cos() * x,)", tensor("x", 8), tensor("cache", 8))
    (record,) = measure(sample, "bladedisc")
    assert record.status == "untimed", record.error


@pytest.mark.parametrize("dynamic", [False, True])
def test_it_compiles_for_this_gpu_and_these_shapes_unless_they_change(site, mlp, dynamic):
    result = run(mlp, "bladedisc", Settings(**QUICK), sizes={"batch": [2, 4]}, dynamic=dynamic)
    assert [record.status for record in result.records] == ["untimed"] * 2
    log = (result.folder / result.records[0].log).read_text()
    assert f"'enable_static_shape': {not dynamic}, 'disc_compile_for_multi_cuda_targets': False" in log


def test_arguments_go_in_signature_order(site):
    metas = [tensor("z", 4, 4), tensor("s0", dtype="int64", data=[4]), tensor("a", 4, 4)]
    sample = make_sample("s", "return ((z @ a - z).view(s0, 2, 2).exp(),)", *metas, sizes=["s0"])
    assert measure(sample, "bladedisc", weights="inputs")[0].status == "untimed"


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("eager-copy", "could not be scripted"),
        ("export", "shape recording failed"),
        ("cluster", "non-zero exit status"),
    ],
)
def test_a_fallback_is_never_timed_and_keeps_its_reason(site, mlp, monkeypatch, fault, words):
    monkeypatch.setenv("BLADE_DOUBLE", fault)
    (record,) = measure(mlp, "bladedisc")
    assert (record.status, record.speedup) == ("not_compiled", None)
    assert words in record.error


def test_a_graph_under_the_smallest_cluster(site):
    assert measure(make_sample("s", "return (x.exp(),)", tensor("x", 4)), "bladedisc")[0].status == "not_compiled"


def test_partial_compilation_shows_in_coverage(site, mlp):
    (record,) = measure(mlp, "bladedisc", {"customize_op_black_list": "aten::relu, aten::cos"})
    assert record.status == "untimed" and "aten::relu" in record.coverage["ops_left"]
    assert 0 < record.coverage["share"] < 1


def test_an_old_torch_blade(site, mlp, monkeypatch):
    monkeypatch.setenv("BLADE_DOUBLE", "old")
    (record,) = measure(mlp, "bladedisc")
    assert (record.status, record.coverage["engines"], record.coverage["ops_compiled"]) == ("untimed", 1, None)
    with pytest.raises(BackendUnavailable, match="no option 'disc_cpu_fast_math_level'"):
        measure(mlp, "bladedisc", {"disc_cpu_fast_math_level": 0})


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("TORCH_DISC_FORCE_FALLBACK", "true", "Unset it"),
        ("TORCH_BLADE_DEBUG_ENABLE_ERROR_FALLBACK", "1", "Unset it"),
        ("BLADE_DOUBLE", "no-mlir", "without its DISC compiler"),
        ("BLADE_DOUBLE", "cuda", "was built for a GPU"),
    ],
)
def test_a_library_that_would_not_compile_is_refused(site, mlp, variable, value, words):
    assert words in graphnet("run", mlp, "-c", "bladedisc", code=2, **{variable: value}).stderr


@pytest.mark.skipif(bool(REAL), reason="torch_blade is installed")
def test_without_torch_blade_one_message_says_how_to_get_it():
    assert graphnet("run", "-c", "bladedisc", code=2).stderr.count("bladedisc/bladedisc:") == 1


@pytest.mark.compiler
@pytest.mark.usefixtures("site")  # with the double of torch_blade
class TestBladeDisc(Conformance):
    compiler, versions = "bladedisc", ("torch-blade",)
