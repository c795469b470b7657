import csv
import json
import shlex
from pathlib import Path

import pytest
from building import make_mlp
from support import QUICK_FLAGS, graphnet, record, store, store_run

from graphnet_core import compare, make_report, read_records

LINE = json.dumps(record("x/1").to_json())


def test_compilers_are_ranked_on_shared_samples_and_the_rest_is_counted():
    a = [record("x/1", speedup=2), record("y/2", speedup=2), record("x/3", speedup=900), record("x/4", speedup=900)]
    b = [record("x/1", "b", 8), record("y/2", "b", 2), record("x/3", "b", status="skipped")]
    b.append(record("x/4", "b", status="timeout", phase="eager"))
    compilers = json.loads(graphnet("report", store("a.jsonl", *a), store("b.jsonl", *b), "--json").stdout)["compilers"]
    assert {name: round(found["S"]["-6"], 6) for name, found in compilers.items()} == {"b": 4, "a": 2}
    assert list(compilers) == ["b", "a"] and compilers["b"]["S"]["-7"] == pytest.approx(0.1)
    assert compilers["b"]["by_category"]["x"]["speedup"] == pytest.approx(8)
    assert compilers["b"]["left_out"] == {"skipped": 1, "timeout in eager": 1}
    assert (
        "Left out for a: 2 on which another compiler could not be judged"
        in graphnet("report", "a.jsonl", "b.jsonl").stdout
    )


def test_a_record_has_one_speedup_throughout_a_report():
    own, rival = record("x/1", eager_ms=10), record("x/1", "b", speedup=3, eager_ms=12)
    tables = graphnet("report", store("r", own, rival)).stdout.partition("Head to head")[::2]
    for table in tables:  # The shared baseline is 11 ms.
        assert "2.20×" in table and "2.75×" in table and "2.00×" not in table and "3.00×" not in table


def test_unlike_hardware_and_repeated_runs_are_never_merged():
    store("mixed.jsonl", record("x/1", hardware={"cpu": "Old"}), record("x/2", speedup=4, hardware={"cpu": "New"}))
    report = make_report("mixed.jsonl")
    assert [standing.name for standing in report.standings] == ["a on New", "a on Old"]
    assert "differ in hardware" in report.notes[0]
    twice = make_report([store(name, record("x/1")) for name in ("one", "two")])
    assert [standing.name for standing in twice.standings] == ["a (one)", "a (two)"]


@pytest.mark.worker
def test_causes_come_most_frequent_first_with_a_command_that_reproduces_them(site, tmp_path):
    samples = [make_mlp(tmp_path / name) for name in ("my model", "other", "broken")]
    (samples[2] / "model.py").write_text("")
    graphnet(
        "run",
        *samples,
        "-c",
        "faulty",
        "--option",
        "fault=one_percent",
        "--seed",
        "5",
        *QUICK_FLAGS,
        "--out",
        "out",
        code=1,
    )
    causes = make_report("out").causes
    assert [(cause.status, len(cause.records)) for cause in causes] == [("wrong", 2), ("bad_sample", 1)]
    graphnet(*shlex.split(causes[0].command)[1:], "--out", "again", code=1)
    (again,) = read_records("again")
    assert (again.error, again.input_digest) == (causes[0].records[0].error, causes[0].records[0].input_digest)


def test_slim_records_give_the_same_report():
    store("r", record("x/1", log="a.log", eager_times_ms=[1.0]), record("x/2", status="wrong", phase="run", error="no"))
    whole, slim = make_report("r"), make_report("r", whole_records=False)
    assert slim.to_json() == whole.to_json() and whole.records == read_records("r")
    assert slim.records[0].to_json() == {**whole.records[0].to_json(), "log": None, "eager_times_ms": None}


