import os

import pytest

from graphnet_core import Settings
from graphnet_core.runner.execution import slots

FIRST_VERSION = "/sys/fs/cgroup/cpu/cpu.cfs_{}_us"


@pytest.mark.parametrize(
    ("files", "threads", "is_pinned"),
    [
        ({}, 8, True),
        ({"/sys/fs/cgroup/cpu.max": "max 100000"}, 8, True),
        ({"/sys/fs/cgroup/cpu.max": "800000 100000"}, 8, True),
        ({"/sys/fs/cgroup/cpu.max": "250000 100000"}, 2, False),
        ({FIRST_VERSION.format("quota"): "-1", FIRST_VERSION.format("period"): "100000"}, 8, True),
        ({FIRST_VERSION.format("quota"): "300000", FIRST_VERSION.format("period"): "100000"}, 3, False),
    ],
)
def test_a_quota_sets_the_threads_and_leaves_the_choice_of_cores_to_the_system(monkeypatch, files, threads, is_pinned):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: set(range(100, 108)), raising=False)
    monkeypatch.setattr(slots, "system_file", lambda path: files.get(path, ""))
    with slots.reserve_slots(Settings(), jobs=1) as (slot,):
        assert (slot.threads, bool(slot.cores)) == (threads, is_pinned)
