import math
import re
from dataclasses import astuple
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphnet_core import SampleError
from graphnet_core.samples.meta import ITEM_BYTES, TensorMeta
from graphnet_core.samples.meta_file import format_metas, parse_metas, read_metas, tensor_bytes

PATH = Path("weight_meta.py")
GOOD = 'class A:\n    name = "x"\n    shape = [2]\n    dtype = "torch.float32"\n    std = 1.0\n'
NUMBERS = st.one_of(st.floats(), st.integers(-(2**63), 2**63 - 1), st.booleans())


@st.composite
def meta(draw):
    shape = tuple(draw(st.lists(st.integers(0, 3), max_size=3)))
    return TensorMeta(
        draw(st.from_regex(r"[a-zé][a-z0-9_]{0,8}", fullmatch=True)),
        shape,
        draw(st.sampled_from(sorted(ITEM_BYTES))),
        draw(st.sampled_from(["cpu", "cuda:0"])),
        mean=draw(st.none() | st.floats()),
        std=draw(st.none() | st.floats(min_value=0)),
        data=draw(st.none() | st.lists(NUMBERS, min_size=math.prod(shape), max_size=math.prod(shape))),
        min_val=draw(st.none() | st.integers(-9, 9)),
    )


METAS = st.lists(meta(), max_size=4, unique_by=lambda m: m.name)


def parsed(text):
    """As text, since NaN equals nothing."""
    try:
        return repr([astuple(m) for m in parse_metas(text, PATH)])
    except SampleError:
        return "refused"


@given(METAS)
def test_what_is_written_is_read_back_exactly(metas):
    assert parsed(format_metas(metas)) == repr([astuple(m) for m in metas])


@given(METAS, st.data())
def test_the_fast_reader_agrees_with_the_full_parser_even_on_damaged_text(metas, data):
    text = format_metas(metas)
    at = data.draw(st.integers(0, len(text)))
    text = text[:at] + data.draw(st.text('-+.0e1,[]"\n #', max_size=2)) + text[at + data.draw(st.integers(0, 2)) :]
    assert parsed(text) == parsed("# a comment rules the fast reader out\n" + text)


@given(st.text(max_size=40) | st.floats().map(repr) | st.integers(-9, 9).map(str))
def test_any_value_is_read_as_python_reads_it_or_refused_by_name(value):
    text = f"{GOOD}    mean = {value}\n"
    try:
        (read,) = parse_metas(text, PATH)
    except SampleError as refusal:
        assert str(refusal).startswith("weight_meta.py")
        assert not re.fullmatch(r"-?(\d+\.\d+(e[-+]\d+)?|\d|inf|nan)", value, re.ASCII)
    else:
        names = {"inf": math.inf, "nan": math.nan}
        exec(text, names)  # it was found to hold only literals
        assert repr(read.mean) == repr(names["A"].mean)


@pytest.mark.parametrize(
    "code",
    [
        "open('ran', 'w')\n",
        "class B:\n    mean = open('ran', 'w')\n",
        "class B:\n    mean = float(open('ran', 'w'))\n",
    ],
)
def test_code_is_refused_and_never_run(code):
    with pytest.raises(SampleError, match=r"weight_meta\.py, line \d+.*not run"):
        parse_metas(GOOD + code, PATH)
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("shape = [-1]", "`shape`"),
        ("shape = [1000000000, 1000000000]", "over the limit"),
        ("dtype = 'torch.float33'", "unknown dtype"),
        ("data = [1]", "has 1 values"),
        ("data = [[1], [2]]", "flat list"),
        ("std = -1", "negative"),
        ("mean = 'high'", "`mean`"),
        ("name = None", "`name` is missing"),
        ("mean = " + "[" * 5000 + "]" * 5000, "weight_meta.py"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_field_is_named(line, words):
    with pytest.raises(SampleError, match=words):
        parse_metas(f"{GOOD}    {line}\n", PATH)


def test_input_beyond_the_limits_is_refused_unread():
    with PATH.open("wb") as file:
        file.truncate(10**11)
    with pytest.raises(SampleError, match="over the limit of 32 MB"):
        read_metas(PATH)
    with pytest.raises(SampleError, match="50000 arguments"):
        parse_metas(GOOD * 50_001, PATH)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_people_save_them(encoding):
    PATH.write_bytes(("# größe\n\n" + GOOD.replace("    ", "\t")).replace("\n", "\r\n").encode(encoding))
    assert read_metas(PATH) == parse_metas(GOOD, PATH)
    assert tensor_bytes(PATH) == 8
