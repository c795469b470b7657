"""`--dynamic` compiles once, and checks and times each size."""

import pytest
import torch
from building import BATCH, make_sample, tensor
from support import add_plugin, measure_variants, needs_dynamo

from graphnet_core import SizeRange

pytestmark = pytest.mark.worker

SIZES = {"sizes": {"batch": [2, 8, 32]}, "dynamic": True}
AS_RELEASED = """
from graphnet_core import hookimpl

@hookimpl
def graphnet_compile(model):
    return lambda *inputs: tuple(output * 1 for output in model(*inputs))
"""


def test_a_backend_that_is_wrong_only_at_the_second_size(site, mlp):
    records = measure_variants(mlp, "faulty", {"fault": "wrong_at_the_second_size"}, **SIZES)
    assert {record.variant["sizes"]["batch"]: record.status for record in records} == {
        2: "untimed",
        8: "wrong",
        32: "untimed",
    }


@needs_dynamo
def test_dynamo_compiles_again_for_a_size_of_one():
    body = "return (torch.nn.functional.dropout(x.view(4, 2, 8).sum(1), 0.1, False).flatten(1).softmax(1),)"
    sample = make_sample("s", body, tensor("x", 4, 16), axes=BATCH)
    records = measure_variants(sample, "aot_eager", sizes={"batch": [1, 3, 6]}, dynamic=True)
    assert [(record.status, record.recompilations) for record in records] == [("untimed", 1)] * 3
    assert records[0].dynamic_sizes == {"batch": [1, 3, 6]}


def test_a_released_plugin_takes_sizes_and_is_skipped_for_the_rest(site, mlp):
    add_plugin(site, "released", AS_RELEASED)
    (sized,) = measure_variants(mlp, "released", sizes={"batch": 8})
    assert sized.status == "untimed"
    for flag, variant in (("--dynamic", SIZES), ("--backward", {"backward": True})):
        for record in measure_variants(mlp, "released", **variant):
            assert record.status == "skipped" and f"does not do {flag}" in record.error


@needs_dynamo
def test_a_recompilation_counts_once_however_many_graphs_the_model_has():
    from graphnet_core import DynamoModel

    def model(x):
        y = x.sin()
        torch._dynamo.graph_break()
        return y.cos()

    compiled = DynamoModel(model, [torch.ones(4, 3)], "aot_eager", dynamic=[{0: SizeRange("batch", 1, 4)}])
    for rows in (3, 2, 1):
        compiled(torch.ones(rows, 3))
    assert compiled.coverage().recompilations == 1 and len(compiled.graphs) > 3
