"""The search, on made-up times."""

import random
from dataclasses import astuple, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import record

from graphnet_core.features.debug.explain.cuts import Cuts
from graphnet_core.features.debug.explain.losses import Loss, stands_out
from graphnet_core.features.debug.explain.refine import GAINS, LOSSES, Reading, Refinement
from graphnet_core.features.debug.parts.race import Race
from graphnet_core.features.debug.tasks import Operator


def chain(length, layers=(), sizes=None):
    sizes = sizes or [4] * length
    return [Operator("op", "", n, None, [n - 1] if n else [], sizes[n], n in layers) for n in range(length)]


def search(operators, loss_of, sign=LOSSES):
    """The parts that stand out, the largest first, and the number of measurements."""
    measured = []

    def measure(span):
        measured.append(span)
        loss = loss_of(span)
        return Reading(loss, abs(loss) > 2)

    refinement = Refinement(measure, Cuts(operators).split)
    refinement.survey(range(len(operators)))
    refinement.refine(sign, 3)
    parts = refinement.parts
    assert sorted(number for span in parts for number in span) == list(range(len(operators)))
    notable = [span for span in parts if parts[span].stands_out]
    return sorted(notable, key=lambda span: -abs(parts[span].lost_ms)), len(measured)


@given(st.integers(0, 299), st.integers(0, 1000), st.sampled_from([LOSSES, GAINS]))
def test_one_operator_in_three_hundred_is_found_through_noise(at, seed, sign):
    draws = random.Random(seed)
    operators = chain(300, draws.sample(range(300), 60), [draws.randrange(1, 99) for _ in range(300)])
    parts, measurements = search(operators, lambda span: sign * 10 * (at in span) + draws.uniform(-1.5, 1.5), sign)
    assert parts == [range(at, at + 1)] and measurements <= 38


@given(st.integers(0, 17))
def test_a_pair_that_is_slow_only_together_stays_together(at):
    parts, _ = search(chain(160), lambda span: 10 * (at in span and at + 1 in span))
    assert len(parts) == 1 and at in parts[0] and at + 1 in parts[0] and len(parts[0]) <= 3


def test_a_cut_that_costs_time_of_its_own_is_not_believed():
    def loss_of(span):
        inside = (40 in span) + (41 in span)
        return {0: 0, 1: 30, 2: 10}[inside]

    (part,), _ = search(chain(96, layers=range(0, 96, 4)), loss_of)
    assert part == range(40, 42)


def test_a_misreading_is_measured_again_and_dropped():
    readings = iter([50])
    assert search(chain(300), lambda span: next(readings, 0))[0] == []


def test_of_many_slow_operators_the_three_worst_are_named():
    losses = {at: 3 + at / 10 for at in range(5, 150, 10)}
    parts, _ = search(chain(150), lambda span: sum(losses.get(at, 0) for at in span))
    assert parts[:3] == [range(145, 146), range(135, 136), range(125, 126)]


def test_a_cut_falls_before_a_layer_and_else_where_little_crosses():
    assert Cuts(chain(16, layers=[7])).split(range(16), 2) == [range(7), range(7, 16)]
    assert Cuts(chain(16, sizes=[9] * 8 + [1] + [9] * 7)).split(range(16), 2) == [range(9), range(9, 16)]


def test_a_view_stays_with_what_reads_it():
    operators = [replace(one, gives_view=number in (2, 3, 4)) for number, one in enumerate(chain(8, layers=[4]))]
    assert Cuts(operators).split(range(8), 2) == [range(2), range(2, 8)]
    assert search(operators, lambda span: 10 * (5 in span))[0] == [range(2, 6)]


def race(eager_ms, *compiled_ms):
    times = {"eager_times_ms": [eager_ms] * 7, "compiled_times_ms": list(compiled_ms * 7)[:7]}
    return Race(record("part", speedup=eager_ms / compiled_ms[0], eager_ms=eager_ms, **times))


@pytest.mark.parametrize(
    ("eager_ms", "speedup", "call_ms", "expected"),
    [
        (10, 0.5, 0, True),
        (10, 2, 0, True),
        (50, 0.95, 0, False),  # little for the part
        (1, 0.5, 0, False),  # little for the whole
        (10, 0.5, 9, False),  # any call costs that
    ],
)
def test_what_stands_out(eager_ms, speedup, call_ms, expected):
    assert stands_out(race(eager_ms, eager_ms / speedup), race(100, 100), call_ms) == expected


def test_a_loss_within_its_interval_does_not_stand_out():
    part = race(10, 20, 8, 40)
    assert astuple(Loss.of(part)) == pytest.approx((10, -2, 30), abs=0.1) and not stands_out(part, part, 0)


def test_the_cost_of_a_call_turns_no_loss_into_a_gain():
    assert Loss.of(race(0.01, 0.02), call_ms=30).ms == 0


def test_a_loss_that_is_spread_evenly_stays_named():
    assert search(chain(64), lambda span: 0.4 * len(set(span) & set(range(8))))[0] == [range(8)]
