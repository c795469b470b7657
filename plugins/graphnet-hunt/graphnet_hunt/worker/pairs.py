"""Cases of two operators in a row, since fusing them has bugs of its own."""

from __future__ import annotations

import random
from functools import lru_cache
from itertools import islice, product
from pathlib import Path
from typing import Iterator, Sequence

import torch

from .case import Case
from .opinfo import Call, calls_of, database, reseed
from .programs import case_of, result_of

PARTNERS = (slice(0, 0), slice(0, 8), slice(8, 24))
"""Each round takes these of an operator's producers in real graphs, and these of its consumers."""
USUAL_PARTNERS = ("mul", "add", "transpose", "permute", "nn.functional.relu", "sum")
"""In the last round, an operator that real graphs lack gets these on each side."""
ATTEMPTS = 24


@lru_cache(maxsize=None)
def real_pairs() -> list[list[str]]:
    """Return each producer with a consumer, the commonest pair first."""
    lines = Path(__file__).with_name("pairs.txt").read_text(encoding="utf-8").splitlines()
    return [line.split()[:2] for line in lines if not line.startswith("#")]


def pairs_with(calls: Sequence[Call], dtype: str, seed: int, round: int) -> Iterator[Case | None]:
    """Yield cases in which another operator comes before one of `calls`, and cases in which one comes after."""
    own = _usable(calls)
    for side in (0, 1) if own else ():
        name = own[0].operator
        reseed(seed, name, dtype, round, side)
        partners = [pair[side] for pair in real_pairs() if pair[1 - side] == name]
        usual = USUAL_PARTNERS if round == 2 else ()
        for partner in partners[PARTNERS[round]] if partners else usual:
            others = _calls_by_name(partner, dtype, seed)
            reseed(seed, name, dtype, round, side, partner)
            combinations = list(product(own, others) if side else product(others, own))
            random.shuffle(combinations)
            cases = (case for both in islice(combinations, ATTEMPTS) for case in _joined(*both, dtype))
            yield next(filter(None, cases), None)


def _usable(calls: Sequence[Call]) -> list[Call]:
    """A matrix lets a producer's strides matter."""
    full = [call for call in calls if call.tensors and min(map(torch.numel, call.tensors)) and call.tensors[0].dim()]
    return ([call for call in full if call.tensors[0].squeeze().dim() > 1] or full)[:12]


@lru_cache(maxsize=256)
def _calls_by_name(name: str, dtype: str, seed: int) -> list[Call]:
    return _usable([call for info in database().get(name, ())[:1] for call in calls_of(info, dtype, seed)])


def _joined(producer: Call, consumer: Call, dtype: str) -> Iterator[Case | None]:
    """Yield the pair with the consumer's sizes changed to fit the producer, and the other way round."""
    made, wanted = result_of(producer), consumer.tensors[0]
    if not torch.is_tensor(made) or made.dtype != wanted.dtype or made.numel() < 2:
        return
    sizes = list(zip(reversed(wanted.shape), reversed(made.shape)))
    for fitted in consumer.with_sizes(dict(sizes)):
        yield case_of([producer, fitted], dtype)
    for fitted in producer.with_sizes({theirs: mine for mine, theirs in sizes}):
        yield case_of([fitted, consumer], dtype)
