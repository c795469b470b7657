"""What `scripts/test-gpu` checks. Each check is one run, and the quick ones come first."""

from dataclasses import dataclass, field
from typing import Any, Callable

from building import BATCH, WEIGHT, make_sample, tensor
from fused_operators import fused_operators
from tensorrt_operators import all_operators

PLANTED = "gpu-faults"


def product(folder):
    """Large enough for cuBLAS to use TF32 where it may."""
    body = f"return (torch.tanh(x @ {WEIGHT}),)"
    return make_sample(folder / "product", body, tensor("x", 512, 512), tensor(WEIGHT, 512, 512, std=0.05))


def operators(folder):
    return all_operators(folder / "operators")


def cuda_operators(folder):
    return fused_operators(folder / "cuda-operators")


def cache(folder):
    """It writes to an argument, and reads a large input that is not contiguous."""
    body = "cache.add_(x)\nreturn ((cache.sin() @ x).tanh(),)"
    return make_sample(
        folder / "cache", body, tensor("x", 1024, 1024, std=0.1, stride=(1, 1024)), tensor("cache", 1024, 1024)
    )


def partly_in_pytorch(folder):
    return make_sample(folder / "partly-in-pytorch", "return (x.exp().lgamma().sin(),)", tensor("x", 8, 8))


def large_weight(folder):
    metas = tensor("x", 1, 8192), tensor(WEIGHT, 8192, 8192, std=0.01)
    return make_sample(folder / "large-weight", f"return ((x @ {WEIGHT}).tanh().sin().cos().exp(),)", *metas)


def short_table(folder):
    """A batch of over four rows reads beyond its table."""
    body = f"return (x.sin() + 0 * {WEIGHT}[torch.arange(x.shape[0], device=x.device)],)"
    return make_sample(folder / "short-table", body, tensor("x", 2, 8), tensor(WEIGHT, 4, 8), axes=BATCH)


@dataclass(frozen=True)
class Check:
    name: str
    compiler: str
    samples: list
    """Names of bundled samples, or functions that write one."""
    options: dict = field(default_factory=dict)
    status: Any = "ok"
    """The status of each record, or a function that gives it."""
    claim: str = ""
    holds: Callable = lambda record: True
    """Whether `claim` is true of a record."""
    variants: dict = field(default_factory=dict)
    """Further arguments for `run`."""

    def problem(self, record):
        status = self.status(record) if callable(self.status) else self.status
        if record.status != status:
            return f"{record.status}, not {status}: {record.error}"
        if not (record.device.startswith("cuda") and record.hardware["gpu"]):
            return f"it ran on {record.device}"
        return None if self.holds(record) else f"it is not true that {self.claim}"


def planted(name, status, claim="", holds=lambda record: True, **options):
    return Check(name, PLANTED, [product], {"fault": name.replace("-", "_"), **options}, status, claim, holds)


def used_tf32(record):
    """Against the float32 reference, TF32 is about 1e-4 off. GPUs have it from compute capability 8."""
    return record.baseline_precision == "tf32" and (record.relative_error > 1e-5 or int(record.versions["sm"]) < 8)


def in_tf32(compiler, **options):
    claim = "both sides are in TF32, as shows in the error"

    def holds(record):
        return record.precision == record.baseline_precision == "tf32" and record.relative_error > 1e-5

    return Check(f"{compiler}-tf32", compiler, [product], {"precision": "tf32", **options}, "ok", claim, holds)


def counts_weights_once(compiler):
    claim = "its 256 MiB of weights count once"
    return Check(
        f"{compiler}-memory",
        compiler,
        [large_weight],
        {},
        "ok",
        claim,
        lambda r: 256 <= r.device_memory_bytes >> 20 < 512,
    )


WHOLE = {"claim": "all of it is compiled", "holds": lambda record: record.coverage["share"] == 1}
ANY_SIZE, BERT = {"min_block_size": 1}, "text/bert-mini"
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
    Check(
        "assert-in-eager",
        "eager",
        [short_table],
        status=lambda record: "skipped" if record.variant["sizes"]["batch"] == 8 else "ok",
        variants={"sizes": {"batch": [8, 2, 4]}, "dynamic": True},
    ),
    in_tf32("eager"),
    Check("inductor", "inductor", [CUDA_TEXT, GRAPH], **WHOLE),
    Check("inductor-cuda-graphs", "inductor", [VISION], {"mode": "reduce-overhead"}, **WHOLE),
    in_tf32("inductor"),
    Check("xla", "xla", [BERT, CUDA_TEXT, VISION, cuda_operators], **WHOLE),
    in_tf32("xla"),
    counts_weights_once("xla"),
    Check("onnxruntime", "onnxruntime", [TEXT, cache]),
    Check("onnxruntime-cuda-graphs", "onnxruntime", [VISION, cache], {"cuda_graphs": True}),
    in_tf32("onnxruntime"),
    counts_weights_once("onnxruntime"),
    Check("tensorrt", "tensorrt", [operators, cuda_operators, cache], ANY_SIZE),
    Check("tensorrt-compile", "tensorrt", [operators, cuda_operators, cache], {**ANY_SIZE, "frontend": "compile"}),
    Check("tensorrt-float16", "tensorrt", [TEXT, VISION], {"precision": "float16"}),
    Check("tensorrt-cuda-graphs", "tensorrt", [product, cache, partly_in_pytorch], {**ANY_SIZE, "cuda_graphs": True}),
    in_tf32("tensorrt", **ANY_SIZE),
    counts_weights_once("tensorrt"),
    Check("bladedisc", "bladedisc", [VISION, cache], claim="it has an engine", holds=lambda r: r.coverage["engines"]),
    Check("bladedisc-dynamic", "bladedisc", [VISION], variants={"sizes": {"batch": [2, 4]}, "dynamic": True}),
    Check("aotinductor", "aotinductor", [GRAPH], **WHOLE),
]
