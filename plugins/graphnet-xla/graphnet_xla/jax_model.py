"""A PyTorch model as one XLA computation, by torchax and JAX. `repro.py` holds this source, so it stands alone."""

from typing import Any, Callable, Sequence

import jax
import numpy
import torch
from torch.export.graph_signature import InputKind, OutputKind
from torchax import decompositions
from torchax.export import JaxInterpreter
from torchax.ops import jaten, jtorch, mappings, ops_registry  # noqa: F401 (the first two fill the registry)

from .portable import export_portably


def configure_jax(platform: str, gpu: int, matmul_precision: str) -> None:
    jax.config.update("jax_platforms", platform if platform == "cpu" else f"{platform},cpu")
    jax.config.update("jax_cuda_visible_devices", str(gpu))
    jax.config.update("jax_default_matmul_precision", matmul_precision)
    jax.config.update("jax_enable_x64", True)  # or int64 and float64 would silently get half their bits
    jax.config.update("jax_enable_compilation_cache", False)


def to_jax(tensor: torch.Tensor) -> Any:
    """Shares the tensor's memory."""
    return jax.dlpack.from_dlpack(tensor.detach().contiguous())


def needs_gradient(tensor: torch.Tensor) -> bool:
    return tensor.requires_grad and torch.is_grad_enabled()


class Lowering(JaxInterpreter):
    """torchax's rule for each operator, held to PyTorch's dtypes."""

    def __init__(self, module: torch.fx.GraphModule) -> None:
        super().__init__(module)
        self.extra_traceback = False

    def call_function(self, target: Any, args: Any, kwargs: Any) -> Any:
        if isinstance(target, torch._ops.OpOverload):
            rule = ops_registry.all_aten_ops.get(target) or ops_registry.all_aten_ops.get(target.overloadpacket)
            if rule is None or not rule.is_jax_function:
                raise NotImplementedError(f"torchax cannot lower {target}")
        return super().call_function(target, args, kwargs)

    def run_node(self, node: torch.fx.Node) -> Any:
        value, wanted = super().run_node(node), node.meta.get("val")
        if isinstance(wanted, torch.Tensor) and value is not None:
            # With 64 bits enabled, JAX promotes to them in places where PyTorch does not.
            return jax.numpy.asarray(value, mappings.t2j_dtype(wanted.dtype))
        return value


class DifferentiableLowering(Lowering):
    """torchax's max-pool also finds the indices, which JAX cannot differentiate. Most graphs do not use them."""

    def run_node(self, node: torch.fx.Node) -> Any:
        is_pool = node.target == torch.ops.aten.max_pool2d_with_indices.default
        if not is_pool or any(user.args[1] == 1 and user.users for user in node.users):
            return super().run_node(node)
        args, kwargs = self.fetch_args_kwargs_from_env(node)
        return max_pool(node.meta["val"][0].shape[-2:], *args, **kwargs), None


def max_pool(
    pooled: Sequence[int],
    x: Any,
    kernel_size: Any,
    stride: Any = (),
    padding: Any = 0,
    dilation: Any = 1,
    ceil_mode: bool = False,
) -> Any:
    """`pooled` is the result's height and width, which settles what `ceil_mode` adds to the padding."""
    size, step, before, spacing = (
        numpy.broadcast_to(pair, 2) for pair in (kernel_size, stride or kernel_size, padding, dilation)
    )
    after = numpy.maximum(0, (numpy.array(pooled) - 1) * step + (size - 1) * spacing + 1 - x.shape[-2:] - before)
    ones = [1] * (x.ndim - 2)
    pads = [(0, 0)] * len(ones) + list(zip(before.tolist(), after.tolist()))
    window, strides, dilations = (ones + pair.tolist() for pair in (size, step, spacing))
    return jax.lax.reduce_window(x, -numpy.inf, jax.lax.max, window, strides, pads, window_dilation=dilations)


