import csv
import math
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import record

from graphnet_core import make_report
from graphnet_core.features.report.scores import Score, score

PUBLISHED = Path(__file__).parent / "scores"


@given(st.lists(st.tuples(st.floats(0.01, 100), st.integers(-10, 1)), min_size=1), st.integers(-10, 0), st.floats(0, 1))
def test_the_parts_multiply_to_the_mean_over_samples(samples, t, p):
    each = [0.2 if step > t else s if s >= 1 else s ** (1 + p) for s, step in samples]
    records = [record("s", speedup=s, tolerance=step) for s, step in samples]
    assert score(records, t, 0.2, p).value == pytest.approx(math.exp(sum(map(math.log, each)) / len(each)))


@pytest.mark.parametrize(
    ("status", "phase", "forgiven"),
    [
        ("wrong", "run", 1),
        ("runtime_error", "run", 2),
        ("crashed", "timing", 2),
        ("timeout", "compile", 3),
        ("compile_error", "compile", 3),
        ("not_compiled", "run", 3),
    ],
)
def test_es_forgives_each_failure_from_its_code(status, phase, forgiven):
    failed = [record("s", status=status, phase=phase, tolerance=-10)]
    assert [score(failed, t).value for t in range(5)] == pytest.approx([0.1] * forgiven + [1] * (5 - forgiven))


def test_the_reports_tables_are_reproduced():
    rows = list(csv.DictReader((PUBLISHED / "paper-tables.csv").read_text().splitlines()))
    assert len(rows) >= 45
    for row in rows:
        value = Score(*(float(row[part]) for part in ("alpha", "beta", "lambda", "eta", "gamma"))).value
        assert [float(row["S"] or row["ES"]), float(row["ES"])] == pytest.approx([value, value], abs=0.003)


def test_upstreams_log_scores_as_upstream_scores_it():
    scores = make_report(PUBLISHED / "upstream-inductor.log").to_json()["compilers"]["inductor"]
    rows = list(csv.DictReader((PUBLISHED / "upstream-inductor.csv").read_text().splitlines()))
    for name in ("S", "ES"):
        assert scores[name] == pytest.approx({row["t"]: float(row[name]) for row in rows if row[name]}, abs=1e-4)
