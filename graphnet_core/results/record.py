"""The result of one sample with one compiler."""

from dataclasses import dataclass, field, fields
from typing import Any, Dict, List, Mapping, Optional

from graphnet_core.common.validation import Invalid, validated
from graphnet_core.common.vocabulary import (
    FAILURES,
    LOWER_PRECISIONS,
    RIGHT,
    SAMPLE_PHASES,
    WORKED,
    Baseline,
    Fault,
    Phase,
    Precision,
    Status,
    ValuesUsed,
    Variant,
)

from .jobs import JobKey, variant_text

SCHEMA = 1
METHOD = 2
"""The number of today's way of timing. Times that were taken in different ways do not compare."""
SMALLEST_FIGURE, LARGEST_FIGURE = 1e-18, 1e18
"""No measurement is outside these limits, and within them no ratio or mean of figures can overflow."""


def qualified(compiler: str, qualifier: Optional[str]) -> str:
    return f"{compiler} ({qualifier})" if qualifier else compiler


@dataclass(frozen=True)
class Record:
    """One line of `results.jsonl`. docs/results.md explains each field. What is unknown is None."""

    sample: str
    compiler: str
    status: Status
    phase: Optional[Phase] = None
    error: Optional[str] = None
    warnings: List[str] = field(default_factory=list)

    speedup: Optional[float] = None
    speedup_ci: Optional[List[float]] = None
    eager_ms: Optional[float] = None
    compiled_ms: Optional[float] = None
    eager_times_ms: Optional[List[float]] = None
    compiled_times_ms: Optional[List[float]] = None
    eager_event_ms: Optional[float] = None
    compiled_event_ms: Optional[float] = None
    compile_s: Optional[float] = None
    wall_s: Optional[float] = None
    model_s: Optional[float] = None

    tolerance: Optional[int] = None
    max_abs_error: Optional[float] = None
    relative_error: Optional[float] = None
    allowed_error: Optional[float] = None
    eager_error: Optional[float] = None
    coverage: Optional[Dict[str, Any]] = None
    passes: Dict[str, int] = field(default_factory=dict)
    peak_memory_bytes: Optional[int] = None
    device_memory_bytes: Optional[int] = None
    target: Optional[str] = None
    artifacts: Optional[List[str]] = None
    artifact_bytes: Optional[int] = None

    category: Optional[str] = None
    task: Optional[str] = None
    path: Optional[str] = None
    tensor_bytes: Optional[int] = None
    repairs: Optional[List[str]] = None
    input_digest: Optional[str] = None

    backend: Optional[str] = None
    device: Optional[str] = None
    compiled_device: Optional[str] = None
    hardware: Optional[Dict[str, Any]] = None
    node: Optional[str] = None
    threads: Optional[int] = None
    precision: Optional[Precision] = None
    baseline_precision: Optional[Precision] = None
    weights: Optional[str] = None
    seed: Optional[int] = None
    options: Optional[Dict[str, Any]] = None
    versions: Optional[Dict[str, str]] = None
    log: Optional[str] = None
    command: Optional[str] = None
    origin: Optional[str] = None
    schema: int = SCHEMA
    device_reason: Optional[str] = None
    graph_digest: Optional[str] = None
    planned: Optional[int] = None
    variant: Optional[Variant] = None
    fault: Optional[Fault] = None
    values: Optional[ValuesUsed] = None
    real_input_error: Optional[float] = None
    model: Optional[str] = None
    time_share: Optional[float] = None
    uncaptured: Optional[Dict[str, float]] = None
    dynamic_sizes: Optional[Dict[str, List[int]]] = None
    recompilations: Optional[int] = None
    startup_s: Optional[float] = None
    timed_s: Optional[float] = None
    overlap: Optional[int] = None
    code: Optional[List[str]] = None
    qualifier: Optional[str] = None
    model_revision: Optional[str] = None
    method: Optional[int] = None
    baseline: Optional[Baseline] = None
    baseline_reason: Optional[str] = None
    items: Optional[Dict[str, int]] = None
    items_per_s: Optional[float] = None
    p99_ms: Optional[float] = None
    model_memory_bytes: Optional[int] = None
    eager_p99_ms: Optional[float] = None
    eager_memory_bytes: Optional[int] = None
    cosine: Optional[float] = None
    top1_agreement: Optional[float] = None
    random_inputs: Optional[bool] = None
    in_pieces: Optional[bool] = None
    operators: Optional[List[str]] = None
    framework: Optional[str] = None

    @property
    def key(self) -> JobKey:
        return JobKey(self.sample, self.compiler, variant_text(self.variant))

    @property
    def title(self) -> str:
        """The compiler as it is shown beside a figure, such as "tvm (untuned)"."""
        return qualified(self.compiler, self.qualifier)

    @property
    def choice(self) -> str:
        """The compiler with any precision that `--precision` gave it, such as "openvino int8"."""
        return " ".join(filter(None, [self.title, (self.variant or {}).get("precision")]))

    @property
    def is_lowered(self) -> bool:
        """Whether the compiler was asked for a lower precision than the model's own."""
        asked = (self.variant or {}).get("precision") or (self.options or {}).get("precision")
        return asked in LOWER_PRECISIONS and asked != self.baseline_precision

    @property
    def right(self) -> bool:
        """Whether the model was compiled and its answers were right, with a time or without."""
        return self.status in RIGHT

    @property
    def worked(self) -> bool:
        """Whether the compiler did all that was asked: its answers were right, or with `--build-only` it built."""
        return self.status in WORKED

    @property
    def against_compiler(self) -> bool:
        return self.status in FAILURES and self.phase not in SAMPLE_PHASES

    @property
    def failed(self) -> bool:
        """Whether the compiler or the sample is at fault, which makes the exit code 1."""
        return self.status in FAILURES or self.status == "bad_sample"

    @property
    def fails_only_when_timed(self) -> bool:
        """Whether a run with `--no-timing` would miss this failure."""
        return self.fault == "false_time" or self.phase == "timing"

    @property
    def is_fragment(self) -> bool:
        """Whether it is a record that commit c493b15 stored for one piece of `model`."""
        return self.time_share is not None

    @property
    def machine(self) -> Optional[str]:
        """The kind of hardware. Times from different kinds do not compare."""
        hardware = self.hardware or {}
        return hardware.get("accelerator") or hardware.get("gpu") or hardware.get("cpu")

    @property
    def on_accelerator(self) -> bool:
        """The compiled model ran on a chip that eager cannot use, so the speedup compares hardware too."""
        return bool((self.hardware or {}).get("accelerator"))

    def to_json(self) -> Dict[str, Any]:
        return {"schema": self.schema, **{part.name: getattr(self, part.name) for part in fields(self)}}

    @classmethod
    def from_json(cls, data: Any) -> "Record":
        """A ValueError says why `data` is not a record that this version can read."""
        if not isinstance(data, Mapping) or not isinstance(data.get("schema"), int):
            raise ValueError("not a GraphNet record")
        if data["schema"] > SCHEMA:
            raise ValueError(f"schema {data['schema']} is newer than this version's {SCHEMA}. Upgrade graphnet-core")
        try:
            record = validated({key: value for key, value in data.items() if value is not None}, cls)
        except Invalid as invalid:
            raise ValueError(f"the field '{invalid.key}' {invalid.problem}") from None
        if len(record.speedup_ci or ()) not in (0, 2):
            raise ValueError("the field 'speedup_ci' must have two numbers")
        _require_measurable(record)
        return cls(**vars(record))  # msgspec leaves defaults to the class, where `vars` would miss them


_POSITIVE = ("speedup", "speedup_ci", "eager_ms", "compiled_ms", "eager_times_ms", "compiled_times_ms", "p99_ms")
_NOT_NEGATIVE = ("compile_s", "startup_s", "peak_memory_bytes", "device_memory_bytes", "tensor_bytes", "planned")


def _require_measurable(record: Record) -> None:
    for name in (*_POSITIVE, *_NOT_NEGATIVE):
        value, least = getattr(record, name), SMALLEST_FIGURE if name in _POSITIVE else 0
        for number in value if isinstance(value, list) else () if value is None else (value,):
            if not least <= number <= LARGEST_FIGURE:
                kind = "a positive number" if least else "a number"
                raise ValueError(f"the field '{name}' is not {kind} from {least:g} to {LARGEST_FIGURE:g}")
