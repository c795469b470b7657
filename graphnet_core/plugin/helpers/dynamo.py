"""`torch.compile` for plugins: it raises rather than falls back, and accounts for what it compiled."""

from __future__ import annotations

from collections import Counter
from typing import Any, Callable, Sequence

import torch
import torch._dynamo

from graphnet_core.common.operators import COMPILED_REGION, break_after, loops_with_breaks, operators_left
from graphnet_core.common.tensors import copy_of, has_strides
from graphnet_core.common.variants import MAX_COMBINATIONS
from graphnet_core.plugin.types import Coverage, Dynamic

from .flat_module import FlatModule


class DynamoModel:
    """A model that `torch.compile` compiles: a graph at once, and a user's module in its first call.

    Return it from `graphnet_compile`, and its `coverage()` from `graphnet_coverage`. `backend` is what `torch.compile`
    takes, and is called with `backend_arguments` for each graph. `dynamic` is the hook's argument of that name.
    """

    def __init__(
        self,
        model: torch.nn.Module,
        inputs: Sequence[torch.Tensor],
        backend: str | Callable[..., Any],
        dynamic: Dynamic = (),
        **backend_arguments: Any,
    ) -> None:
        self.model, self._backend = model, torch._dynamo.lookup_backend(backend)
        self._arguments, self._inputs, self._dynamic = backend_arguments, inputs, dynamic
        self._counted: list[int] | None = None
        """While `coverage` makes its call, this gets the position of each graph that runs."""
        self._recompilations = 0
        self._breaks: list[str] = []
        self._earlier_breaks = Counter(torch._dynamo.utils.counters["graph_break"])
        self.graphs: list[int] = []
        """The number of operators in each compiled graph."""
        self.was_called = not isinstance(model, FlatModule)
        """Whether compiling has included one call, which the core then leaves out of the compile time."""
        torch._dynamo.config.suppress_errors = False
        if dynamic:  # Past this limit, Dynamo would run the model eagerly.
            torch._dynamo.config.cache_size_limit = MAX_COMBINATIONS
        self.compiled: Callable[..., Any]
        if isinstance(model, FlatModule):  # A call of ours would advance the module's state.
            self.compiled = model.calling(self._counting(torch.compile(model.function, backend=self._compile_graph)))
            self._mark_dynamic(inputs)
        else:
            function = torch.compile(model, backend=self._compile_graph, dynamic=None if dynamic else False)
            self.compiled = self._counting(function)
            self(*self._copies())

    def __call__(self, *inputs: torch.Tensor) -> Any:
        if not self.graphs:
            self._mark_dynamic(inputs)
        return self.compiled(*inputs)

    def _mark_dynamic(self, inputs: Sequence[torch.Tensor]) -> None:
        for tensor, axes in zip(inputs, self._dynamic):
            for axis in axes:  # If the graph ties a size to one number, Dynamo compiles again for the next.
                torch._dynamo.maybe_mark_dynamic(tensor, axis)

    def _counting(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*positional: Any, **named: Any) -> Any:
            before = len(self.graphs)
            outputs = function(*positional, **named)
            if len(self.graphs) > before > 0:  # A call counts once, however many graphs it compiled.
                self._recompilations += 1
            return outputs

        return call

    def _copies(self) -> list[torch.Tensor]:
        """Copy the example inputs, because the graph may write to them."""
        return [_own_copy(tensor.detach()).requires_grad_(tensor.requires_grad) for tensor in self._inputs]

    def _compile_graph(self, graph: torch.fx.GraphModule, examples: list[Any]) -> Callable[..., Any]:
        self._breaks += break_after(graph)
        operators = sum(node.op.startswith("call_") for node in graph.graph.nodes)
        compiled = self._backend(graph, examples, **self._arguments)
        if compiled is graph or compiled == graph.forward:  # The backend returned the graph uncompiled.
            return graph.forward
        position = len(self.graphs)
        self.graphs.append(operators)

        def run(*arguments: Any) -> Any:
            if self._counted is None:
                return compiled(*arguments)
            self._counted.append(position)
            with torch.autograd.profiler.record_function(COMPILED_REGION):
                return compiled(*arguments)

        return run

    def coverage(self) -> Coverage:
        """Report what runs compiled in one call. The operators left are those that the profiler sees besides."""
        inputs, self._counted = self._copies(), []
        try:
            model = self.compiled
            left = operators_left(model.bound(inputs) if isinstance(model, FlatModule) else lambda: model(*inputs))
        finally:
            ran, self._counted = self._counted, None
        breaks = Counter(torch._dynamo.utils.counters["graph_break"]) - self._earlier_breaks
        places = [*loops_with_breaks(), *self._breaks]
        reasons = places or [reason.strip().partition("\n")[0][:200] for reason in breaks]
        if self.graphs and not ran:
            reasons = ["Dynamo compiled the model again for each call, and then gave up", *reasons]
        return Coverage(
            engines=len(set(ran)),
            ops_compiled=sum(self.graphs[position] for position in ran),
            recompilations=self._recompilations,
            ops_left=left,
            graph_breaks=max(sum(breaks.values()), len(set(places))),
            reasons=list(dict.fromkeys(reasons)),
        )


def _own_copy(tensor: torch.Tensor) -> torch.Tensor:
    """Copy a tensor. On a device such as XLA's, go through the CPU.

    A clone there takes over the original's data, which a later graph then mistakes for a constant.
    """
    return copy_of(tensor) if has_strides(tensor.device) else tensor.cpu().to(tensor.device)
