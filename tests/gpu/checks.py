"""What `scripts/test-gpu` checks. Each check is one run, and the quick ones come first."""

from dataclasses import dataclass, field
from typing import Callable

from building import WEIGHT, make_sample, tensor
from tensorrt_operators import all_operators

PLANTED = "gpu-faults"


def product(folder):
    """Large enough for cuBLAS to use TF32 where it may."""
    body = f"return (torch.tanh(x @ {WEIGHT}),)"
    return make_sample(folder / "product", body, tensor("x", 512, 512), tensor(WEIGHT, 512, 512, std=0.05))


def operators(folder):
    return all_operators(folder / "operators")


@dataclass(frozen=True)
class Check:
    name: str
    compiler: str
    samples: list
    """Names of bundled samples, or functions that write one."""
    options: dict = field(default_factory=dict)
    status: str = "ok"
    claim: str = ""
    holds: Callable = lambda record: True
    """Whether `claim` is true of a record."""

    def problem(self, record):
        if record.status != self.status:
            return f"{record.status}, not {self.status}: {record.error}"
        if not (record.device.startswith("cuda") and record.hardware["gpu"]):
            return f"it ran on {record.device}"
        return None if self.holds(record) else f"it is not true that {self.claim}"


def planted(name, status, claim="", holds=lambda record: True, **options):
    return Check(name, PLANTED, [product], {"fault": name.replace("-", "_"), **options}, status, claim, holds)


def used_tf32(record):
    """Against the float32 reference, TF32 is about 1e-4 off. GPUs have it from compute capability 8."""
    return record.baseline_precision == "tf32" and (record.relative_error > 1e-5 or int(record.versions["sm"]) < 8)


WHOLE = {"claim": "all of it is compiled", "holds": lambda record: record.coverage["share"] == 1}
TEXT, CUDA_TEXT, VISION, GRAPH = "text/bert-pruned", "text/gpt2-mini-cuda", "vision/resnet18", "graph/gcn"

CHECKS = [
    Check(
        "eager",
        "eager",
        [CUDA_TEXT, VISION, GRAPH],
        claim="both sides take the same time within 15%, and have times by CUDA events",
        holds=lambda r: 0.85 < r.speedup < 1.15 and r.eager_event_ms and r.compiled_event_ms,
    ),
    planted("side-stream", "ok", "the work on the side stream is timed", lambda r: r.compiled_ms > 10),
    planted("late-launch", "wrong", "the cause is named", lambda r: "before its work was done" in r.error),
    planted("stale-graph", "wrong", "the cause is named", lambda r: "stale" in r.error),
    planted("tf32", "ok", "TF32 stays off unless it is declared", lambda r: r.relative_error < 1e-5),
    planted(
        "tf32-declared",
        "ok",
        "TF32 is on",
        used_tf32,
        fault="tf32",
        precision="tf32",
    ),
    planted("own-allocator", "ok", "its 512 MiB are counted", lambda r: r.device_memory_bytes >= 512 << 20),
    planted("too-much-memory", "out_of_memory"),
    planted("device-assert", "runtime_error"),
    Check("inductor", "inductor", [CUDA_TEXT, GRAPH], **WHOLE),
    Check("inductor-cuda-graphs", "inductor", [VISION], {"mode": "reduce-overhead"}, **WHOLE),
    Check("xla", "xla", [CUDA_TEXT, VISION], **WHOLE),
    Check("onnxruntime", "onnxruntime", [TEXT]),
    Check("tensorrt", "tensorrt", [operators], {"min_block_size": 1}),
    Check("tensorrt-compile", "tensorrt", [operators], {"min_block_size": 1, "frontend": "compile"}),
    Check("tensorrt-float16", "tensorrt", [TEXT, VISION], {"precision": "float16"}),
    Check("bladedisc", "bladedisc", [VISION], claim="it has an engine", holds=lambda r: r.coverage["engines"]),
]
