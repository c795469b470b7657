"""Compiling a workload: a graph as it is, and a user's module whole, as one graph, or piece by piece."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, Callable, Mapping, Sequence

import torch

from graphnet_core.capture.state import reachable
from graphnet_core.capture.tracing import tracing_settings
from graphnet_core.common.errors import BackendUnavailable, describe
from graphnet_core.common.tensors import copy_of
from graphnet_core.common.vocabulary import LOWER_PRECISIONS
from graphnet_core.plugin.backend import Backend, wait_for
from graphnet_core.plugin.helpers.flat_module import FlatModule
from graphnet_core.plugin.helpers.writes import copy_into
from graphnet_core.plugin.types import Dynamic
from graphnet_core.protocol.tasks import BackendInfo, Subject
from graphnet_core.worker.devices.machine import torch_release
from graphnet_core.worker.devices.memory import MemoryMeter
from graphnet_core.worker.fx.passes import apply_passes
from graphnet_core.worker.measurement import Compilation, Compiled
from graphnet_core.worker.model.gradients import tracked
from graphnet_core.worker.model.module_workload import ModuleWorkload
from graphnet_core.worker.model.workload import TIMED_SETS, weights_of
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.crashes import print_native_stack_on_crash
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory
from graphnet_core.worker.timing.device_inputs import DeviceInputs
from graphnet_core.worker.variants.jobs import Prepared

from .binding import Binding
from .pieces import Engine, Pieces
from .whole import require_right, whole_graph

LARGE_FILE_BYTES = 1_000_000
MOST_LAYERS = 256
"""In a model's first call, Dynamo may compile one function for this many layers of different shapes."""


def compile_prepared(prepared: Prepared, subject: Subject, channel: Channel) -> Compilation:
    workload, info = prepared.workload, subject.backend_info
    # The plugin is loaded last, so that it has no part in what GraphNet makes of a module.
    load_compiler = partial(_Compiler, prepared, subject, channel, MemoryMeter(workload.device))
    if not isinstance(workload, ModuleWorkload):
        compiler = load_compiler()
        model = workload.module(compiler.device, compiler.inputs.copy)
        return compiler.at_once(model, weights_of(model), workload.module)

    channel.phase("eager")  # What fails here is GraphNet's work on the module, and not the compiler.
    flat = workload.own_module()
    histories = {position: reference.workload.history_of(flat) for position, reference in prepared.references.items()}
    if "module" not in info.abilities or info.passes:
        if not workload.has_state and (binding := whole_graph(flat, prepared)):
            return load_compiler().one_graph(binding, weights_of(flat))
        if pieces := _pieces_of(flat, workload, prepared):
            return replace(load_compiler().in_pieces(pieces), histories=histories)
    # Either the backend takes modules, or Dynamo finds no graph in this one.
    return replace(load_compiler().at_once(flat, weights_of(flat), lambda: flat), histories=histories)


def _pieces_of(flat: FlatModule, workload: ModuleWorkload, prepared: Prepared) -> Pieces | None:
    """Split the module, and show that it is still right. Return None if the backend is to try the module itself."""
    if prepared.dynamic:
        raise JobEnded("skipped", "this backend takes --dynamic only for a model that is one graph at all sizes")
    (reference,) = prepared.references.values()
    weights: list[torch.Tensor]
    if workload.has_state:  # Any buffer may be updated in some later call.
        weights = [tensor for name, tensor in flat.module.named_parameters() if name not in workload.state]
    else:
        weights = [one for one in reachable(flat.module) if torch.is_tensor(one)]
    pieces = Pieces(flat, weights, workload.is_random)
    step = workload.step(pieces.model, weights_of(flat), workload.history_of(flat))
    sets = sorted(reference.expected, key=lambda index: index not in workload.sequence)
    try:
        with tracing_settings(), torch._dynamo.config.patch(specialize_float=False, allow_unspec_int_on_nn_module=True):
            # Sizes that differ within one call belong to different layers. Only those that change later are dynamic.
            with torch._dynamo.config.patch(automatic_dynamic_shapes=False, cache_size_limit=MOST_LAYERS):
                require_right(reference, step, sets[:1])
            require_right(reference, step, sets[1:])
            with pieces.counting() as ran:
                require_right(reference, step, TIMED_SETS)
    except Exception as error:
        if is_out_of_memory(error):
            raise
        raise JobEnded("skipped", f"GraphNet cannot split the model into graphs: {describe(error)}") from error
    if not ran and workload.has_state:
        raise JobEnded("skipped", "no part of the model is a graph that stays the same from call to call")
    return pieces if ran else None


