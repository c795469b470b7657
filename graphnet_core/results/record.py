"""The result of one sample with one compiler."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from math import inf
from typing import Any, Mapping

SCHEMA = 1

FAILURES = ("wrong", "not_compiled", "compile_error", "runtime_error", "crashed", "timeout", "out_of_memory")
STATUSES = ("ok", *FAILURES, "inconclusive", "bad_sample", "skipped", "built")
SAMPLE_PHASES = ("start", "load", "inputs", "eager")
"""What goes wrong in these is not the compiler's doing: its plugin is not even loaded."""


@dataclass(frozen=True)
class Record:
    """One line of `results.jsonl`. docs/results.md explains each field. What is unknown is None."""

    sample: str
    compiler: str
    status: str
    phase: str | None = None
    error: str | None = None
    warnings: list[str] = field(default_factory=list)

    speedup: float | None = None
    speedup_ci: list[float] | None = None
    eager_ms: float | None = None
    compiled_ms: float | None = None
    eager_times_ms: list[float] | None = None
    compiled_times_ms: list[float] | None = None
    eager_event_ms: float | None = None
    compiled_event_ms: float | None = None
    compile_s: float | None = None
    wall_s: float | None = None
    model_s: float | None = None

    tolerance: int | None = None
    max_abs_error: float | None = None
    relative_error: float | None = None
    allowed_error: float | None = None
    eager_error: float | None = None
    coverage: dict[str, Any] | None = None
    passes: dict[str, int] = field(default_factory=dict)
    peak_memory_bytes: int | None = None
    device_memory_bytes: int | None = None
    target: str | None = None
    artifacts: list[str] | None = None
    artifact_bytes: int | None = None

    category: str | None = None
    task: str | None = None
    path: str | None = None
    tensor_bytes: int | None = None
    repairs: list[str] | None = None
    input_digest: str | None = None

    backend: str | None = None
    device: str | None = None
    compiled_device: str | None = None
    hardware: dict[str, Any] | None = None
    node: str | None = None
    threads: int | None = None
    precision: str | None = None
    baseline_precision: str | None = None
    weights: str | None = None
    seed: int | None = None
    options: dict[str, Any] | None = None
    versions: dict[str, str] | None = None
    log: str | None = None
    command: str | None = None
    origin: str | None = None
    schema: int = SCHEMA
    device_reason: str | None = None
    graph_digest: str | None = None
    planned: int | None = None

    @property
    def against_compiler(self) -> bool:
        return self.status in FAILURES and self.phase not in SAMPLE_PHASES

    @property
    def failed(self) -> bool:
        """Whether the compiler or the sample is at fault, which makes the exit code 1."""
        return self.status in FAILURES or self.status == "bad_sample"

    @property
    def machine(self) -> str | None:
        """The kind of hardware. Times from different kinds do not compare."""
        hardware = self.hardware or {}
        return hardware.get("accelerator") or hardware.get("gpu") or hardware.get("cpu")

    @property
    def on_accelerator(self) -> bool:
        """The compiled model ran on a chip that eager cannot use, so the speedup compares hardware too."""
        return bool((self.hardware or {}).get("accelerator"))

    def to_json(self) -> dict[str, Any]:
        return {"schema": self.schema, **vars(self)}

    @classmethod
    def from_json(cls, data: Any) -> Record:
        """A ValueError says why `data` is not a record that this version can read."""
        if not isinstance(data, Mapping) or not isinstance(data.get("schema"), int):
            raise ValueError("not a GraphNet record")
        if data["schema"] > SCHEMA:
            raise ValueError(f"schema {data['schema']} is newer than this version's {SCHEMA}. Upgrade graphnet-core")
        if data.get("status") not in STATUSES:
            raise ValueError(f"unknown status {data.get('status')!r:.40}")
        known = {key: value for key, value in data.items() if key in _TYPES and value is not None}
        for key in {"sample", "compiler", *known}:
            if not isinstance(known.get(key), _TYPES[key]):
                raise ValueError(f"the field '{key}' is missing or of the wrong type")
        timings = [known.get(key, 1) for key in ("speedup", "eager_ms", "compiled_ms")] + known.get("speedup_ci", [])
        if (
            len(timings) == 4
            or len(timings) > 5
            or not all(isinstance(v, (int, float)) and 0 < v < inf for v in timings)
        ):
            raise ValueError("a speedup, an interval or a time is not a positive number")
        return cls(**known)


_JSON_TYPES: dict[str, Any] = {"str": str, "int": int, "float": (int, float), "list": list, "dict": dict}
_TYPES = {f.name: _JSON_TYPES[str(f.type).split()[0].partition("[")[0]] for f in fields(Record)}
