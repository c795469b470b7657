"""No worker starts with CUDA spoilt. That shows on torch's CUDA builds, with or without a GPU."""

import os
import subprocess
import sys

import pytest
import torch
from building import make_sample, tensor
from support import add_plugin, measure

pytestmark = pytest.mark.process

REPORT = """
import ctypes, os
import torch
from graphnet_core import Option, hookimpl

SPOILT = torch.cuda._is_in_bad_fork()
try:
    import torch._inductor.compile_fx
except ImportError:
    pass

@hookimpl
def graphnet_options():
    return {"precision": Option("float32")}

@hookimpl
def graphnet_precision(options):
    return options["precision"]

@hookimpl
def graphnet_compile():
    forked = b"worker.process.parent" in open("/proc/self/cmdline", "rb").read()
    raise ValueError(f"spoilt={SPOILT} forked={forked} tf32={os.environ.get('NVIDIA_TF32_OVERRIDE')}")
"""


def worker_state(site, **options):
    add_plugin(site, "report", REPORT)
    (record,) = measure(make_sample("s", "return (x + 1,)", tensor("x", 8)), "report", options)
    return dict(pair.split("=") for pair in record.error.split()[1:])


def test_a_worker_can_use_cuda_and_is_forked_where_that_is_safe(site):
    assert torch.version.cuda or not os.environ.get("GRAPHNET_TEST_CUDA_BUILD")
    counts_gpus_at_import = bool(torch.version.cuda) and torch.__version__.startswith("1.12")
    assert worker_state(site) == {"spoilt": "False", "forked": str(not counts_gpus_at_import), "tf32": "0"}


@pytest.mark.skipif(not torch.version.cuda, reason="torch was built without CUDA")
def test_a_parent_that_something_else_has_spoilt_starts_fresh_workers(site):
    (site / "sitecustomize.py").write_text("import torch; torch.cuda.is_available()")
    assert worker_state(site) == {"spoilt": "False", "forked": "False", "tf32": "0"}


@pytest.mark.parametrize(("status", "can_fork"), [(0, "False"), (3, "True")])
def test_a_driver_that_another_library_started_is_noticed(site, status, can_fork):
    source = f"int cuDeviceGetCount(int *count) {{ return {status}; }}"
    build = ["cc", "-shared", "-Wl,-soname,libcuda.so.1", "-o", site / "driver.so", "-x", "c", "-"]
    subprocess.run(build, input=source, text=True, check=True)
    code = "import ctypes, sys; from graphnet_core.worker.process.forking import parent_can_fork\n"
    code += "ctypes.CDLL(sys.argv[1]); print(parent_can_fork())"
    assert subprocess.check_output([sys.executable, "-c", code, site / "driver.so"], text=True).strip() == can_fork


def test_tf32_is_left_on_only_for_a_backend_that_declares_it(site, monkeypatch):
    monkeypatch.setenv("NVIDIA_TF32_OVERRIDE", "0")
    assert worker_state(site, precision="tf32") == {"spoilt": "False", "forked": "False", "tf32": "None"}
