"""Which stalls count. The calls' times are made up, so nothing is timed."""

import itertools
from types import SimpleNamespace

import pytest

from graphnet_core.worker.timing import charges
from graphnet_core.worker.timing.charges import _share_taken_by_the_machine

pytestmark = pytest.mark.worker


class Model:
    def __init__(self, stalls, made):
        """`stalls` gives the length of a call's stall, by its number. It has `made` calls behind it."""
        self.stalls, self.numbers, self.seconds = stalls, itertools.count(), []
        for _ in range(made):
            self.call(0)

    def call(self, index):
        self.seconds.append(0.001 + self.stalls(next(self.numbers)))
        return SimpleNamespace(seconds=self.seconds[-1])


@pytest.fixture(autouse=True)
def quiet_machine(monkeypatch):
    monkeypatch.setattr(charges, "_share_taken_by_the_machine", lambda seconds: 0.0)


@pytest.mark.parametrize(("period", "stall", "made"), [(12, 0.3, 14), (12, 0.3, 300), (2, 0.3, 9), (100, 0.05, 150)])
def test_stalls_that_recur_give_the_mean_call(period, stall, made):
    found = charges.recurring_stalls(Model(lambda call: stall * (call % period == 0), made))
    assert (found.every, found.mean_call_seconds) == (period, pytest.approx(0.001 + stall / period))
    assert charges.Charges(found, None, 1).applied_to([0.001]) == [pytest.approx(found.mean_call_seconds)]


@pytest.mark.parametrize("late", [[], [0], [9], [9, 20], range(1, 9)])
def test_stalls_that_end_are_not_charged(late):
    assert charges.recurring_stalls(Model(lambda call: 0.3 * (call in late), 25)) is None


def test_stalls_of_the_machine_are_not_charged(monkeypatch):
    monkeypatch.setattr(charges, "_share_taken_by_the_machine", lambda seconds: 0.5)
    assert charges.recurring_stalls(Model(lambda call: 0.02 * (call % 20 == 0), 200)) is None


def test_the_machines_share_is_the_time_in_which_the_clock_jumped(monkeypatch):
    readings = itertools.accumulate(itertools.cycle([0.001] * 75 + [0.025]), initial=0.0)
    monkeypatch.setattr(charges, "perf_counter", readings.__next__)
    assert _share_taken_by_the_machine(0.99) == pytest.approx(0.25)


@pytest.mark.parametrize(("cores", "charged"), [(1.0, None), (1.1, None), (1.9, 1.9)])
def test_cores_beyond_the_budget_are_charged(monkeypatch, cores, charged):
    model = Model(lambda call: 0.0, 30)
    model.cpu_seconds = [cores * seconds for seconds in model.seconds]
    monkeypatch.setattr(charges, "perf_counter", lambda: sum(model.seconds))
    monkeypatch.setattr(charges, "_cpu_seconds", lambda children: cores * sum(model.seconds))
    found = charges.find_charges(model, threads=1, timed_calls=10)
    assert found.cores == pytest.approx(charged)
    assert found.applied_to([1.0]) == [pytest.approx(charged or 1.0)]
    assert len(found.warnings) == bool(charged)
