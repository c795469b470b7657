"""Preparing a model for a run: its module in one file, a folder for each size, and its graphs as samples."""

from __future__ import annotations

import hashlib
import inspect
import shutil
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from itertools import combinations
from multiprocessing.sharedctypes import RawValue
from pathlib import Path
from typing import Any, BinaryIO, Callable, Iterator, Mapping

import torch

from graphnet_core.common.errors import InputsRejected, MachineError, describe
from graphnet_core.common.variants import variant_words
from graphnet_core.common.vocabulary import Variant
from graphnet_core.plugin.types import Model
from graphnet_core.protocol.tasks import CapturedSizes, ModelSpec, SizesToCapture
from graphnet_core.samples.origin import (
    DIGEST,
    EXAMPLE,
    INTERFACE,
    ITEMS,
    MADE_UP,
    MODULE,
    NOT_CAPTURED,
    NOT_SAVED,
    WEIGHTS,
)
from graphnet_core.samples.write import write_info

from .describe import describe_sample
from .extract import save_tensors, write_graph
from .function import as_module, in_its_order, named_arguments
from .inputs import Inputs
from .listing import list_calls
from .original import Results, fill_lazy_layers, original_results, restoring
from .read_numbers import with_private_constants
from .resize import Resizer
from .sandbox import PROBE_LIMIT_S, CopyDied, in_a_copy, is_on_the_cpu, on_the_cpu
from .state import State, keeping_parameters
from .symbols import InputAxes, differing_axes, require_true_batch
from .tracing import Capture, capture_graphs, require_dynamo, require_python_module


@dataclass(frozen=True)
class _Size:
    """The model at one size."""

    inputs: Inputs
    digest: str
    capture: Capture
    not_whole: str | None
    """Why no one graph can stand for the model, if none can."""


def capture_for_the_caller(model: Model, job: SizesToCapture) -> CapturedSizes:
    """Capture a module of this process. It is called only in a copy of the process, unless it needs its GPU."""
    model = replace(model, module=as_module(model.module))
    if not is_on_the_cpu(model.module, model.inputs):
        if callable(model.inputs) or not any(job.variants):
            with keeping_parameters(model.module):
                return capture_each_size(model, job, lambda position: None)
        module, inputs = on_the_cpu(model.module, Inputs.of(model.inputs))
        model = replace(model, module=module, inputs=inputs)
    require_dynamo()
    import_module("torch._dynamo")  # Otherwise each copy would take seconds to import it.
    position = RawValue("i")
    while True:
        position.value = -1
        try:
            capture = partial(capture_each_size, model, job, partial(setattr, position, "value"))
            return in_a_copy(capture, PROBE_LIMIT_S * len(job.variants))
        except CopyDied as death:
            job = job.without(position.value, str(death))


def capture_each_size(
    model: Model, job: SizesToCapture, on_size: Callable[[int], None], spec: ModelSpec | None = None
) -> CapturedSizes:
    """A size that the model rejects gets a folder that only says why, and its jobs are `skipped`."""
    require_dynamo()
    require_python_module(model.module)
    shutil.rmtree(job.out, ignore_errors=True)  # An attempt that died may have begun it.
    try:
        Path(job.out).mkdir()
        with open(Path(job.out, MODULE), "wb") if job.with_module else nullcontext() as file:
            return _Capturing(model, job, spec, file).run(on_size)
    except OSError as error:
        raise MachineError(f"Cannot write {job.out}: {error.strerror}.") from None


