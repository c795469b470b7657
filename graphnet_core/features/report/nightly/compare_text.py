"""What a comparison says, in the terminal and as a document for a pull request."""

from __future__ import annotations

from collections import Counter

from rich.console import Console

from graphnet_core.features.report.document import Block, Document, Section, Table
from graphnet_core.terminal.text import count, listed, percent, say

from .compare import UNFINISHED, Change, Comparison
from .speed_change import Overall

MOST_SHOWN = 30
"""At most this many changes of each effect are shown, because a pull request's comment has a limited length."""
NOTABLE_DRIFT = 1.15
_STYLES = {"regression": "red", "improvement": "green", "inconclusive": "yellow"}
_TITLES = {"regression": "Regressions", "improvement": "Improvements", "inconclusive": "Inconclusive"}


def headline(found: Comparison) -> str:
    by_effect = _by_effect(found)
    regressions, improvements = by_effect.get("regression", []), by_effect.get("improvement", [])
    if regressions:
        sentences = [f"{count(len(regressions), 'regression')} ({_reasons(regressions)})."]
    elif found.compared:
        sentences = [f"No regression in {count(found.compared, 'record')}."]
    else:
        sentences = ["Nothing was compared."]
    if found.unjudged:
        share = f"{found.unjudged} of {count(len(found.jobs), 'record')}"
        sentences.append(f"{share} could not be judged ({_reasons(found.doubts)}).")
    if improvements:
        sentences.append(f"{count(len(improvements), 'improvement')}.")
    if found.still_failing:
        sentences.append(f"{count(found.still_failing, 'record')} failed in both runs.")
    if found.added_failing and not found.strict:  # A strict comparison counts them as regressions.
        sentences.append(f"{count(found.added_failing, 'record')} that only the new run has failed.")
    return " ".join(sentences)


def exit_lines(found: Comparison) -> list[str]:
    """Return the cause of an exit code that is not 0, and what to do about it."""
    if not found.exit_code:
        return []
    causes = _reasons(_by_effect(found)[found.verdict])
    return [f"Exit code {found.exit_code}: {found.exit_meaning} ({causes}).", *found.advice]


def _by_effect(found: Comparison) -> dict[str, list[Change]]:
    """Group the changes in the order in which they are shown."""
    groups = {effect: [change for change in found.changes if change.effect == effect] for effect in _STYLES}
    return {effect: changes for effect, changes in groups.items() if changes}


def _reasons(changes: list[Change]) -> str:
    return listed([f"{kind}: {number}" for kind, number in Counter(change.kind for change in changes).most_common()])


def _dateline(found: Comparison) -> str:
    old, new = found.sources
    if not found.compilers:
        return f"{new} against {old}."
    old_compiler, new_compiler = found.compilers
    return (
        f"The new side is {new_compiler} in {new}, and the old is {old_compiler}{'' if old == new else f' in {old}'}."
    )


def _overall_line(name: str, overall: Overall) -> str:
    line = f"{name}: over {count(overall.samples, 'sample')}, the speedup changed by {percent(overall.ratio)}"
    if overall.ratio_ci:
        line += f" (95% interval {percent(overall.ratio_ci[0])} to {percent(overall.ratio_ci[1])})"
    if overall.noise is None:
        line += ". Each sample's noise is taken from its records' intervals."
    else:
        line += f". Noise between processes, beyond their own intervals, was {overall.noise:.1%}."
    if not 1 / NOTABLE_DRIFT < overall.eager_ratio < NOTABLE_DRIFT:
        line += f" Eager's own time changed by {percent(overall.eager_ratio)}, so the machine or torch differed."
    return line


def _where(change: Change, found: Comparison) -> str:
    if change.kind == UNFINISHED:
        return found.sources[1].source
    return f"{change.job.label} with {found.titles.get(change.compiler, change.compiler)}"


def print_comparison(console: Console, found: Comparison) -> None:
    say(console, headline(found), "bold")
    say(console, _dateline(found))
    for name, overall in found.overall.items():
        say(console, _overall_line(name, overall))
    for note in found.notes:
        say(console, f"note: {note}")
    by_effect = _by_effect(found)
    for effect, changes in by_effect.items():
        for change in changes[:MOST_SHOWN]:
            say(console, f"{effect}, {change.kind}: {_where(change, found)}", _STYLES[effect])
            say(console, f"  {change.detail}")
        if len(changes) > MOST_SHOWN:
            say(console, f"{effect}: {len(changes) - MOST_SHOWN} more, which --json lists", _STYLES[effect])
    totals = [f"{effect}: {len(changes)}" for effect, changes in by_effect.items()]
    details = "; ".join([f"{count(found.compared, 'record')} compared", *totals])
    say(console, f"{found.verdict.capitalize()} ({details}).", "bold")
    for line in exit_lines(found):
        say(console, line)


def comparison_document(found: Comparison) -> Document:
    sections = [Section("What to do", exit_lines(found))] if found.exit_code else []
    for effect, changes in _by_effect(found).items():
        rows = [[_where(change, found), change.kind, change.detail] for change in changes[:MOST_SHOWN]]
        blocks: list[Block] = [Table(["where", "change", "old to new"], rows, left=3)]
        if len(changes) > MOST_SHOWN:
            blocks.append(f"{len(changes) - MOST_SHOWN} more, which --json and --junit list.")
        sections.append(Section(_TITLES[effect], blocks))
    if found.overall:
        lines = [_overall_line(name, overall) for name, overall in found.overall.items()]
        terms = "A sample is a model's graph, and a record is its measurement with one compiler. A speedup, such as "
        terms += "1.50×, is how many times as fast it ran as in eager, which is PyTorch without a compiler."
        sections.append(Section("All samples together", [*lines, terms]))
    if found.notes:
        sections.append(Section("What else differs", found.notes[:MOST_SHOWN]))
    return Document(headline(found), _dateline(found), sections)
