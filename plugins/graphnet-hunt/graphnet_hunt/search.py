"""The manager's side of a hunt: it plans the work, keeps workers at it, and reads what they found."""

from __future__ import annotations

import hashlib
import json
import math
import os
import tempfile
import time
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

import expecttest

from graphnet_core import GraphCode, GraphNetError, Session, Settings, UsageError, open_session, write_graphs

from .folder import claimed, require_usable, write_report
from .known import read_known
from .lanes import Lanes
from .outcome import Hunt, read_hunt
from .plan import plan_graphs, plan_operators

PROGRESS_EVERY_S = 10
_OTHER_SIZES = ({"batch": [2, 5]}, {"length": [9, 17]})
_RESHAPING = (".view(", ".reshape(", ".expand(")


def hunt(
    compiler: str,
    out: str | os.PathLike[str],
    paths: Any = (),
    settings: Settings | None = None,
    *,
    operators: Sequence[str] = (),
    dtypes: Sequence[str] = (),
    minutes: float = 10,
    known: str | os.PathLike[str] | None = None,
    options: Mapping[str, Any] | None = None,
    inputs: Any = None,
    python: str | os.PathLike[str] | None = None,
    keep_values: bool = False,
    on_progress: Callable[[Hunt], None] = lambda so_far: None,
) -> Hunt:
    """Hunt as `graphnet hunt` does. `paths` are samples or models, as `run` takes them. The same call resumes."""
    if not 0 < minutes < math.inf:
        raise UsageError(f"--minutes must be a number above 0, not {minutes}.")
    paths = [paths] if isinstance(paths, (str, os.PathLike)) else paths
    deadline, folder = time.time() + 60 * minutes, Path(out).expanduser()
    settings = settings or Settings(timeout=default_timeout(paths))
    if paths and (operators or dtypes):
        raise UsageError("--op and --dtype choose among torch's operators. Leave them out, or leave out the PATH.")
    if inputs and not paths:
        raise UsageError("--input is for a model. Name one, such as net.py:make.")
    operators, dtypes = _names(operators), _names(dtypes)
    accepted = read_known(Path(known).expanduser()) if known else []
    require_usable(folder)
    own_options = {k: v for k, v in (options or {}).items() if not paths or k.rpartition(":")[0] in ("", compiler)}
    loader_options = {key: value for key, value in (options or {}).items() if key not in own_options}
    # A worker limits each step by itself, so the session's own limit must never come first.
    unlimited = replace(settings, no_timing=True, timeout=settings.timeout + 60 * minutes)

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="graphnet-hunt-")))
        session = stack.enter_context(open_session(compiler, unlimited, options=own_options, python=python))
        if paths:
            graphs = _graphs(paths, scratch, settings, inputs, loader_options, keep_values)
            units = plan_graphs([asdict(graph) for graph in graphs])
            subjects: dict[str, Any] = {"graphs": [[graph.name, _digest(graph)] for graph in graphs]}
        else:
            units = plan_operators(_supported_operators(session), operators, dtypes, settings.seed)
            subjects = {"graphs": [], "operators": operators, "dtypes": dtypes}
        about = {
            "compiler": compiler,
            "versions": {**session.versions, "graphnet-hunt": version("graphnet-hunt")},
            "options": _digest_of(sorted((key, str(value)) for key, value in own_options.items())),
            "device": session.device,
            "seed": settings.seed,
            "timeout": settings.timeout,
            "keep_values": keep_values,
            **subjects,
        }
        stack.enter_context(claimed(folder, about))
        arguments = {"about": about, "expecttest": expecttest.__file__}
        try:
            with Lanes(session, folder.absolute(), units, scratch, deadline, arguments) as lanes:
                on_progress(read_hunt(folder, about, units, accepted))
                while not lanes.have_ended(within=PROGRESS_EVERY_S):
                    on_progress(read_hunt(folder, about, units, accepted))
        finally:  # After Ctrl-C too, the folder tells of all that was found.
            found = read_hunt(folder, about, units, accepted)
            write_report(found)
        return found


def default_timeout(paths: Any) -> float:
    """A whole graph may take longer to compile than a batch of operators."""
    return 600 if paths else 120


def _names(given: Sequence[str]) -> list[str]:
    """Each text is one name, or several with commas."""
    texts = [given] if isinstance(given, str) else given
    return sorted({name.strip() for text in texts for name in text.split(",")})


def _supported_operators(session: Session) -> dict[str, list[str]]:
    return session.call("graphnet_hunt.worker.opinfo:list_operators", expecttest=expecttest.__file__)


def _graphs(
    paths: Sequence[Any], scratch: Path, settings: Settings, inputs: Any, options: Mapping[str, Any], keep_values: bool
) -> list[GraphCode]:
    """Return the graphs as they are. One that spells out its sizes also comes in forms that take other sizes."""
    settings, graphs = replace(settings, device="cpu"), []
    for path in paths:
        given: dict[str, Any] = {"inputs": inputs or None, "options": options, "keep_values": keep_values}
        own = write_graphs(path, scratch, settings, **given)
        has_fixed_sizes = any(call in line for graph in own for line in graph.statements for call in _RESHAPING)
        for sizes in _OTHER_SIZES if has_fixed_sizes and len(own) == 1 else ():
            with suppress(GraphNetError):  # The graph has no such size.
                own += write_graphs(path, scratch, settings, sizes=sizes, **given)
        graphs += own
    return graphs


def _digest(graph: GraphCode) -> str:
    with open(graph.values, "rb") as file:
        values = hashlib.sha256()
        for piece in iter(lambda: file.read(2**20), b""):
            values.update(piece)
    return _digest_of([graph.statements, values.hexdigest()])


def _digest_of(data: Any) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]
