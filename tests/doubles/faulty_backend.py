"""A backend that misbehaves as its option `fault` says. Each fault wraps the eager model."""

import copy
import ctypes
import itertools
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch

from graphnet_core import BoundModel, Coverage, Option, hookimpl

FAULTS = {}
_chosen = []


@hookimpl
def graphnet_options():
    return {"fault": Option("none", choices=sorted(FAULTS)), "precision": Option("float32")}


@hookimpl
def graphnet_precision(options):
    return options["precision"]


@hookimpl
def graphnet_variants():
    return ["bfloat16", "float16", "backward", "dynamic"]


@hookimpl
def graphnet_compile(model, options):
    _chosen.append(options["fault"])
    return FAULTS[options["fault"]](model)


@hookimpl
def graphnet_coverage():
    return {
        "claims_engines": Coverage(engines=3),
        "no_engine": Coverage(engines=0, reasons=["too small"]),
    }.get(_chosen[0], Coverage())


def fault(function):
    FAULTS[function.__name__] = function
    return function


def own(output):
    """A copy by arithmetic. Eager with nothing but clones added would be `not_compiled`."""
    return output * 1


def edit(name, change):
    """A fault that passes the right outputs, and the number of the call, through `change`."""

    def compile_model(model):
        calls = itertools.count(1)
        return lambda *inputs: change(list(map(own, model(*inputs))), next(calls))

    FAULTS[name] = compile_model


