"""Statuses at other sizes, in bfloat16, with changing shapes and backward: python benchmarks/variants.py OUT [STUDY...]

Only verdicts count here, so each job gets one trial on one thread, two at a time. It resumes. `xla` may be in an
environment of its own.
"""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any, Sequence

from corpus import selection, the_corpus
from verdicts import QUICK

from graphnet_core import Record, run
from graphnet_core.samples.sample import read_sample
from graphnet_core.samples.symbols import read_size_axes

EAGER: dict[str, dict[str, Any]] = {"bfloat16": {"dtypes": ["bfloat16"]}, "backward": {"backward": True}}
COMPILED: dict[str, dict[str, Any]] = {
    "batch": {"sizes": {"batch": 4}},
    "bfloat16": {"dtypes": ["bfloat16"]},
    "float16": {"dtypes": ["float16"]},
    "dynamic": {"sizes": {"batch": [2, 4]}, "dynamic": True},
    "backward": {"backward": True},
}
COMPILERS = ["inductor", "onnxruntime", "openvino", "xla"]


def verdicts(samples: Sequence[str], compilers: Sequence[str], out: Path, **variant: Any) -> list[Record]:
    settings = replace(QUICK, build_only=True, target="sm89") if compilers == ["tensorrt"] else QUICK
    return run(samples, compilers, settings, out=out, resume=True, jobs=2, **variant).records


def show(title: str, records: Sequence[Record]) -> None:
    for compiler in dict.fromkeys(record.compiler for record in records):
        own = [record for record in records if record.compiler == compiler]
        line = f"{title}, {compiler}: {dict(Counter(record.status for record in own))}"
        counts = {record.sample: record.recompilations for record in own if record.recompilations is not None}
        print(f"{line}, {sum(counts.values())} recompilations" if counts else line, flush=True)
        for record in own:
            if record.status not in ("untimed", "built"):
                print(f"  {record.key.label} {record.status}: {record.error!r:.250}")


def batch(out: Path) -> list[Record]:
    corpus = the_corpus()
    samples = [name for name in selection("small100") if "batch" in read_size_axes(corpus / name)]
    return verdicts(samples, ["eager"], out, sizes={"batch": 4})


def other_extent(folder: Path) -> tuple[str, int] | None:
    """Half the side. Half the length, or twice that of a few tokens."""
    axes = read_size_axes(folder)
    name = next((name for name in ("length", "side") if name in axes), None)
    if name is None:
        return None
    arguments = read_sample(folder).arguments
    recorded = max(a.meta.shape[axis] for a in arguments for axis in axes[name].get(a.name, ()))
    return name, 2 * recorded if recorded < 64 else recorded // 2


def extent(out: Path) -> list[Record]:
    by_size: dict[tuple[str, int], list[str]] = {}
    for sample in selection("small100"):
        size = other_extent(the_corpus() / sample)
        if size:
            by_size.setdefault(size, []).append(sample)
    return [
        record
        for (name, size), samples in by_size.items()
        for record in verdicts(samples, ["eager"], out / f"{name}-{size}", sizes={name: size})
    ]


def study(out: Path, name: str) -> None:
    if name in EAGER:
        show(name, verdicts(selection("small100"), ["eager"], out / name, **EAGER[name]))
    elif name == "compilers":
        for title, variant in COMPILED.items():
            show(title, verdicts(selection("variants10"), COMPILERS, out / name / title, **variant))
    elif name == "tensorrt":
        show("dynamic", verdicts(selection("variants10"), ["tensorrt"], out / name, **COMPILED["dynamic"]))
    else:
        show(name, {"batch": batch, "extent": extent}[name](out / name))


if __name__ == "__main__":
    for chosen in sys.argv[2:] or ["batch", "extent", *EAGER, "compilers", "tensorrt"]:
        study(Path(sys.argv[1]), chosen)
