"""A hunt's progress and result in words."""

from __future__ import annotations

from typing import Sequence

from .bugs import Bug
from .outcome import Hunt

SECTIONS = {
    "Silent wrong answers": ("wrong",),
    "Crashes and hangs": ("crashed", "timeout"),
    "Errors on valid programs": ("compile_error", "runtime_error"),
}
MOST_SHOWN = 10
"""The terminal shows this many bugs of each section, and the page shows all."""


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sections(bugs: Sequence[Bug]) -> dict[str, list[Bug]]:
    found = {title: [bug for bug in bugs if bug.example.status in statuses] for title, statuses in SECTIONS.items()}
    return {title: own for title, own in found.items() if own}


def progress(hunt: Hunt) -> str:
    cases, bugs = count(sum(hunt.tried.values()), "case"), count(len(hunt.new_bugs), "bug")
    return f"{int(100 * hunt.share_done)}% done: {cases}, {bugs}"


def conclusion(hunt: Hunt) -> list[str]:
    """Return the sentences that sum a hunt up."""
    tried, known = sum(hunt.tried.values()), len(hunt.bugs) - len(hunt.new_bugs)
    bugs = count(len(hunt.new_bugs), "new bug" if known else "bug") + (f" and {known:,} known" if known else "")
    lines = [f"{hunt.compiler}: {bugs} in {count(tried, 'case')}, of which {sum(hunt.ran.values()):,} ran."]
    if hunt.exit_code == 3:
        lines.append("No case ran, so nothing was judged.")
    lacking = sorted({name for finding in hunt.unsupported for name in finding.operators})
    if lacking:
        names = ", ".join(lacking) if len(lacking) <= 5 else count(len(lacking), "operator")
        lines.append(f"Unsupported in some form, which is no bug: {names}.")
    if hunt.unrepeated:
        lines.append(f"Left out: {count(hunt.unrepeated, 'failure')} that did not repeat in a compilation of its own.")
    if hunt.share_done < 1:
        lines.append(f"The hunt is {int(100 * hunt.share_done)}% done. The same command goes on from here.")
    return lines


def summary(hunt: Hunt) -> str:
    lines = []
    for title, bugs in sections(hunt.new_bugs).items():
        lines.append(f"{title}: {len(bugs)}")
        for bug in bugs[:MOST_SHOWN]:
            lines += [f"  {bug.title} ({bug.example.dtype}; {bug.condition})", f"    {bug.example.message:.200}"]
            lines.append(f"    {hunt.folder}/{bug.example.script}")
        if len(bugs) > MOST_SHOWN:
            lines.append(f"  The page has {len(bugs) - MOST_SHOWN} more.")
        lines.append("")
    return "\n".join([*lines, *conclusion(hunt), f"Page: {hunt.folder / 'index.html'}"])
