"""Models that were captured for a run. Their weights stay in a private scratch folder, which goes with the run."""

from __future__ import annotations

import hashlib
import shutil
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable, Iterator, Sequence

from graphnet_core.common.errors import MachineError, UsageError
from graphnet_core.common.ownership import OwnedFolder, pieces_of
from graphnet_core.common.privacy import Mask
from graphnet_core.common.settings import Settings
from graphnet_core.common.variants import is_training, only_sizes
from graphnet_core.common.vocabulary import Variant
from graphnet_core.plugin.types import Model
from graphnet_core.protocol.tasks import CapturedSizes, SizesToCapture
from graphnet_core.results.jobs import variant_text
from graphnet_core.results.store import IGNORE_ALL, MODELS, file_stem, writing
from graphnet_core.runner.execution.slots import memory_limit
from graphnet_core.runner.execution.worker_client import WorkerClient
from graphnet_core.runner.plan import PlannedSample
from graphnet_core.samples.origin import CAPTURE_ERROR, MODULE
from graphnet_core.samples.write import write_info

from .in_worker import capture_sizes_in_worker, capturing_client
from .targets import NamedModel


@dataclass(frozen=True)
class CapturedModels:
    scratch: Path
    samples: Sequence[PlannedSample]
    errors: Sequence[str]
    """Each says why a model could not be captured. The jobs of that model end as `bad_sample`."""

    def file_names(self) -> list[str]:
        """Return the names that `copy_to` writes."""
        if not self.samples:
            return []
        files = (file for file in (self.scratch / MODELS).rglob("*") if file.is_file() and file.name != MODULE)
        return sorted(file.relative_to(self.scratch).as_posix() for file in files)

    def copy_to(self, files: OwnedFolder) -> list[PlannedSample]:
        """Keep the models in a results folder, for their owner alone. Return the samples, which now name the copies."""
        with writing(files.path / MODELS):
            files.write({name: pieces_of(self.scratch / name) for name in self.file_names()}, private=True)
        return [
            replace(sample, kept=[files.path / folder.relative_to(self.scratch) for folder in sample.folders])
            for sample in self.samples
        ]


@contextmanager
def capture_models(
    models: Sequence[NamedModel],
    variants: Sequence[Variant | None],
    settings: Settings,
    notice: Callable[[str], None],
    as_graphs: bool = False,
) -> Iterator[CapturedModels]:
    """With `as_graphs`, the samples are the models' graphs: one for each piece of a model that splits."""
    if not models:
        yield CapturedModels(Path(), [], [])
        return
    # A capture is for its sizes. Workers make the other dtypes and the gradients from it, as from any sample.
    sizes = list({variant_text(only_sizes(variant)): only_sizes(variant) for variant in variants}.values())
    positions = [sizes.index(only_sizes(variant)) for variant in variants]
    with_module = not (as_graphs or settings.build_only or settings.weights == "inputs")
    with capturing_client() as client:
        client.start()  # even for a model that is captured in this process, so that a kill leaves no weights behind
        with writing(client.scratch):
            (client.scratch / MODELS).mkdir()
            (client.scratch / MODELS / ".gitignore").write_bytes(IGNORE_ALL)
        samples, errors = [], []
        for model in models:
            notice(f"Capturing {model.name}")
            home = client.scratch / MODELS / file_stem(model.name)
            job = SizesToCapture(model.name, sizes, str(home), with_module, is_training(variants[0]))
            client.mask = Mask(named=getattr(model.source, "options", None))
            try:
                captured = _capture(client, model, job, settings)
            except MachineError:
                raise
            except UsageError as error:
                errors.append(_about(model.name, client.mask.text(str(error))))
                captured = _not_captured(job, errors[-1])
            for note in captured.notes:
                notice(client.mask.text(note))
            folders = {model.name: [captured.folders[position] for position in positions]}
            if as_graphs and captured.pieces and len(variants) == 1:
                folders = {f"{model.name}/{piece.rpartition(',')[2]}": [piece] for piece in captured.pieces}
            for name, own in folders.items():
                digests = [captured.digests[position] for position in positions]
                samples.append(_planned(name, [home / folder for folder in own], digests, model))
        yield CapturedModels(client.scratch, samples, errors)


def _capture(client: WorkerClient, model: NamedModel, job: SizesToCapture, settings: Settings) -> CapturedSizes:
    if isinstance(model.source, Model):
        from graphnet_core.capture.each_size import capture_for_the_caller

        return capture_for_the_caller(model.source, job)
    return capture_sizes_in_worker(client, model.source, job, memory_limit(settings, jobs=1))


def _about(name: str, message: str) -> str:
    return message if name in message else f"{name}: {message}"


def _not_captured(job: SizesToCapture, error: str) -> CapturedSizes:
    with writing(Path(job.out)):
        shutil.rmtree(job.out, ignore_errors=True)
        write_info(Path(job.out, "not-captured"), {"captured_from": job.name, CAPTURE_ERROR: error})
    return CapturedSizes(["not-captured" for _ in job.variants], [None for _ in job.variants], [])


def _planned(name: str, folders: Sequence[Path], digests: Sequence[str | None], model: NamedModel) -> PlannedSample:
    return PlannedSample(name, hashlib.sha256(repr(digests).encode()).hexdigest()[:16], folders, model.target, digests)
