"""Running a module under Dynamo, checking what comes of it, and finding what it leaves out."""

from __future__ import annotations

import os
import warnings
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import Any, Callable, Iterator, Mapping, Sequence

import torch
from torch.autograd.profiler import record_function

from graphnet_core.common.errors import GraphNetError, UsageError, describe
from graphnet_core.common.operators import COMPILED_REGION, computes, time_operators
from graphnet_core.common.tensors import copy_of
from graphnet_core.common.vocabulary import Keep
from graphnet_core.samples.model_files import torchscript_error
from graphnet_core.samples.origin import OTHER_CODE, describe_shares

from .graphs import CapturedGraph, GraphRecorder
from .inputs import Inputs
from .original import Results, difference, original_results, results_of


@dataclass(frozen=True)
class Capture:
    graphs: Sequence[CapturedGraph]
    left_out: Sequence[str] = ()
    """The operators that ran outside them, in order."""
    breaks: Sequence[str] = ()
    """Dynamo's reasons for ending a graph before the model's end."""
    time_shares: Sequence[float] = ()
    """Each graph's part of the model's time. Empty if one graph is the whole model."""
    uncaptured: Mapping[str, float] = field(default_factory=dict)
    """The rest of that time, by operator."""
    is_checked: bool = True
    """False for a model that does not repeat its own results."""


@dataclass(frozen=True)
class _Call:
    results: Results
    seconds: float
    outside: Sequence[tuple[str, float]]
    """The operators outside the graphs, with their seconds."""


def capture_graphs(model: torch.nn.Module, inputs: Inputs, keep: Keep, prefer_whole: bool = False) -> Capture:
    """With `prefer_whole`, operators such as `nonzero` and `item` stay in the graph, if that makes it the only one."""
    require_dynamo()
    if isinstance(model, torch.jit.ScriptModule):
        raise torchscript_error("The model")
    wanted = original_results(model, inputs)
    traced = None
    if prefer_whole:
        with suppress(UsageError):
            traced = _trace(model, inputs, keep, fullgraph=True)
    capture, results = traced or _trace(model, inputs, keep, fullgraph=False)
    _require_layers(model, capture)
    mismatch = difference(results, wanted)
    if mismatch and _repeats(model, inputs, wanted):
        raise UsageError(
            f"The capture of {type(model).__name__} does not give the model's own results: {mismatch}. The model may "
            "take another path under torch.compile, or write to inputs that overlap in memory."
        )
    return replace(capture, is_checked=not mismatch)


def _repeats(model: torch.nn.Module, inputs: Inputs, results: Results) -> bool:
    return difference(original_results(model, inputs), results) is None


def require_dynamo() -> None:
    if torch.__version__ < "2.5":
        raise UsageError(f"Capturing a model needs torch 2.5 or later, and this is {torch.__version__}.")


def _trace(model: torch.nn.Module, inputs: Inputs, keep: Keep, fullgraph: bool) -> tuple[Capture, Results]:
    recorder = GraphRecorder(keep)
    settings = torch._dynamo.config.patch(
        specialize_float=True,
        allow_rnn=True,
        suppress_errors=False,
        reorderable_logging_functions={print, warnings.warn},
    )
    reasons = torch._dynamo.utils.counters["graph_break"]
    earlier = Counter(reasons)
    try:
        with _fresh_dynamo(), settings:
            compiled = torch.compile(model, backend=recorder.backend, dynamic=False, fullgraph=fullgraph)
            separate = _separated(inputs)
            recorder.inputs = separate.tensors()
            first = _profiled_call(compiled, model, separate)
            # A break before any operator ends no graph, and only the counter tells of it.
            breaks = recorder.breaks or [reason.strip().partition("\n")[0] for reason in Counter(reasons) - earlier]
            capture = Capture(list(recorder.graphs), [name for name, _ in first.outside], list(dict.fromkeys(breaks)))
            if len(capture.graphs) != 1 or capture.left_out or breaks:
                recorder.seconds.clear()
                second = _profiled_call(compiled, model, _separated(inputs))
                capture = _with_time_shares(capture, second, recorder.seconds)
    except Exception as error:
        cause = getattr(error, "inner_exception", error)  # Dynamo wraps what a backend raises
        if isinstance(cause, GraphNetError):
            raise cause from None
        raise UsageError(f"{type(model).__name__} runs, but cannot be captured: {describe(cause)}") from error
    return capture, first.results


