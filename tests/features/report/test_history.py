import json
import random
from pathlib import Path

import pytest
from support import RELEASED, graphnet, record, store, store_run

from graphnet_core import UsageError, make_history


def nights(change, count=10, seed=0):
    """Twenty samples with 1.5% of noise. `change` gives a record's fields, or None if the run lacks it."""
    draws, folders = random.Random(seed), []
    for night in range(count):
        records = []
        for number in range(20):
            fields = change(night, number)
            if fields is not None:
                speedup = fields.pop("factor", 1) * (1 + number / 10) * draws.lognormvariate(0, 0.015)
                records.append(record(f"x/{number}", speedup=speedup, **fields))
        started = f"2026-03-{night + 1:02}T02:00:00+00:00"
        folders.append(store_run(f"runs-{seed}/{night}", *records, label=f"night-{night}", started=started))
    return folders


def events(folders):
    return [(event.run, event.job.sample, event.kind) for event in make_history(folders).events]


@pytest.mark.parametrize("seed", range(5))
def test_noise_is_no_change(seed):
    assert events(nights(lambda night, number: {}, seed=seed)) == []


@pytest.mark.parametrize("step", [1, 5, 9])
def test_a_step_is_found_at_its_run_in_whatever_order_the_runs_are_given(step):
    folders = nights(lambda night, number: {"factor": 0.88 if number == 3 and night >= step else 1})
    assert events(folders[::-1]) == [(step, "x/3", "slower")]


def test_a_change_that_is_undone_and_a_slow_creep_both_show():
    def change(night, number):
        return {"factor": {0: 0.7 if night == 4 else 1, 1: 0.98**night}.get(number, 1)}

    found = events(nights(change))
    assert [event for event in found if event[1] == "x/0"] == [(4, "x/0", "slower"), (5, "x/0", "faster")]
    assert {event[1:] for event in found if event[1] != "x/0"} == {("x/1", "slower")}


def test_a_sample_that_fails_or_is_missing_does_not_move_the_trend():
    def change(night, number):
        if number > 14 and night in (3, 4):
            return {"status": "wrong", "phase": "run"} if number == 19 else None
        return {}

    history = make_history(nights(change))
    assert [(event.run, event.kind) for event in history.events] == [(3, "failed"), (5, "fixed")]
    points = history.trends["a"]
    assert (points[3].ok, points[3].records) == (15, 16)
    assert [point.speedup for point in points] == pytest.approx([points[0].speedup] * 10, rel=0.02)


def test_other_hardware_and_another_graph_are_no_change_of_speed():
    def change(night, number):
        if number == 0:
            return {"factor": 2, "graph_digest": "b"} if night > 5 else {"graph_digest": "a"}
        return {"factor": 1.5, "hardware": {"cpu": "Other"}} if night % 2 else {"hardware": {"cpu": "One"}}

    assert events(nights(change)) == [(6, "x/0", "sample changed")]


def test_the_command_names_runs_by_label_and_says_what_else_changed():
    def change(night, number):
        return {"factor": 0.8 if night > 1 and number == 3 else 1, "versions": {"torch": f"2.{13 + (night > 1)}"}}

    folders = nights(change, count=4)
    printed = graphnet("history", *folders).stdout
    assert printed.splitlines()[0].endswith("Samples had 1 change (slower: 1) at night-2.")
    assert "From night-0 (2026-03-01 02:00 UTC) to night-3" in printed
    assert "torch changed from 2.13 to 2.14" in printed
    (found,) = json.loads(graphnet("history", *folders, "--json").stdout)["changes"]
    assert (found["run"], found["sample"], found["kind"]) == ("night-2", "x/3", "slower")


def test_runs_without_a_date_stay_as_given_and_released_results_are_among_them():
    history = make_history([store("b", record("x/1")), RELEASED / "results", store("a", record("x/1", speedup=1.0))])
    assert [Path(name).name for name in history.names] == ["b", "results", "a"]
    assert [(event.run, event.kind) for event in history.events] == [(1, "failed"), (2, "slower")]
    with pytest.raises(UsageError, match="missing"):
        make_history(["a", "missing"])


@pytest.mark.parametrize(
    ("factors", "expected"),
    [([1, 1, 0.1], {(2, "slower")}), ([1, 0.7, 1], {(1, "slower"), (2, "faster")})],
)
def test_what_happens_to_all_samples_is_not_taken_for_noise(factors, expected):
    found = events(nights(lambda night, number: {"factor": factors[night]}, count=3))
    assert {(run, kind) for run, _, kind in found} == expected and len(found) == 20 * len(expected)


def test_the_first_line_tells_of_failures_also_in_new_samples():
    def change(night, number):
        if night == 1:
            return {"status": "wrong", "phase": "run"}
        return {} if number < 15 else None

    first = graphnet("history", *nights(change, count=2)).stdout.splitlines()[0]
    assert "to none (0 of 20 right)" in first and "20 changes (failed: 20) at night-1" in first


def test_an_empty_folder_or_a_run_given_twice_is_no_run():
    folders = nights(lambda night, number: {}, count=2)
    Path("cancelled").mkdir()
    assert make_history([*folders, "cancelled", f"{folders[0]}/results.jsonl"]).names == ["night-0", "night-1"]
