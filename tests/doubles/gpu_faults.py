"""A backend with the faults that only a GPU allows, chosen by its option `fault`. Each wraps the eager model."""

import ctypes
import threading

import torch

from graphnet_core import Option, hookimpl

SLEEP_CYCLES = 50_000_000
"""Over 10 ms at any GPU's clock rate."""
HOARDED_BYTES = 512 << 20


def side_stream(model, inputs):
    """Returns at once, with its work queued on a stream that nothing of its own waits for."""
    stream = torch.cuda.Stream()

    def call(*inputs):
        with torch.cuda.stream(stream):
            torch.cuda._sleep(SLEEP_CYCLES)
            return tuple(output * 1 for output in model(*inputs))

    return call


def late_launch(model, inputs):
    """Launches its last kernels from another thread, after the device has been waited for."""

    def call(*inputs):
        outputs = model(*inputs)
        buffers = tuple(map(torch.zeros_like, outputs))
        threading.Timer(0.15, lambda: [b.copy_(o) for b, o in zip(buffers, outputs)]).start()
        return buffers

    return call


def stale_graph(model, inputs):
    """Replays a CUDA graph, and forgets to copy the new inputs to where it reads them."""
    captured, graph = [tensor.clone() for tensor in inputs], torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        outputs = model(*captured)

    def call(*inputs, kept_alive=captured):
        graph.replay()
        return tuple(output.clone() for output in outputs)

    return call


def tf32(model, inputs):
    """Switches TF32 on for its own calls, as a runtime does that knows nothing of torch's flags."""

    def call(*inputs):
        before, torch.backends.cuda.matmul.allow_tf32 = torch.backends.cuda.matmul.allow_tf32, True
        outputs = tuple(output * 1 for output in model(*inputs))
        torch.backends.cuda.matmul.allow_tf32 = before
        return outputs

    return call


def own_allocator(model, inputs):
    """Holds memory that torch's allocator does not know of."""
    address = ctypes.c_uint64()
    status = ctypes.CDLL("libcuda.so.1").cuMemAlloc_v2(ctypes.byref(address), ctypes.c_size_t(HOARDED_BYTES))
    assert status == 0, status
    return lambda *inputs: tuple(output * 1 for output in model(*inputs))


def too_much_memory(model, inputs):
    torch.empty(1 << 42, dtype=torch.uint8, device=inputs[0].device)


def device_assert(model, inputs):
    """The index is out of range, which the GPU reports only at a later wait."""

    def call(*inputs):
        inputs[0][torch.tensor([1 << 30], device=inputs[0].device)]
        return model(*inputs)

    return call


FAULTS = {
    f.__name__: f for f in (side_stream, late_launch, stale_graph, tf32, own_allocator, too_much_memory, device_assert)
}


@hookimpl
def graphnet_options():
    return {"fault": Option("side_stream", choices=sorted(FAULTS)), "precision": Option("float32")}


@hookimpl
def graphnet_precision(options):
    return options["precision"]


@hookimpl
def graphnet_versions():
    return {"sm": str(torch.cuda.get_device_capability()[0])}


@hookimpl
def graphnet_compile(model, inputs, options):
    return FAULTS[options["fault"]](model, inputs)
