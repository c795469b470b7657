"""From a user's saved module to the reference that a job is measured against. The plugin is not loaded yet."""

from __future__ import annotations

import hashlib
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any, Mapping, Sequence

import torch

from graphnet_core.capture.original import difference, mask_values, original_results
from graphnet_core.capture.saved import SavedModule
from graphnet_core.capture.state import reachable
from graphnet_core.common.errors import SampleError, describe
from graphnet_core.common.tensors import bytes_of
from graphnet_core.common.variants import is_training
from graphnet_core.common.vocabulary import DROPOUT_OFF
from graphnet_core.protocol.tasks import Subject
from graphnet_core.samples.kinds import kind_by_name
from graphnet_core.samples.meta import ITEM_BYTES, TensorMeta
from graphnet_core.samples.origin import DIGEST, EXAMPLE, NOT_CAPTURED, NOT_SAVED, module_file
from graphnet_core.samples.sample import Argument, read_info, read_sample
from graphnet_core.worker.checks.reference import Reference
from graphnet_core.worker.devices.machine import pin_state, torch_release
from graphnet_core.worker.model.module_workload import ModuleWorkload, main_float_dtype, make_module_workload
from graphnet_core.worker.model.signature import Habits
from graphnet_core.worker.model.user_model import UserModel, dropout_rates
from graphnet_core.worker.process.asserts import allow_restarts
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.process.model_output import leave_out_the_models_output
from graphnet_core.worker.process.status import JobEnded, ending_one_job, is_out_of_memory
from graphnet_core.worker.tensors.equality import dtype_name, identical, is_float
from graphnet_core.worker.tensors.values import Values, Variation

from .making import WorkloadMaker, reference_for
from .recipe import Recipe
from .recorded import require_room

_CPU = torch.device("cpu")


def usable_module(subjects: Sequence[Subject], channel: Channel) -> SavedModule | None:
    """Return the module that the jobs stand for, if it runs here. Otherwise their graphs are measured, if whole."""
    infos = {position: read_info(Path(subjects[position].path)) for position in channel.unfinished}
    file = next(filter(None, (module_file(Path(subjects[n].path), info) for n, info in infos.items())), None)
    reason = next((info[NOT_SAVED] for info in infos.values() if info.get(NOT_SAVED)), None)
    if file:
        leave_out_the_models_output()
        pin_state(_CPU, subjects[0].settings.threads or 1, "float32")
        for saved in (SavedModule(file), SavedModule(file, runs_source=True)):
            reason = _why_unusable(saved, torch.device(subjects[0].settings.device))
            if reason is None:
                channel.record(baseline="module")
                return saved
    channel.record(baseline="graph", baseline_reason=reason)
    for position, info in infos.items() if reason else ():
        with ending_one_job(position, channel):
            lack = "--train needs it" if is_training(subjects[position].variant) else info.get(NOT_CAPTURED)
            if lack:
                raise JobEnded("skipped", f"the module cannot be measured, since {reason}, and {lack}")
    return None


def _why_unusable(saved: SavedModule, device: torch.device) -> str | None:
    """Two copies must each do what the user's module did in its first call."""
    if torch_release() < (2, 5):
        return f"it needs torch 2.5 or later, and the compiler's environment has {torch.__version__}"
    try:
        for number in range(2):
            copy = saved.load(_CPU if device.type == "cpu" else device)
            inputs, wanted = copy.probe
            mismatch = difference(original_results(copy.module, inputs), wanted)
            if mismatch and number:
                return "it keeps state outside itself, as in a global variable of another file"
            if mismatch and device.type == "cpu":  # Another device has other random numbers, and other rounding.
                return f"it does not give the same results again in another process ({mismatch})"
            if mismatch:
                return None
    except Exception as error:
        if is_out_of_memory(error):
            raise
        traceback.print_exc()
        if isinstance(error, ModuleNotFoundError):
            return f"the compiler's environment lacks the package {error.name}"
        return f"it does not run in the compiler's environment ({describe(error)})"
    return None


def module_reference(saved: SavedModule, subject: Subject, channel: Channel) -> Reference[ModuleWorkload]:
    channel.phase("load")
    info = read_info(Path(subject.path))
    if EXAMPLE not in info:
        raise JobEnded("skipped", info[NOT_CAPTURED])
    maker = _ModuleMaker(saved, info, subject, channel)
    return maker.first_informative(lambda workload, recipe: reference_for(workload, subject, non_finite_is_real=True))


