"""Upstream's Paddle graphs: python benchmarks/paddle_graphs.py PADDLE_SAMPLES OUT

It counts the graphs that have every operator mapped, and those that translate. It then runs each whole graph with
Paddle's own kernels, and judges that against the translation, as any compiler is judged. To save time, a batch of
images is cut to two. It resumes, and then tries each failure again.
"""

from __future__ import annotations

import re
import shutil
import sys
from collections import Counter
from pathlib import Path

from graphnet_paddle.reading.translation import translate, unmapped_operators

from graphnet_core import GraphNetError, Settings, Untranslatable, find_samples, list_samples, run
from graphnet_core.samples.sample import read_sample


def translates(folder: Path) -> bool:
    try:
        sample = read_sample(folder)
        translate(folder / "model.py", sample.source, [argument.meta for argument in sample.arguments])
    except (GraphNetError, Untranslatable):
        return False
    return True


def with_small_batch(folder: Path, copy: Path) -> Path:
    """Only a graph that leaves its batch size open, as its comments show, gets another one."""
    if not copy.exists():
        shutil.copytree(folder, copy)
        if re.search(r"<- \(-1x3x", (copy / "model.py").read_text()):
            inputs = copy / "input_meta.py"
            inputs.write_text(re.sub(r"shape = \[([3-9]|\d\d+), 3, ", "shape = [2, 3, ", inputs.read_text()))
    return copy


def main(samples: Path, out: Path) -> None:
    refs = find_samples(samples)
    whole = [with_small_batch(ref.path, out / "graphs" / ref.name) for ref in refs if "subgraph_" not in ref.path.name]
    whole.sort(key=lambda folder: sum(one.tensor_bytes or 0 for one in list_samples(folder)))
    settings = Settings(device="cpu", no_timing=True)
    options, results = {"onednn": False}, out / "results"
    records = run(whole, "paddle", settings, options=options, out=results, resume=True, retry_failed=True).records
    print(f"{len(whole)} whole graphs: {Counter(record.status for record in records)}")
    for record in records:
        if not record.right:
            print(f"  {record.sample}: {record.status}: {record.error}")
    mapped = [ref for ref in refs if not unmapped_operators((ref.path / "model.py").read_text())]
    print(f"{len(refs)} graphs: {len(mapped)} have every operator mapped", flush=True)
    print(f"{sum(translates(ref.path) for ref in mapped)} translate")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
