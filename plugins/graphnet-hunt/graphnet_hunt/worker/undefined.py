"""What torch leaves undefined, where a compiler may give any answer.

The judge runs eager once more under a `Spoiler`, which gives another answer wherever torch promises none. All that
changes in that run, however many operators later, is not judged.
"""

from __future__ import annotations

import re
from typing import Any, Callable, Iterable, Mapping, Sequence, Union

import torch
from torch.utils._python_dispatch import TorchDispatchMode

Arguments = Mapping[str, Any]
Free = Union[bool, torch.Tensor]
"""This says whether a result is undefined, as a whole or for each element."""

_MOVES_ONLY = re.compile(
    r"_to_copy|clone|copy_|detach|alias|lift_fresh|scalar_tensor|_local_scalar_dense|(new_)?empty\w*"
    r"|view|_unsafe_view|expand|permute|transpose|t|(un)?squeeze|select|slice|as_strided_?"
)
_NEEDS_FINITE = re.compile(
    r"mm$|mv$|dot$|convolution|conv\dd|upsample|grid_sampler|_fft|trilinear|cdist|_dist$|^lerp"
    r"|frexp|_polynomial_|margin_loss|^sign$|^sgn$|heaviside|^gelu$"
)
"""In sums of products, the algorithm decides whether a 0 meets an infinity. The others are for finite values."""
_RANKS = re.compile(r"sort|topk|kthvalue|(nan)?median|cumm(ax|in)|\w*max_pool\dd\w*")


def only_moves(function: Any) -> bool:
    """Say whether an ATen operator computes nothing."""
    return function.is_view or bool(_MOVES_ONLY.fullmatch(function.overloadpacket.__name__))


class Watcher(TorchDispatchMode):
    """This notes which ATen operators run, and which tensors they write to."""

    def __init__(self) -> None:
        super().__init__()
        self._computing: dict[str, bool] = {}
        """For each operator that computes, this says whether it is pointwise."""
        self._moving: set[str] = set()
        self._written: list[torch.Tensor] = []

    def __torch_dispatch__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = function.overloadpacket.__name__
        if only_moves(function):
            self._moving.add(name)
        else:
            self._computing[name] = torch.Tag.pointwise in function.tags
        for declared, value in zip(function._schema.arguments, args):
            if declared.alias_info and declared.alias_info.is_write and torch.is_tensor(value):
                self._written.append(value)
        return function(*args, **(kwargs or {}))

    def has_written(self, tensor: torch.Tensor) -> bool:
        """A write through a view or a detached tensor counts too."""
        return any(one.untyped_storage() is tensor.untyped_storage() for one in self._written)

    @property
    def operators(self) -> list[str]:
        """Operators that only move values are named if there are no others."""
        return sorted(self._computing or self._moving)

    @property
    def is_pointwise(self) -> bool:
        return all(self._computing.values()) if self._computing else self._moving == {"_to_copy"}


class Spoiler(TorchDispatchMode):
    def __init__(self, number: float = torch.nan) -> None:
        """`number` takes the place of each float that is undefined."""
        super().__init__()
        self._number, self.has_spoilt = number, False

    def __torch_dispatch__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        arguments = _by_name(function, args, kwargs or {})
        name = function.overloadpacket.__name__
        # These two come first, since the operator may be in place.
        overflows = find_overflows(function, args, kwargs or {})
        meets_infinity = torch.Tag.pointwise in function.tags and _has_infinity_and_no_nan(args)
        returned = function(*args, **(kwargs or {}))
        results = list(returned) if isinstance(returned, tuple) else [returned]
        if not all(map(torch.is_tensor, results)):
            return returned
        if "batch_norm" in name and "backward" not in name and not arguments.get("training", "with_update" in name):
            return (results[0], *(one.new_zeros(1, 1) for one in results[1:]))  # Even their shapes are free.
        if _has_no_defined_shape(name, arguments):
            self.has_spoilt = True
            raise ValueError(f"the shape of {name} is undefined here")
        frees = _undefined_in(name.rstrip("_") if not name.startswith("__") else name, arguments, results)
        for result, free in zip(results, frees):
            free = free | (result.is_signed() and overflows(result)) | (meets_infinity and result.isnan())
            free = torch.as_tensor(free)
            if free.any():
                self.has_spoilt = True
                result.copy_(torch.where(free, _another(result, self._number), result))
        return returned


def _by_name(function: Any, args: Sequence[Any], kwargs: Arguments) -> Arguments:
    names = [declared.name for declared in function._schema.arguments]
    return {**dict(zip(names, args)), **kwargs}


def _has_infinity_and_no_nan(args: Sequence[Any]) -> bool:
    """A NaN that comes of an infinity depends on the formula, as for `gelu(-inf)`."""
    return any(one.isinf().any() for one in args if torch.is_tensor(one)) and not _has_nan(args)


def _another(tensor: torch.Tensor, number: float) -> torch.Tensor:
    """Return other values. Indices stay within their range."""
    if tensor.dtype == torch.bool:
        return ~tensor
    if tensor.is_floating_point() or tensor.is_complex():
        return torch.full_like(tensor, number)
    top = int(tensor.max()) if tensor.numel() else 0
    return torch.where(tensor == top, 0 if top else 1, tensor + 1).to(tensor.dtype)


def _undefined_in(name: str, given: Arguments, results: Sequence[torch.Tensor]) -> Sequence[Free]:
    """Return, for each result of an operator, what is undefined in it."""
    first = next((value for value in given.values() if torch.is_tensor(value)), torch.zeros(()))
    if name in _NOT_UNIQUE:
        return [*_NOT_UNIQUE[name], *[False] * len(results)]
    if _RANKS.fullmatch(name) and "backward" not in name:
        is_unordered = given.get("sorted") is False
        return [is_unordered, is_unordered or (not given.get("stable") and _has_equal_elements(first))]
    return [_is_undefined(name, given, first, results[0])] * len(results)


