import math
import re
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphnet_core import SampleError
from graphnet_core.samples.meta import ITEM_BYTES, TensorMeta, tensor_meta
from graphnet_core.samples.meta_file import format_metas, parse_metas, read_metas, tensor_bytes

PATH = Path("weight_meta.py")
GOOD = 'class A:\n    name = "x"\n    shape = [2]\n    dtype = "torch.float32"\n    std = 1.0\n'
TORCH = SimpleNamespace(Size=tuple, device=str)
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


def run_by_python(text):
    """What `parsed` should give, for text that holds only literals."""
    names = {"inf": math.inf, "nan": math.nan, "torch": TORCH}
    exec(text, names)
    classes = [vars(found) for found in names.values() if isinstance(found, type)]
    fields = [{k: list(v) if isinstance(v, tuple) else v for k, v in c.items() if k[0] != "_"} for c in classes]
    return repr([astuple(tensor_meta(each)) for each in fields])


@given(METAS, st.data())
def test_damaged_text_is_read_as_python_reads_it_or_refused(metas, data):
    text = format_metas(metas)
    at = data.draw(st.integers(0, len(text)))
    text = text[:at] + data.draw(st.text('-+.0e1,[]()"\n #', max_size=2)) + text[at + data.draw(st.integers(0, 2)) :]
    if parsed(text) != "refused":
        with suppress(IndentationError):  # any indent will do for a field
            assert parsed(text) == run_by_python(text)


@pytest.mark.parametrize(
    "edit",
    [
        "    data = [1, 2]  # a bracket ], and a quote '\n",
        "# at the margin\n\n    data = [  # first\n1,  # 5, 6,\n\n  2\n  ,]",
        "    data = (1., .5)\n",
        "    data = 1, 2,\n",
        "    data = [+1_000, - 0x1E]\n",
        "    data = [1E3, -float('inf')]\n",
        "    data = [True, -inf]\n",
        "    shape = (1,); data = [(3)]; mean = (2)\n",
        "    shape = torch.Size([1, 2]); device = torch.device('cuda:0')\n",
        "    shape: 'list[int]' = \\\n  [3]\n",
        "    name = ('a#' r'\\b'\n  \"\\x41\")\n",
        "    '''\nclass B:\n    shape = [\n'''\n    pass\n",
        "from math import (\n    inf,\n)\nclass B(object): name = 'y'; shape = []; dtype = 'long'\n",
    ],
)
def test_a_hand_edit_is_read_as_python_reads_it(edit):
    assert parsed(GOOD + edit) == run_by_python(GOOD + edit)


def test_a_long_list_keeps_its_order_whatever_is_among_its_numbers():
    values = [-math.inf if n % 700 == 1 else n for n in range(2000)]
    text = format_metas([TensorMeta("x", (2000,), "float32", data=values)]).replace(" 900,", " 900,  # 1, 2,\n")
    assert parse_metas(text, PATH)[0].data == values


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ("    data = [1 2]", "line 6: expected `,` or `]`, but found '2'"),
        ("    data = [1,\n2,\n", "line 6: this line's bracket is never closed"),
        ("    data = [1, 02]", "line 6: expected a number, but found '02'"),
        ("    mean = 1 / 2", "line 6: expected the end of the line, but found '/'"),
        ("    mean =\n", "line 6: expected a literal, but found the end of the line"),
        ("mean = 1", "line 6: expected a class, or an indented field of one"),
        ("'''\n" + GOOD, "line 6: expected a valid string with its closing quote"),
    ],
)
def test_a_typing_mistake_gets_its_line_and_cause(edit, words):
    with pytest.raises(SampleError, match=re.escape(f"weight_meta.py, {words}")):
        parse_metas(GOOD + edit, PATH)


def test_a_size_counts_the_last_shape():
    PATH.write_text(GOOD + "    shape=[5]\n")
    assert tensor_bytes(PATH) == 20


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
