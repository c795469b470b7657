"""What the XLA plugin decides before it starts XLA. The TPUs are folders, and XLA is never started on them."""

import json
import re

import pytest
from support import ROOT

from graphnet_core import BackendUnavailable

pytestmark = pytest.mark.compiler

target = pytest.importorskip("graphnet_xla.target")


@pytest.fixture(autouse=True)
def two_tpus(tmp_path, monkeypatch):
    for slot, device in enumerate(("0x0063", "0x0042", "0x0063")):  # the second is Google's network card
        (tmp_path / "pci" / str(slot)).mkdir(parents=True)
        (tmp_path / "pci" / str(slot) / "vendor").write_text("0x1ae0\n")
        (tmp_path / "pci" / str(slot) / "device").write_text(f"{device}\n")
    monkeypatch.setattr(target, "PCI_DEVICES", tmp_path / "pci")
    monkeypatch.setenv("TPU_LIBRARY_PATH", "libtpu.so")
    for name in ("PJRT_DEVICE", "TPU_VISIBLE_CHIPS"):
        monkeypatch.delenv(name, raising=False)


def test_tpus_are_found_unless_the_cpu_is_asked_for(monkeypatch):
    assert (target.accelerators("auto"), target.accelerators("cpu")) == (["tpu-0", "tpu-1"], [])
    monkeypatch.setenv("PJRT_DEVICE", "CPU")
    assert target.accelerators("auto") == []


def test_a_job_opens_only_its_own_chip(monkeypatch):
    chosen = target.choose_target("cpu", 1, {})
    assert (chosen.kind, chosen.runtime, chosen.precision) == ("TPU", "torch-xla", "float32")
    assert chosen.environment()["TPU_VISIBLE_CHIPS"] == "1"
    monkeypatch.setenv("TPU_VISIBLE_CHIPS", "1")
    assert target.accelerators("auto") == ["tpu-1"] and target.choose_target("cpu", 0, {}).number == 1


def test_a_tpu_without_its_library_is_not_passed_over(monkeypatch):
    monkeypatch.delenv("TPU_LIBRARY_PATH")
    monkeypatch.setattr(target, "find_spec", lambda name: None)
    with pytest.raises(BackendUnavailable, match=r"has a TPU.*\[tpu\]"):
        target.choose_target("cpu", 0, {})


def test_cuda_goes_through_jax_and_leaves_memory_to_eager():
    chosen = target.choose_target("cuda:1", None, {"precision": "tf32"})
    assert (chosen.kind, chosen.number, chosen.runtime) == ("CUDA", 1, "jax")
    assert chosen.environment()["XLA_PYTHON_CLIENT_PREALLOCATE"] == "false"
    with pytest.raises(BackendUnavailable, match="runtime=jax"):
        target.choose_target("cuda:0", None, {"runtime": "torch-xla"})


@pytest.mark.parametrize(("exported", "device"), [("CPU", "cuda:0"), ("CUDA", "cpu")])
def test_xla_and_eager_on_unlike_hardware_is_refused(monkeypatch, exported, device):
    monkeypatch.setenv("PJRT_DEVICE", exported)
    with pytest.raises(BackendUnavailable, match="other hardware"):
        target.choose_target(device, None, {})


def test_the_cuda_extra_takes_only_a_torch_for_jaxs_own_cuda():
    from packaging.requirements import Requirement

    project = (ROOT / "plugins/graphnet-xla/pyproject.toml").read_text()
    extra = {one.name: one for one in map(Requirement, json.loads(re.search("^cuda = (.*)", project, re.M)[1]))}
    builds = ["2.9.0+cu130", "2.9.1+cu130", "2.9.0+cu126", "2.9.1+cu128", "2.9.1"]
    assert (extra["jax"].extras, list(extra["torch"].specifier.filter(builds))) == ({"cuda12"}, builds[2:])
