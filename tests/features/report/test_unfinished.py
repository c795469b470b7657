"""Part of a run never passes for the whole."""

import json
import subprocess
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest
from support import graphnet, record, store

from graphnet_core import UsageError, compare, make_report, read_records

LOG = Path(__file__).parent / "scores" / "upstream-inductor.log"


def stopped(folder, done, tail=""):
    """A run of two samples, as the release would leave it: only its plan says how long it is."""
    Path(folder).mkdir()
    plan = {"schema": 1, "settings": {}, "compilers": {"a": {}}, "samples": {"x/0": "", "x/1": ""}}
    Path(folder, "run.json").write_text(json.dumps(plan))
    file = store(Path(folder, "results.jsonl"), *(record(f"x/{number}") for number in range(done)))
    file.write_text(file.read_text() + tail)
    return folder


def piped(*arguments, code=0):
    """Run the command with each file among its arguments behind a pipe, as a shell's `<(cat FILE)` gives it."""
    with ExitStack() as stack:

        def pipe(file):
            cat = stack.enter_context(subprocess.Popen(["cat", file], stdout=subprocess.PIPE))
            return f"/dev/fd/{cat.stdout.fileno()}"

        return graphnet(*(pipe(word) if Path(word).is_file() else word for word in arguments), code=code).stdout


@pytest.mark.parametrize("flags", [(), ("--markdown",), ("--json",), ("--csv",), ("--upstream-log",)])
def test_every_form_of_a_report_says_it(flags):
    done = graphnet("report", stopped("new", 1), *flags)
    assert "1 of 2 planned" in done.stdout + done.stderr and "No sample was left out" not in done.stdout


@pytest.mark.parametrize(("done", "tail"), [(0, ""), (1, ""), (1, '{"schema": 1, "sam')])
def test_an_unfinished_new_run_is_a_regression_and_an_old_one_leaves_samples_unjudged(done, tail):
    whole, part = stopped("whole", 2), stopped("part", done, tail)
    assert f"{done} of 2 planned" in graphnet("compare", whole, part, code=1).stdout
    assert compare(whole, part).verdict == "regression"
    if done:
        found = compare(part, whole)
        assert found.exit_code == 4 and "1 of 2 planned" in found.notes[0]


def test_the_python_api_says_it():
    assert make_report(stopped("new", 1)).to_json()["runs"] == [
        {"source": "new", "done": 1, "planned": 2, "cut_off": False}
    ]
    with pytest.warns(UserWarning, match="1 of 2 planned"):
        read_records("new")


@pytest.mark.worker
def test_records_that_travel_without_their_plan_still_tell(site, mlp):
    graphnet("run", mlp, "-c", "eager", "-c", "faulty", "--no-timing", "--threads", 1, "--out", "out")
    store("part", read_records("out")[0])
    assert "1 of 2 planned" in piped("compare", "out/results.jsonl", "part", code=1)


def test_a_pipe_reads_like_a_file():
    store("ours", record("x/1"), replace(record("x/2"), speedup=3.0))
    Path("wide.log").write_text(LOG.read_text(), encoding="utf-16")
    for file, same in ((LOG, LOG), ("wide.log", LOG), ("ours", "ours")):
        assert json.loads(piped("report", file, "--json"))["compilers"] == make_report(same).to_json()["compilers"]
    Path("chosen").write_text("graph/gcn\n")
    assert "1 sample" in piped("samples", "list", "chosen")


def test_two_runs_in_one_upstream_log_are_refused():
    Path("twice.log").write_text(LOG.read_text() * 2)
    with pytest.raises(UsageError, match="appears twice"):
        make_report("twice.log")


def test_a_record_of_another_run_does_not_fill_a_gap():
    folder = stopped("new", 1, json.dumps(record("other/1").to_json()))
    assert compare(stopped("old", 2), folder).verdict == "regression"
    store("joined", record("x/0", planned=2), record("other/1", planned=1))
    assert "2 of 3 planned" in make_report("joined").notes[0]


def test_an_upstream_log_that_ends_in_the_middle_of_a_job_is_noted():
    Path("cut.log").write_text(LOG.read_text().rpartition("[Datatype][eager]")[0])
    assert "middle of a job" in make_report("cut.log").notes[0] and not make_report(LOG).runs[0].unfinished
