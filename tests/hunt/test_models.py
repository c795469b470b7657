"""Hunts within a model or a sample."""

import json
import struct
from pathlib import Path

import pytest
from support import contents, graphnet

pytestmark = [pytest.mark.compiler, pytest.mark.usefixtures("hunted")]

MODEL = """
import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.table = torch.nn.Embedding(10, 4)
        self.gain = torch.nn.Parameter(torch.full((4,), 1.2345678))

    def forward(self, ids, x):
        return torch.{operator}(x * self.gain) + self.table(ids)


def make():
    return Net().eval(), (torch.tensor([1, 2, 3]), torch.linspace(-1, 1, 12).view(3, 4) + 0.87654321)
"""


def hunt(operator, *flags, code=1):
    Path("net.py").write_text(MODEL.format(operator=operator))
    return json.loads(
        graphnet("hunt", "net.py:make", "-c", "hunted", "--out", "out", "--json", *flags, code=code).stdout
    )


@pytest.mark.parametrize(
    ("operator", "fault", "trigger", "needs"),
    [
        ("relu", "values", "NaN", []),
        ("sin", "values", "ordinary values", ["strides"]),
        ("tanh", "values", "ordinary values", ["changing sizes"]),
        ("sigmoid", "gradient", "ordinary values", []),
    ],
)
def test_it_finds_what_the_example_does_not_show_and_keeps_the_values_private(operator, fault, trigger, needs):
    (bug,) = hunt(operator)["bugs"]
    assert (bug["fault"], bug["triggers"][0], bug["needs"], bug["confirmed"]) == (fault, trigger, needs, True)
    assert operator in bug["operators"] and "embedding" not in bug["operators"]
    written = b"".join(contents("out").values())
    for secret in (1.2345678, 1.87654321, 1.2345678 * 1.87654321):
        assert f"{secret:.7f}"[:6].encode() not in written and struct.pack("f", secret) not in written


def test_a_bug_on_ordinary_values_and_a_missing_operator_hide_no_other_bug():
    Path("net.py").write_text(
        "import torch\n"
        "def make():\n"
        "    return lambda x: torch.relu(torch.tan(torch.cos(torch.relu(x * 2) + 1) * 3) - 1), torch.randn(2, 33)\n"
    )
    found = json.loads(graphnet("hunt", "net.py:make", "-c", "hunted", "--out", "out", "--json", code=1).stdout)
    assert [bug["operators"] for bug in found["bugs"]] == [["cos"], ["relu"]]
    assert {name for one in found["unsupported"] for name in one["operators"]} == {"tan"}
    assert {script.name.partition("-")[0] for script in Path("out/scripts").glob("*.py")} == {"cos", "relu"}


def test_keep_values_writes_the_real_ones():
    hunt("sin", "--keep-values")
    assert b"2.31671" in b"".join(contents("out/scripts").values())


def test_inputs_that_eager_rejects_are_no_finding():
    """An index of -1 or 2^24 is outside the table."""
    found = hunt("exp", code=0)
    assert found["ran"] >= 4 and not found["bugs"]


def test_a_sample_has_no_bug_in_eager(mlp):
    assert "0 bugs" in graphnet("hunt", mlp, "-c", "eager", "--out", "out").stdout
