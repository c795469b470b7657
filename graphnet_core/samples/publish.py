"""Putting a sample that `extract`, `minimize` or `explain` made into the user's folder."""

from __future__ import annotations

import hashlib
import json
import os
import re
from pathlib import Path

from graphnet_core.common.errors import UsageError
from graphnet_core.common.ownership import PREFIX, OwnedFolder, locked, pieces_of

from .meta_file import format_metas, read_metas
from .sample import CODE, FILES, NATIVE, REPRO, RIVALS_REPRO, VALUES, read_info
from .symbols import SYMBOLS, format_size_axes, read_size_axes
from .text import read_text

_GRAPH_FILES = (*FILES, "graph_hash.txt", SYMBOLS)
_IN_EVERY_REPRO = f"Run `python {REPRO}`, with {VALUES} beside it."


def require_room(folder: Path, overwrite: bool, minimized: bool) -> None:
    """For a refusal before the slow work. `publish` asks again, under the lock."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder}: exists, and is not a folder. Choose a new or empty folder.")
    if folder.exists():
        _replaceable(OwnedFolder(folder, _is_generated), overwrite, minimized)


def publish(draft: Path, folder: Path, overwrite: bool) -> None:
    """The sample in `draft`, or its subgraphs, take the place of all that GraphNet wrote in `folder`."""
    # The script goes first, so that a folder which was left half written is still known for what it is.
    made = sorted((file for file in draft.rglob("*") if file.is_file()), key=lambda file: file.name != REPRO)
    files = {file.relative_to(draft).as_posix(): pieces_of(file) for file in made}
    with locked(folder, _is_generated) as owned:
        old = _replaceable(owned, overwrite, minimized=REPRO in files)
        owned.require_free(files)
        owned.adopt(old)
        owned.write(files)
        owned.remove(name for name in old if name not in files)


def _replaceable(owned: OwnedFolder, overwrite: bool, minimized: bool) -> list[str]:
    """The files of the earlier sample, if they may be replaced."""
    folder = owned.path
    present = [path for path in folder.iterdir() if not path.name.startswith(PREFIX)]
    subgraphs = [path.name for path in present if re.fullmatch(r"subgraph_\d+", path.name)]
    in_each = (*_GRAPH_FILES, VALUES)
    names = [*in_each, REPRO, RIVALS_REPRO, *(f"{subgraph}/{name}" for subgraph in subgraphs for name in in_each)]
    old = [name for name in names if owned.owns(name)]
    if minimized:
        what, holds_ours = "an earlier result of minimize or explain", REPRO in old
    else:  # the ledger alone is what a kill leaves before the first file is in place
        what, holds_ours = (
            "a sample that GraphNet captured",
            bool(old) or "model.py" in map(os.path.basename, owned.listed()),
        )
    if present and not holds_ours:
        raise UsageError(
            f"{folder}: is not free for a result, as it holds {min(present).name} and not {what}. "
            "Choose a new or empty folder."
        )
    # One edited file makes its whole graph the user's: the rest must not be taken from around it.
    graphs = {Path(name).parent for name in old} | {Path()}
    owned.require_free((graph / name).as_posix() for graph in sorted(graphs) for name in _GRAPH_FILES)
    # A `values.pt` of the user's would supply the new sample's values, and be shared with it.
    owned.require_free((graph / VALUES).as_posix() for graph in sorted(graphs))
    if old and not overwrite:
        what = "a result" if minimized else "a sample"
        raise UsageError(f"{folder}: already holds {what}. Choose another --out, or add --overwrite.")
    return [
        *old,
        *(name for name in owned.listed() if name.startswith((f"{CODE}/", f"{NATIVE}/")) and owned.owns(name)),
    ]


def _is_generated(file: Path) -> bool:
    """For a sample without a ledger: one that the first release wrote, or a copy.

    This is weaker than a digest. But for `model.py`, an edit that keeps a file's form does not show.
    """
    folder = file.parent
    if not str(read_info(folder).get("generated_by")).startswith("graphnet-core"):
        return False
    if file.name in ("model.py", "graph_hash.txt"):
        return hashlib.sha256(read_text(folder / "model.py").encode()).hexdigest() == read_text(
            folder / "graph_hash.txt"
        )
    if file.name == "weight_meta.py":
        return read_text(file) == format_metas(read_metas(file))
    if file.name == SYMBOLS:
        return read_text(file) == format_size_axes(read_size_axes(folder), read_metas(folder / "weight_meta.py"))
    if file.name in (REPRO, VALUES):
        script = read_text(folder / REPRO)
        return _IN_EVERY_REPRO in script and script.endswith("    main()\n")
    if file.name == "graph_net.json":
        return read_text(file) == json.dumps(read_info(folder), indent=4) + "\n"
    return not read_text(file)
