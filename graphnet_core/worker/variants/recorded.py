"""Turning a sample's folder into a runnable workload with its reference. The plugin is not loaded yet."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Callable, Sequence

import torch

from graphnet_core.common.errors import SampleError, describe
from graphnet_core.common.units import format_size
from graphnet_core.common.variants import is_training
from graphnet_core.plugin.discovery import load_target
from graphnet_core.protocol.tasks import Subject
from graphnet_core.samples.frameworks import Untranslatable, find_reader, framework_of
from graphnet_core.samples.origin import CAPTURE_ERROR
from graphnet_core.samples.sample import Argument, Sample, read_info, read_sample, sample_of, unsupported
from graphnet_core.worker.checks.reference import Reference
from graphnet_core.worker.devices.machine import pin_state, torch_release
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.model.graph_workload import GraphWorkload, make_workload
from graphnet_core.worker.model.workload import SETS
from graphnet_core.worker.process.asserts import allow_restarts
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import JobEnded
from graphnet_core.worker.tensors.repair import repair
from graphnet_core.worker.tensors.stored import read_stored, values_used
from graphnet_core.worker.tensors.values import Values, Variation

from .making import WorkloadMaker, reference_for
from .recipe import Recipe

CORPUS_TORCH = "2.9"
"""The newest torch that the public corpus needs, assumed for a sample that does not name its own."""
INTERPRETER_BYTES = 400_000_000

Judged = Callable[[GraphWorkload, Recipe], Reference]


class WeakCheck(JobEnded):
    """The job ends because its check is so weak that a wrong answer would pass."""


def _load(subject: Subject, channel: Channel) -> Graph:
    folder = Path(subject.path)
    info = read_info(folder)
    if isinstance(info.get(CAPTURE_ERROR), str):
        raise SampleError(info[CAPTURE_ERROR])
    reason = unsupported(info)
    if reason:
        raise JobEnded("skipped", reason)
    if is_training(subject.variant):
        raise JobEnded("skipped", "--train needs a module, since a graph has one mode. For a graph, use --backward")
    sample, framework = read_sample(folder), framework_of(info)
    channel.record(tensor_bytes=sample.nbytes, graph_digest=sample.digest, framework=framework)
    graph = _translated(sample, framework) if framework else Graph(sample)
    require_room(graph.sample.arguments, subject)
    if _is_from_newer_torch(sample):
        missing = graph.missing_operators()
        if missing:
            raise JobEnded("skipped", f"needs a newer torch: {torch.__version__} has no {', '.join(missing)}")
    return graph


def _translated(sample: Sample, framework: str) -> Graph:
    entry = find_reader(framework)
    assert entry, "a sample without a reader is unsupported"
    metas = [argument.meta for argument in sample.arguments]
    try:
        made = load_target(entry.target)(sample.path / "model.py", sample.source, metas)
    except Untranslatable as reason:
        raise JobEnded("skipped", str(reason)) from None
    except ImportError as error:
        raise JobEnded(
            "skipped", f"{entry.distribution} does not work in this backend's environment: {error}"
        ) from None
    info = {**sample.info, "torch_version": torch.__version__}
    graph = Graph(sample_of(sample.path, info, made.source, {meta.name: meta for meta in made.arguments}))
    graph.repairs += made.repairs
    return graph


def require_room(arguments: Sequence[Argument], subject: Subject, backward: bool = False) -> None:
    # Memory peaks during the float64 reference, which holds the tensors, a widened copy, and the input sets. Like an
    # input, a gradient is held several times for each set.
    metas = [(a.meta, a.role == "input" or (backward and a.differentiable)) for a in arguments]
    needed = sum(meta.nbytes * (4 * SETS if varies else 1) + meta.numel * 8 for meta, varies in metas)
    device = torch.device(subject.settings.device)
    limit = torch.cuda.mem_get_info(device)[0] if device.type == "cuda" else subject.memory_limit
    if needed + INTERPRETER_BYTES > limit:
        raise JobEnded(
            "skipped",
            f"too large: its {format_size(sum(meta.nbytes for meta, _ in metas))} of tensors need about "
            f"{format_size(needed + INTERPRETER_BYTES)} of memory, and the limit is {format_size(limit)}",
        )


def _is_from_newer_torch(sample: Sample) -> bool:
    return torch_release() < torch_release(str(sample.info.get("torch_version", CORPUS_TORCH)))


def prepare_judged(subject: Subject, channel: Channel, fresh_weights: bool = False) -> Reference:
    """Make the sample's reference. Depart from the sample as recorded only if it fails, or its results tell nothing."""

    def judged(workload: GraphWorkload, recipe: Recipe) -> Reference:
        # Other weights may mend an overflow, but not a NaN in the user's input.
        is_real = recipe.has_real_inputs and (workload.values.non_finite_inputs or not recipe.can_rescale)
        return reference_for(workload, subject, non_finite_is_real=is_real)

    maker = _WorkloadMaker(subject, channel)
    if fresh_weights and maker.recipe.can_rescale:
        maker.recipe = maker.recipe.with_fresh_weights()
    reference = maker.first_informative(judged)
    require_strong_check(reference)
    return _with_stronger_attention(maker, judged, reference)


