import json
import signal
import subprocess
from pathlib import Path

import pytest
from building import declare, make_sample, tensor
from support import TIMED_FLAGS, command

pytestmark = pytest.mark.process


def test_ctrl_c_gives_the_best_so_far(site):
    declare(site, "slow", {"slow": "slow_backend"})
    body = "\n".join(["h = torch.atan(x)", *["h = torch.tanh(h) + x"] * 150, "return (h,)"])
    sample = make_sample("s", body, tensor("x", 8, 16))
    arguments = command("explain", sample, "-c", "slow", "--json", "--out", "out", *TIMED_FLAGS)
    with subprocess.Popen(
        arguments,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        assert "the whole graph first" in process.stderr.readline()
        assert all("operators at lines" in process.stderr.readline() for _ in range(2))
        process.send_signal(signal.SIGINT)
        printed, said = process.communicate()
    found = json.loads(printed)
    assert process.returncode == 130 and "best so far" in said and "Traceback" not in said
    assert not found["finished"] and "atan" in found["parts"][0]["operators"]
    assert "atan" in Path("out/model.py").read_text() and Path("out/repro.py").exists()
