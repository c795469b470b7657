"""Following a run. Its progress goes to stderr: a live line on a terminal, and a line for each record elsewhere."""

from __future__ import annotations

import shlex
import time
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Iterator

from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Column

from graphnet_core.results.record import Record
from graphnet_core.terminal.text import figure, make_console, printable, say


class Observer:
    """Subclass it to follow a run. `phase` is called from other threads."""

    def notice(self, text: str) -> None:
        """Something to know before the run goes on, such as why a backend is not on the GPU."""

    def started(self, folder: Path, total: int, done: int) -> None:
        """`done` of the `total` jobs have a record already."""

    def phase(self, sample: str, compiler: str, phase: str) -> None:
        """A worker begins a phase."""

    def finished(self, record: Record) -> None:
        """The record is on disk."""


class _Display(Observer):
    def __init__(self, each_phase: bool) -> None:
        self._each_phase, self._said = each_phase, ""
        self.console = make_console(stderr=True)
        self.folder: Path | None = None
        self.done = self._before = self._total = 0
        self._start = time.monotonic()
        self.bar = Progress(
            BarColumn(bar_width=12),
            TimeElapsedColumn(),
            TextColumn("{task.fields[state]}", table_column=Column(no_wrap=True)),
            TextColumn("{task.description}", markup=False, table_column=Column(ratio=1, no_wrap=True)),
            console=self.console,
            disable=not self.console.is_terminal,
            expand=True,
            transient=True,
            refresh_per_second=1,  # drawing takes a core away from what is being timed
        )
        self._task = self.bar.add_task("Loading backends", total=None, state="")

    def notice(self, text: str) -> None:
        say(self.console, text, "yellow")

    def started(self, folder: Path, total: int, done: int) -> None:
        self.folder, self._total, self._before, self.done = folder, total, done, done
        self._start = time.monotonic()
        self.bar.update(self._task, total=total, completed=done, state=f"{done}/{total}")
        if done:
            say(self.console, f"Resuming: {done} of {total} are done.")

    def phase(self, sample: str, compiler: str, phase: str) -> None:
        self.bar.update(self._task, description=printable(f"{compiler}, {phase}: {sample}"))
        line = {"compile": f"Compiling {sample} with {compiler}", "verify": f"Checking {sample} with {compiler}"}.get(
            phase
        )
        if self._each_phase and not self.console.is_terminal and line and line != self._said:
            self._said = line
            say(self.console, line)

    def finished(self, record: Record) -> None:
        self.done += 1
        each = (time.monotonic() - self._start) / (self.done - self._before)
        left = f", about {timedelta(seconds=round(each * (self._total - self.done)))} left"
        state = f"{self.done}/{self._total}{left if self.done < self._total else ''}"
        self.bar.update(self._task, completed=self.done, state=state)
        if not self.console.is_terminal:
            took = f", {figure(record.compiled_ms, ' ms')}" if record.compiled_ms else ""
            say(self.console, f"[{state}] {record.key.label} {record.title}: {record.status}{took}")


def how_to_resume(folder: Path) -> str:
    return f"To continue, repeat the command with --out {shlex.quote(str(folder))} --resume"


@contextmanager
def show_progress(each_phase: bool = False, can_resume: bool = True) -> Iterator[Observer]:
    """With `each_phase`, a line also announces each long step where there is no live line, as in a notebook."""
    display = _Display(each_phase)
    if display.console.is_terminal:
        display.bar.start()
    try:
        yield display
    except KeyboardInterrupt:
        hint = f" {how_to_resume(display.folder)}" if display.folder and can_resume else ""
        say(display.console, f"Interrupted.{hint}")
        raise
    finally:
        if display.console.is_terminal:
            display.bar.stop()
