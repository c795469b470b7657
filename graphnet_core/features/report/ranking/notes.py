"""What the reader of a ranking must know about the records behind it."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Sequence

from graphnet_core.features.report.scores import is_scored
from graphnet_core.results.groups import unlike_precisions
from graphnet_core.results.record import Record


def baseline_notes(records: Sequence[Record], any_shared: bool) -> list[str]:
    scored = list(filter(is_scored, records))
    notes = []
    if scored and not any_shared:
        notes.append("The compilers share no sample. Each is scored on its own, so the order is no ranking.")
    varying: dict[str, set[Any]] = {
        "hardware": {record.machine for record in scored},
        "torch versions": {(record.versions or {}).get("torch") for record in scored},
        "thread counts": {record.threads for record in scored},
        "precisions": unlike_precisions(scored),
        "their method of timing": {r.method or 1 for r in scored if r.speedup and not r.origin},
        "--weights": {record.weights for record in scored},
    }
    for what, values in varying.items():
        if len(values - {None}) > 1:
            notes.append(f"The measurements differ in {what}: {', '.join(sorted(map(str, values - {None})))}.")
    for compiler, chip in dict.fromkeys((r.compiler, r.machine) for r in scored if r.on_accelerator):
        notes.append(f"Unlike hardware: {compiler} ran on {chip}, and its eager baseline on the CPU.")
    for framework in sorted({record.framework for record in records if record.framework}):
        notes.append(f"The baseline of graphs from {framework} is torch's eager, running a translation of them.")
    if any(record.origin == "upstream" for record in records):
        notes.append("Upstream's logs are scored its way: eager's failures count, and nothing proves compilation.")
    return notes


def code_notes(records: Sequence[Record]) -> list[str]:
    folders = dict.fromkeys(Path(record.code[0]).parent.parent for record in records if record.code)
    private = "It can hold a model's weights, so keep it private. This report has none of it."
    return [f"The code that the compilers produced is in {os.path.relpath(folder)}. {private}" for folder in folders]