def program_of(model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> tuple[Any, list[torch.Tensor]]:
    """Export the model. Return the program, and the weights that it takes before the inputs."""
    program = export_portably(model, inputs).run_decompositions(decompositions.DECOMPOSITIONS)
    state = {**program.state_dict, **program.constants, **model.state_dict(keep_vars=True)}
    specs = program.graph_signature.input_specs
    return program, [state[spec.target] for spec in specs if spec.kind != InputKind.USER_INPUT]


def function_of(program: Any, differentiable: bool = False) -> Callable[..., Any]:
    lowering = DifferentiableLowering if differentiable else Lowering
    return lambda *arrays: lowering(program.graph_module).run(*arrays, enable_io_processing=False)


class JaxModel:
    """This compiles `model` at once. Its weights are arguments, since JAX's makers advise against large constants."""

    def __init__(self, model: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        program, self._weights = program_of(model, inputs)
        signature = program.graph_signature
        # An exported graph writes to nothing. It returns the new values of its arguments beside its outputs.
        specs = list(enumerate(signature.output_specs))
        self._outputs = [position for position, spec in specs if spec.kind == OutputKind.USER_OUTPUT]
        self._writes = {
            position: signature.user_inputs.index(spec.target)
            for position, spec in specs
            if spec.kind == OutputKind.USER_INPUT_MUTATION
        }
        self.program = program
        self.device = jax.devices()[0]
        self._shares_memory = self.device.platform != "tpu"
        self._sent_weights = list(map(self.send, self._weights))
        self.tracked = [position for position, tensor in enumerate([*self._weights, *inputs]) if needs_gradient(tensor)]
        self.can_bind = self._shares_memory and not self.tracked and not self._writes
        """Whether `bind_inputs` and `to_torch` together do all that a call does."""
        whole = with_pullback(function_of(program, True), self.tracked) if self.tracked else function_of(program)
        self.executable = jax.jit(whole).lower(*self._sent_weights, *map(self.send, inputs)).compile()

    def send(self, tensor: torch.Tensor) -> Any:
        """Share the tensor's memory if it is on XLA's device. A graph on a GPU may have constants on the CPU."""
        array = to_jax(tensor)
        return array if array.device == self.device else jax.device_put(array, self.device)

    def receive(self, array: Any) -> torch.Tensor:
        return torch.from_dlpack(array if self._shares_memory else jax.device_put(array, jax.devices("cpu")[0]))

    def spare_bytes(self) -> int:
        """Return what JAX's pool on a GPU holds beyond live arrays and a call's scratch memory, as after tuning."""
        pool, analysis = self.device.memory_stats() or {}, self.executable.memory_analysis()
        scratch = analysis.temp_size_in_bytes if analysis else 0
        return max(0, pool.get("pool_bytes", 0) - pool.get("bytes_in_use", 0) - scratch)

    def bind_inputs(self, *inputs: torch.Tensor) -> Callable[[], Any]:
        arguments = [*self._sent_weights, *map(self.send, inputs)]
        return lambda: jax.block_until_ready(self.executable(*arguments))

    def to_torch(self, results: Any) -> list[torch.Tensor]:
        return [self.receive(results[position]) for position in self._outputs]

    def __call__(self, *inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
        run = self.bind_inputs(*inputs)
        if self.tracked:
            results = Differentiated.apply(self, run, *self._weights, *inputs)
        else:
            results = list(map(self.receive, run()))
        for position, written in self._writes.items():
            inputs[written].copy_(results[position].detach())
        return tuple(results[position] for position in self._outputs)


def with_pullback(function: Callable[..., Any], tracked: Sequence[int]) -> Callable[..., Any]:
    """It also returns the backward pass of its float results, for the `tracked` arguments."""

    def forward(*arrays: Any) -> Any:
        def of_tracked(*chosen: Any) -> Any:
            replaced = dict(zip(tracked, chosen))
            results = function(*(replaced.get(position, array) for position, array in enumerate(arrays)))
            return [result for result in results if jax.numpy.issubdtype(result.dtype, jax.numpy.inexact)], results

        _, pullback, results = jax.vjp(of_tracked, *(arrays[position] for position in tracked), has_aux=True)
        return results, pullback

    return forward


@jax.jit
def pull_back(pullback: Any, gradients: Any) -> Any:
    return pullback(gradients)


class Differentiated(torch.autograd.Function):
    """One XLA computation for each pass."""

    @staticmethod
    def forward(context: Any, model: JaxModel, run: Callable[[], Any], *arguments: torch.Tensor) -> Any:
        results, context.pullback = run()
        context.model, context.arguments = model, len(arguments)
        return tuple(map(model.receive, results))

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> Any:
        model = context.model
        given = [model.send(one) for one in gradients if one.is_floating_point() or one.is_complex()]
        found = dict(zip(model.tracked, map(model.receive, jax.block_until_ready(pull_back(context.pullback, given)))))
        return (None, None, *map(found.get, range(context.arguments)))
