"""What `compare` keeps of a record, and the changes between two that need no statistics."""

from __future__ import annotations

from typing import Any, Iterable, Iterator, Literal, Mapping, NamedTuple, Tuple

from graphnet_core.common.units import format_size
from graphnet_core.common.variants import variant_label
from graphnet_core.common.vocabulary import RIGHT, WORKED, Variant
from graphnet_core.features.report.compact import Pool
from graphnet_core.results.groups import group_by
from graphnet_core.results.jobs import JobKey, variant_text
from graphnet_core.results.outcome import headline
from graphnet_core.results.record import Record, qualified
from graphnet_core.results.stats import without_run_noise
from graphnet_core.terminal.text import count, figure

Effect = Literal["regression", "improvement", "inconclusive"]
NotComparable = Literal["sample changed", "sizes changed", "baseline changed", "method changed"]
ChangeKind = Literal[
    NotComparable,
    "unfinished",
    "missing",
    "lost verdict",
    "new failure",
    "added failure",
    "fixed",
    "no verdict",
    "no old verdict",
    "no time",
    "other hardware",
    "slower",
    "faster",
    "speed",
    "lost coverage",
    "more coverage",
    "recompilations",
    "compile time",
    "memory",
]
Finding = Tuple[Effect, ChangeKind, str]
"""One change between two records: its effect, its kind and its detail."""

LEAST_COMPILE_S, LEAST_MEMORY_BYTES = 2.0, 100_000_000
SAME_SHARE = 0.001
CLEAR_SHARE = 0.01
"""If coverage moves by more than this share, a change in the number of graph breaks is ignored."""
_SETTINGS = ("compiler", "device", "threads", "precision", "weights", "seed", "options", "versions")


class Brief(NamedTuple):
    """What a comparison needs of a record. It is a tenth of the size, so that two very large runs fit in memory."""

    sample: str
    path: str | None
    compiler: str
    backend: str
    qualifier: str | None
    variant: Variant | None
    status: str
    headline: str
    failed: bool
    against_compiler: bool
    speedup: float | None
    speedup_ci: tuple[float, ...]
    """The interval within its own run, without the allowance for other runs, whose noise a comparison measures."""
    eager_ms: float | None
    compiled_ms: float | None
    baseline: str
    baseline_precision: str | None
    compile_s: float | None
    startup_s: float | None
    overlap: int
    peak_memory_bytes: int | None
    coverage: Mapping[str, Any]
    graph_digest: str | None
    input_digest: str | None
    tensor_bytes: int | None
    passes: list[str]
    origin: str | None
    method: int | None
    timing_was_off: bool
    dynamic_sizes: Mapping[str, list[int]] | None
    recompilations: int | None
    settings: Mapping[str, Any]
    """The record's `_SETTINGS` by name, and its kind of hardware."""

    @property
    def job(self) -> JobKey:
        return JobKey(self.sample, self.compiler, variant_text(self.variant))

    @property
    def worked(self) -> bool:
        return self.status in (*WORKED, "lossy")

    @property
    def has_verdict(self) -> bool:
        """Say whether the record tells anything about the compiler, which a skipped one does not."""
        return self.worked or self.against_compiler

    @property
    def outcome(self) -> str:
        """Return the status, with its reason unless the job worked."""
        return self.status if self.worked else f"{self.status}: {self.headline}"

    def series(self, titles: Mapping[str, str]) -> str:
        """Return the compiler's title, with the variant if there is one. Only records of one series are pooled."""
        title = titles.get(self.compiler, self.compiler)
        return f"{title} ({variant_label(self.variant)})" if self.variant else title


def titles_of(qualifiers: Iterable[tuple[str, str | None]]) -> dict[str, str]:
    """Map each compiler to its title, given its qualifier in each record, the oldest first."""
    titles = {}
    for compiler, own in group_by(dict.fromkeys(qualifiers), lambda pair: pair[0]).items():
        words = [qualifier for _, qualifier in own]
        changed = ", then ".join(word or "no label" for word in words)
        titles[compiler] = qualified(compiler, changed if len(words) > 1 else words[0])
    return titles


