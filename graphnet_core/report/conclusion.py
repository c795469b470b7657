"""The sentence or two that open a report."""

from __future__ import annotations

from collections import Counter
from typing import Sequence

from graphnet_core.results.answers import Answer, find_answers, is_whole_model
from graphnet_core.results.record import Record
from graphnet_core.variants import variant_label

from .answers import conclusion as model_conclusion
from .cells import useful_interval
from .pairs import pair_of
from .standing import Standing
from .text import count, figure, listed


def conclude(rankings: Sequence[Sequence[Standing]], records: Sequence[Record], unfinished: bool) -> str:
    """`rankings` has the standings of each variant, the best first."""
    leaders = [ranking for ranking in rankings if any(standing.overall.speedup for standing in ranking)]
    if not leaders:
        first = _nothing_timed(records)
    elif all(map(is_whole_model, records)):
        first = _for_models(find_answers(records))
    elif len(leaders) == 1:
        first = _leader(leaders[0], name_variant=len(rankings) > 1)
    else:
        first = _leaders_by_variant(leaders)
    return " ".join(filter(None, [first, _failures(records), "The run is unfinished." if unfinished else ""]))


def _nothing_timed(records: Sequence[Record]) -> str:
    built = sum(record.status == "built" for record in records)
    if built:
        return f"{built} of {count(len(records), 'graph')} built, and none was run."
    if any(record.is_fragment for record in records):
        return "Only fragments of a model were measured, so there is no ranking."
    return "No compiler was shown to be right on the samples that were scored."


def _for_models(answers: Sequence[Answer]) -> str:
    if len(answers) == 1:
        return f"{answers[0].records[0].key.label}: {model_conclusion(answers[0])}"
    choices = Counter(answer.fastest or "eager" for answer in answers).most_common()
    shares = [f"{name} for {number}" for name, number in choices]
    return f"Of {len(answers)} sizes and models, the fastest correct choice is {listed(shares)}."


def _leader(ranking: Sequence[Standing], name_variant: bool) -> str:
    best, *others = (standing for standing in ranking if standing.overall.speedup)
    figures = best.overall
    assert figures.speedup
    ends = useful_interval(figures.speedup, figures.ok)
    speed = f"{figure(figures.speedup.value, '×')} as fast as eager"
    if ends and ends[0] <= 1 <= ends[1]:
        speed += " (no clear difference)"
    elif figures.speedup.value < 1:
        speed = f"slower than eager, at {figure(figures.speedup.value, '×')} its speed"
    found = f"right on {figures.ok} of {count(figures.samples, 'sample')}, and on average {speed}"
    name = best.name if name_variant else best.compiler
    if len(ranking) == 1:
        return f"{name} is {found}."
    return f"{name} ranks first: {found}{_against(best, others[0]) if others else ''}."


def _against(best: Standing, second: Standing) -> str:
    pair = pair_of(best.compiler, best.scored, second.compiler, second.scored)
    if pair.ratio is None:
        return f"; it and {second.compiler} have no right answer in common"
    if pair.interval is None:
        return f"; too few samples to say whether it is faster than {second.compiler}"
    low, high = pair.interval
    if low > 1:
        return f"; it is {figure(pair.ratio.value, '×')} as fast as {second.compiler}, the next"
    if high < 1:
        return f"; but where both are right, {second.compiler} is {figure(1 / pair.ratio.value, '×')} as fast"
    return f"; it cannot be told apart from {second.compiler}"


def _leaders_by_variant(rankings: Sequence[Sequence[Standing]]) -> str:
    variants: dict[str, list[str]] = {}
    for ranking in rankings:
        best = next(standing for standing in ranking if standing.overall.speedup)
        speed = figure(best.overall.speedup.value if best.overall.speedup else None, "×")
        where = f"with {variant_label(best.variant)}" if best.variant else variant_label(None)
        variants.setdefault(best.compiler, []).append(f"{speed} {where}")
    parts = "; ".join(f"{name}, {listed(own)}" for name, own in variants.items())
    if all(len(ranking) == 1 for ranking in rankings):
        return f"Average speedups over eager: {parts}."
    return f"First in each variant, with its average speedup over eager: {parts}."


def _failures(records: Sequence[Record]) -> str:
    failed = Counter(record.compiler for record in records if record.against_compiler)
    wrong = Counter(record.compiler for record in records if record.status == "wrong")
    parts = [
        f"{name} has {count(number, 'failure')}" + (f" ({wrong[name]} wrong)" if wrong[name] else "")
        for name, number in failed.most_common()
    ]
    return f"{listed(parts)}." if parts else ""
