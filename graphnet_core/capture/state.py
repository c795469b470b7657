"""What a model can change in itself when it is called, and putting that back."""

from __future__ import annotations

import logging
import pickle
import random
import sysconfig
from collections import deque
from contextlib import contextmanager, suppress
from functools import partial
from types import CellType, CodeType, FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any, Callable, Collection, Hashable, Iterable, Iterator

import numpy as np
import torch
from torch.fx import Graph

from graphnet_core.plugin.helpers.writes import copy_into

from .inputs import is_dense

_LIBRARIES = tuple(sysconfig.get_paths()[name] for name in ("stdlib", "purelib", "platlib"))
_ENDS = (str, bytes, int, float, type(None), torch.Tensor, np.ndarray, ModuleType, logging.Logger, Graph)
_PLAIN = (str, bytes, int, float, torch.dtype, torch.device)


def is_library_file(path: str) -> bool:
    """Say whether a file or folder belongs to this interpreter's environment, and so is not the user's own code."""
    return path.startswith(_LIBRARIES) or "site-packages" in path or "dist-packages" in path


def reachable(root: Any) -> list[Any]:
    """Return all that `root` holds, at any depth. For the user's own functions, that includes their variables."""
    found: dict[int, Any] = {}
    waiting = [root]
    while waiting:
        value = waiting.pop()
        if id(value) not in found:
            found[id(value)] = value
            waiting += reversed([] if isinstance(value, _ENDS) else list(_parts(value)))
    return list(found.values())


def _parts(value: Any) -> Iterable[Any]:
    if isinstance(value, dict):
        return value.values()
    if isinstance(value, (list, tuple, set, deque)):
        return value
    if isinstance(value, MethodType):
        return value.__self__, value.__func__
    if isinstance(value, partial):
        return value.func, value.args, value.keywords
    if isinstance(value, FunctionType):
        return *(value.__closure__ or ()), value.__defaults__, *_globals_of(value).values()
    if isinstance(value, CellType):
        with suppress(ValueError):  # The variable has no value yet.
            return [value.cell_contents]
    if isinstance(value, type):
        is_own = any(isinstance(part, FunctionType) and _is_own(part) for part in vars(value).values())
        return [*(part for name, part in vars(value).items() if is_own and name != "__dict__"), *value.__bases__]
    slots = [getattr(value, name) for name in _slots_of(value)]
    return (*slots, vars(value), type(value)) if hasattr(value, "__dict__") else slots


def _slots_of(value: Any) -> list[str]:
    """Name the attributes of an object that has `__slots__`."""
    classes = [vars(one) for one in type(value).__mro__ if "__slots__" in vars(one)]
    names = [name for one in classes for name, part in one.items() if isinstance(part, MemberDescriptorType)]
    return [name for name in names if hasattr(value, name)]


def _is_own(function: FunctionType) -> bool:
    file = function.__code__.co_filename
    return not (is_library_file(file) or file.startswith("<frozen"))


def _globals_of(function: FunctionType) -> dict[str, Any]:
    names = _names_in(function.__code__) if _is_own(function) else ()
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def _names_in(code: CodeType) -> list[str]:
    """A comprehension or an inner function has code of its own."""
    inner = (name for part in code.co_consts if isinstance(part, CodeType) for name in _names_in(part))
    return [*code.co_names, *inner]


def named_tensors(module: torch.nn.Module) -> dict[str, torch.Tensor]:
    """Return a module's parameters, its buffers, and the tensors that it has as plain attributes."""
    attributes = {
        f"{path}.{name}".lstrip("."): value
        for path, layer in module.named_modules()
        for name, value in vars(layer).items()
        if torch.is_tensor(value)
    }
    return {**dict(module.named_parameters()), **dict(module.named_buffers()), **attributes}


