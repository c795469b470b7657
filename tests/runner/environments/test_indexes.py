import os
from importlib.util import find_spec

import pytest

from graphnet_core.runner.environments.indexes import uv_settings


@pytest.fixture(autouse=True)
def gpu_machine(tmp_path, monkeypatch):
    (tmp_path / "nvidia-smi").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_TORCH_BACKEND", "PIP_INDEX_URL"):
        monkeypatch.delenv(name, raising=False)


def test_torch_fits_the_driver_unless_another_is_asked_for(monkeypatch):
    assert uv_settings(None) == {"UV_TORCH_BACKEND": "auto"}
    assert uv_settings("cpu") == {"UV_TORCH_BACKEND": "cpu"}
    monkeypatch.setenv("PATH", "")
    assert uv_settings(None) == {}


@pytest.mark.skipif(not find_spec("pip"), reason="pip is not installed")
def test_pips_index_is_used_unless_uv_has_its_own(tmp_path, monkeypatch):
    (tmp_path / "pip.conf").write_text("[global]\nindex-url = file:///from-file\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    assert uv_settings(None) == {"UV_DEFAULT_INDEX": "file:///from-file"}
    monkeypatch.setenv("PIP_INDEX_URL", "file:///from-variable")
    assert uv_settings(None) == {"UV_DEFAULT_INDEX": "file:///from-variable"}
    monkeypatch.setenv("UV_DEFAULT_INDEX", "file:///for-uv")
    assert uv_settings(None) == {}
