"""A sample keeps its identity in `compare` and `history`, whatever else is in the run."""

import pytest
from support import record, store

from graphnet_core import compare, make_history
from graphnet_core.features.report.compact import Pool
from graphnet_core.features.report.nightly import matching
from graphnet_core.features.report.nightly.changes import brief_of
from graphnet_core.features.report.nightly.history_sections import history_document

WRONG = {"status": "wrong", "phase": "run"}
STORED_MODEL = "/ci/out/models/net.py_make-3fc645/batch=2"


def briefs(*samples):
    """Each sample is a name, a path and perhaps a digest."""
    return [
        brief_of(record(name, path=path, graph_digest="".join(mark) or None), Pool()) for name, path, *mark in samples
    ]


def pairs(old, new):
    return [tuple(one.sample for _, one in job) for job in matching.match_jobs([old, new]) if len(job) == 2]


@pytest.mark.parametrize(
    ("short", "partner", "other"),
    [
        (("net", "/ci/enc/net"), ("enc/net", "/ci/enc/net"), ("dec/net", "/ci/dec/net")),
        (("net", "/ci/enc/net"), ("enc/net", "enc/net"), ("dec/net", "dec/net")),
        (("net", "/one/enc/net"), ("enc/net", "/two/enc/net"), ("dec/net", "~/two/dec/net")),
        (("net", "/ci/enc/net"), ("enc/net", "."), ("dec/net", "../../dec/net")),
        (("net", "/ci/enc/net"), ("enc/net", None), ("dec/net", None)),
        (("net", "/ci/enc/net"), ("enc/net", "enc/net"), ("net", "net")),
        (("net", "/one/net"), ("two/net", "net"), ("dec/net", "dec/net")),
        (("net", None), ("net", "x/net"), ("dec/net", "dec/net")),
        (("net", None, "e"), ("enc/net", "enc/net", "e"), ("dec/net", "dec/net", "d")),
        (("net.py:make", "a/net.py:make"), ("a/net.py:make", "a/net.py:make"), ("b/net.py:make", "b/net.py:make")),
        (("net.py:make", STORED_MODEL), ("net.py:make", "a/net.py:make"), ("subnet.py:make", "subnet.py:make")),
        (
            ("net.py:make", STORED_MODEL, "a"),
            ("a/net.py:make", "a/net.py:make", "a"),
            ("b/net.py:make", "b/net.py:make", "b"),
        ),
    ],
)
def test_a_sample_finds_its_partner_in_both_directions_and_in_any_order(short, partner, other):
    for both in (briefs(partner, other), briefs(other, partner)):
        assert pairs(briefs(short), both) == [(short[0], partner[0])]
        assert pairs(both, briefs(short)) == [(partner[0], short[0])]


def test_a_sample_with_two_equally_likely_partners_fails_the_gate():
    found = compare(store("old", record("net"), record("x")), store("new", *map(record, ("a/net", "b/net", "x"))))
    assert [(change.kind, change.sample) for change in found.changes] == [("missing", "net")] and found.exit_code == 1


@pytest.mark.parametrize(
    ("change", "kind", "event"), [(WRONG, "new failure", "failed"), ({"speedup": 1}, *["slower"] * 2)]
)
def test_a_sample_that_gets_worse_as_its_name_grows_is_seen(change, kind, event):
    store("old", record("net", path="/ci/enc/net"))
    store("new", record("dec/net", path="dec/net"), record("enc/net", path="enc/net", **change))
    found = compare("old", "new", strict=False)
    assert [(one.kind, one.sample) for one in found.changes] == [(kind, "enc/net")] and found.exit_code == 1
    assert [(one.kind, one.job.sample) for one in make_history(["old", "new"]).events] == [(event, "enc/net")]


def test_history_keeps_apart_two_samples_that_were_each_once_called_net():
    encoder, decoder = {"path": "enc/net", "speedup": 1}, {"path": "dec/net", "speedup": 4}
    store("1", record("net", **encoder))
    store("2", record("net", **decoder))
    store("3", record("enc/net", **encoder), record("dec/net", **decoder))
    speedups = {job.sample: values for job, values in make_history(["1", "2", "3"]).speedups.items()}
    assert speedups == {"enc/net": [1, None, 1], "dec/net": [None, 4, 4]}


def test_history_pairs_runs_whose_only_compiler_has_different_names():
    runs = [store(name, record("x/1", name, speedup)) for name, speedup in (("a", 0.45), ("b", 0.45), ("c", 1.43))]
    history = make_history(runs)
    assert [(event.run, event.kind) for event in history.events] == [(2, "faster")] and list(history.trends) == ["c"]
    assert (1, "c: compiler changed from a to b") in history.notes


def test_history_keeps_apart_compilers_that_ran_side_by_side():
    a, b = record("x/1", "a", 1), record("x/1", "b", 4)
    history = make_history([store("1", a), store("2", b), store("3", a, b)])
    assert not history.events and set(history.trends) == {"a", "b"}


def test_history_says_if_it_compared_nothing():
    history = make_history([store("1", record("x/1")), store("2", record("y/2"))])
    assert "nothing was compared" in history_document(history).conclusion


def test_the_work_is_linear_even_if_all_names_end_alike(monkeypatch):
    weighed, likeness = [], matching._likeness
    monkeypatch.setattr(matching, "_likeness", lambda *two: weighed.append(1) or likeness(*two))
    many = [(f"{n}/net", f"{n}/net") for n in range(2000)]
    assert len(pairs(briefs(("net", "/ci/net"), *many), briefs(("net", "net"), *many))) == 2001
    assert len(weighed) <= 4 * len(many)
