"""Copying a part of a user's model with stand-ins for its values, so that it can be shared."""

from __future__ import annotations

from pathlib import Path

from graphnet_core.capture.anonymous import longest_dimension, stand_in
from graphnet_core.capture.describe import describe_value
from graphnet_core.capture.extract import write_values
from graphnet_core.protocol.tasks import DisguiseTask
from graphnet_core.samples.origin import SHAREABLE
from graphnet_core.samples.sample import read_sample
from graphnet_core.samples.symbols import read_size_axes
from graphnet_core.samples.write import write_sample
from graphnet_core.worker.fx.subgraph_sample import SPELLED_OUT
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.tensors.stored import read_stored


def disguise(task: DisguiseTask, channel: Channel) -> bool:
    sample = read_sample(Path(task.folder))
    real = read_stored(sample)
    longest = longest_dimension(real[a.name][0] for a in sample.arguments if a.role == "input")
    values = {name: [stand_in(name, tensor, longest) for tensor in tensors] for name, tensors in real.items()}
    metas = [describe_value(name, tensors[0], SPELLED_OUT) for name, tensors in values.items()]
    write_sample(Path(task.to), sample.source, metas, {**sample.info, SHAREABLE: True}, read_size_axes(sample.path))
    write_values(Path(task.to), values)
    return True
