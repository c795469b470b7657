"""Backends of `torch.compile`, run without a plugin."""

import pytest
from support import graphnet, measure, needs_dynamo

from graphnet_core import UsageError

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
