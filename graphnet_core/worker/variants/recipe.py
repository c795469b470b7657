"""How a sample's values are made, and what to try next when they do not serve."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Callable, Mapping, Sequence

import torch

from graphnet_core.common.tensors import copy_of
from graphnet_core.samples.sample import Argument
from graphnet_core.worker.checks.reference import not_finite
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.model.workload import SETS, InputSet, Workload
from graphnet_core.worker.process.status import is_out_of_memory
from graphnet_core.worker.tensors.attention import attention_factors
from graphnet_core.worker.tensors.repair import rescale
from graphnet_core.worker.tensors.stored import Stored
from graphnet_core.worker.tensors.values import Values, Variation

Draft = Callable[[Values, torch.device], Workload]
"""It makes a workload with these values, without calling the model."""


@dataclass(frozen=True)
class Recipe:
    arguments: Sequence[Argument]
    stored: Stored
    seed: int
    variation: Variation
    rescaled: bool = False
    factors: Mapping[str, float] = field(default_factory=dict)
    """The factors by which some drawn weights are multiplied. Like calibration, they apply after the digest."""
    notes: Sequence[str] = ()
    """A note for each departure from the sample as recorded."""
    borrows: bool = True
    """Whether stored parameters are used without a copy. They are, until the graph turns out to write to them."""

    def values(self, device: torch.device) -> Values:
        values = Values(self.arguments, self.seed, device, SETS, self.variation, self.stored, self.borrows)
        for name, factor in self.factors.items():
            values.fixed[name] = values.fixed[name] * factor
        return values

    @property
    def has_real_inputs(self) -> bool:
        return any(a.role == "input" and a.name in self.stored for a in self.arguments)

    @property
    def can_rescale(self) -> bool:
        drawn = any(a.learned and a.name not in self.stored for a in self.arguments)
        return drawn and not self.rescaled

    def with_fresh_weights(self) -> Recipe:
        note = "weights drawn at 1/sqrt(fan-in), as the recorded statistics may overflow or hide the input"
        return replace(self, arguments=rescale(self.arguments), rescaled=True, notes=[*self.notes, note])

    def with_stronger_attention(self, graph: Graph) -> Recipe | None:
        """Return a recipe that scales up weak attention matrices, or None if the graph has no need of it."""
        factors = attention_factors(graph.sample.source, self.arguments, self.stored)
        note = f"weak matrices scaled up, so that attention shows ({len(factors)})"
        return replace(self, factors=factors, notes=[*self.notes, note]) if factors else None

    def more_sensitive(self) -> Recipe | None:
        """Return a recipe whose results may depend more on the input, or None if nothing is left to try."""
        if self.can_rescale:
            return self.with_fresh_weights()
        real = [self.stored[a.name] for a in self.arguments if a.role == "input" and a.name in self.stored]
        if self.variation.bold or all(len(sets) >= SETS for sets in real):
            return None
        variation = replace(self.variation, bold=True, unvaried=())
        return replace(self, variation=variation, notes=[*self.notes, "real inputs varied widely"])

    def with_reordered_integers(self) -> Recipe | None:
        """Return a recipe that reorders integer inputs rather than redraws them, or None if that changes nothing."""
        listed = [a for a in self.arguments if a.role == "input" and a.meta.integral and a.meta.data]
        if self.variation.reorder_integers or all(a.name in self.stored for a in listed):
            return None
        variation = replace(self.variation, reorder_integers=True)
        return replace(self, variation=variation, notes=[*self.notes, "integer inputs reordered rather than redrawn"])

    def with_valid_inputs(self, draft: Draft) -> Recipe | None:
        """Return a recipe that varies only the inputs that the graph lets vary, or None if the first set fails too."""
        unvaried = None if self.variation.unvaried else _inputs_that_cannot_vary(draft, self)
        return replace(self, variation=replace(self.variation, unvaried=unvaried)) if unvaried else None

    def described(self) -> list[str]:
        unvaried = ", ".join(self.variation.unvaried)
        return [*self.notes, *([f"not varied, as the graph rejects other values: {unvaried}"] if unvaried else [])]


def _inputs_that_cannot_vary(draft: Draft, recipe: Recipe) -> list[str] | None:
    """Let one input after the other vary from the first set, and return those that cannot. None if that set fails.

    It runs on the CPU, which survives a bad index.
    """
    cpu = torch.device("cpu")
    values = recipe.values(cpu)
    workload = draft(values, cpu)
    model, (first, *others) = workload.module(), values.input_sets

    def non_finite_results(inputs: InputSet) -> set[int] | None:
        arguments = [copy_of(tensor) for tensor in workload.arranged(inputs)]
        try:
            return not_finite([*workload.call(model, arguments), *arguments])
        except Exception as error:
            if is_out_of_memory(error):
                raise
            return None

    usual = non_finite_results(first)
    if usual is None:
        return None
    varied: list[str] = []
    for name in first:
        trials = (non_finite_results({**first, **{n: other[n] for n in (*varied, name)}}) for other in others)
        if all(found is not None and found <= usual for found in trials):
            varied.append(name)
    # If no single input shows the fault, none is varied.
    return [name for name in first if name not in varied] or list(first)
