"""What a report says, section by section. Each explains its own terms."""

from __future__ import annotations

from itertools import chain, islice
from typing import Iterable, Sequence

from graphnet_core.common.units import format_size
from graphnet_core.common.variants import variant_label
from graphnet_core.features.report.document import BASICS, Block, Document, Failure, Section, Table
from graphnet_core.results.groups import group_by
from graphnet_core.results.ranking import FAILURE, over_shared_baseline
from graphnet_core.results.record import Record
from graphnet_core.terminal.causes import Cause
from graphnet_core.terminal.cells import coverage_text, interval_text, record_cells, seconds_text, status_text
from graphnet_core.terminal.text import UNKNOWN, count, figure

from .paper_scores import scores_section
from .setting import dateline, setting_section
from .standing import NOT_SHARED, Figures, Standing
from .summary import Report

MAX_RECORDS = 300
MAX_BLOCKERS = 10
SAMPLES = "Samples"
SAMPLE_TERMS = (
    "Eager and compiled are the median time of a call, each in a process of its own. Speedup is how many "
    "times as fast the compiled model was, and ± is its 95% interval. "
    "Error is the RMS difference from eager's outputs, as a share of their RMS. "
    "Coverage is the share of operators that were compiled; unverified means that the backend does not say, and "
    "control that it is meant to compile nothing."
)
_MEANINGS = {
    "wrong": "its results differ from eager's, or it returned before its work was done",
    "imprecise": "off by little, but by more than rounding explains",
    "not_compiled": "it ran, but nothing was compiled",
    "untimed": "it was compiled and right, but has no time",
    "lossy": "at the precision that was asked for, its error is over --max-error",
    "inconclusive": "the sample cannot tell right from wrong",
    "bad_sample": "it does not run in eager either",
    "skipped": "it was not tried",
}


def report_document(report: Report, most_causes: int) -> Document:
    others = [cause for cause in report.causes if not cause.records[0].against_compiler]
    sections = [
        _leaderboard(report),
        *_fix_first(report),
        *_causes("Failures", [cause for cause in report.causes if cause.records[0].against_compiler], most_causes),
        *_head_to_head(report),
        *_variants(report),
        _samples(report.records),
        *_causes("Not judged", [cause for cause in others if cause.status not in ("untimed", "lossy")], most_causes),
        *_causes("Over the error limit", [cause for cause in others if cause.status == "lossy"], most_causes),
        *_causes("Not timed", [cause for cause in others if cause.status == "untimed"], most_causes),
        *_breakdowns(report),
        setting_section(report.records),
        *scores_section(report),
    ]
    return Document(report.conclusion, dateline(report.sources, report.records), sections)


def _leaderboard(report: Report) -> Section:
    on_gpu = any(standing.overall.device_memory_bytes for standing in report.standings)
    headers = ["compiler", "right", "speedup", "95% interval", "compile", "GPU memory" if on_gpu else "worker peak"]
    rows = []
    for standing in report.standings:
        memory = standing.overall.device_memory_bytes if on_gpu else standing.overall.peak_memory_bytes
        cells = _cells(standing.overall, standing.left_out)
        rows.append([standing.name, *cells, UNKNOWN if memory is None else format_size(memory)])
    memory_term = (
        "GPU memory is what the compiled model holds."
        if on_gpu
        else "Worker peak is the memory of the largest measuring process, with GraphNet's checks, and not the model's."
    )
    terms = (
        f"{BASICS} Right counts the samples that were compiled and gave eager's results. Speedup is how many times as "
        "fast as eager those ran, as a geometric mean, and its interval says how much that depends on the choice of "
        f"samples. Compile time and memory are medians. {memory_term}"
    )
    if len(rows) > 1 and any(standing.timings for standing in report.standings):
        terms += (
            " The compilers of a sample share one eager time, so the lower time has the higher speedup. The order is "
            f"that of the mean speedup, with a failure counted as {FAILURE:g}×, or as the sample's slowest right "
            "answer if that is slower."
        )
    return Section("Leaderboard", [Table(headers, rows), *_remarks(report), terms])


