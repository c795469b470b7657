"""All that a graph does is judged: what it writes, what it shares, and each output at its own precision."""

import pytest
import torch
from building import WEIGHT, make_sample, tensor
from support import add_plugin, measure

pytestmark = pytest.mark.worker

X = tensor("x", 16, 64)
HEADER = (
    "import torch\nfrom graphnet_core import hookimpl\n@hookimpl\ndef graphnet_compile(model, written):\n    return "
)


@pytest.fixture
def judged(site):
    """The record of a backend that is the expression `call`, on a sample with this body."""

    def judged(call, body, *metas, **settings):
        add_plugin(site, "custom", HEADER + call)
        (record,) = measure(make_sample("s", body, *metas), "custom", **settings)
        return record

    return judged


@pytest.mark.parametrize("name", ["cache", "L_self_buffers_cache_", "L_self_buffers_running_mean_"])
def test_skipping_a_write_is_wrong(judged, name):
    body = f"{name}[3].add_(x.sum(0))\nreturn (x + 1,)"
    record = judged("lambda x, cache: (x + 1,)", body, X, tensor(name, 4096, 64))
    assert (record.status, record.fault) == ("wrong", "written_argument")
    assert f"did not write to its argument {name}" in record.error


def test_the_hook_is_told_which_inputs_are_written(judged):
    call = "lambda *inputs: [inputs[position].sub_(-1) for position in written][:0]"
    assert judged(call, "y.add_(1)\nreturn ()", X, tensor("y", 8)).status == "untimed"


def test_a_graph_may_reshape_its_input_in_place(judged):
    assert judged("lambda x: (x.unsqueeze_(0) + x,)", "x.unsqueeze_(0)\nreturn (x * 2,)", X).status == "untimed"


@pytest.mark.parametrize(
    ("body", "call", "fault"),
    [
        ("x[2:] + 0, x * 2", "x[2:], x + x", "aliasing"),
        (f"{WEIGHT} + 0, x * 2", f"model.{WEIGHT}.data, x + x", "aliasing"),
        ("x[2:], x * 2", "x[2:], x + x", None),
        ("x[2:], x * 2", "x[2:] * 1, (x + x).t().contiguous().t()", None),
    ],
)
def test_an_output_may_share_memory_only_where_eagers_does(judged, body, call, fault):
    record = judged(f"lambda x: ({call})", f"return ({body})", X, tensor(WEIGHT, 8))
    assert (record.status, record.fault) == ("wrong" if fault else "untimed", fault)


@pytest.mark.parametrize(
    ("body", "factors", "status"),
    [
        ("x.sin(), x.cos()", (1.01, 1), "wrong"),
        ("x.sin() * low.float(), x.cos()", (1.01, 1), "wrong"),
        ("x.sin(), (x.bfloat16() * low).float()", (1.01, 1), "wrong"),
        ("x.sin(), (x.bfloat16() * low).float()", (1, 1.01), "untimed"),
        ("x.sin(), x.clone().copy_(x.bfloat16())[1:] + 1", (1, 1.01), "untimed"),
        ("torch.vmap(torch.sin)(x), torch.vmap(lambda row: (row.bfloat16() * 3).float())(x)", (1, 1.01), "untimed"),
        ("torch.vmap(torch.sin)(x), torch.vmap(lambda row: (row.bfloat16() * 3).float())(x)", (1.01, 1), "wrong"),
    ],
)
def test_only_the_precisions_that_reach_an_output_loosen_it(judged, body, factors, status):
    call = f"lambda x, low: [output * factor for output, factor in zip(model(x, low), {factors})]"
    assert judged(call, f"return ({body})", X, tensor("low", 64, dtype="bfloat16")).status == status


@pytest.mark.parametrize(
    ("body", "call", "status"),
    [
        ("torch.sigmoid(x - 9)", "torch.tanh((x - 9) / 2) / 2 + 0.5", "untimed"),
        ("(x / 9999).tanh()", "2 * torch.sigmoid(2 * x / 9999) - 1", "untimed"),
        ("torch.ops.aten.erf.default(x / 4 - 2.5) + 1", "torch.erfc(2.5 - x / 4) + 1e-7", "untimed"),
        ("torch.sigmoid(x - 9)", "torch.sigmoid(x.half() - 9).float()", "wrong"),
        ("torch.sigmoid(x)", "torch.sigmoid(x).half().float()", "wrong"),
        ("(x - 9).exp()", "(x - 9).exp() + 2e-7", "wrong"),
    ],
)
def test_a_curve_that_is_right_absolutely_is_rounding(judged, body, call, status):
    record = judged(f"lambda x: ({call},)", f"return ({body},)", tensor("x", 64, 256))
    assert record.status == status, record.error


