"""`--size` gives a sample other inputs, and rewrites the sizes in its code only where that can be proven."""

import re
from pathlib import Path

import pytest
from building import BATCH, WEIGHT, make_sample, tensor
from support import graphnet, measure_variants

from graphnet_core import SampleError, validate_sample
from graphnet_core.samples.symbols import SYMBOLS, read_size_axes

TOKENS = {"batch": {"x": (0,)}, "length": {"x": (1,)}}


def test_sizes_that_the_code_has_as_numbers_are_rewritten():
    body = f"""
        heads = (x @ {WEIGHT}).view(1, 12, 4, 8).transpose(1, 2)
        mixed = torch.softmax(heads @ heads.transpose(2, 3) + torch.ones((12, 12)).tril(), -1) @ heads
        return (mixed.transpose(1, 2).reshape(12, 32) + torch.arange(0, 12).repeat(x.size(0))[:, None],)
    """
    sample = make_sample("s", body, tensor("x", 1, 12, 32), tensor(WEIGHT, 32, 32, std=0.2), axes=TOKENS)
    records = measure_variants(sample, sizes={"batch": [1, 3], "length": [7, 20]})
    assert [(record.status, record.error) for record in records] == [("ok", None)] * 4
    assert len({record.input_digest for record in records}) == 4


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
    assert record.status == "ok", record.error


def test_a_side_that_stays_is_not_taken_for_one_that_changes():
    body = "return (torch.nn.functional.interpolate(x[:, :, ::2, ::2].sin(), (16, 32)) + x,)"
    sample = make_sample("s", body, tensor("x", 1, 3, 16, 32), axes={"side": {"x": (2, 3)}})
    (record,) = measure_variants(sample, sizes={"side": 16})
    assert record.status == "ok", record.error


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
    ("shapes", "axes"),
    [
        ('([S0, S1], "ids"), ([S0, S1], "mask")', {"batch": [0, 0], "length": [1, 1]}),
        ('([S0, 3, S1, S1], "x")', {"batch": [0], "side": [2, 3]}),
        ('([1, 3, S0, S1], "x")', {"side": [2, 3]}),
        ('([S0, 3, 8, 8], "x"), ([S1, 3], "L_self_parameters_weight_")', {"batch": [0]}),
    ],
)
def test_upstreams_symbols_get_their_meaning_without_running_the_file(shapes, axes):
    Path(SYMBOLS).write_text(f"raise SystemExit\ndynamic_dim_constraint_input_shapes = [{shapes}]\n")
    found = read_size_axes(Path())
    assert {name: [axis for own in inputs.values() for axis in own] for name, inputs in found.items()} == axes


def test_symbols_that_are_code_are_refused_by_file_and_line():
    Path(SYMBOLS).write_text("\ndynamic_dim_constraint_input_shapes = make_shapes()\n")
    with pytest.raises(SampleError, match=re.escape(f"{SYMBOLS}, line 2")):
        read_size_axes(Path())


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


def test_a_side_makes_an_oblong_image_square():
    sample = make_sample("s", "return (x.sin(),)", tensor("x", 1, 3, 12, 16), axes={"side": {"x": (2, 3)}})
    assert read_size_axes(sample) == {"side": {"x": (2, 3)}}


def test_validate_and_run_say_the_same_of_a_symbol_on_an_unknown_input():
    sample = make_sample("s", "return (x.sin(),)", tensor("x", 2, 8), axes=BATCH)
    symbols = sample / "input_tensor_constraints.py"
    symbols.write_text(symbols.read_text().replace('"x"', '"y"'))
    (record,) = measure_variants(sample, sizes={"batch": 3})
    assert record.status == "bad_sample"
    (problem,) = validate_sample(sample)
    for message in (problem, record.error):
        assert message.endswith("input_tensor_constraints.py: forward has no input 'y'. It has x.")
