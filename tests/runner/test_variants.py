"""A job's variant keeps it apart from planning to `compare`."""

import pytest
from support import QUICK, record, store

from graphnet_core import Settings, UsageError, compare, make_report, read_records, run

LARGER = {"sizes": {"batch": 8}}


def test_each_variant_is_planned_stored_and_resumed_by_itself(mlp):
    def attempt(*batches, **arguments):
        return run(mlp, "eager", Settings(**QUICK), out="out", sizes={"batch": batches}, **arguments).records

    first, second = attempt(8, 2)
    assert (second.variant, second.planned, second.status) == (LARGER, 2, "skipped") and first.log != second.log
    store("out/results.jsonl", second)
    with pytest.warns(UserWarning, match="1 of 2 planned"):
        read_records("out")
    again, kept = attempt(2, 8, resume=True)
    assert (again.variant, kept) == (first.variant, second)
    with pytest.raises(UsageError, match="variants was"):
        attempt(8, resume=True)


def test_reports_and_compare_pair_like_with_like():
    old = store("old", record("x/1"), record("x/1", variant=LARGER), record("x/1", "b", variant=LARGER))
    assert make_report(old).to_json()["compilers"]["a"]["left_out"] == {"not shared": 1}
    new = store("new", record("x/1"), record("x/1", speedup=1.0, variant=LARGER), record("x/1", "b", variant=LARGER))
    assert [(change.kind, change.variant) for change in compare(old, new).changes] == [("slower", LARGER)]
