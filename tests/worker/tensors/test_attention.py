"""A narrow, untrained transformer, whose recorded statistics make its attention nearly uniform."""

import pytest
from building import make_sample, tensor
from support import add_plugin, measure

pytestmark = pytest.mark.worker

NAMES = [f"L_self_parameters_{part}_" for part in "qkvo"]
BODY = "return (x + ((x @ {} @ (x @ {}).t() / 6).softmax(-1) @ (x @ {})) @ {},)".format(*NAMES)
WRONG_QUERY = f"""
    from graphnet_core import hookimpl

    @hookimpl
    def graphnet_compile(model):
        model.{NAMES[0]}.mul_(1.05)
        return lambda x: (model(x)[0] * 1,)
"""


def attention(folder, body=BODY):
    return make_sample(folder, body, tensor("x", 16, 32), *(tensor(name, 32, 32, std=0.02) for name in NAMES))


def test_a_query_that_is_five_percent_off_shows(site):
    add_plugin(site, "query", WRONG_QUERY)
    (record,) = measure(attention("s"), "query")
    assert record.status == "wrong" and "attention" in record.repairs[0]


def test_the_digest_is_that_of_the_drawn_values():
    records = measure([attention("a"), attention("b", BODY.replace("softmax(-1)", "sigmoid()"))])
    assert [(record.status, len(record.repairs)) for record in records] == [("untimed", 1), ("untimed", 0)]
    assert records[0].input_digest == records[1].input_digest
