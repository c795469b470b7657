"""Eager's statuses on all samples under 200 MB: python benchmarks/verdicts.py OUT

Only verdicts count here, so each sample gets one trial on one thread, two at a time. It resumes.
"""

from __future__ import annotations

import sys
from collections import Counter
from pathlib import Path

from corpus import selection

from graphnet_core import Settings, run

QUICK = Settings(device="cpu", no_timing=True, threads=1, timeout=3600)


def main(out: Path) -> None:
    records = run(selection("under200"), ["eager"], QUICK, out=out, resume=True, jobs=2).records
    print(dict(Counter(record.status for record in records)))
    for record in records:
        if not record.right:
            print(f"  {record.sample} {record.status}: {record.error!r:.200}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
