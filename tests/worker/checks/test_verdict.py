import math

import pytest
import torch

from graphnet_core.worker.checks.verdict import RULES, Expected, Noise, judge, lowest_step, scale_of

pytestmark = pytest.mark.worker

VALUE = torch.linspace(1, 2, 1000)
SPECIAL = [math.nan, math.inf, -math.inf, 1.0]


def expecting(value, noise=0.0):
    return [Expected(value, scale_of(value), Noise(noise, 4 * noise), RULES["float32"])]


@pytest.mark.parametrize("size", [1e-12, 1.0, 1e12])
def test_the_verdict_is_relative_to_the_scale(size):
    value = VALUE * size
    assert judge((value * (1 + 1e-6),), expecting(value)).mismatch is None
    assert judge((value * 1.001,), expecting(value)).mismatch


def test_a_mismatch_has_the_error_of_the_result_and_the_check_that_failed():
    noisy, strict = expecting(VALUE, 4e-4), expecting(VALUE)
    assert judge((VALUE * 1.003, VALUE * 1.001), noisy + strict).mismatch.relative_error == pytest.approx(
        1e-3, rel=0.01
    )
    one_off = VALUE.clone()
    one_off[0] += 0.001
    judgement = judge((one_off,), strict)
    assert judgement.relative_error < judgement.mismatch.allowed
    assert judgement.mismatch.relative_error == pytest.approx(0.001 / scale_of(VALUE), rel=0.01)


def test_a_noisy_graph_excuses_an_error_but_never_passes_a_large_one():
    assert judge((VALUE * 1.001,), expecting(VALUE, 2e-4)).mismatch is None
    doubtful = judge((VALUE * 1.01,), expecting(VALUE, 0.01))
    assert doubtful.doubt and not doubtful.mismatch


def test_attention_masks_do_not_hide_errors_beside_them():
    value = torch.cat([VALUE, torch.tensor([torch.finfo().min])])
    assert judge((torch.cat([VALUE * 1.01, value[-1:]]),), expecting(value)).mismatch
    assert judge((torch.cat([VALUE, VALUE[:1]]),), expecting(value)).mismatch


def test_one_huge_value_does_not_hide_errors_beside_it_and_is_judged_itself():
    value = torch.cat([VALUE, torch.tensor([1e20])])
    assert judge((value * (1 + 1e-6),), expecting(value)).mismatch is None
    assert judge((torch.cat([VALUE * 1.001, value[-1:]]),), expecting(value)).mismatch
    assert judge((torch.cat([VALUE, value[-1:] * 1.001]),), expecting(value)).mismatch


@pytest.mark.parametrize("wanted", SPECIAL)
@pytest.mark.parametrize("got", SPECIAL)
def test_nan_and_infinities_must_match_and_the_rest_is_judged(got, wanted):
    expected = expecting(torch.cat([VALUE, torch.tensor([wanted])]))
    close, off = ((torch.cat([VALUE * factor, torch.tensor([got])]),) for factor in (1 + 1e-6, 1.01))
    assert (judge(close, expected).mismatch is None) == (got is wanted)
    assert got is not wanted or lowest_step(close, expected) is not None
    assert judge(off, expected).mismatch


def test_a_slight_error_is_imprecise_and_one_wild_element_is_not():
    assert judge((VALUE * 1.001,), expecting(VALUE)).mismatch.kind == "imprecise"
    assert judge((VALUE * 1.01,), expecting(VALUE)).mismatch.kind == "values"
    assert judge((VALUE + 0.2 * (torch.arange(1000) == 5),), expecting(VALUE)).mismatch.kind == "values"


@pytest.mark.parametrize(("error", "step"), [(0, -10), (5e-6, -5), (2e-5, -4), (0.5, 0), (5, 1), (500, None)])
def test_the_lowest_passing_step(error, step):
    assert lowest_step((VALUE + error,), expecting(VALUE)) == step
