"""Loading a user's module from the file that `saving.py` wrote. Each load gives a copy in its first state."""

from __future__ import annotations

import linecache
import mmap
import pickle
import struct
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import CellType, CodeType, FunctionType
from typing import Any, BinaryIO, Callable, Mapping, NamedTuple, NoReturn, Sequence

import torch

from graphnet_core.common.errors import UsageError
from graphnet_core.protocol.tasks import ModelSpec

from .inputs import Inputs
from .loading import load_model
from .original import Results

START = struct.Struct("Q")
"""The file holds the memory of the tensors, then the pickles, and last the position at which those start."""
ALIGNMENT = 64
MAPPED_FROM = 1 << 20
"""A smaller tensor always gets memory of its own, in which it can be resized."""

Convert = Callable[[torch.Tensor], torch.Tensor]


class Header(NamedTuple):
    python: tuple[int, int]
    own_folders: Sequence[str]
    """The folders on the caller's import path that hold no libraries."""
    spec: ModelSpec | None


class Copy(NamedTuple):
    module: torch.nn.Module
    examples: Mapping[int, Inputs]
    """The inputs of each size, by its position."""
    probe: tuple[Inputs, Results]
    """Some inputs, and what the user's own module gave for them in its first call."""


@dataclass(frozen=True)
class SavedModule:
    file: Path
    runs_source: bool = False
    """Whether the model's file or loader is run first, for what it registers, such as operators of its own."""

    def header(self) -> Header:
        with open(self.file, "rb") as stream:
            return _read_header(stream)

    def load(self, device: torch.device, convert: Convert = lambda tensor: tensor, mapped: bool = True) -> Copy:
        """`convert` is applied to the module's tensors. If `mapped`, all copies share the pages that none writes to."""
        with open(self.file, "rb") as stream, open(self.file, "rb") as tensors:
            header = _read_header(stream)
            if header.python != sys.version_info[:2]:
                raise UsageError("it was saved under Python {}.{}".format(*header.python))
            sys.path += [folder for folder in header.own_folders if folder not in sys.path]
            if self.runs_source and header.spec:
                _run_once(pickle.dumps(header.spec))
            unpickler = _Unpickler(stream, tensors, device, convert, mapped)
            module = unpickler.load()
            unpickler.convert, unpickler.mapped = lambda tensor: tensor, True
            copy = Copy(module, *unpickler.load())
            unpickler.memo.clear()  # It refers to the unpickler, in a cycle that Python's collector cannot see.
            return copy


def _read_header(stream: BinaryIO) -> Header:
    stream.seek(-START.size, 2)
    stream.seek(*START.unpack(stream.read()))
    return pickle.load(stream)


@lru_cache(maxsize=None)
def _run_once(spec: bytes) -> None:
    load_model(pickle.loads(spec))


class _Unpickler(pickle.Unpickler):
    def __init__(self, stream: BinaryIO, file: Any, device: torch.device, convert: Convert, mapped: bool) -> None:
        super().__init__(stream)
        self.convert, self.mapped = convert, mapped
        self._file, self._device = file, device
        self._mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
        self._storages: dict[tuple[int, int], Any] = {}

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        if found is tensor_in_file:
            return self._tensor
        if found is own_device:
            return lambda name: torch.device(name) if name == "meta" else self._device
        if name == "_make_skeleton_class":  # Without its id, a class is made anew, and not shared with other copies.
            return lambda *arguments: found(*arguments[:4], None, *arguments[5:])
        return found

    def _tensor(
        self, start: int, size: int, dtype: torch.dtype, layout: Any, is_parameter: bool, requires_grad: bool
    ) -> torch.Tensor:
        if (start, size) not in self._storages:
            if self.mapped and size >= MAPPED_FROM:
                memory = torch.frombuffer(self._mapping, dtype=torch.uint8, count=size, offset=start)
            else:
                memory = torch.empty(size, dtype=torch.uint8)
                self._file.seek(start)
                self._file.readinto(torch.from_dlpack(memory).numpy())  # `numpy()` would forbid resizing.
            self._storages[start, size] = memory.to(self._device).untyped_storage()
        empty = torch.empty(0, dtype=dtype, device=self._device)
        tensor = self.convert(empty.set_(self._storages[start, size], *layout))
        if tensor is not empty:
            del self._storages[start, size]  # It is freed at once.
        return torch.nn.Parameter(tensor, requires_grad) if is_parameter else tensor.requires_grad_(requires_grad)


def tensor_in_file(*description: Any) -> NoReturn:
    raise pickle.UnpicklingError("Only SavedModule.load can read this tensor.")


def own_device(name: str) -> NoReturn:
    raise pickle.UnpicklingError("Only SavedModule.load knows the device.")


def set_state(value: Any, state: Mapping[str, Any]) -> None:
    vars(value).update(state)


def function_in(module: str, code: CodeType) -> FunctionType:
    """Return a function with the globals of that module. `fill` gives it the rest, which may refer to it."""
    return FunctionType(code, vars(import_module(module)), closure=tuple(CellType() for _ in code.co_freevars))


def fill(function: FunctionType, state: tuple[Mapping[str, Any], Sequence[CellType]]) -> None:
    attributes, closure = state
    for name, value in attributes.items():
        setattr(function, name, value)
    for cell, saved in zip(function.__closure__ or (), closure):
        with suppress(ValueError):  # The variable had no value.
            cell.cell_contents = saved.cell_contents


def module_of_code(source: str) -> torch.nn.Module:
    """Return an empty module whose `forward` is defined in `source`."""
    names: dict[str, Any] = {}
    label = f"<exported {hash(source)}>"
    linecache.cache[label] = (len(source), None, source.splitlines(keepends=True), label)
    exec(compile(source, label, "exec", dont_inherit=True), names)
    return object.__new__(type("Exported", (torch.nn.Module,), {"forward": names["forward"]}))


class Absent:
    """This stands in a copy for what cannot be copied."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"its {vars(self).get('_kind')} cannot be copied to another process")
