"""When timing stops, and what a record then says. The blocks are made up, so nothing is timed."""

import itertools
import random
from dataclasses import replace

import pytest

from graphnet_core import Record
from graphnet_core.protocol.blocks import BUSY, Block, Load
from graphnet_core.results.stats import without_run_noise
from graphnet_core.runner.measuring import rotation
from graphnet_core.runner.measuring.rotation import Pairing, Side, take_turns
from graphnet_core.runner.measuring.speed import with_times

RIGHT = Record("s", "c", "ok", threads=2, device="cpu", compile_s=1.0)


@pytest.fixture(autouse=True)
def any_time_will_do(monkeypatch):
    """This replaces the fixture that hides the load."""
    monkeypatch.setattr(rotation, "PAUSE_S", 0)


def block(seconds, calls=2, stalls=(), waited=0.0, cores=2):
    wall = seconds * calls + sum(stalls)
    return Block(seconds, wall, calls, wall, list(stalls), None, Load(wall, cores * wall, waited * wall, wall, 0.0))


def side(*blocks, then):
    return Side(itertools.chain(blocks, itertools.cycle(then)).__next__)


def noisy(seconds, spread):
    draws = random.Random(0)
    return Side(lambda: block(seconds * spread ** draws.uniform(-1, 1)))


def timed(*compiled, eager=None, trials=None):
    eager = eager or side(then=[block(0.02)])
    pairings = [Pairing(eager, one) for one in compiled]
    take_turns(pairings, trials)
    return [with_times(RIGHT, pairing, trials) for pairing in pairings]


def test_steady_models_stop_at_thirty_rounds_and_trials_set_another_number():
    for trials, rounds in ((None, 30), (4, 4), (45, 45)):
        (record,) = timed(side(then=[block(0.01)]), trials=trials)
        assert (record.status, record.speedup, len(record.compiled_times_ms)) == ("ok", pytest.approx(2), rounds)


def test_all_compilers_have_the_same_eager_in_the_same_rounds_so_drift_cancels():
    clock = itertools.count()
    eager, *compiled = (Side(lambda s=seconds: block(s * 1.005 ** next(clock))) for seconds in (0.02, 0.01, 0.005))
    slower, faster = timed(*compiled, eager=eager)
    assert slower.eager_times_ms == faster.eager_times_ms and slower.eager_times_ms[-1] > 30
    assert [slower.speedup, faster.speedup] == pytest.approx([2, 4], rel=0.003)


def test_noise_gets_more_rounds_until_the_interval_is_tight():
    (record,) = timed(noisy(0.002, 1.1), eager=side(then=[block(0.002)]))
    low, high = without_run_noise(record.speedup, record.speedup_ci)
    assert len(record.eager_times_ms) > 30 and high / low <= 1.02**2
    assert record.speedup_ci[0] < record.speedup / 1.04 and record.speedup_ci[1] > record.speedup * 1.04


def test_slow_models_still_get_six_rounds():
    assert len(timed(side(then=[block(30.0)]))[0].eager_times_ms) == 6


def test_a_far_slower_compiler_does_not_take_the_rounds_of_the_others():
    quick, slow = timed(noisy(0.01, 1.2), side(then=[block(1.0)]))
    assert len(slow.eager_times_ms) == 10 and len(quick.eager_times_ms) > 30


def test_an_interval_that_stays_wide_gives_no_time_unless_trials_were_asked_for():
    (record,) = timed(noisy(1.0, 4))
    assert (record.status, record.speedup, record.compile_s) == ("untimed", None, None) and "±25%" in record.error
    (record,) = timed(noisy(1.0, 4), trials=6)
    assert record.status == "ok" and "noisy" in record.warnings[0]


def test_disturbed_blocks_are_dropped_and_repeated():
    (record,) = timed(side(then=[block(0.01), block(0.012, waited=0.5)]), trials=8)
    assert record.compiled_times_ms == [10] * 8


@pytest.mark.parametrize(("clean", "is_timed"), [([0.01] * 5, False), ([0.01, 0.012] * 4, False), ([0.01] * 8, True)])
def test_a_machine_that_stays_busy_gives_no_time_unless_the_clean_blocks_settle_it(clean, is_timed):
    (record,) = timed(side(*map(block, clean), then=[block(0.1, waited=0.5)]))
    found = record.status, record.error, record.compiled_ms
    assert found == (("ok", None, 10) if is_timed else ("untimed", BUSY, None))


def test_trials_that_were_cut_short_are_named():
    (record,) = timed(side(*[block(0.01)] * 8, then=[block(0.1, waited=0.5)]), trials=50)
    assert len(record.eager_times_ms) == 8 and "fewer rounds than --trials" in record.warnings[0]


@pytest.mark.parametrize(
    ("fields", "is_disturbed"),
    [
        ({}, False),
        ({"waited_s": 0.4, "others_s": 0.5}, True),
        ({"waited_s": 0.4}, False),  # Its own threads waited for each other.
        ({"others_s": 0.9}, False),  # The others used a core that it had no need of.
        ({"withheld_s": 0.2}, True),
    ],
)
def test_only_time_that_others_took_is_a_disturbance(fields, is_disturbed):
    assert replace(Load(1.0, 1.0, 0.0, 0.0, 0.0), **fields).disturbed == is_disturbed


def test_the_rounds_before_a_late_compilation_do_not_count():
    (record,) = timed(side(*[block(0.02)] * 4, block(0.02, stalls=[2.0]), then=[block(0.005)]), trials=6)
    assert record.compiled_times_ms == [5] * 6 and not record.warnings


def test_stalls_that_recur_are_charged_unless_eager_has_them_too():
    stalling = [block(0.001, calls=10), block(0.001, calls=10, stalls=[0.3])]
    (record,) = timed(side(then=stalling), trials=10)
    assert record.compiled_ms == pytest.approx(1 + 300 / 20) and "300 ms about every 20 calls" in record.warnings[0]
    assert timed(side(then=stalling), eager=side(then=stalling), trials=10)[0].compiled_ms == 1


@pytest.mark.parametrize(("cores", "milliseconds"), [(2.2, 10), (4, 20)])
def test_cores_beyond_the_budget_are_charged(cores, milliseconds):
    (record,) = timed(side(then=[block(0.01, cores=cores)]))
    assert record.compiled_ms == pytest.approx(milliseconds) and len(record.warnings) == (cores == 4)


def test_a_job_that_ends_leaves_the_others_to_be_timed():
    assert len(timed(side(block(0.01), then=[None]), side(then=[block(0.01)]))[1].eager_times_ms) == 30
