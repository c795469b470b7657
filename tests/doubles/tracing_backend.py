"""A backend with only the one hook and its coverage. Like a real runtime, it runs outside PyTorch's sight."""

import torch

from graphnet_core import Coverage, Option, hookimpl, returning_writes, write_back


@hookimpl
def graphnet_options():
    return {"fault": Option("", choices=("", "scaled", "uncompiled", "raises"))}


@hookimpl
def graphnet_variants():
    return ["bfloat16", "dynamic"]


@hookimpl
def graphnet_compile(model, inputs, options, written):
    if options["fault"] == "uncompiled":
        return model
    if options["fault"] == "raises":
        raise RuntimeError("no such operator")
    functional, buffers = returning_writes(model, written), {}

    def call(*inputs):
        with torch.autograd.profiler.record_function("graphnet::compiled"):
            results = []
            for number, result in enumerate(functional(*inputs)):
                if options["fault"] == "scaled" and result.is_floating_point():
                    result = result * 1.1
                # The next call overwrites these, as the hook allows.
                kept = buffers.setdefault((number, result.shape), torch.empty(result.shape, dtype=result.dtype))
                results.append(kept.copy_(result))
            return write_back(results, inputs, written)

    return call


@hookimpl
def graphnet_coverage():
    return Coverage(engines=1, ops_left={})