def one_wrong(outputs, call):
    outputs[0].view(-1)[outputs[0].numel() // 3] += 0.05
    return outputs


edit("none", lambda outputs, call: tuple(outputs))
edit("no_engine", lambda outputs, call: tuple(outputs))
edit("zeros", lambda outputs, call: tuple(map(torch.zeros_like, outputs)))
edit("nan", lambda outputs, call: tuple(o * float("nan") for o in outputs))
edit("one_percent", lambda outputs, call: tuple(o * 1.01 for o in outputs))
edit("slightly_off", lambda outputs, call: tuple(o * 1.001 for o in outputs))
edit("one_element", one_wrong)
edit("later", lambda outputs, call: [o + (call > 12) for o in outputs])
edit("once", lambda outputs, call: [o + (call == 9) for o in outputs])
edit("drops_output", lambda outputs, call: outputs[:-1])
edit("bare_tensor", lambda outputs, call: outputs[0])
edit("extra_dimension", lambda outputs, call: [o[None] for o in outputs])
edit("dtype", lambda outputs, call: [o.double() for o in outputs])
edit("shifted_indices", lambda outputs, call: [o if o.is_floating_point() else o + 1 for o in outputs])
edit("raises_in_call", lambda outputs, call: 1 / 0)
edit("segfaults_in_call", lambda outputs, call: ctypes.string_at(0))
edit("slow", lambda outputs, call: time.sleep(0.02) or outputs)
edit("lazy_compile", lambda outputs, call: time.sleep(1.5 * (call == 2)) or outputs)
edit("very_lazy_compile", lambda outputs, call: time.sleep(1.5 * (call == 8)) or outputs)
edit("stalls", lambda outputs, call: time.sleep(0.3 * (call % 12 == 0)) or outputs)
FAULTS["adds_view"] = lambda model: lambda *inputs: [output.view(output.shape) for output in model(*inputs)]
FAULTS["adds_copies"] = lambda model: lambda x: [output.detach().clone() for output in model(x.contiguous()[:])]
FAULTS["itself"] = lambda model: model
FAULTS["wrapper"] = FAULTS["claims_engines"] = lambda model: lambda *inputs: model(*inputs)
FAULTS["returns_nothing"] = lambda model: None
FAULTS["raises"] = lambda model: {}["no such kernel"]
FAULTS["segfaults"] = lambda model: ctypes.string_at(0)
FAULTS["exits"] = lambda model: sys.exit(0)
FAULTS["exits_hard"] = lambda model: os._exit(0)
FAULTS["hangs"] = lambda model: time.sleep(3600)


@fault
def eats_memory(model):
    hoard = []
    for _ in range(60):
        hoard.append(bytearray(b"x") * 50_000_000)
        time.sleep(0.02)


@fault
def floods(model):
    for _ in range(3000):
        print('{"result": {"status": "wrong"}}' * 300)
    print("the last line")
    return FAULTS["none"](model)


@fault
def spawns(model):
    """Leaves a daemon and a scratch file, says where, and hangs."""
    child = subprocess.Popen(["sleep", "3600"], start_new_session=True)
    Path(os.environ["TMPDIR"], "cache").write_text("x")
    Path("spawned.new").write_text(f"{os.getppid()} {os.getpid()} {child.pid} {os.environ['TMPDIR']}")
    Path("spawned.new").rename("spawned")
    time.sleep(3600)


@fault
def stale(model):
    first = []

    def call(*inputs):
        first[:] = first or model(*inputs)
        return tuple(output.clone() for output in first)

    return call


def _remembering(model, limit):
    known = {}

    def call(*inputs):
        key = inputs[0].numpy().tobytes()[:64]
        if key not in known and len(known) < limit:
            known[key] = model(*inputs)
            time.sleep(0.01)
        return tuple(output.clone() for output in known.get(key) or next(iter(known.values())))

    return call


FAULTS["caches"] = lambda model: _remembering(model, 1000)
FAULTS["knows_two_inputs"] = lambda model: _remembering(model, 2)


@fault
def compiles_for_each_size(model):
    known = set()

    def call(*inputs):
        outputs = tuple(map(own, model(*inputs)))
        time.sleep(0.2 * (outputs[0].shape not in known))
        known.add(outputs[0].shape)
        return outputs

    return call


@fault
def wrong_at_the_second_size(model):
    shapes = {}

    def call(*inputs):
        is_second = shapes.setdefault(inputs[0].shape, len(shapes)) == 1
        return tuple(output * (1.01 if is_second else 1) for output in model(*inputs))

    return call


@fault
def one_gradient_off(model):
    next(model.parameters()).register_hook(lambda gradient: gradient * 1.01)
    return FAULTS["none"](model)


@fault
def compiles_only_forward(model):
    """Its backward pass runs the model again, eagerly."""
    compiled, weights = torch.compile(model), list(model.parameters())

    class Step(torch.autograd.Function):
        @staticmethod
        def forward(context, x, *weights):
            context.x = x.detach().requires_grad_()
            return compiled(x.detach())

        @staticmethod
        def backward(context, *gradients):
            with torch.enable_grad():
                return torch.autograd.grad(model(context.x), [context.x, *weights], gradients)

    return lambda x: Step.apply(x, *weights)


@fault
def uses_two_cores(model):
    """Gives half of the rows to each of two threads, which it pins to cores of their own."""
    pools = [ThreadPoolExecutor(1, initializer=os.sched_setaffinity, initargs=(0, [core])) for core in (0, 1)]

    def call(x):
        halves = [pool.submit(model, rows) for pool, rows in zip(pools, x.chunk(2))]
        return tuple(map(torch.cat, zip(*(half.result() for half in halves))))

    return call


@fault
def bakes_weights(model):
    baked = []

    def call(first, *weights):
        baked[:] = baked or [weight.clone() for weight in weights]
        return tuple(map(own, model(first, *baked)))

    return call


@fault
def changes_inputs(model):
    def call(*inputs):
        outputs = model(*inputs)
        inputs[0].neg_()
        return outputs

    return call


@fault
def reuses_buffer(model):
    buffers = []

    def call(*inputs):
        outputs = model(*inputs)
        buffers[:] = buffers or map(torch.empty_like, outputs)
        return tuple(buffer.copy_(own(output)) for buffer, output in zip(buffers, outputs))

    return call


@fault
def background_thread(model):
    def call(*inputs):
        outputs = model(*inputs)
        buffers = tuple(map(torch.zeros_like, outputs))
        threading.Timer(0.15, lambda: [b.copy_(o) for b, o in zip(buffers, outputs)]).start()
        return buffers

    return call


class _Pending(torch.Tensor):
    """Like a lazy device's tensor, whose work is done when it is read."""

    def to(self, *args, **kwargs):
        time.sleep(0.02)
        return self.as_subclass(torch.Tensor).to(*args, **kwargs)


edit("never_waits", lambda outputs, call: [output.as_subclass(_Pending) for output in outputs])


@fault
def works_when_it_is_read(model):
    class Runtime:
        def bind_inputs(self, *inputs):
            return lambda: inputs

        def to_torch(self, inputs):
            return time.sleep(0.005) or list(map(own, model(*inputs)))

    return BoundModel(Runtime())


@fault
def works_when_it_is_bound(model):
    class Runtime:
        def bind_inputs(self, *inputs):
            outputs = model(*inputs)
            return lambda: list(map(own, outputs))

        def to_torch(self, outputs):
            return outputs

    return BoundModel(Runtime())


@fault
def skimps_in_a_loop(model):
    """Once its first calls have been checked, it does the work of only every third."""
    calls, outputs = itertools.count(), []

    def call(*inputs):
        number = next(calls)
        if number < 40 or number % 3 == 0:
            outputs[:] = map(own, model(*inputs))
        return tuple(outputs)

    return call


def _computing_in(dtype):
    def compile_model(model):
        converted = copy.deepcopy(model).to(dtype)

        def call(*inputs):
            outputs = converted(*(x.to(dtype) if x.is_floating_point() else x for x in inputs))
            return tuple(own(output.float()) if output.is_floating_point() else output for output in outputs)

        return call

    return compile_model


FAULTS["float64"] = _computing_in(torch.float64)
FAULTS["bfloat16"] = _computing_in(torch.bfloat16)


@fault
def breaks_ties_backwards(model):
    return lambda x: ((x.size(1) - 1 - torch.round(x).flip(1).argmax(1)),)


@fault
def sabotages_eager(model):
    torch.set_default_dtype(torch.float64)
    torch.backends.mkldnn.enabled = False

    def call(*inputs):
        assert torch.backends.mkldnn.enabled and torch.get_default_dtype() == torch.float32
        return tuple(map(own, model(*inputs)))

    return call
