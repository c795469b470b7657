"""Making plugins, and running the command as a user would."""

import io
import json
import os
import signal
import subprocess
import sys
import textwrap
import time
from contextlib import redirect_stderr, redirect_stdout
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

import psutil
import pytest
from building import declare

from graphnet_core import Record, Settings, run
from graphnet_core.cli import dispatch
from graphnet_core.protocol import encode

ROOT = Path(__file__).resolve().parent.parent
DOUBLES = ROOT / "tests" / "doubles"
RELEASED = ROOT / "tests" / "released" / "250dc37"
QUICK = {"device": "cpu", "no_timing": True, "threads": 1, "timeout": 300}
QUICK_FLAGS = ("--device", "cpu", "--no-timing", "--threads", "1")
TIMED = {**QUICK, "no_timing": False, "trials": 6}
TIMED_FLAGS = ("--device", "cpu", "--trials", "6", "--threads", "1")

STARTS_PROCESSES = False
"""`conftest.py` sets this for a test that starts every process as the product does."""
PYTHON = [sys.executable]
"""The fixture `warm_command` replaces this with a launcher."""


def is_installed(module):
    """Look for a module without importing the packages above it."""
    package, *inner = module.split(".")
    spec = PathFinder.find_spec(package) if package == "torch" else find_spec(package)
    for name in inner:
        spec = spec and PathFinder.find_spec(name, spec.submodule_search_locations)
    return spec is not None


def needs(module):
    return pytest.mark.skipif(not is_installed(module), reason=f"{module} is not installed")


needs_dynamo = needs("torch._dynamo")


def add_plugin(site, name, code):
    Path(site, f"plugin_{name}.py").write_text(textwrap.dedent(code))
    declare(site, f"plugin-{name}", {name: f"plugin_{name}"})


def measure(paths, compiler="eager", options=None, **settings):
    """Return the records of a quick run, which is timed only if `trials` is given."""
    return run(
        paths, compiler, Settings(**{**(TIMED if "trials" in settings else QUICK), **settings}), options=options
    ).records


def measure_variants(paths, compiler="eager", options=None, **variant):
    """`variant` has `sizes`, `dtypes`, `backward` or `dynamic`."""
    return run(paths, compiler, Settings(**QUICK), options=options, **variant).records


def python(*arguments):
    return [*PYTHON, *map(str, arguments)]


def command(*arguments):
    return python("-m", "graphnet_core", *arguments)


def graphnet(*arguments, code=0, **env):
    """Run the command in this process. Return what it printed, once it has ended with `code` and no traceback."""
    if STARTS_PROCESSES:
        done = subprocess.run(command(*arguments), capture_output=True, text=True, env={**os.environ, **env})
    else:
        out, err = io.StringIO(), io.StringIO()
        with patch.dict(os.environ, env), redirect_stdout(out), redirect_stderr(err):
            try:
                found = dispatch(list(map(str, arguments)))
            except SystemExit as ended:
                found = ended.code
        done = subprocess.CompletedProcess(arguments, found, out.getvalue(), err.getvalue())
    assert done.returncode == code, done.stdout + done.stderr
    assert "Traceback" not in done.stderr + done.stdout
    return done


def start(*arguments):
    def hear_signals():  # a background job inherits ignored ones
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    return subprocess.Popen(command(*arguments), stderr=subprocess.PIPE, text=True, preexec_fn=hear_signals)


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def record(sample, compiler="a", speedup=2.0, status="ok", eager_ms=10.0, **fields):
    """A made-up record, for what reads records."""
    if status == "ok":
        interval = [speedup / 1.015, speedup * 1.015]
        timed = {"speedup": speedup, "speedup_ci": interval, "eager_ms": eager_ms, "compiled_ms": eager_ms / speedup}
        fields = {**timed, "tolerance": -6, "compile_s": 10.0, "peak_memory_bytes": 10**9, **fields}
    return Record(sample, compiler, status, category=sample.partition("/")[0], **fields)


def store_run(folder, *records, **facts):
    """With a `run.json` that has `facts`, such as its label."""
    Path(folder).mkdir(parents=True)
    plan = {"schema": 1, "settings": {}, "samples": {}, "compilers": {}, **facts}
    Path(folder, "run.json").write_text(json.dumps(plan))
    store(Path(folder, "results.jsonl"), *records)
    return folder


def store(path, *records):
    Path(path).write_bytes(b"".join(encode(one.to_json()) for one in records))
    return path
