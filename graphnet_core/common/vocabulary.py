"""The fixed words of records, which the manager and its workers share."""

from typing import Any, Dict, Literal, Tuple, get_args

Status = Literal[
    "ok",
    "untimed",
    "lossy",
    "wrong",
    "not_compiled",
    "compile_error",
    "runtime_error",
    "crashed",
    "timeout",
    "out_of_memory",
    "inconclusive",
    "bad_sample",
    "skipped",
    "built",
]
STATUSES: Tuple[Status, ...] = get_args(Status)
RIGHT = ("ok", "untimed")
"""The statuses of a model that was compiled and gave right answers."""
WORKED = (*RIGHT, "built")
FAILURES = ("wrong", "not_compiled", "compile_error", "runtime_error", "crashed", "timeout", "out_of_memory")

Phase = Literal["start", "load", "inputs", "eager", "plugin", "passes", "compile", "run", "timing", "verify"]
SAMPLE_PHASES = ("start", "load", "inputs", "eager")
"""A failure in these phases is not the compiler's fault, because its plugin is not loaded yet."""

Fault = Literal[
    "values",
    "imprecise",
    "integers",
    "shape",
    "dtype",
    "structure",
    "gradient",
    "written_argument",
    "changed_input",
    "aliasing",
    "stale_outputs",
    "false_time",
]
"""The ways in which an answer can be `wrong`."""

Keep = Literal["none", "inputs", "all"]
"""Which of a model's real values a capture stores."""

ValuesUsed = Literal["drawn", "inputs", "all"]
"""Which of a measurement's values were real: none, the inputs, or the weights too."""

PublishedValues = Literal["drawn", "stand-ins", "own"]
"""What `minimize` or `explain` wrote in `values.pt`: values that never were a user's, stand-ins, or the user's own."""
Precision = Literal["float32", "tf32", "float16", "bfloat16", "float64", "int8"]
BACKEND_PRECISIONS: Tuple[Precision, ...] = ("float32", "tf32", "float16", "bfloat16", "int8")
"""The precisions in which a backend may compute float32 graphs."""
LOWER_PRECISIONS = ("float16", "bfloat16", "int8")
"""A model that a compiler lowers to one of these is judged by `--max-error`."""

Variant = Dict[str, Any]
"""The settings that change a sample before it is measured. None stands for the sample as captured."""

Baseline = Literal["module", "graph"]
"""What eager is, for both the time and the right answers: the user's own module, or a sample's graph."""
DROPOUT_OFF = "dropout switched off on both sides"
"""With `--train`, a record's `repairs` has this, followed by the number of such layers."""
