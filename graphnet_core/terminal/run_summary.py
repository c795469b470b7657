"""What `graphnet run` prints at its end."""

from __future__ import annotations

import io
import math
from collections import Counter
from pathlib import Path
from typing import Mapping, Sequence

from rich.console import Console
from rich.text import Text

from graphnet_core.common.units import format_size
from graphnet_core.common.variants import variant_label, without_sizes
from graphnet_core.common.vocabulary import STATUSES
from graphnet_core.results.answers import find_answers, is_whole_model
from graphnet_core.results.groups import group_by, split_by_compiler
from graphnet_core.results.jobs import JobKey
from graphnet_core.results.outcome import NOTHING_JUDGED, PARTLY_JUDGED, exit_code_of, is_unjudged
from graphnet_core.results.ranking import over_shared_baseline, timings_of
from graphnet_core.results.reading import RESULTS
from graphnet_core.results.record import Record
from graphnet_core.results.stats import geometric_mean
from graphnet_core.results.store import ARTIFACTS, CODE, MODELS

from .answers import RANDOM_INPUTS, export_commands, print_answers
from .causes import group_causes
from .cells import coverage_text, error_cell, likeness_cells, margin_text, seconds_text
from .text import UNKNOWN, count, figure, print_table, say, status_cell

MAX_ROWS = 300
MAX_CAUSES = 15


def print_run(console: Console, records: Sequence[Record], folder: Path, ending: bool = True) -> None:
    """`ending` adds the reason for an unusual exit code, and the commands that export the answers."""
    answers = find_answers(records)
    _print_samples(console, records)
    speedups = {timing.record.key: timing.speedup for timing in timings_of(records)}
    for name, own in split_by_compiler(records).items():
        _print_compiler(console, name, own, speedups)
    _print_notes(console, records)
    _print_causes(console, records, folder)
    print_answers(console, answers)
    say(console)
    if any(record.model for record in records) and (folder / MODELS).is_dir():
        say(console, f"{folder / MODELS} is private: it holds the model's weights and inputs.")
    _print_kept(console, "Generated code", folder / CODE, [record for record in records if record.code])
    _print_kept(console, "Artifacts", folder / ARTIFACTS, [record for record in records if record.artifacts])
    say(console, f"Results: {folder / RESULTS}")
    if not ending:
        return
    code, unjudged = exit_code_of(records), sum(map(is_unjudged, records))
    if code in (NOTHING_JUDGED, PARTLY_JUDGED):
        say(
            console, f"{unjudged} of {count(len(records), 'job')} got no verdict, so the exit code is {code}.", "yellow"
        )

    for line in export_commands(answers):
        say(console, line)


def run_as_text(records: Sequence[Record], folder: Path) -> str:
    """Return the tables and the causes of failures, which is what a result shows in Python."""
    console = Console(file=io.StringIO(), width=10_000, markup=False, highlight=False, force_jupyter=False)
    with console.capture() as printed:
        _print_samples(console, records)
        print_answers(console, find_answers(records))
        _print_causes(console, records, folder)
    return Text.from_ansi(printed.get()).plain.strip()


def _print_samples(console: Console, records: Sequence[Record]) -> None:
    others = [record for record in records if not is_whole_model(record)]
    if 0 < len(others) <= MAX_ROWS:
        name_compilers = len({r.compiler for r in records}) > 1 or any(r.qualifier for r in records)
        _print_records(console, over_shared_baseline(others), name_compilers)
        say(console)


def _print_kept(console: Console, what: str, folder: Path, records: Sequence[Record]) -> None:
    """Say where the files were kept. With real values they are private, since a compiler may fold weights into them."""
    if any(record.values != "drawn" for record in records):
        say(console, f"{what}: {folder}. It is private, since it can hold your weights.")
    elif records:
        say(console, f"{what}: {folder}")


def _print_records(console: Console, records: Sequence[Record], name_compilers: bool) -> None:
    if any(record.target for record in records):
        figures, cells_of = ["engines", "coverage", "size", "build"], _build_cells
    elif any(record.right for record in records) and not any(record.speedup for record in records):
        figures, cells_of = ["error", "coverage"], _verdict_cells
    else:
        figures, cells_of = ["eager", "compiled", "speedup", "95%", "compile"], _timing_cells
    are_lowered = any(record.is_lowered for record in records) and cells_of is not _build_cells
    rows: list[list[str | Text]] = []
    previous = None
    for record in records:
        label = record.key.label
        names = ["" if console.is_terminal and label == previous else label]
        if name_compilers:
            names.append(record.title)
        rows.append([*names, status_cell(record), *cells_of(record)])
        if are_lowered:
            rows[-1] += [error_cell(record)] * ("error" not in figures) + likeness_cells(record)
        previous = label
    headers = ["sample", "compiler", "status"] if name_compilers else ["sample", "status"]
    figures = list(dict.fromkeys([*figures, "error", "cosine", "top-1"])) if are_lowered else figures
    print_table(console, [*headers, *figures], rows, left=len(headers))
    if are_lowered and any(record.is_lowered and record.random_inputs for record in records):
        say(console, RANDOM_INPUTS, "yellow")