class _ModuleMaker(WorkloadMaker[ModuleWorkload]):
    def __init__(self, saved: SavedModule, info: Mapping[str, Any], subject: Subject, channel: Channel) -> None:
        self._subject, self._channel, self._digest = subject, channel, info[DIGEST]
        self._device, variant = torch.device(subject.settings.device), subject.variant or {}
        pin_state(self._device, subject.settings.threads or 1, "float32")
        allow_restarts()
        model = UserModel(saved, sizes=(info[EXAMPLE],))
        model = replace(model, habits=Habits(writes_inputs=_writes_inputs(model, self._device)))
        copy = model.load(_CPU)
        (example,) = model.examples(copy)
        self._example = copy.examples[info[EXAMPLE]]
        weights = [one for one in reachable(copy.module) if isinstance(one, torch.Tensor)]
        self._record_identity(info, [*weights, *example.tensors.values()])

        self._elements: Counter[str] = Counter()
        for tensor in (*weights, *example.tensors.values()):
            self._elements[dtype_name(tensor)] += tensor.numel()
        own = main_float_dtype(self._elements)
        if variant.get("dtype", own) != own:
            model = replace(model, cast=(getattr(torch, own), getattr(torch, variant["dtype"])))
            self._elements[variant["dtype"]] += self._elements.pop(own, 0)
        stored = {name: [model.in_its_dtype(tensor.detach())] for name, tensor in example.tensors.items()}
        arguments = [Argument(_meta(name, tensor), "input", kind_by_name(name)) for name, (tensor,) in stored.items()]

        self._gradients: list[str] = []
        if variant.get("train"):
            model = replace(model, train=True, learns=_learning(copy.module, frozen_too=False))
            self._gradients = [name for name, tensor in example.tensors.items() if tensor.requires_grad]
        elif variant.get("backward"):
            model = replace(model, learns=_learning(copy.module, frozen_too=True))
            self._gradients = [argument.name for argument in arguments if argument.differentiable]
        self._model, self._wants_gradients = model, bool(variant.get("train") or variant.get("backward"))
        described = [Argument(_meta("_parameters_", one), "weight", "plain") for one in weights if _is_described(one)]
        require_room([*arguments, *described], subject, self._wants_gradients)
        rates = len(dropout_rates(copy.module)) if model.train else 0
        notes = [f"{DROPOUT_OFF} ({rates})"] if rates else []
        self.recipe = Recipe(arguments, stored, subject.settings.seed, Variation(), notes=notes)

    def _record_identity(self, info: Mapping[str, Any], tensors: Sequence[torch.Tensor]) -> None:
        """A model that is one graph is known by that graph, so that its records pair with those that measured it."""
        sample = None if NOT_CAPTURED in info else read_sample(Path(self._subject.path))
        size = sample.nbytes if sample else bytes_of(tensors)
        self._channel.record(tensor_bytes=size, graph_digest=sample and sample.digest, values="all")

    def draft(self, values: Values, device: torch.device) -> ModuleWorkload:
        return ModuleWorkload(self._model, values, device, values.input_sets, dict(self._elements))

    def workload(self) -> ModuleWorkload:
        channel, settings = self._channel, self._subject.settings
        channel.phase("inputs")
        values = self.recipe.values(self._device)
        digest = hashlib.sha256(f"{self._digest}{values.digest}".encode()).hexdigest()[:32]
        precision = main_float_dtype(self._elements)
        channel.record(input_digest=digest, repairs=self.recipe.described(), precision=precision)
        channel.phase("eager")
        torch.manual_seed(settings.seed)
        workload = make_module_workload(self.draft(values, self._device))
        if not self._wants_gradients:
            return workload
        names = [*self._model.learns, *(name for name in self._gradients if name not in workload.mutated)]
        if not names:
            raise JobEnded("skipped", "it has no parameter or input that could have a gradient")
        return replace(workload, gradients=names)

    def failure(self, error: Exception) -> Exception:
        mask_values(error, self._example)
        how = [name for name in ("train", "backward", "dtype") if name in (self._subject.variant or {})]
        if how:  # The module ran without these, so it is sound.
            return JobEnded("skipped", f"eager cannot run it with --{' and --'.join(how)}: {describe(error)}")
        return SampleError(f"The model raised {describe(error)}")


def _writes_inputs(model: UserModel, device: torch.device) -> bool:
    """Only then does it matter whether they overlap in memory."""
    copy = model.load(device)
    (example,) = model.examples(copy)
    if len({tensor.untyped_storage().data_ptr() for tensor in example.tensors.values()}) == len(example.tensors):
        return False
    inputs = [tensor.detach().clone() for tensor in example.tensors.values()]
    model.flat(copy)(*inputs)
    return not all(map(identical, inputs, example.tensors.values()))


def _learning(module: torch.nn.Module, frozen_too: bool) -> tuple[str, ...]:
    parameters = ((name, one) for name, one in module.named_parameters() if type(one) is torch.nn.Parameter)
    return tuple(name for name, one in parameters if one.requires_grad or (frozen_too and is_float(one)))


def _is_described(tensor: torch.Tensor) -> bool:
    return dtype_name(tensor) in ITEM_BYTES and not tensor.is_nested


def _meta(name: str, tensor: torch.Tensor) -> TensorMeta:
    return TensorMeta(name, tuple(tensor.shape), dtype_name(tensor))
