"""Measuring a model, choosing the fastest right compiler that has something to hand over, and handing it over."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Mapping, Sequence

from graphnet_core.common.errors import GraphNetError, UsageError
from graphnet_core.common.ownership import LEDGER, OwnedFolder, locked, pieces_of
from graphnet_core.common.privacy import Mask
from graphnet_core.common.settings import Epilogue, Settings
from graphnet_core.common.validation import validated
from graphnet_core.common.variants import Sizes, plan_variants
from graphnet_core.results.groups import group_by
from graphnet_core.results.ranking import is_control, over_shared_baseline
from graphnet_core.results.record import Record
from graphnet_core.results.stats import geometric_mean
from graphnet_core.runner.models.in_worker import capturing_client
from graphnet_core.runner.models.targets import Target, find_targets
from graphnet_core.runner.progress import Observer
from graphnet_core.runner.run import RunResult, run
from graphnet_core.samples.find import PathLike

from .outcome import FILES, LOAD, OUTCOME, README, REQUIREMENTS, Outcome
from .readme import readme

_PACK = "graphnet_core.features.export.worker.packing:pack"


class ExportFailed(GraphNetError):
    """The model was measured, but nothing could be handed over. `result` has the measurements."""

    exit_code = 1

    def __init__(self, message: str, result: RunResult) -> None:
        super().__init__(message)
        self.result = result


@dataclass(frozen=True)
class Exported:
    result: RunResult
    """The measurements of all the compilers."""
    records: Sequence[Record]
    """The chosen compiler's record at each size."""
    speedup: float | None
    """Its speedup over eager, as a geometric mean over the sizes. Below 1, eager is faster."""
    folder: Path | None
    """What was written. It is None for a backend that has no artifact."""
    lines: str | None
    """For such a backend, the Python that sets it up as it was measured."""
    passed_over: Mapping[str, str]
    """Each faster choice that has nothing to hand over, with the reason."""


def export(
    model: Target,
    compilers: Sequence[str] | str,
    out: PathLike,
    settings: Settings | None = None,
    *,
    precisions: Sequence[str] | str | None = None,
    sizes: Sizes | None = None,
    dynamic: bool = False,
    dtypes: Sequence[str] | str | None = None,
    inputs: Any = None,
    options: Mapping[str, Any] | None = None,
    python: PathLike | None = None,
    prefix: PathLike | None = None,
    overwrite: bool = False,
    observer: Observer | None = None,
) -> Exported:
    """Measure a model as `run` does, and write the fastest right compiler's artifact to `out`, with a `load.py`.

    `ExportFailed` is raised if no compiler is right, or if the folder fails its check. `out` is then as it was.
    """
    folder, settings = Path(out).expanduser(), settings or Settings()
    variant = {"sizes": sizes, "dtypes": dtypes, "dynamic": dynamic, "precisions": precisions}
    _require_one_choice(compilers, settings, variant)
    targets = find_targets([model], prefix, inputs, options or {})
    if len(targets.samples) > 1:
        raise UsageError(f"{model} holds {len(targets.samples)} samples. Name one, such as {targets.samples[0].path}.")
    _replaceable(OwnedFolder(folder), overwrite)
    with capturing_client() as keeper:
        keeper.start()  # It deletes its scratch folder, with the weights in it, even if this process is killed.
        epilogue = Epilogue(_PACK, str(keeper.scratch / "exports"))
        given: dict[str, Any] = {"inputs": inputs, "options": options, "python": python, "prefix": prefix, **variant}
        result = run([model], compilers, replace(settings, epilogue=epilogue), observer=observer, **given)
        return _hand_over(result, epilogue, folder, overwrite)


def _require_one_choice(compilers: Sequence[str] | str, settings: Settings, variant: Mapping[str, Any]) -> None:
    if settings.build_only or settings.weights == "inputs":
        raise UsageError("An export holds its weights, and is run to be checked. Leave out --weights and --build-only.")
    variants = [one or {} for one in plan_variants(backward=False, **variant)]
    if len({one.get("dtype") for one in variants}) > 1:
        raise UsageError("Give one --dtype, since an export has one. To choose among precisions, use --precision.")
    if len({json.dumps(one.get("sizes")) for one in variants}) > 1 and not variant["dynamic"]:
        raise UsageError("Give one number for each --size, or add --dynamic to export one artifact for all the sizes.")
    choices = len({one.get("precision") for one in variants}) * (
        1 if isinstance(compilers, str) else len(set(compilers))
    )
    if settings.no_timing and choices > 1:
        raise UsageError("With --no-timing there is no fastest choice. Give one compiler and one precision.")


