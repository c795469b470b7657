"""Users' text stays text, and nothing ends in a traceback."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from building import make_mlp
from support import QUICK_FLAGS, graphnet, record, start, store_run, until

from graphnet_core import UsageError, read_records

ORDER = "::error::x\n  ::error::y\u2028::error::z ##[error]w"


def require_no_order(done):
    """Only the real standard streams are guarded, so these tests start the command."""
    printed = done.stdout + done.stderr
    assert "error::y" in printed and "##[" not in printed
    assert not any(line.lstrip().startswith("::") for line in printed.splitlines())


@pytest.mark.process
@pytest.mark.usefixtures("warm_command")
def test_a_run_gives_no_order_to_a_ci_system():
    sample = make_mlp(Path(ORDER))
    require_no_order(graphnet("run", sample.absolute(), "-c", "eager", *QUICK_FLAGS))
    require_no_order(graphnet("samples", "list", "."))
    require_no_order(graphnet("run", "--option", ORDER, code=2))
    require_no_order(graphnet("report", f"--{ORDER}", code=2))


@pytest.mark.parametrize("arguments", [["report", "--csv"], ["report"], ["history", "b"], ["compare", "b"]])
@pytest.mark.process
def test_nor_does_a_report(arguments):
    for name in "ab":
        store_run(name, record(ORDER, status="wrong", error=ORDER), record("good"), label=ORDER)
    require_no_order(graphnet(*arguments, "a"))


@pytest.mark.process
def test_json_gives_no_order_and_keeps_its_text():
    make_mlp(Path(ORDER))
    done = graphnet("samples", "list", ".", "--json")
    require_no_order(done)
    assert json.loads(done.stdout)[0]["name"] == ORDER


@pytest.mark.process
def test_ctrl_c_while_the_command_is_still_importing():
    code = """if True:
        import signal, sys
        class Interrupting:
            def find_spec(self, name, *_):
                if name == "typer":
                    signal.raise_signal(signal.SIGINT)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.meta_path.insert(0, Interrupting())
        from graphnet_core.cli import main
        main()
    """
    done = subprocess.run([sys.executable, "-c", code, "backends", "list"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")


@pytest.mark.process
@pytest.mark.usefixtures("warm_command")
def test_ctrl_c_again_and_again_still_cleans_up(site, monkeypatch, tmp_path):
    Path("tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    Path("net.py").write_text("import torch\nmodel = torch.nn.Linear(4, 4), torch.ones(2, 4)")
    manager = start("run", "net.py:model", "-c", "faulty", "--option", "fault=spawns", *QUICK_FLAGS)
    until(Path("spawned").exists)
    (weights,) = Path("tmp").rglob("weights.pt")
    assert weights.parents[2].stat().st_mode & 0o077 == 0
    until(lambda: manager.send_signal(signal.SIGINT) or manager.poll() is not None)
    said = manager.communicate()[1]
    assert manager.returncode == 130 and "Interrupted. To continue" in said and "Traceback" not in said
    assert not list(Path().rglob("*.pt"))
    subprocess.run(["git", "init", "--quiet"], check=True)
    assert "graphnet-results" not in subprocess.check_output(["git", "status", "--short"], text=True)


@pytest.mark.parametrize(
    "fields", [{"speedup": 1e308}, {"eager_ms": 1e-320}, {"compiled_times_ms": [0.0]}, {"compile_s": 1e308}]
)
def test_a_figure_that_no_run_could_give_is_refused_by_name(fields):
    line = {**record("a").to_json(), **fields}
    Path("r").write_text(json.dumps(line) + "\n")
    with pytest.raises(UsageError, match=f"r, line 1: the field '{next(iter(fields))}' is not"):
        read_records("r")
