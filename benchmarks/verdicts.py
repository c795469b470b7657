"""Statuses on selections of the corpus: python benchmarks/verdicts.py OUT [STUDY...]

Only verdicts count here, so each sample gets one trial on one thread, two at a time. It resumes. `xla` and
`tensorrt` may be in environments of their own.
"""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import planted
from corpus import selection, the_corpus

from graphnet_core import Record, Settings, find_samples, run, validate_sample

QUICK = Settings(device="cpu", no_timing=True, threads=1, timeout=3600)

# Selections, compilers, options.
STUDIES: dict[str, tuple[list[str], list[str], dict[str, str]]] = {
    "categories": (["categories10"], ["eager", "inductor", "xla"], {}),
    "eager": (["draw300", "odd-forms"], ["eager"], {}),
    "under200": (["under200"], ["eager"], {}),
    "blind": (["blind"], ["eager"], {}),
    "blind-zeros": (["blind"], ["faulty"], {"fault": "zeros"}),
    "blind-stale": (["blind"], ["faulty"], {"fault": "stale"}),
    "compilers": (["five-each"], ["onnxruntime", "openvino", "xla", "inductor"], {}),
    "tensorrt": (["ten-each"], ["tensorrt"], {}),
}


def validate() -> None:
    samples = [s for s in find_samples(the_corpus()) if (s.path / "weight_meta.py").exists()]
    problems = [found for found in (validate_sample(sample.path) for sample in samples) if found]
    print(
        f"validate: {len(samples) - len(problems)} of {len(samples)} complete samples are valid", *problems, sep="\n  "
    )


def print_coverage(records: list[Record]) -> None:
    for category in sorted({record.category or "" for record in records}):
        own = [record for record in records if record.category == category]
        built = [record.coverage or {} for record in own if record.status == "built"]
        whole = sum(coverage["engines"] == 1 and not coverage["ops_left"] for coverage in built)
        least = min((coverage["share"] for coverage in built), default=0)
        print(f"  {category}: {len(built)} of {len(own)} built, {whole} as one engine, lowest coverage {least:.0%}")


def study(out: Path, name: str) -> None:
    lists, compilers, options = STUDIES[name]
    settings = replace(QUICK, build_only=True, target="sm89") if name == "tensorrt" else QUICK
    samples = [sample for listed in lists for sample in selection(listed)]
    records = run(samples, compilers, settings, options=options, out=out / name, resume=True, jobs=2).records
    for compiler in compilers:
        print(f"{name}, {compiler}:", dict(Counter(r.status for r in records if r.compiler == compiler)))
    for record in records:
        if record.status not in ("untimed", "built") and not options:
            print(f"  {record.sample} {record.compiler} {record.status}: {record.error!r:.200}")
    if settings.build_only:
        print_coverage(records)
    blockers = Counter(op for record in records for op in (record.coverage or {}).get("ops_left") or ())
    if blockers:
        print("  operators left, with their number of samples:", dict(blockers.most_common()))


if __name__ == "__main__":
    planted.register(Path(sys.argv[1]))
    for chosen in sys.argv[2:] or ["validate", *STUDIES]:
        validate() if chosen == "validate" else study(Path(sys.argv[1]), chosen)
