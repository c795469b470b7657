"""Lowering, partitioning and converting a model, and counting what went into engines."""

from __future__ import annotations

import operator
from collections import Counter
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any, Callable, Iterator, Mapping, Sequence
from unittest.mock import patch

import torch

from graphnet_core import Coverage, Dynamic, DynamoModel, dynamic_shapes, returning_writes, write_back

from . import library, lowering, registry
from .precision import lower_precision

SIXTEEN_BITS = ("float16", "bfloat16")


@dataclass(frozen=True)
class Counts:
    """Operators by name, filled in while Torch-TensorRT works."""

    lowered: Counter[str] = field(default_factory=Counter)
    engines: list[Counter[str]] = field(default_factory=list)
    modules: list[Any] = field(default_factory=list)
    """The one that holds each engine."""


class Compiled:
    def __init__(self, function: Callable[..., Any], counts: Counts, written: Sequence[int]) -> None:
        self.function, self._written = function, written
        self.exported = function
        """This stays what Torch-TensorRT returned, also if `function` is wrapped in a CUDA graph."""
        self.inputs: Sequence[torch.Tensor] = ()
        self.lowered = counts.lowered
        self.engines = counts.engines
        self._modules = counts.modules

    def __call__(self, *inputs: torch.Tensor) -> Any:
        results = self.function(*inputs)
        if isinstance(results, torch.Tensor):  # Torch-TensorRT's wrapper for CUDA graphs unpacks a single output.
            results = (results,)
        return write_back(results, inputs, self._written) if self._written else results

    def use_cuda_graphs(self) -> None:
        """Capture the whole model if it was exported, and otherwise each engine. This holds for the whole process."""
        runtime = library.load().runtime
        if isinstance(self.function, DynamoModel):
            runtime.set_cudagraphs_mode(True)
        else:
            self.function = runtime.enable_cudagraphs(self.function).__enter__()

    def frozen(self, weights: Sequence[torch.Tensor]) -> list[torch.Tensor]:
        """Return the weights that PyTorch no longer reads. With `frontend=compile` there are none."""
        if not isinstance(self.function, torch.nn.Module):
            return []
        graphs = [module for module in self.function.modules() if isinstance(module, torch.fx.GraphModule)]
        read = [operator.attrgetter(node.target)(gm) for gm in graphs for node in gm.graph.find_nodes(op="get_attr")]
        addresses = {value.data_ptr() for value in read if isinstance(value, torch.Tensor)}
        return [weight for weight in weights if weight.data_ptr() not in addresses]

    def coverage(self) -> Coverage:
        inside = sum(self.engines, Counter())
        left, breaks, reasons = self.lowered - inside, 0, []
        if isinstance(self.function, DynamoModel):
            dynamo = self.function.coverage()
            breaks, reasons = dynamo.graph_breaks or 0, list(dynamo.reasons)
        if not self.engines:
            reasons.insert(0, f"no run of convertible operators, among {sum(left.values())}, reaches min_block_size")
        return Coverage(len(self.engines), sum(inside.values()), left, breaks, reasons)

    def plans(self) -> list[bytes]:
        return [bytes(module.serialized_engine) for module in self._modules]

    def layers(self) -> dict[str, str]:
        return {f"engine_{number}.layers.json": module.get_layer_info() for number, module in enumerate(self._modules)}


def compile_model(
    model: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    options: Mapping[str, Any],
    written: Sequence[int] = (),
    dynamic: Dynamic = (),
) -> Compiled:
    """Lower, partition and convert the model. A GPU and a build without one take the same path."""
    trt = library.load()
    converted = registry.activate(library.installed_tensorrt())
    if any(tensor.dtype == torch.float64 and tensor.dim() for tensor in (*inputs, *model.state_dict().values())):
        raise TypeError("TensorRT has no float64, and would compute this graph in float32")
    counts = Counts()
    model = returning_writes(model, written)  # Torch-TensorRT's lowering erases a write to an argument.
    with _instrumented(trt, counts, converted), _computing_in(options["precision"]):
        if options["frontend"] == "compile":
            return Compiled(DynamoModel(model, inputs, "tensorrt", options=settings(options)), counts, written)
        else:
            # Each engine's optimisation profile comes from the ranges in the exported graph.
            examples = tuple(tensor.clone() for tensor in inputs)
            shapes = dynamic_shapes(model, examples, dynamic)
            exported = torch.export.export(model, examples, dynamic_shapes=shapes, strict=False)
            return Compiled(trt.dynamo.compile(exported, arg_inputs=list(inputs), **settings(options)), counts, written)


def settings(options: Mapping[str, Any]) -> dict[str, Any]:
    """Torch-TensorRT's names for the options. It ignores those that it does not know."""
    return {
        "pass_through_build_failures": True,
        "cache_built_engines": False,
        "reuse_cached_engines": False,
        "disable_tf32": options["precision"] != "tf32",
        "attn_bias_is_causal": False,  # Otherwise any attention mask is replaced by a causal one.
        "workspace_size": options["workspace_mb"] << 20,
        "optimization_level": options["optimization_level"],
        "min_block_size": options["min_block_size"],
    }


@contextmanager
def _computing_in(precision: str) -> Iterator[None]:
    """Both front ends run the lowering passes. Ours comes first, so that constant folding casts the weights."""
    from torch_tensorrt.dynamo.lowering.passes._aten_lowering_pass import _aten_lowering_pass, _remove_lowering_pass

    if precision not in SIXTEEN_BITS:
        yield
        return
    _aten_lowering_pass(index=0)(lambda gm, settings: lower_precision(gm, getattr(torch, precision)))
    try:
        yield
    finally:
        _remove_lowering_pass(index=0)


def _instrumented(trt: Any, counts: Counts, converted: list[Any]) -> ExitStack:
    """Neither front end reports what it converted, so both are watched at the functions that they share."""
    exporting, compiling = trt.dynamo._compiler, trt.dynamo.backend.backends
    compile_module, convert_module, decompositions = (
        exporting.compile_module,
        exporting.convert_module,
        exporting.get_decompositions,
    )

    def count_lowered(module: torch.fx.GraphModule, *args: Any, **kwargs: Any) -> Any:
        counts.lowered.update(_operators(module))
        return compile_module(module, *args, **kwargs)

    def count_engine(module: torch.fx.GraphModule, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        operators = _operators(module)
        _keep_in_range(inputs)
        engine = convert_module(module, inputs, *args, **kwargs)
        counts.engines.append(operators)
        counts.modules.append(engine)
        return engine

    def own_decompositions(*args: Any, **kwargs: Any) -> Any:
        return lowering.adjusted(decompositions(*args, **kwargs), converted)

    stack = ExitStack()
    stack.enter_context(patch.object(exporting, "convert_module", count_engine))
    for module in (exporting, compiling):
        stack.enter_context(patch.object(module, "compile_module", count_lowered))
        stack.enter_context(patch.object(module, "get_decompositions", own_decompositions))
    return stack


def _keep_in_range(inputs: Any) -> None:
    """For a size that depends on data, Torch-TensorRT optimises for min + max / 2, which may lie above max."""
    for shapes in (given.shape for given in inputs if isinstance(given.shape, dict)):
        shapes["opt_shape"] = tuple(map(min, shapes["opt_shape"], shapes["max_shape"]))


def _operators(module: torch.fx.GraphModule) -> Counter[str]:
    calls = (node.target for node in module.graph.nodes if node.op == "call_function")
    return Counter(
        getattr(call, "__name__", "") if not hasattr(call, "namespace") else str(call)
        for call in calls
        if call is not operator.getitem
    )
