"""Reading calls of operators from OpInfo, torch's own database of test inputs."""

from __future__ import annotations

import math
import operator
import random
import re
import sys
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, reduce
from importlib.util import module_from_spec, spec_from_file_location
from typing import Any, Callable, Mapping, Sequence

import numpy
import torch
from torch.overrides import TorchFunctionMode, resolve_name
from torch.utils._pytree import tree_leaves

from graphnet_core import UsageError, Worker

from .layouts import copy_of, resized
from .spelling import Unspellable, spell

MOST_ELEMENTS = 4096
_LEFT_OUT = re.compile(r"_unsafe|_segment|jiterator|empty|resize_|^rand|_lowrank|sparse|chalf")
"""These check no index, need CUDA, return unset memory, are random, take sparse tensors or are experimental."""
_KEEPS_ITS_SIZES = re.compile(r"_[a-z]|native_|combinations")
"""Torch's internal operators do not check their sizes, and `combinations` soon exhausts the memory."""


@dataclass(frozen=True)
class Call:
    """One call of an operator."""

    operator: str
    template: str
    """The call's source, with `{0}`, `{1}` and so on for its tensors."""
    tensors: Sequence[torch.Tensor]
    main: Sequence[int]
    """The positions of the tensors that OpInfo calls the input."""

    def with_tensors(self, tensors: Sequence[torch.Tensor]) -> Call:
        return Call(self.operator, self.template, tuple(tensors), self.main)

    def with_sizes(self, sizes: Mapping[int, int], most: int = MOST_ELEMENTS) -> list[Call]:
        """Change each dimension whose size is a key of `sizes`. The list is empty if the tensors would be too large."""
        elements = sum(math.prod(sizes.get(size, size) for size in tensor.shape) for tensor in self.tensors)
        if elements > most or _KEEPS_ITS_SIZES.match(self.operator):
            return []
        return [self.with_tensors([resized(tensor, sizes) for tensor in self.tensors])]


def load_database(expecttest: str) -> Mapping[str, Sequence[Any]]:
    """`expecttest` is the file of that module, which the database imports and a backend's environment may lack."""
    if torch.__version__ < "2.6":
        raise UsageError(f"A hunt needs torch 2.6 or later, and this backend has {torch.__version__}.")
    spec = spec_from_file_location("expecttest", expecttest)
    if spec and spec.loader and "expecttest" not in sys.modules:
        sys.modules["expecttest"] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules["expecttest"])
    return database()


@lru_cache(maxsize=None)
def database() -> Mapping[str, Sequence[Any]]:
    """Return the variants of each operator by its name."""
    # Importing it would otherwise forbid a compiler to set torch's flags.
    with getattr(torch.backends, "__allow_nonbracketed_mutation")():
        from torch.testing._internal.common_methods_invocations import op_db

    found: dict[str, list[Any]] = {}
    for info in op_db:
        found.setdefault(info.name, []).append(info)
    return found


def list_operators(worker: Worker, expecttest: str) -> dict[str, list[str]]:
    """Return the dtypes in which eager runs each operator on the CPU."""
    return {
        name: sorted({str(dtype)[len("torch.") :] for info in variants for dtype in info.supported_dtypes("cpu")})
        for name, variants in load_database(expecttest).items()
    }


def variant_of(info: Any) -> str:
    """Return the name by which a journal knows one variant of an operator."""
    return f"{info.name} {info.variant_test_name}".strip()


def reseed(*words: Any) -> None:
    """Seed every generator from these words, so that what is drawn does not depend on what ran before."""
    seed = zlib.crc32(repr(words).encode())
    random.seed(seed)
    numpy.random.seed(seed)
    torch.default_generator.manual_seed(seed)


