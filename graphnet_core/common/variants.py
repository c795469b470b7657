"""The variants that flags such as `--size`, `--precision` and `--train` ask for, and how one is written for people."""

from __future__ import annotations

import json
import math
from itertools import product
from operator import index
from typing import Collection, Iterable, Mapping, Sequence, Union

from .errors import UsageError, suggest
from .vocabulary import Variant

SIZE_NAMES = ("batch", "length", "side")
DTYPES = ("float32", "bfloat16", "float16")
PRECISIONS = (*DTYPES, "int8")
ABILITIES = ("bfloat16", "float16", "backward", "dynamic", "module")
"""A backend may support these variants, and may take a user's module whole. All support other sizes."""
USUAL_ABILITIES = ("bfloat16", "float16")
"""A backend without the hook `graphnet_variants` has these abilities."""
_SWITCHES = {"backward": "backward", "train": "backward", "dynamic": "dynamic"}
"""Each switch, with the ability that it needs."""
MAX_SIZE = 10_000_000
MAX_COMBINATIONS = 256

Sizes = Mapping[str, Union[int, Sequence[int]]]
"""One or several numbers for each named size, such as `{"batch": [1, 8], "length": 32}`."""


def plan_variants(
    sizes: Sizes | None,
    dtypes: Sequence[str] | str | None,
    backward: bool,
    dynamic: bool,
    train: bool = False,
    precisions: Sequence[str] | str | None = None,
) -> list[Variant | None]:
    """Return a variant for each combination of the settings, dtype by dtype. With nothing set, return `[None]`."""
    combinations, lowerings = _size_combinations(sizes or {}), _checked("precision", precisions, PRECISIONS)
    if dynamic and len(combinations) < 2:
        raise UsageError("--dynamic needs several sizes, such as --size batch=2,8.")
    if "int8" in lowerings and (backward or train):
        raise UsageError("A model in int8 has no gradients. Leave out --precision int8.")
    switches = {"backward": bool(backward and not train), "train": bool(train), "dynamic": bool(dynamic)}
    variants: list[Variant | None] = []
    for dtype, combination, precision in product(
        _checked("dtype", dtypes, DTYPES) or [""], combinations, lowerings or [""]
    ):
        settings = {"sizes": combination, "dtype": dtype, "precision": precision, **switches}
        variants.append({name: value for name, value in settings.items() if value} or None)
    return variants


def _checked(flag: str, given: Sequence[str] | str | None, known: Sequence[str]) -> list[str]:
    """Check dtypes or precisions, each a name or a `torch.dtype`, and return their distinct names."""
    listed = given if isinstance(given, (list, tuple)) else [] if given is None else [given]
    names = [str(name).strip().lower().replace("torch.", "") for name in listed]
    for name in names:
        if name not in known:
            raise UsageError(f"Unknown --{flag} '{name:.40}'. The {flag}s are {', '.join(known)}.")
    return list(dict.fromkeys(names))


def _size_combinations(sizes: Sizes) -> list[dict[str, int]]:
    for name in sizes:
        if name not in SIZE_NAMES:
            known = ", ".join(SIZE_NAMES)
            raise UsageError(f"Unknown size '{name!s:.40}'.{suggest(str(name), SIZE_NAMES)} The sizes are {known}.")
    values = {name: _numbers(name, sizes[name]) for name in SIZE_NAMES if name in sizes}
    combinations = math.prod(map(len, values.values()))
    if combinations > MAX_COMBINATIONS:
        raise UsageError(f"--size makes {combinations} combinations, and the limit is {MAX_COMBINATIONS}.")
    return [dict(zip(values, numbers)) for numbers in product(*values.values())]


def _numbers(name: str, given: int | Sequence[int]) -> list[int]:
    try:
        numbers = sorted({index(number) for number in (given if isinstance(given, Iterable) else [given])})
    except TypeError:
        numbers = []
    if not numbers or numbers[0] < 1 or numbers[-1] > MAX_SIZE:
        raise UsageError(f"The size {name} takes whole numbers from 1 to {MAX_SIZE:,}, and not {given!r:.60}.")
    return numbers


def only_sizes(variant: Variant | None) -> Variant | None:
    return {"sizes": variant["sizes"]} if variant and "sizes" in variant else None


def without_sizes(variant: Variant | None) -> Variant | None:
    return {name: value for name, value in (variant or {}).items() if name != "sizes"} or None


def without_precision(variant: Variant | None) -> Variant | None:
    """A model's precisions are rivals: they share its baseline, and one of them is the answer."""
    return {name: value for name, value in (variant or {}).items() if name != "precision"} or None


def is_dynamic(variant: Variant | None) -> bool:
    return bool(variant and variant.get("dynamic"))


def is_training(variant: Variant | None) -> bool:
    return bool(variant and variant.get("train"))


def sizes_in(variants: Sequence[Variant | None]) -> dict[str, list[int]]:
    """Map each size's name to the sorted numbers that the variants have for it."""
    combinations = [(variant or {}).get("sizes", {}) for variant in variants]
    return {name: sorted({sizes[name] for sizes in combinations}) for name in combinations[0]}


def missing_ability(variant: Variant, abilities: Collection[str]) -> str | None:
    """Return the flag with which `variant` asks for something outside `abilities`, or None."""
    dtype = variant.get("dtype")
    if dtype in ABILITIES and dtype not in abilities:
        return f"--dtype {dtype}"
    precision = f"--precision {variant.get('precision', 'float32')}"
    if precision != "--precision float32" and precision not in abilities:
        return precision
    lacking = (name for name, ability in _SWITCHES.items() if variant.get(name) and ability not in abilities)
    return next((f"--{name}" for name in lacking), None)


def variant_flags(variants: Sequence[Variant | None]) -> list[str]:
    """Return the command-line words that ask for `variants`, which must differ only in their sizes."""
    first, words = variants[0] or {}, []
    for name, numbers in sizes_in(variants).items():
        words += ["--size", f"{name}={','.join(map(str, numbers))}"]
    for name in ("dtype", "precision"):
        words += [f"--{name}", first[name]] if name in first else []
    return words + [f"--{name}" for name in _SWITCHES if first.get(name)]


def variant_words(variant: Variant | None) -> list[str]:
    """Describe a variant in words, such as `["batch=8", "dtype=bfloat16", "backward"]`."""
    settings = dict(variant or {})
    if isinstance(settings.get("sizes"), dict):
        settings = {**settings.pop("sizes"), **settings}
    switches = [name for name in _SWITCHES if settings.get(name) is True]
    values = {name: v if isinstance(v, str) else json.dumps(v) for name, v in settings.items() if name not in switches}
    return [*(f"{name}={value}" for name, value in values.items()), *switches]


def variant_label(variant: Variant | None) -> str:
    return " ".join(variant_words(variant)) or "as captured"
