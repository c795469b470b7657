"""The `repro.py` that shows a wrong answer, an error or a crash."""

from __future__ import annotations

from graphnet_core.results.failure import headline
from graphnet_core.results.record import Record

from .repro import MISMATCH, Purpose


def showing_failure(record: Record, quote: bool) -> Purpose:
    """Without `quote`, the script leaves out the record's message, which may cite a user's values."""
    claim = f"{record.title} fails on this graph ({record.status})" + (f": {headline(record)}" if quote else ".")
    return Purpose(claim, "the results agree with eager's")


def shows(record: Record, code: int, printed: str) -> bool:
    """Whether a run of the script failed as the record did."""
    if record.status == "wrong":
        return code == 1 and MISMATCH in printed
    if record.status == "crashed":
        return code < 0
    # Through torch.compile, an error may arrive wrapped in another.
    kind, _, message = headline(record).partition(": ")
    return code > 0 and MISMATCH not in printed and (f"{kind}:" in printed or (message or kind)[:40] in printed)
