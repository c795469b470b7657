"""How samples are measured."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from typing import Sequence

from .errors import UsageError

MINIMIZE_BUDGET_S = 1800.0
EXPLAIN_BUDGET_S = 600.0
MAX_NUMBER = 2**64 - 1
"""The largest seed that torch takes, and more than any other setting needs."""

TF32_OFF = {"NVIDIA_TF32_OVERRIDE": "0", "TRITON_F32_DEFAULT": "ieee", "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": "0"}
"""These variables turn TF32 off in runtimes that torch's flags do not reach. Set them before CUDA's libraries load."""


@dataclass(frozen=True)
class Settings:
    """How samples are measured. Each field is the `graphnet run` flag of the same name."""

    device: str = "auto"
    warmup: int = 3
    trials: int | None = None
    threads: int | None = None
    seed: int = 0
    timeout: float = 600.0
    weights: str = "constants"
    memory_limit: int | None = None
    passes: Sequence[str] = ()
    delete_passes: Sequence[str] = ()
    build_only: bool = False
    target: str | None = None
    keep_code: bool = False
    keep_model: bool = False
    no_timing: bool = False

    @property
    def is_timed(self) -> bool:
        return not (self.no_timing or self.build_only)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", self.device):
            raise UsageError(f"Unknown device '{self.device}'. Use auto, cpu, cuda or cuda:N.")
        if self.weights not in ("constants", "inputs"):
            raise UsageError(f"Unknown --weights '{self.weights}'. Use constants or inputs.")
        for name, least in (("warmup", 0), ("trials", 1), ("threads", 1), ("seed", 0), ("memory_limit", 1)):
            value = getattr(self, name)
            if value is not None and value < least:
                raise UsageError(f"--{name.replace('_', '-')} must be {least} or more, not {value}.")
            if value is not None and value > MAX_NUMBER:
                raise UsageError(f"--{name.replace('_', '-')} must be under 2**64.")
        if self.target and not self.build_only:
            raise UsageError("--target needs --build-only.")
        if not 0 < self.timeout < math.inf:
            raise UsageError(f"--timeout must be a number of seconds above 0, not {self.timeout}.")
