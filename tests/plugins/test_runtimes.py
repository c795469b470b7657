"""ONNX Runtime and OpenVINO, for real. The other tests do not repeat what the conformance suite checks."""

import os
import subprocess
import sys
import textwrap
from types import SimpleNamespace

import pytest
import torch
from building import WEIGHT, make_sample, tensor
from support import QUICK, graphnet, measure, needs

from graphnet_core import BackendUnavailable, BoundModel, Settings, minimize
from graphnet_core.plugin.backend import Backend
from graphnet_core.testing import Conformance

pytestmark = pytest.mark.compiler

ORT_OPTIONS = {"optimization": "all", "precision": "float32", "cuda_graphs": False}
both = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=needs(f"graphnet_{name}")) for name in ("onnxruntime", "openvino")]
)


@both
def test_a_real_graph_odd_arguments_what_depends_on_data_and_a_missing_operator(name):
    body = f"x += 1\nreturn ((x @ {WEIGHT}).t(), (y * scale).sum(), x)"
    odd = [tensor("unused", 3), tensor("x", 4, 8), tensor("y", 5), tensor("scale"), tensor(WEIGHT, 8, 8)]
    size = "torch.ones(torch.ops.aten.sym_size.int(x[x > 0], 0)).sum() + x"
    samples = [
        "text/gpt2-mini-cuda",
        make_sample("odd", body, *odd),
        make_sample("data", f"return ({size}, y.tanh() / y.abs().max().item())", tensor("x", 256), tensor("y", 4, 64)),
        make_sample("lacking", "return (torch.special.bessel_y0(x.abs() + 1),)", tensor("x", 8, 8)),
    ]
    *whole, not_frozen, lacks = measure(samples, name)
    assert [(record.status, record.error, record.coverage["share"]) for record in whole] == [("untimed", None, 1)] * 2
    assert not_frozen.status == "untimed", not_frozen.error
    assert lacks.status == "compile_error" and "bessel_y0" in lacks.error.partition("\n")[0]


@both
def test_it_leaves_no_telemetry_in_the_home_folder(name, tmp_path, monkeypatch):
    """Both libraries store an identifier or a count of uses there when their telemetry starts."""
    home = tmp_path / "user"
    home.mkdir()
    for variable in ("CI", "ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME"):  # either library is silent under CI
        monkeypatch.delenv(variable, raising=False)
    code = f"""
        import torch, graphnet_{name} as plugin

        options = {{key: option.default for key, option in plugin.graphnet_options().items()}}
        arguments = {{"options": options, "written": (), "dynamic": ()}}
        if "{name}" == "onnxruntime":
            arguments["device"] = torch.device("cpu")
        compiled = plugin.graphnet_compile(torch.nn.ReLU().eval(), (torch.ones(2),), **arguments)
        assert compiled(-torch.ones(2))[0].tolist() == [0, 0]
    """
    subprocess.run([sys.executable, "-c", textwrap.dedent(code)], env={**os.environ, "HOME": str(home)}, check=True)
    assert [path for path in home.rglob("*") if path.is_file()] == []


@needs("graphnet_openvino")
def test_openvino_reads_traces_too(mlp):
    assert measure(mlp, "openvino", {"frontend": "trace"})[0].status == "untimed"


@needs("graphnet_openvino")
def test_openvinos_script_freezes_no_size_and_takes_an_unused_input():
    class Counts(torch.nn.Module):
        def forward(self, unused, x):
            return (torch.ones(torch.ops.aten.sym_size.int(x[x > 0], 0)).sum() + x,)

    script, backend = {"sys": sys, "torch": torch, "WRITTEN": (), "DYNAMIC": ()}, Backend("openvino")
    defaults = {key: option.default for key, option in backend.declared_options().items()}
    exec(backend.repro(torch.device("cpu"), None, defaults), script)
    unused, first, other = torch.ones(2), torch.tensor([1.0, -1, -1, 1]), torch.tensor([1.0, 1, 1, -1])
    assert torch.equal(script["compile_model"](Counts(), (unused, first))(unused, other)[0], other + 3)


