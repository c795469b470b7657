"""The task behind `graphnet samples extract`: finds the user's model and captures it."""

from __future__ import annotations

import os
import re
import runpy
import sys
from importlib import import_module
from typing import Any, Mapping

import torch

from ..capture.extract import extract as capture
from ..errors import GraphNetError, UsageError, describe
from ..samples.meta import ITEM_BYTES
from .channel import Channel


def extract(job: Mapping[str, Any], channel: Channel) -> dict[str, Any]:
    torch.manual_seed(0)
    inputs: Any = tuple(map(_example, job["inputs"]))
    made = _make(job["model"])
    if isinstance(made, tuple) and len(made) == 2:
        made, inputs = made[0], inputs or made[1]
    if not isinstance(made, torch.nn.Module):
        raise UsageError(f"{job['model']} gives a {type(made).__name__}, not a module or (module, inputs).")
    if isinstance(inputs, tuple) and not inputs:
        raise UsageError(
            f"{job['model']} gives no example inputs. Return (module, inputs), or add --input 1,3,224,224."
        )
    folders = capture(made, inputs, job["out"], task=job["task"], overwrite=job["overwrite"])
    return {"folders": list(map(str, folders))}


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
    match = re.fullmatch(r"(\d+(?:[,x]\d+)*)(?::(\w+))?(?::([1-9]\d*))?", spec.replace(" ", ""))
    if not match or (match[2] or "float32") not in ITEM_BYTES:
        raise UsageError(f"Cannot read --input '{spec}'. Write it like 1,3,224,224 or 1,128:int64:30522.")
    shape, dtype = [int(size) for size in re.split("[,x]", match[1])], getattr(torch, match[2] or "float32")
    if dtype.is_floating_point or dtype.is_complex:
        return torch.randn(shape).to(dtype)
    return torch.randint(int(match[3] or 2), shape).to(dtype)