def brief_of(record: Record, pool: Pool) -> Brief:
    coverage = {key: (record.coverage or {}).get(key) for key in ("proof", "share", "graph_breaks")}
    settings = {"hardware": record.machine, **{name: getattr(record, name) for name in _SETTINGS}}
    ends = record.speedup_ci or []
    if record.method and record.speedup:
        ends = without_run_noise(record.speedup, ends)
    return Brief(
        sample=record.sample,
        path=record.path,
        compiler=pool(record.compiler),
        backend=pool(record.backend or record.compiler),
        qualifier=pool(record.qualifier),
        variant=pool(record.variant),
        status=pool(record.status),
        headline=pool(headline(record)),
        failed=record.failed,
        against_compiler=record.against_compiler,
        speedup=record.speedup,
        speedup_ci=tuple(ends),
        eager_ms=record.eager_ms,
        compiled_ms=record.compiled_ms,
        baseline=pool(record.baseline or "graph"),
        baseline_precision=pool(record.baseline_precision),
        compile_s=record.compile_s,
        startup_s=pool(record.startup_s),
        overlap=record.overlap or 1,
        peak_memory_bytes=record.peak_memory_bytes,
        coverage=pool(coverage),
        graph_digest=record.graph_digest,
        input_digest=record.input_digest,
        tensor_bytes=record.tensor_bytes,
        passes=pool(list(record.passes)),
        origin=record.origin,
        method=record.method,
        timing_was_off=record.status == "untimed" and not record.error,
        dynamic_sizes=pool(record.dynamic_sizes),
        recompilations=record.recompilations,
        settings=pool(settings),
    )


def why_not_comparable(old: Brief, new: Brief) -> tuple[NotComparable, str] | None:
    """Return the kind of change and its detail if the figures of the two records do not compare."""
    if old.baseline != new.baseline and old.has_verdict and new.has_verdict:
        return "baseline changed", f"eager was the {old.baseline} and is now the {new.baseline}, so no figure compares"
    if _sample_changed(old, new):
        return "sample changed", "its graph or its tensors differ, so its figures do not compare"
    if old.dynamic_sizes != new.dynamic_sizes:
        return "sizes changed", "its one compilation served other sizes, so its figures do not compare"
    was, now = old.baseline_precision, new.baseline_precision
    if was and now and was != now:
        return "baseline changed", f"eager ran in {was} and now in {now}, so its speedups do not compare"
    if old.method != new.method and old.speedup and new.speedup and old.origin == new.origin:
        return "method changed", "GraphNet has changed how it times, so its times and memory do not compare"
    return None


def on_same_hardware(old: Brief, new: Brief) -> bool:
    """Return whether both records had the same kind of hardware and the same number of threads."""
    return all(old.settings[key] == new.settings[key] for key in ("hardware", "threads"))


def _sample_changed(old: Brief, new: Brief) -> bool:
    """Say whether the sample's name now stands for another graph, or for other tensors."""
    marks = [(old.graph_digest, new.graph_digest), (old.tensor_bytes, new.tensor_bytes)]
    if old.settings["seed"] == new.settings["seed"]:
        marks.append((old.input_digest, new.input_digest))
    return any(None not in pair and pair[0] != pair[1] for pair in marks)


def outright_changes(old: Brief, new: Brief, cost_threshold: float) -> Iterator[Finding]:
    statuses = f"{old.status} to {new.outcome}"
    if (new.against_compiler and not old.against_compiler) or (new.failed and old.worked):
        yield "regression", "new failure", statuses
    elif new.status == "lossy" and old.status in RIGHT:
        yield "regression", "new failure", f"{statuses}: {new.headline}"
    elif old.has_verdict and (not new.has_verdict or (new.status == "built" and old.worked and old.status != "built")):
        yield "regression", "lost verdict", statuses
    elif not new.has_verdict:
        yield "inconclusive", "no verdict", statuses
    elif not old.has_verdict:
        yield "inconclusive", "no old verdict", statuses
    elif (old.against_compiler and new.worked) or (old.status == "lossy" and new.status in RIGHT):
        yield "improvement", "fixed", statuses
    elif new.worked:
        yield from _changes_of_figures(old, new, cost_threshold)


def _changes_of_figures(old: Brief, new: Brief, cost_threshold: float) -> Iterator[Finding]:
    not_comparable = why_not_comparable(old, new)
    if not_comparable:
        yield ("inconclusive", *not_comparable)
        if not_comparable[0] != "method changed":  # What was compiled does not depend on how it is timed.
            return
    if (old.recompilations or 0) != (new.recompilations or 0):
        more = (new.recompilations or 0) > (old.recompilations or 0)
        yield "regression" if more else "improvement", "recompilations", f"{old.recompilations} to {new.recompilations}"
    yield from _coverage_changes(old.coverage, new.coverage)
    if not on_same_hardware(old, new):
        yield "inconclusive", "other hardware", f"{_place(old)}, then {_place(new)}"
        return
    if new.status != "built" and not (old.speedup and new.speedup) and not (old.timing_was_off and new.timing_was_off):
        yield "inconclusive", "no time", f"{old.status} to {new.status}, so its speed was not compared"
    if old.method == new.method or old.origin != new.origin or new.status == "built":
        yield from _cost_changes(old, new, cost_threshold)


