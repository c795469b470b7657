"""A backend that writes down when it works, for tests of jobs that share their cores.

A job is named by the rows of its input. `LEADER` compiles for as long as it takes the others to be timed.
"""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from graphnet_core import Option, hookimpl

LEADER = 8
HEARTBEAT = """
import sys, time
with open(sys.argv[1], "a", buffering=1) as beats:
    while True:
        print(time.monotonic(), file=beats)
        time.sleep(0.01)
"""


def note(name):
    with open(name, "a") as file:
        print(time.monotonic(), file=file)


def wait_for(name, seconds):
    for _ in range(int(seconds * 100)):
        if Path(name).exists():
            return
        time.sleep(0.01)


@hookimpl
def graphnet_options():
    return {
        "patience": Option(120, "seconds to wait for the other job"),
        "megabytes": Option(0, "that the leader takes while it compiles"),
        "hang": Option(False, "in the first call, unless it has done that before"),
    }


@hookimpl
def graphnet_compile(model, inputs, options):
    job = len(inputs[0])
    note(f"compiling-{job}")
    if job == LEADER:
        # One helper stays in the worker, and the other leaves its process group.
        subprocess.Popen([sys.executable, "-c", HEARTBEAT, "beats"], start_new_session=True)
        threading.Thread(target=lambda: [note("beats") or time.sleep(0.01) for _ in range(10**6)], daemon=True).start()
        wait_for("beats", options["patience"])
        Path("leading").touch()
        ballast = b"x" * (options["megabytes"] * 10**6)
        time.sleep(1 if ballast else 0)
        wait_for("calls-4", options["patience"])
    else:
        wait_for("leading", options["patience"])
    note(f"compiling-{job}")

    def call(*inputs):
        note(f"calls-{job}")
        if options["hang"] and not Path("hung").exists():
            Path("hung").touch()
            time.sleep(1000)
        os.environ["COMPILED"] = "1"
        outputs = [output * 1 for output in model(*inputs)]
        del os.environ["COMPILED"]
        return outputs

    return call
