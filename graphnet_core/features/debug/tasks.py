"""What `minimize` and `explain` ask of a worker, and what it answers. Workers import this module too."""

from dataclasses import dataclass, field
from typing import List, Literal, Mapping, Optional, Sequence, Tuple

from graphnet_core.common.vocabulary import Variant
from graphnet_core.protocol.tasks import BackendInfo, Subject, Task

_WORKER = "graphnet_core.features.debug.worker"
_TASKS = f"{_WORKER}.tasks"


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
    calls: int = 1
    """The number of input sets in `values.pt`."""
    strided: List[str] = field(default_factory=list)
    """The inputs and bound names whose tensors are not contiguous."""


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


@dataclass(frozen=True)
class CompilerCode:
    whole: str
    """Source that defines `compile_model`."""
    brief: str
    """The same for the plainest case, in the fewest lines."""
    stands_alone: bool
    """Whether the source runs without the plugin and GraphNet."""
    has_native_input: bool


@dataclass(frozen=True)
class CompilerCodeTask(Task[CompilerCode]):
    function, result_type = f"{_TASKS}:compiler_code", CompilerCode

    backend: str
    backend_info: BackendInfo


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


@dataclass(frozen=True)
class Inputs:
    """How a short script's tensors are made from those in `values.pt`."""

    call: int
    """The position of the input set."""
    contiguous: bool = False
    plain: Sequence[str] = ()
    """The arguments that get random values in place of their own."""
    draw: int = 0
    """This seeds those random values."""
    windows: Mapping[int, Tuple[int, int]] = field(default_factory=dict)
    """Each axis of one of these sizes is cut to the elements with that start and length."""


@dataclass(frozen=True)
class Attempt:
    ending: Literal["invalid", "agrees", "differs", "raises", "dies"]
    """How a short script ended. It is "invalid" if eager does not take its inputs."""
    actual: str = ""
    """The wrong values, or the error."""
    printed: str = ""


@dataclass(frozen=True)
class ScriptTask(Task[Attempt]):
    """A request to write a short script for the subject into the folder `to`, and to run it."""

    function, result_type = f"{_WORKER}.short_script:try_script", Attempt

    subject: Subject
    code: ModelCode
    compiler_code: str
    tolerance: float
    inputs: Inputs
    to: str


@dataclass(frozen=True)
class NativeTask(Task[ReplayResult]):
    """A request to write a short script's model in the compiler's own format, and to run the compiler on that."""

    function, result_type = f"{_WORKER}.native:write_native", ReplayResult

    script: ScriptTask