def _place(record: Brief) -> str:
    time = f"{figure(record.compiled_ms, ' ms')} " if record.compiled_ms else ""
    threads = f" with {count(record.settings['threads'], 'thread')}" if record.settings["threads"] else ""
    return f"{time}on {record.settings['hardware'] or 'unknown hardware'}{threads}"


def _coverage_changes(was: Mapping[str, Any], now: Mapping[str, Any]) -> Iterator[Finding]:
    worse: tuple[Effect, ChangeKind] = ("regression", "lost coverage")
    better: tuple[Effect, ChangeKind] = ("improvement", "more coverage")
    if was["proof"] == "reported" and now["proof"] == "unverified":
        yield (*worse, "the backend no longer reports what it compiled")
    gain = 0.0 if None in (was["share"], now["share"]) else now["share"] - was["share"]
    if abs(gain) > SAME_SHARE:
        yield (*(better if gain > 0 else worse), f"{was['share']:.1%} to {now['share']:.1%} of operators")
    breaks = was["graph_breaks"], now["graph_breaks"]
    if abs(gain) <= CLEAR_SHARE and None not in breaks and breaks[0] != breaks[1]:
        yield (*(better if breaks[1] < breaks[0] else worse), f"{breaks[0]} to {breaks[1]} breaks")


def _cost_changes(old: Brief, new: Brief, threshold: float) -> Iterator[Finding]:
    def differ(a: float, b: float, least: float) -> bool:
        return abs(b - a) > least and max(a / b, b / a) > 1 + threshold

    def effect(a: float, b: float) -> Effect:
        return "regression" if b > a else "improvement"

    if old.compile_s and new.compile_s and differ(*_comparable_compile_times(old, new), LEAST_COMPILE_S):
        yield effect(old.compile_s, new.compile_s), "compile time", f"{old.compile_s:.1f} to {new.compile_s:.1f} s"
    was, now = old.peak_memory_bytes, new.peak_memory_bytes
    if was and now and differ(was, now, LEAST_MEMORY_BYTES):
        yield effect(was, now), "memory", f"{format_size(was)} to {format_size(now)} at the worker's peak"


def _comparable_compile_times(old: Brief, new: Brief) -> tuple[float, float]:
    if (old.compile_s or 0) <= (new.compile_s or 0):
        return _with_allowances(old, new), new.compile_s or 0.0
    return old.compile_s or 0.0, _with_allowances(new, old)


def _with_allowances(shorter: Brief, longer: Brief) -> float:
    """Return the shorter compile time, lengthened as far as the other's conditions could have lengthened it."""
    seconds = shorter.compile_s or 0.0
    if longer.startup_s is None:  # The longer time then includes some or all of the start-up.
        seconds += shorter.startup_s or 0.0
    seconds *= max(1, longer.overlap / shorter.overlap)  # In stored results, jobs may have compiled side by side.
    return min(seconds, longer.compile_s or 0.0)


def setting_changes(old: Brief, new: Brief) -> Iterator[str]:
    """Yield a note for each thing that differs between the two records besides their results."""
    for name, was in old.settings.items():
        now = new.settings[name]
        if was == now:
            continue
        parts = [(name, was, now)]
        if isinstance(was, dict) and isinstance(now, dict):
            prefix = "option " if name == "options" else ""
            # It is no news that two backends have other options and packages.
            keys = [key for key in {**was, **now} if old.backend == new.backend or (key in was and key in now)]
            parts = [(prefix + key, was.get(key, "unset"), now.get(key, "unset")) for key in keys]
        yield from (f"{new.compiler}: {what} changed from {a} to {b}" for what, a, b in parts if a != b)
    if old.against_compiler and new.against_compiler and old.status != new.status:
        yield f"{new.compiler}: some failures changed from {old.status} to {new.status}"
    if old.worked and new.worked and old.passes != new.passes:
        yield f"{new.compiler}: passes changed from {old.passes} to {new.passes}"
    if None not in (old.input_digest, new.input_digest) and old.input_digest != new.input_digest:
        yield f"{new.compiler}: the inputs of some samples changed"
    if old.compile_s and new.compile_s and (old.startup_s is None) != (new.startup_s is None):
        which = "old" if old.startup_s is None else "new"
        yield f"{new.compiler}: the {which} compile times include the toolchain's start-up, which is allowed for"
    if old.compile_s and new.compile_s and old.overlap != new.overlap and old.method == new.method:
        yield f"{new.compiler}: overlap changed from {old.overlap} to {new.overlap} jobs, which is allowed for"
    if old.origin != new.origin:
        yield "one run is from upstream's harness, which draws other inputs and times differently"
