"""What the right answers are, how far rounding can move them, and whether they can expose a wrong one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Callable, Generic, Iterator, Mapping, Sequence, TypeVar

import torch

from graphnet_core.capture.state import generator_states
from graphnet_core.common.errors import describe
from graphnet_core.common.vocabulary import Precision
from graphnet_core.worker.model.workload import SETS, UNSEEN_SET, Step, Workload
from graphnet_core.worker.process.status import JobEnded, is_out_of_memory
from graphnet_core.worker.tensors.equality import Outputs, identical

from .noise import KINK_MARGIN, Spread, approximation_noise, float64_results, kink_results, tie_results
from .precision import result_precisions
from .verdict import GRADIENT_CEILING, RULES, Expected, Judgement, Noise, Rule, judge, noise_between, structure_mismatch

W = TypeVar("W", bound=Workload)

UNMEASURED_NOISE = 2
"""Where a graph cannot run in float64, eager's error is taken to be this many floors."""


@dataclass(frozen=True)
class Reference(Generic[W]):
    workload: W
    baseline_precision: Precision
    """Eager is timed in the graph's own dtypes, as the user runs it today, or in TF32 beside a backend that uses it."""
    expected: dict[int, list[Expected]]
    """By input set, then by result. A check-only set that eager fails on is left out."""
    eager_error: float | None
    random: bool
    """The graph draws random numbers, though a repeat gave the same outputs."""
    weakness: str | None
    """A wrong answer that would pass, if there is one."""
    _widenings: dict[int, Iterator[list[Noise]]] = field(default_factory=dict)

    @property
    def allowed_error(self) -> float:
        """The loosest tolerance of any result."""
        return max(min(wanted.allowed, wanted.rule.ceiling) for results in self.expected.values() for wanted in results)

    def judge(self, index: int, results: Outputs) -> Judgement:
        """What approximations and kinks explain takes more calls to measure, so that waits for a mismatch."""
        judgement = judge(results, self.expected[index])
        while judgement.mismatch and judgement.mismatch.allowed is not None:
            noise = next(self._widenings.setdefault(index, self._further_noise(index)), None)
            if noise is None:
                break
            pairs = zip(self.expected[index], noise)
            self.expected[index] = [replace(wanted, approximation=wanted.approximation | n) for wanted, n in pairs]
            judgement = judge(results, self.expected[index])
        return judgement

    def _further_noise(self, index: int) -> Iterator[list[Noise]]:
        """That of every result, from one measurement after the other."""
        expected = self.expected[index]
        yield approximation_noise(self.workload, index, [wanted.scale for wanted in expected])
        if self.workload.gradients:
            for shaken in kink_results(self.workload, index):
                yield [
                    noise_between(other, wanted.value, wanted.scale) * KINK_MARGIN if wanted.gradient_of else Noise()
                    for other, wanted in zip(shaken, expected)
                ]


class Overflow(JobEnded):
    """Eager's results are not finite, and the drawn values may be to blame."""

    def __init__(self, result: str) -> None:
        super().__init__("inconclusive", f"eager's own {result} is not finite. If that is meant, store the inputs")
        self.result = result


class InvalidVariation(Exception):
    """A varied input gave NaN or infinity where the real one gives none."""


def make_reference(
    workload: W, precision: Precision, use_precision: Callable[[Precision], None], non_finite_is_real: bool
) -> Reference[W]:
    """With `non_finite_is_real`, NaN and infinity in the results of the user's inputs are values like any other."""
    model = workload.eager()
    before = generator_states(workload.device)
    results = {index: workload.run(model, index) for index in range(SETS)}
    random = generator_states(workload.device) != before
    _require_finite(workload, results, non_finite_is_real)
    repeated, again = workload.known_call or (0, workload.run(model, 0))
    if structure_mismatch(again, results[repeated]) or (random and not all(map(identical, again, results[repeated]))):
        raise JobEnded("inconclusive", "the graph is random: eager gives other outputs on every call")

    rules = [RULES[name] for name in result_precisions(workload, model, results[0], precision)]
    spread = Spread(results)
    spread.add(repeated, again)
    gradients = _gradient_names(workload, len(rules))
    for n in gradients:
        rules[n] = replace(rules[n], ceiling=max(rules[n].ceiling, GRADIENT_CEILING))
    if any(spread.noise[n].rms > rule.ceiling for n, rule in enumerate(rules) if n not in gradients):
        raise JobEnded("inconclusive", "eager does not repeat its own outputs")
    eager_error = _measure_noise(workload, spread, rules)
    # Each has noise of its own: a mask changes what is rounded.
    further = _check_only_results(workload, model, results[0])
    in_sequence = {index: further.pop(index) for index in workload.sequence if index in further}
    others = [Spread(some) for some in (*({index: values} for index, values in further.items()), in_sequence) if some]
    for other in others:
        other.noise = list(spread.noise)
        _measure_noise(workload, other, rules)

    use_precision(precision)
    baseline_precision: Precision = workload.float_dtype
    if precision == "tf32" and workload.device.type == "cuda":
        _add_noise_of(workload, model, [*others, spread])
        baseline_precision = "tf32"
    expected = _expected(workload, spread, rules)
    for other in others:
        if all(noise.rms <= rule.ceiling for noise, rule in zip(other.noise, rules)):
            expected.update(_expected(workload, other, rules))
    weakness = _weakness(workload, results, expected)
    return Reference(workload, baseline_precision, expected, eager_error, random, weakness)


