"""When a run started, and what it is called."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any, Mapping


@dataclass(frozen=True)
class RunInfo:
    """The facts about a run. Only `source` is known for results that lack `run.json` or come from the first release."""

    source: str
    label: str | None = None
    started: datetime | None = None
    """When the run started, in UTC."""
    jobs: int | None = None

    @classmethod
    def of(cls, source: str, plan: Mapping[str, Any] | None) -> RunInfo:
        plan, started = plan or {}, None
        with suppress(ValueError, OverflowError):
            started = datetime.fromisoformat(str(plan.get("started")).replace("Z", "+00:00")).astimezone(timezone.utc)
        label, jobs = plan.get("label"), plan.get("jobs")
        return cls(source, None if label is None else str(label), started, jobs if isinstance(jobs, int) else None)

    @property
    def name(self) -> str:
        return self.label or self.source

    @property
    def when(self) -> str | None:
        return self.started.strftime("%Y-%m-%d %H:%M UTC") if self.started else None

    def to_json(self) -> dict[str, Any]:
        started = self.started.isoformat() if self.started else None
        return {"source": self.source, "label": self.label, "started": started, "jobs": self.jobs}

    def __str__(self) -> str:
        return f"{self.name} ({self.when or 'date not recorded'})"
