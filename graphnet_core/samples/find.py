"""Turning paths (samples, folders, list files) into named samples."""

from __future__ import annotations

import os
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Iterator, Union

from graphnet_core.errors import SampleError, UsageError

from .corpus import corpus_advice, corpus_folder, corpus_root
from .sample import FILES, read_info
from .tasks import task_of
from .text import read_text

PathLike = Union[str, "os.PathLike[str]"]

_MODEL_FORMS = (
    "A PyTorch model is given as FILE.py:NAME, as FILE.pt2 from torch.export.save, or as hf:NAME, "
    "to `graphnet run` or `graphnet samples extract`."
)
_WHAT_WE_TAKE = f"GraphNet takes sample folders, text files that list them, one a line, and models. {_MODEL_FORMS}"
_OTHER_FORMAT = "GraphNet compares compilers with eager PyTorch, so it needs the PyTorch model that this was made from."
_NO_CODE = "A checkpoint is not enough: write a function that loads it and returns (module, inputs)."
_MODEL_FILES = {
    **dict.fromkeys((".onnx", ".pb", ".tflite", ".engine", ".gguf"), _OTHER_FORMAT),
    **dict.fromkeys((".pt", ".pth", ".ckpt", ".bin", ".safetensors"), _NO_CODE),
    ".pt2": "`graphnet run` and `graphnet samples extract` take it.",
    ".py": "Add the name of the module, or of a function that returns (module, inputs).",
}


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
        if path.name in FILES and path.is_file():
            path = path.parent
        roots = [path] if path.is_dir() else _listed(path, bases[:1] if prefix else [], bases)
        for root in roots:
            folders = list(_search(root))
            if not folders and (root / "config.json").exists():
                raise UsageError(f"{root}: no samples here. For a Hugging Face model, write hf:{text}.")
            if not folders:
                raise UsageError(f"{root}: no samples here. A sample is a folder with model.py and weight_meta.py.")
            for folder in folders:
                found.setdefault(folder.resolve(), SampleRef(_name(folder, root, corpus), folder))
    return _with_distinct_names(list(found.values()))


def locate(text: str, prefix: PathLike | None) -> Path | None:
    """The file or folder that a PATH means."""
    return _locate(text, _bases(prefix))


def _bases(prefix: PathLike | None) -> list[Path]:
    # Upstream's own lists start at the root of its clone, which is above the corpus.
    return [Path(base) for base in (prefix, ".", corpus_folder(), corpus_root(), bundled_folder()) if base]


def _locate(text: str, bases: Iterable[Path]) -> Path | None:
    for base in bases:
        for spelling in (text, text.replace("\\", "/")):
            path = os.path.join(base, os.path.expanduser(spelling))
            if os.path.exists(path):
                return Path(os.path.abspath(path))
    return None


def _listed(path: Path, first: list[Path], bases: list[Path]) -> list[Path]:
    if path.suffix.lower() in _MODEL_FILES:
        raise UsageError(f"{path}: not a sample. {_MODEL_FILES[path.suffix.lower()]} {_MODEL_FORMS}")
    try:
        lines = read_text(path, pipe_allowed=True).split("\n")
    except SampleError as error:
        raise UsageError(f"{error}. {_WHAT_WE_TAKE}") from None
    bases = [*first, path.parent, *bases]
    folders = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("#"):
            continue
        folder = _locate(line, bases) or _locate(line.partition(" #")[0].strip().strip("\"'"), bases)
        if folder is None or not folder.is_dir():
            raise UsageError(
                f"{path}, line {number}: no folder '{line:.200}' beside the list or in the current folder. "
                f"If the paths start elsewhere, give --prefix. {corpus_advice()}"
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
