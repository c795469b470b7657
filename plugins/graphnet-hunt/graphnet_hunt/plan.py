"""The order of a hunt's work, which is broad first and deep later."""

from __future__ import annotations

import random
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Mapping, Optional, Sequence

from graphnet_core import UsageError

OPERATORS_IN_A_UNIT = 8
MAIN_DTYPES = ("float32", "int64")
COMMON_DTYPES = ("bfloat16", "float16", "int32", "bool", "uint8")
GRAPH_ROUNDS = ("values", "strides", "sizes", "gradients")


@dataclass(frozen=True)
class Unit:
    """One round of some operators in one dtype, or of one graph. The rounds share a journal, and run in order."""

    journal: str
    round: int
    operators: Sequence[str] = ()
    dtype: str = ""
    graph: Optional[Mapping[str, Any]] = None
    """The fields of a `GraphCode`."""


def plan_operators(
    supported: Mapping[str, Sequence[str]], operators: Sequence[str], dtypes: Sequence[str], seed: int
) -> list[Unit]:
    """`supported` has the dtypes in which eager runs each operator. Operators that are named get a third round."""
    every_dtype = sorted({dtype for own in supported.values() for dtype in own})
    _require_known("operator", operators, list(supported), " The names are those of torch's OpInfo, such as round.")
    _require_known("dtype", dtypes, every_dtype, f" The dtypes are {', '.join(every_dtype)}.")
    units = []
    for dtype in dtypes or every_dtype:
        names = [name for name in operators or supported if dtype in supported[name]]
        size = 1 if operators else OPERATORS_IN_A_UNIT
        for start in range(0, len(names), size):
            group = names[start : start + size]
            units += [Unit(f"{dtype}-{start}", number, group, dtype) for number in range(3 if operators else 2)]
    if not units:
        raise UsageError(f"Eager runs none of {', '.join(operators)} in {' or '.join(dtypes)}. Leave out --dtype.")
    random.Random(seed).shuffle(units)
    return sorted(units, key=lambda unit: (unit.round + _rarity(unit.dtype), unit.round))


def plan_graphs(graphs: Sequence[Mapping[str, Any]]) -> list[Unit]:
    rounds = range(len(GRAPH_ROUNDS))
    return [Unit(f"graph-{n}", number, graph=graph) for number in rounds for n, graph in enumerate(graphs)]


def _rarity(dtype: str) -> int:
    return 0 if dtype in MAIN_DTYPES else 1 if dtype in COMMON_DTYPES else 2


def _require_known(kind: str, given: Sequence[str], known: Sequence[str], advice: str) -> None:
    for name in given:
        if name not in known:
            near = [one for one in known if one.endswith(f".{name}")] or get_close_matches(name, known, n=1)
            hint = f" Did you mean '{near[0]}'?" if near else ""
            raise UsageError(f"Unknown {kind} '{name:.60}'.{hint}{advice}")
