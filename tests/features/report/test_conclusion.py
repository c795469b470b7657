"""What a reader of a report meets first, and what it says of pairs and samples."""

import json

import pytest
from support import graphnet, record, store, store_run

from graphnet_core import UsageError, make_report

SPEEDUPS = [0.1, 0.4, 1.5, 6.0, 20.0]


def two_compilers():
    """`slow` is 6 to 14 times slower on every graph, but the graphs differ more than that."""
    fast = [record(f"x/{n}", "fast", speedup) for n, speedup in enumerate(SPEEDUPS)]
    return [*fast, *(record(f"x/{n}", "slow", speedup / (6 + 2 * n)) for n, speedup in enumerate(SPEEDUPS))]


def test_pairing_tells_apart_compilers_whose_own_intervals_overlap():
    report = make_report(store("r", *two_compilers()))
    fast, slow = (standing.overall.speedup for standing in report.standings)
    assert fast.low < slow.high
    (pair,) = report.pairs
    assert (pair.compiler, pair.other, pair.wins, pair.losses) == ("fast", "slow", 5, 0)
    assert 6 < pair.interval[0] < pair.ratio.value < pair.interval[1] < 15
    assert "9.58× as fast as slow" in report.conclusion


def test_the_baseline_is_a_compiler_or_eager():
    store("r", *two_compilers())
    (pair,) = json.loads(graphnet("report", "r", "--baseline", "fast", "--json").stdout)["pairs"]
    assert (pair["compiler"], pair["other"], pair["losses"]) == ("slow", "fast", 5)
    assert [(pair.wins, pair.losses) for pair in make_report("r", baseline="eager").pairs] == [(3, 2), (1, 4)]
    with pytest.raises(UsageError, match=r"no compiler 'fsat'.*fast"):
        make_report("r", baseline="fsat")


@pytest.mark.parametrize("form", [[], ["--markdown"]])
def test_the_order_of_a_report_and_what_it_says_of_each_sample(form):
    setting = {"versions": {"torch": "2.13.0"}, "threads": 2, "precision": "float32", "hardware": {"cpu": "Chip 9"}}
    doubts = {"speedup_ci": [0.82, 7.2], "coverage": {"proof": "unverified"}, "warnings": ["it stalls"]}
    records = [
        record("x/1", "a", 2.43, relative_error=1.5e-6, **doubts, **setting),
        record("x/2", "a", 0.01, **setting),
        record("x/3", "a", status="wrong", fault="imprecise", phase="run", error="a little off", **setting),
    ]
    store_run("r", *records, label="build-7", started="2026-03-01T02:00:00+00:00")
    text = graphnet("report", "r", *form).stdout
    opening = ["a is right on 2 of 3 samples", "build-7 (2026-03-01 02:00 UTC), on Chip 9, 2 threads, float32"]
    order = [*opening, "Leaderboard", "too few samples", "Failures", "Samples", "torch 2.13.0", "S(t) is", "α is"]
    places = [text.index(words) for words in order]
    assert places == sorted(places)
    row = next(line for line in text.splitlines() if "2.43×" in line)
    assert row.replace("|", " ").split()[-7:] == ["10.0ms", "4.12ms", "2.43×", "±196%", "1.5e-06", "unverified", "1"]
    assert "wrong (imprecise)" in text and "Note 1: it stalls" in text


def test_variants_read_side_by_side_and_are_never_paired_with_each_other():
    half = {"variant": {"dtype": "bfloat16"}}
    store("r", record("x/1", "a", 2.0), record("x/1", "b", 1.0), record("x/1", "a", 3.0, **half))
    assert [(pair.variant, pair.ratio.value) for pair in make_report("r").pairs] == [(None, pytest.approx(2))]
    assert "| dtype=bfloat16 | 3.00× (1/1) | - |" in graphnet("report", "r", "--markdown").stdout


WRONG = {"status": "wrong", "phase": "run"}


@pytest.mark.parametrize(
    ("records", "words"),
    [
        ([record("x/1", "a"), record("x/2", "b")], "The compilers share no sample, so they are not ranked."),
        ([record("x/1", "a", **WRONG), record("x/1", "b", 0.01)], "b ranks first"),
        (
            [record("x/1", "a"), record("x/1", "a", variant={"dtype": "bfloat16"}, **WRONG)],
            "2.00× on the graphs as captured. a has 1 failure (1 wrong) in the variant dtype=bfloat16.",
        ),
        (
            [record("x/1", "a"), record("x/2", "a"), record("x/1", "b"), record("x/2", "b", status="skipped")],
            "right on 1 of 1 sample on which all could be judged",
        ),
        (
            [
                record(f"x/{n}", name, speedup, tolerance=step)
                for n in range(3)
                for name, speedup, step in [("a", 1.5, -6), ("b", 3, -1)]
            ],
            "b ranks first: right on 3 of 3 samples, and on average 3.00× as fast as eager; it is 2.00× as fast as a",
        ),
        ([record("x/1", warnings=["the machine was busy"])], "Most timings have a warning."),
    ],
)
def test_the_conclusion_says_what_it_rests_on(records, words):
    assert words in make_report(store("r", *records)).conclusion


def test_the_leaderboard_agrees_with_the_conclusion():
    store("r", record("x/1", "a", **WRONG), record("x/1", "b", 0.01), record("x/1", "c", 0.02))
    assert [standing.name for standing in make_report("r", t=-8).standings] == ["c", "b", "a"]


def test_the_baseline_eager_is_each_records_own_even_beside_a_control():
    store("r", record("x/1", "a", 3.0), record("x/1", "eager", 0.8))
    assert [pair.ratio.value for pair in make_report("r", baseline="eager").pairs] == [pytest.approx(3)]


def test_one_run_under_two_names_counts_once():
    store_run("r", record("x/1"))
    assert [standing.name for standing in make_report(["r", "./r/results.jsonl"]).standings] == ["a"]
