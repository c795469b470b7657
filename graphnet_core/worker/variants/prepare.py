"""From a job's variant to the reference that it is measured against. The plugin is not loaded yet.

A sample is first drawn and calibrated as it was recorded. Then come its sizes, its dtype and its gradients, in that
order, so that a rewrite of sizes is proven at the tight tolerance of the recorded dtype.
"""

from __future__ import annotations

from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Iterator, Mapping, Sequence

from graphnet_core.common.errors import describe
from graphnet_core.common.variants import only_sizes
from graphnet_core.protocol.tasks import Subject
from graphnet_core.samples.sample import read_info, unsupported
from graphnet_core.samples.symbols import SHAPES, SYMBOLS, Axes, read_size_axes, require_inputs
from graphnet_core.worker.checks.reference import Overflow, Reference, not_finite
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory

from .dtype import in_dtype
from .flexible import Inflexible
from .making import reference_for
from .recorded import WeakCheck, prepare_judged, require_room, require_strong_check
from .resize import extent, resized, resized_shapes


def prepare_variant(subject: Subject, channel: Channel) -> Reference:
    sizes = sizes_to_set(subject)

    def prepared(fresh_weights: bool) -> Reference:
        sized = at_sizes(prepare_judged(subject, channel, fresh_weights), sizes, subject)
        return with_dtype_and_gradients(sized, subject, channel)

    if fresh_weights_may_help(subject):
        with suppress(WeakCheck):
            return prepared(fresh_weights=False)
        return prepared(fresh_weights=True)
    return prepared(fresh_weights=False)


def fresh_weights_may_help(subject: Subject) -> bool:
    """After a weak check. Under the recorded statistics, a coarser rounding may hide what the input does."""
    return "dtype" in (subject.variant or {})


def sizes_to_set(subject: Subject) -> dict[str, Axes]:
    """The axes of each size that the sample is to be given. This is quick, and ends a job that cannot be done."""
    folder, variant = Path(subject.path), subject.variant or {}
    info = read_info(folder)
    if unsupported(info) or only_sizes(variant) in (None, info.get("variant")):  # a model is captured at its sizes
        return {}
    known = read_size_axes(folder)
    for name in variant["sizes"]:
        if name not in known:
            raise JobEnded("skipped", f"it has no {name}: {_why_unknown(folder, list(known))}")
    # The batch comes last, since its proof needs the rows at their final length.
    return {name: known[name] for name in sorted(variant["sizes"], key=lambda name: name == "batch")}


def _why_unknown(folder: Path, known: Sequence[str]) -> str:
    if known:
        return f"its {SYMBOLS} names only {' and '.join(known)}"
    cause = f"its {SYMBOLS} has no symbol in {SHAPES}" if (folder / SYMBOLS).exists() else f"there is no {SYMBOLS}"
    return f"{cause}. Extract the sample again, or write its symbols as docs/variants.md shows."


def at_sizes(reference: Reference, sizes: Mapping[str, Axes], subject: Subject) -> Reference:
    """The weights of `reference` stay, with their calibration."""
    for name, axes in sizes.items():
        size, arguments = (subject.variant or {})["sizes"][name], reference.workload.values.arguments
        require_inputs(axes, [argument.meta for argument in arguments], Path(subject.path))
        if extent(arguments, axes) != {size}:
            require_room(resized_shapes(arguments, axes, size), subject)
            with _skipping(f"the graph cannot take {name}={size}"):
                reference = _reference_like(reference, resized(reference, name, axes, size), subject)
    return reference


def with_dtype_and_gradients(reference: Reference, subject: Subject, channel: Channel) -> Reference:
    workload = converted(reference.workload, subject)
    if workload.gradients:
        if not any(wanted.value.is_floating_point() or wanted.value.is_complex() for wanted in reference.expected[0]):
            raise JobEnded("skipped", "none of its outputs is a float, so it has no gradient")
        require_room(workload.graph.sample.arguments, subject, backward=True)
    if workload is not reference.workload:
        with _skipping(f"eager cannot run the graph {_how(subject)}"):
            reference = _reference_like(reference, workload, subject)
    channel.record(input_digest=workload.values.digest, precision=workload.float_dtype)
    require_strong_check(reference)
    return reference


def converted(workload: GraphWorkload, subject: Subject) -> GraphWorkload:
    """To the variant's dtype, and with gradients if it has those."""
    variant = subject.variant or {}
    if "dtype" in variant:
        with _skipping(f"eager cannot run the graph in {variant['dtype']}"):
            workload = in_dtype(workload, variant["dtype"])
    if variant.get("backward"):
        workload = workload.with_gradients()
        if not workload.gradients:
            raise JobEnded("skipped", "it has no parameter or input that could have a gradient")
    return workload


def _how(subject: Subject) -> str:
    variant = subject.variant or {}
    words = ["backward" if variant.get("backward") else "", f"in {variant['dtype']}" if "dtype" in variant else ""]
    return " ".join(filter(None, words))


def _reference_like(earlier: Reference, workload: GraphWorkload, subject: Subject) -> Reference:
    """NaN and infinity are values like any other only if they were so in `earlier`."""
    were_real = any(not_finite([wanted.value for wanted in results]) for results in earlier.expected.values())
    return reference_for(workload, subject, non_finite_is_real=were_real)


@contextmanager
def _skipping(what: str) -> Iterator[None]:
    """The sample is sound as it was recorded, so a failure of eager is neither its fault nor the compiler's."""
    try:
        yield
    except Overflow as overflow:
        raise JobEnded("skipped", f"{what}: {overflow.result} is not finite") from None
    except JobEnded:
        raise
    except Exception as error:
        cause = "it runs out of memory" if is_out_of_memory(error) else describe(error)
        raise JobEnded("skipped", f"{what}: {error if isinstance(error, Inflexible) else cause}") from error
