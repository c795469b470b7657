"""The work that `minimize` and `explain` give to a worker."""

from __future__ import annotations

import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Mapping, Sequence

import torch

from graphnet_core.capture.anonymous import coarse, longest_dimension, stand_in
from graphnet_core.capture.describe import describe_value
from graphnet_core.capture.extract import write_values
from graphnet_core.capture.read_numbers import without_constants
from graphnet_core.common.errors import GraphNetError, UsageError, describe
from graphnet_core.features.debug.tasks import (
    CompilerCode,
    CompilerCodeTask,
    CutResult,
    CutTask,
    DisguiseTask,
    ModelCode,
    Outline,
    OutlineTask,
    ReplayResult,
    ReplayTask,
)
from graphnet_core.plugin.backend import Backend
from graphnet_core.samples.origin import PRIVATE_CONSTANTS, SHAREABLE
from graphnet_core.samples.sample import read_sample
from graphnet_core.samples.symbols import read_size_axes
from graphnet_core.samples.write import write_sample
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.fx.tracing import trace
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.tensors.stored import read_stored
from graphnet_core.worker.variants.prepare import prepare_variant
from graphnet_core.worker.variants.recorded import prepare_unjudged

from .describe import describe_operators
from .subgraph import NumberedGraph, Uncuttable
from .subgraph_sample import SPELLED_OUT, write_subgraph


def outline(task: OutlineTask, channel: Channel) -> Outline:
    subject = task.subject
    code = _write_whole(task, channel)
    # The copy's operators are numbered as the later cuts will see them.
    copy = NumberedGraph(prepare_unjudged(replace(subject, path=task.to, variant=None), channel), sets=[0])
    as_written = trace(prepare_unjudged(replace(subject, variant=None), channel).module())
    return Outline(code, describe_operators(copy, as_written.graph))


def compiler_code(task: CompilerCodeTask, channel: Channel) -> CompilerCode:
    backend, info = Backend(task.backend), task.backend_info
    source = partial(backend.repro, torch.device(info.device), info.accelerator, info.options)
    has_hooks = map(backend.implements, ("graphnet_repro", "graphnet_native_input"))
    return CompilerCode(source(), source(brief=info.device == "cpu"), *has_hooks)


def _write_whole(task: OutlineTask, channel: Channel) -> ModelCode:
    # The reference is made too, since that may change how the weights are drawn.
    reference = prepare_variant(task.subject, channel)
    workload = replace(reference.workload, gradients=())
    if task.is_private:
        constants = workload.graph.sample.info.get(PRIVATE_CONSTANTS, ())
        workload.graph.folded_as = coarse
        workload.graph.last_edit = partial(without_constants, constants=constants)
    pin_state(workload.device, task.subject.settings.threads or 1, "float32")
    try:
        whole = NumberedGraph(workload, sorted(reference.expected)).whole()
        return write_subgraph(whole, Path(task.to), task.name, task.subject, task.variants, channel)
    except GraphNetError:
        raise
    except Exception as error:
        raise UsageError(f"{task.subject.path}: its graph cannot be taken apart: {describe(error)}") from error


def cut(task: CutTask, channel: Channel) -> CutResult:
    workload = prepare_unjudged(task.subject, channel)
    try:
        part = NumberedGraph(workload, range(len(workload.input_sets))).part(set(task.operators))
        return CutResult(write_subgraph(part, Path(task.to), task.name, task.subject, task.variants, channel))
    except Uncuttable:
        return CutResult(None)


def disguise(task: DisguiseTask, channel: Channel) -> bool:
    sample = read_sample(Path(task.folder))
    real = read_stored(sample)
    longest = longest_dimension(real[a.name][0] for a in sample.arguments if a.role == "input")
    values = {name: [stand_in(name, tensor, longest) for tensor in tensors] for name, tensors in real.items()}
    metas = [describe_value(name, tensors[0], SPELLED_OUT) for name, tensors in values.items()]
    write_sample(Path(task.to), sample.source, metas, {**sample.info, SHAREABLE: True}, read_size_axes(sample.path))
    write_values(Path(task.to), values)
    return True


def replay(task: ReplayTask, channel: Channel) -> ReplayResult:
    return run_command([sys.executable, task.script])


def run_command(command: Sequence[str], env: Mapping[str, str] | None = None) -> ReplayResult:
    """Return a command's exit code, and the end of all that it printed."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=env, check=False)
    return ReplayResult(done.returncode, done.stdout.decode(errors="replace")[-100_000:])
