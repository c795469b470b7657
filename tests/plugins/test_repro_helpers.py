"""A backend's part of `repro.py` gets the core's helpers that it uses, and no others."""

import pytest
import torch
from support import add_plugin, needs

from graphnet_core import BackendUnavailable
from graphnet_core.plugin.backend import Backend

pytestmark = pytest.mark.worker

PLUGIN = """
from graphnet_core import hookimpl

@hookimpl
def graphnet_compile(model):
    return model

@hookimpl
def graphnet_repro():
    return {source!r}
"""
SUBCLASS = """
class Mine(ExportedModel):
    pass

def compile_model(model, inputs):
    return Mine(model, inputs, WRITTEN, DYNAMIC, lambda program: count_operators(program) and program.module())
"""


@pytest.fixture
def script_for(site, request):
    def script_for(source):
        name = request.function.__name__  # each test imports a module of its own
        add_plugin(site, name, PLUGIN.format(source=source))
        return Backend(name).repro(torch.device("cpu"), None, {})

    return script_for


@needs("torch.export")
def test_a_helper_that_is_only_named_is_copied_with_what_it_needs(script_for):
    class Doubles(torch.nn.Module):
        def forward(self, x):
            return (x * 2,)

    script = {"torch": torch, "WRITTEN": (), "DYNAMIC": ()}
    exec(script_for(SUBCLASS), script)
    assert script["compile_model"](Doubles(), (torch.zeros(2),))(torch.ones(2))[0].tolist() == [2, 2]


def test_comments_and_longer_names_bring_no_helper(script_for):
    source = "def compile_model(model, inputs):  # ExportedModel() is not needed\n    return my_write_back(model)"
    assert script_for(source) == source


def test_source_that_is_not_python_is_refused_with_its_line(script_for):
    with pytest.raises(BackendUnavailable, match=r"must return Python source\. In its line 2"):
        script_for("pass\ndef compile_model(")
