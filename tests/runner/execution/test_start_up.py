"""A toolchain's start-up is paid once, and no graph gains from another."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from building import make_mlp
from support import QUICK_FLAGS, add_plugin, graphnet, measure, needs_dynamo

from graphnet_core import read_records

SLOW_TO_START = """
import time
from graphnet_core import hookimpl

@hookimpl
def graphnet_start_up(compile_tiny_graph, folder):
    with open("found", "a") as found:
        print(*sorted(file.name for file in folder.iterdir()), file=found)
    if (folder / "toolchain").exists():
        (folder / "toolchain").write_text((folder / "toolchain").read_text() + " used")
        assert (folder / "toolchain").read_text() == "built used"
        (folder / "kernel").touch()
    else:
        time.sleep(0.5)
        (folder / "toolchain").write_text("built")
    compile_tiny_graph()

@hookimpl
def graphnet_compile(model):
    return lambda *x: [y * 1 for y in model(*x)]
"""

FAILS_TO_START = """
import os
from graphnet_core import hookimpl

@hookimpl
def graphnet_start_up():
    {failure}

@hookimpl
def graphnet_compile(model):
    return lambda *x: [y * 1 for y in model(*x)]
"""

LOGGING_COMPILER = """#!/bin/sh
echo "$*" >> {log}
exec g++ "$@"
"""


@pytest.mark.worker
def test_each_job_gets_what_the_start_up_left_and_nothing_from_another_job(site):
    add_plugin(site, "slow", SLOW_TO_START)
    first, second = measure([make_mlp(name) for name in "ab"], "slow")
    assert (first.error, second.error) == (None, None)
    assert Path("found").read_text().splitlines() == ["", "toolchain", "toolchain"]
    assert first.startup_s == second.startup_s >= 0.5


@pytest.mark.parametrize(("failure", "cause"), [("raise KeyError('conv')", "KeyError"), ("os._exit(3)", "code 3")])
@pytest.mark.worker
def test_a_compiler_whose_start_up_fails_is_still_measured(site, mlp, failure, cause):
    add_plugin(site, "failing", FAILS_TO_START.format(failure=failure))
    (record,) = measure(mlp, "failing", trials=2)
    assert (record.status, record.startup_s) == ("ok", None)
    assert any("includes start-up" in text and cause in text for text in record.warnings)


@needs_dynamo
@pytest.mark.compiler
@pytest.mark.process
def test_inductor_starts_once_compiles_a_repeated_graph_again_and_leaves_nothing(monkeypatch):
    monkeypatch.delenv("TORCHINDUCTOR_VEC_ISA_OK")
    log, compiler, scratch = Path("compiled").absolute(), Path("g++").absolute(), Path(tempfile.mkdtemp())
    compiler.write_text(LOGGING_COMPILER.format(log=log))
    compiler.chmod(0o755)
    twins = [make_mlp(name) for name in "ab"]
    printed = graphnet("run", *twins, *QUICK_FLAGS, "--out", "out", CXX=str(compiler), TMPDIR=str(scratch)).stdout
    left = os.listdir(scratch)
    shutil.rmtree(scratch)
    assert left == [] and "to start, which compile times leave out" in printed
    assert all(record.compiler == "inductor" and record.startup_s for record in read_records("out"))

    sources = [word for word in log.read_text().split() if word.endswith(".cpp")]
    of_graphs = [Path(source).name for source in sources if "/start-up/" not in source]
    of_start_up = [Path(source).name for source in sources if "/start-up/" in source]
    assert of_graphs and all(of_graphs.count(name) == 2 for name in of_graphs)
    assert of_start_up and len(of_start_up) == len(set(of_start_up))
    assert log.read_text().count("c++-header") == 1
