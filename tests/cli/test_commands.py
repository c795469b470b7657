"""A package adds a command, and a broken one spoils nothing else."""

import re
import sys
from pathlib import Path

import pytest
from building import declare
from support import ROOT, graphnet

HELLO = '''
def hello(name: str, times: int = 1) -> None:
    """Greet someone."""
    print(f"Hello, {name}. " * times)
'''


@pytest.fixture
def add_command(site, monkeypatch):
    def add(package, code, name="hello"):
        (site / f"{package}.py").write_text(code)
        declare(site, package, {name: f"{package}:hello"}, "graphnet.commands")
        monkeypatch.delitem(sys.modules, package, raising=False)

    return add


def test_a_typed_function_becomes_a_command(add_command):
    add_command("greeter", HELLO)
    assert re.search(r"hello +Added by greeter", graphnet("--help").stdout) and "greeter" not in sys.modules
    assert graphnet("hello", "Ada", "--times", "2").stdout == "Hello, Ada. Hello, Ada. \n"
    assert "Greet someone." in graphnet("hello", "--help").stdout
    assert "--times" in graphnet("hello", "Ada", "--times", "often", code=2).stderr
    assert "Did you mean 'hello'?" in graphnet("helo", code=2).stderr


def test_a_group_of_commands_and_its_errors(add_command):
    code = "import typer, graphnet_core\nhello = typer.Typer()\n"
    add_command("grouped", f"{code}@hello.command()\ndef world(): raise graphnet_core.UsageError('Not now.')")
    assert graphnet("hello", "world", code=2).stderr == "error: Not now.\n"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import libmissing", "No module named 'libmissing'"),
        ("raise SystemExit(0)", "SystemExit"),
        ("", "has no attribute 'hello'"),
        ("hello = 3", "cannot be loaded from broken:hello"),
    ],
)
def test_a_broken_command_spoils_no_other(add_command, code, cause):
    add_command("broken", f"open('imported', 'w').close()\n{code}")
    add_command("greeter", HELLO, name="greet")
    assert "hello" in graphnet("--help").stdout and "eager" in graphnet("backends", "list").stdout
    assert "Hello, Ada" in graphnet("greet", "Ada").stdout and not Path("imported").exists()
    assert cause in graphnet("hello", code=2).stderr


def test_a_bundled_name_stays_and_a_name_claimed_twice_is_refused(add_command):
    add_command("usurper", HELLO, name="passes")
    assert "skip_layernorm" in graphnet("passes", "list").stdout
    add_command("first", HELLO)
    add_command("second", HELLO)
    assert "claimed by first and second" in graphnet("hello", "Ada", code=2).stderr


def test_a_bundled_command_does_not_search_for_others(monkeypatch):
    monkeypatch.setattr("graphnet_core.cli.app.find_entries", lambda group: pytest.fail(f"{group} was searched"))
    assert "eager" in graphnet("backends", "list").stdout


@pytest.mark.worker
def test_the_example_of_the_manual(tmp_path, monkeypatch):
    """Its package is on this process's path alone, as if the backend had an environment of its own."""
    page = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(code)
    ((name, target),) = re.findall(r'commands"\]\n(\w+) = "(.+)"', page)
    declare(tmp_path, "my-package", {name: target}, "graphnet.commands")
    monkeypatch.syspath_prepend(tmp_path)
    ((typed, shown),) = re.findall(r"\$ graphnet (.+)\n(.+\n)", page)
    assert graphnet(*typed.split()).stdout == shown