def _hand_over(result: RunResult, epilogue: Epilogue, folder: Path, overwrite: bool) -> Exported:
    passed_over = {}
    for speedup, records in _right_choices(result.records):
        own = Path(epilogue.folder_of(records[0].compiler, records[0].variant))
        outcome, name = _outcome_in(own), records[0].choice
        if outcome.lacks:
            passed_over[name] = outcome.lacks
        elif outcome.failure:
            log = result.folder / str(records[0].log)
            raise ExportFailed(
                f"Nothing was exported. {name} is the fastest, but {outcome.failure}. See {log}.", result
            )
        elif outcome.lines and _replaceable(OwnedFolder(folder), overwrite):
            passed_over[name] = "it has no artifact with which to replace the earlier export"
        elif outcome.lines:
            return Exported(result, records, speedup, None, outcome.lines, passed_over)
        else:
            (own / FILES / README).write_text(Mask().text(readme(records, outcome)), encoding="utf-8")
            try:
                _publish(own / FILES, folder, overwrite)
            except UsageError as refusal:  # The user has a file with the name of one of the artifact's.
                raise ExportFailed(f"Nothing was exported. {refusal}", result) from None
            return Exported(result, records, speedup, folder, None, passed_over)
    reasons = [f"{name} is right, but {reason}" for name, reason in passed_over.items()]
    untimed = (record for record in result.records if record.status == "untimed" and record.error)
    reasons += dict.fromkeys(f"{record.choice} has no time: {record.error}" for record in untimed)
    reasons += dict.fromkeys(f"{one.title} is lossy: {one.error}" for one in result.records if one.status == "lossy")
    raise ExportFailed(f"Nothing was exported. {'. '.join(reasons) or 'No compiler is right'}.", result)


def _right_choices(records: Sequence[Record]) -> list[tuple[float | None, list[Record]]]:
    """Return each compiler and precision that is right at every size, with its speedup, the fastest first."""
    found = []
    for own in group_by(over_shared_baseline(records), lambda record: record.choice).values():
        if all(record.right and not record.error for record in own) and not is_control(own[0]):
            found.append((geometric_mean([record.speedup for record in own if record.speedup]), own))
    return sorted(found, key=lambda choice: -(choice[0] or 0))


def _outcome_in(folder: Path) -> Outcome:
    try:
        return validated(Mask().data(json.loads((folder / OUTCOME).read_text()), as_code=True), Outcome)
    except (OSError, ValueError):
        return Outcome(failure="its worker ended while it wrote or checked the folder")


def _replaceable(owned: OwnedFolder, overwrite: bool) -> list[str]:
    """Return the files of an earlier export, if they may be replaced. Raise if the folder is not free."""
    if owned.path.exists() and not owned.path.is_dir():
        raise UsageError(f"{owned.path}: exists, and is not a folder. Choose a new or empty folder.")
    earlier = [name for name in owned.listed() if (owned.path / name).exists()]
    if earlier and LOAD not in owned.listed():
        raise UsageError(f"{owned.path}: holds other output of GraphNet, such as {earlier[0]}. Choose another --out.")
    owned.require_free([LOAD, REQUIREMENTS, README, *earlier])
    if earlier and not overwrite:
        raise UsageError(f"{owned.path}: already holds an export. Choose another --out, or add --overwrite.")
    return earlier


def _publish(draft: Path, folder: Path, overwrite: bool) -> None:
    # `load.py` goes first, so that a folder which was left half written is still known for what it is.
    made = sorted((file for file in draft.rglob("*") if file.is_file()), key=lambda file: file.name != LOAD)
    files, is_new = {file.relative_to(draft).as_posix(): pieces_of(file) for file in made}, not folder.exists()
    try:
        with locked(folder) as owned:
            earlier = _replaceable(owned, overwrite)
            owned.write(files)
            owned.remove(name for name in earlier if name not in files)
    finally:
        if is_new and not (folder / LEDGER).exists():
            with suppress(OSError):
                folder.rmdir()
