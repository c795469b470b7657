"""Hunts over torch's operators, in a backend with planted faults and in real ones."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import contents, graphnet, needs, start, until

from graphnet_core import Settings, open_session

pytestmark = [pytest.mark.compiler, pytest.mark.usefixtures("hunted")]


def hunt(operators, *flags, compiler="hunted", out="out", dtype="float32", code=1):
    arguments = ("-c", compiler, "--op", operators, "--dtype", dtype, "--out", out, "--json", *flags)
    return json.loads(graphnet("hunt", *arguments, code=code).stdout)


def run_script(bug):
    return subprocess.run([sys.executable, bug["repro"]], capture_output=True, text=True)


def test_it_finds_each_planted_wrong_answer_with_what_it_needs():
    found = hunt("nn.functional.relu,sin,cos,nn.functional.gelu")["bugs"] + hunt("neg", out="b", dtype="int64")["bugs"]
    assert {tuple(bug["operators"]): (bug["triggers"][0][:15], bug["needs"]) for bug in found} == {
        ("nn.functional.relu",): ("NaN", []),
        ("sin",): ("ordinary values", ["strides"]),
        ("cos",): ("ordinary values", []),
        ("nn.functional.linear", "nn.functional.gelu"): ("ordinary values", []),
        ("neg",): ("integers beyond", []),
    }
    assert len(found) == 5 and all(bug["status"] == "wrong" and bug["confirmed"] for bug in found)
    relu = next(bug for bug in found if bug["triggers"] == ["NaN"])
    assert "torch.tensor([torch.nan])" in Path(relu["repro"]).read_text()
    assert "MISMATCH: 0.0, where eager has nan" in run_script(relu).stderr


def test_a_crash_a_hang_an_error_and_a_gap_are_kept_apart_and_lose_no_finding():
    found = hunt("atan,atanh,cosh,tan,nn.functional.relu", "--timeout", "2")
    bugs = {bug["operators"][0]: bug for bug in found["bugs"]}
    statuses = {"nn.functional.relu": "wrong", "atan": "crashed", "atanh": "timeout", "cosh": "runtime_error"}
    assert {name: bug["status"] for name, bug in bugs.items()} == statuses
    assert bugs["atan"]["confirmed"] and run_script(bugs["atan"]).returncode == -signal.SIGSEGV
    assert [one["operators"] for one in found["unsupported"]] == [["tan"]]
    page = Path("out/index.html").read_text()
    assert "&lt;b&gt;the scheduler" in page and "<b>the scheduler" not in page
    assert all(f'class="{word}"' in page for word in ("wrong", "crash", "hang", "error", "unsupported"))


def test_what_torch_leaves_undefined_is_no_bug():
    found = hunt("topk,int,sum,prod", code=0)
    assert found["ran"] > 50 and not found["bugs"] and not found["unrepeated"]


def test_cases_share_a_compilation_under_torch_compile():
    assert hunt("sin", compiler="aot_eager", code=0)["ran"] > 10
    assert b'"split"' not in b"".join(contents("out/journals").values())


def test_a_compiler_that_takes_nothing_is_not_judged():
    assert hunt("tan", code=3)["ran"] == 0


def test_known_bugs_pass_and_a_new_one_fails():
    first = hunt("nn.functional.relu,sin")
    Path("known.json").write_bytes(b"\xef\xbb\xbf" + Path("out/bugs.json").read_bytes())
    again = hunt("nn.functional.relu,sin", "--known", "known.json", code=0)
    assert again["tried"] == first["tried"] and [bug["known"] for bug in again["bugs"]] == [True, True]
    Path("known.json").write_text(json.dumps([{"operators": ["sin"], "status": "wrong"}]))
    printed = graphnet(
        *["hunt", "-c", "hunted", "--op", "sin,nn.functional.relu", "--dtype", "float32"],
        *["--out", "out", "--known", "known.json"],
        code=1,
    ).stdout
    assert "1 new bug and 1 known" in printed and "relu" in printed and "sin " not in printed


@pytest.mark.process
def test_an_interrupted_hunt_goes_on_to_the_same_result():
    operators = "nn.functional.relu,sin,cos,nn.functional.gelu"
    process = start("hunt", "-c", "hunted", "--op", operators, "--dtype", "float32", "--out", "cut", "--threads", "1")
    until(lambda: list(Path("cut").glob("scripts/*.py")))
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate()[1]
    assert not json.loads(Path("cut/bugs.json").read_text())["finished"]
    for out in ("cut", "whole"):
        assert hunt(operators, out=out)["finished"]
    assert Path("cut/bugs.json").read_text() == Path("whole/bugs.json").read_text()
    assert contents("cut/scripts") == contents("whole/scripts")
    other_seed = ("hunt", "-c", "hunted", "--op", operators, "--dtype", "float32", "--out", "cut", "--seed", "1")
    assert "differs in its seed" in graphnet(*other_seed, code=2).stderr


def test_it_keeps_to_its_minutes():
    found = hunt("atanh", "--minutes", "0.2", code=3)  # This operator hangs for ten minutes.
    assert not found["finished"] and not found["bugs"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--op", "relu"), "Unknown operator 'relu'. Did you mean 'nn.functional.relu'?"),
        (("--dtype", "float23"), "Unknown dtype 'float23'. Did you mean 'float32'?"),
        (("--minutes", "0"), "--minutes must be a number above 0"),
        (("--known", "absent.json"), "--known absent.json: No such file"),
        (("--known", "mine/notes"), "--known mine/notes is not JSON"),
        (("--known", "known.json"), "--known known.json: bug 1 has the unknown trigger 'nan'"),
        (("-c", "hunted"), "A hunt takes one compiler"),
        (("graph/gcn", "--op", "sin"), "--op and --dtype choose among torch's operators"),
        (("--out", "mine"), "--out mine holds files, and no hunt"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(flags, message):
    Path("mine").mkdir()
    Path("mine/notes").write_text("keep")
    Path("known.json").write_text('[{"operators": ["sin"], "status": "wrong", "triggers": ["nan"]}]')
    assert message in " ".join(graphnet("hunt", "-c", "eager", "--out", "out", *flags, code=2).stderr.split())
    assert contents("mine") == {"notes": b"keep"} and not Path("out").exists()


@pytest.mark.parametrize(
    "compiler",
    [pytest.param(name, marks=needs(f"graphnet_{name}")) for name in ("onnxruntime", "openvino", "tvm", "iree")],
)
def test_a_runtimes_brief_script_is_short_and_compiles(compiler, site):
    (site / "brief.py").write_text("def opening(worker):\n    return worker.repro(brief=True)\n")
    with open_session(compiler, Settings(no_timing=True, threads=1)) as session:
        opening = session.call("brief:opening")
    assert len(opening.splitlines()) <= 16 and "graphnet" not in opening
    rest = """
class Model(torch.nn.Module):
    def forward(self, x):
        return (x + 1,)
print(compile_model(Model().eval(), (torch.zeros(2),))(torch.ones(2))[0])
"""
    assert "tensor([2., 2.])" in subprocess.check_output([sys.executable, "-c", opening + rest], text=True)
