"""Each ATen operator as Paddle Inference runs it, against torch on seeded inputs, and the backend as a whole."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from building import WEIGHT, make_sample, tensor
from support import QUICK, QUICK_FLAGS, add_plugin, graphnet, measure, needs

from graphnet_core import Settings, export, list_passes, list_samples, read_records, run, validate_sample
from graphnet_core.testing import Conformance

pytestmark = [pytest.mark.compiler, needs("graphnet_paddle")]

GROUPS = {
    "elementwise": """
        x.abs(); x.atan(); p.asin(); x.ceil(); x.cos(); x.erf(); x.exp(); x.expm1(); x.floor(); p.log(); p.log1p()
        p.reciprocal(); p.rsqrt(); x.sign(); x.sin(); p.sqrt(); x.tanh(); -x; x.relu(); x.sigmoid(); F.silu(x)
        F.hardswish(x); F.hardsigmoid(x); F.relu6(x * 4); F.hardtanh(x); F.leaky_relu(x, 0.2); F.gelu(x); F.elu(x, 0.5)
        F.gelu(x, approximate="tanh"); m.log().isnan(); (m / 0).isinf(); torch.maximum(m, p); torch.minimum(m, i)
        m + p; m + 2; 2 - m; torch.add(m, i, alpha=3); m - p; i * 3; m * i; m / p; i / 2; (i - 2) // 3; (i - 2) % 3
        torch.div(i - 2, 3, rounding_mode="trunc"); m**2; p**m; 2**m; m.clamp(-0.5, 0.25); i.clamp(min=2); b + b; b * b
        i == 2; i != m; m < p; i <= 1.5; m > 0; i >= 3; b & (m > 1); b | (i > 3); ~b; b.logical_and(i > 2)
        b.logical_or(i > 2); m.logical_not(); torch.where(b, m, 2.0); m.to(torch.int32); m.half() * 2; m.clone()
    """,
    "reductions": """
        x.sum((1, 3)); b.sum(); x.mean(-1, keepdim=True); x.amax(1); x.amin((0, 2)); b.any(1); b.any(); x.var(1)
        x.var((1, 2), correction=0, keepdim=True); i.cumsum(1); m.argmax(1); x.softmax(1); x.log_softmax(-1)
        torch.mm(m, p.t()); torch.bmm(x[0], x[1].mT); x @ m; torch.addmm(m[0, :5], m, p.t(), beta=2, alpha=3)
        F.linear(m, p, m[:, 0]); F.embedding(i, m); x.norm(2, (1, 2), True)
        torch.view_as_real(torch.fft.rfft(m, norm="ortho"))
        F.selu(x); x.var(1, correction=2); torch.addmm(m[0, :5] / 0, m, p.t(), beta=0, alpha=2)
        torch.fft.fftn(x).real; torch.fft.irfft(torch.fft.rfft(m) * 2); torch.fft.ifft(torch.fft.fft(m) * 2).real
    """,
    "shapes": """
        x.view(8, -1) + 1; x[:1].squeeze(0) + 1; m.unsqueeze(1) + 1; x.permute(0, -1, 1, 2) + 1; m[0].expand(3, 6) + 1
        m[...] + 1; m.repeat(2, 1, 2); x.flip(1, 3); torch.full_like(m, 2) + m; torch.cat([m, i], 1)
        m.split([2, 4], 1)[1] + 1
        m.index_select(1, i[0]); m.gather(1, i[:3, :2]); m[-1] + 1; x[:, 1:-1, ::2] + 1; x[:, i[0] % 4, i[1] - 3]
        x[i[0] % 2, :, i[1]]; F.pad(x, (1, -1, 0, 2), value=2.0); m.slice_scatter(p[:, :3], 1, 0, 6, 2)
        m.select_scatter(p[0], 0, -1); torch.empty_like(m).copy_(i[0]); m.scatter_add(1, i, p)
        m.scatter_reduce(1, i, p, "amax", include_self=False); m.scatter_reduce(1, i, m, "sum")
        m.index_put([i[0]], p[0], True)
    """,
    "layers": """
        F.conv2d(x, w, w[:, 0, 0, 0], 2, 1); F.conv2d(x, w[:, :2], groups=2, dilation=(2, 1))
        F.conv1d(x[0].mT[:, :4], w[..., 0])
        F.conv_transpose2d(x, w[:4], None, 2, 1, 1); F.batch_norm(x, m[0, :4], p[0, :4], m[1, :4], m[2, :4])
        F.batch_norm(x, m[0, :4], p[0, :4]); F.layer_norm(x, (6, 5), m.t(), p.t()); F.layer_norm(m, (6,))
        F.group_norm(x, 2, m[0, :4], m[1, :4])
        F.max_pool2d(x, 3, 2, 1); F.max_pool2d(x, 2, 2, 1, ceil_mode=True); F.avg_pool2d(x, 3, 2, 1)
        F.avg_pool2d(x, 3, 2, 1, False, False)
        F.adaptive_avg_pool2d(x, (4, 3)); F.adaptive_max_pool2d(x, (4, 3)); F.interpolate(x, scale_factor=2.0)
        F.interpolate(x, (9, 7), mode="bilinear"); F.interpolate(x, (9, 7), mode="bilinear", align_corners=True)
        F.fold(x.view(2, 20, 6), (4, 6), 2, stride=2)
    """,
}
FAILS_ON_ORIGINALS = """
from graphnet_core import hookimpl
@hookimpl
def graphnet_compile(model):
    assert not hasattr(model, "paddle_original")
    return model
