"""Loading an exported folder in a fresh process without GraphNet, and checking its answers and its time there."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import IO, Any, Iterator, Sequence

import numpy as np
import torch

from graphnet_core.common.errors import GraphNetError
from graphnet_core.common.settings import Settings
from graphnet_core.worker.measurement import Measurement
from graphnet_core.worker.model.workload import SETS, TIMED_SETS
from graphnet_core.worker.tensors.equality import Outputs
from graphnet_core.worker.timing.blocks import BLOCK_S, SPIN_S

from .interface import Interface

ROUNDS, TRIES = 7, 3
LONGEST_SPIN_S = 0.5
SLOWER, CALLING_S = 1.25, 0.0001
"""The loaded model may take this many times the measured one's time, and this much more for arranging its arguments."""


def check_folder(
    folder: Path, interface: Interface, jobs: Sequence[Measurement], needs_torch: bool, settings: Settings
) -> tuple[list[float], list[float]]:
    """Raise unless it does what was measured. Return its time at each size in ms, and the measured model's."""
    loaded, measured = [], []
    with _fresh_process(folder, interface, settings.device, [] if needs_torch else ["torch"]) as process:
        for job in jobs:
            for index in reversed(range(SETS)):  # The last set is the one that no compiler was compiled on.
                objection = job.objection_to(index, process.results(job, index))
                if objection:
                    raise GraphNetError(f"loaded from its folder, it gives other answers: {objection}")
            if settings.is_timed:
                own, other = _times(process, job, may_be_slower=settings.device != "cpu")
                loaded.append(1000 * own)
                measured.append(1000 * other)
    return loaded, measured


def _times(process: _Process, job: Measurement, may_be_slower: bool) -> tuple[float, float]:
    """Time both in turns. On a GPU, `load()` may also copy inputs and outputs, which the measured time leaves out."""
    for _ in range(TRIES):
        rounds = [(job.time_block().seconds, process.seconds(job)) for _ in range(ROUNDS)]
        measured = median(seconds for seconds, _ in rounds)
        loaded = measured * median(own / seconds for seconds, own in rounds)
        if may_be_slower or loaded <= SLOWER * measured + CALLING_S:
            return loaded, measured
    raise GraphNetError(f"loaded from its folder, it takes {1000 * loaded:.3g} ms, and not {1000 * measured:.3g} ms")


def _let_threads_rest() -> None:
    """Wait while the measured model's threads still spin. Those of Intel's OpenMP go on for 0.2 s after their work."""
    end = time.monotonic() + LONGEST_SPIN_S
    while time.monotonic() < end:
        used = time.process_time()
        time.sleep(SPIN_S)
        if time.process_time() - used < SPIN_S / 10:
            return


class _Process:
    def __init__(self, process: subprocess.Popen[str], interface: Interface, file: Path, errors: IO[bytes]) -> None:
        self._process, self._interface, self._file, self._errors = process, interface, file, errors

    def results(self, job: Measurement, index: int) -> Outputs:
        """Return the results in the order of the compiled model's. One that the model does not return is eager's."""
        self._ask(job, index, 0)
        with np.load(f"{self._file}.results.npz") as stored:
            arrays = [torch.from_numpy(stored[name]) for name in stored.files]
        interface, count = self._interface, len(self._interface.results)
        if len(arrays) != count + len(interface.inputs):
            raise GraphNetError(f"load.py returns {len(arrays) - len(interface.inputs)} outputs, and not {count}")
        outputs = dict(zip(interface.results, arrays))
        expected = job.reference.expected[index][: interface.result_count]
        written = (arrays[count + position] for position in interface.written)
        return (*(outputs.get(number, wanted.value) for number, wanted in enumerate(expected)), *written)

    def seconds(self, job: Measurement) -> float:
        _let_threads_rest()
        return self._ask(job, TIMED_SETS[0], 2 * BLOCK_S)

    def _ask(self, job: Measurement, index: int, seconds: float) -> Any:
        given = dict(zip(self._interface.arguments, job.reference.workload.inputs(index)))
        arrays = [given[n].cpu().numpy() if n in given else np.zeros(0) for n in range(len(self._interface.inputs))]
        np.savez(self._file, *arrays)
        assert self._process.stdin and self._process.stdout
        self._process.send_signal(signal.SIGCONT)
        try:
            print(json.dumps([str(self._file), seconds]), file=self._process.stdin, flush=True)
            answer = self._process.stdout.readline()
        except BrokenPipeError:
            answer = ""
        if not answer:
            self._errors.seek(0)
            said = self._errors.read().decode(errors="replace").strip()
            print(said)
            raise GraphNetError(
                f"its load.py fails in a fresh process: {said.rpartition(os.linesep)[2] or 'it crashed'}"
            )
        self._process.send_signal(signal.SIGSTOP)
        return json.loads(answer)


@contextmanager
def _fresh_process(folder: Path, interface: Interface, device: str, hidden: Sequence[str]) -> Iterator[_Process]:
    """The process gets none of the variables that GraphNet has set, so `load.py` alone decides how the model runs."""
    ours = ("OMP_", "MKL_", "TVM_", "TORCHINDUCTOR_", "NVIDIA_TF32", "TRITON_F32", "TORCH_ALLOW_TF32", "PYTHONPATH")
    variables = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    variables["PYTHONPATH"] = os.environ.get("PYTHONPATH", "").partition(os.pathsep)[2]  # The first entry is the core.
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        errors = stack.enter_context(tempfile.TemporaryFile())
        script = Path(__file__).with_name("fresh_process.py").read_text(encoding="utf-8")
        command = [sys.executable, "-B", "-c", script, str(folder), device, *hidden]
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors}
        process = subprocess.Popen(command, text=True, cwd=scratch, env=variables, **pipes)
        stack.callback(process.wait)
        stack.callback(process.kill)
        yield _Process(process, interface, scratch / "inputs.npz", errors)
