"""A sample that stores values: they are used as they are, and what is varied from them stays valid."""

import math

import pytest
import torch
from building import WEIGHT, make_sample, tensor
from hypothesis import given
from hypothesis import strategies as st
from support import add_plugin, measure

from graphnet_core.common.tensors import copy_of
from graphnet_core.samples.sample import Argument
from graphnet_core.worker.tensors import draw
from graphnet_core.worker.tensors.vary import vary_boldly, vary_gently

pytestmark = pytest.mark.worker

X = torch.randn(8, 8, generator=torch.Generator().manual_seed(0))


def stored(body, drawn=(), **values):
    metas = [tensor(name, *value.shape, dtype=str(value.dtype)[6:]) for name, value in values.items()]
    folder = make_sample("s", body, *metas, *drawn)
    torch.save(values, folder / "values.pt")
    return folder


def eager_record(*args, **kwargs):
    (record,) = measure(stored(*args, **kwargs))
    return record


def test_what_is_not_stored_is_drawn():
    record = eager_record(f"return (x @ {WEIGHT} + y,)", [tensor(WEIGHT, 8, 8), tensor("y", 8)], x=X)
    assert (record.status, record.values) == ("untimed", "inputs")


def test_a_name_alone_does_not_make_a_mask():
    assert eager_record("return (masked_image * 2,)", masked_image=X).status == "untimed"


def test_a_stored_set_that_eager_rejects_is_a_bad_sample():
    sample = stored("return (x[i],)", x=X, i=torch.tensor([1]))
    torch.save({"i": [torch.tensor([row]) for row in (1, 2, 3, 99)]}, sample / "values.pt")
    assert measure(sample)[0].status == "bad_sample"


def test_stored_weights_make_it_all():
    assert eager_record(f"return (x @ {WEIGHT},)", x=X, **{WEIGHT: X}).values == "all"


@pytest.mark.parametrize(
    ("body", "value"),
    [
        ("torch.linalg.cholesky(a)", torch.ones(8, 8) + 0.01 * torch.eye(8)),
        ("(1.001 - a.sum(1)).log()", X.softmax(1)),
        ("x[a - torch.tensor([0, 90, 20, 50, 70])]", torch.tensor([1, 91, 21, 51, 71])),
    ],
)
def test_only_the_input_that_cannot_vary_keeps_its_value(body, value):
    record = eager_record(f"return (x.sin(), {body})", x=X, a=value)
    assert record.status == "untimed", record.error
    assert record.repairs == ["not varied, as the graph rejects other values: a"]


@pytest.mark.parametrize(
    ("body", "value"),
    [
        ("x * 3", torch.zeros(4, 4)),
        ("x * 3", torch.ones(4, 4)),
        ("x * 3", torch.arange(12)),
        ("x * 3", torch.tensor([[0.3, 0.7]])),
        ("x * 3", torch.tensor([[3, 9]])),
        ("x.sum()", torch.tensor([5, 1, 9, 3, 70])),
        ("x * 3", torch.tensor([[7]])),
        ("x.sin()", torch.linspace(-1, 1, 9)),
        ("x.exp()", torch.tensor([88.7, 1.0, 88.0, -3.0])),
        ("x.isnan()", X.log()),
        ("x.log()", X),
        ("x.abs()", torch.complex(X, X.t())),
        ("x.t().view(-1) + 1", X.t()),
        ("x * 3", X[:1, ::2].expand(3, 4)),
    ],
)
def test_examples_as_people_type_them_get_a_verdict(body, value):
    record = eager_record(f"return ({body},)", x=value)
    assert record.status == "untimed", record.error


def test_an_input_that_cannot_vary_can_show_a_wrong_answer_but_not_a_right_one(site):
    sample = stored("return (torch.linalg.cholesky(x),)", x=torch.ones(8, 8) + 0.01 * torch.eye(8))
    assert measure(sample)[0].status == "inconclusive"
    assert measure(sample, "faulty", {"fault": "one_percent"})[0].status == "wrong"


def test_nan_in_an_input_does_not_spread_through_calibration(site):
    statistics = [tensor("L_buffers_running_mean_", 8), tensor("L_buffers_running_var_", 8, mean=1.0, std=0.0)]
    body = "return (torch.nn.functional.batch_norm(x, L_buffers_running_mean_, L_buffers_running_var_),)"
    sample = stored(body, statistics, x=X.clone().fill_diagonal_(math.nan))
    assert measure(sample, "faulty", {"fault": "one_percent"})[0].status == "wrong"


def test_a_stored_state_is_where_every_call_starts(site):
    code = "import torch\nfrom graphnet_core import hookimpl\n@hookimpl\ndef graphnet_compile(model):\n"
    add_plugin(site, "first", code + "    return lambda x, step: (x * step.sub_(-1) * (step <= 6),)")
    sample = stored("return (x * L_buffers_step_.add_(1),)", x=X, L_buffers_step_=torch.tensor(5))
    assert measure(sample, "first")[0].status == "untimed"


@given(st.lists(st.floats(width=32), min_size=1, max_size=12), st.integers(0, 9))
def test_gently_varied_floats_keep_their_signs_specials_and_finiteness(numbers, seed):
    real = torch.tensor(numbers)
    varied = vary_gently(Argument(tensor("x", len(numbers)), "input", "plain"), real, draw.stream(seed, "x", 1))
    assert torch.equal(varied.isnan(), real.isnan()) and torch.equal(varied.isinf(), real.isinf())
    assert not real.any() or not (varied.sign() * real.sign() < 0).any()


@given(st.lists(st.integers(-50, 50), min_size=3, max_size=12), st.integers(0, 9))
def test_varied_integers_stay_unique_or_sorted(numbers, seed):
    argument, bits = Argument(tensor("x", len(numbers), dtype="int64"), "input", "plain"), draw.stream(seed, "x", 1)
    assert sorted(vary_gently(argument, torch.tensor(numbers), bits).tolist()) == sorted(numbers)
    if len(set(numbers)) > 1:
        bold = vary_boldly(argument, torch.tensor(sorted(numbers)), bits).tolist()
        assert bold == sorted(bold) and (bold[0], bold[-1]) == (min(numbers), max(numbers))


@pytest.mark.parametrize("view", [X.t(), X[1:, ::3], X[0].expand(3, 8), X[0].unfold(0, 3, 1), X[:0], X[0, 0]])
def test_a_copy_has_the_values_and_the_strides(view):
    copy = copy_of(view)
    assert torch.equal(copy, view) and copy.stride() == view.stride()
    assert not view.numel() or copy.data_ptr() != view.data_ptr()
