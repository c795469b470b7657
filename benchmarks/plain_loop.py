"""For overhead.py: the backend named in PLAIN_LOOP_BACKEND, which also times a loop as its users would write it.

A loop follows the core's compiled calls closely, since the machine's speed drifts within seconds. It runs only where
eager's turn comes next: between two blocks of compiled calls, it would disturb the second.
"""

from __future__ import annotations

import json
import os
from importlib import import_module
from importlib.metadata import entry_points
from statistics import median
from time import perf_counter
from typing import Any, Callable, Mapping

import torch

from graphnet_core import hookimpl
from graphnet_core.worker.timing import pairs
from graphnet_core.worker.timing.timed_model import TimedModel

SECONDS = 0.1
NAME = os.environ["PLAIN_LOOP_BACKEND"]

_real = entry_points(group="graphnet.backends")[NAME].load()
globals().update({name: hook for name, hook in vars(_real).items() if name.startswith("graphnet_")})
_compiled: list[Any] = []


@hookimpl
def graphnet_compile(model: Any, inputs: Any, device: torch.device, options: Mapping[str, Any]) -> Any:
    given = {"model": model, "inputs": inputs, "device": device, "options": options, "written": (), "dynamic": ()}
    code = _real.graphnet_compile.__code__
    compiled = _real.graphnet_compile(*(given[name] for name in code.co_varnames[: code.co_argcount]))
    _compiled[:] = compiled, _plain_call(compiled, inputs)
    return compiled


def _plain_call(compiled: Any, inputs: Any) -> Callable[[], Any]:
    """Through the runtime's own API, not through the plugin's wrapper."""
    if NAME == "onnxruntime":
        feed = {value.name: tensor.numpy() for value, tensor in zip(compiled.session.get_inputs(), inputs)}
        return lambda: compiled.session.run(None, feed)
    if NAME == "openvino":
        request, arrays = compiled.compiled.create_infer_request(), [tensor.numpy() for tensor in inputs]
        return lambda: request.infer(arrays, share_inputs=True, share_outputs=True)
    if NAME == "aotinductor":
        return lambda: compiled.model(*inputs)
    if NAME == "tvm":
        tensors = [import_module("tvm").runtime.tensor(tensor.numpy()) for tensor in inputs]
        return lambda: compiled.runtime.main(*tensors)
    if NAME == "iree":
        context = compiled.runtime.context
        held = [import_module("iree.runtime").asdevicearray(context.config.device, one.numpy()) for one in inputs]
        main = context.modules.module.main
        return lambda: main(*held)
    return lambda: [output.cpu() for output in compiled._compiled(*inputs)]


def _block_and_loop(side: TimedModel, series: pairs.Series, solo_seconds: float, settle: bool) -> float:
    slowest = _block(side, series, solo_seconds, settle)
    if side.function is _compiled[0] and not settle:  # one that settled is followed by another compiled block
        times = []
        for _ in range(min(20, max(5, round(SECONDS / series.seconds[-1])))):
            start = perf_counter()
            _compiled[1]()
            times.append(perf_counter() - start)
        print(json.dumps({"plain_ms": 1000 * median(times), "blocks": len(series.seconds)}), flush=True)
    return slowest


_block, pairs._block = pairs._block, _block_and_loop
