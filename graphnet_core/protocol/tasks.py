"""Each thing that a worker can be asked to do, with what it answers. Paths are text, which pickles everywhere."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Dict, Generic, List, Mapping, Optional, Sequence, TypeVar

from graphnet_core.common.errors import UsageError
from graphnet_core.common.settings import Settings
from graphnet_core.common.vocabulary import Fault, Keep, Phase, Precision, Status, Variant

Result = TypeVar("Result")
NO_LIMIT = 2**62
_TASKS = "graphnet_core.worker.tasks"


class Task(Generic[Result]):
    function: ClassVar[str]
    """The function that performs the task, as "module:function". It takes the task and a `Channel`."""
    result_type: ClassVar[type]


@dataclass(frozen=True)
class Request(Generic[Result]):
    """One task for one worker process, with its limits."""

    task: Task[Result]
    log: str
    timeout: float
    """The seconds for which the worker may run at a stretch. Each order starts them again."""
    memory_limit: int = NO_LIMIT
    preload: Sequence[str] = ()
    cold_caches: bool = True
    tf32: bool = False
    deadline: Optional[float] = None
    """The seconds after which the worker is ended in any case."""


@dataclass(frozen=True)
class StartUp:
    """A toolchain's start-up, which has been paid for this run."""

    seconds: float
    folder: str
    """The folder in which the start-up left files for the jobs."""
    preload: List[str]
    options: Dict[str, Any] = field(default_factory=dict)
    """Jobs repeat it with these, whatever their own precision is."""


@dataclass(frozen=True)
class BackendInfo:
    """What a probe learned of a backend that works."""

    options: Dict[str, Any]
    device: str
    """The physical device, on which eager runs."""
    device_reason: Optional[str]
    accelerator: Optional[int]
    """The position of the claimed chip among those that the backend named, or None if it named none."""
    compiled_device: str
    passes: List[str]
    precision: Precision
    hardware: Dict[str, Any]
    versions: Dict[str, str]
    preload: List[str]
    """Modules of torch that the parent can import once for all workers."""
    abilities: List[str] = field(default_factory=list)
    """The variants that the backend supports, among `variants.ABILITIES`, and each `--precision X` that it has."""
    can_keep_code: bool = False
    can_start_up: bool = False
    start_up: Optional[StartUp] = None
    start_up_problem: Optional[str] = None
    """Why `start_up` is None although the backend has the start-up hook."""
    qualifier: Optional[str] = None
    declined_options: Dict[str, List[str]] = field(default_factory=dict)
    """The options, given to every compiler of the run, that this backend ignores, each with the values that it has."""


@dataclass(frozen=True)
class Candidates:
    """The devices that a backend could use besides the CPU."""

    devices: Dict[str, int]
    """Each device's number, by the name with which runs claim it."""
    are_gpus: bool = False
    cpu_reason: Optional[str] = None
    """Why `--device auto` found no device besides the CPU."""


@dataclass(frozen=True)
class ProbeResult:
    """A probe's answer. If there are candidates, the first only lists them: the manager claims one and asks again."""

    backend_info: Optional[BackendInfo] = None
    candidates: Optional[Candidates] = None


@dataclass(frozen=True)
class ProbeTask(Task[ProbeResult]):
    function, result_type = f"{_TASKS}.probe:probe", ProbeResult

    backend: str
    settings: Settings
    setup_options: Mapping[str, str]
    shared_options: Mapping[str, str]
    """Options given to every compiler in the run. A backend ignores unknown ones here, but not in the other fields."""
    own_options: Mapping[str, str]
    cpu_reason: Optional[str] = None
    """Why `--device auto` must take the CPU, if it must."""
    device_number: Optional[int] = None
    """The number of the candidate device that the manager claimed."""


@dataclass(frozen=True)
class StartUpTask(Task[StartUp]):
    function, result_type = f"{_TASKS}.probe:start_up", StartUp

    backend: str
    backend_info: BackendInfo
    threads: int
    folder: str


@dataclass(frozen=True)
class Subject:
    """A sample and a probed backend, which most tasks work on."""

    path: str
    variant: Optional[Variant]
    backend: str
    backend_info: BackendInfo
    settings: Settings
    memory_limit: int


