"""What a worker leaves for `export`. Workers import this module too."""

from dataclasses import dataclass, field
from typing import List, Optional

OUTCOME, FILES = "outcome.json", "files"
"""A job's folder has these: an `Outcome`, and the folder that is to be handed over."""
LOAD, REQUIREMENTS, README = "load.py", "requirements.txt", "README.md"


@dataclass(frozen=True)
class Described:
    """An input or an output of the exported model."""

    name: str
    dtype: str
    shape: str
    """Its sizes, such as "1 to 8 × 128"."""


@dataclass(frozen=True)
class Outcome:
    lacks: Optional[str] = None
    """Why this compiler has nothing to hand over for this model."""
    failure: Optional[str] = None
    """What went wrong while its folder was written or checked."""
    lines: Optional[str] = None
    """For a backend without an artifact, the Python that sets it up."""
    inputs: List[Described] = field(default_factory=list)
    outputs: List[Described] = field(default_factory=list)
    fixed: List[str] = field(default_factory=list)
    """The arguments that are no tensors, each as `name=value`."""
    loaded_ms: List[float] = field(default_factory=list)
    """For each size, the largest first, the time of a plain loop over what `load()` returned."""
    measured_ms: List[float] = field(default_factory=list)
    """The measured model's time beside each of those."""
