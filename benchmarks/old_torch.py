"""Whether corpus samples load, run, trace and match eager under this torch: python benchmarks/old_torch.py [LIST...]

Run it on Python 3.8 with torch 1.12 and graphnet-bladedisc, whose conversion it uses. torch_blade is not needed.
"""

from __future__ import annotations

import io
import os
import sys
import warnings
from pathlib import Path

import torch
from corpus import selection
from graphnet_bladedisc.torchscript import convert

from graphnet_core import Settings
from graphnet_core.errors import describe
from graphnet_core.worker.channel import Channel
from graphnet_core.worker.prepare import load, prepare_case


def traces_and_matches(name: str) -> bool:
    cpu, channel = torch.device("cpu"), Channel(io.BytesIO())
    try:
        graph = load(Path(os.environ["GRAPHNET_CORPUS"], name), cpu, 2**62, channel)
        case = prepare_case(graph, cpu, Settings(threads=1), channel)
        traced = convert(case.module(), tuple(tensor.clone() for tensor in case.inputs(0)), "trace")
        outputs = []
        for model in (traced, case.module()):
            torch.manual_seed(0)  # for random graphs
            outputs.append(case.run(model, 1))  # not the input that was traced
        torch.testing.assert_close(*outputs, rtol=1e-4, atol=1e-5)
    except Exception as error:
        print(f"  {name}: {describe(error)!r:.250}", flush=True)
        return False
    return True


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for listed in sys.argv[1:] or ["categories10", "draw100"]:
        names = selection(listed)
        passed = sum(map(traces_and_matches, names))
        print(f"{listed}: {passed} of {len(names)} trace and match eager on torch {torch.__version__}", flush=True)
