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
from graphnet_core.protocol.tasks import NO_LIMIT, Findings, Subject
from graphnet_core.worker.model.prepare import prepare_unjudged
from graphnet_core.worker.process.channel import Channel

SETTINGS = Settings(device="cpu", threads=1)
ON_CPU = Findings({}, "cpu", None, None, "cpu", [], "float32", {}, {}, [])


def traces_and_matches(name: str) -> bool:
    path = Path(os.environ["GRAPHNET_CORPUS"], name)
    try:
        workload = prepare_unjudged(Subject(str(path), None, "", ON_CPU, SETTINGS, NO_LIMIT), Channel(io.BytesIO()))
        traced = convert(workload.module(), tuple(tensor.clone() for tensor in workload.inputs(0)), "trace")
        outputs = []
        for model in (traced, workload.module()):
            torch.manual_seed(0)  # for random graphs
            outputs.append(workload.run(model, 1))  # not the input that was traced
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