class _Capturing:
    def __init__(self, model: Model, job: SizesToCapture, spec: ModelSpec | None, file: BinaryIO | None) -> None:
        self._model, self._job, self._resizer = model, job, Resizer(model)
        self._sizes: dict[int, _Size] = {}
        self._reasons = dict(job.skipped)
        self._probe: tuple[Inputs, Results] | None = None
        self._not_saved: str | None = None
        self._writer = None
        if any(map(torch.nn.parameter.is_lazy, model.module.parameters())):
            fill_lazy_layers(model.module, self._resizer.inputs({}))
        if file:
            from .saving import ModuleWriter

            with self._saving():
                self._writer = ModuleWriter(file, model.module, spec)

    def run(self, on_size: Callable[[int], None]) -> CapturedSizes:
        if not callable(self._model.inputs) or not any(self._job.variants):
            self._take_probe(self._resizer.inputs({}))
        for position, variant in enumerate(self._job.variants):
            if position not in self._reasons:
                on_size(position)
                try:
                    self._sizes[position] = self._at_size((variant or {}).get("sizes", {}))
                except InputsRejected as error:
                    self._reasons[position] = str(error)
        on_size(-1)
        if not self._sizes:  # Inputs that are wrong at any size are an error, and no reason to skip.
            self._take_probe(self._resizer.inputs({}))
        if self._writer and self._probe:
            with self._saving():
                self._writer.finish({position: size.inputs for position, size in self._sizes.items()}, self._probe)
        return self._write()

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """If the module cannot be saved, its graph is measured in its place."""
        try:
            yield
        except OSError:
            raise
        except Exception as error:
            self._writer, self._not_saved = None, f"it cannot be copied to another process ({describe(error)})"

    def _take_probe(self, inputs: Inputs) -> None:
        """Keep the results of the module's first call, which each copy of it must give too."""
        self._probe = self._probe or (inputs.compacted(), original_results(self._model.module, inputs))

    def _at_size(self, sizes: Mapping[str, int]) -> _Size:
        module = self._model.module
        if "batch" in sizes and not callable(self._model.inputs):
            require_true_batch(module, self._resizer.inputs({}), self._resizer.inputs({"batch": sizes["batch"]}))
        inputs = in_its_order(self._resizer.inputs(sizes), module).compacted()
        self._take_probe(inputs)
        calls = list_calls(partial(original_results, module, inputs))
        try:
            capture = capture_graphs(module, inputs, "all", prefer_whole=True)
            capture = with_private_constants(module, inputs, capture, rounded=False)
            not_whole = _why_not_whole(module, inputs, capture)
        except (InputsRejected, MachineError):
            raise
        except Exception as error:
            if not self._writer:
                raise
            capture, not_whole = Capture([]), describe(error)
        digests = [self._writer.digest if self._writer else "", calls, *map(_digest, inputs.tensors())]
        digests += [_digest(value) for graph in capture.graphs for value in graph.values.values() if not self._writer]
        return _Size(inputs, hashlib.sha256("".join(digests).encode()).hexdigest()[:16], capture, not_whole)

    def _write(self) -> CapturedSizes:
        model, job, axes = self._model, self._job, self._size_axes()
        weights: dict[str, torch.Tensor] = {}
        folders, pieces = [_folder_name(variant) for variant in job.variants], []

        def write(name: str, capture: Capture, number: int, info: Mapping[str, Any], sizes: Any) -> None:
            graph = capture.graphs[number]
            keys = {name: f"{name}{_digest(graph.values[name])}" for name in graph.weights}
            weights.update((key, graph.values[name]) for name, key in keys.items() if key not in weights)
            write_graph(Path(job.out, name), capture, number, {**info, "shared_weights": True}, sizes, keys)

        for position, (variant, folder) in enumerate(zip(job.variants, folders)):
            plain = {**describe_sample(job.name, model.task), "variant": variant}
            info = {**plain, "captured_from": job.name, "model_revision": model.revision}
            size = self._sizes.get(position)
            if size is None:
                write_info(Path(job.out, folder), {**info, NOT_CAPTURED: self._reasons[position]})
                continue
            info.update({EXAMPLE: position, DIGEST: size.digest} if self._writer else {})
            info.update({NOT_SAVED: self._not_saved, ITEMS: _count_items(model, variant, size.inputs)})
            info[MADE_UP] = model.made_up
            if size.not_whole is None:
                write(folder, size.capture, 0, {**info, INTERFACE: _interface(model.module, size)}, axes)
                continue
            write_info(Path(job.out, folder), {**info, NOT_CAPTURED: f"no one graph stands for it: {size.not_whole}"})
            for number in range(len(size.capture.graphs)):
                pieces.append(_folder_name(variant, f"subgraph_{number}"))
                write(pieces[-1], size.capture, number, plain, {})
        save_tensors(Path(job.out, WEIGHTS), weights)
        digests = [self._sizes[n].digest if n in self._sizes else None for n in range(len(folders))]
        return CapturedSizes(folders, digests, list(self._notes()), pieces)

    def _size_axes(self) -> dict[str, InputAxes]:
        """Find the axes of each size that has several values, so that any one sample can be given the others."""
        found = {}
        for one, other in combinations(self._sizes, 2):
            sizes, others = ((self._job.variants[position] or {})["sizes"] for position in (one, other))
            differing = [name for name in sizes if sizes[name] != others[name]]
            if len(differing) == 1:
                found[differing[0]] = differing_axes(self._sizes[one].inputs, self._sizes[other].inputs)
        return found

    def _notes(self) -> Iterator[str]:
        name = self._job.name
        if self._model.note:
            yield f"{name}: {self._model.note}"
        if not self._job.train and any(layer.training for layer in self._model.module.modules()):
            yield f"{name} is in training mode, and is measured in eval mode. --train measures a training step."
        for position, size in self._sizes.items():
            where = " ".join([name, *variant_words(self._job.variants[position])])
            splits = f" It splits: {'; '.join(size.capture.breaks)}." if size.capture.breaks else ""
            yield f"{where}: captured with the inputs {size.inputs}.{splits}"


