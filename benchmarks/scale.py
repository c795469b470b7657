"""The manager's own costs: python benchmarks/scale.py

Start-up, and time and memory with up to 250,000 records. The records are copies of one real record under
other names, with drawn speedups; the run measured is a `--resume` that plans all and has ten jobs left.
"""

from __future__ import annotations

import json
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest import mock

from graphnet_core import Record, Settings, run
from graphnet_core.protocol import encode
from graphnet_core.samples.corpus import corpus_folder
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

SOURCE = "import torch\nclass GraphModule(torch.nn.Module):\n    def forward(self, x):\n        return (x.sin(),)\n"
# The peak of the manager alone: the usual accounting would take in its workers.
MANAGER = (
    "import atexit, re, sys; from graphnet_core.cli import main; "
    "atexit.register(lambda: print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])); main()"
)


def seconds(*arguments: str | Path, code: str = MANAGER) -> tuple[float, str]:
    start = perf_counter()
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)
    if done.returncode > 1:  # compare exits with 1 on a regression
        sys.exit(done.stderr)
    return perf_counter() - start, done.stdout


def show(label: str, *arguments: str | Path) -> None:
    elapsed, printed = seconds(*arguments)
    print(f"{label}: {elapsed:.1f} s, {int(printed.split()[-1]) / 1000:.0f} MB", flush=True)


def listings(corpus: Path) -> None:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ):
        os.environ.update(GRAPHNET_HOME=home, GRAPHNET_CORPUS=str(corpus))
        for state in ("without an index", "with one"):
            show(f"samples list --op gelu, {state}", "samples", "list", "--op", "gelu")
        show("samples list", "samples", "list")


def at_scale(folder: Path, count: int) -> None:
    graphs, out, draws = folder / "graphs", folder / "out", random.Random(0)
    names = [f"c{number % 10}/s{number}" for number in range(count)]
    for name in names:
        write_sample(graphs / name, SOURCE, [TensorMeta("x", (64,), "float32", mean=0, std=1)], {})
    (real,) = run(graphs / names[0], "eager", Settings(trials=30), out=out).records
    plan = json.loads((out / "run.json").read_text())
    (out / "run.json").write_text(json.dumps({**plan, "samples": dict.fromkeys(names, plan["samples"][real.sample])}))
    copies = (replace(real, sample=n, category=n[:2], speedup=draws.lognormvariate(0, 0.3)) for n in names[10:])
    (out / "results.jsonl").write_bytes(b"".join(encode(record.to_json()) for record in copies))
    show(f"{count} records, run --resume", "run", graphs, "-c", "eager", "--trials", "30", "--out", out, "--resume")
    show(f"{count} records, report", "report", out)
    show(f"{count} records, report --html", "report", out, "--html", folder / "report.html")


def reading(folder: Path, count: int) -> None:
    """Two runs of copies of a real Inductor record, each with its own times, as no two real records share any."""
    (real,) = run("graph/gcn", "inductor", Settings(trials=30), out=folder / "real").records
    draws = random.Random(0)

    def times() -> list[float]:
        return [round(draws.uniform(1, 9), 6) for _ in range(30)]

    def copy(number: int) -> Record:
        name, speedup = f"c{number % 10}/a-model-with-a-long-name-{number}", draws.lognormvariate(0, 0.3)
        return replace(
            real,
            path=f"{real.path}{name}",
            log=f"{real.log}{name}",
            command=f"{real.command}{name}",
            eager_times_ms=times(),
            compiled_times_ms=times(),
            sample=name,
            category=name[:2],
            speedup=speedup,
            speedup_ci=[speedup / 1.02, speedup * 1.02],
            coverage={**(real.coverage or {}), "ops_compiled": number % 2500},
            planned=count,
        )

    old, new = folder / "old.jsonl", folder / "new.jsonl"
    for file in (old, new):
        with file.open("wb") as lines:
            lines.writelines(json.dumps(copy(number).to_json()).encode() + b"\n" for number in range(count))
    show(f"{count} records, report", "report", new)
    show(f"{count} records, report --html", "report", new, "--html", folder / "report.html")
    show(f"{count} records in each run, compare", "compare", old, new)


if __name__ == "__main__":
    listing = median(seconds("backends", "list")[0] for _ in range(5))
    importing = median(seconds(code="import torch")[0] for _ in range(5))
    print(f"backends list: {listing:.2f} s, {listing / importing:.0%} of the {importing:.2f} s of import torch")
    if corpus := corpus_folder():
        listings(corpus)
    for size in (2_500, 25_000):
        with tempfile.TemporaryDirectory() as scratch:
            at_scale(Path(scratch), size)
    with tempfile.TemporaryDirectory() as scratch:
        reading(Path(scratch), 250_000)
