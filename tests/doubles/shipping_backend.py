"""A third party's backend with a precision and an artifact. It knows only models that are one linear layer."""

import time

import numpy as np
import torch

from graphnet_core import Coverage, Export, Option, hookimpl

LOAD = """
def load_runtime():
    weight, bias = np.load(HERE / "weight.npy"), np.load(HERE / "bias.npy")

    def run(x):
        {before}
        return [as_array(x) @ weight.T + bias]

    return run
"""
BEFORE = {"other": "x = x * 1.5", "slow": "__import__('time').sleep(0.01)", "imports": "import graphnet_core"}


@hookimpl
def graphnet_options():
    return {
        "precision": Option("float32", choices=("float32", "bfloat16", "int8")),
        "fault": Option("", choices=("", "zeros", "stale", *BEFORE)),
    }


@hookimpl
def graphnet_precision(options):
    return options["precision"]


@hookimpl
def graphnet_variants():
    return ["dynamic"]


class Layer:
    def __init__(self, model, options):
        self.weight, self.bias = (one.detach().numpy() for one in sorted(model.parameters(), key=lambda p: -p.dim()))
        self._fault, self._last = options["fault"], None
        self._wait = {"float32": 0.004, "bfloat16": 0.002, "int8": 0}[options["precision"]]
        if options["precision"] == "bfloat16":
            self.weight = torch.from_numpy(self.weight).bfloat16().float().numpy()
        elif options["precision"] == "int8":  # It has far fewer steps than 256, so that its error is about 7%.
            step = np.abs(self.weight).max() / 7
            self.weight = (self.weight / step).round() * step

    def __call__(self, x):
        time.sleep(self._wait)
        if self._fault != "stale" or self._last is None:
            self._last = torch.from_numpy(x.numpy() @ self.weight.T + self.bias) * (self._fault != "zeros")
        return (self._last,)


@hookimpl
def graphnet_compile(model, options):
    return Layer(model, options)


@hookimpl
def graphnet_coverage():
    return Coverage(engines=1, ops_compiled=1, ops_left={})


@hookimpl
def graphnet_export(compiled, folder, options):
    np.save(folder / "weight.npy", compiled.weight)
    np.save(folder / "bias.npy", compiled.bias)
    return Export(LOAD.format(before=BEFORE.get(options["fault"], "")))