def calls_of(info: Any, dtype: str, seed: int) -> list[Call]:
    """Return the calls of one variant of an operator, in such an order that the first few are the most unlike."""
    if getattr(torch, dtype) not in info.supported_dtypes("cpu") or _LEFT_OUT.search(info.name):
        return []
    reseed(seed, info.name, info.variant_test_name, dtype)
    calls = []
    with suppress(Exception):  # A generator may need a package that is not here.
        for sample in info.sample_inputs_func(info, "cpu", getattr(torch, dtype), False):
            with suppress(Unspellable):
                calls.append(_call_of(info, sample))
    random.shuffle(calls)
    return _most_unlike_first([call for call in calls if sum(one.numel() for one in call.tensors) <= MOST_ELEMENTS])


def _call_of(info: Any, sample: Any) -> Call:
    function, args, kwargs = f"torch.{info.name}", (sample.input, *sample.args), dict(sample.kwargs)
    if _public_function(info.name) is not info.op:
        function, args, kwargs = _last_call(info.op, args, kwargs)
    tensors: dict[int, torch.Tensor] = {}

    def slot(tensor: torch.Tensor) -> str:
        if tensor.layout != torch.strided:
            raise Unspellable
        tensors[id(tensor)] = tensor
        return f"{{{list(tensors).index(id(tensor))}}}"

    words = [spell(value, slot) for value in args]
    words += [f"{key}={spell(v, slot)}" for key, v in kwargs.items() if key not in ("device", "requires_grad")]
    main = {id(leaf) for leaf in tree_leaves([sample.input, kwargs.get("attn_mask")])}
    copies = [copy_of(tensor.resolve_conj().resolve_neg()) for tensor in tensors.values()]
    return Call(info.name, _spelt_call(function, words), copies, [n for n, key in enumerate(tensors) if key in main])


def _public_function(name: str) -> Callable[..., Any] | None:
    return reduce(lambda owner, part: getattr(owner, part, None), name.split("."), torch)  # type: ignore[arg-type,return-value]


def _spelt_call(function: str, words: Sequence[str]) -> str:
    method = function.partition("torch.Tensor.")[2]
    if method.endswith(".__get__"):
        return f"{words[0]}.{method.partition('.')[0]}"
    if method == "__getitem__":
        return f"{words[0]}[{words[1]}]"
    return f"{words[0]}.{method}({', '.join(words[1:])})" if method else f"{function}({', '.join(words)})"


def _last_call(function: Callable[..., Any], args: Any, kwargs: Any) -> tuple[str, Any, Any]:
    """OpInfo wraps some operators in functions of its own. Return the call of torch that makes the result."""
    calls = []

    class Listener(TorchFunctionMode):
        def __torch_function__(self, called: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            calls.append((called, args, kwargs or {}, called(*args, **(kwargs or {}))))
            return calls[-1][-1]

    try:
        with Listener():
            result = function(*args, **kwargs)
        called, args, kwargs, _ = next(call for call in reversed(calls) if operator.is_(call[-1], result))
    except Exception:
        raise Unspellable from None
    name = resolve_name(called)
    if not name:
        raise Unspellable
    return name if name.startswith("torch.") else f"torch.ops.{name}", args, kwargs


def _most_unlike_first(calls: list[Call], most: int = 64) -> list[Call]:
    """Each next call is the one with the most arguments and ranks that no earlier one had. Empty tensors come late."""

    def traits(call: Call) -> set[Any]:
        ranks = {(position, one.dim(), one.dtype, not one.numel()) for position, one in enumerate(call.tensors)}
        return {*enumerate(call.template.split(", ")), *ranks}

    left = [(traits(call), min([one.numel() for one in call.tensors[:1]] + [4]), call) for call in calls[:400]]
    seen: set[Any] = set()
    ordered: list[Call] = []
    while left and len(ordered) < most:
        wants_values = len(ordered) < 2
        scores = [(size * wants_values, len(own - seen), size) for own, size, _ in left]
        own, _, call = left.pop(scores.index(max(scores)))
        seen |= own
        ordered.append(call)
    return ordered
