"""Real engines are built here. `scripts/test-gpu` runs some."""

import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest
import torch
from building import WEIGHT, declare, make_sample, tensor
from support import graphnet
from tensorrt_operators import ROWS, F, all_operators

from graphnet_core import Settings, UsageError, run
from graphnet_core.plugin.backend import Backend
from graphnet_core.testing import Conformance

pytestmark = pytest.mark.compiler

plugin = pytest.importorskip("graphnet_tensorrt")


def build(paths, options=None, **settings):
    return run(
        paths,
        "tensorrt",
        Settings(**{"build_only": True, "target": "sm89", "threads": 1, **settings}),
        options=options,
    )


@pytest.mark.parametrize("frontend", ["export", "compile"])
def test_all_operators_become_one_engine(frontend):
    (record,) = build(all_operators("all"), {"min_block_size": 1, "frontend": frontend}).records
    assert record.status == "built", record.error
    assert (record.coverage["engines"], record.coverage["ops_left"]) == (1, {})


def test_our_converters_take_a_batch_that_changes():
    pooled = f"{F}.avg_pool2d({F}.max_pool2d(x, 2, 2, 1, ceil_mode=True), 2, 2, 1, True)"
    body = f"return ({pooled}, {F}.glu(x, 1), {F}.layer_norm(x + x.relu(), (7,)))"
    sample = make_sample("s", body, tensor("x", 2, 4, 5, 7), axes={"batch": {"x": (0,)}})
    settings = Settings(build_only=True, target="sm89", threads=1, keep_code=True)
    result = run(sample, "tensorrt", settings, options={"min_block_size": 1}, sizes={"batch": [2, 4]}, dynamic=True)
    assert len(result.records) == 2
    for record in result.records:
        assert (record.status, record.passes) == ("built", {"skip_layernorm": 1}), record.error
        assert (record.coverage["engines"], record.coverage["ops_left"]) == (1, {})
        assert ['"POOLING"' in (result.folder / name).read_text() for name in record.code] == [True]


@pytest.mark.parametrize(
    ("frontend", "samples"),
    [
        (
            "export",
            ["audio/wav2vec2-mini", "graph/gcn", "text/gpt2-mini-cuda", "vision/mobilenet-v2", "vision/vit-tiny"],
        ),
        ("compile", ["text/bert-mini"]),
    ],
)
def test_bundled_samples_build_and_nothing_is_timed(frontend, samples):
    """Later tests build vision/resnet18 and text/bert-pruned."""
    result = build(samples, {"frontend": frontend})
    assert len(result.records) == len(samples)
    for record in result.records:
        assert (record.status, record.speedup, record.target) == ("built", None, "sm89"), record.error
        assert sum((result.folder / name).stat().st_size for name in record.artifacts) == record.artifact_bytes > 1000
        assert "bert" not in record.sample or record.passes == {"skip_layernorm": 2 * 4}
        assert {"torch-tensorrt-rtx", "tensorrt-rtx", "tensorrt-cuda"} <= set(record.versions)


def test_what_is_left_to_pytorch_is_named_and_still_runs_there():
    sample = make_sample("s", f"return ({F}.layer_norm(x + x.lgamma(), (8,)).lgamma().exp().sin().cos(),)", ROWS)
    (record,) = build(sample, {"min_block_size": 3}).records
    assert record.coverage["ops_left"] == {"aten.lgamma.default": 2, "graphnet.skip_layernorm.default": 1}
    assert (record.status, record.coverage["engines"]) == ("built", 1)


def test_a_size_that_depends_on_data_builds():
    body = "return ((torch.cat([x[x[:, 0] > 0], x.repeat(9, 1)]).lgamma().exp().sin() * 2).sum(0),)"
    (record,) = build(make_sample("s", body, tensor("x", 16, 8)), {"min_block_size": 1}).records
    assert record.status == "built", record.error


def test_no_engine_is_not_compiled_and_float64_is_refused():
    samples = [make_sample(d, "return (x + 1,)", tensor("x", 4, dtype=d)) for d in ("float32", "float64")]
    few, wide = build(samples, delete_passes=["skip_layernorm"]).records
    assert (few.status, few.passes, wide.status) == ("not_compiled", {}, "compile_error")
    assert "min_block_size" in few.error and "float64" in wide.error


def test_half_precision_halves_the_engine():
    full, half = (build("vision/resnet18", {"precision": p}).records[0] for p in ("float32", "float16"))
    assert half.precision == "float16" and half.artifact_bytes < 0.6 * full.artifact_bytes


