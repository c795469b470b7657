import os
from types import SimpleNamespace

import torch


class Compiled(torch.jit.ScriptModule):
    """Runs `script`, and shows a graph without the nodes that went into engines."""

    def __init__(self, script, clusters):
        super().__init__()
        inside = {node.output().debugName() for c in clusters for node in c if node.outputsSize() == 1}
        left = [n for n in script.graph.nodes() if n.outputsSize() != 1 or n.output().debugName() not in inside]
        self.__dict__["state"] = SimpleNamespace(script=script, sizes=[len(c) for c in clusters], left=left)

    def __call__(self, *inputs):
        return tuple(output * 1 for output in self.state.script(*inputs))

    @property
    def graph(self):
        return SimpleNamespace(nodes=lambda: self.state.left)


def is_available():
    return os.environ.get("BLADE_DOUBLE") != "no-mlir"


def num_engines(module):
    return len(module.state.sizes) if isinstance(module, Compiled) else 0


if os.environ.get("BLADE_DOUBLE") != "old":

    def num_compiled_nodes(module):
        return module.state.sizes if isinstance(module, Compiled) else []
