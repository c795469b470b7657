"""Models that were captured for a run. They wait in a scratch folder until the run has a results folder."""

from __future__ import annotations

import hashlib
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator, Mapping, Sequence

from graphnet_core.errors import InputsRejected, UsageError
from graphnet_core.model import Model
from graphnet_core.ownership import OwnedFolder, pieces_of
from graphnet_core.protocol.tasks import CapturedSizes, SizesToCapture
from graphnet_core.results.jobs import variant_text
from graphnet_core.results.store import MODELS, file_stem, writing
from graphnet_core.runner.execution.slots import memory_limit
from graphnet_core.runner.execution.worker_client import WorkerClient
from graphnet_core.runner.plan import PlannedSample
from graphnet_core.samples.sample import FILES, fingerprint
from graphnet_core.settings import Settings
from graphnet_core.variants import only_sizes
from graphnet_core.vocabulary import Variant

from .in_worker import capture_sizes_in_worker, capturing_client
from .targets import NamedModel

_DEFINING_FILES = [name for name in FILES if name != "graph_net.json"]
"""`graph_net.json` has shares of time, which differ from one capture to the next."""


@dataclass(frozen=True)
class CapturedModels:
    draft: Path
    folders: Mapping[str, Sequence[Path]]
    """By sample: its folder for each variant, relative to `draft` and later to the results folder."""

    def samples(self, root: Path) -> list[PlannedSample]:
        """As they will be once their files are under `root`."""
        samples = []
        for name, folders in self.folders.items():
            digests = "".join(fingerprint(self.draft / folder, _DEFINING_FILES) for folder in folders)
            digest = hashlib.sha256(digests.encode()).hexdigest()[:16]
            samples.append(PlannedSample(name, digest, [root.absolute() / folder for folder in folders]))
        return samples

    def file_names(self) -> list[str]:
        if not self.folders:
            return []
        files = (file for file in (self.draft / MODELS).rglob("*") if file.is_file())
        return sorted(file.relative_to(self.draft).as_posix() for file in files)

    def copy_to(self, files: OwnedFolder) -> None:
        with writing(files.path / MODELS):
            files.write({name: pieces_of(self.draft / name) for name in self.file_names()})


@contextmanager
def capture_models(
    models: Sequence[NamedModel], variants: Sequence[Variant | None], settings: Settings, notice: Callable[[str], None]
) -> Iterator[CapturedModels]:
    if not models:
        yield CapturedModels(Path(), {})
        return
    # A capture is for its sizes. Workers make the other dtypes and the gradients from it, as from any sample.
    sizes = list({variant_text(only_sizes(variant)): only_sizes(variant) for variant in variants}.values())
    positions = [sizes.index(only_sizes(variant)) for variant in variants]
    with capturing_client() as client:
        client.start()  # even for a model that is captured in this process, so that a kill leaves no weights behind
        folders: dict[str, list[Path]] = {}
        for model in models:
            notice(f"Capturing {model.name}")
            home = Path(MODELS, file_stem(model.name))
            job = SizesToCapture(model.name, sizes, str(client.scratch / home))
            captured = _capture(client, model, job, settings)
            for note in captured.notes:
                notice(note)
            for name, own in captured.folders.items():
                folders[name] = [home / own[position] for position in positions]
        yield CapturedModels(client.scratch, folders)


def _capture(client: WorkerClient, model: NamedModel, job: SizesToCapture, settings: Settings) -> CapturedSizes:
    if isinstance(model.source, Model):
        # In the caller's own process, since a module cannot in general be sent to another.
        from graphnet_core.capture.each_size import capture_each_size

        return capture_each_size(model.source, job, lambda position: None)
    try:
        return capture_sizes_in_worker(client, model.source, job, memory_limit(settings, jobs=1))
    except InputsRejected as error:
        raise UsageError(f"{model.name}: {error}") from None
