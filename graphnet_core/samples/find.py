"""Turning paths (samples, folders, list files) into named samples."""

from __future__ import annotations

import os
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Iterator, NoReturn, Union

from graphnet_core.common.errors import SampleError, UsageError
from graphnet_core.common.privacy import name_without_home

from .access import require_open_way, require_readable, unreadable
from .corpus import corpus_advice, corpus_folder, corpus_root, paddle_folder
from .model_files import WHAT_WE_TAKE, refuse_model_file, refuse_torchscript
from .sample import FILES, read_info
from .tasks import task_of
from .text import first_undecoded, read_loosely

PathLike = Union[str, "os.PathLike[str]"]

MAX_LIST_LINE = 10_000
_HIDDEN = (".", "__")
_LIST_ENTRY = re.compile(r"""(?:"([^"]+)"|'([^']+)'|(.+?))(?=\s+#|$)""")
"""A path in quotes, or a bare one up to its comment."""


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
            return task_of(self.path)
        except SampleError:
            return None  # reported when the sample is run or validated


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
    corpus, bases = corpus_folder(), _bases(prefix)
    found: dict[Path, SampleRef] = {}
    for text in [os.fspath(path) for path in given] or [str(bundled_folder())]:
        path = _locate(text, bases)
        if path is None:
            hub = f" For a Hugging Face model, write hf:{text}." if re.fullmatch(r"\w[\w.-]*/[\w.-]+", text) else ""
            raise UsageError(f"{text}: no such file or folder. {corpus_advice()}{hub}")
        path = _sample_for_its_file(path)
        roots = [path] if path.is_dir() else _listed(path, bases[:1] if prefix else [], bases)
        for root in roots:
            folders = list(_search(root))
            if not folders and (root / "config.json").exists():
                raise UsageError(f"{root}: no samples here. For a Hugging Face model, write hf:{text}.")
            if not folders:
                raise UsageError(f"{root}: no samples here. A sample is a folder with model.py and weight_meta.py.")
            for folder in folders:
                found.setdefault(folder.resolve(), SampleRef(_name(folder, root, corpus), folder))
    return _without_homes(_with_distinct_names(list(found.values())))


def locate(text: str, prefix: PathLike | None) -> Path | None:
    """The file or folder that a PATH means."""
    return _locate(text, _bases(prefix))


def _bases(prefix: PathLike | None) -> list[Path]:
    if prefix:
        require_open_way(Path(prefix), Path())
    # Upstream's own lists start at the root of its clone, which is above the corpus.
    paddle = paddle_folder()
    bases = (prefix, ".", corpus_folder(), corpus_root(), bundled_folder(), paddle, paddle and paddle.parent)
    return [Path(base) for base in bases if base]


def _locate(text: str, bases: Iterable[Path]) -> Path | None:
    """Return the first place that has `text`. One that cannot be read is an error, so no later one stands in for it."""
    for base in bases:
        for spelling in map(os.path.expanduser, (text, text.replace("\\", "/"))):
            path = os.path.join(base, spelling)
            if os.path.exists(path):
                return Path(os.path.abspath(path))
            require_open_way(Path(spelling), base)
    return None


def _sample_for_its_file(path: Path) -> Path:
    return path.parent if path.name in FILES and path.is_file() else path


def _listed(path: Path, first: list[Path], bases: list[Path]) -> list[Path]:
    require_readable(path)
    refuse_model_file(path)
    try:
        lines = read_loosely(path, pipe_allowed=True).split("\n")
    except SampleError as error:
        raise UsageError(f"{error}. {WHAT_WE_TAKE}") from None
    bases = [*first, path.parent, *bases]
    folders = [
        _listed_folder(line, bases, f"{path}, line {number}")
        for number, line in enumerate(map(str.strip, lines), 1)
        if line and not line.startswith("#")
    ]
    if not folders:
        raise UsageError(f"{path}: the list names no samples.")
    return folders


def _listed_folder(line: str, bases: list[Path], place: str) -> Path:
    """Return the folder that a list's line names. The whole line is tried first, since a name may hold ` #`."""
    if len(line) > MAX_LIST_LINE:
        raise UsageError(f"{place}: over the limit of {MAX_LIST_LINE} characters. {WHAT_WE_TAKE}")
    entry = next(filter(None, _LIST_ENTRY.findall(line)[0])).strip()
    found = _locate(line, bases) or _locate(entry, bases)
    if found is None and first_undecoded(entry) is not None:
        raise UsageError(f"{place}: not text in UTF-8 or UTF-16. If it is a list, save it as UTF-8. {WHAT_WE_TAKE}")
    if found is None:
        raise UsageError(
            f"{place}: no folder '{entry:.200}' beside the list or in the current folder. "
            f"If the paths start elsewhere, give --prefix. {corpus_advice()}"
        )
    folder = _sample_for_its_file(found)
    if not folder.is_dir():
        refuse_torchscript(found)
        raise UsageError(f"{place}: {found} is not a sample. Give a model or another list on the command line.")
    return folder


def _search(root: Path) -> Iterator[Path]:
    """Yield the samples under `root`. Anything there that cannot be read is an error, unless its name hides it."""

    def refuse(error: OSError) -> NoReturn:
        raise unreadable(error.filename, error) from None

    seen = set()
    for folder, children, files in os.walk(root, onerror=refuse, followlinks=True):
        real = os.path.realpath(folder)
        if real in seen:  # a link back to where we have been
            children.clear()
            continue
        seen.add(real)
        children[:] = sorted(child for child in children if not child.startswith(_HIDDEN))
        for name in sorted(files):  # a link that leads nowhere is among them
            if not name.startswith(_HIDDEN):
                require_readable(os.path.join(folder, name))
        # Upstream keeps other shapes for some Paddle graphs in such folders, without a graph.
        is_patch = os.path.basename(folder).startswith("shape_patches_") and "model.py" not in files
        if any(name in files for name in FILES) and not is_patch:
            yield Path(folder)


def _name(folder: Path, root: Path, corpus: Path | None) -> str:
    if corpus and str(folder).startswith(f"{corpus}{os.sep}"):
        return "/".join(folder.parts[len(corpus.parts) :])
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


def _without_homes(refs: list[SampleRef]) -> list[SampleRef]:
    """Put `~` for home folders in the names. Names that then collide, from two users' homes, are numbered."""
    names: dict[Path, str] = {}
    seen: Counter[str] = Counter()
    for ref in sorted(refs, key=lambda ref: str(ref.path)):
        name = name_without_home(ref.name, ref.path)
        seen[name] += 1
        names[ref.path] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return [SampleRef(names[ref.path], ref.path) for ref in refs]
