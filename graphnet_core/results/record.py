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
    """One line of `results.jsonl`. docs/results.md explains the common fields. What is unknown is None."""

    sample: str
    compiler: str
    status: Status
    phase: Optional[Phase] = None
    """Where the job ended. `Phase` lists the steps in their order."""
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
    """The time for which the references' worker and the compiler's ran, without waiting for their turns."""
    model_s: Optional[float] = None
    """The time in calls of eager and of the compiled model."""

    tolerance: Optional[int] = None
    max_abs_error: Optional[float] = None
    relative_error: Optional[float] = None
    allowed_error: Optional[float] = None
    eager_error: Optional[float] = None
    coverage: Optional[Dict[str, Any]] = None
    passes: Dict[str, int] = field(default_factory=dict)
    """Each graph pass's number of rewrites."""
    peak_memory_bytes: Optional[int] = None
    device_memory_bytes: Optional[int] = None
    target: Optional[str] = None
    """The device that `--build-only` compiled for. The next two fields have its files, and their size."""
    artifacts: Optional[List[str]] = None
    artifact_bytes: Optional[int] = None

    category: Optional[str] = None
    task: Optional[str] = None
    path: Optional[str] = None
    tensor_bytes: Optional[int] = None
    repairs: Optional[List[str]] = None
    input_digest: Optional[str] = None
    """A digest of the weights and inputs, before calibration."""

    backend: Optional[str] = None
    device: Optional[str] = None
    """Where eager ran. `compiled_device` is where the compiled model really ran."""
    compiled_device: Optional[str] = None
    hardware: Optional[Dict[str, Any]] = None
    """It has `cpu`, `cores`, `memory_bytes`, `gpu` and `system`, and for a TPU `accelerator`."""
    node: Optional[str] = None
    """The Ray node that ran the job."""
    threads: Optional[int] = None
    precision: Optional[Precision] = None
    """The lower of the graph's dtype and what the backend computes in."""
    baseline_precision: Optional[Precision] = None
    """What eager was timed in: the graph's dtype or `tf32`, and in a release's results also 16 bits."""
    weights: Optional[str] = None
    seed: Optional[int] = None
    options: Optional[Dict[str, Any]] = None
    versions: Optional[Dict[str, str]] = None
    log: Optional[str] = None
    command: Optional[str] = None
    origin: Optional[str] = None
    """`upstream` for a record that was read from upstream's log."""
    schema: int = SCHEMA
    device_reason: Optional[str] = None
    """Why `--device auto` took the CPU."""
    graph_digest: Optional[str] = None
    """A digest of the code, the shapes and the dtypes."""
    planned: Optional[int] = None
    """How many records the whole run has."""
    variant: Optional[Variant] = None
    """None for the graph as captured, or what was set, as in `{"sizes": {"batch": 8}, "backward": true}`."""
    fault: Optional[Fault] = None
    values: Optional[ValuesUsed] = None
    real_input_error: Optional[float] = None
    model: Optional[str] = None
    time_share: Optional[float] = None
    """Only commit c493b15 stored this, for one piece of a model that splits: its share of the model's time."""
    uncaptured: Optional[Dict[str, float]] = None
    """With `time_share`, the shares of the model's time that no piece holds."""
    dynamic_sizes: Optional[Dict[str, List[int]]] = None
    """The sizes that one compilation served, with `--dynamic`."""
    recompilations: Optional[int] = None
    """If the backend does not count them, this is the number of sizes whose first call stalled."""
    startup_s: Optional[float] = None
    timed_s: Optional[float] = None
    """The part of `model_s` that the speedup rests on."""
    overlap: Optional[int] = None
    """Only commit c493b15 stored how many jobs compiled at once. `compile_s` may be that many times too long."""
    code: Optional[List[str]] = None
    qualifier: Optional[str] = None
    model_revision: Optional[str] = None
    """The version of the model at its source, such as its commit on Hugging Face."""
    method: Optional[int] = None
    """See `METHOD`. It is None in the releases' results."""
    baseline: Optional[Baseline] = None
    baseline_reason: Optional[str] = None
    """Why a model's captured graph stood in for the module."""
    items: Optional[Dict[str, int]] = None
    """What one call of a model works on, as in `{"rows": 8}` or `{"tokens": 128}`."""
    items_per_s: Optional[float] = None
    p99_ms: Optional[float] = None
    model_memory_bytes: Optional[int] = None
    eager_p99_ms: Optional[float] = None
    eager_memory_bytes: Optional[int] = None
    cosine: Optional[float] = None
    top1_agreement: Optional[float] = None
    random_inputs: Optional[bool] = None
    """Whether the first input set is random or made up."""
    in_pieces: Optional[bool] = None
    """Whether the backend compiled the model piece by piece."""
    operators: Optional[List[str]] = None
    """The names of the PyTorch operators that one eager call runs."""
    framework: Optional[str] = None
    """The framework that the sample was translated from, such as `paddle`. Its baseline is torch's eager."""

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
