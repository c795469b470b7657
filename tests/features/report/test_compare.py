import random
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import graphnet, record, store, store_run

from graphnet_core import UsageError, compare

WHOLE = {"proof": "reported", "share": 1.0, "graph_breaks": 0}


@pytest.mark.parametrize(
    ("new", "effect", "kind"),
    [
        ({"status": "wrong", "phase": "run"}, "regression", "new failure"),
        ({"status": "skipped"}, "regression", "lost verdict"),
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
        ({"speedup": 1.0, "hardware": {"cpu": "Other"}}, "inconclusive", "other hardware"),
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
    assert "Inconclusive" in graphnet("compare", "old", "new", "--threshold", "20", "--no-strict").stdout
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


TORCH = {"torch": "2.13"}


def sweep(path, speedups, width=0.015, eager_ms=10.0, **fields):
    records = [
        record(f"x/{n}", speedup=s, speedup_ci=[s / (1 + width), s * (1 + width)], eager_ms=eager_ms, **fields)
        for n, s in enumerate(speedups)
    ]
    return store(path, *records)


def test_six_samples_that_are_each_too_noisy_are_slower_together():
    slowed = [2 / factor for factor in (1.15, 1.2, 1.25, 1.18, 1.22, 1.2)]
    old = sweep("old", [2] * 6, versions=TORCH)
    found = compare(old, sweep("new", slowed, width=0.2, eager_ms=30, versions=TORCH))
    assert [change.kind for change in found.changes] == ["slower"] * 6
    assert found.overall["a"].ratio == pytest.approx(1 / 1.2, rel=0.01)
    alone = compare(old, sweep("one", [slowed[1], *[2] * 5], width=0.2, versions=TORCH))
    assert alone.verdict == "inconclusive"


@pytest.mark.parametrize(("scatter", "caught"), [(0.002, True), (0.06, False)])
def test_the_noise_between_processes_is_measured(scatter, caught):
    draws = random.Random(1)
    speedups = [2 / 1.1, *(2 * draws.lognormvariate(0, scatter) for _ in range(59))]
    found = compare(sweep("old", [2] * 60, versions=TORCH), sweep("new", speedups, versions=TORCH))
    assert found.overall["a"].noise == pytest.approx(scatter, abs=0.015)
    assert [change.sample for change in found.changes if change.kind == "slower"] == ["x/0"] * caught


def test_a_slower_machine_is_no_regression_but_a_slower_torch_is():
    old = sweep("old", [2] * 10, versions=TORCH)
    assert compare(old, sweep("busy", [2] * 10, eager_ms=25, versions=TORCH)).verdict == "no regression"
    assert "Eager's own time changed by +150.0%" in graphnet("compare", "old", "busy").stdout
    assert compare(old, sweep("new", [2] * 10, eager_ms=25, versions={"torch": "2.14"})).verdict == "regression"


def test_one_compiler_does_not_lend_its_evidence_to_another():
    def both(path, speedup):
        noisy = record("x/0", "b", 2 * speedup / 2.1, speedup_ci=[1.5, 2.5])
        return store(path, *(record(f"x/{n}", "a", speedup) for n in range(10)), noisy)

    changes = compare(both("old", 2.0), both("new", 1.6)).changes
    assert {(change.compiler, change.effect) for change in changes} == {("a", "regression"), ("b", "inconclusive")}


def test_markdown_and_junit_have_each_change_and_keep_text_as_text():
    odd = "x/<b>|@team\x00\ud800"
    store_run("old", record("x/1"), record("x/2"), record(odd), label="v1", started="2026-03-01T02:00:00+00:00")
    store_run("new", record("x/1"), record(odd, status="wrong", phase="run", error="a & b"), label="v2")
    text = graphnet("compare", "old", "new", "--markdown", "--junit", "out/junit.xml", code=1).stdout
    assert text.startswith("**2 regressions (new failure: 1 and missing: 1).")
    assert "v2 (date not recorded) against v1 (2026-03-01 02:00 UTC)" in text
    assert r"| x/\<b\>\|@&#8203;team with a | new failure | ok to wrong: a \& b |" in text
    suite = ElementTree.parse("out/junit.xml").find("testsuite[@name='a']")
    assert {case.get("name"): [child.tag for child in case] for case in suite} == {
        "x/1": [],
        "x/<b>|@team": ["failure"],
        "x/2": ["failure"],
    }
    assert [suite.get(name) for name in ("tests", "failures", "skipped")] == ["3", "2", "0"]


def test_junit_replaces_only_its_own_file():
    store("old", record("x/1"))
    for _ in range(2):
        graphnet("compare", "old", "old", "--junit", "junit.xml")
    Path("pytest.xml").write_text("<testsuites/>")
    assert "pytest.xml" in graphnet("compare", "old", "old", "--junit", "pytest.xml", code=2).stderr
    assert Path("pytest.xml").read_text() == "<testsuites/>"


def test_runs_of_unlike_variants_are_refused_by_name():
    old, new = store("old", record("x/1")), store("new", record("x/1", variant={"dtype": "bfloat16"}))
    with pytest.raises(UsageError, match="the first is as captured, and the second dtype=bfloat16"):
        compare(old, new)


@pytest.mark.parametrize("changed", [8, 10, 12])
def test_a_slowdown_of_about_half_the_samples_is_not_taken_for_noise(changed):
    draws = random.Random(changed)
    speedups = [(2 / 1.15 if n < changed else 2) * draws.lognormvariate(0, 0.01) for n in range(20)]
    found = compare(sweep("old", [2] * 20, versions=TORCH), sweep("new", speedups, versions=TORCH))
    assert [change.sample for change in found.changes if change.kind == "slower"] == [f"x/{n}" for n in range(changed)]


def test_the_first_line_tells_of_failures_that_are_no_regression():
    wrong = {"status": "wrong", "phase": "run"}
    store("old", record("x/1"), record("x/2", **wrong))
    store("new", record("x/1"), record("x/2", **wrong), record("x/3", **wrong))
    first = graphnet("compare", "old", "new", "--no-strict").stdout.splitlines()[0]
    assert first.endswith("1 record failed in both runs. 1 record that only the new run has failed.")


def test_runs_given_twice_or_in_reverse_get_a_note():
    store_run("early", record("x/1"), started="2026-03-01T02:00:00+00:00")
    store_run("late", record("x/1"), started="2026-03-02T02:00:00+00:00")
    assert compare("early", "late").notes == []
    assert compare("late", "early").notes == ["the new run started before the old one"]
    assert compare("late", "late/results.jsonl").notes == ["both are the same run"]


def test_a_noisy_machine_seldom_raises_an_alarm_among_twenty_samples():
    draws = random.Random(0)
    old = sweep("old", [2] * 20, versions=TORCH)
    runs = (sweep("new", [2 * draws.lognormvariate(0, 0.04) for _ in range(20)], versions=TORCH) for _ in range(200))
    assert sum(compare(old, new).verdict == "regression" for new in runs) <= 8


@pytest.mark.parametrize(
    ("with_start_up", "compile_s", "effect"),
    [(12.0, 1.5, None), (60.0, 1.5, "improvement"), (12.0, 12.5, None), (12.0, 30.0, "regression")],
)
def test_a_released_compile_time_includes_the_start_up(with_start_up, compile_s, effect):
    released = store("released", record("x/1", compile_s=with_start_up))
    current = store("current", record("x/1", compile_s=compile_s, startup_s=15.0))
    opposite = {"improvement": "regression", "regression": "improvement"}
    assert [change.effect for change in compare(released, current).changes] == ([effect] if effect else [])
    assert [change.effect for change in compare(current, released).changes] == ([opposite[effect]] if effect else [])
    assert (
        "the old compile times include the toolchain's start-up"
        in graphnet("compare", released, current, code=int(effect == "regression"), COLUMNS="200").stdout
    )


@pytest.mark.parametrize(
    ("overlap", "compile_s", "effects"), [(2, 25.0, []), (2, 40.0, ["regression"]), (1, 25.0, ["regression"])]
)
def test_jobs_that_compile_at_once_may_each_take_longer(overlap, compile_s, effects):
    alone = store("alone", record("x/1", compile_s=10.0, overlap=1))
    later = store("later", record("x/1", compile_s=compile_s, overlap=overlap))
    assert [change.effect for change in compare(alone, later).changes] == effects
    assert len(compare(later, alone).changes) == len(effects)
