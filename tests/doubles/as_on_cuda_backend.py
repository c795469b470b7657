"""A backend that gives XLA's JAX route, or TensorRT's lowering, the operators that torch picks on CUDA.

It runs on the CPU. TensorRT's networks are made but not built, and PyTorch runs the lowered graphs in their place.
"""

import os
from contextlib import ExitStack
from unittest.mock import patch

from cuda_operators import as_on_cuda

from graphnet_core import Option, hookimpl

until_the_worker_ends = ExitStack()


@hookimpl
def graphnet_options():
    return {"route": Option("jax", choices=("jax", "tensorrt-export", "tensorrt-compile"))}


@hookimpl
def graphnet_compile(model, inputs, options, written):
    if "AS_ON_THE_CPU" not in os.environ:  # That variable makes this a control.
        until_the_worker_ends.enter_context(as_on_cuda())
    if options["route"] == "jax":
        import graphnet_xla as plugin

        device = plugin.graphnet_prepare_device("cpu", None, {"runtime": "jax"})
        compiled = plugin.graphnet_compile(model, inputs, device)
    else:
        import graphnet_tensorrt as plugin

        until_the_worker_ends.enter_context(plugin.offline.building_for("sm89"))
        until_the_worker_ends.enter_context(patch("graphnet_tensorrt.api.serialize", lambda *_: b""))
        settings = {key: option.default for key, option in plugin.graphnet_options().items()}
        settings.update(frontend=options["route"].partition("-")[2], min_block_size=1)
        compiled = plugin.graphnet_compile(model, inputs, settings, written, ())
    compiled.find_coverage = plugin.graphnet_coverage
    return compiled


@hookimpl
def graphnet_coverage(compiled):
    return compiled.find_coverage(compiled)