def not_finite(results: Sequence[torch.Tensor]) -> set[int]:
    return {number for number, value in enumerate(results) if not torch.isfinite(value).all()}


def _require_finite(workload: Workload, results: Mapping[int, Outputs], non_finite_is_real: bool) -> None:
    real_sets = workload.values.real_sets
    broken = {index: not_finite(values) for index, values in results.items()}
    for index, numbers in broken.items():
        if real_sets and index >= real_sets:
            if numbers - broken[0]:
                raise InvalidVariation(f"output {min(numbers - broken[0])} is not finite for a varied input")
        elif numbers and not non_finite_is_real:
            argument = _gradient_names(workload, len(results[index])).get(min(numbers))
            raise Overflow(f"gradient of {argument}" if argument else f"output {min(numbers)}")


def _check_only_results(workload: Workload, model: Step, first: Outputs) -> dict[int, Outputs]:
    """Of the sets that eager takes. One that we made up and it rejects is nobody's fault."""
    found = {}
    for index in range(SETS, len(workload.input_sets)):
        is_real = index < workload.values.real_sets
        try:
            results = workload.run(model, index)
        except Exception as error:
            if is_real or is_out_of_memory(error):
                raise
            print(f"Input set {index} is left out, as eager rejects it: {describe(error)}")
            continue
        if len(results) == len(first) and (is_real or not_finite(results) <= not_finite(first)):
            found[index] = results
    return found


def _measure_noise(workload: Workload, spread: Spread, rules: Sequence[Rule]) -> float | None:
    """Adds float64 and broken ties to `spread`. Returns eager's error, if the graph runs in float64."""
    eager_error = None
    for index, wide in float64_results(workload, spread.results):
        spread.add(index, wide)
        spread.rescale_vanishing(list(_gradient_names(workload, len(rules))))
        eager_error = max(noise.rms for noise in spread.noise)
        # While eager's error is small beside the floor, one float64 run is enough.
        if all(noise.rms * rule.margin < 2 * rule.floor for noise, rule in zip(spread.noise, rules)):
            break
    if eager_error is None:
        spread.noise = [n | Noise(UNMEASURED_NOISE * r.floor, 8 * r.floor) for n, r in zip(spread.noise, rules)]
    for index, shaken in tie_results(workload, list(spread.results), max(rule.floor for rule in rules)):
        spread.add(index, shaken)
    return eager_error


def _add_noise_of(workload: Workload, model: Step, spreads: Sequence[Spread]) -> None:
    """Count the error of `model` as noise, unless torch lacks a kernel that it needs."""
    try:
        lowered = [(spread, index, workload.run(model, index)) for spread in spreads for index in spread.results]
    except RuntimeError as error:
        if is_out_of_memory(error):
            raise
        return
    for spread, index, values in lowered:
        spread.add(index, values)


def _expected(workload: Workload, spread: Spread, rules: Sequence[Rule]) -> dict[int, list[Expected]]:
    written = [workload.input_names[position] for position in workload.written]
    names = [None] * (len(rules) - len(written)) + written
    gradients = _gradient_names(workload, len(rules))
    state = dict(enumerate(workload.state, len(rules) - len(written) - len(gradients) - len(workload.state)))

    def expected(index: int, n: int) -> Expected:
        value, scale, tied = spread.results[index][n], spread.scales[index][n], spread.tied.get((index, n))
        what = {"argument": names[n], "gradient_of": gradients.get(n), "buffer": state.get(n)}
        return Expected(value, scale, spread.noise[n], rules[n], tied, Noise(), **what)

    return {index: [expected(index, n) for n in range(len(rules))] for index in spread.results}


def _gradient_names(workload: Workload, results: int) -> dict[int, str]:
    """By their positions among that many results."""
    return dict(enumerate(workload.gradients, results - len(workload.written) - len(workload.gradients)))


def _weakness(
    workload: Workload, results: Mapping[int, Outputs], expected: Mapping[int, Sequence[Expected]]
) -> str | None:
    """The check tests itself, on the cheapest wrong answers."""

    def passes(candidate: Outputs, index: int) -> bool:
        if structure_mismatch(candidate, results[index]):
            return False
        # The smallest results first: one fault settles it.
        pairs = sorted(zip(candidate, expected[index]), key=lambda pair: pair[0].numel())
        return not any(judge((value,), [wanted]).mismatch for value, wanted in pairs)

    zeros = [passes(tuple(map(torch.zeros_like, results[index])), index) for index in range(SETS)]
    stale = [passes(results[other], index) for other, index in ((0, 1), (0, UNSEEN_SET), (1, UNSEEN_SET))]
    if workload.values.real_sets:
        # A user's example may be all zeros, and what is varied from it stays close. One telling set is enough.
        zeros_pass, stale_pass = all(zeros), all(stale)
    else:
        zeros_pass, stale_pass = any(zeros), any(stale)
    if zeros_pass:
        return "outputs of all zeros would pass: eager's are zero, or mostly rounding error"
    gradients = _gradient_names(workload, len(results[0]))
    no_gradients = tuple(torch.zeros_like(value) if n in gradients else value for n, value in enumerate(results[1]))
    if gradients and passes(no_gradients, 1):
        return "gradients of all zeros would pass: eager's are zero, or mostly rounding error"
    if stale_pass:
        return "the outputs of another input would pass: the input cannot vary, or moves them no more than rounding"
    return None
