"""The sentence or two that open a report."""

from __future__ import annotations

from collections import Counter
from typing import Sequence

from graphnet_core.common.variants import variant_label
from graphnet_core.results.answers import Answer, find_answers, is_whole_model
from graphnet_core.results.groups import group_by
from graphnet_core.results.record import Record
from graphnet_core.terminal.answers import choice_text
from graphnet_core.terminal.cells import interval_text, useful_interval
from graphnet_core.terminal.text import count, figure, listed

from .pairs import pair_of
from .standing import NOT_SHARED, Standing, shared_samples


def conclude(rankings: Sequence[Sequence[Standing]], records: Sequence[Record], unfinished: bool) -> str:
    """Write the opening. `rankings` has the standings of each variant, the best first."""
    timed = [ranking for ranking in rankings if ranking[0].overall.speedup]
    several_variants = len(rankings) > 1
    if not timed:
        first = _nothing_timed(records)
    elif all(map(is_whole_model, records)):
        first = _for_models(find_answers(records))
    elif not all(map(_is_ranked, timed)):
        first = _unranked([standing for ranking in timed for standing in ranking])
    elif several_variants:
        first = _leaders_by_variant(timed)
    else:
        first = _leader(timed[0])
    return " ".join([first, *_caveats(records, several_variants, unfinished)])


def _nothing_timed(records: Sequence[Record]) -> str:
    built = sum(record.status == "built" for record in records)
    if built:
        return f"{built} of {count(len(records), 'graph')} built, and none was run."
    if any(record.status == "untimed" for record in records):
        judged = group_by((r for r in records if r.right or r.against_compiler), lambda record: record.compiler)
        parts = [f"{name} on {sum(r.right for r in own)} of {len(own)}" for name, own in judged.items()]
        return f"There are no times to rank by. Right: {listed(parts)}."
    if any(record.is_fragment for record in records):
        return "Only fragments of a model were measured, so there is no ranking."
    return "No compiler was shown to be right on the samples that were scored."


def _for_models(answers: Sequence[Answer]) -> str:
    if len(answers) == 1:
        return f"{answers[0].label}: {choice_text(answers[0])}"
    choices = Counter(map(_choice, answers)).most_common()
    shares = [f"{name} in {number}" for name, number in choices]
    return f"The fastest correct choice is {listed(shares)} of {len(answers)} cases. A case is a model at one size."


def _choice(answer: Answer) -> str:
    return answer.fastest or ("unknown" if any(record.right for record in answer.records) else "eager")


def _is_ranked(ranking: Sequence[Standing]) -> bool:
    return bool(shared_samples([record for standing in ranking for record in standing.scored]))


def _unranked(standings: Sequence[Standing]) -> str:
    parts = [f"{standing.name} {_speedup_and_share(standing)}" for standing in standings if standing.overall.speedup]
    return f"The compilers share no sample, so they are not ranked. Average speedups over eager: {listed(parts)}."


def _speedup_and_share(standing: Standing) -> str:
    figures = standing.overall
    speedup = figure(figures.speedup.value if figures.speedup else None, "×")
    return speedup if figures.ok == figures.samples else f"{speedup} ({figures.ok} of {figures.samples} right)"


def _leader(ranking: Sequence[Standing]) -> str:
    best, *others = (standing for standing in ranking if standing.overall.speedup)
    figures = best.overall
    assert figures.speedup
    ends = useful_interval(figures.speedup, figures.timed)
    speed = f"{figure(figures.speedup.value, '×')} as fast as eager"
    if ends and ends[0] <= 1 <= ends[1]:
        speed += f" (95% interval {interval_text(figures.speedup, figures.timed)})"
    elif figures.speedup.value < 1:
        speed = f"slower than eager, at {figure(figures.speedup.value, '×')} its speed"
    samples = count(figures.samples, "sample")
    if any(NOT_SHARED in standing.left_out for standing in ranking):
        samples += " on which all could be judged"
    found = f"right on {figures.ok} of {samples}, and on average {speed}"
    if len(ranking) == 1:
        return f"{best.compiler} is {found}."
    return f"{best.compiler} ranks first: {found}{_against(best, others[0]) if others else ''}."


def _against(best: Standing, second: Standing) -> str:
    pair = pair_of(best.compiler, best.timings, second.compiler, second.timings)
    if pair.ratio is None:
        return f"; it and {second.compiler} have no right answer in common"
    if pair.interval:
        faster, slower, where = pair.interval[0] > 1, pair.interval[1] < 1, ""
    else:  # The samples are too few to speak for other graphs.
        faster, slower = pair.wins == pair.samples, pair.losses == pair.samples
        where = f", on {count(pair.samples, 'sample')}"
    if faster:
        return f"; it is {figure(pair.ratio.value, '×')} as fast as {second.compiler}, the next{where}"
    if slower:
        return f"; but where both are right, {second.compiler} is {figure(1 / pair.ratio.value, '×')} as fast{where}"
    return f"; it cannot be told apart from {second.compiler}{where}"


def _leaders_by_variant(rankings: Sequence[Sequence[Standing]]) -> str:
    variants: dict[str, list[str]] = {}
    for best, *_ in rankings:
        where = f"with {variant_label(best.variant)}" if best.variant else "on the graphs as captured"
        variants.setdefault(best.compiler, []).append(f"{_speedup_and_share(best)} {where}")
    parts = "; ".join(f"{name}, {listed(own)}" for name, own in variants.items())
    if all(len(ranking) == 1 for ranking in rankings):
        return f"Average speedups over eager: {parts}."
    return f"First in each variant, with its average speedup over eager: {parts}."


def _caveats(records: Sequence[Record], several_variants: bool, unfinished: bool) -> list[str]:
    failed = group_by((record for record in records if record.against_compiler), lambda record: record.compiler)
    parts = [_failures(own, several_variants) for own in sorted(failed.values(), key=len, reverse=True)]
    sentences = [f"{listed(parts, rest='more compilers have failures')}."] if parts else []
    timed = [record for record in records if record.speedup]
    if 2 * sum(bool(record.warnings) for record in timed) > len(timed):
        sentences.append("Most timings have a warning.")
    untimed = sum(record.status == "untimed" for record in records)
    if untimed and timed:
        sentences.append(f"No mean includes {count(untimed, 'right answer')} without a time.")
    if unfinished:
        sentences.append("The run is unfinished.")
    return sentences


def _failures(failed: Sequence[Record], name_variants: bool) -> str:
    """Describe the failures of one compiler."""
    text = f"{failed[0].compiler} has {count(len(failed), 'failure')}"
    wrong = sum(record.status == "wrong" for record in failed)
    if wrong:
        text += f" ({wrong} wrong)"
    if name_variants:
        variants = list(dict.fromkeys(variant_label(record.variant) for record in failed))
        text += f" in the variant {variants[0]}" if len(variants) == 1 else f" in {len(variants)} variants"
    return text
