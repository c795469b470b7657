"""The task behind `graphnet samples extract`: finds the user's model and captures it."""

from __future__ import annotations

import os
import re
import runpy
import sys
from importlib import import_module
from typing import Any

import torch

from graphnet_core.capture.extract import extract
from graphnet_core.errors import GraphNetError, UsageError, describe
from graphnet_core.protocol.tasks import CaptureResult, CaptureTask
from graphnet_core.samples.meta import ITEM_BYTES
from graphnet_core.worker.process.channel import Channel


def capture(task: CaptureTask, channel: Channel) -> CaptureResult:
    torch.manual_seed(0)
    inputs: Any = tuple(map(_example, task.inputs))
    made = _make(task.model)
    if isinstance(made, tuple) and len(made) == 2:
        made, inputs = made[0], inputs or made[1]
    if not isinstance(made, torch.nn.Module):
        raise UsageError(f"{task.model} gives a {type(made).__name__}, not a module or (module, inputs).")
    if isinstance(inputs, tuple) and not inputs:
        raise UsageError(f"{task.model} gives no example inputs. Return (module, inputs), or add --input 1,3,224,224.")
    folders = extract(made, inputs, task.out, task=task.tag, overwrite=task.overwrite, keep=task.keep)
    return CaptureResult(list(map(str, folders)))


def _make(spec: str) -> Any:
    where, _, name = spec.rpartition(":")
    if not where or not name:
        raise UsageError(f"Cannot read '{spec}' as a model. Write FILE.py:NAME or MODULE:NAME.")
    is_file = where.endswith(".py")
    if is_file and not os.path.isfile(where):
        raise UsageError(f"{where}: no such file.")
    sys.path.insert(0, os.path.abspath(os.path.dirname(where) if is_file else "."))
    try:
        names = runpy.run_path(where, run_name="graphnet_model") if is_file else vars(import_module(where))
        if name not in names:
            raise UsageError(f"{where} defines no '{name}'.")
        found = names[name]
        return found if isinstance(found, (torch.nn.Module, tuple)) else found()
    except GraphNetError:
        raise
    except Exception as error:
        raise UsageError(f"{spec} raised {describe(error)}") from error


def _example(spec: str) -> torch.Tensor:
    match = re.fullmatch(r"(\d{1,12}(?:[,x]\d{1,12})*)(?::(\w+))?(?::([1-9]\d{0,17}))?", spec.replace(" ", ""))
    if not match or (match[2] or "float32") not in ITEM_BYTES:
        raise UsageError(f"Cannot read --input '{spec:.60}'. Write it like 1,3,224,224 or 1,128:int64:30522.")
    shape, dtype = [int(size) for size in re.split("[,x]", match[1])], getattr(torch, match[2] or "float32")
    if dtype.is_floating_point or dtype.is_complex:
        return torch.randn(shape).to(dtype)
    return torch.randint(int(match[3] or 2), shape).to(dtype)
