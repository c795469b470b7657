"""Makes torch pretend to have SIMULATED_GPUS GPUs, whose tensors stay on the CPU.

It lets the harness's own code for CUDA run here, and shows nothing about a real GPU. Each call that matters to the
tests is printed, and so lands in the worker's log. With SIMULATED_FAULT, its kernels fail from the start.
"""

import os
import time
from types import SimpleNamespace

import torch

TOTAL = 80 << 30
used = {"cached": 3 << 30, "held": 1 << 30}
real_to = torch.Tensor.to


def on_host(value):
    return "cpu" if isinstance(value, (str, torch.device)) and torch.device(value).type == "cuda" else value


def synchronize(device=None):
    if torch.cuda.simulated_fault:
        raise RuntimeError(f"CUDA error: {torch.cuda.simulated_fault}\nCUDA kernel errors might be reported later.")


def to(tensor, *args, **kwargs):
    if any(on_host(value) is not value for value in args):
        synchronize()
    return real_to(tensor, *map(on_host, args), **{key: on_host(value) for key, value in kwargs.items()})


class Event:
    def __init__(self, enable_timing):
        self.time = None

    def record(self):
        if self.time is None:
            print("gpu: event created")
        self.time = time.perf_counter()

    def elapsed_time(self, other):
        return 1000 * (other.time - self.time)


def empty_cache():
    print("gpu: cache emptied")
    used["cached"] = 0


torch.Tensor.to = to
vars(torch.cuda).update(
    simulated_memory=used,
    Event=Event,
    empty_cache=empty_cache,
    is_available=lambda: True,
    device_count=lambda: int(os.environ["SIMULATED_GPUS"]),
    set_device=lambda device: None,
    synchronize=synchronize,
    simulated_fault=os.environ.get("SIMULATED_FAULT"),
    get_device_capability=lambda device=None: (9, 0),
    get_device_name=lambda device: "Simulated GPU",
    get_device_properties=lambda number: SimpleNamespace(uuid=f"{os.environ['SIMULATED_MACHINE']}-{number}"),
    get_rng_state=lambda device: torch.zeros(1),
    mem_get_info=lambda device: (TOTAL - sum(used.values()), TOTAL),
)
