"""Which dimensions of a sample's inputs may change."""

import re
from pathlib import Path

import pytest
from building import make_sample, tensor

from graphnet_core import SampleError
from graphnet_core.samples.symbols import SYMBOLS, read_size_axes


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


def test_a_side_makes_an_oblong_image_square():
    sample = make_sample("s", "return (x.sin(),)", tensor("x", 1, 3, 12, 16), axes={"side": {"x": (2, 3)}})
    assert read_size_axes(sample) == {"side": {"x": (2, 3)}}
