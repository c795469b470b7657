"""How well timings, `compare` and `history` tell a change from noise: python benchmarks/noise.py OUT [STUDY...]

Each sweep is of sweep20 with default settings, and takes three minutes. Run it on an idle machine. It resumes.
"""

from __future__ import annotations

import random
import subprocess
import sys
from dataclasses import replace
from itertools import permutations, product
from pathlib import Path
from typing import Iterable, Sequence

import planted
from corpus import selection

from graphnet_core import Record, compare, make_history, run
from graphnet_core.protocol import encode

IDENTICAL = 10
SLOWED = 3


def sweep(out: Path, slowdown: float = 0, every: int = 1) -> list[Record]:
    """The records of a planted slowdown are named as eager's, so that they pair with them."""
    compiler, options = ("planted", {"slowdown": slowdown}) if slowdown else ("eager", {})
    samples = selection("sweep20")[every - 1 :: every]
    records = run(samples, compiler, options=options, out=out, resume=True).records
    return [replace(record, compiler="eager") for record in records]


def identical_sweeps(out: Path) -> list[list[Record]]:
    return [sweep(out / f"same-{number}") for number in range(IDENTICAL)]


def slowed_sweeps(out: Path, percent: int) -> list[list[Record]]:
    return [sweep(out / f"slower-{percent}-{number}", percent / 100) for number in range(SLOWED)]


def stored(out: Path, runs: Iterable[Sequence[Record]]) -> list[Path]:
    files = []
    for number, records in enumerate(runs):
        files.append(out / f"spliced-{number}.jsonl")
        files[-1].write_bytes(b"".join(encode(record.to_json()) for record in records))
    return files


def slower_samples(out: Path, old: Sequence[Record], new: Sequence[Record]) -> set[str]:
    return {change.sample for change in compare(*stored(out, [old, new])).changes if change.kind == "slower"}


def spliced(records: Sequence[Record], one: Record) -> list[Record]:
    return [one if record.sample == one.sample else record for record in records]


def with_other_torch(records: Sequence[Record]) -> list[Record]:
    return [replace(record, versions={**(record.versions or {}), "torch": "another"}) for record in records]


def false_alarms(out: Path) -> None:
    same = identical_sweeps(out)
    print("within 3%, of 20:", [sum(abs((r.speedup or 0) - 1) <= 0.03 for r in records) for records in same])
    intervals = [record.speedup_ci or [0, 0] for records in same for record in records]
    print(f"the interval holds 1.0: {sum(low <= 1 <= high for low, high in intervals)} of {len(intervals)}")
    for title, change in (("", list), (", as if torch had changed", with_other_torch)):
        found = [compare(*stored(out, [old, change(new)])) for old, new in permutations(same, 2)]
        alarms, doubts = (sum(c.verdict == verdict for c in found) for verdict in ("regression", "inconclusive"))
        print(f"false alarms{title}: {alarms} of {len(found)} pairs; not wholly judged: {doubts}")


def one_slower(out: Path) -> None:
    slowed = [record for records in slowed_sweeps(out, 10) for record in records]
    cases = product(permutations(identical_sweeps(out), 2), slowed)
    caught = [slow.sample in slower_samples(out, old, spliced(new, slow)) for (old, new), slow in cases]
    print(f"10% on one sample of twenty is caught: {sum(caught)} of {len(caught)}")


def all_slower(out: Path) -> None:
    same, idle = identical_sweeps(out), sweep(out / "slower-20", 0.2)
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as neighbour:
        try:
            # OpenMP's threads now spin while they wait for each other, so one sample can take five minutes.
            busy = sweep(out / "slower-20-busy", 0.2, every=3)
        finally:
            neighbour.kill()
    for title, slowed in (("idle", idle), ("beside a busy process", busy)):
        counts = [len(slower_samples(out, old, slowed)) for old in same]
        print(f"20% on all, {title}: caught in {sum(map(bool, counts))} of {len(same)}, naming {counts} samples")
    draws = random.Random(0)
    sixes = [bool(slower_samples(out, old, draws.sample(idle, 6))) for old in same for _ in range(20)]
    print(f"20% on six of the idle ones, drawn with a seed: caught in {sum(sixes)} of {len(sixes)}")


def history(out: Path) -> None:
    same, slowed = identical_sweeps(out), slowed_sweeps(out, 10)
    print(f"history's changes in the identical sweeps: {len(make_history(stored(out, same)).events)}")
    step, found, others = IDENTICAL - SLOWED, 0, 0
    for slow in zip(*slowed):
        events = make_history(stored(out, [*same[:step], *map(spliced, same[step:], slow)])).events
        right = sum((event.run, event.job.sample, event.kind) == (step, slow[0].sample, "slower") for event in events)
        found, others = found + right, others + len(events) - right
    print(f"a step of 10% in one sample is found at its run: {found} of {len(slowed[0])}; other changes: {others}")


STUDIES = {study.__name__: study for study in (false_alarms, one_slower, all_slower, history)}

if __name__ == "__main__":
    planted.register(Path(sys.argv[1]))
    for name in sys.argv[2:] or STUDIES:
        STUDIES[name](Path(sys.argv[1]))
        sys.stdout.flush()
