"""uv installs the releases of a made-up package from a folder of wheels."""

import json
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest
from support import TIMED, add_plugin, graphnet

from graphnet_core import Settings, UsageError, bisect

pytestmark = pytest.mark.process

PLUGIN = """
import time, kernels
from graphnet_core import Coverage, hookimpl

@hookimpl
def graphnet_compile(model):
    return lambda *inputs: time.sleep(kernels.WAIT) or [kernels.SCALE * output for output in model(*inputs)]

@hookimpl
def graphnet_coverage():
    return Coverage(control=True)
"""
RIGHT, WRONG = "WAIT, SCALE = 0.005, 1", "from scales import SCALE; WAIT = 0"


def wheel(name, version, code, requires=""):
    with zipfile.ZipFile(f"wheels/{name}-{version}-py3-none-any.whl", "w") as file:
        file.writestr(f"{name}.py", code)
        info, needs = f"{name}-{version}.dist-info", f"Requires-Dist: {requires}\n" if requires else ""
        file.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}")
        file.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        file.writestr(f"{info}/RECORD", "")


@pytest.fixture(autouse=True)
def releases(site, tmp_path, monkeypatch):
    add_plugin(site, "released", PLUGIN)
    for folder in ("wheels", "tmp"):
        Path(folder).mkdir()
    wheel("scales", "1", "SCALE = 2")
    wheel("kernels", "1.8", WRONG, requires="scales")
    wheel("kernels", "1.9", RIGHT, requires="absent")
    wheel("kernels", "1.10", RIGHT)
    wheel("kernels", "2.0", RIGHT.replace("0.005", "0.03"))
    wheel("kernels", "2.1", RIGHT.replace("0.005", "0.03"))
    Path("uv.toml").write_text(f'no-index = true\nfind-links = ["{tmp_path}/wheels"]\ncache-dir = "{tmp_path}/cache"')
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))


def test_a_fix_is_found_past_a_release_that_does_not_install_and_nothing_is_left(mlp):
    versions = ("--package", "kernels", "--good", "2.0", "--bad", "1.8")
    found = json.loads(graphnet("bisect", mlp, "-c", "released", *versions, "--json").stdout)
    assert [found[key] for key in ("last_good", "first_bad", "skipped", "change")] == [
        "1.10",
        "1.8",
        ["1.9"],
        "failure",
    ]
    assert list(Path("tmp").glob("*/environment")) == [] and not Path("home").exists() and not find_spec("scales")


def test_a_slowdown_is_found(mlp):
    found = bisect(mlp, "released", "kernels", "1.10", "2.1", Settings(**TIMED))
    assert (found.last_good, found.first_bad, found.change) == ("1.10", "2.0", "slower")


@pytest.mark.parametrize(
    ("good", "bad", "words"),
    [
        ("1.7", "2.0", "Cannot find a wheel of kernels 1.7"),
        ("1.9", "2.0", "kernels 1.9 does not run here"),
        ("2", "2.0", "both 2.0"),
        ("latest", "2.0", "takes a version"),
        ("2.0", "1.10", "--bad 1.10 is not bad"),
    ],
)
def test_ends_that_cannot_be_searched_are_refused(mlp, good, bad, words):
    with pytest.raises(UsageError, match=words):
        bisect(mlp, "released", "kernels", good, bad, Settings(**TIMED))
