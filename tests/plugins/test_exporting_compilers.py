"""TVM and IREE, for real. The other tests do not repeat what the conformance suite checks."""

import pytest
import torch
from building import WEIGHT, make_sample, tensor
from support import QUICK, measure, needs

from graphnet_core import BackendUnavailable, Settings, run
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.testing import Conformance

pytestmark = pytest.mark.compiler

needs_tvm, needs_iree = needs("graphnet_tvm"), needs("graphnet_iree")
both = pytest.mark.parametrize("name", [pytest.param("tvm", marks=needs_tvm), pytest.param("iree", marks=needs_iree)])


class Doubles(torch.nn.Module):
    def forward(self, x):
        return (x * 2,)


def doubling(dtype):
    return torch.export.export(Doubles(), (torch.ones(4, dtype=dtype),))


@both
def test_odd_arguments_and_dtypes_and_a_missing_operator(name):
    body = f"x += 1\nreturn ((x @ {WEIGHT}).t(), (y.double() / 3 * scale).sum(), byte + 100, x)"
    arguments = [tensor("unused", 3), tensor("x", 4, 8), tensor("y", 5), tensor("scale"), tensor(WEIGHT, 8, 8)]
    arguments.append(TensorMeta("byte", (5,), "uint8", min_val=50, max_val=99))
    lacking = make_sample("lacking", "return (torch.special.bessel_y0(x.abs() + 1),)", tensor("x", 8, 8))
    odd, lacks = measure([make_sample("odd", body, *arguments), lacking], name)
    assert (odd.status, odd.coverage["share"]) == ("untimed", 1), odd.error
    assert odd.qualifier == ("untuned" if name == "tvm" else None)
    assert lacks.status == "compile_error" and "bessel_y0" in lacks.error.partition("\n")[0]


@both
def test_a_copy_of_an_input_is_its_own_and_autocast_is_the_graphs_precision(name):
    x = tensor("x", 8, 8)
    autocast = "with torch.autocast('cpu', torch.bfloat16):\n    y = (x @ x).float()\nreturn (y,)"
    samples = [
        make_sample("copy", "return (x.clone(), x.sin())", x),
        make_sample("snapshot", "old = state.clone()\nstate += x\nreturn (old,)", tensor("state", 8, 8), x),
        make_sample("autocast", autocast, x),
    ]
    copy, snapshot, lowered = measure(samples, name)
    assert (copy.error, snapshot.error) == (None, None)
    assert lowered.status == "untimed", lowered.error


@needs_tvm
def test_tuning_schedules_the_kernels_and_records_its_budget():
    sample = make_sample("s", f"return ((x @ {WEIGHT}).relu(),)", tensor("x", 32, 64), tensor(WEIGHT, 64, 64))
    result = run(sample, "tvm", Settings(**QUICK, keep_code=True), options={"tune": 2})
    (record,) = result.records
    assert (record.status, record.options, record.qualifier) == ("untimed", {"tune": 2}, "tune=2"), record.error
    assert not record.coverage["reasons"] and "is_scheduled" in (result.folder / record.code[0]).read_text()


@needs_tvm
def test_tvm_kernels_in_a_lower_precision_are_noticed():
    from graphnet_tvm.kernels import require_precision
    from graphnet_tvm.tvm_model import TvmModel

    module = TvmModel(doubling(torch.float16), trials=0).module
    require_precision(module, doubling(torch.float16))
    with pytest.raises(RuntimeError, match="in float16, which the graph does not use"):
        require_precision(module, doubling(torch.float32))


@needs_iree
def test_iree_gets_torchs_decomposition_of_an_operator_that_it_lacks():
    (record,) = measure(make_sample("s", "return (torch.special.logit(x.sigmoid(), 1e-5),)", tensor("x", 8)), "iree")
    assert record.status == "untimed", record.error


@needs_iree
@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("Error code: 1\nDiagnostics:\nm.mlir:8:6: error: too large\nm.mlir:2:2: error: failed", "too large"),
        ("Error code: -11\nDiagnostics:\nStack dump:", "iree-compile crashed with signal 11"),
    ],
)
def test_irees_first_diagnostic_is_the_error(printed, cause):
    from graphnet_iree.iree_model import first_diagnostic

    assert first_diagnostic(printed) == cause


@needs_iree
def test_iree_kernels_in_a_lower_precision_and_other_thread_counts_are_noticed():
    from graphnet_iree.iree_model import IreeModel, open_device
    from graphnet_iree.read_back import require_precision, require_threads

    program = doubling(torch.float32)
    model = IreeModel(program, open_device(1), ["--iree-input-demote-f32-to-f16"])
    with pytest.raises(RuntimeError, match="in f16, which the graph does not use"):
        require_precision(model.dispatches, program)
    require_threads(1)
    with pytest.raises(BackendUnavailable, match="asked for 3 threads, and started 1"):
        require_threads(3)


@needs_tvm
class TestTvm(Conformance):
    compiler, versions, dtypes = "tvm", ("tvm", "llvm"), ("float16",)

    @pytest.fixture(autouse=True)
    def known_bugs(self, request):
        """The suite is right to fail these. docs/bugs.md lists both bugs."""
        divides = "TVM 0.27 rounds the true division of integers down"
        reasons = {
            "test_results_are_right": divides,
            "test_one_compilation_serves_several_sizes": divides,
            "test_lower_dtypes": "TVM 0.27 gives a float16 product a float32 result",
        }
        if request.node.name in reasons:
            request.applymarker(pytest.mark.xfail(reason=reasons[request.node.name], strict=True))


@needs_iree
class TestIree(Conformance):
    compiler, versions, dtypes = "iree", ("iree-base-compiler", "iree-base-runtime"), ("bfloat16",)
