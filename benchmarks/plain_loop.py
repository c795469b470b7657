"""For overhead.py: the backend named in PLAIN_LOOP_BACKEND, which also times a loop as its users would write it.

The loop runs in the coverage hook, which the core calls just before and just after its own timing.
"""

from __future__ import annotations

import json
import os
from importlib.metadata import entry_points
from statistics import median
from time import perf_counter
from typing import Any, Callable, Mapping

import torch

from graphnet_core import Coverage, hookimpl

SECONDS = 1.5
NAME = os.environ["PLAIN_LOOP_BACKEND"]

_real = entry_points(group="graphnet.backends")[NAME].load()
globals().update({name: hook for name, hook in vars(_real).items() if name.startswith("graphnet_")})
_inputs: list[torch.Tensor] = []


@hookimpl
def graphnet_compile(model: Any, inputs: Any, device: torch.device, options: Mapping[str, Any]) -> Any:
    _inputs[:] = inputs
    given = {"model": model, "inputs": inputs, "device": device, "options": options}
    code = _real.graphnet_compile.__code__
    return _real.graphnet_compile(*(given[name] for name in code.co_varnames[: code.co_argcount]))


def _plain_call(compiled: Any) -> Callable[[], Any]:
    """Through the runtime's own API, not through the plugin's wrapper."""
    if NAME == "onnxruntime":
        feed = {value.name: tensor.numpy() for value, tensor in zip(compiled.session.get_inputs(), _inputs)}
        return lambda: compiled.session.run(None, feed)
    if NAME == "openvino":
        request, arrays = compiled.compiled.create_infer_request(), [tensor.numpy() for tensor in _inputs]
        return lambda: request.infer(arrays, share_inputs=True, share_outputs=True)
    return lambda: [output.cpu() for output in compiled._compiled(*_inputs)]


@hookimpl
def graphnet_coverage(compiled: Any) -> Coverage:
    call, times, end = _plain_call(compiled), [], perf_counter() + SECONDS
    while perf_counter() < end:
        start = perf_counter()
        call()
        times.append(perf_counter() - start)
    print(json.dumps({"plain_ms": 1000 * median(times)}), flush=True)
    return _real.graphnet_coverage(compiled)
