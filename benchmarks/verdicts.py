"""Statuses on selections of the corpus: python benchmarks/verdicts.py OUT [STUDY...]

Only verdicts count here, so each sample gets one trial on one thread, two at a time. It resumes.
`xla` may be in an environment of its own.
"""

from __future__ import annotations

import sys
from collections import Counter
from pathlib import Path

from corpus import selection

from graphnet_core import Settings, run

QUICK = Settings(device="cpu", no_timing=True, threads=1, timeout=3600)

STUDIES = {
    "under200": ("under200", ["eager"]),
    "compilers": ("five-each", ["onnxruntime", "openvino", "xla", "inductor"]),
}
"""Each study has a selection of the corpus, and its compilers."""


def study(out: Path, name: str) -> None:
    listed, compilers = STUDIES[name]
    records = run(selection(listed), compilers, QUICK, out=out / name, resume=True, jobs=2).records
    for compiler in compilers:
        print(f"{name}, {compiler}:", dict(Counter(r.status for r in records if r.compiler == compiler)))
    for record in records:
        if not record.right:
            print(f"  {record.sample} {record.compiler} {record.status}: {record.error!r:.200}")


if __name__ == "__main__":
    for chosen in sys.argv[2:] or STUDIES:
        study(Path(sys.argv[1]), chosen)
