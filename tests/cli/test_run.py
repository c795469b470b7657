import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from building import make_mlp, make_sample, tensor
from support import QUICK_FLAGS, TIMED_FLAGS, graphnet, measure, needs_dynamo, record, store

from graphnet_core import read_records

found_by_a_worker = partial(pytest.param, marks=pytest.mark.worker)


@pytest.mark.worker
def test_a_record_holds_all_that_the_contract_names(mlp):
    import torch

    printed = graphnet("run", mlp, "-c", "eager", *TIMED_FLAGS, "--out", "out")
    (record,) = map(json.loads, Path("out/results.jsonl").read_text().splitlines())
    assert (record["schema"], record["sample"], record["status"], record["tolerance"]) == (
        1,
        "mlp",
        "ok",
        -10,
    )
    assert record["speedup_ci"][0] < record["speedup"] < record["speedup_ci"][1]
    assert len(record["eager_times_ms"]) == len(record["compiled_times_ms"]) == 6
    assert record["versions"]["torch"] == torch.__version__
    assert record["peak_memory_bytes"] > 10**7 and record["hardware"]["cores"] and record["threads"] == 1
    assert record["error"] is record["eager_event_ms"] is None
    assert "Results: out/results.jsonl" in printed.stdout and "\x1b" not in printed.stdout + printed.stderr


@pytest.mark.worker
def test_the_table_fits_80_columns_and_names_stay_text(site, tmp_path):
    sample = make_mlp(tmp_path / ("a-long-name-" * 8 + "[red]x"))
    printed = graphnet(
        "run",
        sample,
        "-c",
        "eager",
        "-c",
        "faulty",
        "--option",
        "fault=itself",
        *TIMED_FLAGS,
        code=1,
        COLUMNS="80",
    )
    table = printed.stdout.split("\n\n")[0].splitlines()
    assert len(table) == 3 and max(map(len, table)) <= 80
    assert "[red]x" in table[1] and "not_compiled" in table[2]
    assert "it runs the model eagerly" in printed.stdout and "log: graphnet-results/" in printed.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        found_by_a_worker(["-c", "inducter"], "Did you mean 'inductor'"),
        found_by_a_worker(["--option", "mode=x"], "no option 'mode'"),
        (["--option", "mode"], "KEY=VALUE"),
        (["--option", "xla:mode=x"], "not in this run"),
        found_by_a_worker(["-c", "faulty", "--option", "falt=x"], "Did you mean 'fault'"),
        found_by_a_worker(["-c", "faulty", "--option", "fault=x"], "offers fault=x. faulty has "),
        found_by_a_worker(["-c", "faulty", "--option", "faulty:fault=x"], "must be one of"),
        (["--device", "tpu"], "Unknown device 'tpu'"),
        found_by_a_worker(["--device", "cuda:99"], "'cuda:99' is not available"),
        (["--trials", "0"], "--trials must be 1 or more"),
        (["--seed", "9" * 30], "--seed must be under"),
        (["--memory-limit", "9" * 400], "as a size"),
        (["--threads", "9999"], "must not share cores"),
        (["--weights", "frozen"], "constants or inputs"),
        (["--python", "nowhere/python"], "not an interpreter"),
        found_by_a_worker(["--build-only", "--target", "x"], "cannot build"),
        (["--resume"], "--resume needs --out"),
        (["nowhere"], "nowhere: no such file"),
        (["empty"], "empty: no samples here"),
    ],
)
def test_wrong_usage_is_one_message_and_leaves_nothing(site, mlp, arguments, words):
    Path("empty").mkdir()
    assert words in graphnet("run", mlp, "-c", "eager", *arguments, code=2).stderr
    assert not Path("graphnet-results").exists()


@pytest.mark.worker
def test_a_broken_sample_fails_the_run_and_spares_the_others(mlp, tmp_path):
    (make_mlp(tmp_path / "broken") / "weight_meta.py").unlink()
    printed = graphnet("run", "broken", mlp, "-c", "eager", *TIMED_FLAGS, "--out", "out", code=1)
    assert "broken/weight_meta.py: the file is missing" in printed.stdout
    assert [record.status for record in read_records("out")] == ["bad_sample", "ok"]
    assert "1 of 2 samples valid" in graphnet("samples", "validate", "broken", mlp, code=1).stdout


@pytest.mark.worker
def test_results_are_not_overwritten_unasked(mlp):
    run = ("run", mlp, "-c", "eager", *QUICK_FLAGS, "--out", "out")
    graphnet(*run)
    before = Path("out/results.jsonl").read_bytes()
    assert "--overwrite" in graphnet(*run, code=2).stderr
    assert Path("out/results.jsonl").read_bytes() == before
    graphnet(*run, "--overwrite", "--seed", "1")
    assert [record.seed for record in read_records("out")] == [1]


@pytest.mark.process
def test_the_manager_never_imports_torch_or_a_plugin(mlp):
    code = (
        "import sys, graphnet_core.cli, graphnet_core as g; g.list_backends();"
        f"assert not g.run({str(mlp)!r}, 'eager', g.Settings(trials=1, threads=1)).failed;"
        "assert not {'torch', 'graphnet_core.builtin.eager'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@needs_dynamo
@pytest.mark.parametrize(("weights", "graphs"), [("constants", 1), ("inputs", 2)])
@pytest.mark.usefixtures("warm_start_up")
@pytest.mark.compiler
def test_inductor_reports_its_graphs_and_their_breaks(weights, graphs):
    body = "y = x.sin()\np = L_self_p.item()\nif p > 0:\n    y = y.cos()\nreturn (y,)"
    make_sample("s", body, tensor("x", 64), tensor("L_self_p", dtype="float64", data=[0.5]))
    (record,) = measure("s", "inductor", weights=weights)
    assert (record.status, record.coverage["engines"]) == ("untimed", graphs)
    assert bool(record.coverage["graph_breaks"]) == bool(record.coverage["reasons"]) == (graphs > 1)


@pytest.mark.process
def test_without_unix_results_still_read_and_running_says_what_it_needs(mlp):
    store("r.jsonl", record("a/b"))
    code = "import sys; sys.modules['fcntl'] = None; from graphnet_core.cli import main; main()"
    for arguments, status, words in ((["report", "r.jsonl"], 0, "Leaderboard"), (["run", mlp], 2, "WSL")):
        done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)
        assert done.returncode == status and words in done.stdout + done.stderr, done.stderr
