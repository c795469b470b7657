"""`--size` gives a sample other inputs, and rewrites the sizes in its code only where that can be proven."""

import pytest
from building import BATCH, WEIGHT, make_sample, tensor
from support import graphnet, measure_variants

from graphnet_core import validate_sample

TOKENS = {"batch": {"x": (0,)}, "length": {"x": (1,)}}


@pytest.mark.worker
def test_sizes_that_the_code_has_as_numbers_are_rewritten():
    body = f"""
        heads = (x @ {WEIGHT}).view(1, 12, 4, 8).transpose(1, 2)
        mixed = torch.softmax(heads @ heads.transpose(2, 3) + torch.ones((12, 12)).tril(), -1) @ heads
        return (mixed.transpose(1, 2).reshape(12, 32) + torch.arange(0, 12).repeat(x.size(0))[:, None],)
    """
    sample = make_sample("s", body, tensor("x", 1, 12, 32), tensor(WEIGHT, 32, 32, std=0.2), axes=TOKENS)
    records = measure_variants(sample, sizes={"batch": [1, 3], "length": [7, 20]})
    assert [(record.status, record.error) for record in records] == [("untimed", None)] * 4
    assert len({record.input_digest for record in records}) == 4


@pytest.mark.worker
@pytest.mark.parametrize(
    "body",
    [
        "first, rest = torch.split(x, [1, 11], 1)\nreturn (first + rest.view(1, 11, 4, 8).flatten(2),)",
        "return (x[:, -12:] + x,)",
    ],
)
def test_parts_of_a_length_follow_it(body):
    sample = make_sample("s", body, tensor("x", 1, 12, 32), axes=TOKENS)
    (record,) = measure_variants(sample, sizes={"length": 20})
    assert record.status == "untimed", record.error


@pytest.mark.worker
def test_a_side_that_stays_is_not_taken_for_one_that_changes():
    body = "return (torch.nn.functional.interpolate(x[:, :, ::2, ::2].sin(), (16, 32)) + x,)"
    sample = make_sample("s", body, tensor("x", 1, 3, 16, 32), axes={"side": {"x": (2, 3)}})
    (record,) = measure_variants(sample, sizes={"side": 16})
    assert record.status == "untimed", record.error


@pytest.mark.worker
@pytest.mark.parametrize(
    ("body", "axes", "sizes", "reason"),
    [
        ("return (x - x.mean((0, 1)),)", TOKENS, {"batch": 4}, "a row of the batch does not give what it gives alone"),
        (f"return (x + {WEIGHT},)", TOKENS, {"length": 20}, "the graph cannot take length=20: RuntimeError"),
        ("return (x.sin(),)", BATCH, {"side": 20}, "it has no side: its input_tensor_constraints.py names only batch"),
        ("return (x.sin(),)", None, {"batch": 4}, "Extract the sample again"),
    ],
)
def test_a_size_that_the_graph_cannot_take_is_skipped_before_the_compiler_runs(site, body, axes, sizes, reason):
    sample = make_sample("s", body, tensor("x", 1, 12, 32), tensor(WEIGHT, 12, 32), axes=axes)
    (record,) = measure_variants(sample, "faulty", {"fault": "raises"}, sizes=sizes)
    assert record.status == "skipped" and reason in record.error, record.error


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--size", "bacth=2"], "batch"),
        (["--size", "batch=0"], "whole numbers"),
        (["--size", "batch=2", "--dynamic"], "needs several sizes"),
        (["--dtype", "int8"], "bfloat16"),
    ],
)
def test_a_mistyped_variant_is_refused(mlp, flags, words):
    assert words in graphnet("run", mlp, "-c", "eager", *flags, code=2).stderr


@pytest.mark.worker
def test_validate_and_run_say_the_same_of_a_symbol_on_an_unknown_input():
    sample = make_sample("s", "return (x.sin(),)", tensor("x", 2, 8), axes=BATCH)
    symbols = sample / "input_tensor_constraints.py"
    symbols.write_text(symbols.read_text().replace('"x"', '"y"'))
    (record,) = measure_variants(sample, sizes={"batch": 3})
    assert record.status == "bad_sample"
    (problem,) = validate_sample(sample)
    for message in (problem, record.error):
        assert message.endswith("input_tensor_constraints.py: forward has no input 'y'. It has x.")