@needs("graphnet_openvino")
def test_openvino_does_not_round_activations_beside_integer_weights():
    class Packed(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("weight", torch.randint(0, 255, (256, 256), dtype=torch.uint8))
            self.register_buffer("zero", torch.full((256, 1), 128, dtype=torch.uint8))
            self.register_buffer("scale", torch.rand(256, 1) / 100)

        def forward(self, x):
            return (torch.nn.functional.linear(x, (self.weight.float() - self.zero.float()) * self.scale),)

    model, x, options = Packed(), torch.randn(16, 256), {"frontend": "export", "precision": "float32"}
    compiled = Backend("openvino").compile(model, (x,), x.device, options, written=(), dynamic=())
    assert (compiled(x)[0] - model(x)[0]).norm() < 1e-5 * model(x)[0].norm()


@needs("graphnet_openvino")
def test_openvinos_record_has_the_precision_of_its_kernels():
    """It is asked for float32 each time. It has no float64 kernels, and a float16 graph stays rounded to float16."""
    dtypes = ["float32", "bfloat16", "float16", "float64"]
    samples = [make_sample(dtype, "return (x @ x,)", tensor("x", 8, 8, dtype=dtype)) for dtype in dtypes]
    found = {record.baseline_precision: record.precision for record in measure(samples, "openvino")}
    assert found == {"float32": "float32", "bfloat16": "bfloat16", "float16": "float16", "float64": "float32"}


@needs("graphnet_openvino")
def test_openvino_reports_the_precision_that_it_used_where_it_was_asked_for_less():
    if not openvino_rounds_to("bf16"):
        pytest.skip("OpenVINO has no bfloat16 on this processor")
    product = make_sample("product", f"return (x @ {WEIGHT},)", tensor("x", 64, 64), tensor(WEIGHT, 64, 64))
    copy = make_sample("copy", "return (x.flip(0),)", tensor("x", 8, 8))
    records = measure([product, copy], "openvino", {"precision": "bfloat16"})
    assert [(record.status, record.baseline_precision) for record in records] == [("untimed", "float32")] * 2
    assert all((record.precision == "bfloat16") == (record.relative_error > 1e-4) for record in records)


def openvino_rounds_to(hint):
    """Asked of a product, since its list of capabilities leaves out a precision that it emulates."""
    from graphnet_openvino.library import ov

    values = torch.rand(64, 64, generator=torch.Generator().manual_seed(0)).numpy()

    def product(precision):
        x = ov.opset13.parameter([64, 64], ov.Type.f32)
        model = ov.Model([ov.opset13.matmul(x, ov.opset13.constant(values), False, False)], [x])
        return ov.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": precision})(values)[0]

    stand_ins = ["f32"] if hint == "bf16" else ["f32", "bf16"]
    return all(abs(product(hint) - product(other)).max() > 1e-4 for other in stand_ins)


@needs("graphnet_openvino")
@pytest.mark.parametrize(("precision", "hint"), [("bfloat16", "bf16"), ("float16", "f16")])
def test_openvino_refuses_a_precision_that_it_would_not_use(precision, hint):
    able = openvino_rounds_to(hint)
    done = graphnet("backends", "check", "openvino", "--option", f"precision={precision}", code=0 if able else 2)
    assert able or f"asked for precision {hint}, and uses " in done.stderr


@needs("graphnet_onnxruntime")
@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
@pytest.mark.filterwarnings("ignore")
def test_onnxruntime_dropping_to_its_cpu_provider_is_noticed(tmp_path):
    from graphnet_onnxruntime.session import open_model

    torch.onnx.export(torch.nn.ReLU().eval(), (torch.ones(2),), tmp_path / "m.onnx", dynamo=True, verbose=False)
    with pytest.raises(BackendUnavailable, match=r"CUDAExecutionProvider.*runs with.*CPUExecutionProvider"):
        open_model(tmp_path / "m.onnx", torch.device("cuda"), ORT_OPTIONS)


def onnxruntime_model(model, inputs):
    from graphnet_onnxruntime import graphnet_compile

    return graphnet_compile(model, inputs, torch.device("cpu"), ORT_OPTIONS, (), ())


class Scaled(torch.nn.Linear):
    def forward(self, x):
        return (super().forward(x), x * 2)


@needs("graphnet_onnxruntime")
def test_onnxruntimes_replay_keeps_its_addresses_and_reads_each_calls_inputs():
    """The CPU provider ignores the number of the CUDA graph, so this shows only what a capture relies on."""
    from graphnet_onnxruntime.ort_model import OrtModel

    model, first, second = Scaled(8, 4).eval().requires_grad_(False), torch.randn(3, 8), torch.randn(8, 3).t()
    file, provider = (
        onnxruntime_model(model, (first,)).runtime.model,
        ("CPUExecutionProvider", {"enable_cuda_graph": "1"}),
    )
    replaying, addresses = BoundModel(OrtModel(file, torch.device("cpu"), provider, "ORT_ENABLE_ALL")), set()
    for x in (first, second, first):
        outputs = replaying(x)
        torch.testing.assert_close(outputs, model(x))
        addresses.add(tuple(output.data_ptr() for output in outputs))
    assert len(addresses) == 1


@needs("graphnet_onnxruntime")
def test_onnxruntime_waits_for_torchs_copy_of_an_input(monkeypatch):
    x, events = torch.randn(8, 3).t(), []
    runtime = onnxruntime_model(Scaled(8, 4).eval(), (x,)).runtime
    monkeypatch.setattr(
        torch.cuda, "current_stream", lambda _: SimpleNamespace(synchronize=lambda: events.append("wait"))
    )
    monkeypatch.setattr(x, "contiguous", lambda: events.append("copy") or torch.Tensor.contiguous(x))
    vars(runtime).update(_device=("cuda", 0), _takes_numpy=False)
    runtime.bind_inputs(x)
    assert events == ["copy", "wait"]


@needs("graphnet_openvino")
def test_openvinos_errors_begin_with_their_cause_and_its_script_raises_the_same():
    body = f"return (torch.fft.irfft(torch.fft.rfft(x, n=44) * torch.fft.rfft({WEIGHT}, n=44), n=44),)"
    padded = make_sample("padded", body, tensor("x", 1, 32, 22), tensor(WEIGHT, 32, 22))
    assert "Signal size greater than input size" in measure(padded, "openvino")[0].error.partition("\n")[0]
    lacking = make_sample("lacking", "return (torch.special.logit(x.sigmoid()),)", tensor("x", 8))
    assert minimize(lacking, "openvino", "out", Settings(**QUICK), budget=0.001).reproduces


@needs("graphnet_onnxruntime")
class TestOnnxRuntime(Conformance):
    compiler, versions, dtypes = "onnxruntime", ("onnxruntime", "onnx"), ("float16",)


@needs("graphnet_openvino")
class TestOpenVino(Conformance):
    compiler, versions, dtypes = "openvino", ("openvino",), ("bfloat16",)