def _why_not_whole(module: torch.nn.Module, inputs: Inputs, capture: Capture) -> str | None:
    if not capture.is_whole:
        return f"it splits ({'; '.join(capture.breaks or dict.fromkeys(capture.left_out))})"
    with torch.no_grad(), restoring(module, inputs.tensors()):
        for _ in range(2):  # The first call may only fill a cache.
            state, own = State(module), inputs.converted(lambda tensor: tensor)
            module(*own.positional, **own.named)
        return "it keeps state in Python" if state.has_changed_in_python() else None


def _interface(module: torch.nn.Module, size: _Size) -> dict[str, Any] | None:
    """Say how the graph's arguments and outputs map to the model's, if they do."""
    names = {id(leaf): name for name, leaf in reversed(list(named_arguments(size.inputs, module)))}
    inputs, outputs = [names[id(tensor)] for tensor in size.inputs.tensors()], size.capture.output_positions
    arguments = dict(size.capture.graphs[0].input_positions)
    return {"inputs": inputs, "arguments": arguments, "outputs": outputs} if outputs else None


def _count_items(model: Model, variant: Variant | None, inputs: Inputs) -> dict[str, int]:
    """Count what one call works on: a language model's tokens, or else the rows of the batch."""
    if model.tokens:
        return {"tokens": int(model.tokens(inputs.named or inputs.positional))}
    rows = (variant or {}).get("sizes", {}).get("batch")
    if rows is None and callable(model.inputs):
        with suppress(KeyError):
            rows = inspect.signature(model.inputs).parameters["batch"].default
    if not isinstance(rows, int):
        rows = next((len(tensor) for tensor in inputs.tensors() if tensor.dim()), 1)
    return {"rows": rows}


def _folder_name(variant: Variant | None, *piece: str) -> str:
    return ",".join([*variant_words(variant), *piece]) or "whole"


def _digest(tensor: torch.Tensor) -> str:
    digest = hashlib.sha256(f"{tensor.dtype}{tensor.shape}{tensor.stride()}".encode())
    digest.update(torch.empty(0, dtype=torch.uint8).set_(tensor.cpu().untyped_storage()).numpy().data)
    return digest.hexdigest()[:16]
