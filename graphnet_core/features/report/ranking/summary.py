"""Turning records into a ranking."""

from __future__ import annotations

import math
import os
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any, Iterable, Mapping, Sequence

from graphnet_core.common.errors import UsageError, suggest
from graphnet_core.common.variants import variant_label
from graphnet_core.features.report.compact import Pool, compacted
from graphnet_core.features.report.run_info import RunInfo
from graphnet_core.features.report.scores import DEFAULT_B, DEFAULT_P, DEFAULT_T, SCORED_STEPS
from graphnet_core.features.report.sources import load_results
from graphnet_core.results.answers import find_answers
from graphnet_core.results.groups import group_by, split_by_compiler
from graphnet_core.results.ranking import EAGER, rank, timings_of
from graphnet_core.results.reading import Progress
from graphnet_core.results.record import Record
from graphnet_core.terminal.answers import choice_text
from graphnet_core.terminal.causes import Cause, group_causes

from .conclusion import conclude
from .notes import baseline_notes, code_notes
from .pairs import Pair, compare_in_pairs
from .standing import Standing, shared_samples, standing_of


@dataclass(frozen=True)
class Report:
    standings: list[Standing]
    """The standings, variant by variant, and within each variant the best first."""
    causes: list[Cause]
    notes: list[str]
    records: list[Record]
    t: int
    b: float
    p: float
    runs: list[Progress] = field(default_factory=list)
    """How many records each source has, of how many that were planned."""
    sources: list[RunInfo] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    conclusion: str = ""

    def to_json(self) -> dict[str, Any]:
        compilers = {
            s.name: {
                **s.overall.to_json(),
                "variant": s.variant,
                "left_out": s.left_out,
                "blockers": [asdict(blocker) for blocker in s.blockers.ranked],
                "by_category": {name: figures.to_json() for name, figures in s.by_category.items()},
                "by_task": {name: figures.to_json() for name, figures in s.by_task.items()},
            }
            for s in self.standings
        }
        causes = [
            {
                "compiler": cause.compiler,
                "status": cause.status,
                "message": cause.message,
                "samples": [record.key.label for record in cause.records],
                "command": cause.command,
            }
            for cause in self.causes
        ]
        runs = [asdict(run) for run in self.runs]
        return {
            "conclusion": self.conclusion,
            "t": self.t,
            "b": self.b,
            "p": self.p,
            "compilers": compilers,
            "causes": causes,
            "notes": self.notes,
            "runs": runs,
            "sources": [source.to_json() for source in self.sources],
            "pairs": [pair.to_json() for pair in self.pairs],
        }


def make_report(
    results: Iterable[str | os.PathLike[str]] | str | os.PathLike[str],
    *,
    t: int = DEFAULT_T,
    b: float = DEFAULT_B,
    p: float = DEFAULT_P,
    whole_records: bool = True,
    baseline: str | None = None,
) -> Report:
    """Rank the compilers in `results` (folders, files or upstream's logs), on the samples that they share.

    Every compiler is compared with every other, or only with `baseline`. `t`, `b` and `p` set the paper's scores.
    Without `whole_records`, records lose what no report shows, such as the lists of times. That is most of their size.
    """
    if not (0 < b <= 1 and 0 <= p < math.inf and t in SCORED_STEPS):
        raise UsageError("-b must be above 0 and at most 1, -p 0 or more, and -t from -10 to 4.")
    paths = [results] if isinstance(results, (str, os.PathLike)) else results
    loaded, runs, sources = load_results(paths, partial(compacted, pool=Pool(), whole=whole_records))
    baseline = _title_of(baseline, loaded) if baseline else None
    by_variant = group_by(loaded, lambda record: record.key.variant)
    del loaded  # With this and the renaming in place below, no record is held twice.
    standings, records, notes = [], [], [f"{run}." for run in runs if run.unfinished]
    rankings, pairs = [], []
    several = len(by_variant) > 1
    for text in list(by_variant):
        # This comes before the split by hardware, because each kind of node gets other samples.
        shared = shared_samples(by_variant[text])
        groups = split_by_compiler(by_variant.pop(text))
        for name, group in groups.items():
            _rename_in_place(group, name)
        own = [record for group in groups.values() for record in group]
        timings = group_by(timings_of(r for r in own if not r.is_fragment), lambda timing: timing.record.compiler)
        ranking = _in_order(
            {name: standing_of(group, timings.get(name, []), shared, several, b, p) for name, group in groups.items()}
        )
        standings += ranking
        rankings.append(ranking)
        pairs += compare_in_pairs({s.compiler: timings[s.compiler] for s in ranking if s.timings}, baseline)
        notes += baseline_notes(own, bool(shared))
        records += own
    _require_known(baseline, list(dict.fromkeys(standing.compiler for standing in standings)))
    if several:
        notes.append("Each variant is ranked by itself.")
    elif records and records[0].variant:
        notes.append(f"Every figure is for {variant_label(records[0].variant)}.")
    notes += code_notes(records)
    notes += [f"{answer.label}: {choice_text(answer)}" for answer in find_answers(records)]
    causes, notes = group_causes(records), list(dict.fromkeys(notes))
    summary = conclude(rankings, records, unfinished=any(run.unfinished for run in runs))
    return Report(standings, causes, notes, records, t, b, p, runs, sources, pairs, summary)


def _title_of(baseline: str, records: Sequence[Record]) -> str:
    """Return the title that `baseline` names. A compiler may be named without its qualifier, if it has only one."""
    titles = sorted({record.title for record in records if record.compiler == baseline})
    if not titles or baseline in titles:
        return baseline
    if len(titles) > 1:
        raise UsageError(f"--baseline {baseline} could be {' or '.join(map(repr, titles))}. Name one, in quotes.")
    return titles[0]


def _rename_in_place(records: list[Record], compiler: str) -> None:
    for position, record in enumerate(records):
        if record.compiler != compiler:
            records[position] = replace(record, compiler=compiler, qualifier=None)  # The name now holds the qualifier.


def _in_order(standings: Mapping[str, Standing]) -> list[Standing]:
    timings = {name: standing.timings for name, standing in standings.items()}
    scored = {name: standing.scored for name, standing in standings.items()}
    return [standings[name] for name in rank(timings, scored)]


def _require_known(baseline: str | None, compilers: Sequence[str]) -> None:
    if baseline not in (None, EAGER, *compilers):
        known = f"{suggest(str(baseline), compilers)} They have {', '.join(compilers)}"
        raise UsageError(f"--baseline: these results have no compiler '{baseline!s:.80}'.{known}.")
