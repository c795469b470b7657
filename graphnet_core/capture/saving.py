"""Saving a user's module with its code, for the workers of one run. `saved.py` reads the file."""

from __future__ import annotations

import hashlib
import io
import marshal
import os
import pickle
import sys
import threading
from contextlib import ExitStack, suppress
from contextvars import ContextVar
from functools import partial, reduce
from importlib import import_module
from types import CodeType, FunctionType, ModuleType
from typing import Any, BinaryIO, Mapping

import cloudpickle
import torch

from graphnet_core.protocol.tasks import ModelSpec

from . import saved
from .inputs import Inputs, is_dense
from .original import Results
from .state import is_library_file

_LOCKS = {type(threading.Lock()): threading.Lock, type(threading.RLock()): threading.RLock}


class ModuleWriter:
    """It writes the module at once, before any call can change it. `finish` adds the examples."""

    def __init__(self, file: BinaryIO, module: torch.nn.Module, spec: ModelSpec | None) -> None:
        self._file, self._objects = file, io.BytesIO()
        self._pickler = _Pickler(self._objects, file)
        own_folders = [os.path.abspath(entry) for entry in sys.path if not is_library_file(entry)]
        pickle.dump(saved.Header(sys.version_info[:2], own_folders, spec), self._objects)
        self._pickler.dump(module)
        self.digest = self._pickler.digest.hexdigest()
        """The digest of the module's tensors."""

    def finish(self, examples: Mapping[int, Inputs], probe: tuple[Inputs, Results]) -> None:
        """`examples` are by the position of their size. `probe` is the module's first call, with its results."""
        self._pickler.dump((examples, probe))
        start = self._file.tell()
        self._file.write(self._objects.getvalue() + saved.START.pack(start))


class _Pickler(cloudpickle.Pickler):
    """The memory of tensors goes to a file, and the rest to `objects`. Code that cannot be imported is saved too."""

    def __init__(self, objects: BinaryIO, tensors: BinaryIO) -> None:
        super().__init__(objects)
        self._tensors = tensors
        self._places: dict[int, tuple[int, int, Any]] = {}
        self._exits = ExitStack()
        self.digest = hashlib.sha256()

    def dump(self, value: Any) -> None:
        with self._exits:
            super().dump(value)

    def reducer_override(self, value: Any) -> Any:
        if type(value) in (torch.Tensor, torch.nn.Parameter):
            return self._reduce_tensor(value)
        if isinstance(value, torch.device):
            return saved.own_device, (str(value),)
        if isinstance(value, torch.fx.GraphModule):  # Its own way is to trace its code again, which often fails.
            state = {name: part for name, part in vars(value).items() if name not in ("_graph", "meta")}
            return saved.module_of_code, (value.__reduce__()[1][1] + value.code,), state, None, None, saved.set_state
        if isinstance(value, torch.nn.Module) and torch.nn.utils.parametrize.is_parametrized(value):
            return object.__new__, (type(value),), vars(value), None, None, saved.set_state
        if isinstance(value, (torch._ops.OpOverload, torch._ops.OpOverloadPacket, torch.library.CustomOpDef)):
            return reduce, (getattr, str(getattr(value, "_opoverload", value)).split("."), torch.ops)
        if isinstance(value, ModuleType) and type(value) is not ModuleType:
            return import_module, (value.__name__,)
        if isinstance(value, CodeType):  # cloudpickle would drop its file's name, which messages need.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, ContextVar):
            with suppress(LookupError):
                return partial(ContextVar, default=value.get()), (value.name,)
            return ContextVar, (value.name,)
        if type(value) in _LOCKS:
            return _LOCKS[type(value)], ()
        if isinstance(value, (type, FunctionType)):
            self._prepare_code(value)
        elif _is_unpicklable(value, self.dispatch_table):
            return saved.Absent, (type(value).__name__,)
        reduced = super().reducer_override(value)
        if isinstance(value, FunctionType) and reduced is not NotImplemented and _is_of_a_library(value):
            # An inner function of a library keeps that library's globals, and not copies of them.
            names = ("__name__", "__qualname__", "__module__", "__defaults__", "__kwdefaults__", "__dict__")
            parts = {name: getattr(value, name) for name in names}, value.__closure__ or ()
            return saved.function_in, (value.__globals__["__name__"], value.__code__), parts, None, None, saved.fill
        return reduced

    def _prepare_code(self, value: Any) -> None:
        home = sys.modules.get(str(getattr(value, "__module__", None)))
        if home and not _can_be_imported(home) and home.__name__ not in cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(home)
            self._exits.callback(cloudpickle.unregister_pickle_by_value, home)
        if isinstance(value, FunctionType):
            # If the copy's globals had their module's name, Dynamo would look for them in the module of that name.
            self.globals_ref.setdefault(id(value.__globals__), {"__package__": value.__globals__.get("__package__")})

    def _reduce_tensor(self, tensor: torch.Tensor) -> Any:
        if not is_dense(tensor) or tensor.is_meta or tensor.is_conj() or tensor.is_neg():
            return NotImplemented
        storage = tensor.untyped_storage()
        if storage._cdata not in self._places:
            self._tensors.write(bytes(-self._tensors.tell() % saved.ALIGNMENT))
            self._places[storage._cdata] = self._tensors.tell(), storage.nbytes(), storage
            content = torch.empty(0, dtype=torch.uint8, device=tensor.device).set_(storage).cpu().numpy().data
            self._tensors.write(content)
            self.digest.update(content)
        layout = tensor.storage_offset(), tuple(tensor.shape), tensor.stride()
        kind = isinstance(tensor, torch.nn.Parameter), tensor.requires_grad and tensor.is_leaf
        arguments = *self._places[storage._cdata][:2], tensor.dtype, layout, *kind
        return saved.tensor_in_file, arguments, vars(tensor) or None, None, None, saved.set_state


def _is_of_a_library(function: FunctionType) -> bool:
    home = sys.modules.get(function.__globals__.get("__name__", ""))
    return bool(home) and vars(home) is function.__globals__ and is_library_file(function.__code__.co_filename)


def _can_be_imported(module: ModuleType) -> bool:
    package = module.__name__.partition(".")[0]
    if package == "__main__" or is_library_file(getattr(module, "__file__", None) or "site-packages"):
        return True  # cloudpickle knows what to do with these.
    return any(finder.find_spec(package, None) for finder in sys.meta_path if hasattr(finder, "find_spec"))


def _is_unpicklable(value: Any, reducers: Mapping[type, Any]) -> bool:
    """Say whether this is something like an open file or a connection, which a model may hold and never use."""
    if isinstance(value, io.IOBase):
        return value not in (sys.stdout, sys.stderr)
    try:
        return type(value) not in reducers and not value.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
    except TypeError:
        return True