def _separated(inputs: Inputs) -> Inputs:
    """Each input gets memory of its own, as in a sample."""
    return inputs.converted(lambda t: t if isinstance(t, torch.nn.Parameter) else copy_of(t.detach()))


def _profiled_call(compiled: Callable[..., Any], model: torch.nn.Module, inputs: Inputs) -> _Call:
    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or the profiler announces itself on the user's terminal
    outputs, seconds, operators = None, 0.0, []

    def timed(*positional: Any, **named: Any) -> None:
        nonlocal outputs, seconds
        start = perf_counter()
        outputs = compiled(*positional, **named)
        seconds = perf_counter() - start

    def profiled(*positional: Any, **named: Any) -> Any:
        operators.extend(time_operators(lambda: timed(*positional, **named), _libraries()))
        return outputs

    results = results_of(profiled, model, inputs)
    return _Call(results, seconds, [(name, spent) for name, spent in operators if computes(name)])


def _with_time_shares(capture: Capture, call: _Call, graph_seconds: Mapping[int, float]) -> Capture:
    shares = [graph_seconds.get(position, 0.0) / call.seconds for position in range(len(capture.graphs))]
    uncaptured: dict[str, float] = {}
    for name, seconds in call.outside:
        uncaptured[name] = uncaptured.get(name, 0.0) + seconds / call.seconds
    uncaptured[OTHER_CODE] = max(0.0, 1 - sum(shares) - sum(uncaptured.values()))
    rounded = {name: round(share, 4) for name, share in uncaptured.items()}
    return replace(capture, time_shares=[round(share, 4) for share in shares], uncaptured=rounded)


def _require_layers(model: torch.nn.Module, capture: Capture) -> None:
    """Dynamo leaves small things between its graphs, such as `nonzero`. Other libraries' operators are layers."""
    name = type(model).__name__
    foreign = [operator for operator in dict.fromkeys(capture.left_out) if not operator.startswith("aten::")]
    if foreign:
        operators = describe_shares({operator: capture.uncaptured.get(operator, 0.0) for operator in foreign})
        quantized = [path for path, layer in model.named_modules() if _is_quantized_layer(layer)]
        layers = f" Its quantized layers are {', '.join(quantized)}: capture it before quantizing." if quantized else ""
        raise UsageError(f"{name} cannot be captured whole. Of its time, Dynamo leaves out {operators}.{layers}")
    if not capture.graphs:
        for path, layer in model.named_modules():
            if isinstance(layer, torch.jit.ScriptModule):
                raise torchscript_error(f"The layer {path} of {name}")
        ran = f" It left out {', '.join(dict.fromkeys(capture.left_out))}." if capture.left_out else ""
        raise UsageError(f"{name} ran no tensor operation that Dynamo could capture.{ran}")


def _is_quantized_layer(layer: torch.nn.Module) -> bool:
    return ".quantized." in type(layer).__module__ and "PackedParams" not in type(layer).__name__


@contextmanager
def _fresh_dynamo() -> Iterator[None]:
    """Its tracing is marked as a compiled region, since it runs operators too, on stand-ins for the tensors."""
    regions: list[record_function] = []

    def start(*details: Any) -> None:
        regions.append(record_function(COMPILED_REGION).__enter__())

    def end(*details: Any) -> None:
        regions.pop().__exit__(None, None, None)

    torch._dynamo.reset()
    torch._dynamo.callback_handler.register_start_callback(start)
    torch._dynamo.callback_handler.register_end_callback(end)
    try:
        yield
    finally:
        torch._dynamo.reset()  # which drops the callbacks too


def _libraries() -> tuple[str, ...]:
    """Every one that has operators, such as `aten::` and `quantized::`, but for the profiler's own."""
    names = {name.partition("::")[0] for name in torch._C._dispatch_get_all_op_names()}
    return tuple(f"{name}::" for name in names - {"profiler", "prim"})