@pytest.mark.parametrize(("frontend", "precision"), [("export", "bfloat16"), ("compile", "float16")])
def test_a_lower_precision_reaches_the_engine_and_keeps_eagers_dtypes(frontend, precision):
    from graphnet_tensorrt import compiler, offline

    class Net(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.words, self.conv = torch.nn.Embedding(5000, 16), torch.nn.Conv2d(4, 16, 3)
            self.norm = torch.nn.BatchNorm2d(16)
            self.norm.running_var.fill_(1e5)  # beyond float16
            self.norm.weight.data.fill_(300)

        def forward(self, ids, image, mask):
            words, maps = self.words(ids), self.norm(self.conv(image)).relu().flatten(2).transpose(1, 2)
            seen = torch.nn.functional.scaled_dot_product_attention(words[None], maps[None], maps[None], mask)
            return seen, maps, ids + 1

    torch.manual_seed(0)
    mask = torch.zeros(1, 1, 3, 36).index_fill_(2, torch.tensor([1]), torch.finfo().min)
    model, inputs = Net().eval().requires_grad_(False), (torch.tensor([[4097, 1, 4999]]), torch.randn(1, 4, 8, 8), mask)
    options = {key: option.default for key, option in plugin.graphnet_options().items()}
    with offline.building_for("sm89") as engines:
        compiled = compiler.compile_model(model, inputs, {**options, "frontend": frontend, "precision": precision})
    # The engine cannot run here. What does is the graph that it was built from, whose dtypes it was checked against.
    (seen, maps, ids), expected = compiled(*inputs), model(*inputs)
    assert len(engines) == 1 and (seen.dtype, maps.dtype) == (torch.float32,) * 2 and torch.equal(ids, expected[2])
    assert torch.equal(maps, maps.to(getattr(torch, precision)).float()) and not torch.equal(maps, expected[1])
    torch.testing.assert_close((seen[..., ::2, :], maps), (expected[0][..., ::2, :], expected[1]), atol=0.05, rtol=0)
    assert seen.isfinite().all()


class Caching(torch.nn.Module):
    def forward(self, x, cache):
        cache.add_(x)
        return (x.sin().cos(),)


@pytest.mark.parametrize("frontend", ["export", "compile"])
def test_a_write_to_an_argument_survives_lowering_also_in_a_bug_reports_script(frontend):
    from graphnet_tensorrt import offline

    options = {key: option.default for key, option in plugin.graphnet_options().items()}
    options.update(frontend=frontend, min_block_size=1)
    script, inputs = {"torch": torch, "DYNAMIC": (), "WRITTEN": (1,)}, (torch.ones(3), torch.zeros(3))
    with offline.building_for("sm89") as engines:
        exec(Backend("tensorrt").repro(torch.device("cpu"), None, options), script)
        for calls, compile_model in enumerate(
            (lambda *given: plugin.graphnet_compile(*given, options, (1,), ()), script["compile_model"]), 1
        ):
            assert len(compile_model(Caching(), inputs)(*inputs)) == 1
            assert (inputs[1].tolist(), len(engines)) == ([calls] * 3, calls)


@pytest.mark.parametrize(("frontend", "spare"), [("export", 8 * 8 * 4), ("compile", 0)])
def test_only_weights_that_went_into_an_engine_are_spare(frontend, spare):
    from graphnet_tensorrt import offline

    class Net(torch.nn.Linear):
        def forward(self, x):
            return (torch.igamma((x @ self.weight).exp(), self.bias),)

    options = {key: option.default for key, option in plugin.graphnet_options().items()}
    model = Net(8, 8).eval().requires_grad_(False)
    with offline.building_for("sm89"):
        options.update(frontend=frontend, min_block_size=1)
        compiled = plugin.graphnet_compile(model, (torch.ones(2, 8),), options, (), ())
    for engine in compiled._modules:
        del engine.module  # A real engine does not keep the graph that it was built from.
    assert plugin.graphnet_spare_memory(compiled, list(model.parameters())) == spare


def test_a_single_output_stays_in_a_tuple_with_cuda_graphs():
    from graphnet_tensorrt.compiler import Compiled, Counts

    assert [output.shape for output in Compiled(torch.sin, Counts(), ())(torch.ones(2, 3))] == [(2, 3)]


def test_a_transposed_convolution_builds_in_bfloat16():
    body = f"return (torch.conv_transpose2d(x, {WEIGHT}).relu(),)"
    sample = make_sample("s", body, tensor("x", 1, 4, 5, 5), tensor(WEIGHT, 4, 2, 3, 3))
    (record,) = build(sample, {"precision": "bfloat16", "min_block_size": 1}).records
    assert record.status == "built", record.error


def test_the_script_of_a_bug_report_builds_at_the_lower_precision():
    from graphnet_tensorrt import offline

    options = {key: option.default for key, option in plugin.graphnet_options().items()}
    script = {"torch": torch, "DYNAMIC": (), "WRITTEN": ()}
    model = torch.nn.Linear(8, 8).eval().requires_grad_(False)
    model.register_forward_hook(lambda module, inputs, output: (output,))
    with offline.building_for("sm89") as engines:
        from torch_tensorrt.dynamo.lowering.passes._aten_lowering_pass import _remove_lowering_pass

        lower = {**options, "precision": "float16", "min_block_size": 1}
        exec(Backend("tensorrt").repro(torch.device("cpu"), None, lower), script)
        try:
            (output,) = script["compile_model"](model, (torch.randn(4, 8),))(torch.randn(4, 8))
        finally:
            _remove_lowering_pass(index=0)
    assert len(engines) == 1 and output.dtype == torch.float32 and torch.equal(output, output.half().float())


def test_a_text_graph_builds_in_float16():
    (record,) = build("text/bert-pruned", {"precision": "float16"}).records
    assert (record.status, record.coverage["engines"], record.coverage["ops_left"]) == ("built", 1, {}), record.error
    assert record.passes == {"skip_layernorm": 2 * 4}


def test_targets_and_options_are_checked_before_the_run(mlp):
    with pytest.raises(UsageError, match=r"no target 'sm90'.*sm89"):
        build(mlp, target="sm90")
    with pytest.raises(UsageError, match=r"no target 'sm75' with these options. Targets: sm80"):
        build(mlp, {"precision": "bfloat16"}, target="sm75")
    with pytest.raises(UsageError, match="optimization_level"):
        build(mlp, {"optimization_level": 9})


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_without_a_gpu_one_message_points_to_build_only():
    assert graphnet("run", "-c", "tensorrt", code=2).stderr.count("--build-only") == 1


def test_an_untested_release_is_refused(site):
    info = site / "torch_tensorrt_rtx-2.12.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: torch-tensorrt-rtx\nVersion: 2.12.0\n")
    assert "and this is 2.12.0" in graphnet("run", "-c", "tensorrt", code=2).stderr


