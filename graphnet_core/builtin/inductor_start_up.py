"""What Inductor does before its first graph on a CPU, kept in a folder for the other workers of a run.

It tries each vector instruction set in a new interpreter, and precompiles a header of 150 MB. It has no public way to
keep either, so this wraps two private functions and sets two private variables. With a torch that lacks one, each
worker does that part itself.
"""

from __future__ import annotations

import hashlib
import json
import os
import sys
from pathlib import Path
from typing import Any, Callable
from unittest import mock

from torch._inductor import codecache, config


def start_up(compile_tiny_graph: Callable[[], None], folder: Path) -> None:
    codecache._HEADER_DIR = str(folder / "headers")
    codecache._HEADER_LOCK_DIR = str(folder / "locks")
    _cache_on_disk(codecache, "_precompile_header", folder, lambda header, command, **_: [header, command])
    instruction_set = getattr(sys.modules.get("torch._inductor.cpu_vec_isa"), "VecISA", None)
    _cache_on_disk(instruction_set, "check_build", folder, lambda self, code: [self.build_arch_flags(), code])
    # The tiny graph's kernels are kept too. The graph is not: compiling it is what loads Inductor's passes.
    no_graph_cache = {"fx_graph_cache": False} if hasattr(config, "fx_graph_cache") else {}
    with mock.patch.dict(os.environ, TORCHINDUCTOR_CACHE_DIR=str(folder / "kernels")), config.patch(no_graph_cache):
        compile_tiny_graph()


def _cache_on_disk(owner: Any, name: str, folder: Path, cache_key: Callable[..., list[str]]) -> None:
    """Makes a function of `owner` look in `folder` first. `cache_key` picks the arguments that decide its answer."""
    original = getattr(owner, name, None)
    if original is None:
        return

    def cached(*arguments: Any, **named: Any) -> Any:
        digest = hashlib.sha256(json.dumps(cache_key(*arguments, **named)).encode()).hexdigest()
        file = folder / f"{name}-{digest}.json"
        if not file.exists():
            file.write_text(json.dumps(original(*arguments, **named)))
        return json.loads(file.read_text())

    setattr(owner, name, cached)