"""
PADDLE_GRAPH = """import paddle


class GraphModule(paddle.nn.Layer):
    def forward(self, parameter_0, parameter_1, parameter_2, parameter_3, parameter_4, data_0, data_1):
        conv2d_0 = paddle._C_ops.conv2d(data_0, parameter_0, [1, 1], [1, 1], "EXPLICIT", [1, 1], 1, "NCHW")
        norm_0, norm_1, norm_2, norm_3, norm_4, norm_5 = (lambda x, f: f(x))(
            paddle._C_ops.batch_norm(
                conv2d_0, parameter_1, parameter_2, parameter_3, parameter_4, True, 0.9, 1e-5, "NCHW", True, False
            ),
            lambda out: out if isinstance(out, (list, tuple)) else (out, None, None, None, None, None),
        )
        del conv2d_0
        full_0 = paddle._C_ops.full([1], float("0.5"), paddle.float32, paddle.core.CPUPlace())
        dropout_0, dropout_1 = (lambda x, f: f(x))(
            paddle._C_ops.dropout(paddle._C_ops.relu(norm_0), None, full_0, False, "upscale_in_train", 0, False),
            lambda out: out if isinstance(out, (list, tuple)) else (out, None),
        )
        stack_0 = paddle._C_ops.stack([data_1, paddle._C_ops.full([], -1.0, paddle.int64, paddle.core.CPUPlace())], 0)
        return paddle._C_ops.reshape(dropout_0, stack_0), dropout_1