def _cells(figures: Figures, left_out: Iterable[str] = ()) -> list[str]:
    """Return the share that was right, the speedup, its interval and the compile time.

    If no sample counts, the reasons for which they were left out, such as "lossy", stand in place of the share.
    """
    return [
        f"{figures.ok}/{figures.samples}" if figures.samples else ", ".join(left_out),
        figure(figures.speedup.value if figures.speedup else None, "×"),
        interval_text(figures.speedup, figures.timed),
        seconds_text(figures.compile_s),
    ]


def _remarks(report: Report) -> list[str]:
    with_gaps = [standing for standing in report.standings if standing.left_out]
    remarks = [
        f"Left out for {', '.join(standing.name for standing in standings)}: {reasons}."
        for reasons, standings in group_by(with_gaps, _reasons_left_out).items()
    ]
    if not remarks and not any(run.unfinished for run in report.runs):
        remarks.append("No sample was left out.")
    for standing in report.standings:
        right = [record for record in standing.scored if record.right]
        doubts = {
            "with coverage unverified, as it does not report what it compiled": sum(
                coverage_text(record) == "unverified" for record in right
            ),
            "right but untimed, and so in no mean of times": sum(
                record.status == "untimed" for record in right if standing.timings
            ),
            "with a warning, which is listed below": sum(bool(record.warnings) for record in right),
        }
        remarks += [f"{standing.name}: {count(number, 'sample')} {what}." for what, number in doubts.items() if number]
    return [*remarks, *(note for note in report.notes if note not in report.conclusion)]


def _reasons_left_out(standing: Standing) -> str:
    words = {NOT_SHARED: "on which another compiler could not be judged"}
    return ", ".join(f"{number} {words.get(reason, reason)}" for reason, number in standing.left_out.items())


def _fix_first(report: Report) -> list[Section]:
    rows, remarks = [], []
    for standing in report.standings:
        ranked, unexplained = standing.blockers.ranked, standing.blockers.unexplained
        for one in ranked[:MAX_BLOCKERS]:
            operator = f"{one.operator} (inferred)" if one.inferred else one.operator
            rows.append([standing.name, operator, *map(str, (one.blocks, one.alone, one.left_to_eager))])
        if len(ranked) > MAX_BLOCKERS:
            remarks.append(f"{standing.name}: --json has {count(len(ranked) - MAX_BLOCKERS, 'more operator')}.")
        if unexplained:
            remarks.append(f"{standing.name}: no operator is known for {count(unexplained, 'failure')}.")
    if not rows:
        return []
    terms = (
        "Blocks counts the failing models that need the operator mended, and alone those in which no other blocker is "
        "known. Left to eager counts the models in which PyTorch still runs it."
    )
    if any(one.inferred for standing in report.standings for one in standing.blockers.ranked[:MAX_BLOCKERS]):
        terms += " An inferred operator is only a lead: failing graphs have it, and passing ones do not."
    table = Table(["compiler", "operator", "blocks", "alone", "left to eager"], rows, left=2)
    return [Section("Fix first", [table, terms, *remarks])]


def _causes(title: str, causes: Sequence[Cause], most: int) -> list[Section]:
    blocks: list[Block] = [
        Failure(_cause_title(cause), cause.message, cause.command, cause.records[0].against_compiler)
        for cause in causes[:most]
    ]
    if len(causes) > most:
        blocks.append(f"{count(len(causes) - most, 'rarer cause')} not shown. --json has them all.")
    words = {word for cause in causes[:most] for word in (cause.status, cause.records[0].fault)}
    terms = [f"{word}: {meaning}." for word, meaning in _MEANINGS.items() if word in words]
    return [Section(title, [*blocks, " ".join(["Each command repeats its case.", *terms])])] if causes else []


