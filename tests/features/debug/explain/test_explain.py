"""The planted waits are many times what the graphs compute, so no test depends on the machine's speed."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from building import BATCH, WEIGHT, declare, make_sample, tensor
from support import TIMED, add_plugin, graphnet

from graphnet_core import Settings, UsageError, explain, minimize, validate_sample

pytestmark = pytest.mark.worker

SETTINGS = Settings(**TIMED)
FLAGS = ("--threads", "1", "--device", "cpu", "--trials", "6")
X = tensor("x", 8, 16)

MODEL = """
import torch

class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.head = torch.nn.Linear(16, 4)

    def forward(self, x):
        return torch.atan(self.head(x))
"""

SLOW_ADD = """
import operator, time, torch.fx
from graphnet_core import Coverage, hookimpl

@hookimpl
def graphnet_compile(model):
    adds = sum(node.target is operator.add for node in torch.fx.symbolic_trace(model).graph.nodes)
    return lambda *inputs: (adds and time.sleep(0.03)) or model(*inputs)

@hookimpl
def graphnet_coverage():
    return Coverage(control=True)
"""

SHORTCUT = """
import torch
from unittest.mock import patch
from graphnet_core import Coverage, hookimpl

@hookimpl
def graphnet_compile(model):
    def call(*inputs):
        with patch.object(torch, "matrix_power", lambda x, n: x.clone()):  # right for the sample's matrix
            return model(*inputs)
    return call

@hookimpl
def graphnet_coverage():
    return Coverage(control=True)
