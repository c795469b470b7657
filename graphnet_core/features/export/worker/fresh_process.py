"""This script tries an exported folder as its user would. It can import neither GraphNet nor a package that it hides.

    python fresh_process.py FOLDER DEVICE HIDDEN...

Each line that it reads names a file of inputs. It saves the outputs, and then the inputs as the call left them, beside
that file. It answers with the median time of a plain loop on those inputs, for as many seconds as the line says.
"""

import json
import os
import runpy
import sys
from statistics import median
from time import perf_counter
from typing import Any, Callable, List, Optional, Sequence

import numpy as np


class _Hiding:
    def __init__(self, hidden: Sequence[str]) -> None:
        self._hidden = hidden

    def find_spec(self, name: str, *_: Any) -> None:
        if name.startswith("graphnet") or name in self._hidden:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _as_array(tensor: Any) -> np.ndarray:
    if hasattr(tensor, "detach"):
        tensor = tensor.detach().cpu()
        tensor = tensor.float() if "bfloat16" in str(tensor.dtype) else tensor
    return np.array(tensor)


def _loop(call: Callable[[], Any], seconds: float) -> float:
    times: List[float] = []
    end = perf_counter() + seconds
    while not times or perf_counter() < end:
        start = perf_counter()
        call()
        times.append(perf_counter() - start)
    return median(times)


def main(folder: str, device: str, *hidden: str) -> None:
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    sys.meta_path.insert(0, _Hiding(hidden))
    model = runpy.run_path(os.path.join(folder, "load.py"))["load"]()
    for line in sys.stdin:
        file, seconds = json.loads(line)
        with np.load(file) as stored:
            inputs: List[Any] = [stored[name] for name in stored.files]
        wait: Callable[[], Any] = lambda: None  # noqa: E731 (a GPU has another)
        if device != "cpu" and "torch" not in hidden:
            import torch

            inputs, wait = [torch.from_numpy(array).to(device) for array in inputs], torch.cuda.synchronize
        time: Optional[float] = None
        if seconds:
            _loop(lambda: (model(*inputs), wait()), seconds / 2)  # noqa: B023 (called at once)
            time = _loop(lambda: (model(*inputs), wait()), seconds)  # noqa: B023
        else:
            outputs = model(*inputs)
            np.savez(f"{file}.results.npz", *map(_as_array, (*outputs, *inputs)))
        print(json.dumps(time), file=answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
