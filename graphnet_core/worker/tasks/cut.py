"""Writing some of a graph's operators as a new sample, for one trial of `minimize` or `explain`."""

from __future__ import annotations

from pathlib import Path

from graphnet_core.protocol.tasks import CutResult, CutTask
from graphnet_core.worker.fx.subgraph import NumberedGraph, Uncuttable
from graphnet_core.worker.fx.subgraph_sample import write_subgraph
from graphnet_core.worker.model.prepare import prepare_unjudged
from graphnet_core.worker.process.channel import Channel


def cut(task: CutTask, channel: Channel) -> CutResult:
    workload = prepare_unjudged(task.subject, channel)
    try:
        part = NumberedGraph(workload, range(len(workload.input_sets))).part(set(task.operators))
        return CutResult(write_subgraph(part, Path(task.to), task.name, task.subject, task.variants, channel))
    except Uncuttable:
        return CutResult(None)
