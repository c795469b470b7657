"""Real engines are built here. They are run only where there is a GPU."""

import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest
import torch
from support import declare, graphnet, make_sample, measure, tensor

from graphnet_core import Settings, UsageError, run
from graphnet_core.samples.find import bundled_folder

plugin = pytest.importorskip("graphnet_tensorrt")
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")

F = "torch.nn.functional"
IMAGE, ROWS = tensor("x", 1, 4, 5, 7), tensor("x", 3, 8)
INTEGERS = [tensor(name, 4, dtype=dtype, min_val=0, max_val=99) for name, dtype in (("i", "int32"), ("j", "int64"))]

# A build checks each engine's output shapes and dtypes against torch's.
OPERATORS = {
    "shape": ("x.reshape(x.size(1), -1) * x.shape[0]", ROWS),
    "cat_mixed_integers": ("torch.cat([i, j])", *INTEGERS),
    "pool_1d": (f"{F}.max_pool1d(x, 2), {F}.avg_pool1d(x, 2)", tensor("x", 1, 4, 9)),
    "pool_2d": (f"{F}.max_pool2d(x, 2), {F}.avg_pool2d(x, 3, 2, 1)", IMAGE),
    "pool_3d": (f"{F}.max_pool3d(x, 2), {F}.avg_pool3d(x, 2)", tensor("x", 1, 2, 4, 5, 7)),
    "bilinear": (f"{F}.interpolate(x, (9, 12), mode='bilinear')", IMAGE),
    "expand": ("x[None].expand(2, -1, -1) + 1", ROWS),
    "expand_as": ("x[:1].expand_as(x) * x", ROWS),
    "slice": ("x[1:, 1:-1:2] + 1", ROWS),
    "elementwise": ("(x.exp() / (x * x + 1).sqrt() - x.tanh()) ** 2, x > 0", ROWS),
    "ceil_max": (f"{F}.max_pool2d(x, 2, 2, ceil_mode=True)", IMAGE),
    "ceil_edge_rule": (f"{F}.max_pool2d(x, 2, 2, 1, ceil_mode=True)", IMAGE),
    "ceil_average": (f"{F}.avg_pool2d(x, 4, 2, 1, True), {F}.avg_pool2d(x, 2, 2, 0, True, False)", IMAGE),
    "ceil_1d": (
        f"{F}.max_pool1d(x, 2, ceil_mode=True), {F}.avg_pool1d(x, 2, ceil_mode=True)",
        tensor("x", 1, 4, 9),
    ),
    "ceil_3d": (
        f"{F}.max_pool3d(x, 2, ceil_mode=True), {F}.avg_pool3d(x, 2, ceil_mode=True)",
        tensor("x", 1, 2, 3, 5, 7),
    ),
    "glu": (f"{F}.glu(x), {F}.glu(x.t(), 0)", ROWS),
    "scatter_add": (
        "x.new_zeros(100, 8).scatter_add(0, j[:, None].expand(4, 8), x)",
        tensor("x", 4, 8),
        INTEGERS[1],
    ),
    "skip_layernorm": (f"{F}.layer_norm(x + x.relu(), (8,))", ROWS),
}


def build(paths, options=None, **settings):
    return run(
        paths,
        "tensorrt",
        Settings(**{"build_only": True, "target": "sm89", "threads": 1, **settings}),
        options=options,
    )


def operator_samples():
    return [make_sample(name, f"return ({code},)", *metas) for name, (code, *metas) in OPERATORS.items()]


def test_each_operator_becomes_one_engine():
    for record in build(operator_samples(), {"min_block_size": 1}).records:
        assert record.status == "built", (record.sample, record.error)
        assert (record.coverage["engines"], record.coverage["ops_left"]) == (1, {}), record.sample


def test_the_bundled_samples_build_and_nothing_is_timed():
    result = build(bundled_folder())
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


def test_targets_and_options_are_checked_before_the_run(mlp):
    with pytest.raises(UsageError, match=r"no target 'sm90'.*sm89"):
        build(mlp, target="sm90")
    with pytest.raises(UsageError, match="optimization_level"):
        build(mlp, {"optimization_level": 9})


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_without_a_gpu_one_message_points_to_build_only():
    assert graphnet("run", "-c", "tensorrt", code=2).stderr.count("--build-only") == 1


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


@needs_gpu
@pytest.mark.parametrize("frontend", ["export", "compile"])
def test_engines_give_the_right_answers(frontend):
    samples = [*operator_samples(), bundled_folder()]
    for record in measure(samples, "tensorrt", {"frontend": frontend, "min_block_size": 1}, device="cuda"):
        assert record.status == "ok", (record.sample, record.error)
