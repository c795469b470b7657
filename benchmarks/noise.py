"""How well timings and `compare` tell a change from noise: python benchmarks/noise.py OUT

Runs sweep20 with default settings: five times with eager, five times slowed by 5%, and once slowed by 10%.
Run it on an idle machine. It resumes.
"""

from __future__ import annotations

import sys
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import planted
from corpus import selection

from graphnet_core import Record, compare, run
from graphnet_core.protocol import encode

REPEATS = 5


def sweep(out: Path, slowdown: float = 0) -> list[Record]:
    compiler, options = ("planted", {"slowdown": slowdown}) if slowdown else ("eager", {})
    return run(selection("sweep20"), compiler, options=options, out=out, resume=True).records


def false_alarms(out: Path, group: str) -> None:
    pairs = permutations(range(REPEATS), 2)
    verdicts = [compare(out / f"{group}-{a}", out / f"{group}-{b}").verdict for a, b in pairs]
    print(f"compare's false alarms, {group}: {verdicts.count('regression')} of {len(verdicts)} pairs", flush=True)


def main(out: Path) -> None:
    planted.register(out)
    same = [sweep(out / f"same-{number}") for number in range(REPEATS)]
    print("within 3%, of 20:", [sum(abs((r.speedup or 0) - 1) <= 0.03 for r in records) for records in same])
    intervals = [record.speedup_ci or [0, 0] for records in same for record in records]
    print(f"the interval holds 1.0: {sum(low <= 1 <= high for low, high in intervals)} of {len(intervals)}")
    pairs = list(permutations(range(REPEATS), 2))
    false_alarms(out, "same")

    slowed, caught = sweep(out / "slower-10", 0.10), 0
    spliced = out / "spliced.jsonl"
    for a, b in pairs:
        for index, slow in enumerate(slowed):
            records = [*same[b][:index], replace(slow, compiler="eager"), *same[b][index + 1 :]]
            spliced.write_bytes(b"".join(encode(record.to_json()) for record in records))
            changes = compare(out / f"same-{a}", spliced).changes
            caught += any(change.kind == "slower" and change.sample == slow.sample for change in changes)
    print(f"10% on one sample of twenty is caught: {caught} of {len(pairs) * len(slowed)}", flush=True)

    slower = [record for number in range(REPEATS) for record in sweep(out / f"slower-5-{number}", 0.05)]
    seen = sum((record.speedup_ci or [1, 1])[1] < 1 for record in slower)
    print(f"5% is seen (the interval lies below 1): {seen} of {len(slower)}")
    false_alarms(out, "slower-5")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
