"""Answers that differ from eager's only where eager itself is not sure."""

import pytest
import torch
from graphnet_hunt.worker.case import CPU, Case, Step
from graphnet_hunt.worker.judge import judge

pytestmark = pytest.mark.compiler

RESIZED = "torch.nn.functional.interpolate({}, (5, 6), mode='bilinear')"
NORMALISED = "y = torch.nn.functional.batch_norm(x, None, None, bias=torch.ones(1), training=True)"


def is_wrong(x, answer, *statements):
    case = Case([Step("", statement) for statement in statements], ["y"], [{"x": x}], "")
    want = case.eager(case.inputs)
    return bool(judge(case, case.inputs, [torch.full_like(want[0], answer), x], want, CPU))


@pytest.mark.parametrize(("corner", "expected"), [(torch.nan, False), (1.0, True)])
def test_a_nan_may_spread_further_through_two_resamplings(corner, expected):
    x = torch.ones(1, 1, 4, 4)
    x[0, 0, 0, 0] = corner
    assert is_wrong(x, torch.nan, "h = " + RESIZED.format("x"), "y = " + RESIZED.format("h")) == expected


@pytest.mark.parametrize(("scale", "expected"), [(1e25, False), (1.0, True)])
def test_an_answer_is_not_judged_where_eager_has_overflowed(scale, expected):
    assert is_wrong(scale * torch.tensor([[-1.0], [2.0], [-4.0]]), torch.nan, NORMALISED) == expected


@pytest.mark.parametrize("size", [0, 3])
def test_a_complex_number_may_come_as_a_pair(size):
    x = torch.ones(size)
    case = Case([Step("", "y = torch.complex(x, -x)")], ["y"], [{"x": x}], "")
    assert not judge(case, case.inputs, [torch.stack([x, -x]).T, x], case.eager(case.inputs), CPU)


def test_a_write_is_seen_although_it_changes_none_of_the_first_values():
    case = Case([Step("", "y = x.detach().clamp_(max=5) + z")], ["y"], [{"x": torch.ones(2), "z": torch.ones(2)}], "")
    assert case.habits.written == (0,)


@pytest.mark.parametrize(("value", "expected"), [(2**61, False), (2**40, True)])
def test_a_pooled_sum_of_integers_may_overflow(value, expected):
    assert is_wrong(torch.full((1, 3, 3), value), 7, "y = torch.nn.functional.avg_pool2d(x, 3)") == expected


@pytest.mark.parametrize(("value", "expected"), [(torch.nan, False), (9.0, True)])
def test_a_nan_may_go_into_any_bucket(value, expected):
    assert is_wrong(torch.tensor([value]), 1, "y = torch.bucketize(x, torch.arange(3.0))") == expected
