"""Finding the one graph that does all that a user's module does, so that a backend can run without any Python."""

from __future__ import annotations

import traceback
from typing import Any, Callable, Sequence

import torch
from torch import fx

from graphnet_core.capture.tracing import tracing_settings
from graphnet_core.plugin.helpers.flat_module import FlatModule
from graphnet_core.worker.checks.reference import Reference
from graphnet_core.worker.checks.verdict import structure_mismatch
from graphnet_core.worker.model.gradients import tracked
from graphnet_core.worker.model.workload import TIMED_SETS, Step, weights_of
from graphnet_core.worker.process.status import is_out_of_memory
from graphnet_core.worker.variants.jobs import Prepared

from .binding import Binding, Input


def whole_graph(flat: FlatModule, prepared: Prepared) -> Binding | None:
    """Return the module's graph, if there is one that gives the module's results at every size."""
    workload = prepared.workload
    try:
        with torch.set_grad_enabled(bool(workload.gradients)):
            binding = _trace(flat, prepared)
        module, _ = binding.module(workload.device, bool(workload.gradients))
        for reference in prepared.references.values():
            require_right(reference, reference.workload.step(module, weights_of(flat)), TIMED_SETS)
        return binding
    except Exception as error:
        if is_out_of_memory(error):
            raise
        print("The model is not one graph:", traceback.format_exc(limit=-1))
        return None
    finally:
        torch._dynamo.reset()


def require_right(reference: Reference, step: Step, sets: Sequence[int]) -> None:
    """Raise unless what GraphNet has made of the module gives the module's results, before any backend is blamed."""
    for index in sets:
        results = reference.workload.run(step, index)
        wanted = [expected.value for expected in reference.expected[index]]
        mismatch = structure_mismatch(results, wanted) or reference.judge(index, results).mismatch
        if mismatch:
            raise ValueError(f"without any compiler, {mismatch.message}")


def _trace(flat: FlatModule, prepared: Prepared) -> Binding:
    workload = prepared.workload
    calls: list[tuple[fx.GraphModule, Sequence[Any], Sequence[Any]]] = []

    def backend(graph: fx.GraphModule, examples: Any) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            calls.append((graph, arguments, graph(*arguments)))
            return calls[-1][2]

        return run

    flat(*workload.copies(0))  # It may fill a cache in its first call, which the graph then holds.
    inputs = tracked(workload.copies(0), [name in workload.gradients for name in workload.input_names])
    for tensor, axes in zip(inputs, prepared.dynamic):
        for axis in axes:
            torch._dynamo.maybe_mark_dynamic(tensor, axis)
    with tracing_settings():
        outputs = flat.calling(torch.compile(flat.function, backend=backend, fullgraph=True))(*inputs)
    ((graph, arguments, results),) = calls

    given = {id(tensor): Input(position) for position, tensor in enumerate(inputs)}
    examples = [node.meta.get("example_value") for node in graph.graph.nodes][: len(arguments)]
    sizes = {
        str(size): Input(given[id(value)].position, axis)
        for value, example in zip(arguments, examples)
        if id(value) in given
        for axis, size in enumerate(example.shape)
    }
    bound = [
        sizes[str(example)] if isinstance(example, torch.SymInt) else given.get(id(value), value)
        for value, example in zip(arguments, examples)
    ]
    made: dict[int, int | Input] = {**given, **{id(result): position for position, result in enumerate(results)}}
    if not all(id(output) in made for output in outputs):
        raise ValueError("Python makes some of its outputs")
    return Binding(graph, bound, inputs, [made[id(output)] for output in outputs])
