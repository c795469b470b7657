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
        "graph_net.json": json.dumps(info, indent=4) + "\n",
        "graph_hash.txt": hashlib.sha256(source.encode()).hexdigest(),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
