"""A backend's qualifier, such as "untuned", stands beside its name wherever a figure of it does."""

import re
from pathlib import Path

import pytest
from support import TIMED_FLAGS, add_plugin, graphnet, record, store_run

from graphnet_core import UsageError, compare, make_history, make_report, read_records

PLUGIN = """
from graphnet_core import hookimpl

@hookimpl
def graphnet_compile(model):
    return lambda *inputs: [output * 1 for output in model(*inputs)]

@hookimpl
def graphnet_qualifier():
    return "untuned"
"""
UNLABELLED = re.compile(r"\bplain\b(?! \(untuned\))")


def night(name, speedup, qualifier="untuned"):
    records = [record(f"c/s{n}", "plain", speedup, qualifier=qualifier) for n in range(4)]
    return store_run(name, *records, *(record(f"c/s{n}", "other") for n in range(4)))


@pytest.mark.worker
def test_a_run_labels_its_progress_table_and_summary(site, mlp):
    add_plugin(site, "plain", PLUGIN)
    done = graphnet("run", mlp, "-c", "plain", "--out", "out", *TIMED_FLAGS)
    assert done.stdout.count("plain (untuned)") == 2 and "plain (untuned): ok" in done.stderr
    assert [(one.compiler, one.qualifier) for one in read_records("out")] == [("plain", "untuned")]


@pytest.mark.parametrize(
    "arguments",
    [
        ("report", "old"),
        ("report", "old", "--markdown", "--baseline", "plain"),
        ("report", "old", "--csv"),
        ("report", "old", "--json"),
        ("compare", "old", "new"),
        ("history", "old", "new"),
    ],
)
def test_no_report_names_it_without_its_label(arguments):
    night("old", 0.5), night("new", 1.0)
    printed = " ".join(graphnet(*arguments).stdout.split())
    assert "plain (untuned)" in printed and not UNLABELLED.search(printed)


def test_the_label_stands_once_in_a_models_answer():
    store_run("run", record("net", "plain", qualifier="untuned", model="net"))
    assert "choice: plain (untuned), " in make_report("run").conclusion


def test_tuned_and_untuned_runs_are_still_paired():
    found = compare(night("old", 1.0, qualifier=None), night("new", 0.1))
    assert found.compared == 8 and {change.compiler for change in found.changes} == {"plain"}
    title = "plain (no label, then untuned)"
    assert title in found.overall and title in make_history(["old", "new"]).trends
    graphnet("compare", "old", "new", "--junit", "junit.xml", code=1)
    assert f'name="{title}"' in Path("junit.xml").read_text()


def test_one_report_tells_tuned_from_untuned_by_their_labels():
    runs = [night("a", 0.1), night("b", 1.0, "tune=2")]
    names = {standing.compiler for standing in make_report(runs).standings}
    assert names == {"plain (untuned)", "plain (tune=2)", "other (a)", "other (b)"}
    assert len(make_report(runs, baseline="plain (untuned)").pairs) == 3
    with pytest.raises(UsageError, match=r"could be 'plain \(tune=2\)' or 'plain \(untuned\)'"):
        make_report(runs, baseline="plain")


def test_only_samples_that_both_labels_have_are_ranked():
    fewer = store_run("b", record("c/s0", "plain", qualifier="tune=2"))
    every = store_run("a", *(record(f"c/s{n}", "plain", qualifier="untuned") for n in range(3)))
    assert [len(standing.scored) for standing in make_report([every, fewer]).standings] == [1, 1]


def test_the_answers_of_several_models_are_counted_by_label():
    store_run("run", *(record(name, "plain", qualifier="untuned", model=name) for name in ("a", "b")))
    assert "choice is plain (untuned) in 2 of 2 cases" in make_report("run").conclusion