@pytest.mark.parametrize("form", ["--json", "--csv", "--markdown", "--upstream-log", "--html=page.html"])
def test_no_form_of_a_report_embeds_generated_code(form):
    if "html" in form:
        pytest.importorskip("matplotlib")
    store_run("r", record("x/1", code=["code/a-x/kernel.cpp"]))
    Path("r/code/a-x").mkdir(parents=True)
    Path("r/code/a-x/kernel.cpp").write_text("float bias = 4321.25;")
    printed = graphnet("report", "r", form).stdout
    assert "4321.25" not in printed + "".join(page.read_text() for page in Path().glob("*.html"))
    assert "keep it private" in printed or form in ("--csv", "--upstream-log")


def test_names_and_errors_stay_text():
    store("r", record("=cmd()|<b>[red]\x1b[2J", status="wrong", phase="run", error="@SUM(1)\x1b]0;x\x07\n|a|"))
    (row,) = csv.DictReader(graphnet("report", "r", "--csv").stdout.splitlines(keepends=True))
    assert row["sample"].startswith("'=cmd") and row["error"].startswith("'@SUM")
    terminal = graphnet("report", "r").stdout
    assert "<b>[red]" in terminal and "\x1b" not in terminal
    assert r"\|\<b\>\[red\]" in graphnet("report", "r", "--markdown").stdout


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "holds no records"),
        (LINE[:80], "in the middle of a job"),
        ("name,value\n1,2\n", "neither GraphNet results"),
        ('{"benchmarks": []}\n', "line 1: not a GraphNet record"),
        (LINE.replace('"schema": 1', '"schema": 2'), "newer than this version"),
        (LINE.replace('"speedup": 2.0', '"speedup": "fast"'), "'speedup'"),
        (LINE.replace('"speedup": 2.0', '"speedup": -1'), "not a positive number"),
        (LINE + "\n" + LINE, "appears twice"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_is_not_results_gets_a_message(content, words):
    Path("file.jsonl").write_text(content)
    printed = graphnet("report", "file.jsonl", code=2).stderr
    assert "file.jsonl" in printed and words in printed


def test_our_results_survive_upstreams_log_format_with_noise_in_between():
    records = [record("x/1", speedup=3, tolerance=-8), record("x/2", speedup=0.5, tolerance=-1)]
    records += [record("x/3", status="wrong", phase="run"), record("x/4", status="compile_error", phase="compile")]
    lines = graphnet("report", store("r", *records), "--upstream-log").stdout.splitlines()
    noise = '\r\nUserWarning: [x]\r\nTraceback (most recent call last):\r\n  File "m.py"\r\nValueError: no\r\n'
    Path("upstream.log").write_bytes(b"\xff\n" + noise.join(lines).encode())
    ours, theirs = (make_report(path).to_json()["compilers"]["a"] for path in ("r", "upstream.log"))
    assert theirs["ES"] == pytest.approx(ours["ES"])
    assert compare("upstream.log", "upstream.log").still_failing == 2


@pytest.mark.worker
def test_upstreams_flags_and_compiler_name(site, tmp_path):
    for name in ("a/1", "a/2", "b/3"):
        make_mlp(tmp_path / "checkout" / "samples" / name)
    Path("allowed.txt").write_text("# chosen\nsamples/a/1\nsamples/b/3\n")
    flags = ("--allow-list", "allowed.txt", *QUICK_FLAGS, "--out", "out", "--overwrite")
    graphnet("run", "--compiler", "nope", "--model-path-prefix", "checkout", *flags)
    assert [(r.sample, r.backend) for r in read_records("out")] == [("a/1", "eager"), ("b/3", "eager")]
    zeros = "eyJmYXVsdCI6ICJ6ZXJvcyJ9"
    graphnet("run", "-c", "faulty", "--model-path", "checkout/samples/a", "--config", zeros, *flags, code=1)
    assert [(r.sample, r.options["fault"]) for r in read_records("out")] == [("a/1", "zeros")]


def test_a_models_error_is_that_on_its_own_inputs_in_every_table():
    store_run("run", record("net", model="net.py:net", relative_error=3e-5, real_input_error=2e-6))
    printed = graphnet("report", "run").stdout
    assert "2.0e-06" in printed and "3.0e-05" not in printed
