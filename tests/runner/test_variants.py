"""A job's variant keeps it apart from planning to `compare`."""

import re
from pathlib import Path

import pytest
from support import QUICK, record, store

from graphnet_core import Settings, UsageError, compare, make_report, read_records, run
from graphnet_core.terminal.run_summary import print_run
from graphnet_core.terminal.text import make_console

LARGER = {"sizes": {"batch": 8}}


@pytest.mark.worker
def test_each_variant_is_planned_stored_and_resumed_by_itself(mlp):
    def attempt(*batches, **arguments):
        return run(mlp, "eager", Settings(**QUICK), out="out", sizes={"batch": batches}, **arguments).records

    first, second = attempt(8, 2)
    assert (second.variant, second.planned, second.status) == (LARGER, 2, "untimed") and first.log != second.log
    store("out/results.jsonl", second)
    with pytest.warns(UserWarning, match="1 of 2 planned"):
        read_records("out")
    again, kept = attempt(2, 8, resume=True)
    assert (again.variant, kept) == (first.variant, second)
    with pytest.raises(UsageError, match="variants were batch=2, batch=8, and are now batch=8"):
        attempt(8, resume=True)


def test_reports_and_compare_pair_like_with_like():
    old = store("old", record("x/1"), record("x/1", variant=LARGER), record("x/1", "b", variant=LARGER))
    assert [standing.name for standing in make_report(old).standings] == ["a", "a (batch=8)", "b (batch=8)"]
    new = store("new", record("x/1"), record("x/1", speedup=1.0, variant=LARGER), record("x/1", "b", variant=LARGER))
    assert [(change.kind, change.variant) for change in compare(old, new).changes] == [("slower", LARGER)]


def test_no_mean_pools_variants_or_takes_a_stored_fragment():
    records = [record(f"x/{n}", speedup=s, variant=v) for n in "12" for s, v in ((2.0, None), (8.0, LARGER))]
    records.append(record("x/3", speedup=100.0, model="x", time_share=0.1))
    plain, larger = make_report(store("results", *records)).standings
    assert (plain.overall.speedup.value, larger.overall.speedup.value) == pytest.approx((2, 8))
    assert plain.left_out == {"fragment": 1}
    console = make_console()
    with console.capture() as printed:
        print_run(console, records[:-1], Path("out"))
    assert re.findall(r"(\S+): .* mean speedup (.*)×", printed.get()) == [("captured", "2.00"), ("batch=8", "8.00")]
