"""The values that pass between the core and a plugin."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Callable, Dict, Mapping, NamedTuple, Sequence, Tuple

from graphnet_core.common.errors import UsageError, suggest

if TYPE_CHECKING:
    import torch

_BOOLEANS = {"true": True, "yes": True, "on": True, "1": True}
_BOOLEANS.update({"false": False, "no": False, "off": False, "0": False})


@dataclass(frozen=True)
class Option:
    """One option of a backend. It has the type of its default."""

    default: bool | int | float | str
    help: str = ""
    choices: Sequence[Any] = ()
    minimum: float | None = None

    def parse(self, text: str) -> Any:
        """Return the value that `text` stands for, or raise a ValueError that says what was expected."""
        kind = type(self.default)
        try:
            value = _BOOLEANS[text.lower()] if kind is bool else kind(text)
        except (KeyError, ValueError):
            raise ValueError({bool: "true or false", int: "a whole number"}.get(kind, "a number")) from None
        if self.choices and value not in self.choices:
            raise ValueError("one of " + ", ".join(map(str, self.choices)))
        if self.minimum is not None and not float(value) >= self.minimum:
            raise ValueError(f"{self.minimum} or more")
        return value


def resolve_options(backend: str, declared: Mapping[str, Option], given: Mapping[str, str]) -> dict[str, Any]:
    """Return every declared option with its given value, or else its default."""
    values = {key: option.default for key, option in declared.items()}
    for key, text in given.items():
        if key not in declared:
            known = f"Its options: {', '.join(declared)}." if declared else "It takes no options."
            meant = [f" Did you mean {name}={key}?" for name, option in declared.items() if key in option.choices]
            hint = meant[0] if meant else suggest(key, declared)
            raise UsageError(f"Backend '{backend}' has no option '{key}'.{hint} {known}")
        try:
            values[key] = declared[key].parse(text)
        except ValueError as expected:
            raise UsageError(f"Option '{key}' of '{backend}' must be {expected}, not '{text}'.") from None
    return values


@dataclass(frozen=True)
class Coverage:
    """What `graphnet_coverage` returns. Leave a field as None if the compiler does not report it."""

    engines: int | None = None
    """The number of engines, partitions or graphs that were compiled. 0 makes the sample `not_compiled`."""
    ops_compiled: int | None = None
    ops_left: Mapping[str, int] | None = None
    """Operators that PyTorch still runs eagerly, by name, with their counts."""
    graph_breaks: int | None = None
    reasons: Sequence[str] = field(default_factory=tuple)
    """Why the graph broke, or why nothing was compiled."""
    control: bool = False
    """The backend is a control that compiles nothing on purpose."""
    recompilations: int | None = None
    """The number of compilations after `graphnet_compile` returned, such as for another size."""

    @property
    def empty(self) -> bool:
        return not self.control and (self.engines == 0 or self.ops_compiled == 0)

    @property
    def share(self) -> float | None:
        """Return the fraction of operators that were compiled, or None if it is unknown."""
        if self.ops_compiled is None or self.ops_left is None:
            return None
        total = self.ops_compiled + sum(self.ops_left.values())
        return self.ops_compiled / total if total else None

    def explained(self, message: str) -> str:
        """Return `message`, followed by the backend's first reason if it gave any."""
        return f"{message}: {self.reasons[0]}" if self.reasons else message

    def to_json(self) -> dict[str, Any]:
        counted = self.engines is not None or self.ops_compiled is not None
        proof = "control" if self.control else "reported" if counted else "unverified"
        data = asdict(self)
        del data["control"], data["recompilations"]  # The record has its own field for recompilations.
        ops_left = None if self.ops_left is None else dict(self.ops_left)
        return {**data, "proof": proof, "share": self.share, "ops_left": ops_left}


@dataclass(frozen=True)
class Build:
    """What `graphnet_build` returns."""

    artifacts: Mapping[str, bytes]
    """The content of each built file, by its name. The core saves the files."""
    coverage: Coverage


@dataclass(frozen=True)
class Export:
    """What `graphnet_export` returns."""

    source: str
    """Python source that defines `load_runtime()`. If no file was written, it is the lines that set the compiler up."""
    packages: Sequence[str] = ()
    """The names, as pip knows them, of the packages that the source imports."""


class SizeRange(NamedTuple):
    name: str
    """Dimensions with the same name are equal in every call."""
    low: int
    high: int


Dynamic = Tuple[Mapping[int, SizeRange], ...]
"""For each input, the range of each dimension that changes, by axis. The tuple is empty if no dimension changes."""


Shapes = Sequence[Sequence[Sequence[int]]]
"""For each of several calls, the shape of each input."""


def size_ranges(calls: Shapes) -> Dynamic:
    """Find the dimensions that change between `calls`."""
    names: Dict[Tuple[int, ...], str] = {}
    dynamic = []
    for shapes in zip(*calls):
        changing = {axis: sizes for axis, sizes in enumerate(zip(*shapes)) if len(set(sizes)) > 1}
        for sizes in changing.values():
            names.setdefault(sizes, f"size{len(names)}")
        dynamic.append({axis: SizeRange(names[sizes], min(sizes), max(sizes)) for axis, sizes in changing.items()})
    return tuple(dynamic) if names else ()


@dataclass(frozen=True)
class Model:
    module: Any
    """A `torch.nn.Module`, a function or a bound method."""
    inputs: Any
    """The model's inputs: a tensor, a tuple of positional arguments, or a dict of named ones.

    It may also be a function that returns one of those. The function has a parameter with a default for each size that
    it can set: `batch`, `length`, `side`.
    """
    name: str | None = None
    """The model's name in the records of a run from Python. The default is the name of the module's class."""
    task: str | None = None
    """The model's task, such as nlp or computer_vision."""
    note: str | None = None
    """What the user should know about what is measured."""
    revision: str | None = None
    """The version of the model at its source, such as a hub's commit. Records have it as `model_revision`."""
    tokens: Callable[[Any], int] | None = None
    """For a language model, this counts the tokens that one call works on, given its positional or named inputs."""
    made_up: bool = False
    """Whether the inputs are not real data, so that a lowered model's error on them says little."""


@dataclass(frozen=True)
class Worker:
    """A function that `Session.call` runs gets this as its first argument."""

    device: torch.device
    """A model and its inputs must be on this device before they are compiled."""
    options: Mapping[str, Any]
    """These are the backend's options, with their defaults filled in."""
    compile: Callable[..., Callable[..., Any]]
    """`compile(model, inputs, written=(), shapes=())` compiles as `graphnet_compile` does.

    `shapes` has the shapes of the inputs in each call, if they change. The callable waits for its outputs.
    """
    variants: Sequence[str]
    """These are the backend's answer to `graphnet_variants`, such as "backward" and "dynamic"."""
    repro: Callable[..., str]
    """`repro(written=(), shapes=(), brief=False)` returns the start of a script, which defines `compile_model`."""
    describe: Callable[[BaseException], str]
    """`describe(error)` returns the error as text that holds no secret and no home folder."""
