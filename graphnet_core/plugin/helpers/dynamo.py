"""`torch.compile` for plugins: it raises rather than falls back, and accounts for what it compiled."""

from __future__ import annotations

from collections import Counter
from contextlib import contextmanager
from typing import Any, Callable, Iterator, Sequence

import torch
import torch._dynamo

from graphnet_core.common.operators import COMPILED_REGION, record_operators
from graphnet_core.common.tensors import copy_of, has_strides
from graphnet_core.common.variants import MAX_COMBINATIONS
from graphnet_core.plugin.types import Coverage, Dynamic

# These do not count as left uncompiled, because reading a number out of a tensor is what a graph break is for.
_NOT_WORK = ("aten::item", "aten::_local_scalar_dense", "aten::detach", "aten::is_nonzero")


class DynamoModel:
    """A model that `torch.compile` compiles at once.

    Return it from `graphnet_compile`, and its `coverage()` from `graphnet_coverage`. `backend` is what `torch.compile`
    takes, and is called with `backend_arguments` for each graph. `dynamic` is the hook's argument of that name.
    """

    was_called = True
    """Compiling includes one call of the compiled model, which the core leaves out of the compile time."""

    def __init__(
        self,
        model: torch.nn.Module,
        inputs: Sequence[torch.Tensor],
        backend: str | Callable[..., Any],
        dynamic: Dynamic = (),
        **backend_arguments: Any,
    ) -> None:
        self._backend = torch._dynamo.lookup_backend(backend)
        self._arguments = backend_arguments
        self._inputs = inputs
        self._marking = False
        self.graphs: list[int] = []
        """The number of operators in each compiled graph."""
        torch._dynamo.config.suppress_errors = False
        breaks = torch._dynamo.utils.counters["graph_break"]
        before = Counter(breaks)
        if dynamic:  # Past this limit, Dynamo would run the model eagerly.
            torch._dynamo.config.cache_size_limit = MAX_COMBINATIONS
        self._compiled = torch.compile(model, backend=self._compile_graph, dynamic=None if dynamic else False)
        examples = self._copies()
        for tensor, axes in zip(examples, dynamic):
            for axis in axes:  # If the graph ties a size to one number, Dynamo compiles again for the next.
                torch._dynamo.maybe_mark_dynamic(tensor, axis)
        self._compiled(*examples)
        self._recompilations = 0
        self._breaks = Counter(breaks) - before

    def __call__(self, *inputs: torch.Tensor) -> Any:
        before = len(self.graphs)
        outputs = self._compiled(*inputs)
        if len(self.graphs) > before:  # A call counts once, however many graphs it compiled.
            self._recompilations += 1
        return outputs

    def _copies(self) -> list[torch.Tensor]:
        """Copy the example inputs, because the graph may write to them."""
        return [_own_copy(tensor.detach()).requires_grad_(tensor.requires_grad) for tensor in self._inputs]

    def _compile_graph(self, graph: torch.fx.GraphModule, examples: list[Any]) -> Callable[..., Any]:
        operators = sum(node.op.startswith("call_") for node in graph.graph.nodes)
        compiled = self._backend(graph, examples, **self._arguments)
        if compiled is graph or compiled == graph.forward:  # The backend returned the graph uncompiled.
            return graph.forward
        self.graphs.append(operators)

        def run(*arguments: Any) -> Any:
            if not self._marking:
                return compiled(*arguments)
            with torch.autograd.profiler.record_function(COMPILED_REGION):
                return compiled(*arguments)

        return run

    @contextmanager
    def _marked(self) -> Iterator[None]:
        self._marking = True
        try:
            yield
        finally:
            self._marking = False

    def coverage(self) -> Coverage:
        """Report what was compiled. The operators left are those that the profiler sees outside the compiled graphs."""
        inputs = self._copies()
        with self._marked():
            outside = record_operators(lambda: self._compiled(*inputs))
        return Coverage(
            engines=len(self.graphs),
            ops_compiled=sum(self.graphs),
            recompilations=self._recompilations,
            ops_left=Counter(name for name in outside if name not in _NOT_WORK),
            graph_breaks=sum(self._breaks.values()),
            reasons=sorted({reason.strip().partition("\n")[0][:200] for reason in self._breaks}),
        )


def _own_copy(tensor: torch.Tensor) -> torch.Tensor:
    """Copy a tensor. On a device such as XLA's, go through the CPU.

    A clone there takes over the original's data, which a later graph then mistakes for a constant.
    """
    return copy_of(tensor) if has_strides(tensor.device) else tensor.cpu().to(tensor.device)
