"""Writing a whole graph with real values and numbering its operators, before it is cut."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from graphnet_core.capture.anonymous import coarse
from graphnet_core.capture.read_numbers import without_constants
from graphnet_core.errors import GraphNetError, UsageError, describe
from graphnet_core.protocol.tasks import ModelCode, Outline, OutlineTask
from graphnet_core.samples.origin import PRIVATE_CONSTANTS
from graphnet_core.worker.backend import Backend
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.fx.describe import describe_operators
from graphnet_core.worker.fx.subgraph import NumberedGraph
from graphnet_core.worker.fx.subgraph_sample import write_subgraph
from graphnet_core.worker.fx.tracing import trace
from graphnet_core.worker.model.prepare import prepare_unjudged
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.variants.prepare import prepare_variant


def outline(task: OutlineTask, channel: Channel) -> Outline:
    subject, findings = task.subject, task.subject.findings
    code = _write_whole(task, channel)
    # Numbered as the later cuts will see them.
    copy = NumberedGraph(prepare_unjudged(replace(subject, path=task.to, variant=None), channel), sets=[0])
    as_written = trace(prepare_unjudged(replace(subject, variant=None), channel).module())
    return Outline(
        code,
        operators=describe_operators(copy, as_written.graph),
        compiler_code=Backend(subject.backend).repro(
            torch.device(findings.device), findings.accelerator, findings.options
        ),
    )


def _write_whole(task: OutlineTask, channel: Channel) -> ModelCode:
    # With the reference, since that may change how the weights are drawn.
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
