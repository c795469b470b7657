"""One rule ranks compilers in the answer, in head to head and in the leaderboard."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import record, store

from graphnet_core import make_report
from graphnet_core.results.answers import find_answers
from graphnet_core.terminal.answers import choice_text, print_answers
from graphnet_core.terminal.text import make_console

WRONG = {"status": "wrong", "phase": "run"}
LOWERED = {"baseline_precision": "bfloat16", "options": {"precision": "bfloat16"}}


def timed(compiler, ms, eager_ms, sample="m", **fields):
    fields = {"baseline_precision": "float32", "model": sample, **fields}
    return record(sample, compiler, eager_ms / ms, eager_ms=eager_ms, compiled_ms=ms, **fields)


def report_of(records):
    with tempfile.TemporaryDirectory() as folder:
        return make_report(store(Path(folder, "results"), *records), whole_records=False)


def order(records):
    return [standing.name for standing in report_of(records).standings]


@pytest.mark.parametrize("true", [timed("eager", 0.016, 0.016), timed("a", 0.03, 0.016)], ids=["control", "compiler"])
@pytest.mark.parametrize("lowered", [LOWERED, {"baseline_precision": "bfloat16"}])
def test_a_lowered_eager_time_is_not_the_baseline(true, lowered):
    (answer,) = find_answers([timed("openvino", 0.020, 0.0662, **lowered), true])
    console = make_console()
    with console.capture() as printed:
        print_answers(console, [answer])
    assert "choice: eager, 0.016 ms" in printed.get() and "0.80×" in printed.get() and "3.31×" not in printed.get()


def test_a_graph_in_sixteen_bits_has_its_own_precision_as_the_baseline():
    (answer,) = find_answers([timed("a", 5, 50, **LOWERED), timed("b", 8, 10, baseline_precision="float16")])
    assert "a, 5.00 ms, 2.00× as fast as eager." in choice_text(answer)


def test_an_answer_that_has_only_a_lowered_baseline_names_it():
    (answer,) = find_answers([timed("a", 5, 50, **LOWERED)])
    assert "10.0× as fast as eager in bfloat16" in choice_text(answer)


@pytest.mark.parametrize("torch", ["2.9", "2.13"])
def test_half_the_time_wins_clearly_against_a_higher_speedup(torch):
    records = [timed("slow", 10, 40, versions={"torch": torch}), timed("fast", 5, 20, versions={"torch": "2.13"})]
    (answer,) = find_answers(records)
    (pair,) = report_of(records).pairs
    assert (answer.fastest, answer.tied) == ("fast", [])
    assert (pair.compiler, pair.ratio.value, pair.wins) == ("fast", pytest.approx(2), 1)
    samples = [timed("slow", 10, 60, model=None), timed("fast", 5, 20, model=None)]
    assert "it is 2.00× as fast as slow" in report_of(samples).conclusion


@pytest.mark.parametrize(
    ("one", "other", "winner"),
    [
        ({"cpu": "Old"}, {"cpu": "New"}, "higher speedup"),
        ({"cpu": "One", "gpu": "Old"}, {"cpu": "One", "gpu": "New"}, "higher speedup"),
        ({"cpu": "One"}, {"cpu": "One", "gpu": "Beside it"}, "lower time"),
    ],
)
def test_speedups_decide_only_between_kinds_of_machine(one, other, winner):
    records = [timed("higher speedup", 10, 40, hardware=one), timed("lower time", 1, 2, hardware=other, device="cuda")]
    assert find_answers(records)[0].fastest == order(records)[0] == winner


def test_a_right_answer_outside_the_papers_tolerance_keeps_its_place_and_its_score():
    report = report_of([timed("exact", 8, 10), timed("fast", 4, 10, tolerance=0)])
    assert [(s.name, round(s.overall.scores[-2].value, 2)) for s in report.standings] == [
        ("fast", 0.1),
        ("exact", 1.25),
    ]


def test_a_failure_never_beats_a_right_answer_however_slow():
    both_right = [timed(name, 5, 10, "x/1") for name in ("fails", "slow")]
    assert order([*both_right, record("x/2", "fails", **WRONG), timed("slow", 1000, 10, "x/2")]) == ["slow", "fails"]


def test_failures_count_against_a_faster_compiler():
    right = [timed("a", 4, 10, "x/1"), timed("b", 5, 10, "x/1"), timed("b", 5, 10, "x/2")]
    assert order([*right, record("x/2", "a", **WRONG)]) == ["b", "a"]


@st.composite
def one_sample(draw):
    records = []
    for name in draw(st.lists(st.sampled_from(["a", "b", "c", "d", "eager"]), min_size=2, unique=True)):
        status = draw(st.sampled_from(["ok"] * 6 + ["wrong", "skipped"]))
        if status != "ok":
            records.append(record("m", name, status=status, phase="run", model="m"))
            continue
        fields = {
            "versions": {"torch": draw(st.sampled_from(["2.9", "2.13"]))},
            "hardware": {"cpu": draw(st.sampled_from(["One"] * 4 + ["Other"]))},
            "tolerance": draw(st.sampled_from([-6, 0])),
            **({} if name == "eager" else draw(st.sampled_from([{}, {}, LOWERED]))),
        }
        records.append(timed(name, draw(st.integers(1, 200)), draw(st.integers(1, 200)), **fields))
    return records


@given(one_sample())
def test_with_one_sample_the_answer_head_to_head_and_the_leaderboard_name_one_winner(records):
    (answer,) = find_answers(records)
    report = report_of(records)
    first = report.standings[0]
    if answer.fastest is None:
        assert not first.overall.ok and not report.pairs
        return
    assert f"choice: {answer.fastest}" in report.conclusion
    assert all(pair.ratio.value >= 1 - 1e-12 and not pair.losses for pair in report.pairs)
    if answer.fastest == "eager":
        assert first.name == "eager" or first.overall.speedup.value <= 1
        return
    assert first.name == answer.fastest
    won = {pair.other: pair for pair in report.pairs if pair.compiler == answer.fastest and pair.other != "eager"}
    assert {name for name, pair in won.items() if pair.ties} == set(answer.tied) - {"eager"}
    best = answer.winner.record
    rivals = [r for r in records if r.status == "ok" and r.hardware == best.hardware]
    assert best.compiled_ms == min(r.compiled_ms for r in rivals if r.compiler != "eager")
    true_times = [r.eager_ms for r in rivals if r.baseline_precision == "float32"]
    assert best.compiled_ms < max(true_times or [r.eager_ms for r in rivals])