def _timing_cells(record: Record) -> list[str]:
    times = [figure(record.eager_ms, "ms"), figure(record.compiled_ms, "ms")]
    return [*times, figure(record.speedup, "×"), margin_text(record), seconds_text(record.compile_s)]


def _verdict_cells(record: Record) -> list[str]:
    return [error_cell(record), coverage_text(record)]


def _build_cells(record: Record) -> list[str]:
    engines, share = ((record.coverage or {}).get(key) for key in ("engines", "share"))
    return [
        UNKNOWN if engines is None else str(engines),
        UNKNOWN if share is None else f"{math.floor(100 * share)}%",
        UNKNOWN if record.artifact_bytes is None else format_size(record.artifact_bytes),
        seconds_text(record.compile_s),
    ]


def _tally(name: str, records: Sequence[Record], speedups: Mapping[JobKey, float]) -> str:
    """Sum up the records in a line. `speedups` are over the baseline that all compilers share, as in a report."""
    statuses = Counter(record.status for record in records)
    line = f"{name}: " + ", ".join(f"{statuses[status]} {status}" for status in STATUSES if statuses[status])
    mean = geometric_mean([speedups[r.key] for r in records if r.key in speedups])
    if mean and len({record.key.variant for record in records}) == 1:
        line += f"; geometric mean speedup {mean:.2f}×"
    return line


def _print_compiler(console: Console, name: str, records: Sequence[Record], speedups: Mapping[JobKey, float]) -> None:
    say(console, _tally(name, records, speedups), "bold")
    by_variant = group_by(records, lambda record: record.key.variant)
    if 1 < len(by_variant) < len(records):
        for own in by_variant.values():
            say(console, f"  {_tally(variant_label(own[0].variant), own, speedups)}")
    for place in dict.fromkeys(map(_place, records)):
        say(console, f"  {place}")
    if records[0].backend not in (None, "dynamo", records[0].compiler.partition("@")[0]):
        say(console, f"  its backend is {records[0].backend}")
    for reason in dict.fromkeys(record.device_reason for record in records if record.device_reason):
        say(console, f"  not on a GPU: {reason}", "yellow")
    start_ups = [record.startup_s for record in records if record.startup_s is not None]
    if start_ups:
        say(console, f"  its toolchain takes {seconds_text(max(start_ups))} to start, which compile times leave out")
    shares = [(record.coverage or {}).get("share") for record in records if record.right]
    partial = [share for share in shares if share is not None and share < 1]
    if partial:
        least = math.floor(100 * min(partial))
        say(console, f"  {count(len(partial), 'sample')} only partly compiled, down to {least}% of operators")
    if any((record.coverage or {}).get("proof") == "unverified" for record in records if record.right):
        say(console, "  coverage unverified: the backend does not report what it compiled")
    _print_recompilations(console, records)
    for name in dict.fromkeys(name for record in records for name in record.passes):
        say(
            console,
            f"  pass {name}: {count(sum(record.passes.get(name, 0) for record in records), 'rewrite')}",
        )
    for warning, number in Counter(warning for record in records for warning in record.warnings).items():
        say(console, f"  {count(number, 'sample')}: {warning}", "yellow")


def _print_recompilations(console: Console, records: Sequence[Record]) -> None:
    """Print the number of recompilations. The sizes of a sample count once, because they share one compilation."""
    counted = [record for record in records if record.recompilations is not None]
    counts = {(r.sample, variant_label(without_sizes(r.variant))): r.recompilations or 0 for r in counted}
    recompiled = [number for number in counts.values() if number]
    if recompiled:
        where = count(len(recompiled), "sample")
        say(console, f"  {count(sum(recompiled), 'recompilation')} for other sizes, in {where}", "yellow")
    elif counts:
        say(console, "  no recompilation for other sizes")


def _place(record: Record) -> str:
    device = record.compiled_device or record.device
    if record.target:
        return f"for {record.target}, {record.precision}, torch {(record.versions or {}).get('torch')}; nothing was run"
    place = f"{device} on {record.machine}"
    if record.on_accelerator:
        place = f"{device}, against eager on {(record.hardware or {}).get('cpu')}"
    return (
        f"{place}, {count(record.threads or 0, 'thread')}, "
        f"{record.precision}, torch {(record.versions or {}).get('torch')}"
    )


def _print_notes(console: Console, records: Sequence[Record]) -> None:
    tried = [record for record in records if record.status != "skipped"]
    baselines = {((r.versions or {}).get("torch"), (r.device or "").partition(":")[0]) for r in tried}
    if len(baselines) > 1:
        say(console)
        say(console, "The baselines differ in torch or device, so all speedups of a sample are over one of them.")


def _print_causes(console: Console, records: Sequence[Record], folder: Path) -> None:
    causes = group_causes(records)
    for cause in causes[:MAX_CAUSES]:
        first, others = cause.records[0], len(cause.records) - 1
        say(console)
        where = f"{first.key.label}{f' and {others} more' if others else ''}"
        say(console, f"{cause.status} with {first.title}, in phase {first.phase}: {where}", "bold")
        say(console, f"  {cause.message}")
        if first.failed and first.log:
            say(console, f"  log: {folder / first.log}", "dim")
    if len(causes) > MAX_CAUSES:
        say(console, f"\n{count(len(causes) - MAX_CAUSES, 'rarer cause')} not shown.")
