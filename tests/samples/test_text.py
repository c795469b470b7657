"""The encodings of a sample's files, and the limit on their nesting."""

import pytest

from graphnet_core import validate_sample
from graphnet_core.samples.sample import fingerprint, read_sample
from graphnet_core.samples.text import MAX_NESTING

PYTHON_FILES = ["model.py", "weight_meta.py", "input_meta.py", "input_tensor_constraints.py"]


def prepend(file, text, encoding="utf-8"):
    file.write_bytes((text + file.read_text()).encode(encoding))


@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("latin-1", "latin-1", "größe"),
        ("gbk", "gbk", "模型"),
        ("shift_jis", "shift_jis", "表"),  # its second byte is that of a backslash
        ("latin-1", "utf-8-sig", "größe"),
        ("utf-8", "utf-16", "模型"),
    ],
)
def test_source_is_read_in_its_own_encoding(mlp, declared, saved, word):
    for name in PYTHON_FILES:
        prepend(mlp / name, f'#!/usr/bin/env python\n# -*- coding: {declared} -*-\n"{word}"\n', saved)
    assert validate_sample(mlp) == []
    assert f'"{word}"' in read_sample(mlp).source


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ("\n\n# größe\n", "model.py, line 3: not text in UTF-8"),
        ("# größe\n", "model.py, line 1 or 2: not text in UTF-8"),
        ("# coding: klingon\n", "names no known encoding"),
        ("# coding: hex\n", "names no known encoding"),
        ("# coding: utf-16\n", "model.py: not text in"),
    ],
)
def test_source_that_python_cannot_decode_gets_the_cause(mlp, start, words):
    prepend(mlp / "model.py", start, "cp1252")
    (problem,) = validate_sample(mlp)
    assert words in problem


def test_a_coding_line_keeps_the_fingerprint_of_stored_runs(tmp_path):
    (tmp_path / "model.py").write_bytes("# coding: latin-1\r\n# größe\r\n".encode())
    assert fingerprint(tmp_path) == "5617182b825cbc8d"


def test_an_edit_in_another_encoding_changes_the_fingerprint(mlp):
    prepend(mlp / "model.py", "# coding: latin-1\nUNIT = 'µ'\n", "latin-1")
    before = fingerprint(mlp)
    (mlp / "model.py").write_bytes((mlp / "model.py").read_bytes().replace(b"\xb5", b"\xb0"))
    assert fingerprint(mlp) != before


@pytest.mark.parametrize("name", ["graph_net.json", *PYTHON_FILES])
def test_nesting_is_read_up_to_the_limit_and_refused_past_it(mlp, name):
    clean = (mlp / name).read_text()

    def problems(depth):
        if name == "graph_net.json":
            text = f'{{"quoted": "\\"{"[" * 99}",\n"extra": {"[" * (depth - 1)}{"]" * (depth - 1)}}}'
        else:
            other = f"class Z: name = '{'[' * 99}'; shape = []; dtype = 'long'; extra = {'[' * depth}{']' * depth}"
            text = f"# it's {'(' * 99}\n{other}\n{clean}"
        (mlp / name).write_text(text)
        return validate_sample(mlp)

    refusal = f"{mlp / name}, line 2: brackets are nested deeper than the limit of 50 levels"
    assert problems(MAX_NESTING) == []
    assert problems(MAX_NESTING + 1) == problems(100_000) == [refusal]


def test_an_endless_expression_gets_the_cause(mlp):
    prepend(mlp / "model.py", f"K = {'-' * 20_000}1\n")
    (problem,) = validate_sample(mlp)
    assert "model.py: an expression is too long" in problem
