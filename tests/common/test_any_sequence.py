"""Random sequences of writing commands, flags and kills, in folders that also hold a user's files.

The commands are the real ones. What they would measure, capture or draw is made up, so that hundreds can run. A kill
ends a forked copy of this process just before its n-th change to any file.
"""

import os
import sys
import tempfile
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from time import time_ns

import pytest
import torch
from building import make_sample, tensor
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import contents, needs, record, store

import graphnet_core as graphnet
from graphnet_core.capture.graphs import CapturedGraph
from graphnet_core.capture.tracing import Capture
from graphnet_core.results.jobs import JobKey
from graphnet_core.results.reading import RecordLines, read_lines
from graphnet_core.results.store import job_stem, log_name

pytestmark = [pytest.mark.worker, needs("jinja2"), pytest.mark.filterwarnings("ignore")]

JOB = JobKey("a", "eager", "")
KILLED, REFUSED = 9, 2
CHANGES = ("os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.truncate")
FOREIGN = [
    *("run.json", "results.jsonl", "run.json.new", ".lock", "logs/mine.log", log_name(JOB)),
    *("artifacts/mine.bin", f"artifacts/{job_stem(JOB)}/notes.txt"),
    *(f"artifacts/{job_stem(JOB)}/engine.plan", "model.py", "repro.py", "values.pt", "weight_meta.py"),
    *("subgraph_0/model.py", "subgraph_0/notes.txt", "subgraph_0_backup/model.py", "page.html", "S.png"),
]


def capture(model, *arguments):
    graph = CapturedGraph(f"# graph of {time_ns()}\n", [tensor("x", 2)], {"x": torch.ones(2)})
    return Capture([graph] * model(), left_out=[])


@pytest.fixture(autouse=True)
def made_up_work(made_up_workers, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    extracting = import_module("graphnet_core.capture.extract")
    monkeypatch.setattr(extracting, "capture_graphs", capture)
    monkeypatch.setattr(extracting, "true_sizes", lambda *_: {})
    page_files = import_module("graphnet_core.features.report.pages.files")
    monkeypatch.setattr(page_files, "_plots", lambda *_: {"S": b"%d" % time_ns()})
    for name in ("jinja2", "msgspec", "graphnet_core.features.debug.minimize.search", "graphnet_core.runner.run"):
        import_module(name)  # once, rather than in every fork
    for name in "abc":
        make_sample(name, "return (x + 1,)", tensor("x", 2))
    store("scores.jsonl", record("x/1"))


def perform(step, folder):
    kind, overwrite = step["kind"], step["flag"] == "overwrite"
    if kind in ("run", "build"):
        chosen = graphnet.Settings(threads=1, build_only=kind == "build", target="t" if kind == "build" else None)
        resume, retry = step["flag"] in ("resume", "retry"), step["flag"] == "retry"
        samples = list("abc"[: step["size"] + 1])
        graphnet.run(samples, "eager", chosen, out=folder, overwrite=overwrite, resume=resume, retry_failed=retry)
    elif kind == "extract":
        graphnet.extract(lambda: step["size"], (), folder, overwrite=overwrite)
    elif kind == "minimize":
        graphnet.minimize("a", "eager", folder, graphnet.Settings(threads=1), overwrite=overwrite)
    elif kind == "page":
        graphnet.write_html(graphnet.make_report("scores.jsonl"), folder / ("page.html", "run.json")[step["size"] - 1])
    else:
        graphnet.write_plots(graphnet.make_report("scores.jsonl"), folder)


def exit_code_here(step, folder):
    try:
        perform(step, folder)
    except graphnet.UsageError:
        return REFUSED
    return 0


def exit_code_of(step, folder):
    if not step["kill"]:  # A fork costs more than the command.
        return exit_code_here(step, folder)
    pid = os.fork()
    if pid:
        return os.WEXITSTATUS(os.waitpid(pid, 0)[1])
    left, code = step["kill"], 1

    def count_changes(event, arguments):
        nonlocal left
        changes = event in CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
        if left and changes and str(folder) in str(arguments[0]):
            left -= 1
            if not left:
                os._exit(KILLED)

    try:
        sys.addaudithook(count_changes)
        code = exit_code_here(step, folder)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(code)


def finished_jobs(folder):
    file = folder / "results.jsonl"
    with suppress(graphnet.UsageError):
        return {found.sample: found for _, found in RecordLines(read_lines(file), file)}
    return {}


COMMANDS = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["run", "run", "build", "extract", "minimize", "page", "plots"]),
        "flag": st.sampled_from([None, "overwrite", "resume", "retry"]),
        "size": st.integers(1, 2),
        "kill": st.none() | st.integers(1, 40),
    }
)
# The user's files come before, between and over GraphNet's own.
STEPS = st.lists(st.one_of(COMMANDS, COMMANDS, st.sampled_from(FOREIGN)), min_size=3, max_size=10)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(STEPS)
def test_no_foreign_byte_changes_and_no_finished_record_is_lost(steps):
    folder, theirs, killed = Path(tempfile.mkdtemp()), {}, False
    for step in steps:
        if isinstance(step, str):
            # The one gap: a log that a kill left unfinished has no digest, so an edit of it cannot be seen.
            if not (killed and step == log_name(JOB)):
                (folder / step).parent.mkdir(parents=True, exist_ok=True)
                theirs[step] = f"the user's {step}\n".encode()
                (folder / step).write_bytes(theirs[step])
            continue
        before = finished_jobs(folder)
        code = exit_code_of(step, folder)
        killed |= code == KILLED
        assert code in (0, REFUSED, KILLED)
        assert theirs.items() <= contents(folder).items()
        after = finished_jobs(folder)
        if step["flag"] == "retry":
            assert before.keys() <= after.keys()
        elif step["flag"] != "overwrite" or code == REFUSED:
            assert before.items() <= after.items()


@pytest.mark.parametrize("kind", ["run", "build", "extract", "minimize", "page", "plots"])
def test_after_a_kill_at_any_point_the_same_command_goes_through(kind):
    step = {"kind": kind, "flag": "overwrite", "size": 1, "kill": None}
    for kill in range(1, 200):
        folder = Path(tempfile.mkdtemp())
        assert exit_code_of(step, folder) == 0
        code = exit_code_of({**step, "kill": kill}, folder)
        assert exit_code_of(step, folder) == 0, kill
        if code != KILLED:
            break
    assert code == 0 and kill > 2
