"""Turning paths (samples, folders, list files) into named samples."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Iterator, Union

from ..errors import SampleError, UsageError
from .sample import FILES, read_info
from .text import read_text

PathLike = Union[str, "os.PathLike[str]"]


@dataclass(frozen=True)
class SampleRef:
    name: str
    """Stays the same from one machine to the next, like `timm/darknet17`."""
    path: Path

    @property
    def category(self) -> str | None:
        return self.name.partition("/")[0] if "/" in self.name else None

    @property
    def task(self) -> str | None:
        try:
            tag = read_info(self.path).get("heuristic_tag")
        except SampleError:
            return None  # reported when the sample is run or validated
        return str(tag) if tag else None


def bundled_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    shipped = package / "bundled" / "samples"
    return shipped if shipped.is_dir() else package.parent / "samples"


def quick_samples() -> list[SampleRef]:
    """The bundled samples that `graphnet run` takes when it is given no path."""
    return [ref for ref in find_samples() if read_info(ref.path).get("quick")]


def find_samples(paths: Iterable[PathLike] | PathLike = (), prefix: PathLike | None = None) -> list[SampleRef]:
    """Each sample under `paths` once, in order. With no paths, the bundled samples."""
    given = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    corpus = os.environ.get("GRAPHNET_CORPUS")
    bases = [Path(base) for base in (prefix, ".", corpus, bundled_folder()) if base]
    found: dict[Path, SampleRef] = {}
    for text in [os.fspath(path) for path in given] or [str(bundled_folder())]:
        path = _locate(text, bases)
        if path is None:
            raise UsageError(f"{text}: no such file or folder.")
        if path.name in FILES and path.is_file():
            path = path.parent
        roots = [path] if path.is_dir() else _listed(path, bases[:1] if prefix else [], bases)
        for root in roots:
            folders = list(_search(root))
            if not folders:
                raise UsageError(f"{root}: no samples here. A sample is a folder with model.py and weight_meta.py.")
            for folder in folders:
                found.setdefault(folder.resolve(), SampleRef(_name(folder, root, corpus), folder))
    return _with_distinct_names(list(found.values()))


def _locate(text: str, bases: Iterable[Path]) -> Path | None:
    for base in bases:
        for spelling in (text, text.replace("\\", "/")):
            path = os.path.join(base, os.path.expanduser(spelling))
            if os.path.exists(path):
                return Path(os.path.abspath(path))
    return None


def _listed(path: Path, first: list[Path], bases: list[Path]) -> list[Path]:
    try:
        lines = read_text(path).split("\n")
    except SampleError as error:
        raise UsageError(f"{error}. Expected a list of sample folders, one a line.") from None
    bases = [*first, path.parent, *bases]
    folders = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("#"):
            continue
        folder = _locate(line, bases) or _locate(line.partition(" #")[0].strip().strip("\"'"), bases)
        if folder is None or not folder.is_dir():
            raise UsageError(
                f"{path}, line {number}: no folder '{line:.200}' beside the list or in the current folder. "
                "If the paths start elsewhere, give --prefix or set GRAPHNET_CORPUS."
            )
        folders.append(folder)
    if not folders:
        raise UsageError(f"{path}: the list names no samples.")
    return folders


def _search(root: Path) -> Iterator[Path]:
    seen = set()
    for folder, children, files in os.walk(root, followlinks=True):
        real = os.path.realpath(folder)
        if real in seen:  # a link back to where we have been
            children.clear()
            continue
        seen.add(real)
        children[:] = sorted(child for child in children if not child.startswith((".", "__")))
        if any(name in files for name in FILES):
            yield Path(folder)


def _name(folder: Path, root: Path, corpus: str | None) -> str:
    if corpus and Path(os.path.abspath(corpus)) in folder.parents:
        return folder.relative_to(os.path.abspath(corpus)).as_posix()
    home = next((p for p in folder.parents if p.name in ("samples", "paddle_samples")), None)
    if home is None:
        home = root.parent if folder == root else root
        if folder.name.startswith("subgraph_") and folder.parent == home:
            home = home.parent
    return folder.relative_to(home).as_posix()


def _with_distinct_names(refs: list[SampleRef]) -> list[SampleRef]:
    """Lengthens names that collide by their parent folders, until none do."""
    while True:
        counts = Counter(ref.name for ref in refs)
        if len(counts) == len(refs):
            return refs
        refs = [
            SampleRef("/".join(ref.path.parts[-ref.name.count("/") - 2 :]), ref.path) if counts[ref.name] > 1 else ref
            for ref in refs
        ]
