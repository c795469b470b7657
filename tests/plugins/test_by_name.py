"""Backends of `torch.compile`, run without a plugin."""

from pathlib import Path

import pytest
from support import QUICK, graphnet, measure, needs_dynamo

from graphnet_core import Settings, UsageError, minimize

pytestmark = [pytest.mark.worker, needs_dynamo]

MINE = """
import torch

@torch._dynamo.register_backend
def scaled(graph, examples, options=None):
    factor = (options or {}).get("factor", 1)
    return lambda *inputs: [output * factor for output in graph(*inputs)]
"""


def test_a_backend_that_a_module_registers_gets_its_options(site, mlp):
    (site / "mine.py").write_text(MINE)
    (record,) = measure(mlp, "scaled", {"module": "mine"})
    assert (record.status, record.compiler, record.coverage["engines"]) == ("untimed", "scaled", 1)
    assert measure(mlp, "scaled", {"module": "mine", "options": '{"factor": 2}'})[0].status == "wrong"


def test_one_that_compiles_nothing_is_not_timed(mlp):
    assert measure(mlp, "dynamo", {"backend": "eager"})[0].status == "not_compiled"


def test_an_unknown_name_lists_both_kinds(mlp):
    said = graphnet("run", mlp, "-c", "indutcor", code=2).stderr
    assert "Did you mean 'inductor'?" in said and "cudagraphs" in said


def test_options_must_be_json(mlp):
    with pytest.raises(UsageError, match="JSON object"):
        measure(mlp, "aot_eager", {"options": "factor=2"})


@pytest.mark.parametrize("name", ["unregistered:scaled", "unregistered.py:scaled", "my folder/apart.py:Hub.scaled"])
def test_any_function_is_a_compiler_and_its_script_finds_it(mlp, name):
    source = MINE.replace("@torch._dynamo.register_backend", "") + "class Hub:\n    scaled = scaled\n"
    Path("my folder").mkdir()
    for file in ("unregistered.py", "my folder/apart.py"):
        Path(file).write_text(source)
    (record,) = measure(mlp, name)
    assert (record.status, record.compiler, record.coverage["engines"]) == ("untimed", name, 1)
    if "Hub" in name:
        made = minimize(mlp, name, "out", Settings(**QUICK), options={"options": '{"factor": 2}'}, budget=0.001)
        assert made.reproduces and made.stands_alone


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("absent:f", "No module named 'absent'"),
        ("absent.py:f", "no file absent.py"),
        ("json:nothing", "no attribute 'nothing'"),
        ("json:__name__", "is a str"),
        ("json:", "not MODULE:CALLABLE"),
        ("json.py:loads", "another module is called 'json'"),
    ],
)
def test_a_function_that_cannot_be_loaded_is_refused_with_the_cause(mlp, name, words):
    Path("json.py").write_text("")
    assert words in " ".join(graphnet("run", mlp, "-c", name, code=2).stderr.split())
