"""What `minimize` and `explain` ask of a worker, and what it answers. Workers import this module too."""

from dataclasses import dataclass, field
from typing import List, Optional, Sequence

from graphnet_core.common.vocabulary import Variant
from graphnet_core.protocol.tasks import Subject, Task

_TASKS = "graphnet_core.features.debug.worker.tasks"


@dataclass(frozen=True)
class ModelCode:
    """What a script needs in order to define a model."""

    imports: List[str]
    body: List[str]
    bound: List[str]
    """The names in `values.pt` of the tensors that the module holds."""
    inputs: List[str]
    written: List[int]
    """The positions of the inputs that the model writes to."""
    gradients: List[str] = field(default_factory=list)
    """The inputs and bound names that get a gradient with `--backward`."""
    shapes: List[List[List[int]]] = field(default_factory=list)
    """The shape of each input at each size of `--dynamic`. The size to compile at comes first."""


@dataclass(frozen=True)
class CutResult:
    code: Optional[ModelCode]
    """The part's code, or None if its operators do not make a sample by themselves."""


@dataclass(frozen=True)
class CutTask(Task[CutResult]):
    """A request to write some of a graph's operators as a new sample, with real values."""

    function, result_type = f"{_TASKS}:cut", CutResult

    subject: Subject
    operators: Sequence[int]
    to: str
    name: str
    variants: Sequence[Optional[Variant]]
    """The variants at which the new sample will be measured."""


@dataclass(frozen=True)
class DisguiseTask(Task[bool]):
    """A request to copy a part, with stand-ins for its values."""

    function, result_type = f"{_TASKS}:disguise", bool
    folder: str
    to: str


@dataclass(frozen=True)
class Operator:
    name: str
    call: str
    """The operator's call with shapes in place of tensors, such as `relu(<1×8>) -> <1×8>`."""
    line: Optional[int]
    """The operator's line in the sample's `model.py`, or None if a variant added the operator."""
    layer: Optional[str]
    """The module whose weights the operator reads, such as `layer1.0.conv2`."""
    sources: List[int]
    """The numbers of the operators whose results this one reads."""
    result_bytes: int
    reads_matrix: bool
    """Whether the operator reads a weight of several dimensions, as a convolution or a linear layer does."""
    gives_view: bool = False


@dataclass(frozen=True)
class Outline:
    code: ModelCode
    operators: List[Operator]
    compiler_code: str
    """Source that defines `compile_model`."""


@dataclass(frozen=True)
class OutlineTask(Task[Outline]):
    """A request to write the whole graph as a new sample with real values, and to number its operators for cutting."""

    function, result_type = f"{_TASKS}:outline", Outline

    subject: Subject
    to: str
    name: str
    variants: Sequence[Optional[Variant]]
    """The variants at which the new sample will be measured."""
    is_private: bool = False
    """Whether to keep all weights out of the code. Otherwise one that the graph reads with `.item()` enters it."""


@dataclass(frozen=True)
class ReplayResult:
    code: int
    printed: str


@dataclass(frozen=True)
class ReplayTask(Task[ReplayResult]):
    function, result_type = f"{_TASKS}:replay", ReplayResult

    script: str
