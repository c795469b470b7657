"""`compare` passes only what it has judged."""

import json
import random
from xml.etree import ElementTree

import pytest
from support import graphnet, record, store, store_run

from graphnet_core import compare

HERE = {"hardware": {"cpu": "One"}, "threads": 2, "versions": {"torch": "2.13"}, "baseline_precision": "float32"}
SKIPPED = {"status": "skipped", "error": "no room"}
WRONG = {"status": "wrong", "phase": "run"}
BAD = {"status": "bad_sample", "phase": "load"}
ABSENT = None


def night(path, last, others=2):
    """Some steady samples, and one with the fields `last`."""
    records = [record(f"x/{n}", **HERE) for n in range(others)]
    return store(path, *records, *([] if last is ABSENT else [record("x/last", **{**HERE, **last})]))


def gate(*arguments, code):
    done = graphnet("compare", "old", "new", "--junit", "junit.xml", *arguments, code=code)
    assert (ElementTree.parse("junit.xml").getroot().get("failures") != "0") == (code != 0)
    return done


@pytest.mark.parametrize(
    ("old", "new", "kind", "code", "lenient_code", "compared"),
    [
        ({}, {}, None, 0, 0, 3),
        (ABSENT, {}, None, 0, 0, 2),
        (WRONG, {"status": "crashed", "phase": "run"}, None, 0, 0, 3),
        (WRONG, {}, "fixed", 0, 0, 3),
        ({"status": "built"}, {"status": "built"}, None, 0, 0, 3),
        ({}, {"speedup": 1.85, "speedup_ci": [1.72, 1.99]}, None, 0, 0, 3),
        ({}, {"speedup": 1.0}, "slower", 1, 1, 3),
        ({}, BAD, "new failure", 1, 1, 2),
        (SKIPPED, WRONG, "new failure", 1, 1, 2),
        ({}, ABSENT, "missing", 1, 0, 2),
        ({}, SKIPPED, "lost verdict", 1, 0, 2),
        ({}, {"status": "inconclusive"}, "lost verdict", 1, 0, 2),
        ({}, {"status": "built"}, "lost verdict", 1, 0, 2),
        (WRONG, SKIPPED, "lost verdict", 1, 0, 2),
        (ABSENT, WRONG, "added failure", 1, 0, 2),
        (ABSENT, BAD, "added failure", 1, 0, 2),
        (SKIPPED, SKIPPED, "no verdict", 4, 0, 2),
        (SKIPPED, ABSENT, "no verdict", 4, 0, 2),
        (ABSENT, SKIPPED, "no verdict", 4, 0, 2),
        (SKIPPED, {"speedup": 0.2}, "no old verdict", 4, 0, 2),
        ({"status": "built"}, {}, "no time", 4, 0, 2),
        ({}, {"eager_ms": 100, "hardware": {"cpu": "Other"}}, "other hardware", 4, 0, 2),
        ({}, {"threads": 1}, "other hardware", 4, 0, 2),
        ({"graph_digest": "a"}, {"graph_digest": "b"}, "sample changed", 4, 0, 2),
        ({"baseline_precision": "bfloat16", "speedup": 8, "eager_ms": 40}, {}, "baseline changed", 4, 0, 2),
        ({}, {"speedup_ci": [1.5, 2.6]}, "speed", 4, 0, 2),
    ],
)
def test_the_exit_code_its_cause_and_the_count(old, new, kind, code, lenient_code, compared):
    found = compare(night("old", old), night("new", new))
    assert ([change.kind for change in found.changes], found.exit_code) == ([kind] if kind else [], code)
    done = gate(code=code)
    assert f"({compared} records compared" in done.stdout
    if code:
        assert f"Exit code {code}: {found.exit_meaning} ({kind}: 1).\n{found.advice[0]}" in done.stdout
    if code != 1:
        assert done.stdout.startswith(f"No regression in {compared} records.")
    gate("--no-strict", code=lenient_code)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [(SKIPPED, SKIPPED, 3), ({}, {"eager_ms": 100, "hardware": {"cpu": "Other"}}, 3), ({}, SKIPPED, 1)],
)
def test_a_run_of_which_nothing_can_be_judged_fails_in_every_form(old, new, code):
    night("old", old, others=0), night("new", new, others=0)
    for form in ([], ["--markdown"], ["--json"]):
        done = gate(*form, code=code)
        assert "No regression" not in done.stdout
        assert f"Exit code {code}: " in (done.stderr if form else done.stdout)
    found = json.loads(done.stdout)
    assert (found["exit_code"], found["compared"]) == (code, 0) and found["exit_meaning"] in done.stderr
    lenient = json.loads(gate("--no-strict", "--json", code=0).stdout)
    assert lenient["exit_code"] == 0 and "everything" not in lenient["exit_meaning"]