def test_zeros_for_a_wide_softmax_are_wrong(judged):
    record = judged("lambda x: (x * 0,)", "return (x.tanh().softmax(-1),)", tensor("x", 1, 2_000_000))
    assert (record.status, record.fault) == ("wrong", "values")


@pytest.mark.parametrize(
    ("mask", "body", "ignoring"),
    [
        (tensor("mask", 1, 64, dtype="int64", data=[1] * 64), "x * mask", "x + 0"),
        (tensor("mask", 64, dtype="bool", data=[0] * 64), "x.masked_fill(mask, 0)", "x + 0"),
        (tensor("mask", 64, data=[0.0] * 64), "(x + mask).softmax(1)", "x.softmax(1)"),
        (tensor("mask", 16, 1, data=[1.0] * 16), "x * mask", "x + 0"),
        (tensor("valid", 64, dtype="int64", data=[1] * 64), "x * valid", "x + 0"),
        (tensor("length", 1, dtype="int64", data=[64]), "x * (torch.arange(64) < length)", "x + 0"),
        (tensor("mask", 64, dtype="int64", data=[1] * 9 + [0] * 55), "x * mask", "x * (torch.arange(64) < 9)"),
    ],
)
def test_ignoring_a_mask_is_wrong_whatever_it_recorded(judged, mask, body, ignoring):
    record = judged(f"lambda x, mask: ({ignoring},)", f"return ({body},)", X, mask)
    assert record.status == "wrong" and "hide more" in record.error


def test_a_mask_that_eager_takes_only_as_recorded_is_no_fault(judged):
    mask = tensor("mask", 64, dtype="bool", data=[1] * 64)
    assert judged("lambda x, mask: (x + x,)", "return (x[:, mask].view(16, 64) * 2,)", X, mask).status == "untimed"


def test_no_row_of_a_mask_is_hidden_whole(judged):
    window = torch.ones(9, 9).tril().triu(-2).flatten().tolist()
    call = "lambda x, mask: ((x * mask).sum(1) / mask.sum(1),)"
    body = "return ((x * mask).sum(1) / mask.sum(1).clamp(min=1),)"
    assert judged(call, body, tensor("x", 9, 9), tensor("mask", 9, 9, data=window)).status == "untimed"


STATE = "L_self_buffers_state_"


@pytest.mark.parametrize(
    ("write", "state"),
    [
        ("zero_()", tensor(STATE, 64)),
        ("zero_()", tensor(STATE, 64, std=0.0)),
        ("add_(x.abs().mean())", tensor(STATE, 1, data=[50_000.0])),
    ],
)
def test_skipping_a_write_that_changes_little_is_wrong(judged, write, state):
    record = judged("lambda x, state: (x + 1,)", f"{STATE}.{write}\nreturn (x + 1,)", X, state)
    assert record.fault == "written_argument"


def test_a_state_must_be_read_in_every_call(judged):
    call = "lambda x, state: (state.copy_(x[0]) * 2,)"
    record = judged(call, f"return ({STATE}.add_(x[0]) * 2,)", X, tensor(STATE, 64, std=0.0))
    assert record.status == "wrong" and f"other values for {STATE}" in record.error


def test_a_position_must_be_read_in_every_call(judged):
    position = tensor("position", 1, dtype="int64", data=[3])
    assert judged("lambda x, position: (x[3:4] + 1,)", "return (x[position] + 1,)", X, position).status == "wrong"


def test_an_expanded_input_can_be_written(judged):
    call = "lambda x, y: (y[0].sub_(-x[0]) * 1,)"
    assert judged(call, "return (y[0].add_(x[0]) + 0,)", X, tensor("y", 3, 64, stride=(0, 1))).status == "untimed"


@pytest.mark.parametrize(
    ("divisor", "ending", "is_own"),
    [
        ("4.0", ", on a variation of your input. It is right on your own input", False),
        ("5.0", ", on your own input", True),
    ],
)
def test_a_wrong_record_names_the_input_that_failed_and_has_its_error(site, divisor, ending, is_own):
    add_plugin(site, "custom", f"{HEADER}lambda x: (x / {divisor},)")
    sample = make_sample("s", "return (x / x[5].item(),)", tensor("x", 11))
    torch.save({"x": torch.tensor([1.0, 9, 2, 8, 3, 4, 7, 5, 6, 0.5, 9.5])}, sample / "values.pt")
    (record,) = measure(sample, "custom")
    assert record.status == "wrong" and record.error.endswith(ending), record.error
    assert f"differs by {100 * record.relative_error:.3g}%" in record.error
    assert record.real_input_error == (record.relative_error if is_own else None)
