"""`graphnet backends check`: a real measurement of a tiny graph."""

from __future__ import annotations

import shlex
from dataclasses import replace
from typing import Any, Mapping

from ..errors import BackendUnavailable
from ..protocol import Settings
from ..results.record import Record
from ..results.store import writing
from ..samples.find import PathLike, SampleRef
from ..samples.meta import TensorMeta
from ..samples.write import write_sample
from .bench import Bench
from .lanes import reserve_lanes
from .setups import Setup, as_texts, resolve_setups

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
    return check_setup(replace(setup, options={**setup.options, **as_texts(options or {}, "Option ")}), device)


def check_setup(setup: Setup, device: str = "auto") -> Record:
    settings = Settings(device=device, trials=6)
    with reserve_lanes(settings, 1) as (lane,):
        bench = Bench(setup, lane, settings)
        with bench.station:
            tiny = bench.station.scratch / "tiny"
            metas = [TensorMeta(name, shape, "float32", mean=0.0, std=0.5) for name, shape in _SHAPES.items()]
            with writing(tiny):
                write_sample(tiny, _SOURCE, metas, {"framework": "torch"})
            bench.probe({}, {})
            record = bench.measure(SampleRef("tiny", tiny))
    if record.status != "ok":
        options = [word for key, value in setup.options.items() for word in ("--option", f"{key}={value}")]
        again = ["graphnet", "run", "-c", setup.name, *options]
        raise BackendUnavailable(
            f"Backend '{setup.name}' loads, but a tiny graph is {record.status}: {record.error}\n"
            f"For a full log, try `{shlex.join(again)}`."
        )
    return replace(record, path=None, log=None)