"""


class TestPaddle(Conformance):
    compiler, versions = "paddle", ["paddlepaddle"]


@pytest.fixture(scope="module")
def tried():
    return set()


@pytest.mark.parametrize("group", GROUPS)
def test_operators_give_what_torch_gives(group, tried, tmp_path, monkeypatch):
    from graphnet_paddle.inference import aten, predictor, program

    cases = [case.strip() for line in GROUPS[group].strip().splitlines() for case in line.split(";")]
    names = {"torch": torch, "F": torch.nn.functional}
    exec(f"class Cases(torch.nn.Module):\n    def forward(self, x, m, p, i, b, w): return {', '.join(cases)}", names)
    torch.manual_seed(0)
    inputs = [torch.randn(2, 4, 6, 5), torch.randn(5, 6), torch.rand(5, 6) * 0.8 + 0.1, torch.randint(5, (5, 6))]
    inputs += [torch.rand(5, 6) < 0.5, torch.randn(6, 4, 3, 3)]
    for name, entry in aten.ATEN.items():
        monkeypatch.setitem(aten.ATEN, name, lambda *a, _=(name, entry), **k: tried.add(_[0]) or _[1](*a, **k))
    program.save_exported(names["Cases"](), inputs, tmp_path)
    model = predictor.PaddleModel(tmp_path, False, [])  # The table is the subject here, and oneDNN has bugs of its own.
    ours, wanted = model.to_torch(model.bind_inputs(*inputs)()), names["Cases"]()(*inputs)
    torch.testing.assert_close(dict(zip(cases, ours)), dict(zip(cases, wanted)), rtol=1e-4, atol=1e-5)
    if group == list(GROUPS)[-1] and "abs" in tried:  # The earlier groups have run too.
        assert aten.ATEN.keys() - tried == set()


@pytest.mark.parametrize(
    "case",
    [
        "F.interpolate(x, scale_factor=1.5)",
        "x.view(torch.int32)",
        "F.avg_pool2d(x, 2, divisor_override=1)",
        "F.max_pool2d(x, 2, return_indices=True)[1]",
        "x.lgamma()",
    ],
)
def test_a_form_that_is_not_mapped_is_refused(case, tmp_path):
    from graphnet_paddle.inference.program import save_exported

    names = {"torch": torch, "F": torch.nn.functional}
    exec(f"class Case(torch.nn.Module):\n    def forward(self, x): return ({case},)", names)
    with pytest.raises(NotImplementedError, match="does not map"):
        save_exported(names["Case"](), [torch.randn(1, 1, 5, 5)], tmp_path)


@pytest.fixture
def paddle_sample():
    weights = [tensor("parameter_0", 8, 3, 3, 3), *(tensor(f"parameter_{n}", 8, min_val=0.1) for n in range(1, 5))]
    inputs = tensor("data_0", 2, 3, 8, 8), tensor("data_1", dtype="int64", data=[2])
    make_sample("graph", "", *weights, *inputs, framework="paddle")
    Path("graph/model.py").write_text(PADDLE_GRAPH)
    return "graph"


def test_a_paddle_graph_runs_everywhere_and_goes_into_paddle_as_it_is(paddle_sample):
    assert validate_sample(paddle_sample) == [] and list_samples(paddle_sample, operators="conv2d")
    records = run(paddle_sample, ["aot_eager", "paddle"], Settings(**QUICK, keep_code=True), out="out").records
    assert [record.status for record in records] == ["untimed", "untimed"]
    repairs = {"dropout switched off (1)", "sizes among the inputs fixed (1)", "batch-norm statistics calibrated (1)"}
    assert repairs <= set(records[0].repairs)
    assert "stack" in Path("out", records[1].code[0]).with_name("operators.txt").read_text()  # torch's form has none.
    assert "torch's eager" in " ".join(graphnet("report", "out").stdout.split())
    Path("graph/model.py").write_text(PADDLE_GRAPH.replace("_C_ops.relu", "_C_ops.maxout"))
    (record,) = measure(paddle_sample)
    assert record.status == "skipped" and "does not map maxout" in record.error


@pytest.mark.parametrize("onednn", [True, False])
def test_a_graph_from_training_keeps_its_batch_statistics_and_drops_no_rows(paddle_sample, onednn):
    place = "paddle.core.CPUPlace()"
    draw = f"paddle._C_ops.uniform([2, 1, 1, 1], paddle.float32, 0.0, 1.0, 0, {place})"
    kept = f"paddle._C_ops.floor(paddle._C_ops.add(paddle._C_ops.full([], 0.5, paddle.float32, {place}), {draw}))"
    source = PADDLE_GRAPH.replace('True, 0.9, 1e-5, "NCHW", True', 'False, 0.9, 1e-5, "NCHW", False')
    Path("graph/model.py").write_text(source.replace("relu(norm_0)", f"multiply(norm_0, {kept})"))
    (record,) = measure(paddle_sample, "paddle", {"onednn": onednn})
    assert record.status == "untimed", record.error
    assert "stochastic depth switched off (1)" in record.repairs


def test_a_draw_with_other_bounds_is_not_taken_for_stochastic_depth(paddle_sample):
    draw = "paddle._C_ops.uniform([2, 1, 1, 1], paddle.float32, 2.0, 4.0, 0, paddle.core.CPUPlace())"
    Path("graph/model.py").write_text(PADDLE_GRAPH.replace("relu(norm_0)", f"multiply(norm_0, {draw})"))
    (record,) = measure(paddle_sample)
    assert record.status == "inconclusive" and "stochastic depth" not in str(record.repairs)


def test_minimize_says_when_only_the_untranslated_graph_fails(paddle_sample, site):
    add_plugin(site, "picky", FAILS_ON_ORIGINALS)
    said = graphnet("minimize", paddle_sample, "-c", "picky", "--out", "bug", code=1).stderr
    assert "Only its translation to PyTorch can be cut" in said and "--trials" not in said.partition("graphnet run")[0]


def test_a_paddle_graphs_weights_need_no_more_memory_than_torchs():
    metas = tensor("parameter_0", 10**6, 10**6), tensor("data_0", 1, 10**6)
    graph = make_sample("graph", "", *metas, framework="paddle")
    forward = "def forward(self, parameter_0, data_0): return paddle._C_ops.matmul(data_0, parameter_0, False, False)"
    (graph / "model.py").write_text(f"import paddle\nclass GraphModule(paddle.nn.Layer):\n    {forward}\n")
    (record,) = measure(graph)
    assert "its 4 TB of tensors need about 12 TB" in record.error


def test_a_number_that_only_an_assertion_reads_needs_no_operator():
    body = "torch._check(lengths.max().item() <= 8)\nreturn (x.sin(),)"
    sample = make_sample("s", body, tensor("x", 4, 8), tensor("lengths", 4, dtype="int64", data=[8, 6, 3, 2]))
    (record,) = measure(sample, "paddle")
    assert record.status == "untimed", record.error


def test_beside_torch_onednn_still_uses_paddles_threads():
    export((torch.nn.Linear(4, 4), torch.ones(1, 4)), "paddle", "out", Settings(**QUICK))
    for script in ("import torch, graphnet_paddle.inference", "import torch, load; load.load()"):
        variables = {**os.environ, "LD_DEBUG": "bindings"}
        said = subprocess.run([sys.executable, "-c", script], cwd="out", env=variables, stderr=subprocess.PIPE).stderr
        assert set(re.findall(rb"libdnnl\S* \[0\] to \S*/(\S+) .* `(?:GOMP|omp)_", said)) == {b"libiomp5.so"}
    without_temporary_files = "import torch, tempfile, load; tempfile.tempdir = 'none'; load.keep_one_thread_pool()"
    ended = subprocess.run([sys.executable, "-c", without_temporary_files], cwd="out", capture_output=True, check=True)
    assert b"Paddle will be slower" in ended.stderr


def test_a_deleted_fusion_is_gone_and_a_misspelt_one_is_refused():
    body = f"return (torch.nn.functional.gelu(torch.nn.functional.linear(x, {WEIGHT})),)"
    sample = make_sample("s", body, tensor("x", 8, 16), tensor(WEIGHT, 16, 16))

    def operators(out, *flags):
        graphnet("run", sample, *flags, "--keep-code", "--out", out, *QUICK_FLAGS)
        return next(Path(out).glob("code/*/operators.txt")).read_text().split()

    assert "gelu" not in operators("fused", "-c", "paddle")
    deleting = ("--delete-pass", "matmul_activation_fuse_pass")
    assert "gelu" in operators("apart", *deleting, "-c", "paddle", "--option", "onednn=true", "-c", "eager")
    assert read_records("apart")[0].options["delete_passes"] == deleting[1]
    for flags in (["--delete-pass", "matmul_activaton_fuse_pass"], ["--option", "delete_passes=nothing"]):
        assert "pass '" in graphnet("run", sample, "-c", "paddle", *flags, code=2).stderr


def test_the_listed_passes_are_those_that_paddle_runs_and_each_can_be_deleted(tmp_path):
    from graphnet_paddle.inference.program import save_exported

    save_exported(torch.nn.LSTMCell(2, 2), [torch.ones(1, 2)], tmp_path)
    listed = {entry.name for entry in list_passes() if entry.distribution == "graphnet-paddle"}
    script = """import json, sys
from paddle import inference
for onednn, deleted in json.loads(sys.argv[1]):
    print("Setting", flush=True)
    config = inference.Config("model.json", "model.pdiparams")
    config.enable_onednn() if onednn else config.disable_onednn()
    list(map(config.delete_pass, deleted))
    inference.create_predictor(config)
"""
    command = [sys.executable, "-c", script, json.dumps([(True, []), (False, []), (True, sorted(listed))])]
    printed = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
    printed = printed.replace("_mkldnn_", "_onednn_")  # Two passes log an older name than the one that deletes them.
    with_onednn, without, left = (set(re.findall(r"PIR pass \[(\w+)\]", one)) for one in printed.split("Setting")[1:])
    assert with_onednn | without == listed and not left
