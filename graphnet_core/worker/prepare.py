"""From a sample's folder to a runnable case with its reference. The plugin is not loaded yet."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Callable, Sequence, TypeVar

import torch

from ..errors import SampleError, describe
from ..protocol import Settings
from ..samples.sample import Argument, Sample, read_info, read_sample, unsupported
from ..sizes import format_size
from .case import SETS, Case
from .channel import Channel
from .graph import Graph
from .machine import pin_state, torch_release
from .outcome import Stop, is_out_of_memory
from .reference import Blind
from .repair import repair, rescale
from .stored import read_stored
from .tasks import StartAgain
from .values import Values

CORPUS_TORCH = "2.9"
"""The newest torch that the public corpus needs, assumed for a sample that does not name its own."""
INTERPRETER_BYTES = 400_000_000
_KEEP_INTEGERS = "GRAPHNET_KEEP_INTEGERS"
_INTEGERS_KEPT = "integer inputs reordered rather than redrawn"

T = TypeVar("T")


def load(folder: Path, device: torch.device, memory_limit: int, channel: Channel) -> Graph:
    reason = unsupported(read_info(folder))
    if reason:
        raise Stop("skipped", reason)
    sample = read_sample(folder)
    channel.facts(tensor_bytes=sample.nbytes, graph_digest=sample.digest)
    _require_room(sample, device, memory_limit)
    graph = Graph(sample)
    if _is_from_newer_torch(sample):
        missing = graph.missing_operators()
        if missing:
            raise Stop("skipped", f"needs a newer torch: {torch.__version__} has no {', '.join(missing)}")
    return graph


def precision_label(declared: str, graph: Graph) -> str:
    """A backend's precision is for float32 values. Unless it lowers them, a graph in another dtype runs in that."""
    return graph.sample.float_dtype if declared == "float32" else declared


def _require_room(sample: Sample, device: torch.device, limit: int) -> None:
    # The most is held during the float64 reference: the tensors, a widened copy, and the input sets.
    metas = [(argument.meta, argument.role == "input") for argument in sample.arguments]
    needed = sum(meta.nbytes * (4 * SETS if varies else 1) + meta.numel * 8 for meta, varies in metas)
    if device.type == "cuda":
        limit = torch.cuda.mem_get_info(device)[0]
    if needed + INTERPRETER_BYTES > limit:
        raise Stop(
            "skipped",
            f"too large: its {format_size(sample.nbytes)} of tensors need about "
            f"{format_size(needed + INTERPRETER_BYTES)} of memory, and the limit is {format_size(limit)}",
        )


def _is_from_newer_torch(sample: Sample) -> bool:
    return torch_release() < torch_release(str(sample.info.get("torch_version", CORPUS_TORCH)))


def prepare_case(graph: Graph, device: torch.device, settings: Settings, channel: Channel) -> Case:
    """For when nothing will be judged."""
    return prepare(graph, device, settings, channel, lambda case: None)[0]


def prepare(
    graph: Graph, device: torch.device, settings: Settings, channel: Channel, refer: Callable[[Case], T]
) -> tuple[Case, T]:
    """Tries the sample as recorded first, and departs from that only if it fails or `refer` finds it blind."""
    stored = read_stored(graph.sample)
    arguments, repairs = (list(graph.sample.arguments), []) if stored else repair(graph.sample)
    repairs += graph.repairs

    def attempt(arguments: Sequence[Argument], keep_integers: bool) -> tuple[Case, T]:
        channel.phase("inputs")
        pin_state(device, settings.threads or 1, "float32")
        values = Values(arguments, settings.seed, device, SETS, keep_integers, stored)
        channel.facts(input_digest=values.digest, repairs=repairs)
        channel.phase("eager")
        torch.manual_seed(settings.seed)
        case = Case(graph, values, device, settings.weights)
        layers = case.settle()
        notes = [f"batch-norm statistics calibrated ({layers})"] if layers else []
        notes += [f"written by the graph, so restored for each call ({len(case.written)})"] * bool(case.written)
        channel.facts(repairs=repairs + notes)
        return case, refer(case)

    rescaled = False
    keep_integers = not any(a.role == "input" and a.meta.integral and a.meta.data for a in arguments)
    if _KEEP_INTEGERS in os.environ:
        keep_integers = True
        repairs.append(_INTEGERS_KEPT)
    while True:
        try:
            return attempt(arguments, keep_integers)
        except Blind:
            if rescaled or stored:
                raise
            arguments, rescaled = rescale(arguments), True
            repairs.append("weights drawn at 1/sqrt(fan-in), as the recorded statistics hide the input")
        except Stop:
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
        return Stop("skipped", f"needs a newer torch than {torch.__version__}: {message}")
    return SampleError(message)
