import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import QUICK_FLAGS, graphnet, measure

from graphnet_core import BackendUnavailable, UsageError, list_backends, read_records, run
from graphnet_core.runner.environments.setups import resolve_setups, settings_notices


@pytest.mark.worker
def test_two_set_ups_of_one_backend_share_a_table(site, mlp):
    Path("graphnet.toml").write_text(
        f"[setups.good]\ncompiler = 'faulty'\npython = '{sys.executable}'\nenv = {{GRAPHNET_FORK = 1}}\n"
        "[setups.bad]\ncompiler = 'faulty'\noptions = {fault = 'zeros'}\n"
    )
    records = measure(mlp, ["good", "bad"])
    assert [(r.compiler, r.backend, r.status) for r in records] == [
        ("good", "faulty", "untimed"),
        ("bad", "faulty", "wrong"),
    ]
    assert [r.status for r in measure(mlp, ["good", "bad"], {"bad:fault": "none"})] == ["untimed", "untimed"]
    assert {"good", "bad"} <= {backend.name for backend in list_backends() if backend.installed}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[setup.a]", "unknown key setup. Did you mean 'setups'"),
        ("[setups.a]\ncompilr = 'eager'", "unknown key setups.a.compilr"),
        ("[setups.a]", "setups.a.compiler is missing"),
        ("[setups.a]\ncompiler = 3", "setups.a.compiler must be a string"),
        ("[setups.a]\ncompiler = 'eager'\npython = 'nowhere/python'", "setups.a.python"),
        ("[setups.a]\ncompiler = 'eager'\nenv = {A = [1]}", "setups.a.env.A must be"),
        ("[setups]\na = 1", "setups.a must be a table"),
        ("[setups.a\n", "line 1"),
        pytest.param("a = " + "[" * 5000 + "]" * 5000, "nested", id="deep"),
    ],
)
def test_a_mistake_in_the_settings_names_the_key(mlp, text, words):
    Path("graphnet.toml").write_text(text)
    with pytest.raises(UsageError, match=rf"graphnet\.toml: .*{words}"):
        measure(mlp, "a")


@pytest.mark.process
def test_workers_run_the_managers_core_whatever_copy_their_environment_holds(site, mlp, monkeypatch):
    (site / "graphnet_core").mkdir()
    (site / "graphnet_core" / "__init__.py").write_text("raise SystemExit('the other copy ran')")
    monkeypatch.setenv("GRAPHNET_FORK", "0")  # The parent and each worker then import the core by themselves.
    assert measure(mlp, "faulty")[0].status == "untimed"


@pytest.mark.process
def test_an_interpreter_without_what_a_worker_needs(mlp):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "bare"], check=True)
    with pytest.raises(BackendUnavailable, match=r"Install what a worker needs.*pluggy"):
        run(mlp, "eager", python="bare")


@pytest.mark.skipif("GRAPHNET_TEST_PYTHONS" not in os.environ, reason="no other interpreters are named")
@pytest.mark.compiler
def test_one_run_spans_torch_versions_with_the_same_inputs():
    pythons = os.environ["GRAPHNET_TEST_PYTHONS"].split(os.pathsep)
    Path("graphnet.toml").write_text(
        "".join(f"[setups.t{n}]\ncompiler='eager'\npython='{p}'\n" for n, p in enumerate(pythons))
    )
    compilers = [f"-ct{n}" for n in range(len(pythons))]
    printed = graphnet("run", "text/bert-pruned", "-c", "eager", *compilers, *QUICK_FLAGS, "--out", "out")
    records = read_records("out")
    assert len({record.versions["torch"] for record in records}) == len(pythons) + 1
    assert len({record.input_digest for record in records}) == 1
    assert "baselines differ" in printed.stdout


@pytest.mark.parametrize(
    ("name", "compiler"), [("inductor", "eager"), ("Inductor@x", "eager"), ("xla", "inductor"), ("eager", "aot_eager")]
)
def test_a_set_up_cannot_take_another_backends_name(name, compiler):
    Path("graphnet.toml").write_text(f"[setups.'{name}']\ncompiler = '{compiler}'")
    with pytest.raises(UsageError, match="under the name of another backend"):
        resolve_setups([name])


def test_a_set_up_may_take_its_own_backends_name_and_its_file_is_named():
    Path("graphnet.toml").write_text("[setups.inductor]\ncompiler = 'inductor'\noptions = {freeze = false}")
    assert resolve_setups(["inductor"])[0].options == {"freeze": "false"}
    assert settings_notices(["inductor", "eager"]) == ["inductor is a set-up of inductor, from graphnet.toml."]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_another_users_settings_are_used_only_on_request(monkeypatch):
    file = Path("graphnet.toml").absolute()
    file.write_text("[setups.eager]\ncompiler = 'eager'\nenv = {THEIRS = 1}")
    os.chown(file, 12345, 12345)
    Path("a/b").mkdir(parents=True)
    monkeypatch.chdir("a/b")
    assert resolve_setups(["eager"])[0].env == {}
    assert settings_notices(["eager"])[0].startswith("../../graphnet.toml belongs to another user")
    monkeypatch.setenv("GRAPHNET_SETTINGS", str(file))
    assert resolve_setups(["eager"])[0].env == {"THEIRS": "1"}


def test_the_current_environment_has_the_name_that_the_list_shows():
    (shown,) = {backend.environment for backend in list_backends() if backend.name == "eager"}
    (setup,) = resolve_setups([f"eager@{shown}"])
    assert (setup.backend, setup.python) == ("eager", sys.executable)
