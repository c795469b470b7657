"""Each real runtime's artifact, loaded as a user would, and each maker's tool for int8."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from building import WEIGHT, make_sample, tensor
from support import QUICK, needs
from torch import nn

from graphnet_core import Settings, export, run

pytestmark = [pytest.mark.compiler, pytest.mark.usefixtures("warm_start_up")]

SETTINGS = Settings(**QUICK)
RUNTIMES = [pytest.param(name, marks=needs(f"graphnet_{name}")) for name in ("onnxruntime", "openvino", "iree", "tvm")]
USE = """
import sys, numpy as np
from concurrent.futures import ThreadPoolExecutor
sys.modules["graphnet_core"] = None
sys.path.insert(0, "moved")
from load import load
model, x, ids, total = load(), np.load("x.npy"), np.load("ids.npy"), np.ones(8, "f")
outputs = model(x, ids, total)
np.savez("outputs.npz", *outputs, total)

def call(step):
    return model(x + step, ids, np.ones(8, "f"))[0]

alone = [call(step).tolist() for step in range(300)]
with ThreadPoolExecutor(4) as pool:
    np.testing.assert_allclose([one.tolist() for one in list(pool.map(call, range(300)))], alone, rtol=1e-5, atol=1e-5)
"""
"""This calls the model once, and then checks that threads which share it get the answers that one thread gets."""


class Net(nn.Module):
    """Its graph reads its inputs, and makes its outputs, in another order than its own. It writes to `total`."""

    def __init__(self):
        super().__init__()
        self.words, self.layer = nn.Embedding(50, 16), nn.Linear(16, 8)

    def forward(self, x, ids, total):
        words = self.words(ids).sum(1)
        scores = self.layer(words + x)
        total += scores.sum(0)
        return {"scores": scores, "words": words}


def inputs_of(batch=4):
    return {"total": torch.randn(8), "ids": torch.randint(50, (batch, 5)), "x": torch.randn(batch, 16)}


def check_as_a_user(model, batch):
    shutil.move("out", "moved")
    given = {**inputs_of(batch), "total": torch.ones(8)}
    for name in ("x", "ids"):
        np.save(name, given[name].numpy())
    subprocess.run([sys.executable, "-c", USE], check=True)
    with torch.no_grad():
        expected = [*model(**given).values(), given["total"]]
    torch.testing.assert_close([torch.from_numpy(one) for one in np.load("outputs.npz").values()], expected)


@pytest.mark.parametrize("compiler", [*RUNTIMES, "aotinductor"])
def test_its_folder_takes_the_models_arguments_at_any_of_its_sizes(compiler):
    model = Net().eval()
    export((model, inputs_of), compiler, "out", SETTINGS, sizes={"batch": [2, 4]}, dynamic=True)
    assert ("torch" in Path("out/requirements.txt").read_text()) == (compiler == "aotinductor")
    check_as_a_user(model, batch=3)


@needs("graphnet_openvino")
def test_the_captured_graph_is_exported_in_the_models_order(monkeypatch):
    monkeypatch.setattr("graphnet_core.capture.saving.ModuleWriter", None)  # as if the module could not be copied
    model = Net().eval()
    assert export((model, inputs_of), "openvino", "out", SETTINGS).records[0].baseline == "graph"
    check_as_a_user(model, batch=4)


@pytest.mark.parametrize(
    ("compiler", "convolves"),
    [
        pytest.param("onnxruntime", False, marks=needs("graphnet_onnxruntime")),
        pytest.param("onnxruntime", True, marks=needs("graphnet_onnxruntime")),
        pytest.param("openvino", True, marks=needs("nncf")),
    ],
)
def test_a_model_in_int8_is_exported_with_the_error_that_was_measured(compiler, convolves):
    torch.manual_seed(0)
    layers = [nn.Conv2d(8, 16, 3), nn.ReLU(), nn.Conv2d(16, 8, 3)] if convolves else [nn.Linear(16, 64)]
    model, x = nn.Sequential(*layers).eval(), torch.randn(2, 8, 16, 16)
    (record,) = export((model, x), compiler, "out", Settings(**QUICK, max_error=0.1), precisions="int8").records
    (output,), expected = runpy.run_path("out/load.py")["load"]()(x), model(x).detach()
    error = float((torch.from_numpy(output) - expected).norm() / expected.norm())
    assert record.precision == "int8" and 1e-3 < error == pytest.approx(record.real_input_error, rel=0.05)


@needs("torchao")
def test_inductor_lowers_a_module_and_a_graph():
    """Without VNNI, Inductor's int8 products saturate, and this model's error is then 0.2."""
    body = f"return (torch.nn.functional.linear(x, {WEIGHT}).relu(),)"
    graph = make_sample("graph", body, tensor("x", 32, 64), tensor(WEIGHT, 64, 64))
    model = nn.Sequential(nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 8)).eval(), torch.randn(32, 64)
    records = run([model, graph], "inductor", Settings(**QUICK, max_error=0.5), precisions=["bfloat16", "int8"]).records
    assert [(r.status, r.precision) for r in records] == [("untimed", "bfloat16"), ("untimed", "int8")] * 2
    assert all(record.relative_error > 1e-4 for record in records)


@needs("graphnet_paddle")
def test_paddles_folder_takes_the_models_arguments():
    model = Net().eval()
    export((model, inputs_of()), "paddle", "out", SETTINGS)
    check_as_a_user(model, 4)
