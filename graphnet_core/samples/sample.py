"""One sample, read whole and checked, without running any of it."""

from __future__ import annotations

import ast
import hashlib
import json
import os
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Mapping, Sequence, cast

from graphnet_core.common.errors import SampleError, intended_key
from graphnet_core.common.ownership import pieces_of
from graphnet_core.common.vocabulary import Precision

from .frameworks import framework_of, why_unreadable
from .kinds import Role, argument_kinds, is_learned, is_state, role_of
from .meta import Kind, TensorMeta
from .meta_file import read_metas
from .origin import NOT_CAPTURED
from .text import parse_python, read_loosely, read_text, require_shallow

FILES = ("model.py", "weight_meta.py", "input_meta.py", "graph_net.json")
VALUES = "values.pt"
"""An optional file with the arguments' real values."""
CODE = "code"
"""The folder for what a compiler produced, beside a result of `minimize` or `explain`."""
NATIVE, COMMANDS = "native", "run.sh"
"""The folder for the compiler's own input beside a result of `minimize`, and the file in it that runs the compiler."""
REPRO, RIVALS_REPRO = "repro.py", "against.py"
_INFO_KEYS = (
    "framework",
    "num_devices_required",
    "num_nodes_required",
    "heuristic_tag",
    "torch_version",
    "exact_metadata",
)


@dataclass(frozen=True)
class Argument:
    meta: TensorMeta
    role: Role
    kind: Kind

    @property
    def name(self) -> str:
        return self.meta.name

    @property
    def learned(self) -> bool:
        """Named as a parameter of the module, and not as a buffer or an input."""
        return is_learned(self.name)

    @property
    def differentiable(self) -> bool:
        """A parameter or an input in floats. Buffers, masks and the like get no gradient."""
        if self.meta.integral or self.kind != "plain" or self.role in ("scalar", "size"):
            return False
        return self.learned or not is_state(self.name)


@dataclass(frozen=True)
class Sample:
    path: Path
    info: Mapping[str, Any]
    source: str
    tree: ast.Module
    arguments: tuple[Argument, ...]

    @property
    def nbytes(self) -> int:
        return sum(argument.meta.nbytes for argument in self.arguments)

    @property
    def digest(self) -> str:
        """Of the code without comments and blank lines, and of its arguments' shapes and dtypes."""
        signature = [(argument.meta.shape, argument.meta.dtype) for argument in self.arguments]
        lines = (line.partition("#")[0].rstrip() for line in self.source.split("\n"))
        code = "\n".join(filter(None, lines))
        return hashlib.sha256(f"{code}{signature}".encode()).hexdigest()[:16]

    @property
    def float_dtype(self) -> Precision:
        """The one that most of its values have."""
        elements: Counter[str] = Counter()
        for argument in self.arguments:
            if argument.role != "scalar" and "float" in argument.meta.dtype:
                elements[argument.meta.dtype] += argument.meta.numel
        return cast(Precision, max(elements, key=elements.__getitem__, default="float32"))

    @property
    def exact(self) -> bool:
        """Whether the metadata holds true values, rather than rounded ones and placeholders."""
        return self.info.get("exact_metadata") is True


def read_info(folder: Path) -> dict[str, Any]:
    """The content of `graph_net.json`, which a sample can run without."""
    path = folder / "graph_net.json"
    if not os.path.lexists(path):
        return {}
    text = read_text(path)
    require_shallow(text, path)
    try:
        info = json.loads(text)
    except json.JSONDecodeError as error:
        raise SampleError(f"{path}: not valid JSON: {error}") from None
    except ValueError:
        raise SampleError(f"{path}: a number has more digits than Python can read") from None
    if not isinstance(info, dict):
        raise SampleError(f"{path}: expected a JSON object")
    return info


def unsupported(info: Mapping[str, Any]) -> str | None:
    """Why a well-formed sample cannot be measured, if it cannot."""
    if isinstance(info.get(NOT_CAPTURED), str):
        return info[NOT_CAPTURED]
    framework = framework_of(info)
    if framework and (reason := why_unreadable(framework)):
        return reason
    for key in ("num_devices_required", "num_nodes_required"):
        if isinstance(info.get(key), int) and info[key] > 1:
            return f"it needs several devices ({key} is {info[key]}), and a sample is measured on one"
    return None