@dataclass(frozen=True)
class JobResult:
    """How a measurement or a build ended, for the jobs that have sent no status of their own.

    The records' other fields were sent before it.
    """

    status: Status
    phase: Optional[Phase] = None
    error: Optional[str] = None
    fault: Optional[Fault] = None


@dataclass(frozen=True)
class ReferencesTask(Task[JobResult]):
    """Drawing a sample's tensors and computing its right answers, once for all compilers that can share them."""

    function, result_type = f"{_TASKS}.references:save_references", JobResult

    subjects: Sequence[Subject]
    """One subject, or one for each size that a `--dynamic` compilation serves."""
    references: str
    """An empty folder for the tensors and the answers."""


@dataclass(frozen=True)
class EagerTask(Task[JobResult]):
    """Timing eager whenever the manager orders it."""

    function, result_type = f"{_TASKS}.measure:time_eager", JobResult

    subject: Subject
    references: str


@dataclass(frozen=True)
class MeasureTask(Task[JobResult]):
    """Compiling, checking the results, and timing the compiled model whenever the manager orders it."""

    function, result_type = f"{_TASKS}.measure:measure", JobResult

    subjects: Sequence[Subject]
    references: str
    """The folder that a `ReferencesTask` has filled for these subjects."""
    code: Optional[str] = None
    """An empty folder for what the compiler produced."""
    audited: bool = True
    """Whether the time is verified. If not, it is trusted even if nothing was compiled. Results are always checked."""
    epilogue_folder: Optional[str] = None
    """The folder for the `epilogue` of the settings, if they have one."""


@dataclass(frozen=True)
class BuildTask(Task[JobResult]):
    function, result_type = f"{_TASKS}.build:build", JobResult

    subjects: Sequence[Subject]
    references: str
    artifacts: str
    """An empty folder for the built files."""
    code: Optional[str] = None


@dataclass(frozen=True)
class CallTask(Task[str]):
    """A call of another package's function. Its arguments and its result are JSON text."""

    function, result_type = f"{_TASKS}.call:call", str
    target: str
    arguments: str
    neighbours: Optional[str]
    """This folder holds the function's package, and goes at the end of the import path."""
    backend: str
    backend_info: BackendInfo
    settings: Settings
    variables: Sequence[str]
    """The names of the set-up's own environment variables, whose values may be secrets."""


@dataclass(frozen=True)
class ModelSpec:
    """A model as the command line names it."""

    text: str
    inputs: Sequence[str]
    """The values of `--input`, which replace the model's own inputs."""
    options: Mapping[str, str]
    """The options for the model's loader."""


@dataclass(frozen=True)
class CaptureResult:
    folders: List[str]


@dataclass(frozen=True)
class CaptureTask(Task[CaptureResult]):
    function, result_type = f"{_TASKS}.capture:capture", CaptureResult

    model: ModelSpec
    out: str
    tag: Optional[str]
    """The sample's task, such as nlp."""
    overwrite: bool
    keep: Keep


@dataclass(frozen=True)
class SizesToCapture:
    name: str
    variants: Sequence[Optional[Variant]]
    out: str
    """A new folder for the captured samples."""
    with_module: bool
    """Whether the module is saved, to be measured itself. Otherwise only its graphs are."""
    train: bool
    skipped: Mapping[int, str] = field(default_factory=dict)
    """The reason for each variant that is not to be tried, by its position."""

    def without(self, position: int, death: str) -> "SizesToCapture":
        """Return the job that skips the size at which a process died. Raise if none is to blame, as at position -1."""
        if position < 0 or self.variants[position] is None:
            raise UsageError(f"Capturing {self.name} failed: {death}")
        return replace(self, skipped={**self.skipped, position: f"it cannot be captured at this size: {death}"})


@dataclass(frozen=True)
class CapturedSizes:
    folders: List[str]
    """The name of the model's folder for each variant."""
    digests: List[Optional[str]]
    """For each variant, a digest of the model's operators and values, or None if it does not run at that size."""
    notes: List[str]
    pieces: List[str] = field(default_factory=list)
    """The names of the folders of its graphs, for a model that splits."""


@dataclass(frozen=True)
class CaptureSizesTask(Task[CapturedSizes]):
    function, result_type = f"{_TASKS}.capture:capture_sizes", CapturedSizes

    model: ModelSpec
    job: SizesToCapture
