"""Having the backend write its artifact, and making a folder of it that is checked before it is offered."""

from __future__ import annotations

import json
import shutil
import traceback
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Sequence

import torch

from graphnet_core.common.errors import describe
from graphnet_core.features.export.outcome import FILES, LOAD, OUTCOME, REQUIREMENTS, Outcome
from graphnet_core.plugin.types import Export
from graphnet_core.protocol.tasks import Subject
from graphnet_core.worker.measurement import Compilation, Measurement

from .check import check_folder
from .interface import Interface, NoInterface
from .load_script import load_script, setting_up_lines


def pack(folder: Path, compilation: Compilation, jobs: Sequence[Measurement], subject: Subject) -> None:
    """Fill `folder` for a model that is right at each size of `jobs`. This is a run's `Epilogue`."""
    shutil.rmtree(folder, ignore_errors=True)  # An earlier attempt may have been killed.
    folder.mkdir(parents=True)
    try:
        outcome = _pack(folder, compilation, jobs, subject)
    except NoInterface as reason:
        outcome = Outcome(lacks=str(reason))
    except Exception as error:
        traceback.print_exc()
        outcome = Outcome(failure=describe(error))
    (folder / OUTCOME).write_text(json.dumps(asdict(outcome)))


def _pack(folder: Path, compilation: Compilation, jobs: Sequence[Measurement], subject: Subject) -> Outcome:
    if compilation.is_in_pieces:
        return Outcome(lacks="the model splits, keeps state or returns values that Python makes, so no file holds it")
    (compiled,), info, draft = compilation.parts, subject.backend_info, folder / "draft"
    draft.mkdir()
    made = compiled.backend.export(compiled.function, compiled.model, draft, compilation.inputs.device, info.options)
    if made is None:
        return _without_the_hook(compilation, subject)
    if not any(draft.iterdir()):
        return Outcome(lines=setting_up_lines(made.source))
    interface = Interface.of(jobs, compilation.dynamic, Path(subject.path))
    (draft / LOAD).write_text(load_script(made.source, interface), encoding="utf-8")
    (draft / REQUIREMENTS).write_text(_pinned(made))
    draft.rename(folder / FILES)  # So the check shows that it works after a move.
    loaded_ms, measured_ms = check_folder(folder / FILES, interface, jobs, "torch" in made.packages, subject.settings)
    return Outcome(
        inputs=interface.inputs,
        outputs=interface.outputs,
        fixed=interface.fixed,
        loaded_ms=loaded_ms,
        measured_ms=measured_ms,
    )


def _without_the_hook(compilation: Compilation, subject: Subject) -> Outcome:
    """A backend's part of a bug report's script also sets it up as it was measured."""
    backend, info = compilation.parts[0].backend, subject.backend_info
    if compilation.dynamic or not backend.implements("graphnet_repro"):
        return Outcome(lacks="its backend has no graphnet_export hook")
    lines = [
        "import os, pathlib, sys",
        "import torch",
        "",
        f'HERE, DEVICE = pathlib.Path(), torch.device("{info.device}")',
    ]
    lines += [f"WRITTEN, DYNAMIC = {compilation.inputs.written}, ()", ""]
    lines += [backend.repro(torch.device(info.device), info.accelerator, info.options).strip(), "", ""]
    lines.append("compiled = compile_model(model.eval().to(DEVICE), inputs)")
    return Outcome(lines=setting_up_lines("\n".join(lines)))


def _pinned(made: Export) -> str:
    """A local version, such as +cpu, is left out, since PyPI has none."""
    return "".join(f"{name}=={version(name).partition('+')[0]}\n" for name in dict.fromkeys([*made.packages, "numpy"]))