def read_sample(folder: Path) -> Sample:
    info = read_info(folder)
    for key in info.keys() - _INFO_KEYS:
        meant = intended_key(key, [known for known in _INFO_KEYS if known not in info], likeness=0.9)
        if meant:
            raise SampleError(f"{folder / 'graph_net.json'}: unknown key '{key}'. Did you mean '{meant}'?")
    source = read_text(folder / "model.py")
    metas = {meta.name: meta for meta in read_metas(folder / "weight_meta.py")}
    if os.path.lexists(folder / "input_meta.py"):
        metas.update((meta.name, meta) for meta in read_metas(folder / "input_meta.py"))
    return sample_of(folder, info, source, metas)


def sample_of(folder: Path, info: Mapping[str, Any], source: str, metas: Mapping[str, TensorMeta]) -> Sample:
    """Check the code against the descriptions of its arguments, which are given by name."""
    path = folder / "model.py"
    tree = parse_python(source, path)
    _require_self_contained(source, tree, path)
    forward = find_forward(tree, path)
    parameters = forward.args.args[1:]
    missing = [parameter.arg for parameter in parameters if parameter.arg not in metas]
    if missing:
        more = f" and {len(missing) - 1} more" if len(missing) > 1 else ""
        raise SampleError(f"{folder / 'weight_meta.py'}: no class describes the argument {missing[0]}{more}")
    kinds = argument_kinds(source, forward, [metas[p.arg] for p in parameters])
    roles = {p.arg: role_of(getattr(p.annotation, "attr", None), metas[p.arg]) for p in parameters}
    arguments = tuple(Argument(metas[name], role, kinds[name]) for name, role in roles.items())
    return Sample(folder, info, source, tree, arguments)


def _require_self_contained(source: str, tree: ast.Module, path: Path) -> None:
    """Only the sample's own files travel with it, so it cannot import its neighbours."""
    has_inner_imports = re.search(r"^[ \t]+(import|from) ", source, re.MULTILINE)
    for node in ast.walk(tree) if has_inner_imports else tree.body:  # walking a generated graph is slow
        if isinstance(node, ast.ImportFrom):
            modules = ["." * node.level + (node.module or "")]
        elif isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        else:
            continue
        for module in modules:
            package = module.partition(".")[0]
            if not package or path.with_name(f"{package}.py").exists() or any(path.with_name(package).glob("*.py")):
                raise SampleError(
                    f"{path}, line {node.lineno}: imports '{module}' from beside it, and a sample must stand alone. "
                    "Copy that code into model.py, or capture the model with `graphnet samples extract`."
                )


def find_forward(tree: ast.Module, path: Path) -> ast.FunctionDef:
    """Of several definitions the last counts, as in Python."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == "GraphModule"]
    body = classes[-1].body if classes else []
    methods = {node.name: node for node in body if isinstance(node, ast.FunctionDef)}
    if "forward" not in methods:
        raise SampleError(f"{path}: no class GraphModule with a forward method")
    given = methods["forward"].args
    if given.vararg or given.kwarg or given.kwonlyargs or given.posonlyargs or not given.args:
        raise SampleError(f"{path}: forward must take self and plain named arguments")
    if "__init__" in methods and len(methods["__init__"].args.args) > 1 + len(methods["__init__"].args.defaults):
        raise SampleError(f"{path}: GraphModule is made without arguments, so those of __init__ need defaults")
    return methods["forward"]


def fingerprint(folder: Path, texts: Sequence[str] = FILES) -> str:
    """Return a digest of the files that define the sample, however their lines end.

    Stored runs hold it, so it must never change for the same files. That is why it ignores a `coding:` line.
    """
    digest = hashlib.sha256()
    for name in texts:
        try:
            digest.update(read_loosely(folder / name).encode(errors="surrogateescape") + b"\0")
        except SampleError:
            digest.update(b"\1")
    with suppress(OSError):
        for piece in pieces_of(folder / VALUES):  # shared weights are in it by their digests
            digest.update(piece)
    return digest.hexdigest()[:16]