def test_ordinary_nights_pass():
    draws = random.Random(0)

    def ordinary(path):
        drift = draws.uniform(8, 12)
        speedups = [2 * draws.lognormvariate(0, 0.02) for _ in range(20)]
        fields = [{"speedup": s, "speedup_ci": [s / 1.03, s * 1.03], "eager_ms": drift, **HERE} for s in speedups]
        return store(path, *(record(f"x/{n}", **own) for n, own in enumerate(fields)))

    assert sum(compare(ordinary("old"), ordinary("new")).exit_code == 0 for _ in range(50)) >= 48


def test_in_one_run_changes_of_many_sizes_are_not_taken_for_noise():
    speedups = [0.5, 0.6, 0.7, 0.8, 1.25, 1.4, 1.6, 1.8, 2.0, 2.2]
    records = [record(f"s{n}", name, s) for n, new in enumerate(speedups) for name, s in (("old", 1), ("new", new))]
    found = compare(store_run("run", *records), compilers=("old", "new"))
    assert [change.kind for change in found.changes] == ["slower"] * 4 + ["faster"] * 6
    assert compare("run", "run/results.jsonl", compilers=("old", "new")).changes == found.changes


def test_two_backends_are_noted_to_differ_only_in_what_both_have():
    old = record("s", "one", options={"level": 1}, versions={"torch": "2.9", "one": "1"})
    new = record("s", "other", options={}, versions={"torch": "2.13", "other": "1"})
    store_run(
        "run", old, new, record("s", "tuned", backend="one", options={"level": 1, "tune": 8}, versions=old.versions)
    )
    assert compare("run", compilers=("one", "other")).notes[1:] == ["other: torch changed from 2.9 to 2.13"]
    assert compare("run", compilers=("one", "tuned")).notes[1:] == ["tuned: option tune changed from unset to 8"]


def test_two_builds_of_one_run_are_gated():
    speedups = {"old": 2.0, "same": 2.0, "slower": 1.0}
    records = [record(f"s{n}", name, speedup) for n in range(4) for name, speedup in speedups.items()]
    store_run("run", *records, *(record(f"s{n}", "broken", status="wrong" if n else "ok") for n in range(4)))

    def gate(old, new, code):
        return json.loads(graphnet("compare", "run", "--old", old, "--new", new, "--json", code=code).stdout)

    assert gate("old", "same", 0)["compared"] == 4 and "both are the same run" not in gate("slower", "old", 0)["notes"]
    assert [(one["kind"], one["compiler"]) for one in gate("old", "slower", 1)["changes"]] == [("slower", "slower")] * 4
    assert [one["kind"] for one in gate("old", "broken", 1)["changes"]] == ["new failure"] * 3
    assert "The new side is same in run" in graphnet("compare", "run", "--old", "old", "--new", "same").stdout
    for flags, words in [
        (["--old", "old", "--new", "slowr"], "Did you mean 'slower'?"),
        (["--old", "old"], "together"),
        (["--old", "old", "--new", "old"], "two different compilers"),
        ([], "Give two runs"),
    ]:
        assert words in graphnet("compare", "run", *flags, code=2).stderr
