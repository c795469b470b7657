"""From the name of a model on the command line to the model: a file of code, an exported program, or a loader's."""

from __future__ import annotations

import inspect
import os
import random
import re
import sys
import traceback
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, Mapping

import numpy as np
import torch

from graphnet_core.common.errors import GraphNetError, UsageError, describe
from graphnet_core.plugin.discovery import find_loader, load_target, unknown_loader
from graphnet_core.plugin.types import Model
from graphnet_core.protocol.tasks import ModelSpec
from graphnet_core.samples.model_files import refuse_torchscript, torchscript_error

from .function import as_module
from .inputs import example_input
from .tracing import require_dynamo


def load_model(spec: ModelSpec) -> Model:
    """Seeded, so that a model with random weights is the same model when a run is resumed."""
    require_dynamo()
    torch.manual_seed(0)
    np.random.seed(0)
    random.seed(0)
    examples = tuple(map(example_input, spec.inputs))
    try:
        model = _as_model(_load(spec.text, spec.options), spec.text)
    except GraphNetError:
        raise
    except Exception as error:
        if "TorchScript archive" in str(error):  # This is how torch.load refuses one.
            raise torchscript_error(f"The file that {spec.text} loads") from error
        raise UsageError(f"{spec.text} raised {describe(error)}{_place_in(spec.text, error)}") from error
    if examples:
        return replace(model, inputs=examples, made_up=True)
    if model.inputs is None:
        raise UsageError(f"{spec.text} gives no example inputs. Return (module, inputs), or add --input 1,3,224,224.")
    return model


def _place_in(text: str, error: Exception) -> str:
    """The line of the user's own file that the error last passed through."""
    file = text.rpartition(":")[0]
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    return f", in line {lines[-1]}" if lines else ""


def _load(text: str, options: Mapping[str, str]) -> Any:
    prefix, _, rest = text.partition(":")
    loader = find_loader(prefix) if rest else None
    if loader:
        return load_target(loader.target)(rest, options)
    refuse_torchscript(text)
    if text.lower().endswith(".pt2"):
        return _exported(text)
    where, _, name = text.rpartition(":")
    if not where or not name:
        raise UsageError(f"Cannot read '{text}' as a model. Write FILE.py:NAME, MODULE:NAME, FILE.pt2 or hf:NAME.")
    names = _run_file(where) if where.endswith(".py") else _import(where, text)
    if name not in names:
        raise UsageError(f"{where} defines no '{name}'.")
    found = names[name]
    return found() if _makes_the_model(found) else found


def _makes_the_model(found: Any) -> bool:
    """A class makes the model, and so does a function that needs no arguments. Any other function is the model."""
    if not callable(found) or isinstance(found, (torch.nn.Module, torch.jit.ScriptFunction)):
        return False
    try:
        inspect.signature(found).bind()
    except (TypeError, ValueError):
        return isinstance(found, type)
    return True


def _run_file(path: str) -> Mapping[str, Any]:
    if not os.path.isfile(path):
        raise UsageError(f"{path}: no such file.")
    sys.path.insert(0, os.path.abspath(os.path.dirname(path)))
    # The module stays registered, since Dynamo imports the module of each function that it follows.
    module = sys.modules["graphnet_model"] = ModuleType("graphnet_model")
    module.__file__ = path
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
    return vars(module)


def _import(module: str, text: str) -> Mapping[str, Any]:
    sys.path.insert(0, os.getcwd())
    if not re.fullmatch(r"\w[\w.]*", module) or not find_spec(module.partition(".")[0]):
        raise unknown_loader(text)
    return vars(import_module(module))


def _exported(path: str) -> Model:
    if not os.path.isfile(path):
        raise UsageError(f"{path}: no such file.")
    try:
        program = torch.export.load(path)
    except Exception as error:
        raise UsageError(
            f"{path}: not a program of torch.export.save that torch {torch.__version__} can read ({describe(error)})"
        ) from error
    module = program.module()
    for layer in module.modules():
        layer.training = False  # Its mode is part of its graph.
    note = "it was exported in training mode. Call eval() before exporting." if _drops_out(program) else None
    if program.example_inputs is None:
        return Model(module, None, note=note)
    positional, named = program.example_inputs
    if named:
        return Model(_WithNamed(module), (positional, named), note=note)
    return Model(module, positional, note=note)


def _drops_out(program: torch.export.ExportedProgram) -> bool:
    """Dropout's arguments are the input, the probability, and whether it is training."""
    return any("dropout" in str(node.target) and node.args[2:] == (True,) for node in program.graph.nodes)


class _WithNamed(torch.nn.Module):
    """An exported module wants each argument as it was given, by position or by name."""

    def __init__(self, exported: torch.nn.Module) -> None:
        super().__init__()
        self.exported, self.training = exported, False

    def forward(self, positional: tuple[Any, ...], named: Mapping[str, Any]) -> Any:
        return self.exported(*positional, **named)

    def train(self, mode: bool = True) -> _WithNamed:
        return self  # the mode is part of the exported graph


def _as_model(made: Any, text: str) -> Model:
    if isinstance(made, (tuple, list)):
        if len(made) != 2:
            raise UsageError(f"{text} gives {len(made)} values. Return two, with several inputs as (module, (x, y)).")
        made = Model(*made)
    model = made if isinstance(made, Model) else Model(made, None)
    if isinstance(model.module, torch.jit.ScriptFunction):
        raise torchscript_error(text)
    if not callable(model.module):
        raise UsageError(f"{text} must give a module or (module, inputs), and not {type(model.module).__name__}.")
    return replace(model, module=as_module(model.module))
