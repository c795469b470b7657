"""The cases of one operator, round by round."""

from __future__ import annotations

import random
import re
from dataclasses import replace
from itertools import islice
from typing import Any, Iterator, Sequence

import torch

from .case import Case
from .layouts import STRIDES, WIDTHS, resized
from .opinfo import MOST_ELEMENTS, Call, calls_of, reseed, variant_of
from .pairs import pairs_with
from .programs import case_of

SAMPLES = (slice(0, 2), slice(2, 6), slice(6, 64))
"""Each round takes these of OpInfo's calls."""
FORMS = (1, 1, 6)
"""It also gives this many calls other sizes, and from the second round on as many get other strides."""
_CONSTANTS = (3, -2, 0.5, 97, -1, 0, 2)


def operator_cases(info: Any, dtype: str, round: int, seed: int) -> list[Case]:
    """Return the cases of one variant of an operator."""
    calls = calls_of(info, dtype, seed)
    variant = variant_of(info)
    reseed(seed, variant, dtype, round)
    groups = [[case_of([call], dtype) for call in calls[SAMPLES[round]]]]
    groups.append(_first_valid(_wider(calls, round), dtype, FORMS[round]))
    if round:
        groups.append(_first_valid(_strided(calls), dtype, FORMS[round]))
        groups.append(_first_valid(_with_constants(calls), dtype, 3 if round == 1 else len(_CONSTANTS)))
        groups.append(list(pairs_with(calls, dtype, seed, round)))
    cases = [case for group in groups for case in group if case]
    return [
        replace(case, name=f"{variant} {round}.{number}", subject=info.name, variant=variant)
        for number, case in enumerate(cases)
    ]


def _first_valid(calls: Iterator[Call], dtype: str, count: int) -> list[Case | None]:
    """Eager rejects many changed calls, so a few are tried for each one that is wanted."""
    return list(islice(filter(None, (case_of([call], dtype) for call in islice(calls, 12 * count))), count))


def _with_data(calls: Sequence[Call]) -> list[Call]:
    return [call for call in calls if call.tensors and call.tensors[0].numel() > 1]


def _wider(calls: Sequence[Call], round: int) -> Iterator[Call]:
    """Give the last dimension a width near that of vectors, along with all dimensions that are equal to it."""
    chosen = _with_data(calls)
    for call in random.sample(chosen, len(chosen)) * 4 if round else chosen:
        for width in [random.choice(WIDTHS)] if round else (131, 17):
            yield from call.with_sizes({call.tensors[0].size(-1): width}, MOST_ELEMENTS // (1 if round else 4))


def _strided(calls: Sequence[Call]) -> Iterator[Call]:
    calls = [call for call in calls if "as_strided" not in call.operator]  # It would read the gaps, which hold nothing.
    for call in sorted(_with_data(calls), key=lambda call: call.tensors[0].dim() < 2):
        for change in STRIDES if call.tensors[0].dim() > 1 else STRIDES[-1:]:
            yield call.with_tensors([change(tensor) for tensor in call.tensors])


def _with_constants(calls: Sequence[Call]) -> Iterator[Call]:
    """Put a number in the place of a second tensor, since compilers have other code for constants."""
    for call in _with_data(calls):
        if len(call.tensors) == 2 and re.search(r"\{0\}, \{1\}", call.template) and call.tensors[1].dtype != torch.bool:
            tensor = resized(call.tensors[0].flatten(), {call.tensors[0].numel(): 67})
            for number in _CONSTANTS:
                yield Call(call.operator, call.template.replace("{1}", repr(number)), [tensor], [0])
            return