class State:
    """A model's attributes, variables and buffers, as they are now.

    Parameters are too large to be held twice, so it has only the values of those that are given as `written`.
    """

    def __init__(self, model: Any, written: Collection[torch.Tensor] = ()) -> None:
        held = reachable(model)
        self._containers = [(one, _entries(one)) for one in held if isinstance(one, (dict, list, set, deque))]
        self._variables = [variable for one in held for variable in _variables_of(one)]
        self._arrays = [(one, one.copy()) for one in held if isinstance(one, np.ndarray) and one.flags.writeable]
        buffers = [one for one in held if type(one) is torch.Tensor and is_dense(one) and 0 not in one.stride()]
        self._tensors = [(one, one.detach().clone()) for one in (*buffers, *written)]

    def has_changed(self) -> bool:
        """Say whether any value differs. An attribute that was set again to an equal value has not changed."""
        return self.has_changed_in_python() or not all(_same(tensor, before) for tensor, before in self._tensors)

    def has_changed_in_python(self) -> bool:
        """Say the same of all but the contents of tensors."""
        return not (
            all(_same(_entries(container), entries) for container, entries in self._containers)
            and all(_same(read(), value) for read, _, value in self._variables)
            and all(array.tobytes() == before.tobytes() for array, before in self._arrays)
        )

    def restore(self) -> None:
        for container, entries in self._containers:
            if list(map(id, _entries(container))) != list(map(id, entries)):
                container.clear()
                if isinstance(container, dict):
                    for key, value in zip(entries[::2], entries[1::2]):
                        container[key] = value
                else:
                    (container.update if isinstance(container, set) else container.extend)(entries)
        for read, write, value in self._variables:
            if read() is not value:
                write(value)
        for array, before in self._arrays:
            array[...] = before
        with torch.no_grad():
            for tensor, content in self._tensors:
                if tensor.shape == content.shape:
                    copy_into(tensor.data, content)  # Through `data`, since autograd may still need the tensor.
                else:
                    tensor.data = content.clone()


@contextmanager
def keeping_parameters(module: torch.nn.Module) -> Iterator[None]:
    """Put back the parameters that a module updates by itself. Their copies wait in the CPU's memory."""
    plain = [one for one in module.parameters() if type(one) is torch.nn.Parameter and is_dense(one)]
    copies = [one.detach().to("cpu", copy=True) for one in plain]
    try:
        yield
    finally:
        for parameter, copy in zip(plain, copies):
            if not _same(parameter.detach().cpu(), copy):
                copy_into(parameter.data, copy)


def _entries(container: Any) -> list[Any]:
    return [part for pair in container.items() for part in pair] if isinstance(container, dict) else list(container)


def _variables_of(value: Any) -> Iterable[tuple[Callable[[], Any], Callable[[Any], Any], Any]]:
    """Yield how to read and write each variable that no container holds, with its value."""
    if isinstance(value, FunctionType):
        for name, own in _globals_of(value).items():
            yield partial(value.__globals__.get, name), partial(value.__globals__.__setitem__, name), own
    elif isinstance(value, CellType):
        for own in _parts(value):
            yield partial(getattr, value, "cell_contents"), partial(setattr, value, "cell_contents"), own
    elif isinstance(value, type):
        for name, own in vars(value).items():
            if isinstance(own, (int, float)) and not name.startswith("_"):
                yield partial(getattr, value, name), partial(setattr, value, name), own
    elif isinstance(value, torch.Generator):
        yield value.get_state, value.set_state, value.get_state()
    elif not isinstance(value, _ENDS):
        for name in _slots_of(value):
            yield partial(getattr, value, name), partial(object.__setattr__, value, name), getattr(value, name)


def _same(one: Any, other: Any) -> bool:
    if one is other:
        return True
    if torch.is_tensor(one) and torch.is_tensor(other) and is_dense(one) and is_dense(other):
        is_alike = (one.shape, one.dtype) == (other.shape, other.dtype)
        return is_alike and bool(((one == other) | (one.isnan() & other.isnan())).all())
    if type(one) is not type(other):
        return False
    if isinstance(one, (list, tuple)):
        return len(one) == len(other) and all(map(_same, one, other))
    return isinstance(one, _PLAIN) and one == other


def seed_generators(seed: int, device: torch.device) -> None:
    """Seed all that a model on `device` may draw from."""
    random.seed(seed)
    np.random.seed(seed)
    torch.default_generator.manual_seed(seed)
    if device.type == "cuda":
        torch.cuda.manual_seed_all(seed)


def generator_states(device: torch.device) -> Hashable:
    """Return a value that changes whenever a number is drawn from those generators."""
    states = [torch.get_rng_state(), *([torch.cuda.get_rng_state(device)] if device.type == "cuda" else [])]
    return random.getstate(), pickle.dumps(np.random.get_state()), *(state.numpy().tobytes() for state in states)