class _Compiler:
    """This loads the plugin, and gives it models."""

    def __init__(self, prepared: Prepared, subject: Subject, channel: Channel, memory: MemoryMeter) -> None:
        self._prepared, self._workload, self._channel, self._memory = prepared, prepared.workload, channel, memory
        self._info, self._asked_passes = subject.backend_info, subject.settings.passes
        self._with_gradients = bool(self._workload.gradients)
        self._rewrites: Counter[str] = Counter()
        self._warnings: list[str] = []
        channel.phase("plugin")
        try:
            self._backend, self.device = load_backend(subject.backend, self._info)
        except BackendUnavailable as refusal:
            if "precision" not in (subject.variant or {}):
                raise
            raise JobEnded("skipped", str(refusal)) from None  # The probe has seen it work at its usual precision.
        if torch_release() >= (2, 3):  # An older torch could hang as it printed the stack.
            print_native_stack_on_crash()
        self._wait = self._backend.waiter(self.device)
        self.inputs = DeviceInputs(self._workload, self.device, self._wait)

    def at_once(
        self, model: torch.nn.Module, weights: Mapping[str, torch.Tensor], eager: Callable[[], torch.nn.Module]
    ) -> Compilation:
        """Compile a model that takes the workload's inputs. `eager` builds the same one on the physical device."""
        workload = self._workload
        model = self._with_passes(model, eager, workload.inputs(0))
        examples = self.inputs.get(TIMED_SETS[0])
        if self._with_gradients:
            examples = tracked(examples, [name in workload.gradients for name in workload.input_names])
        self._memory.start(weights.values(), self.inputs.held_bytes)
        start = perf_counter()
        compiled = self._compile(model, examples, workload.written, self._prepared.dynamic)
        differs = isinstance(model, torch.fx.GraphModule) and self.device == workload.device
        return Compilation(
            function=compiled.function,
            parts=[compiled],
            coverage=partial(self._backend.coverage, compiled.function),
            hook_seconds=perf_counter() - start,
            inputs=self.inputs,
            weights=weights,
            uncompiled=model if differs else None,
            warnings=self._warnings,
            memory=self._memory,
            dynamic=self._prepared.dynamic,
        )

    def one_graph(self, binding: Binding, weights: Mapping[str, torch.Tensor]) -> Compilation:
        model, held = binding.module(self.device, self._with_gradients)
        named = {name: held.get(id(weight), weight) for name, weight in weights.items()}
        return self.at_once(model, named, lambda: binding.module(self._workload.device, False)[0])

    def in_pieces(self, pieces: Pieces) -> Compilation:
        workload, parts = self._workload, []
        inputs, weights = DeviceInputs(workload, workload.device, wait_for(workload.device)), weights_of(pieces.model)

        def compile_piece(binding: Binding, written: Sequence[int]) -> Engine:
            phase = self._channel.current
            with torch.random.fork_rng([]):
                model, _ = binding.module(self.device, self._with_gradients)
                model = self._with_passes(model, lambda: binding.module(workload.device, False)[0], binding.inputs)
                examples = [copy_of(t.detach(), self.device).requires_grad_(t.requires_grad) for t in binding.inputs]
                parts.append(self._compile(model, tuple(examples), tuple(written), dynamic=()))
            self._channel.phase(phase)
            function = parts[-1].function
            return Engine(partial(self._call_piece, function, written), partial(self._backend.coverage, function))

        def coverage() -> Any:
            return pieces.coverage(tracked(workload.copies(0), [n in workload.gradients for n in workload.input_names]))

        if self._with_gradients and self.device != workload.device:
            raise JobEnded(
                "skipped", "on this backend's device, gradients need a model that is one graph without state"
            )
        pieces.compile, pieces.is_lowered = compile_piece, self._info.precision in LOWER_PRECISIONS
        self._channel.record(in_pieces=True)
        self._memory.start(weights.values(), 0)
        return Compilation(
            function=pieces.model,
            parts=parts,
            coverage=coverage,
            hook_seconds=0.0,
            inputs=inputs,
            weights=weights,
            uncompiled=pieces.uncompiled,
            warnings=self._warnings,
            memory=self._memory,
            is_in_pieces=True,
        )

    def _call_piece(self, function: Callable[..., Any], written: Sequence[int], *given: torch.Tensor) -> Any:
        inputs = given if self.device == self._workload.device else [copy_of(one, self.device) for one in given]
        outputs = function(*inputs)
        self._wait((*outputs, *(inputs[position] for position in written)) if written else outputs)
        for position in written if inputs is not given else ():
            copy_into(given[position], inputs[position])
        return outputs

    def _with_passes(
        self, model: torch.nn.Module, eager: Callable[[], torch.nn.Module], inputs: Sequence[torch.Tensor]
    ) -> torch.nn.Module:
        self._channel.phase("passes")
        model, rewrites, warnings = apply_passes(self._info.passes, model, eager, tuple(inputs), self._asked_passes)
        self._rewrites.update(rewrites)
        self._warnings += [warning for warning in warnings if warning not in self._warnings]
        self._channel.record(passes=dict(self._rewrites))
        return model

    def _compile(
        self, model: torch.nn.Module, examples: tuple[torch.Tensor, ...], written: tuple[int, ...], dynamic: Dynamic
    ) -> Compiled:
        self._channel.phase("compile")
        with torch.set_grad_enabled(self._with_gradients):
            function = self._backend.compile(model, examples, self.device, self._info.options, written, dynamic)
        return Compiled(self._backend, function, model, examples, self._with_gradients)


def load_backend(name: str, info: BackendInfo) -> tuple[Backend, torch.device]:
    """Load a plugin, prepare its device, and repeat its start-up."""
    backend = Backend(name)
    device = backend.prepare_device(info.device, info.accelerator, info.options)
    if info.start_up:
        backend.start_up(_own_copy(info.start_up.folder), device, info.start_up.options)
    return backend, device


def _own_copy(folder: str) -> Path:
    """Copy the start-up's folder into the worker's scratch folder, so that what one job adds never reaches the next."""

    def copy_or_link(source: str, target: str) -> None:
        if os.path.getsize(source) < LARGE_FILE_BYTES:
            shutil.copy2(source, target)
        else:
            os.symlink(source, target)

    return Path(shutil.copytree(folder, Path(tempfile.mkdtemp(), "start-up"), copy_function=copy_or_link))
