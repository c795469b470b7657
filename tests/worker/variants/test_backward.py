"""`--backward` checks every gradient, and that the backward pass is compiled."""

import pytest
import torch
from building import WEIGHT, make_sample, tensor
from support import add_plugin, measure_variants, needs_dynamo

from graphnet_core.worker.checks.verdict import GRADIENT_CEILING, Expected, Noise, Rule, judge, scale_of

pytestmark = pytest.mark.worker

ROUNDS_OTHERWISE = """
from graphnet_core import Coverage, hookimpl

@hookimpl
def graphnet_variants():
    return ["backward"]

@hookimpl
def graphnet_coverage():
    return Coverage(control=True)

@hookimpl
def graphnet_compile(model):
    return lambda x: model(x + 3e-7 * x.detach().abs())
"""


def test_one_gradient_that_is_one_percent_off(site, mlp):
    (record,) = measure_variants(mlp, "faulty", {"fault": "one_gradient_off"}, backward=True)
    assert (record.status, record.fault) == ("wrong", "gradient") and f"the gradient of {WEIGHT}" in record.error


@pytest.mark.parametrize(
    "fault", ["none", pytest.param("compiles_only_forward", marks=[pytest.mark.compiler, needs_dynamo])]
)
def test_a_backward_pass_that_is_left_to_eager(site, mlp, fault):
    (record,) = measure_variants(mlp, "faulty", {"fault": fault}, backward=True)
    assert record.status == "not_compiled" and "backward pass is left to eager" in record.error, record.error


def test_a_relu_that_rounding_tips_is_no_fault(site):
    """A few of these operands are that close to the kink."""
    add_plugin(site, "rounds", ROUNDS_OTHERWISE)
    sample = make_sample("s", "return (torch.relu(x - 1) + x,)", tensor("x", 256, 256, mean=1.0, std=0.002))
    (record,) = measure_variants(sample, "rounds", backward=True)
    assert record.status == "untimed" and record.relative_error > 1e-3, record.error


def test_noise_does_not_hide_a_gradient_that_is_scaled():
    torch.manual_seed(0)
    right, noise = torch.randn(2, 4096)
    rule = Rule(5e-5, 10, GRADIENT_CEILING)
    expected = [Expected(right, scale_of(right), Noise(0.003, 0.01, 1e-4), rule, gradient_of="w")]
    assert judge((right + 0.01 * noise,), expected).mismatch is None
    assert judge((right * 1.01,), expected).mismatch.message == "the gradient of w is 1% too large"


def test_a_gradient_that_is_truly_zero_is_no_fault(site):
    """Softmax ignores a bias that all keys share."""
    bias = WEIGHT.replace("weight", "bias")
    body = f"return (torch.softmax(x @ (x @ {WEIGHT} + {bias}).t(), -1) @ x,)"
    sample = make_sample("s", body, tensor("x", 32, 16), tensor(WEIGHT, 16, 16, std=0.1), tensor(bias, 16))
    add_plugin(site, "rounds", ROUNDS_OTHERWISE)
    (record,) = measure_variants(sample, "rounds", backward=True)
    assert record.status == "untimed", record.error


def test_a_graph_without_floats_is_skipped():
    sample = make_sample("s", "return (ids * 3 + 1,)", tensor("ids", 8, 8, dtype="int64", min_val=0, max_val=99))
    (record,) = measure_variants(sample, backward=True)
    assert record.status == "skipped" and "could have a gradient" in record.error


def test_a_graph_with_only_integer_outputs_is_skipped():
    (record,) = measure_variants(make_sample("s", "return (x.argmax(1),)", tensor("x", 32, 16)), backward=True)
    assert record.status == "skipped" and "no gradient" in record.error
