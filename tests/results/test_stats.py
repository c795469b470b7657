import random

import pytest

from graphnet_core.results.stats import paired_speedup


@pytest.mark.parametrize("pairs", [2, 5, 6, 30, 300])
def test_the_interval_holds_the_truth_at_its_stated_rate(pairs):
    rng, held = random.Random(pairs), 0
    for _ in range(400):
        drift = [rng.uniform(1, 3) for _ in range(pairs)]
        eager, compiled = ([base * d * rng.lognormvariate(0, 0.3) for d in drift] for base in (2, 1))
        estimate = paired_speedup(eager, compiled)
        held += estimate.low <= 2 <= estimate.high
    assert 0.92 <= held / 400 <= 0.99


def test_a_stall_does_not_move_the_speedup():
    assert paired_speedup([2] * 9, [1] * 8 + [500]).value == pytest.approx(2)


def test_one_pair_has_no_interval():
    assert paired_speedup([2], [1]).low is None
