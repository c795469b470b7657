"""Running a module under Dynamo, checking what comes of it, and finding what it leaves out."""

from __future__ import annotations

import os
import warnings
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, Callable, ContextManager, Iterator, Sequence

import torch
from torch.autograd.profiler import record_function

from graphnet_core.common.errors import GraphNetError, UsageError, describe
from graphnet_core.common.operators import COMPILED_REGION, all_libraries, computes, record_operators
from graphnet_core.common.tensors import copy_of
from graphnet_core.common.vocabulary import Keep
from graphnet_core.samples.model_files import torchscript_error

from .function import name_of
from .graphs import CapturedGraph, GraphRecorder
from .inputs import Inputs, tensors_in
from .original import Results, difference, original_results, results_of


@dataclass(frozen=True)
class Capture:
    graphs: Sequence[CapturedGraph]
    left_out: Sequence[str] = ()
    """The operators that ran outside them, in order."""
    breaks: Sequence[str] = ()
    """Dynamo's reasons for ending a graph before the model's end."""
    is_checked: bool = True
    """False for a model that does not repeat its own results."""
    output_positions: Sequence[int] | None = None
    """If the last graph makes all the tensors that the model returns, the position of each among its outputs."""

    @property
    def is_whole(self) -> bool:
        return len(self.graphs) == 1 and not self.left_out and not self.breaks


def capture_graphs(model: torch.nn.Module, inputs: Inputs, keep: Keep, prefer_whole: bool = False) -> Capture:
    """With `prefer_whole`, operators such as `nonzero` and `item` stay in the graph, if that makes it the only one."""
    require_dynamo()
    require_python_module(model)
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
            f"The capture of {name_of(model)} does not give the model's own results: {mismatch}. The model may "
            "take another path under torch.compile, or write to inputs that overlap in memory."
        )
    return replace(capture, is_checked=not mismatch)


def _repeats(model: torch.nn.Module, inputs: Inputs, results: Results) -> bool:
    return difference(original_results(model, inputs), results) is None


def require_dynamo() -> None:
    if torch.__version__ < "2.5":
        raise UsageError(f"Capturing a model needs torch 2.5 or later, and this is {torch.__version__}.")


def tracing_settings() -> ContextManager[Any]:
    """Within it, Dynamo keeps as much as it can in a graph, and hides no error."""
    return torch._dynamo.config.patch(
        specialize_float=True,
        allow_rnn=True,
        suppress_errors=False,
        reorderable_logging_functions={print, warnings.warn},
    )


def _trace(model: torch.nn.Module, inputs: Inputs, keep: Keep, fullgraph: bool) -> tuple[Capture, Results]:
    recorder = GraphRecorder(keep)
    reasons = torch._dynamo.utils.counters["graph_break"]
    earlier = Counter(reasons)
    try:
        with _fresh_dynamo(), tracing_settings():
            compiled = torch.compile(model, backend=recorder.backend, dynamic=False, fullgraph=fullgraph)
            separate = _separated(inputs)
            recorder.inputs = separate.tensors()
            results, outside, returned = _profiled_call(compiled, model, separate)
    except Exception as error:
        cause = getattr(error, "inner_exception", error)  # Dynamo wraps what a backend raises
        if isinstance(cause, GraphNetError):
            raise cause from None
        raise UsageError(f"{name_of(model)} runs, but cannot be captured: {describe(cause)}") from error
    # A break before any operator ends no graph, and only the counter tells of it.
    breaks = recorder.breaks or [reason.strip().partition("\n")[0] for reason in Counter(reasons) - earlier]
    made = {id(output): position for position, output in enumerate(recorder.outputs)}
    positions = [made[id(one)] for one in returned] if all(id(one) in made for one in returned) else None
    return Capture(recorder.graphs, outside, list(dict.fromkeys(breaks)), output_positions=positions), results


def _separated(inputs: Inputs) -> Inputs:
    """Each input gets memory of its own, as in a sample."""
    return inputs.converted(lambda t: t if isinstance(t, torch.nn.Parameter) else copy_of(t.detach()))


def _profiled_call(
    compiled: Callable[..., Any], model: torch.nn.Module, inputs: Inputs
) -> tuple[Results, list[str], list[torch.Tensor]]:
    """Return the results of a call, the operators that computed outside its graphs, and the tensors that it gave."""
    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or the profiler announces itself on the user's terminal
    outputs: list[Any] = []
    operators: list[str] = []

    def profiled(*positional: Any, **named: Any) -> Any:
        operators.extend(record_operators(lambda: outputs.append(compiled(*positional, **named)), all_libraries()))
        return outputs[0]

    return results_of(profiled, model, inputs), list(filter(computes, operators)), tensors_in(outputs)


def _require_layers(model: torch.nn.Module, capture: Capture) -> None:
    """Dynamo leaves small things between its graphs, such as `nonzero`. Other libraries' operators are layers."""
    name = name_of(model)
    foreign = [operator for operator in dict.fromkeys(capture.left_out) if not operator.startswith("aten::")]
    if foreign:
        quantized = [path for path, layer in model.named_modules() if _is_quantized_layer(layer)]
        layers = f" Its quantized layers are {', '.join(quantized)}." if quantized else ""
        raise UsageError(f"{name} cannot be captured whole, since Dynamo leaves out {', '.join(foreign)}.{layers}")
    if not capture.graphs:
        ran = f" It left out {', '.join(dict.fromkeys(capture.left_out))}." if capture.left_out else ""
        raise UsageError(f"{name} ran no tensor operation that Dynamo could capture.{ran}")


def require_python_module(model: torch.nn.Module) -> None:
    """Refuse a model that is TorchScript, or whose layers all are."""
    if isinstance(model, torch.jit.ScriptModule):
        raise torchscript_error("The model")
    layers = dict(model.named_children())
    if layers and all(isinstance(layer, torch.jit.ScriptModule) for layer in layers.values()):
        raise torchscript_error(f"The layer {next(iter(layers))} of {name_of(model)}")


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
