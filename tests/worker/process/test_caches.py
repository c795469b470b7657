import os
from pathlib import Path

import pytest
from building import make_mlp
from support import add_plugin, measure

pytestmark = pytest.mark.worker

CACHING = """
import os, tempfile
from pathlib import Path
from graphnet_core import hookimpl

@hookimpl
def graphnet_compile(model):
    variables = ("XDG_CACHE_HOME", "CUDA_CACHE_PATH", "TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR")
    for folder in (tempfile.gettempdir(), *(os.environ[name] for name in variables)):
        Path(folder).mkdir(exist_ok=True)
        open(Path(folder, "kernel"), "x").close()  # fails if an earlier job's is there
        with open("seen", "a") as seen:
            print(folder, file=seen)
    return lambda *x: [y * 1 for y in model(*x)]
"""


def test_each_job_starts_with_empty_caches_and_leaves_none(site, monkeypatch):
    add_plugin(site, "caching", CACHING)
    Path("warm").mkdir()
    Path("warm/kernel").touch()
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", os.path.abspath("warm"))
    assert [record.error for record in measure([make_mlp(name) for name in "ab"], "caching")] == [None, None]
    seen = Path("seen").read_text().splitlines()
    assert len(set(seen)) == 10 and not any(map(os.path.exists, seen))
