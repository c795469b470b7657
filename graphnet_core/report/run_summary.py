"""What `graphnet run` prints at its end."""

from __future__ import annotations

import math
from collections import Counter
from pathlib import Path
from typing import Sequence

from rich.console import Console
from rich.text import Text

from ..results.record import STATUSES, Record
from ..results.stats import geometric_mean
from ..results.store import RESULTS
from .causes import group_causes
from .text import UNKNOWN, count, figure, print_table, say

MAX_ROWS = 300
MAX_CAUSES = 15


def print_run(console: Console, records: Sequence[Record], folder: Path) -> None:
    by_compiler: dict[str, list[Record]] = {}
    for record in records:
        by_compiler.setdefault(record.compiler, []).append(record)
    if len(records) <= MAX_ROWS:
        _print_records(console, records, several=len(by_compiler) > 1)
        say(console)
    for name, own in by_compiler.items():
        _print_compiler(console, name, own)
    _print_notes(console, records)
    _print_causes(console, records, folder)
    say(console)
    say(console, f"Results: {folder / RESULTS}")


def _print_records(console: Console, records: Sequence[Record], several: bool) -> None:
    headers = ["sample", *["compiler"] * several, "status", "eager", "compiled", "speedup", "95%", "compile"]
    rows, previous = [], None
    for record in records:
        style = "green" if record.status == "ok" else "red" if record.failed else "yellow"
        rows.append(
            [
                "" if console.is_terminal and record.sample == previous else record.sample,
                *[record.compiler] * several,
                Text(record.status, style),
                figure(record.eager_ms, "ms"),
                figure(record.compiled_ms, "ms"),
                figure(record.speedup, "×"),
                _interval(record),
                UNKNOWN if record.compile_s is None else f"{record.compile_s:.1f}s",
            ]
        )
        previous = record.sample
    print_table(console, headers, rows, left=2 + several)  # type: ignore[arg-type]


def _interval(record: Record) -> str:
    if not record.speedup_ci:
        return UNKNOWN
    low, high = record.speedup_ci
    return f"±{math.sqrt(high / low) - 1:.0%}"


def _print_compiler(console: Console, name: str, records: Sequence[Record]) -> None:
    statuses = Counter(record.status for record in records)
    line = f"{name}: " + ", ".join(f"{statuses[status]} {status}" for status in STATUSES if statuses[status])
    mean = geometric_mean([record.speedup for record in records if record.speedup])
    say(console, line + (f"; geometric mean speedup {mean:.2f}×" if mean else ""), "bold")
    for place in dict.fromkeys(map(_place, records)):
        say(console, f"  {place}")
    shares = [(record.coverage or {}).get("share") for record in records if record.status == "ok"]
    partial = [share for share in shares if share is not None and share < 1]
    if partial:
        say(
            console,
            f"  {count(len(partial), 'sample')} only partly compiled, down to {math.floor(100 * min(partial))}% of operators",
        )
    if any(
        (record.coverage or {}).get("proof") == "unverified" for record in records if record.status == "ok"
    ):
        say(console, "  coverage unverified: the backend does not report what it compiled")
    for warning, number in Counter(warning for record in records for warning in record.warnings).items():
        say(console, f"  {count(number, 'sample')}: {warning}", "yellow")


def _place(record: Record) -> str:
    hardware = record.hardware or {}
    device = record.compiled_device or record.device
    return (
        f"{device} on {hardware.get('gpu') or hardware.get('cpu')}, {count(record.threads or 0, 'thread')}, "
        f"{record.precision}, torch {(record.versions or {}).get('torch')}"
    )


def _print_notes(console: Console, records: Sequence[Record]) -> None:
    baselines = {
        ((r.versions or {}).get("torch"), (r.device or "").partition(":")[0], r.precision) for r in records
    }
    if len(baselines) > 1:
        say(console)
        say(console, "The baselines differ: each speedup is against eager in that backend's own", "yellow")
        say(console, "torch, device and precision. Between backends, compare the compiled times.", "yellow")


def _print_causes(console: Console, records: Sequence[Record], folder: Path) -> None:
    causes = group_causes(records)
    for cause in causes[:MAX_CAUSES]:
        first, others = cause.records[0], len(cause.records) - 1
        say(console)
        where = f"{first.sample}{f' and {others} more' if others else ''}"
        say(console, f"{cause.status} with {cause.compiler}, in phase {first.phase}: {where}", "bold")
        say(console, f"  {cause.message}")
        if first.failed and first.log:
            say(console, f"  log: {folder / first.log}", "dim")
    if len(causes) > MAX_CAUSES:
        say(console, f"\n{count(len(causes) - MAX_CAUSES, 'rarer cause')} not shown.")
