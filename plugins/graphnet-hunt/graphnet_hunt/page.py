"""A hunt's page, with its bugs and a table of operators by dtypes."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import jinja2

from .outcome import Cell, Hunt
from .plan import COMMON_DTYPES, MAIN_DTYPES
from .text import conclusion, count, sections

_WORDS = {"wrong": "wrong", "crashed": "crash", "timeout": "hang", "runtime_error": "error", "compile_error": "error"}
_WORST_FIRST = ("wrong", "crash", "hang", "error", "unsupported", "partly", "ok")


@dataclass(frozen=True)
class Entry:
    word: str
    detail: str
    script: str | None = None


def page_of(hunt: Hunt) -> str:
    entries = _entries(hunt)
    found = {dtype for _, dtype in entries}
    dtypes = [dtype for dtype in dict.fromkeys((*MAIN_DTYPES, *COMMON_DTYPES, *sorted(found))) if dtype in found]
    rows = {name: [entries.get((name, dtype)) for dtype in dtypes] for name in sorted({name for name, _ in entries})}

    def badness(name: str) -> int:
        return min(_WORST_FIRST.index(entry.word) for entry in rows[name] if entry)

    source = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    return jinja2.Template(source, autoescape=True, trim_blocks=True).render(
        hunt=hunt,
        conclusion=conclusion(hunt),
        sections=sections(hunt.bugs),
        dtypes=dtypes,
        rows=[(name, rows[name]) for name in sorted(rows, key=badness)],
    )


def _entries(hunt: Hunt) -> dict[Cell, Entry]:
    """Return the worst that is known of each operator in each dtype. A hunt within graphs has no such table."""
    entries = {cell: Entry("ok", count(ran, "case")) for cell, ran in hunt.ran.items() if ran and cell[1]}
    for finding in (*hunt.unsupported, *(finding for bug in hunt.bugs for finding in bug.findings)):
        for cell in {(name, finding.dtype) for name in finding.operators} & hunt.tried.keys():
            word = _WORDS.get(finding.status, "partly" if hunt.ran.get(cell) else "unsupported")
            if cell not in entries or _WORST_FIRST.index(word) < _WORST_FIRST.index(entries[cell].word):
                entries[cell] = Entry(word, finding.message, finding.script)
    return entries
