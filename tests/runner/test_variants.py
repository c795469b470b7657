"""A job's variant keeps it apart from planning to `compare`. No flag sets one yet, so the test does."""

from importlib import import_module

import pytest
from support import QUICK, needs, record, store

from graphnet_core import Settings, UsageError, compare, make_report, read_records, run

LARGER = {"sizes": {"batch": 8}}


@pytest.mark.parametrize("ray", [None, pytest.param("local", marks=needs("ray"))])
def test_each_variant_is_planned_stored_and_resumed_by_itself(mlp, monkeypatch, ray):
    module = import_module("graphnet_core.runner.run")
    monkeypatch.setattr(module, "VARIANTS", (None, LARGER))
    first, second = run(mlp, "eager", Settings(**QUICK), out="out", ray=ray).records
    assert (first.variant, second.variant, second.planned) == (None, LARGER, 2) and first.log != second.log
    store("out/results.jsonl", second)
    with pytest.warns(UserWarning, match="1 of 2 planned"):
        read_records("out")
    again, kept = run(mlp, "eager", Settings(**QUICK), out="out", resume=True).records
    assert (again.variant, kept) == (None, second)
    monkeypatch.setattr(module, "VARIANTS", (None,))
    with pytest.raises(UsageError, match="variants was"):
        run(mlp, "eager", Settings(**QUICK), out="out", resume=True)


def test_reports_and_compare_pair_like_with_like():
    old = store("old", record("x/1"), record("x/1", variant=LARGER), record("x/1", "b", variant=LARGER))
    assert make_report(old).to_json()["compilers"]["a"]["left_out"] == {"not shared": 1}
    new = store("new", record("x/1"), record("x/1", speedup=1.0, variant=LARGER), record("x/1", "b", variant=LARGER))
    assert [(change.kind, change.variant) for change in compare(old, new).changes] == [("slower", LARGER)]
