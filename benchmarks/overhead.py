"""Reported times over those of a user's own script: python benchmarks/overhead.py OUT [COMPILER...]

Each script is plain_loop.py, in a fresh process. The machine's speed drifts within seconds, so the script's loops are
interleaved with GraphNet's blocks, and it is stopped in between. Run this on an idle machine. It resumes.
"""

from __future__ import annotations

import json
import os
import random
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, Callable, Iterator, Sequence
from unittest.mock import patch

from graphnet_core import Settings, run
from graphnet_core.protocol.blocks import Block
from graphnet_core.runner.measuring import sample as measuring
from graphnet_core.runner.measuring.entrant import Entrant
from graphnet_core.runner.measuring.rotation import Pairing, Side, take_turns
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

COMPILERS = ["inductor", "aotinductor", "onnxruntime", "openvino", "tvm", "iree", "paddle", "xla", "jax"]
"""`jax` must be the name of a setup in graphnet.toml, which is XLA with `runtime = "jax"`."""
ROUNDS = 20
NETWORKS = {
    "short": (16, [256, 768, 16]),
    "wide": (16, [64, 64, 32000]),
    "huge-output": (400, [16, 16, 32000]),
    "long": (1400, [2048, 2048, 2048, 2048, 1]),
}
"""Each has its rows, and the widths of its linear layers."""
BUNDLED = random.Random(0).sample(["graph/gcn", "text/bert-mini", "vision/mobilenet-v2", "vision/resnet18"], 1)
TOO_SLOW = {("tvm", "long"), ("iree", "long"), *(("tvm", name) for name in BUNDLED)}
"""A call would take seconds."""


def write_network(folder: Path, rows: int, widths: Sequence[int]) -> Path:
    metas, lines = [TensorMeta("x", (rows, widths[0]), "float32", mean=0.0, std=1.0)], []
    for number, (inner, outer) in enumerate(zip(widths, widths[1:])):
        metas.append(TensorMeta(f"fc{number}_parameters_weight_", (outer, inner), "float32", mean=0, std=inner**-0.5))
        lines.append(f"x = torch.nn.functional.linear({'x.relu()' if number else 'x'}, {metas[-1].name})")
    body = "\n        ".join([f"def forward(self, {', '.join(meta.name for meta in metas)}):", *lines, "return (x,)"])
    write_sample(folder, f"import torch\n\n\nclass GraphModule(torch.nn.Module):\n    {body}\n", metas, {})
    return folder


class Script:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self.compile_s = self._answer()
        self.seconds: list[float] = []

    def after(self, time_block: Callable[[], Block | None]) -> Callable[[], Block | None]:
        """Return a function that times one of GraphNet's blocks, and if that counts, one of this script's loops."""

        def time_both() -> Block | None:
            block = time_block()
            if block and not block.load.disturbed:
                self._process.send_signal(signal.SIGCONT)
                print(file=self._process.stdin, flush=True)
                self.seconds.append(self._answer())
            return block

        return time_both

    def _answer(self) -> float:
        assert self._process.stdout
        seconds = float(self._process.stdout.readline())
        self._process.send_signal(signal.SIGSTOP)
        return seconds


@contextmanager
def script_for(backend: str, entrant: Entrant, log: Path) -> Iterator[Script]:
    slot, references = entrant.session.slot, entrant.leader.folder / "references"
    command = [entrant.session.client.setup.python, Path(__file__).with_name("plain_loop.py"), backend]
    with TemporaryDirectory() as caches, open(log, "a") as errors:
        variables = {"OMP_NUM_THREADS": str(slot.threads), "TORCHINDUCTOR_CACHE_DIR": caches}
        variables["TORCHINDUCTOR_VEC_ISA_OK"] = "1"  # This only shortens the start-up.
        with subprocess.Popen(
            list(map(str, [*command, slot.threads, references])),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            env={**os.environ, **variables},
            preexec_fn=lambda: os.sched_setaffinity(0, slot.cores),
        ) as process:
            try:
                yield Script(process)
            finally:
                process.kill()


def study(compiler: str, threads: int, graphs: dict[str, Any], out: Path) -> list[dict[str, Any]]:
    """Return a row for each graph, and with ONNX Runtime one for eager too."""
    entrants: list[Entrant] = []
    scripts: list[dict[str, Script]] = []
    rotate = measuring._rotate

    def take_turns_with_scripts(pairings: Sequence[Pairing], trials: int | None) -> None:
        sides: dict[str, Side] = {compiler: pairings[0].compiled}
        sides.update({"eager": pairings[0].eager} if compiler == "onnxruntime" else {})
        with ExitStack() as stack:
            scripts.append({n: stack.enter_context(script_for(n, entrants[0], out / "scripts.log")) for n in sides})
            for name, side in sides.items():
                side.time_block = scripts[-1][name].after(side.time_block)
            take_turns(pairings, trials)

    def remember_and_rotate(company: Sequence[Entrant]) -> None:
        entrants[:] = company
        rotate(company)

    with patch.multiple(measuring, take_turns=take_turns_with_scripts, _rotate=remember_and_rotate):
        settings = Settings(device="cpu", threads=threads, trials=ROUNDS)
        records = run(graphs.values(), compiler, settings, out=out / f"{compiler}-{threads}", overwrite=True).records
    rows = []
    for graph, record, own in zip(graphs, records, scripts):
        for name, script in own.items():
            times = record.eager_times_ms if name == "eager" else record.compiled_times_ms
            row: dict[str, Any] = {"side": name, "threads": threads, "graph": graph, "status": record.status}
            if times:
                ratios = [ours / 1000 / plain for ours, plain in zip(times[::-1], script.seconds[::-1])]
                row.update(ms=median(times), excess=median(ratios) - 1)
            if record.compile_s and name != "eager":
                row.update(compile_s=record.compile_s, compile_excess=record.compile_s / script.compile_s - 1)
            rows.append(row)
    return rows


def summary(rows: Sequence[dict[str, Any]], key: str) -> str:
    gaps = [row[key] for row in rows if key in row]
    return f"{len(gaps)} cases, median {median(map(abs, gaps)):.1%}, worst {max(gaps, key=abs):+.1%}" if gaps else "-"


def main(out: Path, compilers: Sequence[str]) -> None:
    graphs: dict[str, Any] = {name: write_network(out / "graphs" / name, *shape) for name, shape in NETWORKS.items()}
    graphs.update({name: name for name in BUNDLED})
    rows = []
    for compiler, threads in product(compilers, (2, 1)):
        file = out / f"{compiler}-{threads}.json"
        if not file.exists():
            chosen = {name: graph for name, graph in graphs.items() if (compiler, name) not in TOO_SLOW}
            file.write_text(json.dumps(study(compiler, threads, chosen, out)))
        for row in json.loads(file.read_text()):
            rows.append(row)
            time = f"{row['ms']:8.3f} ms {row['excess']:+7.1%}" if "ms" in row else row["status"]
            if "compile_s" in row:
                time += f", compiles in {row['compile_s']:.1f} s {row['compile_excess']:+.0%}"
            print(f"{row['side']:12} {threads} {row['graph']:20} {time}", flush=True)
    for side in [*dict.fromkeys(row["side"] for row in rows), "all"]:
        own = [row for row in rows if side in (row["side"], "all")]
        print(f"{side:12} a call: {summary(own, 'excess')}; compiling: {summary(own, 'compile_excess')}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:] or COMPILERS)
