"""Making samples and plugins, and running the command as a user would."""

import os
import subprocess
import sys
import textwrap
from importlib.util import find_spec
from pathlib import Path

import pytest

from graphnet_core import Record, Settings, run
from graphnet_core.protocol import encode
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

ROOT = Path(__file__).resolve().parent.parent
DOUBLES = ROOT / "tests" / "doubles"
QUICK = {"device": "cpu", "trials": 6, "threads": 1, "timeout": 300}
QUICK_FLAGS = ("--device", "cpu", "--trials", "6", "--threads", "1")
WEIGHT = "L_self_modules_fc_parameters_weight_"

needs_dynamo = pytest.mark.skipif(not find_spec("torch._dynamo"), reason="this torch has no Dynamo")


def needs(module):
    return pytest.mark.skipif(not find_spec(module), reason=f"{module} is not installed")


def tensor(name, *shape, dtype="float32", **fields):
    drawn = {"mean": 0.0, "std": 1.0} if "float" in dtype and "data" not in fields else {}
    return TensorMeta(name, shape, dtype, **{**drawn, **fields})


def make_sample(folder, body, *metas, sizes=(), **info):
    """`body` is that of `forward`, whose arguments `metas` describe."""
    arguments = ", ".join(f"{m.name}: torch.{'SymInt' if m.name in sizes else 'Tensor'}" for m in metas)
    source = (
        "import torch\nfrom torch import device\n\n\nclass GraphModule(torch.nn.Module):\n"
        f"    def forward(self, {arguments}):\n{textwrap.indent(textwrap.dedent(body).strip(), ' ' * 8)}\n"
    )
    write_sample(Path(folder), source, metas, {"framework": "torch", **info})
    return Path(folder)


def make_mlp(folder, rows=64):
    body = f"hidden = torch.relu(x @ {WEIGHT})\nreturn (torch.tanh(hidden - 1) + x, hidden.mean(1, keepdim=True))"
    return make_sample(folder, body, tensor("x", rows, 64), tensor(WEIGHT, 64, 64, std=0.2))


def declare(site, distribution, entries, group="graphnet.backends"):
    """What installing a package with these entry points leaves in site-packages."""
    info = Path(site, f"{distribution.replace('-', '_')}-1.0.dist-info")
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {distribution}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[{group}]\n" + "".join(f"{k} = {v}\n" for k, v in entries.items()))


def add_plugin(site, name, code):
    Path(site, f"plugin_{name}.py").write_text(textwrap.dedent(code))
    declare(site, f"plugin-{name}", {name: f"plugin_{name}"})


def measure(paths, compiler="eager", options=None, **settings):
    """The records of a quick run."""
    return run(paths, compiler, Settings(**{**QUICK, **settings}), options=options).records


def command(*arguments):
    return [sys.executable, "-m", "graphnet_core", *map(str, arguments)]


def graphnet(*arguments, code=0, **env):
    """What the command printed, once it has ended with `code` and without a traceback."""
    done = subprocess.run(command(*arguments), capture_output=True, text=True, env={**os.environ, **env})
    assert done.returncode == code, done.stdout + done.stderr
    assert "Traceback" not in done.stderr + done.stdout
    return done


def record(sample, compiler="a", speedup=2.0, status="ok", eager_ms=10.0, **fields):
    """A made-up record, for what reads records."""
    if status == "ok":
        interval = [speedup / 1.015, speedup * 1.015]
        timed = {"speedup": speedup, "speedup_ci": interval, "eager_ms": eager_ms, "compiled_ms": eager_ms / speedup}
        fields = {**timed, "tolerance": -6, "compile_s": 10.0, "peak_memory_bytes": 10**9, **fields}
    return Record(sample, compiler, status, category=sample.partition("/")[0], **fields)


def store(path, *records):
    Path(path).write_bytes(b"".join(encode(one.to_json()) for one in records))
    return path
