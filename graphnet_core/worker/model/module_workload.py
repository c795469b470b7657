"""A user's own module as a workload, and finding out what it does when it is called."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import cycle, islice
from typing import Callable, Collection, Mapping, Sequence

import torch

from graphnet_core.capture.inputs import is_dense
from graphnet_core.capture.listing import list_calls
from graphnet_core.capture.saved import Copy
from graphnet_core.capture.state import State, generator_states, named_tensors
from graphnet_core.common.vocabulary import Precision
from graphnet_core.plugin.helpers.flat_module import FlatModule
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory
from graphnet_core.worker.tensors.equality import Outputs, identical
from graphnet_core.worker.tensors.values import Values

from .history import History
from .user_model import UserModel, without_nested_tensors
from .workload import TIMED_SETS, UNSEEN_SET, Convert, InputSet, Step, Workload, all_input_sets, unchanged, weights_of

LONG_SEQUENCE = 12
"""A module with state in Python makes this many calls in a row. Dynamo gives up after compiling a function 8 times."""
SHORT_SEQUENCE = 3
"""A module whose state is all in tensors makes this many, since each of its calls runs the same code."""


@dataclass(frozen=True)
class ModuleWorkload(Workload):
    """`make_module_workload` makes one."""

    model: UserModel
    values: Values
    device: torch.device
    input_sets: Sequence[InputSet]
    elements: Mapping[str, int]
    """How many values of each dtype its weights and inputs have."""
    mutated: Collection[str] = ()
    descriptions: Mapping[int, str] = field(default_factory=dict)
    calls: list[float] = field(default_factory=list)
    gradients: Sequence[str] = ()
    sequence: range = range(0)
    listing: str = ""
    has_state: bool = False
    """Whether a call depends on the earlier ones, or on random numbers."""
    is_random: bool = False

    @property
    def float_dtype(self) -> Precision:
        return main_float_dtype(self.elements)

    @property
    def dtypes(self) -> Collection[str]:
        return self.elements.keys()

    @property
    def code(self) -> str:
        return self.listing

    @property
    def state(self) -> Sequence[str]:
        return self.model.habits.state

    def module(self, device: torch.device | None = None, convert: Convert = unchanged) -> FlatModule:
        return self.model.flat(without_nested_tensors(self.model.load(device or self.device, convert)))

    def own_module(self) -> FlatModule:
        """Return a copy whose weights are in memory of its own, as a compiler gets it."""
        return self.model.flat(without_nested_tensors(self.model.load(self.device, own_memory=True)))

    def timed_eager(self, own: Convert) -> Step:
        module = self.model.flat(_shared_by_all_sizes(self.model, self.device))
        return self.step(module, weights_of(module), self.history_of(module))

    def history_of(self, module: torch.nn.Module) -> History | None:
        """The module must not have been called yet."""
        if not self.has_state:
            return None
        assert isinstance(module, FlatModule)
        parameters = dict(module.module.named_parameters())
        take_state = partial(State, module.module, [parameters[name] for name in self.state if name in parameters])
        return History(take_state(), take_state, self.sequence, self.device if self.is_random else None)


@lru_cache(maxsize=1)
def _shared_by_all_sizes(model: UserModel, device: torch.device) -> Copy:
    return model.load(device, own_memory=True)


def main_float_dtype(elements: Mapping[str, int]) -> Precision:
    floats: list[Precision] = ["float32", "bfloat16", "float16", "float64"]
    return max(floats, key=lambda name: elements.get(name, 0))


def make_module_workload(draft: ModuleWorkload) -> ModuleWorkload:
    """Call a fresh copy on each input set, and return the workload that knows what the module does."""
    flat = draft.module()
    generators = generator_states(draft.device)
    changed_tensors = _watch_tensors(flat.module)
    when_fresh = State(flat.module)
    first, mutated, changes_arguments = _first_call(draft, flat)

    # The first call may only have filled a cache. What changes after it is state.
    when_settled, names = State(flat.module), named_tensors(flat.module).keys()
    counts = {len(first)}
    has_python_state = has_changed = False
    for index in (1, UNSEEN_SET, 0):
        try:
            last = draft.call(flat, draft.copies(index))
        except Exception:  # Either the input is to blame, and then a fresh copy raises too, or the earlier calls are.
            last = draft.call(draft.module(), draft.copies(index))
            has_python_state = True
        counts.add(len(last))
        has_python_state = has_python_state or when_settled.has_changed_in_python()
        has_changed = has_changed or when_settled.has_changed()
    if when_fresh.has_changed_in_python() and not all(map(identical, first, last)):
        has_python_state = True
    updated = changed_tensors()
    updates_a_parameter = not updated.isdisjoint(dict(flat.module.named_parameters()))
    is_random = generator_states(draft.device) != generators

    length, state = 0, []
    if has_python_state or has_changed or updates_a_parameter:
        length, updated_later = _try_sequence(draft, LONG_SEQUENCE if has_python_state else SHORT_SEQUENCE)
        state = [name for name in names if name in updated | updated_later]
    habits = replace(
        draft.model.habits,
        changes_arguments=changes_arguments,
        has_python_state=has_python_state,
        state=state,
        varies_in_count=len(counts) > 1,
    )
    sets, descriptions = all_input_sets(draft.values, mutated)
    return replace(
        draft,
        model=replace(draft.model, habits=habits),
        input_sets=[*sets, *(sets[index] for index in islice(cycle(TIMED_SETS), length))],
        mutated=mutated,
        descriptions=descriptions,
        sequence=range(len(sets), len(sets) + length),
        listing=list_calls(partial(draft.module(), *draft.copies(0))),
        has_state=has_python_state or has_changed or updates_a_parameter or is_random,
        is_random=is_random,
    )


def _first_call(draft: ModuleWorkload, flat: FlatModule) -> tuple[Outputs, set[str], bool]:
    """Return its results, the inputs that it writes to, and whether it changes other objects among its arguments."""
    inputs = draft.copies(0)
    versions = [tensor._version for tensor in inputs]
    call = flat.bound(inputs)
    arguments = State([call.args, call.keywords])
    results = draft.call(lambda *_: _outputs(flat, call, inputs), inputs)
    pairs = zip(draft.input_names, inputs, versions, draft.inputs(0))
    mutated = {name for name, now, version, before in pairs if now._version != version or not identical(now, before)}
    if not (results or mutated or arguments.has_changed()):
        raise JobEnded("bad_sample", "The model returns no tensor, number or text, so nothing can be compared.")
    return results, mutated, arguments.has_changed_in_python()


def _outputs(flat: FlatModule, call: partial[object], inputs: Sequence[torch.Tensor]) -> Outputs:
    return flat.signature.outputs(call(), call, inputs)


def _watch_tensors(module: torch.nn.Module) -> Callable[[], set[str]]:
    """Return a function that names the module's tensors that have been written to, replaced or added since now."""
    before = {name: (tensor, _stamp(tensor)) for name, tensor in _plain_tensors(module).items()}

    def has_changed(name: str, tensor: torch.Tensor) -> bool:
        original, stamp = before.get(name, (None, None))
        return tensor is not original or _stamp(tensor) != stamp

    return lambda: {name for name, tensor in _plain_tensors(module).items() if has_changed(name, tensor)}


def _stamp(tensor: torch.Tensor) -> tuple[int, int]:
    """A write through `data` leaves the version as it is, and so shows only in the content."""
    content = torch.empty(0, dtype=torch.uint8).set_(tensor.detach().cpu().untyped_storage())
    return tensor._version, zlib.crc32(content.numpy().data)


def _plain_tensors(module: torch.nn.Module) -> dict[str, torch.Tensor]:
    tensors = named_tensors(module).items()
    return {name: one for name, one in tensors if type(one) in (torch.Tensor, torch.nn.Parameter) and is_dense(one)}


def _try_sequence(draft: ModuleWorkload, wanted: int) -> tuple[int, set[str]]:
    """Return how long a sequence may be, and the tensors that it updates.

    One more call must be able to follow it, and a cache, for one, may get full.
    """
    flat = draft.module()
    changed_tensors = _watch_tensors(flat.module)
    for made, index in enumerate(islice(cycle(TIMED_SETS), wanted + 1)):
        try:
            draft.call(flat, draft.copies(index))
        except Exception as error:
            if is_out_of_memory(error):
                raise
            return max(0, made - 1), changed_tensors()
    return wanted, changed_tensors()