def test_a_third_partys_converter_is_active_only_for_its_versions(site):
    (site / "extra.py").write_text(
        "from graphnet_tensorrt import converter\n"
        "@converter('aten.lgamma.default', tensorrt='>=10')\n"
        "@converter('aten.digamma.default', tensorrt='8.x')\n"
        "def convert(ctx, target, args, kwargs, name):\n    return ctx.net.add_identity(args[0]).get_output(0)\n"
    )
    declare(site, "extra", {"extra": "extra"}, group="graphnet.tensorrt.converters")
    listing = subprocess.check_output([Path(sys.executable).with_name("graphnet-tensorrt-converters")], text=True)
    states = {line.split()[0]: line.split()[2] for line in listing.splitlines()[1:]}
    assert (states["aten.lgamma.default"], states["aten.digamma.default"]) == ("active", "inactive")
    (record,) = build(make_sample("s", "return (x.lgamma().digamma(),)", ROWS), {"min_block_size": 1}).records
    assert record.coverage["ops_left"] == {"aten.digamma.default": 1}


def test_shapes_meet_int32_constants_and_every_setting_exists():
    import numpy as np
    from graphnet_tensorrt import api, compiler, offline

    with offline.building_for("sm89"):
        import tensorrt
        from torch_tensorrt.dynamo import CompilationSettings

    builder = tensorrt.Builder(tensorrt.Logger())
    network, config, constant = (
        builder.create_network(),
        builder.create_builder_config(),
        np.array([7], np.int32),
    )
    shape = network.add_shape(network.add_input("x", tensorrt.float32, (2, 3))).get_output(0)
    joined = api.concatenate(network, [network.add_constant((1,), constant).get_output(0), shape], 0)
    network.mark_output(joined)
    assert (tuple(joined.shape), tensorrt.nptype(joined.dtype)) == ((3,), api.shape_dtype())
    assert api.serialize(builder, network, config)
    options = {key: option.default for key, option in plugin.graphnet_options().items()}
    assert set(compiler.settings({**options, "precision": "float16"})) <= {f.name for f in fields(CompilationSettings)}


class TestTensorRt(Conformance):
    compiler, target = "tensorrt", None if torch.cuda.is_available() else "sm89"
