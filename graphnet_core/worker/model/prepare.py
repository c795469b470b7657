"""From a sample's folder to a runnable workload with its reference. The plugin is not loaded yet."""

from __future__ import annotations

import os
import re
from functools import partial
from pathlib import Path
from typing import Callable, Sequence, TypeVar

import torch

from graphnet_core.errors import SampleError, describe
from graphnet_core.protocol.tasks import Subject
from graphnet_core.samples.sample import Argument, Sample, read_info, read_sample, unsupported
from graphnet_core.sizes import format_size
from graphnet_core.vocabulary import Precision
from graphnet_core.worker.checks.reference import Reference, UninformativeOutputs, make_reference
from graphnet_core.worker.devices.machine import pin_state, torch_release
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.dispatch import StartAgain
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory
from graphnet_core.worker.tensors.repair import repair, rescale
from graphnet_core.worker.tensors.stored import read_stored
from graphnet_core.worker.tensors.values import Values

from .graph import Graph
from .workload import SETS, Workload, make_workload

CORPUS_TORCH = "2.9"
"""The newest torch that the public corpus needs, assumed for a sample that does not name its own."""
INTERPRETER_BYTES = 400_000_000
_KEEP_INTEGERS = "GRAPHNET_KEEP_INTEGERS"
_INTEGERS_KEPT = "integer inputs reordered rather than redrawn"

T = TypeVar("T")


def _load(folder: Path, device: torch.device, memory_limit: int, channel: Channel) -> Graph:
    reason = unsupported(read_info(folder))
    if reason:
        raise JobEnded("skipped", reason)
    sample = read_sample(folder)
    channel.record(tensor_bytes=sample.nbytes, graph_digest=sample.digest)
    _require_room(sample, device, memory_limit)
    graph = Graph(sample)
    if _is_from_newer_torch(sample):
        missing = graph.missing_operators()
        if missing:
            raise JobEnded("skipped", f"needs a newer torch: {torch.__version__} has no {', '.join(missing)}")
    return graph


def precision_label(declared: Precision, graph: Graph) -> Precision:
    """A backend's precision is for float32 values. Unless it lowers them, a graph in another dtype runs in that."""
    return graph.sample.float_dtype if declared == "float32" else declared


def _require_room(sample: Sample, device: torch.device, limit: int) -> None:
    # The most is held during the float64 reference: the tensors, a widened copy, and the input sets.
    metas = [(argument.meta, argument.role == "input") for argument in sample.arguments]
    needed = sum(meta.nbytes * (4 * SETS if varies else 1) + meta.numel * 8 for meta, varies in metas)
    if device.type == "cuda":
        limit = torch.cuda.mem_get_info(device)[0]
    if needed + INTERPRETER_BYTES > limit:
        raise JobEnded(
            "skipped",
            f"too large: its {format_size(sample.nbytes)} of tensors need about "
            f"{format_size(needed + INTERPRETER_BYTES)} of memory, and the limit is {format_size(limit)}",
        )


def _is_from_newer_torch(sample: Sample) -> bool:
    return torch_release() < torch_release(str(sample.info.get("torch_version", CORPUS_TORCH)))


def prepare_judged(subject: Subject, channel: Channel) -> tuple[Workload, Reference]:
    """With the right answers."""
    use_precision = partial(pin_state, torch.device(subject.settings.device), subject.settings.threads or 1)
    return _prepare(subject, channel, lambda made: make_reference(made, subject.findings.precision, use_precision))


def prepare_unjudged(subject: Subject, channel: Channel) -> Workload:
    return _prepare(subject, channel, lambda made: None)[0]


def _prepare(subject: Subject, channel: Channel, finish: Callable[[Workload], T]) -> tuple[Workload, T]:
    """Tries the sample as recorded first. It departs from that only if it fails, or if its outputs tell nothing."""
    settings, device = subject.settings, torch.device(subject.settings.device)
    channel.phase("load")
    if subject.variant:
        raise JobEnded("skipped", f"this version cannot make the variant {subject.variant}")
    graph = _load(Path(subject.path), device, subject.memory_limit, channel)
    channel.record(precision=precision_label(subject.findings.precision, graph))
    stored = read_stored(graph.sample)
    arguments, repairs = (list(graph.sample.arguments), []) if stored else repair(graph.sample)
    repairs += graph.repairs

    def attempt(arguments: Sequence[Argument], keep_integers: bool) -> tuple[Workload, T]:
        channel.phase("inputs")
        pin_state(device, settings.threads or 1, "float32")
        values = Values(arguments, settings.seed, device, SETS, keep_integers, stored)
        channel.record(input_digest=values.digest, repairs=repairs)
        channel.phase("eager")
        torch.manual_seed(settings.seed)
        workload = make_workload(graph, values, device, bind_weights=settings.weights == "constants")
        notes = []
        if workload.batch_norms:
            notes.append(f"batch-norm statistics calibrated ({workload.batch_norms})")
        if workload.mutated:
            notes.append(f"written by the graph, so restored for each call ({len(workload.mutated)})")
        channel.record(repairs=repairs + notes)
        return workload, finish(workload)

    rescaled = False
    keep_integers = not any(a.role == "input" and a.meta.integral and a.meta.data for a in arguments)
    if _KEEP_INTEGERS in os.environ:
        keep_integers = True
        repairs.append(_INTEGERS_KEPT)
    while True:
        try:
            return attempt(arguments, keep_integers)
        except UninformativeOutputs:
            if rescaled or stored:
                raise
            arguments, rescaled = rescale(arguments), True
            repairs.append("weights drawn at 1/sqrt(fan-in), as the recorded statistics hide the input")
        except JobEnded:
            raise
        except Exception as error:
            if is_out_of_memory(error):
                raise
            if keep_integers:
                raise _eager_failure(graph, error) from error
            if device.type == "cuda":  # an index out of range ends CUDA for the whole process
                raise StartAgain(_KEEP_INTEGERS) from None
            keep_integers = True
            repairs.append(_INTEGERS_KEPT)


def _eager_failure(graph: Graph, error: Exception) -> Exception:
    message = f"{graph.locate(error)}: {describe(error)}"
    lacking = r"not implemented for '|unexpected keyword argument|invalid combination of arg|has no attribute"
    if _is_from_newer_torch(graph.sample) and re.search(lacking, str(error)):
        return JobEnded("skipped", f"needs a newer torch than {torch.__version__}: {message}")
    return SampleError(message)
