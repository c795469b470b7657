"""Whether corpus samples load, run, trace and match eager under this torch: python benchmarks/old_torch.py [LIST...]

Run it on Python 3.8 with torch 1.12 and graphnet-bladedisc, whose conversion it uses. torch_blade is not needed.
"""

from __future__ import annotations

import sys
import warnings

import torch
from corpus import selection
from graphnet_bladedisc.torchscript import convert
from in_process import as_job

from graphnet_core.common.errors import describe
from graphnet_core.worker.variants.recorded import prepare_unjudged


def traces_and_matches(name: str) -> bool:
    try:
        workload = prepare_unjudged(*as_job(name))
        traced = convert(workload.module(), tuple(tensor.clone() for tensor in workload.inputs(0)), "trace")
        outputs = []
        for model in (traced, workload.module()):
            torch.manual_seed(0)  # for random graphs
            outputs.append(workload.run(workload.step(model, {}), 1))  # not the input that was traced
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
