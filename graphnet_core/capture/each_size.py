"""Capturing a model for a run: a sample for each size, and one file of weights for them all."""

from __future__ import annotations

import hashlib
from dataclasses import replace
from functools import partial
from itertools import combinations
from multiprocessing.sharedctypes import RawValue
from pathlib import Path
from typing import Callable, Iterator, Mapping

import torch

from graphnet_core.common.errors import InputsRejected, MachineError
from graphnet_core.common.variants import variant_words
from graphnet_core.common.vocabulary import Variant
from graphnet_core.plugin.types import Model
from graphnet_core.protocol.tasks import CapturedSizes, SizesToCapture
from graphnet_core.samples.origin import WEIGHTS
from graphnet_core.samples.write import write_info

from .describe import describe_sample
from .extract import save_tensors, write_graph
from .inputs import Inputs
from .original import original_results
from .read_numbers import with_private_constants
from .resize import Resizer
from .sandbox import PROBE_LIMIT_S, CopyDied, in_a_copy, on_the_cpu
from .symbols import InputAxes, differing_axes, require_true_batch
from .tracing import Capture, capture_graphs, require_dynamo

WHOLE = ""
"""In place of a fragment's name."""


def capture_for_the_caller(model: Model, job: SizesToCapture) -> CapturedSizes:
    """Capture a module of this process. Inputs that GraphNet resizes are tried only in a copy of the process."""
    if callable(model.inputs) or not any(job.variants):
        return capture_each_size(model, job, lambda position: None)
    module, inputs = on_the_cpu(model.module, Inputs.of(model.inputs))
    position = RawValue("i")
    while True:
        position.value = -1
        try:
            on_size = partial(setattr, position, "value")
            capture = partial(capture_each_size, replace(model, module=module, inputs=inputs), job, on_size)
            return in_a_copy(capture, PROBE_LIMIT_S * len(job.variants))
        except CopyDied as death:
            job = job.without(None if position.value < 0 else position.value, str(death))


def capture_each_size(model: Model, job: SizesToCapture, on_size: Callable[[int], None]) -> CapturedSizes:
    """A size that the model rejects gets a folder that only says why, and its jobs are `skipped`."""
    require_dynamo()
    resizer = Resizer(model)
    notes = [f"{job.name}: {model.note}"] if model.note else []
    captures: dict[int, Capture] = {}
    examples: dict[int, Inputs] = {}
    reasons = dict(job.skipped)
    for position, variant in enumerate(job.variants):
        if position in reasons:
            continue
        on_size(position)
        try:
            sizes = (variant or {}).get("sizes", {})
            if "batch" in sizes and not callable(model.inputs):
                require_true_batch(model.module, resizer.inputs({}), resizer.inputs({"batch": sizes["batch"]}))
            inputs = resizer.inputs(sizes)
            capture = capture_graphs(model.module, inputs, "all", prefer_whole=True)
            captures[position] = with_private_constants(model.module, inputs, capture, rounded=False)
        except InputsRejected as error:
            reasons[position] = str(error)
            continue
        examples[position] = inputs
        where = " ".join([job.name, *variant_words(variant)])
        notes.append(f"{where}: captured with the inputs {inputs}. {' '.join(_remarks(captures[position]))}".strip())
    if not captures:
        _require_valid_examples(model, resizer)
    try:
        return CapturedSizes(_write(model, job, captures, reasons, _size_axes(job, examples)), notes)
    except OSError as error:
        raise MachineError(f"Cannot write {job.out}: {error.strerror}.") from None


def _require_valid_examples(model: Model, resizer: Resizer) -> None:
    """Inputs that are wrong at any size are an error, and no reason to skip."""
    original_results(model.module, resizer.inputs({}))


def _size_axes(job: SizesToCapture, examples: Mapping[int, Inputs]) -> dict[str, InputAxes]:
    """Of the sizes that were captured at several values, so that any one of the samples can be given the others."""
    found = {}
    for one, other in combinations(examples, 2):
        sizes, others = ((job.variants[position] or {})["sizes"] for position in (one, other))
        differing = [name for name in sizes if sizes[name] != others[name]]
        if len(differing) == 1:
            found[differing[0]] = differing_axes(examples[one], examples[other])
    return found


def _remarks(capture: Capture) -> Iterator[str]:
    if capture.time_shares:
        yield f"It is not one graph: {'; '.join(capture.breaks or dict.fromkeys(capture.left_out))}."
    if not capture.is_checked:
        yield "The capture could not be checked, as the model gives other results on every call."


def _write(
    model: Model,
    job: SizesToCapture,
    captures: Mapping[int, Capture],
    reasons: Mapping[int, str],
    sizes: Mapping[str, InputAxes],
) -> dict[str, list[str]]:
    """Every part gets a folder for every size, since a run's jobs are every sample with every variant."""
    weights: dict[str, torch.Tensor] = {}
    parts = {position: _part_names(capture) for position, capture in captures.items()}
    folders: dict[str, list[str]] = {part: [] for own in parts.values() for part in own}
    if not folders:
        folders[WHOLE] = []
    for position, variant in enumerate(job.variants):
        info = {**describe_sample(job.name, model.task), "captured_from": job.name, "variant": variant}
        if model.revision:
            info["model_revision"] = model.revision
        for part, names in folders.items():
            names.append(_folder_name(variant, part))
            folder = Path(job.out, names[-1])
            if part in parts.get(position, ()):
                capture, number = captures[position], parts[position].index(part)
                graph = capture.graphs[number]
                keys = {name: f"{name}{_digest(graph.values[name])}" for name in graph.weights}
                weights.update((key, graph.values[name]) for name, key in keys.items() if key not in weights)
                write_graph(folder, capture, number, {**info, "shared_weights": True}, {} if part else sizes, keys)
            else:
                reason = reasons.get(position, "the model splits into other graphs at this size")
                write_info(folder, {**info, "not_captured": reason})
    save_tensors(Path(job.out, WEIGHTS), weights)
    return {f"{job.name}/{part}" if part else job.name: names for part, names in folders.items()}


def _part_names(capture: Capture) -> list[str]:
    if not capture.time_shares:
        return [WHOLE]
    return [f"subgraph_{number}" for number in range(len(capture.graphs))]


def _folder_name(variant: Variant | None, part: str) -> str:
    return ",".join(filter(None, [*variant_words(variant), part])) or "whole"


def _digest(tensor: torch.Tensor) -> str:
    digest = hashlib.sha256(f"{tensor.dtype}{tensor.shape}{tensor.stride()}".encode())
    digest.update(torch.empty(0, dtype=torch.uint8).set_(tensor.untyped_storage()).numpy().data)
    return digest.hexdigest()[:16]
