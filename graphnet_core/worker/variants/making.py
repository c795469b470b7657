"""Trying recipes for a workload's values, until eager takes them and its results can expose a wrong answer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import partial
from typing import Callable, Generic, TypeVar

import torch

from graphnet_core.common.vocabulary import Precision
from graphnet_core.protocol.tasks import Subject
from graphnet_core.worker.checks.reference import Overflow, Reference, W, make_reference
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory
from graphnet_core.worker.tensors.values import Values

from .recipe import Recipe

T = TypeVar("T")


def reference_for(workload: W, subject: Subject, non_finite_is_real: bool) -> Reference[W]:
    use_precision = partial(pin_state, workload.device, subject.settings.threads or 1)
    use_precision("float32")
    # A model that is lowered further is judged against the very same answers as one that is not.
    precision: Precision = "tf32" if subject.backend_info.precision == "tf32" else "float32"
    return make_reference(workload, precision, use_precision, non_finite_is_real)


class WorkloadMaker(ABC, Generic[W]):
    recipe: Recipe

    @abstractmethod
    def draft(self, values: Values, device: torch.device) -> W:
        """Return a workload with these values, without calling the model."""

    @abstractmethod
    def workload(self) -> W:
        """Return the workload for the present recipe."""

    @abstractmethod
    def failure(self, error: Exception) -> Exception:
        """Return the error that ends the job, if eager raises `error` with every recipe."""

    def make(self, finish: Callable[[W, Recipe], T]) -> T:
        """If eager rejects the varied inputs, change `recipe` until they pass."""
        while True:
            try:
                return finish(self.workload(), self.recipe)
            except JobEnded:
                raise
            except Exception as error:
                if is_out_of_memory(error):
                    raise
                safer = self.recipe.with_reordered_integers() or self.recipe.with_valid_inputs(self.draft)
                if safer is None:
                    raise self.failure(error) from error
                self.recipe = safer

    def first_informative(self, judged: Callable[[W, Recipe], Reference[W]]) -> Reference[W]:
        """Try recipes until a reference has no weakness, and return it. If all have one, return the last."""
        while True:
            try:
                reference = self.make(judged)
            except Overflow:
                if not self.recipe.can_rescale:
                    raise
                self.recipe = self.recipe.with_fresh_weights()
                continue
            next_recipe = self.recipe.more_sensitive() if reference.weakness else None
            if next_recipe is None:
                return reference
            self.recipe = next_recipe
            del reference  # It holds the weights, which must be freed.
