"""Passing on the warning that a result holds the user's own values."""

from __future__ import annotations

import warnings
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from rich.console import Console

from graphnet_core.report.text import say


@contextmanager
def warning_at_the_end(console: Console, out: Path | None) -> Iterator[None]:
    """However the block ends, if `out` then has a result."""
    from graphnet_core.runner.parts.cutter import PrivateValues
    from graphnet_core.samples.sample import VALUES

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PrivateValues)
        try:
            yield
        finally:
            for warning in caught:
                if warning.category is PrivateValues and out and (out / VALUES).exists():
                    say(console, f"Warning: {warning.message}", "yellow")
