"""When, where and with what the records of a report were measured."""

from __future__ import annotations

from typing import Iterable, Sequence

from graphnet_core.features.report.document import Section, Table
from graphnet_core.features.report.run_info import RunInfo
from graphnet_core.results.groups import group_by
from graphnet_core.results.record import Record
from graphnet_core.terminal.cells import seconds_text
from graphnet_core.terminal.text import UNKNOWN, count, listed


def dateline(sources: Sequence[RunInfo], records: Sequence[Record]) -> str:
    machines = _distinct(record.machine for record in records) or ["hardware that was not recorded"]
    threads = [count(number, "thread") for number in sorted({record.threads for record in records if record.threads})]
    details = [listed(threads), listed(_distinct(record.precision for record in records))]
    if any((source.jobs or 1) > 1 for source in sources):
        details.append(f"{max(source.jobs or 1 for source in sources)} measurements at a time")
    runs = f"{'Run' if len(sources) == 1 else 'Runs'} {listed(list(map(str, sources)))}"
    return ", ".join(filter(None, [runs, f"on {listed(machines)}", *details])) + "."


def setting_section(records: Sequence[Record]) -> Section:
    by_compiler = group_by(records, lambda record: record.compiler)
    rows = [[name, *_setting(own)] for name, own in by_compiler.items()]
    lines = [f"{name}: {_versions_and_options(own)}.{_start_up(own)}" for name, own in by_compiler.items()]
    return Section("How it was measured", [Table(["compiler", "device", "threads", "precision"], rows, 4), *lines])


def _setting(records: Sequence[Record]) -> list[str]:
    places = _distinct(" on ".join(filter(None, (r.compiled_device or r.device, r.machine))) for r in records)
    columns = [places, _distinct(r.threads for r in records), _distinct(r.precision for r in records)]
    return [", ".join(values) or UNKNOWN for values in columns]


def _versions_and_options(records: Sequence[Record]) -> str:
    versions = _distinct(f"{name} {version}" for r in records for name, version in (r.versions or {}).items())
    given = group_by((item for record in records for item in (record.options or {}).items()), lambda item: item[0])
    options = [f"{name}={' or '.join(_distinct(str(value) for _, value in items))}" for name, items in given.items()]
    text = ", ".join(versions) or "its versions were not recorded"
    return f"{text}; options {', '.join(options)}" if options else text


def _start_up(records: Sequence[Record]) -> str:
    known = [record.startup_s for record in records if record.startup_s is not None]
    if not known:
        return ""
    which = "compile times" if len(known) == len(records) else "some of the compile times"
    return f" Its toolchain takes {seconds_text(max(known))} to start, which {which} leave out."


def _distinct(values: Iterable[object]) -> list[str]:
    return [str(value) for value in dict.fromkeys(values) if value]
