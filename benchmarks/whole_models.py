"""Real modules on three compilers, with eager beside a plain loop: python benchmarks/whole_models.py OUT [GROUP...]

The plain loop runs in a script of its own, straight after each of eager's blocks. It resumes. DETR needs timm.
"""

from __future__ import annotations

import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any, Sequence
from unittest.mock import patch

from overhead import Script

from graphnet_core import Settings, run
from graphnet_core.runner.measuring import sample as measuring
from graphnet_core.runner.measuring.rotation import Pairing, take_turns

HERE = Path(__file__).resolve().parent
COMPILERS = ["inductor", "onnxruntime", "openvino"]
ROUNDS = 20
LANGUAGE_MODELS = ["hf:distilbert/distilgpt2", "hf:HuggingFaceTB/SmolLM2-135M"]
OWN = {
    "whole": ["tiny", "minilm", "whisper_encoder", "detr"],
    "split": ["early_exit", "labelled_photograph", "search", "greedy", "cascade"],
}
GROUPS: dict[str, tuple[list[str], dict[str, str]]] = {
    **{group: ([f"{HERE / 'real_models.py'}:{name}" for name in names], {}) for group, names in OWN.items()},
    **{step: (LANGUAGE_MODELS, {"step": step}) for step in ("decode", "prefill")},
}
"""Each group is one run, with its targets and the options of their loader."""

PLAIN_LOOP = """
import json, sys, torch
from statistics import median
from time import perf_counter
from graphnet_core.capture.loading import load_model
from graphnet_core.capture.function import callable_of
from graphnet_core.protocol.tasks import ModelSpec

model = load_model(ModelSpec(sys.argv[1], [], json.loads(sys.argv[2])))
function, given = callable_of(model.module.eval()), model.inputs() if callable(model.inputs) else model.inputs
positional = () if isinstance(given, dict) else given if isinstance(given, tuple) else (given,)
named = given if isinstance(given, dict) else {}
torch.set_grad_enabled(False)

def loop(seconds):
    times, end = [], perf_counter() + seconds
    while (start := perf_counter()) < end:
        function(*positional, **named)
        times.append(perf_counter() - start)
        for cache in named.values():
            if hasattr(cache, "crop"):
                cache.crop(-1)
    return median(times)

loop(1)
print(0, flush=True)
for _ in sys.stdin:
    loop(0.03)
    print(loop(0.03), flush=True)
"""


def study(group: str, out: Path) -> str:
    targets, options = GROUPS[group]
    scripts: list[Script] = []

    def take_turns_with_a_script(pairings: Sequence[Pairing], trials: int | None) -> None:
        command = [sys.executable, "-c", PLAIN_LOOP, targets[len(scripts)], json.dumps(options)]
        with ExitStack() as stack:
            pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            process = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
            stack.callback(process.kill)
            scripts.append(Script(process))
            pairings[0].eager.time_block = scripts[-1].after(pairings[0].eager.time_block)
            take_turns(pairings, trials)

    with patch.object(measuring, "take_turns", take_turns_with_a_script):
        loader = {f"hf:{key}": value for key, value in options.items()}
        result = run(targets, COMPILERS, Settings(trials=ROUNDS), options=loader, out=out / group, overwrite=True)
    lines = [str(result), "", "Eager over a plain loop:"]
    for answer, script in zip(result.answers, scripts):
        times = answer.records[0].eager_times_ms or []
        ratios = [ours / 1000 / plain for ours, plain in zip(times[::-1], script.seconds[::-1])]
        lines.append(f"{answer.model}: {median(ratios) - 1:+.1%}" if ratios else f"{answer.model}: no time")
    return "\n".join(lines)


def main(out: Path, groups: Sequence[str]) -> None:
    for group in groups:
        file = out / f"{group}.txt"
        if not file.exists():
            file.write_text(study(group, out))
        print(file.read_text(), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:] or list(GROUPS))