def require_strong_check(reference: Reference) -> None:
    """End the job if its check is too weak to prove an answer right. With real inputs, go on: it may find one wrong."""
    if reference.weakness and not reference.workload.values.real_sets:
        raise WeakCheck("inconclusive", reference.weakness)


def _with_stronger_attention(maker: _WorkloadMaker, judged: Judged, plain: Reference) -> Reference:
    """Return a reference with stronger attention, unless it fails, is weak, or more than doubles the tolerance."""
    recipe, stronger = maker.recipe, maker.recipe.with_stronger_attention(maker.graph)
    if stronger is None:
        return plain
    maker.recipe = stronger
    with suppress(JobEnded, SampleError):
        reference = maker.make(judged)
        if not reference.weakness and reference.allowed_error <= 2 * plain.allowed_error:
            return reference
    maker.recipe = recipe
    return maker.make(judged)


def prepare_unjudged(subject: Subject, channel: Channel) -> GraphWorkload:
    return _WorkloadMaker(subject, channel).make(lambda workload, recipe: workload)


class _WorkloadMaker(WorkloadMaker[GraphWorkload]):
    def __init__(self, subject: Subject, channel: Channel) -> None:
        self._settings, self._channel = subject.settings, channel
        self._device = torch.device(subject.settings.device)
        channel.phase("load")
        self.graph = _load(subject, channel)
        channel.record(precision=self.graph.sample.float_dtype)
        stored = read_stored(self.graph.sample)
        arguments, repairs = repair(self.graph.sample, stored)
        channel.record(values=values_used(arguments, stored))
        self.recipe = Recipe(arguments, stored, self._settings.seed, Variation(), notes=repairs + self.graph.repairs)
        pin_state(self._device, self._settings.threads or 1, "float32")
        allow_restarts()

    def draft(self, values: Values, device: torch.device) -> GraphWorkload:
        return GraphWorkload(self.graph, values, device, values.input_sets, bind_weights=False)

    def failure(self, error: Exception) -> Exception:
        return _eager_failure(self.graph, error)

    def workload(self) -> GraphWorkload:
        channel, settings, notes = self._channel, self._settings, self.recipe.described()
        channel.phase("inputs")
        pin_state(self._device, settings.threads or 1, "float32")
        values = self.recipe.values(self._device)
        channel.record(input_digest=values.digest, repairs=notes)
        channel.phase("eager")
        torch.manual_seed(settings.seed)
        workload = make_workload(self.graph, values, self._device, bind_weights=settings.weights == "constants")
        if values.borrowed & set(workload.mutated):  # The graph wrote to the stored values, so they are read again.
            self.recipe = replace(self.recipe, stored=read_stored(self.graph.sample), borrows=False)
            return self.workload()
        if workload.batch_norms:
            notes.append(f"batch-norm statistics calibrated ({workload.batch_norms})")
        if workload.mutated:
            notes.append(f"written by the graph, so restored for each call ({len(workload.mutated)})")
        channel.record(repairs=notes)
        return workload


def _eager_failure(graph: Graph, error: Exception) -> Exception:
    message = f"{graph.locate(error)}: {describe(error)}"
    lacking = r"not implemented for '|unexpected keyword argument|invalid combination of arg|has no attribute"
    if _is_from_newer_torch(graph.sample) and re.search(lacking, str(error)):
        return JobEnded("skipped", f"needs a newer torch than {torch.__version__}: {message}")
    return SampleError(message)