def _cause_title(cause: Cause) -> str:
    first = cause.records[0]
    where = first.key.label if len(cause.records) == 1 else f"{len(cause.records)} samples, such as {first.key.label}"
    return f"{cause.compiler}: {status_text(first)} on {where}"


def _head_to_head(report: Report) -> list[Section]:
    if not report.pairs:
        return []
    several = len({variant_label(standing.variant) for standing in report.standings}) > 1
    rows = [
        [
            f"{pair.compiler} against {pair.other}" + (f" ({variant_label(pair.variant)})" if several else ""),
            figure(pair.ratio.value if pair.ratio else None, "×"),
            interval_text(pair.ratio, pair.samples),
            *map(str, (pair.wins, pair.losses, pair.ties)),
        ]
        for pair in report.pairs
    ]
    terms = (
        "The ratio is how many times as fast the first compiler is, on the samples that both got right. "
        "An interval that includes 1 does not tell them apart. A tie is a sample on which they are within the noise."
    )
    if any(NOT_SHARED in standing.left_out for standing in report.standings):
        terms += " A pair also counts the samples that the leaderboard leaves out for another compiler's sake."
    return [Section("Head to head", [Table(["pair", "ratio", "95% interval", "wins", "losses", "ties"], rows), terms])]


def _variants(report: Report) -> list[Section]:
    cells: dict[str, dict[str, str]] = {}
    for standing in report.standings:
        right, speedup = _cells(standing.overall, standing.left_out)[:2]
        cells.setdefault(variant_label(standing.variant), {})[standing.compiler] = f"{speedup} ({right})"
    if len(cells) < 2:
        return []
    compilers = list(dict.fromkeys(standing.compiler for standing in report.standings))
    rows = [[variant, *(own.get(name, UNKNOWN) for name in compilers)] for variant, own in cells.items()]
    terms = "A variant is the same graph at other sizes, in another dtype, or with gradients; "
    terms += '"as captured" is the graph unchanged. '
    terms += "Each cell has the speedup over eager in that variant, and how many samples were right."
    return [Section("Variants", [Table(["variant", *compilers], rows), terms])]


def _samples(records: Sequence[Record]) -> Section:
    by_sample = group_by(records, lambda record: record.sample).values()
    shown = list(islice(chain.from_iterable(map(over_shared_baseline, by_sample)), MAX_RECORDS))
    warnings = list(dict.fromkeys(warning for record in shown for warning in record.warnings))
    several = len({record.key.variant for record in records}) > 1
    headers = ["sample", "compiler", "status", "eager", "compiled", "speedup", "±", "error", "coverage", "notes"]
    rows = [
        [
            record.key.label if several else record.sample,
            record.compiler,
            *record_cells(record),
            ",".join(str(warnings.index(warning) + 1) for warning in record.warnings),
        ]
        for record in shown
    ]
    blocks: list[Block] = [Table(headers, rows, left=3, grouped=True), SAMPLE_TERMS]
    blocks += [f"Note {number}: {warning}" for number, warning in enumerate(warnings, 1)]
    if len(records) > len(shown):
        blocks.append(f"These are the first {len(shown)} of {len(records)} records. --html and --csv have them all.")
    return Section(SAMPLES, blocks)


def _breakdowns(report: Report) -> list[Section]:
    sections = []
    for what in ("category", "task"):
        parts = [(key, s.name, figures) for s in report.standings for key, figures in getattr(s, f"by_{what}").items()]
        if len({key for key, *_ in parts}) > 1 and any(figures.samples > 1 for *_, figures in parts):
            rows = [[key, name, *_cells(figures)] for key, name, figures in sorted(parts, key=lambda part: part[0])]
            headers = [what, "compiler", "right", "speedup", "95% interval", "compile"]
            sections.append(Section(f"By {what}", [Table(headers, rows, left=2, grouped=True)]))
    return sections
