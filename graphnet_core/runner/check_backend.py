"""`graphnet backends check`: a real measurement of a tiny graph."""

from __future__ import annotations

import os
import shlex
from dataclasses import replace
from typing import Any, Mapping

from graphnet_core.common.errors import BackendUnavailable
from graphnet_core.common.settings import Settings
from graphnet_core.results.record import Record
from graphnet_core.results.store import writing
from graphnet_core.runner.environments.setups import Setup, as_texts, resolve_setups
from graphnet_core.samples.find import PathLike, SampleRef
from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

from .job import Job
from .measuring.sample import measure_alone
from .options import RunOptions
from .sessions import open_backend

_SOURCE = """import torch


class GraphModule(torch.nn.Module):
    def forward(self, x, fc_parameters_weight_, fc_parameters_bias_):
        hidden = torch.relu(x @ fc_parameters_weight_ + fc_parameters_bias_)
        return (torch.tanh(hidden * 0.5 + x).softmax(-1),)
"""
_SHAPES = {"x": (8, 32), "fc_parameters_weight_": (32, 32), "fc_parameters_bias_": (32,)}


def check_backend(
    name: str,
    *,
    device: str = "auto",
    python: PathLike | None = None,
    options: Mapping[str, Any] | None = None,
) -> Record:
    """The record of a tiny graph that the backend got right. Otherwise `BackendUnavailable` says why not."""
    (setup,) = resolve_setups([name], python)
    given = as_texts(options or {}, "Option ")
    again = ["graphnet", "run", "-c", name]
    again += ["--python", os.fspath(python)] if python else []
    again += ["--device", device] if device != "auto" else []
    again += [word for key, value in given.items() for word in ("--option", f"{key}={value}")]
    hint = f"For a full log, try `{shlex.join(again)}`."
    return check_setup(replace(setup, options={**setup.options, **given}), device, hint)


def check_setup(setup: Setup, device: str = "auto", hint: str = "") -> Record:
    """Measure the tiny graph. If the backend loads and gets it wrong, the error ends with `hint`."""
    with open_backend(setup, Settings(device=device, trials=6), RunOptions({}, [setup.name])) as session:
        tiny = session.client.scratch / "tiny"
        metas = [TensorMeta(name, shape, "float32", mean=0.0, std=0.5) for name, shape in _SHAPES.items()]
        with writing(tiny):
            write_sample(tiny, _SOURCE, metas, {"framework": "torch"})
        (record,) = measure_alone(session, [Job(SampleRef("tiny", tiny), setup.name)])
    if not record.right:
        problem = f"Backend '{setup.name}' loads, but a tiny graph is {record.status}: {record.error}"
        raise BackendUnavailable(f"{problem}\n{hint}".strip())
    return replace(record, path=None, log=None)
