"""Installs each package with the oldest dependencies that it declares, and uses it there.

A package gets a temporary environment under the oldest Python that it supports. uv must find that Python, or pyenv
must have it. The exit code is 1 if a package fails to install or to work.
"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterator, Sequence

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from graphnet_core.protocol.launch import WORKER_REQUIREMENTS
from graphnet_core.runner.environments.indexes import uv_settings

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

ROOT = Path(__file__).resolve().parent.parent
QUICK = ("--device", "cpu", "--no-timing", "--threads", "1")
WORKED = ("ok", "untimed", "built")
"""A busy machine can leave a right result untimed."""

SAVE_TINY_MODELS = """
import transformers as t
bert = t.BertConfig(hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=16)
t.BertForMaskedLM(bert).save_pretrained("bert")
t.T5ForConditionalGeneration(t.T5Config(d_model=16, d_ff=16, num_layers=1, num_heads=2)).save_pretrained("t5")
"""


class Failed(Exception):
    pass


class Scratch:
    """A temporary folder with an environment in it. Commands run there, away from the user's settings."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = str(folder / "env" / "bin" / "python")
        self.manager = self.python
        """The interpreter that runs the `graphnet` command."""
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("GRAPHNET_", "PYTHON"))}
        self.variables = {**inherited, **uv_settings(None), "GRAPHNET_HOME": str(folder / "home")}

    def call(self, *command: str | Path, code: int = 0) -> str:
        """Run a command and return its standard output. Raise `Failed` unless it ends with `code` and no traceback."""
        words = [str(word) for word in command]
        done = subprocess.run(words, cwd=self.folder, env=self.variables, capture_output=True, text=True)
        if done.returncode != code or (code and "Traceback" in done.stderr):
            printed = (done.stdout + done.stderr).strip()[-3000:]
            raise Failed(f"`{shlex.join(words)}` ended with {done.returncode}:\n{printed}")
        return done.stdout

    def graphnet(self, *arguments: str, code: int = 0) -> str:
        return self.call(self.manager, "-m", "graphnet_core", *arguments, code=code)

    def run(self, *arguments: str, flags: Sequence[str] = QUICK) -> str:
        """Call `graphnet run`, require that every job worked, and return the results folder."""
        out = tempfile.mkdtemp(dir=self.folder)
        self.graphnet("run", *arguments, *flags, "--out", out)
        for line in Path(out, "results.jsonl").read_text(encoding="utf-8").splitlines():
            record = json.loads(line)
            if record["status"] not in WORKED or ("--keep-code" in arguments and not record.get("code")):
                problem = record.get("error") or record.get("warnings")
                raise Failed(f"`graphnet run {shlex.join(arguments)}` gave {record['status']}: {problem}")
        return out

    def pytest(self, *arguments: str) -> None:
        self.call(self.python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--basetemp", "pytest", *arguments)


def check_core(scratch: Scratch) -> None:
    (scratch.folder / "graphnet.toml").write_text('[setups.mine]\ncompiler = "eager"\n')
    scratch.graphnet("run", "--help")
    scratch.graphnet("run", "--no-such-flag", code=2)
    scratch.graphnet("backends", "list")
    scratch.graphnet("samples", "validate", "graph/gcn")
    out = scratch.run("graph/gcn", "text/bert-mini", "-c", "eager", "-c", "mine")
    scratch.graphnet("report", out)
    scratch.graphnet("report", out, "--markdown")
    scratch.graphnet("compare", out, out, "--no-strict")
    # This runs the environment's own uv, and takes torch from its cache.
    scratch.graphnet("backends", "install", f"torch=={installed(scratch)['torch']}", "--name", "other")


def check_worker(scratch: Scratch) -> None:
    scratch.manager = sys.executable
    scratch.run("graph/gcn", "text/bert-mini", "-c", "eager", "--python", scratch.python)


def check_report(scratch: Scratch) -> None:
    out = scratch.run("graph/gcn", "text/bert-mini", "-c", "eager", "-c", "nope")
    scratch.graphnet("report", out, "--html", "report.html", "--plots", "plots")
    scratch.graphnet("history", out, scratch.run("graph/gcn", "-c", "eager"), "--html", "history.html")


def check_ray(scratch: Scratch) -> None:
    scratch.call(scratch.python, "-c", "import ray.util.client.worker")
    scratch.run("graph/gcn", "-c", "eager", "--ray", "local")


def check_test_tools(scratch: Scratch) -> None:
    files = ("features/report/test_scores.py", "common/test_any_sequence.py", "features/report/test_workflow.py")
    scratch.pytest("--numprocesses", "1", "--dist", "worksteal", *(str(ROOT / "tests" / file) for file in files))


def check_huggingface(scratch: Scratch) -> None:
    scratch.call(scratch.python, "-c", SAVE_TINY_MODELS)
    scratch.run("hf:./bert", "hf:./t5", "-c", "eager", "--size", "length=8")
    scratch.pytest(str(ROOT / "tests" / "plugins" / "test_huggingface.py"), "-k", "not captured and not own_code")


def check_hunt(scratch: Scratch) -> None:
    scratch.graphnet("hunt", "-c", "eager", "--op", "sin,topk", "--dtype", "float32", "--out", "operators")
    scratch.graphnet("hunt", "graph/gcn", "-c", "eager", "--out", "graph")


def check_bladedisc(scratch: Scratch) -> None:
    scratch.variables["PYTHONPATH"] = str(ROOT / "tests" / "doubles")  # torch_blade is on no package index
    scratch.graphnet("backends", "check", "bladedisc", "--device", "cpu")


def check_tensorrt(scratch: Scratch) -> None:
    scratch.run("vision/resnet18", "-c", "tensorrt", flags=("--build-only", "--target", "sm89"))


def check_compiler(name: str, *options: str) -> Callable[[Scratch], None]:
    """Return a check that compiles a transformer. Each of `options` is then tried on the tiny graph."""

    def check(scratch: Scratch) -> None:
        scratch.graphnet("backends", "check", name, "--device", "cpu")
        scratch.run("text/bert-mini", "-c", name, "--keep-code")
        for option in options:
            scratch.graphnet("backends", "check", name, "--device", "cpu", "--option", option)

    return check


@dataclass(frozen=True)
class Package:
    check: Callable[[Scratch], None]
    plugin: str | None = None
    extra: str | None = None
    python: str | None = None
    """The oldest Python for the extra, if that is later than the package's."""
    tools: Sequence[str] = ()
    """What the check needs besides the package."""


PACKAGES = {
    "core": Package(check_core),
    "worker": Package(check_worker),
    "report": Package(check_report, extra="report"),
    "ray": Package(check_ray, extra="ray"),
    "test": Package(check_test_tools, extra="test"),
    "bladedisc": Package(check_bladedisc, "bladedisc"),
    "huggingface": Package(check_huggingface, "huggingface", tools=["pytest>=8", "hypothesis>=6.100"]),
    "hunt": Package(check_hunt, "hunt"),
    "iree": Package(check_compiler("iree"), "iree"),
    "onnxruntime": Package(check_compiler("onnxruntime"), "onnxruntime"),
    "openvino": Package(check_compiler("openvino", "frontend=trace", "frontend=export"), "openvino"),
    "paddle": Package(check_compiler("paddle", "onednn=false"), "paddle"),
    "tensorrt-rtx": Package(check_tensorrt, "tensorrt", "rtx"),
    "tvm": Package(check_compiler("tvm", "tune=2"), "tvm"),
    "xla": Package(check_compiler("xla"), "xla"),
    "xla-jax": Package(check_compiler("xla", "runtime=jax"), "xla", "jax", python="3.11"),
}


def read_project(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def find_python(scratch: Scratch, version: str) -> str:
    """Return pyenv's interpreter of that version, or else the version, for uv to look for."""
    versions = Path(scratch.call("pyenv", "root").strip(), "versions") if shutil.which("pyenv") else None
    found = sorted(versions.glob(f"{version}.*/bin/python")) if versions else []
    return str(found[0]) if found else version


def as_wheels(requirements: Sequence[str]) -> list[str]:
    """Return uv's arguments for them. Without --only-binary, it would compile releases older than the Python."""
    return [word for text in requirements for word in ("--only-binary", Requirement(text).name, text)]


def install(scratch: Scratch, name: str) -> list[str]:
    """Install the package and the core at their lower bounds. Return the requirements that the package declares."""
    package, uv = PACKAGES[name], find_uv_bin()
    folders = [ROOT, ROOT / "plugins" / f"graphnet-{package.plugin}"] if package.plugin else [ROOT]
    project = read_project(folders[-1])
    (oldest,) = [bound.version for bound in SpecifierSet(project["requires-python"]) if bound.operator == ">="]
    scratch.call(uv, "venv", "--no-project", "--python", find_python(scratch, package.python or oldest), "env")
    lowest = ["--resolution", "lowest-direct", "--python", scratch.python]
    pip_install = [uv, "pip", "install", *lowest]
    if name == "worker":
        scratch.call(*pip_install, *as_wheels(WORKER_REQUIREMENTS))
        return list(WORKER_REQUIREMENTS)
    for folder in folders:
        scratch.call(uv, "build", *lowest, "--wheel", "--out-dir", "wheels", folder)
    extra = project["optional-dependencies"][package.extra] if package.extra else []
    declared = [*project["dependencies"], *extra]
    # uv takes the oldest release only of what its command line names.
    wanted = [text for text in (*read_project(ROOT)["dependencies"], *declared) if not text.startswith("graphnet-")]
    scratch.call(*pip_install, *as_wheels([*wanted, *package.tools]), *(scratch.folder / "wheels").glob("*.whl"))
    return declared if package.plugin or not extra else extra


def installed(scratch: Scratch) -> dict[str, str]:
    listed = json.loads(scratch.call(find_uv_bin(), "pip", "list", "--format", "json", "--python", scratch.python))
    return {canonicalize_name(row["name"]): row["version"] for row in listed}


def describe_versions(scratch: Scratch, declared: Sequence[str]) -> Iterator[str]:
    """Yield the release that each requirement got. Another package's requirements can raise it above the bound."""
    versions = installed(scratch)
    yield scratch.call(scratch.python, "--version").strip()
    for text in declared:
        yield f"{text}: {versions.get(canonicalize_name(Requirement(text).name), 'not needed')}"


def try_package(name: str) -> bool:
    print(name, flush=True)
    with tempfile.TemporaryDirectory(prefix="bounds-") as folder:
        scratch = Scratch(Path(folder))
        try:
            for line in describe_versions(scratch, install(scratch, name)):
                print(f"  {line}", flush=True)
            PACKAGES[name].check(scratch)
        except Failed as failure:
            print(f"  FAILED: {failure}", flush=True)
            return False
    print("  passed", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser("scripts/test-lower-bounds", description=__doc__)
    parser.add_argument("packages", nargs="*", metavar="PACKAGE", help=f"Default: all of {', '.join(PACKAGES)}.")
    names = parser.parse_args().packages or list(PACKAGES)
    for name in names:
        if name not in PACKAGES:
            parser.error(f"There is no package '{name}'. Choose from {', '.join(PACKAGES)}.")
    failed = [name for name in names if not try_package(name)]
    print(f"Failed: {', '.join(failed)}." if failed else "Every package passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