_NOT_UNIQUE = {
    "_linalg_svd": (True, False, True),
    "_linalg_eigh": (False, True),
    "linalg_eig": (True, True),
    "linalg_eigvals": (True,),
    "_linalg_eigvals": (True,),
    "linalg_qr": (True, True),
    "geqrf": (True, True),
    "linalg_ldl_factor_ex": (True, True),
    "mode": (True, True),
}
"""These results have several right values, such as eigenvectors of either sign."""


def _is_undefined(name: str, given: Arguments, first: torch.Tensor, result: torch.Tensor) -> Free:
    if name in ("_to_copy", "copy") or "dtype" in given:
        source = given["src"] if name == "copy" else first
        if _is_integer(result) and name in ("linspace", "logspace"):  # A rounding error decides how they are cut off.
            return True
        if _is_integer(result) and source.is_floating_point():
            limits, numbers = torch.iinfo(result.dtype), source.double()
            is_outside = ~((numbers > limits.min - 1) & (numbers < limits.max))
            return is_outside if is_outside.shape == result.shape and "copy" in name else bool(is_outside.any())
    if "shift" in name and _is_integer(result):
        by = torch.as_tensor(given["other"])
        has_lost_bits = (first.double() * 2.0**by).abs() > torch.iinfo(result.dtype).max
        return (by < 0) | (by >= torch.iinfo(result.dtype).bits) | (has_lost_bits & ("right" not in name))
    if name == "lcm":
        return (first.double() * given["other"].double()).abs() > torch.iinfo(result.dtype).max
    if name in ("searchsorted", "bucketize") and given.get("sorter") is None:
        boundaries = given.get("boundaries", first)
        return not bool((boundaries[..., 1:] >= boundaries[..., :-1]).all()) or _has_nan(given.values())
    if "upsample" in name and "nearest" not in name and _is_integer(result):  # It may round either way.
        return True
    if name in ("sum", "prod", "cumsum", "cumprod") and first.isfinite().all():  # The order decides on an overflow.
        largest = first.abs().clamp(min=1) if first.is_floating_point() else first
        return ~getattr(torch.ops.aten, name)(largest, **{k: v for k, v in given.items() if k != "self"}).isfinite()
    if _NEEDS_FINITE.search(name):
        return not all(bool(value.isfinite().all()) for value in given.values() if torch.is_tensor(value))
    if "attention" in name and "query" in given:
        return not all(bool(given[key].isfinite().all()) for key in ("query", "key", "value"))
    return _writes_a_place_twice(name, given, first)


def _has_no_defined_shape(name: str, given: Arguments) -> bool:
    """NaNs may count as one value or as many. Rounding decides whether a range of inexact numbers holds its end."""
    if name != "arange":
        return "unique" in name and bool(given["self"].isnan().any())
    start, end, step = given.get("start", 0), given["end"], given.get("step", 1)
    steps = (end - start) / step
    return any(number * 1024 % 1 for number in (start, end, step)) and abs(steps - round(steps)) < 1e-4


def _writes_a_place_twice(name: str, given: Arguments, target: torch.Tensor) -> bool:
    places = torch.arange(target.numel()).view(target.shape)
    if name == "index_put" and not given.get("accumulate"):
        return _has_equal_elements(torch.ops.aten.index(places, given["indices"]))
    if name == "scatter" and "src" in given and "reduce" not in given:
        return _has_equal_elements(places.gather(given["dim"], given["index"]))
    if name == "put" and not given.get("accumulate"):
        return _has_equal_elements(places.take(given["index"]))
    if name.startswith("max_unpool"):
        planes = given["indices"].flatten(-int(name[-2])).sort().values
        return bool((planes.diff() == 0).any())
    return name == "index_copy" and _has_equal_elements(given["index"])


def find_overflows(function: Any, args: Sequence[Any], kwargs: Arguments) -> Callable[[torch.Tensor], Free]:
    """Return a function that finds where an integer result has overflowed, by computing in float64."""
    first = args[0] if args else None
    if not (torch.is_tensor(first) and _is_integer(first)) or only_moves(function):
        return lambda result: False
    wide = {
        key: value.double() if torch.is_tensor(value) and _is_integer(value) and key != "index" else value
        for key, value in _by_name(function, args, kwargs).items()
        if key != "dtype"
    }
    try:
        exact = function(**wide)
    except Exception:  # It takes no floats, and so does no arithmetic.
        return lambda result: False

    def overflows(result: torch.Tensor) -> Free:
        if not (torch.is_tensor(exact) and exact.shape == result.shape and _is_integer(result)):
            return False
        shrunk_by = 64 if "avg_pool" in function.__name__ else 1  # It divides a sum that has overflowed.
        return (exact - result.double()).abs() > max(1, 2.0 ** (torch.iinfo(result.dtype).bits - 2) / shrunk_by)

    return overflows


def _has_nan(values: Iterable[Any]) -> bool:
    return any(value.isnan().any() for value in values if torch.is_tensor(value))


def _is_integer(tensor: torch.Tensor) -> bool:
    return not (tensor.is_floating_point() or tensor.is_complex() or tensor.dtype == torch.bool)


def _has_equal_elements(tensor: torch.Tensor) -> bool:
    numbers = tensor.double().nan_to_num(nan=torch.inf)
    return numbers.unique().numel() < numbers.numel()
