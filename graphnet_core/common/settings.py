"""How samples are measured."""

from __future__ import annotations

import math
import os
import re
from dataclasses import asdict, dataclass, field
from typing import Any, Sequence

from .errors import UsageError
from .vocabulary import Variant

MINIMIZE_BUDGET_S = 1800.0
EXPLAIN_BUDGET_S = 600.0
MAX_NUMBER = 2**64 - 1
"""The largest seed that torch takes, and more than any other setting needs."""

TF32_OFF = {"NVIDIA_TF32_OVERRIDE": "0", "TRITON_F32_DEFAULT": "ieee", "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": "0"}
"""These variables turn TF32 off in runtimes that torch's flags do not reach. Set them before CUDA's libraries load."""


@dataclass(frozen=True)
class Epilogue:
    """Work that a command adds to each job that is right, in the worker that still holds the compiled model."""

    function: str
    """As "module:function". It gets the job's own folder, its compilation, its measurements and its subject."""
    folder: str

    def folder_of(self, compiler: str, variant: Variant | None) -> str:
        """Return the folder for one compiler at one precision."""
        return os.path.join(self.folder, f"{compiler.encode().hex()}-{(variant or {}).get('precision')}")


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
    max_error: float = 0.01
    epilogue: Epilogue | None = field(default=None, repr=False)
    """This is no flag, and only GraphNet's own commands set it."""

    def flags(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "epilogue"}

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
        if not 0 <= self.max_error < math.inf:
            raise UsageError(f"--max-error must be a number from 0 up, such as 0.01 for 1%, not {self.max_error}.")
        if not 0 < self.timeout < math.inf:
            raise UsageError(f"--timeout must be a number of seconds above 0, not {self.timeout}.")
