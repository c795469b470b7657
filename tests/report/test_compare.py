import random

import pytest
from support import graphnet, record, store

from graphnet_core import UsageError, compare

WHOLE = {"proof": "reported", "share": 1.0, "graph_breaks": 0}


@pytest.mark.parametrize(
    ("new", "effect", "kind"),
    [
        ({"status": "wrong", "phase": "run"}, "regression", "new failure"),
        ({"status": "skipped"}, "inconclusive", "status"),
        ({"coverage": {**WHOLE, "share": 0.9}}, "regression", "lost coverage"),
        ({"coverage": {**WHOLE, "graph_breaks": 2}}, "regression", "lost coverage"),
        ({"speedup": 1.0, "tensor_bytes": 200}, "inconclusive", "sample changed"),
        ({"speedup": 1.0, "compile_s": 30.0, "graph_digest": "b"}, "inconclusive", "sample changed"),
        ({"speedup": 1.8}, "regression", "slower"),
        ({"speedup": 2.4}, "improvement", "faster"),
        ({"eager_ms": 20.0}, "regression", "slower"),
        ({"eager_ms": 11.5}, "inconclusive", "speed"),
        ({"eager_ms": 5.0, "speedup": 1.0}, "inconclusive", "speed"),
        ({"speedup": 1.8, "speedup_ci": [1.2, 2.5]}, "inconclusive", "speed"),
        ({"speedup": 1.0, "hardware": {"cpu": "Other"}}, "inconclusive", "speed"),
        ({"compile_s": 30.0}, "regression", "compile time"),
        ({"peak_memory_bytes": 2 * 10**9}, "regression", "memory"),
    ],
)
def test_each_kind_of_change(new, effect, kind):
    old = {"coverage": WHOLE, "tensor_bytes": 100, "graph_digest": "a"}
    found = compare(store("old", record("x/1", **old)), store("new", record("x/1", **{**old, **new})))
    assert [(change.effect, change.kind) for change in found.changes] == [(effect, kind)]


def test_far_more_coverage_is_an_improvement_even_in_more_pieces():
    little = store("little", record("x/1", coverage={**WHOLE, "share": 0.02, "graph_breaks": 1}))
    most = store("most", record("x/1", coverage={**WHOLE, "share": 0.98, "graph_breaks": 18}))
    assert [change.effect for change in compare(little, most).changes] == ["improvement"]
    assert [change.effect for change in compare(most, little).changes] == ["regression"]


def test_the_exit_code_the_threshold_and_the_notes():
    store("old", record("x/1", versions={"torch": "2.9"}), record("x/2", status="crashed", phase="run"), record("x/3"))
    store("new", record("x/1", speedup=1.8, versions={"torch": "2.13"}), record("x/2"))
    printed = graphnet("compare", "old", "new", code=1).stdout
    for words in ("torch changed from 2.9 to 2.13", "fixed: x/2", "missing: x/3", "slower: x/1"):
        assert words in printed
    assert "Inconclusive" in graphnet("compare", "old", "new", "--threshold", "20").stdout
    assert "No regression" in graphnet("compare", "old", "old").stdout
    with pytest.raises(UsageError, match="no sample and compiler in common"):
        compare("old", store("other", record("y/1")))


def test_many_samples_with_noise_between_processes_raise_no_alarm_and_hide_no_real_change():
    draws = random.Random(0)

    def noisy():
        return [
            record(f"x/{n}", speedup=draws.lognormvariate(0, 0.03), eager_ms=draws.uniform(9, 11)) for n in range(500)
        ]

    alarms = sum(compare(store("old", *noisy()), store("new", *noisy())).verdict == "regression" for _ in range(10))
    assert alarms <= 1
    found = compare("old", store("new", record("x/0", speedup=0.7), *noisy()[1:]))
    assert [change.sample for change in found.changes if change.effect == "regression"] == ["x/0"]


def test_microseconds_on_both_sides_are_no_regression_but_a_lost_speedup_is():
    old = store("old", record("x/1", eager_ms=0.02))
    assert compare(old, store("both", record("x/1", eager_ms=0.05))).verdict != "regression"
    assert compare(old, store("one", record("x/1", eager_ms=0.02, speedup=1.0))).verdict == "regression"