"""


@pytest.fixture(autouse=True)
def slow(site):
    declare(site, "slow", {"slow": "slow_backend"})


def layers(count, planted, **more):
    lines = [f"h = torch.{planted.get(n, 'tanh')}(h @ {WEIGHT} * 0.9 + x) + h" for n in range(count)]
    return make_sample("s", "\n".join(["h = x", *lines, "return (h,)"]), X, tensor(WEIGHT, 16, 16, std=0.02), **more)


def line_of(word, sample="s"):
    lines = Path(sample, "model.py").read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if word in line)


def test_two_slow_operators_in_three_hundred_are_found_and_the_worst_is_written():
    arguments = ("explain", layers(60, {17: "asinh", 41: "atan"}), "-c", "slow", "--out", "out", *FLAGS)
    done = graphnet(*arguments, "--json", "--option", "wait_ms=50")
    found = json.loads(done.stdout)
    first, second = found["parts"]
    assert (first["operators"], first["lines"], first["calls"]) == (
        ["atan"],
        [line_of("atan")],
        ["atan(<8×16>) -> <8×16>"],
    )
    assert (second["operators"], second["lines"]) == (["asinh"], [line_of("asinh")])
    assert first["compiled_ms"] > 50 > first["eager_ms"] and first["lost_ms_ci"][0] < first["lost_ms"]
    assert found["compilations"] <= 40 and found["finished"] and found["confirmed"]
    assert done.stderr.count(" ms, eager ") == found["compilations"] - 3

    assert validate_sample("out") == [] and "GraphModule" in Path("out/code/kernel.txt").read_text()
    script = subprocess.run([sys.executable, "out/repro.py"], capture_output=True, text=True)
    assert script.returncode == 1 and "agrees with eager" in script.stdout and "SLOWER: " in script.stderr
    assert "--overwrite" in graphnet(*arguments, code=2).stderr


def test_the_cost_of_a_call_is_blamed_on_no_operator():
    found = explain(layers(1, {}), "slow", SETTINGS, options={"call_ms": 30}, out="out")
    assert found.parts == [] and found.call_ms > 25 and abs(found.unexplained_ms) < found.call_ms
    assert found.written is None and not Path("out").exists()


def test_an_operator_that_measures_the_cost_of_a_call_can_be_blamed_too(site):
    add_plugin(site, "adding", SLOW_ADD)
    found = explain(make_sample("s", "return (x.sin() + x,)", X), "adding", SETTINGS)
    assert [part.operators for part in found.parts] == [["add"]] and found.call_ms < 10


def test_a_model_is_explained_in_words_with_its_layers_and_its_coverage():
    Path("net.py").write_text(MODEL)
    done = graphnet("explain", "net.py:Net", "--input", "2,16", "-c", "slow", "--size", "batch=3", "--out", "o", *FLAGS)
    words = [
        "Where it loses time",
        ": atan(<3×4>) -> <3×4>",
        "Not explained by the parts",
        "a planted break",
        "1 aten::atan",
    ]
    assert [one for one in [*words, "SLOWER"] if one not in done.stdout] == []
    assert "holds stand-ins, and none of your weights or inputs" in done.stderr
    assert "samples extract" not in done.stdout  # That command would capture another size.


def test_the_command_that_is_printed_for_a_model_writes_the_lines_that_were_cited():
    Path("net.py").write_text(MODEL)
    done = graphnet("explain", "net.py:Net", "--input", "2,16", "-c", "slow", *FLAGS)
    graphnet(*shlex.split(re.search("which this writes: graphnet (.*)", done.stdout)[1]))
    line = int(re.search(r"line (\d+).*: atan", done.stdout)[1])
    assert "atan" in Path("graph/model.py").read_text().splitlines()[line - 1]


def test_for_a_faster_compiler_it_shows_the_gain(site):
    add_plugin(site, "shortcut", SHORTCUT)
    sample = make_sample("s", "return (torch.matrix_power(torch.diag(x.sign()), 2**40 + 1),)", tensor("x", 300))
    found = explain(sample, "shortcut", SETTINGS, out="out")
    assert found.is_faster and found.main_part.operators == ["matrix_power"] and found.main_part.lost_ms < 0
    assert found.written.confirmed and found.written.printed.startswith("FASTER: ")


@pytest.mark.parametrize(
    ("variant", "call"),
    [
        ({"sizes": {"batch": 3}, "dtypes": "bfloat16", "backward": True}, "atan(<3×16>) -> <3×16>"),
        ({"sizes": {"batch": [2, 4]}, "dynamic": True}, "atan(<4×16>) -> <4×16>"),
    ],
)
def test_a_variant_is_explained_with_the_lines_of_the_sample(variant, call):
    body = f"h = x @ {WEIGHT}\nh = torch.atan(h)\nreturn (h,)"
    sample = make_sample("s", body, X, tensor(WEIGHT, 16, 16, std=0.2), axes=BATCH)
    found = explain(sample, "slow", SETTINGS, out="out", **variant)
    assert (found.parts[0].calls, found.parts[0].lines) == ([call], [line_of("atan")])
    assert found.written.confirmed, found.written.printed


def test_the_budget_ends_the_search():
    done = graphnet("explain", layers(2, {0: "atan"}), "-c", "slow", "--budget", "0.001", "--out", "out", *FLAGS)
    assert "ended before any part was timed" in done.stdout and "No part was timed" in done.stderr
    assert "No part is" not in done.stdout and "All other parts" not in done.stdout


def test_explain_and_minimize_point_to_each_other():
    sample = layers(1, {0: "atan"})
    with pytest.raises(UsageError, match=r"times as long as eager.*graphnet explain"):
        minimize(sample, "slow", "out", SETTINGS)
    with pytest.raises(UsageError, match=r"is wrong with faulty.*graphnet minimize"):
        explain(sample, "faulty", SETTINGS, options={"fault": "zeros"})


def test_against_a_rival_only_what_the_rival_does_better_is_a_loss(site):
    """Both are slow on `add`, which so is no loss, although it is the largest one against eager."""
    add_plugin(site, "adding", SLOW_ADD)
    add_plugin(site, "both", SLOW_ADD.replace("or model(", "or slow(") + "from slow_backend import graphnet_options\n")
    file = site / "plugin_both.py"
    wrapped = "(model, options):\n    slow = __import__('slow_backend').graphnet_compile(model, options)"
    file.write_text(file.read_text().replace("compile(model):", f"compile{wrapped}"))
    sample = make_sample("s", "return (torch.atan(x.sin() + x).cos(),)", X)
    arguments = ("explain", sample, "-c", "both", "--against", "adding", "--out", "out", "--json", *FLAGS)
    found = json.loads(graphnet(*arguments).stdout)
    part = found["parts"][0]
    assert (found["against"], part["operators"], found["confirmed"]) == ("adding", ["atan"], True)
    assert found["against_ms"] > 25 > found["lost_ms"] > 15 and part["against_ms"] < 10
    assert not any("add" in one["operators"] for one in found["parts"] if one["lost_ms"] > 10)
    assert "plugin_adding" in Path("out/against.py").read_text()
    assert "itself" in graphnet("explain", sample, "-c", "both", "--against", "both", code=2).stderr
