"""The model to compile for a worker's jobs. With `--dynamic`, one model takes all their sizes."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Mapping, Sequence

from graphnet_core.capture.saved import SavedModule
from graphnet_core.common.variants import missing_ability, sizes_in
from graphnet_core.plugin.types import Dynamic, size_ranges
from graphnet_core.protocol.tasks import Subject
from graphnet_core.samples.origin import origin_of
from graphnet_core.samples.sample import read_info
from graphnet_core.worker.checks.reference import Reference
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.model.workload import Workload
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import JobEnded, ending_one_job

from .flexible import Inflexible, flexible_graph
from .of_module import module_reference, usable_module
from .prepare import (
    at_sizes,
    converted,
    fresh_weights_may_help,
    prepare_variant,
    sizes_to_set,
    with_dtype_and_gradients,
)
from .recorded import WeakCheck, prepare_judged, prepare_unjudged
from .resize import gives_other_results


@dataclass(frozen=True)
class Prepared:
    references: Mapping[int, Reference]
    """By the position of their job, the largest size first. The other jobs have ended."""
    workload: Workload
    """What the backend gets. It takes every size, and its inputs are those of the largest."""
    dynamic: Dynamic = ()

    @property
    def shapes(self) -> list[list[list[int]]]:
        """At each size, that of each input."""
        return [_shapes(reference.workload) for reference in self.references.values()]


def prepare_jobs(subjects: Sequence[Subject], channel: Channel) -> Prepared:
    channel.phase("load")
    for position, subject in enumerate(subjects):
        with ending_one_job(position, channel):
            channel.record(**asdict(origin_of(read_info(Path(subject.path)))))
            _require_ability(subject)
    saved = usable_module(subjects, channel)
    if saved:
        return _prepare_module(saved, subjects, channel)
    if subjects[0].settings.build_only and not subjects[0].variant:  # Only a variant's rewrite needs eager's results.
        return Prepared({}, prepare_unjudged(subjects[0], channel))
    if len(subjects) == 1:
        reference = prepare_variant(subjects[0], channel)
        return Prepared({0: reference}, reference.workload)
    plain, references = _at_each_size(subjects, channel)
    order, dynamic = _changing_sizes(plain, subjects, channel)
    largest = plain[order[0]].workload
    try:
        flexible = replace(largest, graph=_one_graph(largest, list(plain.values())))
    except Inflexible as error:
        raise JobEnded("skipped", f"no one graph takes all sizes: {error}") from None
    return Prepared({position: references[position] for position in order}, converted(flexible, subjects[0]), dynamic)


def _require_ability(subject: Subject) -> None:
    lacking = missing_ability(subject.variant or {}, subject.backend_info.abilities)
    if lacking:
        raise JobEnded("skipped", f"the backend '{subject.backend}' does not do {lacking} with this device and options")


def _prepare_module(saved: SavedModule, subjects: Sequence[Subject], channel: Channel) -> Prepared:
    references = {}
    for position in list(channel.unfinished):
        with ending_one_job(position, channel):
            references[position] = module_reference(saved, subjects[position], channel)
    if len(subjects) == 1:
        return Prepared(references, references[0].workload)
    order, dynamic = _changing_sizes(references, subjects, channel)
    sizes = tuple(size for reference in references.values() for size in reference.workload.model.sizes)
    largest = references[order[0]].workload
    flexible = replace(largest, model=replace(largest.model, sizes=sizes))
    return Prepared({position: references[position] for position in order}, flexible, dynamic)


def _changing_sizes(
    references: Mapping[int, Reference], subjects: Sequence[Subject], channel: Channel
) -> tuple[list[int], Dynamic]:
    """Return the jobs' positions, the largest size first, and the dimensions that differ between them."""
    order = sorted(references, key=lambda position: -sum(t.numel() for t in references[position].workload.inputs(0)))
    workloads = [references[position].workload for position in order]
    if len({(*workload.input_names, *map(len, _shapes(workload))) for workload in workloads}) > 1:
        raise JobEnded("skipped", "no one graph takes all sizes: it has other arguments at each")
    dynamic = size_ranges([_shapes(workload) for workload in workloads])
    if not dynamic:
        raise JobEnded("skipped", "--dynamic needs two sizes, and the graph takes no other of those that were given")
    channel.record(dynamic_sizes=sizes_in([subjects[position].variant for position in order]))
    return order, dynamic


def _at_each_size(
    subjects: Sequence[Subject], channel: Channel, fresh_weights: bool = False
) -> tuple[dict[int, Reference], dict[int, Reference]]:
    """By job, its reference with only the sizes set, and that of its whole variant."""
    plain, whole = {}, {}
    recorded: dict[str, Reference] = {}  # the sizes of a sample share its weights, and those of a model are samples
    start_again = False
    for position in list(channel.unfinished):
        subject = subjects[position]
        with ending_one_job(position, channel):
            try:
                sizes = sizes_to_set(subject)
                if subject.path not in recorded:
                    same_sample = [n for n in range(position, len(subjects)) if subjects[n].path == subject.path]
                    with channel.only_for(same_sample):
                        recorded[subject.path] = prepare_judged(subject, channel, fresh_weights)
                channel.phase("eager")
                plain[position] = at_sizes(recorded[subject.path], sizes, subject)
                whole[position] = with_dtype_and_gradients(plain[position], subject, channel)
            except WeakCheck:
                if fresh_weights or not fresh_weights_may_help(subject):
                    raise
                start_again = True
                break
    if start_again:
        del plain, whole, recorded  # they hold the weights
        return _at_each_size(subjects, channel, fresh_weights=True)
    return {position: plain[position] for position in whole}, whole


def _one_graph(largest: GraphWorkload, references: Sequence[Reference]) -> Graph:
    def fault_in(graph: Graph) -> str | None:
        if any(gives_other_results(replace(largest, graph=graph), reference) for reference in references):
            return "with its sizes rewritten, it does not give the right outputs at each"
        return None

    def differing_axes(workload: GraphWorkload) -> int:
        return sum(a != b for own, its in zip(_shapes(largest), _shapes(workload)) for a, b in zip(own, its))

    other = max((reference.workload for reference in references), key=differing_axes)
    return flexible_graph(largest, replace(largest, input_sets=other.input_sets), fault_in)


def _shapes(workload: Workload) -> list[list[int]]:
    return [list(tensor.shape) for tensor in workload.inputs(0)]
