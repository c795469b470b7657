"""When timing stops, and when the sides are kept apart. The clock and the models are made up, so nothing is timed."""

import itertools
import random
from types import SimpleNamespace

import pytest

from graphnet_core.worker.timing import pairs

pytestmark = pytest.mark.worker


class FakeClock:
    """Two models on one clock, which moves only when they are called."""

    def __init__(self, monkeypatch):
        self.now, self.events = 0.0, []
        monkeypatch.setattr(pairs, "perf_counter", lambda: self.now)
        monkeypatch.setattr(pairs, "_wait_until_idle", lambda: self.events.append("idle"))

    def model(self, name, seconds):
        def call(index):
            taken = seconds()
            self.now += taken
            self.events.append(name)
            return SimpleNamespace(seconds=taken, event_seconds=None, copy_seconds=0.0)

        return SimpleNamespace(call=call)

    def time(self, eager, compiled, solo, trials=None, own_threads=False):
        return pairs.alternate(self.model("eager", eager), self.model("compiled", compiled), solo, trials, own_threads)


@pytest.fixture
def clock(monkeypatch):
    return FakeClock(monkeypatch)


def noisy(seconds, spread):
    draws = random.Random(0)
    return lambda: seconds * draws.uniform(1 - spread, 1 + spread)


def test_steady_models_stop_at_thirty_pairs(clock):
    assert len(clock.time(lambda: 0.01, lambda: 0.005, (0.01, 0.005)).eager.seconds) == 30


def test_noise_gets_more_pairs_until_the_interval_is_tight(clock):
    timings = clock.time(noisy(0.01, 0.1), lambda: 0.01, (0.01, 0.01))
    assert len(timings.eager.seconds) > 30 and clock.now < pairs.BUDGET_S
    assert pairs.paired_speedup(timings.eager.seconds, timings.compiled.seconds).half_width <= 0.02


def test_noise_that_never_settles_ends_with_the_budget(clock):
    clock.time(noisy(0.1, 0.9), lambda: 0.1, (0.2, 0.1))
    assert 20 < clock.now < 21


def test_slow_models_still_get_six_pairs(clock):
    assert len(clock.time(lambda: 30.0, lambda: 30.0, (30.0, 30.0)).eager.seconds) == 6


def test_an_undisturbed_pair_is_not_isolated(clock):
    timings = clock.time(lambda: 0.01, lambda: 0.01, (0.01, 0.01), trials=5)
    assert not timings.isolate_blocks and clock.events == ["eager", "compiled"] * 5


def test_a_backend_with_threads_is_isolated_and_its_first_calls_do_not_count(clock):
    waking = itertools.cycle([0.03, 0.02, 0.01, 0.01])
    timings = clock.time(lambda: 0.01, waking.__next__, (0.01, 0.01), trials=4, own_threads=True)
    stays = [(name, len(list(calls))) for name, calls in itertools.groupby(clock.events) if name != "idle"]
    assert stays == [("eager", 3), ("compiled", 4), ("eager", 4), ("compiled", 4), ("eager", 3)]
    assert clock.events.count("idle") == len(stays)
    assert timings.compiled.seconds == [0.01] * 4 and timings.compiled.counted_seconds == pytest.approx(0.04)


@pytest.mark.parametrize(("seconds", "limit"), [(0.05, 10), (0.3, 20)])
def test_isolated_pairs_of_short_calls_get_half_the_time(clock, seconds, limit):
    clock.time(noisy(seconds, 0.9), lambda: seconds, (seconds, seconds), own_threads=True)
    assert limit < clock.now < limit + 1


def test_a_side_that_the_other_slows_is_isolated_and_its_slow_pairs_are_dropped(clock):
    timings = clock.time(lambda: 0.01 if "idle" in clock.events else 0.02, lambda: 0.01, (0.01, 0.01), trials=5)
    assert timings.isolate_blocks and timings.eager.seconds == [0.01] * 5


def test_a_machine_that_has_slowed_down_is_no_reason_to_isolate(clock):
    timings = clock.time(lambda: 0.02, lambda: 0.02, (0.01, 0.01), trials=5)
    assert not timings.isolate_blocks and timings.eager.seconds == [0.02] * 5


def test_only_calls_of_middling_length_need_full_caches():
    assert [pairs.needs_full_caches(seconds) for seconds in (0.0002, 0.005, 0.05, 0.5)] == [False, True, True, False]
