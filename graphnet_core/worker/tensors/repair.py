"""Mending metadata that was rounded or lost when a sample was captured."""

from __future__ import annotations

import math
import re
from collections import Counter
from dataclasses import replace
from itertools import takewhile
from typing import Collection, Sequence

from graphnet_core.samples.kinds import is_bias, is_buffer, is_epsilon, is_gain
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.sample import Argument, Sample

_SIZE_SYMBOL = re.compile(r"s\d+")


def repair(sample: Sample, stored: Collection[str] = ()) -> tuple[list[Argument], list[str]]:
    """The arguments to draw from, and a line for each kind of repair. Those that are `stored` need none."""
    arguments = []
    notes: Counter[str] = Counter()
    for index, argument in enumerate(sample.arguments):
        meta, note = argument.meta, None
        if argument.name in stored:
            pass
        elif argument.role == "size" and not sample.exact:
            meta, note = _size(sample.arguments, index)
        elif argument.role == "scalar":
            meta, note = _scalar(meta, sample.exact)
        elif meta.data is None and not meta.integral:
            meta, note = _distribution(argument)
        arguments.append(replace(argument, meta=meta))
        if note:
            notes[note] += 1
    return arguments, [f"{note} ({count})" for note, count in notes.items()]


def rescale(arguments: Sequence[Argument]) -> list[Argument]:
    """Weights as a fresh network would have them, for when the recorded ones kill the signal or overflow."""
    return [
        replace(a, meta=_fresh(a.meta)) if a.learned and not a.meta.integral and a.meta.numel else a for a in arguments
    ]


def _fresh(meta: TensorMeta) -> TensorMeta:
    if _is_matrix(meta):
        return replace(meta, mean=0.0, std=_fan_in_std(meta), data=None)
    if is_bias(meta.name):
        return replace(meta, mean=0.0, std=0.02, data=None)
    return replace(meta, mean=1.0, std=0.02, data=None) if is_gain(meta.name) else meta


def _is_matrix(meta: TensorMeta) -> bool:
    return sum(size > 1 for size in meta.shape) >= 2


def _fan_in_std(meta: TensorMeta) -> float:
    return 1 / math.sqrt(max(1, math.prod(meta.shape[1:])))


def _size(arguments: Sequence[Argument], index: int) -> tuple[TensorMeta, str | None]:
    """Dynamo lists size symbols just before the tensor that they describe, and trailing sizes vary most."""
    meta = arguments[index].meta
    if not _SIZE_SYMBOL.fullmatch(meta.name):
        return meta, None
    symbols = len(list(takewhile(lambda a: a.role == "size", arguments[index:])))
    owner = arguments[index + symbols].meta.shape if index + symbols < len(arguments) else ()
    sizes = list(dict.fromkeys(size for size in owner if size > 1))
    if len(sizes) < symbols or meta.data == [sizes[-symbols]]:
        return meta, None
    return replace(meta, data=[sizes[-symbols]]), "size placeholder set from the shape of its tensor"


def _scalar(meta: TensorMeta, exact: bool) -> tuple[TensorMeta, str | None]:
    value = meta.data[0] if meta.data else meta.mean or 0.0
    if value == 0 and not exact and is_epsilon(meta.name):
        return replace(meta, data=[1e-5]), "epsilon rounded to 0 set to 1e-5"
    return replace(meta, data=[value]), None


def _distribution(argument: Argument) -> tuple[TensorMeta, str | None]:
    meta, role = argument.meta, argument.role
    mean, std = meta.mean, meta.std
    if mean is None or std is None or not (math.isfinite(mean) and math.isfinite(std)):
        mean = mean if mean is not None and math.isfinite(mean) else 0.0
        std = 0.0 if meta.numel == 1 and mean else 0.1
        least = 0.0 if argument.kind == "running_var" and meta.min_val is None else meta.min_val
        return replace(meta, mean=mean, std=std, min_val=least), "missing or non-finite mean or std replaced"
    if argument.kind == "running_var" and meta.min_val is None and mean < 4.5 * std:
        return replace(meta, min_val=0.0), "running variance kept from going negative"
    if std > 0:
        return meta, None
    if role == "input" and meta.numel > 1 and argument.kind != "mask":
        return replace(meta, std=1.0), "constant input drawn at std 1"
    if role == "weight" and mean == 0 and not is_buffer(meta.name):
        if _is_matrix(meta):
            return replace(meta, std=_fan_in_std(meta)), "zero weight matrix drawn at std 1/sqrt(fan-in)"
        if is_gain(meta.name):
            return replace(meta, mean=0.1, std=0.02), "zero gain drawn around 0.1"
    return meta, None
