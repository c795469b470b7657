"""An `untimed` record is right, and enters no mean and no answer. Times of different methods do not compare."""

from dataclasses import replace

import pytest
from support import ROOT, graphnet, needs, record, store

from graphnet_core import compare, make_history, make_report, read_records
from graphnet_core.protocol.blocks import BUSY
from graphnet_core.results.answers import find_answers
from graphnet_core.results.record import METHOD
from graphnet_core.results.stats import with_run_noise
from graphnet_core.terminal.answers import choice_text

NO_TIMING = {"status": "untimed", "tolerance": -6}
TOO_BUSY = {**NO_TIMING, "phase": "timing", "error": BUSY}


def test_it_counts_as_right_and_moves_no_mean_and_no_score():
    report = make_report(store("r", record("x/1", speedup=2), record("x/2", speedup=8), record("x/3", **TOO_BUSY)))
    figures = report.to_json()["compilers"]["a"]
    assert (figures["ok"], figures["timed"], figures["samples"]) == (3, 2, 3)
    assert [figures["speedup"], figures["S"]["-2"]] == pytest.approx([4, 4])
    assert BUSY in " ".join(graphnet("report", "r").stdout.split())


@needs("matplotlib")
def test_a_run_without_times_is_ranked_by_its_verdicts_and_has_no_scores():
    wrong = record("x/2", "a", status="wrong", phase="run", error="off")
    store("r", record("x/1", "a", **NO_TIMING), wrong, *(record(f"x/{n}", "b", **NO_TIMING) for n in (1, 2)))
    report = make_report("r")
    assert [(standing.name, standing.overall.scores) for standing in report.standings] == [("b", {}), ("a", {})]
    assert "b on 2 of 2" in report.conclusion and [cause.status for cause in report.causes] == ["wrong"]
    graphnet("report", "r", "--html", "page.html", "--plots", "plots")


def test_it_is_never_the_answer_and_the_answer_says_so():
    untimed = record("m", "b", model="m", **TOO_BUSY)
    (alone,), (beside,) = find_answers([untimed]), find_answers([record("m", "a", model="m"), untimed])
    assert alone.fastest is None and "Right, but not timed: b" in choice_text(alone)
    assert beside.fastest == "a" and choice_text(beside).endswith("left out: b.")


@pytest.mark.parametrize(
    ("old", "new", "code"), [(NO_TIMING, NO_TIMING, 0), ({}, NO_TIMING, 3), ({}, TOO_BUSY, 3), (TOO_BUSY, TOO_BUSY, 3)]
)
def test_a_gate_passes_without_times_only_if_neither_run_asked_for_them(old, new, code):
    assert compare(store("old", record("x/1", **old)), store("new", record("x/1", **new))).exit_code == code


def test_a_busy_night_is_no_event():
    history = make_history([store(f"{n}", record("x/1", **fields)) for n, fields in enumerate(({}, TOO_BUSY, {}))])
    assert not history.events and [(point.ok, point.speedup) for point in history.trends["a"]] == [
        (1, 2),
        (1, None),
        (1, 2),
    ]


@pytest.mark.parametrize("factor", [0.3, 3])
@pytest.mark.parametrize("folder", ["250dc37/results", "c493b15/sizes"])
def test_the_change_of_method_is_neither_a_regression_nor_a_gain(folder, factor):
    old = [one for one in read_records(ROOT / "tests" / "released" / folder) if one.speedup]
    new = [
        replace(
            one,
            method=METHOD,
            speedup=one.speedup * factor,
            speedup_ci=[end * factor for end in one.speedup_ci],
            compile_s=one.compile_s + 100,
            peak_memory_bytes=int(one.peak_memory_bytes * factor),
        )
        for one in old
    ]
    runs = store("old", *old), store("new", *new)
    assert {(change.effect, change.kind) for change in compare(*runs).changes} == {("inconclusive", "method changed")}
    assert {event.kind for event in make_history(runs).events} == {"method changed"}
    assert "mean speedup went" not in graphnet("history", *runs).stdout


@pytest.mark.parametrize(("samples", "is_caught"), [(2, False), (12, True)])
def test_compare_takes_the_noise_between_runs_from_the_samples_if_it_has_enough(samples, is_caught):
    def night(path, first):
        speedups = [first] + [2] * (samples - 1)
        fields = [{"speedup": s, "speedup_ci": with_run_noise(s, (s / 1.012, s * 1.012))} for s in speedups]
        return store(path, *(record(f"x/{n}", method=METHOD, **own) for n, own in enumerate(fields)))

    assert (compare(night("old", 2), night("new", 2 / 1.07)).verdict == "regression") == is_caught
