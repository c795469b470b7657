"""Writing a sample in upstream's format."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any, Mapping, Sequence

from .meta import TensorMeta
from .meta_file import format_metas
from .symbols import SYMBOLS, Axes, format_size_axes


def write_sample(
    folder: Path,
    source: str,
    metas: Sequence[TensorMeta],
    info: Mapping[str, Any],
    size_axes: Mapping[str, Axes] | None = None,
) -> None:
    files = {
        "model.py": source,
        "weight_meta.py": format_metas(metas),
        "input_meta.py": "",
        SYMBOLS: format_size_axes(size_axes or {}, metas),
        "graph_hash.txt": hashlib.sha256(source.encode()).hexdigest(),
    }
    write_info(folder, info)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def write_info(folder: Path, info: Mapping[str, Any]) -> None:
    """Write `graph_net.json`. A folder for a size or a model that could not be captured holds nothing else."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "graph_net.json").write_text(json.dumps(info, indent=4) + "\n")
