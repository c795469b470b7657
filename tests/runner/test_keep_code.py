import re
from pathlib import Path

import pytest
from building import make_mlp
from support import QUICK, QUICK_FLAGS, TIMED, TIMED_FLAGS, add_plugin, graphnet, is_installed, needs_dynamo

from graphnet_core import Settings, minimize, read_records, run

KEEPING = Settings(**QUICK, keep_code=True)

PLUGIN = """
import os, time
from graphnet_core import hookimpl

@hookimpl
def graphnet_compile(model):
    return lambda *inputs: [output * {factor} for output in model(*inputs)]

@hookimpl
def graphnet_code():
    {code}
"""
FILES = "return {'a b#.ll': 'ret void', '../../obj/out.bin': b'x'}"


@pytest.mark.worker
def test_code_is_kept_beside_the_record_outside_the_clocks_and_the_report_links_to_it(site, mlp):
    add_plugin(site, "mine", PLUGIN.format(factor=1, code=f"time.sleep(1.5); {FILES}"))
    arguments = ("run", mlp, "-c", "mine", "-c", "eager", "--keep-code", "--out", "runs/one", *TIMED_FLAGS)
    done = graphnet(*arguments)
    assert "No code is kept for eager" in done.stderr and "Generated code: runs/one/code" in done.stdout
    mine, eager = sorted(read_records("runs/one"), key=lambda record: record.compiler == "eager")
    assert [Path("runs/one", name).read_bytes() for name in mine.code] == [b"ret void", b"x"]
    assert mine.compile_s < 1.5 < mine.wall_s and eager.code is None and "--keep-code" in mine.command

    assert "produced is in runs/one/code" in graphnet("report", "runs/one", "--html", "pages/r.html").stdout
    assert re.search(r'"\.\./runs/one/code/mine-[^"/]+/a%20b%23\.ll"', Path("pages/r.html").read_text())

    assert "not run again for their code" in graphnet(*arguments, "--resume").stderr

    Path("runs/one", mine.code[0]).write_text("edited")
    run(mlp, "eager", Settings(**QUICK), out="runs/one", overwrite=True)
    assert [file.read_text() for file in Path("runs/one/code").glob("*/*")] == ["edited"]


@pytest.mark.parametrize("code", ["raise KeyError", "os._exit(9)", "return {'..': 'text'}"])
@pytest.mark.worker
def test_a_failing_hook_changes_no_verdict(site, mlp, code):
    add_plugin(site, "mine", PLUGIN.format(factor=1, code=code))
    (record,) = run(mlp, "mine", Settings(**TIMED, keep_code=True)).records
    assert (record.status, record.error, record.code) == ("ok", None, None) and record.speedup
    assert any("no code was kept" in warning for warning in record.warnings)


@pytest.mark.worker
@needs_dynamo
def test_a_models_code_is_private_and_its_weights_are_not_kept(site):
    add_plugin(site, "mine", PLUGIN.format(factor=1, code=FILES))
    Path("net.py").write_text("import torch\nmodel = torch.nn.Linear(4, 4), torch.randn(2, 4)")
    printed = graphnet("run", "net.py:model", "-c", "mine", "--keep-code", "--out", "out", *QUICK_FLAGS).stdout
    assert "Generated code: out/code. It is private" in printed and not Path("out/models").exists()
    assert {file.stat().st_mode & 0o777 for file in Path("out/code").glob("*/*")} == {0o600}


@pytest.mark.worker
def test_minimize_keeps_the_code_of_its_result_and_a_later_one_replaces_it(site, mlp):
    add_plugin(site, "mine", PLUGIN.format(factor=2, code=FILES))
    assert minimize(mlp, "mine", "out", KEEPING, budget=0.001).record.code == ["code/a b#.ll", "code/obj_out.bin"]
    Path("out/code/mine.txt").write_text("mine")
    later = minimize(mlp, "faulty", "out", KEEPING, options={"fault": "zeros"}, budget=0.001, overwrite=True)
    assert later.record.code is None and [file.name for file in Path("out/code").iterdir()] == ["mine.txt"]


@pytest.mark.parametrize(
    ("compiler", "module", "options", "file", "words"),
    [
        ("inductor", "torch._inductor", {}, "graph_0.py", "def call("),
        ("onnxruntime", "graphnet_onnxruntime", {}, "optimized.onnx.txt", "MatMul"),
        ("openvino", "graphnet_openvino", {}, "runtime_graph.xml", "FullyConnected"),
        ("tvm", "graphnet_tvm", {}, "module.py", "prim_func"),
        ("iree", "graphnet_iree", {}, "dispatches.mlir", "hal.executable"),
        ("xla", "graphnet_xla", {}, "graph_0.hlo.txt", "HloModule"),
        ("xla", "jax", {"runtime": "jax"}, "optimized.hlo.txt", "HloModule"),
    ],
)
@pytest.mark.usefixtures("warm_start_up")
@pytest.mark.compiler
def test_real_compilers_give_the_code_of_the_graph_alone(compiler, module, options, file, words):
    if not is_installed(module):
        pytest.skip(f"{module} is not installed")
    result = run(make_mlp("mlp"), compiler, KEEPING, options=options)
    (record,) = result.records
    assert record.status == "untimed" and [Path(name).name for name in record.code] == [file]
    assert words in (result.folder / record.code[0]).read_text()
