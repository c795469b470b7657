"""How well timings, `compare` and `history` tell a change from noise: python benchmarks/noise.py OUT [STUDY...]

Each sweep is of ten graphs of sweep20, drawn with a seed, with default settings, and takes a minute.
Run it on an idle machine. It resumes.
"""

from __future__ import annotations

import math
import random
import sys
from dataclasses import replace
from itertools import permutations, product
from pathlib import Path
from typing import Any, Iterable, Sequence

import planted
from corpus import selection

from graphnet_core import Record, compare, make_history, read_records, run
from graphnet_core.protocol import encode

GRAPHS = 10
IDENTICAL = 11
"""That many sweeps make 110 pairs, which are enough to show one false alarm in 100."""
SLOWED = 2
REPEATS, REAL_COMPILERS = 3, ["onnxruntime", "openvino"]


def finished_run(samples: list[str], compilers: list[str], out: Path, **arguments: Any) -> list[Record]:
    """Return the records of a run, and make it if need be. Resuming a finished one would time what is `untimed`."""
    if (out / "results.jsonl").exists() and len(read_records(out)) == len(samples) * len(compilers):
        return read_records(out)
    return run(samples, compilers, out=out, overwrite=True, **arguments).records


def sweep(out: Path, slowdown: float = 0) -> list[Record]:
    """The records of a planted slowdown are named as eager's, so that they pair with them."""
    compiler, options = ("planted", {"slowdown": slowdown}) if slowdown else ("eager", {})
    samples = random.Random(0).sample(selection("sweep20"), GRAPHS)
    records = finished_run(samples, [compiler], out, options=options)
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


def print_repeats(runs: Sequence[Sequence[Record]]) -> None:
    """Print how often a run's speedup lies within another run's interval, widened by √2 as both are uncertain."""
    records, within = [record for run in runs for record in run], []
    for first, second in permutations(records, 2):
        if first.key == second.key and first.speedup and first.speedup_ci and second.speedup:
            low, high = (math.sqrt(2) * math.log(end / first.speedup) for end in first.speedup_ci)
            within.append(low <= math.log(second.speedup / first.speedup) <= high)
    print(f"untimed: {sum(record.status == 'untimed' for record in records)} of {len(records)}")
    print(f"a repeat lies within the interval: {sum(within)} of {len(within)}", flush=True)


def repeats(out: Path) -> None:
    """Real compilers repeat less well than eager against itself, since the machine's state affects each in its way."""
    samples = random.Random(1).sample(selection("sweep20"), GRAPHS)
    print_repeats([finished_run(samples, REAL_COMPILERS, out / f"repeat-{number}") for number in range(REPEATS)])


def false_alarms(out: Path) -> None:
    same = identical_sweeps(out)
    print_repeats(same)
    print("within 3% of 1.0:", [sum(abs((r.speedup or 0) - 1) <= 0.03 for r in records) for records in same])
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
    print(f"10% on one sample is caught: {sum(caught)} of {len(caught)}")


def all_slower(out: Path) -> None:
    same, slowed = identical_sweeps(out), slowed_sweeps(out, 10)
    named = [len(slower_samples(out, old, new)) for old, new in product(same, slowed)]
    print(f"10% on all samples is caught: {sum(map(bool, named))} of {len(named)}, naming {sum(named)} samples")


def history(out: Path) -> None:
    same, slowed = identical_sweeps(out), slowed_sweeps(out, 10)
    print(f"history's changes in the identical sweeps: {len(make_history(stored(out, same)).events)}")
    step, found, others = IDENTICAL - SLOWED, 0, 0
    for slow in zip(*slowed):
        events = make_history(stored(out, [*same[:step], *map(spliced, same[step:], slow)])).events
        right = sum((event.run, event.job.sample, event.kind) == (step, slow[0].sample, "slower") for event in events)
        found, others = found + right, others + len(events) - right
    print(f"a step of 10% in one sample is found at its run: {found} of {len(slowed[0])}; other changes: {others}")


STUDIES = {study.__name__: study for study in (repeats, false_alarms, one_slower, all_slower, history)}

if __name__ == "__main__":
    planted.register(Path(sys.argv[1]))
    for name in sys.argv[2:] or STUDIES:
        STUDIES[name](Path(sys.argv[1]))
        sys.stdout.flush()
