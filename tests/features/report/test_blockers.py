"""The table "Fix first", and the grouping of failures by cause."""

import json

import pytest
from building import make_sample, tensor
from support import QUICK, add_plugin, graphnet, record, store_run

from graphnet_core import Settings, make_report, run

CRASHING = """
import ctypes, os, torch
from graphnet_core import Coverage, hookimpl

def fuse(): ctypes.string_at(0)
def tile(): ctypes.string_at(0)
def check():
    os.write(2, b"Assertion `rank < 3' failed.\\n")
    os.abort()
def native():
    torch.frombuffer((ctypes.c_char * 400).from_address(4096), dtype=torch.float32).sum()

@hookimpl
def graphnet_compile(model):
    names = {str(node.target) for node in torch.fx.symbolic_trace(model).graph.nodes}
    for name, crash in {"atan": fuse, "asinh": tile, "erf": check, "sin": native}.items():
        name in names and crash()
    return model

@hookimpl
def graphnet_coverage():
    return Coverage(control=True)
"""


def failing(sample, operators, error, status="compile_error"):
    return record(sample, status=status, phase="compile", error=error, operators=operators.split())


def blockers(*records):
    store_run("run", *records)
    found = json.loads(graphnet("report", "run", "--json").stdout)["compilers"]["a"]["blockers"]
    return [tuple(one.values()) for one in found]


def test_each_operator_is_counted_in_every_model_that_it_blocks():
    assert blockers(
        failing("one", "add scatter_add_", "Unsupported function types ['scatter_add.default']"),
        failing("both", "scatter_add scatter_reduce", "Unsupported ['scatter_reduce.two', 'scatter_add.default']"),
        failing("hidden", "fft_rfft scatter_add", "No rule for aten::fft_rfft\nGraph: aten::add, aten::mul"),
        record("good", operators=["add"], coverage={"ops_left": {"aten::sort": 3, "aten::add_": 1}}),
        record("too", operators=["add"], coverage={"ops_left": {"aten::sort": 1}}),
    ) == [
        ("scatter_add", 3, 1, 0, False),
        ("fft_rfft", 1, 0, 0, False),
        ("scatter_reduce", 1, 0, 0, False),
        ("sort", 0, 0, 2, False),
        ("add", 0, 0, 1, False),
    ]
    printed = graphnet("report", "run").stdout
    assert printed.index("Fix first") < printed.index("Failures")


@pytest.mark.parametrize(
    ("error", "operator"),
    [
        ("RuntimeError: no kernel for atan", "atan"),
        ("Could not find an implementation for Atan(7) node", "atan"),
        ("No ONNX function found for <OpOverload(op='prims.digamma', overload='default')>", "digamma"),
        ("cannot lower 'view'", "view"),
        ("failed to view any torch.Tensor of /lib/atan/x.cc", None),
    ],
)
def test_the_ways_in_which_an_error_names_an_operator(error, operator):
    assert [one[0] for one in blockers(failing("s", "atan view to", error))] == ([operator] if operator else [])


def test_an_unnamed_operator_is_inferred_only_where_the_graphs_tell():
    assert blockers(
        failing("a", "add cumsum erf", "output 0 differs", "wrong"),
        failing("b", "add cumsum tanh", "output 0 differs", "wrong"),
        failing("many suspects", "sin cos tan exp", "it broke"),
        failing("slow", "floor", "too slow", "timeout"),
        record("good", operators=["add"]),
    ) == [("cumsum", 2, 2, 0, True)]
    printed = " ".join(graphnet("report", "run").stdout.split())
    assert "cumsum (inferred)" in printed and "no operator is known for 2 failures" in printed


def test_a_long_message_keeps_its_reason():
    store_run("run", failing("s", "add", f"TypeError: Op({'x=1, ' * 300}) needs equal dtypes"))
    (cause,) = make_report("run").causes
    assert cause.message.startswith("TypeError") and cause.message.endswith("needs equal dtypes")


@pytest.mark.worker
def test_crashes_are_grouped_by_their_top_frame_and_traced_to_an_operator(site):
    add_plugin(site, "crashing", CRASHING)
    graphs = {"a": "atan().cos()", "b": "atan().exp()", "c": "asinh()", "d": "erf()", "e": "sin()", "good": "cos()"}
    for name, calls in graphs.items():
        make_sample(f"all/{name}", f"return (x.{calls},)", tensor("x", 8))
    run("all", "crashing", Settings(**QUICK), out="run")
    make = make_report("run")
    sites = [
        (cause.message.partition(" in ")[2], len(cause.records)) for cause in make.causes if cause.status == "crashed"
    ]
    assert sites[:2] == [("fuse (plugin_crashing.py)", 2), ("tile (plugin_crashing.py)", 1)]
    assert sites[2][0] == "check (plugin_crashing.py): Assertion `rank < 3' failed."
    assert sites[3][0].startswith(("libtorch_cpu.so+0x", "at::", "void at::"))
    first = make.standings[0].blockers.ranked[0]
    assert (first.operator, first.blocks, first.inferred) == ("atan", 2, True)


def test_a_bare_word_names_no_operator_that_works_elsewhere():
    failed = failing("s", "linear sin", "the linear scan register allocator ran out")
    assert blockers(failed, record("good", operators=["linear"])) == [("sin", 1, 1, 0, True)]


def test_a_type_in_a_message_is_no_operator():
    assert not blockers(failing("a", "linear", "its operands differ: R.Tensor((24,)) and R.Tensor((18, 24))"))
