"""`--dtype` runs a graph as its model would run after `.to(dtype)`."""

from pathlib import Path

import pytest
from building import BATCH, WEIGHT, make_sample, tensor
from support import add_plugin, measure_variants

pytestmark = pytest.mark.worker

SPY = """
from graphnet_core import hookimpl

@hookimpl
def graphnet_compile(model, inputs):
    with open("seen", "a") as file:
        print(*(tensor.dtype for tensor in (*inputs, *model.parameters(), *model(*inputs))), file=file)
    return lambda *inputs: tuple(output * 1 for output in model(*inputs))
"""


def test_upcasts_stay_and_masks_do_not_overflow(site):
    add_plugin(site, "spy", SPY)
    body = f"""
        hidden = x @ {WEIGHT}
        mask = (1.0 - attention_mask.to(torch.float32)) * -3.4028234663852886e38
        return (torch.softmax(hidden + mask, -1), hidden.to(torch.float32).pow(2).mean(-1))
    """
    mask = tensor("attention_mask", 1, 8, dtype="int64", data=[1, 1, 1, 1, 1, 1, 0, 0])
    sample = make_sample("s", body, tensor("x", 16, 8), mask, tensor(WEIGHT, 8, 8, std=0.4))
    records = measure_variants(sample, "spy", dtypes=["bfloat16", "float16"])
    for record, seen, dtype in zip(records, Path("seen").read_text().splitlines(), ["bfloat16", "float16"]):
        assert (record.status, record.precision, record.baseline_precision) == ("untimed", dtype, dtype), record.error
        assert seen.replace("torch.", "").split() == [dtype, "int64", dtype, dtype, "float32"]


def test_a_graph_that_overflows_in_float16_is_skipped():
    sample = make_sample("s", "return (x * 1e6,)", tensor("x", 16, 8))
    narrow, wide = measure_variants(sample, dtypes=["float16", "bfloat16"])
    assert (narrow.status, wide.status) == (
        "skipped",
        "untimed",
    ) and "in float16: output 0 is not finite" in narrow.error


def test_weights_that_hide_the_input_in_the_coarser_format_are_drawn_afresh():
    arguments = tensor("x", 16, 8), tensor(WEIGHT, 8, 8, std=0.001)
    sample = make_sample("s", f"return (x @ {WEIGHT} + 1,)", *arguments, axes=BATCH)
    wide, narrow = measure_variants(sample, dtypes=["float32", "bfloat16"])
    assert (wide.status, wide.repairs, narrow.status) == (
        "untimed",
        [],
        "untimed",
    ) and "1/sqrt(fan-in)" in narrow.repairs[0]
    records = measure_variants(sample, dtypes="bfloat16", sizes={"batch": [4, 8]}, dynamic=True)
    assert [(record.status, record.repairs) for record in records] == [("untimed", narrow.repairs)] * 2


def test_a_wrong_answer_is_still_wrong(site, mlp):
    (record,) = measure_variants(mlp, "faulty", {"fault": "stale"}, dtypes="bfloat16")
    assert record.status == "wrong"
