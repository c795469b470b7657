"""A user's own module as a workload, and finding out what it does when it is called."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import cycle, islice
from operator import attrgetter
from typing import Callable, Collection, Mapping, Sequence

import torch

from graphnet_core.capture.inputs import is_dense
from graphnet_core.capture.listing import list_calls
from graphnet_core.capture.saved import Copy
from graphnet_core.capture.state import State, generator_states, named_tensors
from graphnet_core.common.vocabulary import Precision
from graphnet_core.plugin.helpers.flat_module import FlatModule
from graphnet_core.worker.process.status import is_out_of_memory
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
    module, generators = flat.module, generator_states(draft.device)
    changed_tensors, fresh = _watch_tensors(module), State(module)

    inputs = draft.copies(0)
    versions, call = [tensor._version for tensor in inputs], flat.signature.bind(flat.function, inputs)
    arguments, first = State([call.args, call.keywords]), draft.call(lambda *_: _outputs(flat, call, inputs), inputs)
    pairs = zip(draft.input_names, inputs, versions, draft.inputs(0))
    mutated = {name for name, now, version, before in pairs if now._version != version or not identical(now, before)}
    changes_arguments = arguments.has_changed_in_python()

    # The first call may only have filled a cache. What changes after it is state.
    settled, names, counts = State(module), named_tensors(module).keys(), {len(first)}
    in_python = in_tensors = False
    for index in (1, UNSEEN_SET, 0):
        try:
            last = draft.call(flat, draft.copies(index))
        except Exception:  # Either the input is to blame, and then a fresh copy raises too, or the earlier calls are.
            last, in_python = draft.call(draft.module(), draft.copies(index)), True
        counts.add(len(last))
        in_python, in_tensors = in_python or settled.has_changed_in_python(), in_tensors or settled.has_changed()
    in_python = in_python or (fresh.has_changed_in_python() and not all(map(identical, first, last)))
    state = [name for name in changed_tensors() if name in names]
    has_state = in_python or in_tensors or any(isinstance(attrgetter(n)(module), torch.nn.Parameter) for n in state)
    is_random = generator_states(draft.device) != generators

    habits = replace(
        draft.model.habits,
        changes_arguments=changes_arguments,
        has_python_state=in_python,
        state=state if has_state else (),
        varies_in_count=len(counts) > 1,
    )
    sets, descriptions = all_input_sets(draft.values, mutated)
    length = _possible_calls(draft, LONG_SEQUENCE if in_python else SHORT_SEQUENCE) if has_state else 0
    return replace(
        draft,
        model=replace(draft.model, habits=habits),
        input_sets=[*sets, *(sets[index] for index in islice(cycle(TIMED_SETS), length))],
        mutated=mutated,
        descriptions=descriptions,
        sequence=range(len(sets), len(sets) + length),
        listing=list_calls(partial(draft.module(), *draft.copies(0))),
        has_state=has_state or is_random,
        is_random=is_random,
    )


def _outputs(flat: FlatModule, call: partial[object], inputs: Sequence[torch.Tensor]) -> Outputs:
    return flat.signature.outputs(call(), call, inputs)


def _watch_tensors(module: torch.nn.Module) -> Callable[[], list[str]]:
    """Return a function that names the module's tensors that have been written to, replaced or added since now."""
    before = {
        name: (tensor, tensor._version, tensor if isinstance(tensor, torch.nn.Parameter) else tensor.clone())
        for name, tensor in _plain_tensors(module).items()
    }

    def has_changed(name: str, tensor: torch.Tensor) -> bool:
        original, version, content = before.get(name, (None, None, tensor))
        return tensor is not original or tensor._version != version or not identical(tensor, content)

    return lambda: [name for name, tensor in _plain_tensors(module).items() if has_changed(name, tensor)]


def _plain_tensors(module: torch.nn.Module) -> dict[str, torch.Tensor]:
    tensors = named_tensors(module).items()
    return {name: one for name, one in tensors if type(one) in (torch.Tensor, torch.nn.Parameter) and is_dense(one)}


def _possible_calls(draft: ModuleWorkload, wanted: int) -> int:
    """Return how long a sequence may be, so that one more call can follow it. A cache, for one, may get full."""
    flat = draft.module()
    for made, index in enumerate(islice(cycle(TIMED_SETS), wanted + 1)):
        try:
            draft.call(flat, draft.copies(index))
        except Exception as error:
            if is_out_of_memory(error):
                raise
            return max(0, made - 1)
    return wanted
